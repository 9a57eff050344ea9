//! Built-in opponents. Both see only the position, never a game's luck.
//!
//! They know no content by name: they price the effects and counts that a ruleset declares.

mod actions;
mod aims;
mod estimate;
mod greedy;
mod industry;
mod prices;
mod railways;
mod search;
mod weights;

pub use estimate::{FEATURES, features};
pub use search::Search;
pub use weights::Greedy;
