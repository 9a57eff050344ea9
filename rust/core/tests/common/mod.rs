use std::sync::{Arc, LazyLock};

use nucleum_core::{Conversions, Rules, Settings};

/// The base game for four players. `make fixtures` compiles it again.
pub static RULES: LazyLock<Arc<Rules>> = LazyLock::new(|| {
    Arc::new(Rules::from_json(include_str!("../data/base-4-players.json")).unwrap())
});

/// Both expansions, the Patrons and the auction, for four players.
pub static EXPANDED: LazyLock<Arc<Rules>> = LazyLock::new(|| {
    Arc::new(Rules::from_json(include_str!("../data/expanded-4-players.json")).unwrap())
});

pub fn settings(any_time: bool) -> Settings {
    let conversions = if any_time { Conversions::AnyTime } else { Conversions::WhenShort };
    Settings { conversions, ..Settings::default() }
}
