//! The expert: a search over whole turns, with a value network that learns by self-play.
//!
//! `docs/expert.md` describes the method. The weights are a file of the Python package.

mod effort;
mod features;
mod forecast;
mod gist;
mod network;
mod planner;
mod practice;
mod regrets;
mod thinker;
mod turn;

pub use effort::Effort;
pub use features::{FEATURES, Features, Row};
pub use forecast::Forecast;
pub use network::Network;
pub use practice::{Lesson, Practice};
pub use thinker::{Line, Thinker};
