//! The expert: a search over whole turns, with a value network that learns by self-play.
//!
//! [`Searcher`] runs the search with that network, and [`BatchPlanner`] with any evaluator.
//! `docs/guides/analysis.md` describes the method. The weights are a file of the Python package.

mod batch;
mod budget;
mod comparison;
mod distinct;
mod evaluator;
mod features;
mod forecast;
mod killers;
mod network;
mod planner;
mod policy;
mod regrets;
mod rollout;
mod searcher;
mod self_play;
mod summary;
mod turn;
mod under_way;
mod workers;

pub use batch::{AnswerError, BatchPlanner, ChosenTurn, Inputs, LeafRows};
pub use budget::{Budget, Purpose};
pub use comparison::Line;
pub use evaluator::forecast_many;
pub use features::{FEATURES, Features, Row, RowWriter, write_features};
pub use forecast::Forecast;
pub use network::Network;
pub use planner::{EXAMPLE_ACTIONS, ExampleAction, PolicyExample};
pub use policy::{KINDS, Policy, TERMS, Terms};
pub use searcher::Searcher;
pub use self_play::{SelfPlayConfig, Trajectory};
