//! Events: all that happens in a game. `docs/appendix/events.md` specifies them.

use std::collections::BTreeMap;

use serde::Serialize;

use super::{Conversions, EndCondition, FulfillWindow};
use crate::{
    ids::{Link, Seat},
    rules::Cause,
};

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
    /// For an action: whether the seat was choosing among the halves of its tile or its railway.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub source: Option<FulfillWindow>,
    /// For a Baron's step: what its text and its rule were made from.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub message: Option<Box<Message>>,
}

/// A Baron's step before its fields are filled in, so that it can be worded in another way.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
pub struct Message {
    /// The text as its card declares it; empty for a gain.
    pub text: String,
    /// The reason as its card declares it.
    pub why: String,
    /// The number that they may name.
    pub amount: i32,
    /// The value of each other field of `text`, and of `half` if `why` has that field.
    pub fields: BTreeMap<String, String>,
    /// The value of each other field of `why`.
    pub reasons: BTreeMap<String, String>,
}

/// The kinds of event. An `action` is an index into [`Rules::actions`](crate::Rules::actions).
#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize)]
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
    /// A seat advances an income or gains tokens, or below 0 spends tokens.
    Track { resource: Track, amount: i64 },
    /// A line is inaugurated. The seat has laid its last tile.
    Inauguration { subject: Link },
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
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize)]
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

/// What a seat counts besides its resources.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Track {
    /// Steps on the Thaler income track.
    ThalerIncome,
    /// Steps on the Worker income track.
    WorkerIncome,
    /// Steps on the VP income track.
    VpIncome,
    /// Technology points.
    TechnologyPoints,
    /// Special VP.
    SpecialVp,
    /// Temporary Potential tiles.
    Potential,
}
