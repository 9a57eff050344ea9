//! The rules machine of Nucleum.
//!
//! It knows mechanisms and no content: [`Rules`] holds the tables that the Python package
//! compiles. A [`State`] is one position, small and `Copy`; a [`Game`] adds luck and history.
//! `docs/appendix/decisions.md` specifies what each decision offers.
//!
//! # Playing a game
//!
//! Export a ruleset with the same release of the package, as `nucleum ruleset --players 4 --out
//! rules.json`. It fixes the number of players, the expansions and the components; [`Settings`]
//! holds the other options.
//!
//! ```
//! use std::sync::Arc;
//!
//! use nucleum_core::{Chance, Game, Node, Policy, Rules, Settings, State};
//!
//! # let path = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/base-4-players.json");
//! let rules = Arc::new(Rules::from_json(&std::fs::read_to_string(path)?)?);
//! let state = State::new(&rules, &Settings::default())?;
//! let mut game = Game::new(rules.clone(), state, 7, Chance::Sampled);
//!
//! // Ten greedy games from here, with seed 1, on one thread.
//! assert_eq!(game.playout(0..10, Policy::Greedy, 1, 1).len(), 10);
//!
//! while let Node::Decision(_seat) = game.node() {
//!     let legal = game.legal_actions();
//!     game.apply(legal[legal.len() / 2])?;
//! }
//! assert!(game.state().is_over());
//! assert!(!game.state().winners(&rules).is_empty());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! The same seed and actions give the same game as in Python, and [`Rules::id`] gives Python's id
//! of an [`Action`]. A search should [`Game::determinize`] its copies, or it sees the future.
//! `examples/play.rs` is a whole program, which also prints the actions' texts.

#![deny(missing_docs)]

mod action;
mod batch;
pub mod bots;
mod error;
pub mod expert;
mod game;
pub mod ids;
mod observation;
mod play;
mod playout;
mod position;
mod queries;
mod rules;
mod search;
mod state;
mod threads;
mod turns;

pub use action::{Action, IllegalAction, Legal};
pub use batch::{Batch, Opponent, Opponents, Refill, Refusal, Reward, StepArrays};
pub use error::InvalidData;
pub use game::{Chance, Entry, Game};
pub use ids::set::Set;
pub use observation::{Cell, nonzero_cells, observe_many, pack_observation, unpack_observations};
pub use play::{Node, Reason};
pub use playout::{Afterstate, Fault, Outcome, Policy};
pub use position::{BoardView, SeatView};
pub use queries::{EnergizeOption, PlantOutput, Score, ScoreSource};
pub use rules::{Layout, MAX_SEATS, Rules};
pub use search::{
    BatchSearch, LeafArrays, Mcts, Method, ResultArrays, SearchError, SearchSettings,
};
pub use state::{
    Cause, Conversions, EndCondition, Event, EventKind, Experiments, FulfillWindow, Luck, Message,
    Resource, Settings, State, Stream, Track,
};
pub use turns::{Endgame, IllegalTurn, Turns};
