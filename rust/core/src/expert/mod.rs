//! The expert: a search over whole turns, with a value network that learns by self-play.
//!
//! `docs/guides/analysis.md` describes the method. The weights are a file of the Python package.

mod budget;
mod features;
mod forecast;
mod network;
mod planner;
mod regrets;
mod searcher;
mod self_play;
mod summary;
mod turn;

pub use budget::Budget;
pub use features::{FEATURES, Features, Row};
pub use forecast::Forecast;
pub use network::Network;
pub use searcher::{Line, Searcher};
pub use self_play::{SelfPlayConfig, Trajectory};
