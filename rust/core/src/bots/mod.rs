//! Built-in opponents. Both see only the position, never a game's luck.
//!
//! They know no content by name: they price the effects and counts that a ruleset declares.

mod actions;
mod contracts;
mod estimate;
mod greedy;
mod heuristic;
mod industry;
mod objectives;
mod railways;
mod weights;

pub(crate) use estimate::estimate;
pub use estimate::{FEATURES, features};
pub(crate) use heuristic::Heuristic;
pub use weights::Greedy;
