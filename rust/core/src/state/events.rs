//! Events: all that happens in a game. `docs/appendix/events.md` specifies them.

use serde::Serialize;

use super::{Conversions, EndCondition};
use crate::{ids::Seat, rules::Cause};

/// One thing that happened, as [`Game::events`](crate::Game::events) lists it.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
pub struct Event {
    /// The place in the history of the action that it is, or follows; 0 before the first.
    pub index: usize,
    /// The turns that were finished by then.
    pub turn: u32,
    /// Who did it, or whom it concerns; None for the whole table.
    pub seat: Option<Seat>,
    /// What happened.
    #[serde(flatten)]
    pub kind: EventKind,
}

/// The kinds of event. An `action` is an index into [`Rules::actions`](crate::Rules::actions).
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's text covers its fields")]
pub enum EventKind {
    /// A turn begins.
    Turn,
    /// A seat's action is applied.
    Choice { action: u16 },
    /// The engine takes a seat's only legal action.
    Forced { action: u16 },
    /// A chance outcome falls.
    Draw { action: u16 },
    /// A seat gains so much of a resource, or below 0 loses it.
    Change { resource: Resource, amount: i64, cause: Cause },
    /// A Baron does something, by this rule if it had a choice.
    Baron { text: String, rule: Option<String> },
    /// King's Day is held.
    KingsDay,
    /// An end condition is first met.
    EndCondition { subject: EndCondition },
    /// The end is triggered.
    LastRound,
    /// The game is "over", or "truncated" by the limit of turns.
    GameOver { subject: &'static str },
    /// The game changes to this mode of conversions.
    Switch { subject: Conversions },
}

/// What a change is about.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Resource {
    /// Thaler.
    Thaler,
    /// The Workers of the supply.
    Workers,
    /// The cubes on all Mines.
    Uranium,
    /// Achievement tokens.
    Achievements,
    /// VP on the track.
    Vp,
}
