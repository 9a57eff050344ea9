//! The rules machine of Nucleum.
//!
//! It knows mechanisms and no content: [`Rules`] holds the tables that the Python package
//! compiles. A [`State`] is one position, small and `Copy`; a [`Game`] adds luck and history.
//! `docs/decisions.md` specifies what each decision offers.

mod action;
pub mod automaton;
mod error;
mod game;
mod history;
pub mod ids;
mod key;
mod luck;
mod names;
mod network;
mod play;
mod playout;
mod position;
mod routing;
mod rules;
mod score;
mod set;
mod soak;
mod state;
mod tally;

pub use action::{Action, Legal};
pub use automaton::Automaton;
pub use error::{IllegalAction, InvalidData};
pub use game::{Chance, Game};
pub use history::Entry;
pub use luck::{Luck, Stream};
pub use play::Node;
pub use playout::Outcome;
pub use routing::EnergizeOption;
pub use rules::Rules;
pub use score::Score;
pub use set::Set;
pub use soak::Fault;
pub use state::{Conversions, Experiments, Settings, State};

/// The most seats that a state holds, automated ones included.
pub const MAX_SEATS: usize = 4;
