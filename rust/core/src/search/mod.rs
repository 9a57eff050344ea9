//! Two Monte Carlo searches on one tree: Greedy guides [`Mcts`], and the caller's evaluator guides
//! [`BatchSearch`].

mod arrays;
mod batch;
mod error;
mod game_search;
mod halving;
mod mcts;
mod root;
mod selection;
mod settings;
#[cfg(test)]
mod tests;
mod tree;

pub use arrays::{LeafArrays, ResultArrays};
pub use batch::BatchSearch;
pub use error::SearchError;
pub use mcts::Mcts;
pub use settings::{Method, SearchSettings};
