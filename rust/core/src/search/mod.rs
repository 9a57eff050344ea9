//! Tree searches: one that Greedy guides, and one for many games that the caller's evaluator guides.

mod arrays;
mod batch;
mod error;
mod halving;
mod mcts;
mod root;
mod settings;
mod tree;
mod walk;

pub use arrays::{LeafArrays, ResultArrays};
pub use batch::BatchSearch;
pub use error::SearchError;
pub use mcts::Search;
pub use settings::{Method, SearchSettings};
