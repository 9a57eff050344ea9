//! One position: a `Copy` value with no heap.

mod board;
mod events;
mod fingerprint;
mod journal;
mod key;
mod luck;
mod player;
mod solo;
mod step;
mod task;

use std::{
    hash::{Hash, Hasher},
    ops::{Index, IndexMut},
};

pub use crate::rules::Cause;
pub(crate) use board::{Board, Stock};
pub use events::{Event, EventKind, Message, Resource, Track};
pub(crate) use fingerprint::Fingerprinter;
pub use luck::{Luck, Stream};
pub(crate) use luck::{below, happens, nth};
pub(crate) use player::{MAX_HELD, Player, raise, sum_from};
use serde::{Deserialize, Serialize};
pub(crate) use solo::{Baron, Solo};
pub use step::FulfillWindow;
pub(crate) use step::{Menu, Step};
pub(crate) use task::*;
use tinyvec::ArrayVec;

use crate::{
    ids::{Experiment, Id, Seat},
    rules::{END_CONDITIONS, MAX_PENDING, MAX_SEATS, Rules},
};

/// When a seat is asked to convert Uranium and Workers.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Conversions {
    /// Only when it cannot pay otherwise.
    #[default]
    WhenShort,
    /// At each of its decisions.
    AnyTime,
}

/// How the seats get their Experiments.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub enum Experiments {
    /// The players pick them in the setup.
    #[default]
    Picked,
    /// Chance deals them.
    Random,
    /// A different one for each player, and for any of the Barons.
    Given(Vec<Experiment>),
}

/// The options that change how a ruleset is played.
///
/// ```
/// # use nucleum_core::*;
/// # let json = std::fs::read_to_string("tests/data/base-4-players.json")?;
/// # let rules = std::sync::Arc::new(Rules::from_json(&json)?);
/// let settings = Settings { max_turns: Some(8), ..Settings::default() };
/// let game = Game::new(rules.clone(), State::new(&rules, &settings)?, 7, Chance::Sampled);
/// let end = game.played_out(Policy::Random, 1, 0);
/// assert!(end.state().is_truncated());
/// assert_eq!(end.state().turn(), 8);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Settings {
    /// How the seats get their Experiments.
    pub experiments: Experiments,
    /// How many Experiments are revealed for picking; if None, as the ruleset says.
    pub offer: Option<u8>,
    /// Whether the players start with the Workers of the beginners' setup.
    pub beginner: bool,
    /// When a seat is asked to convert.
    pub conversions: Conversions,
    /// The cap on the turns of all seats together; 200 a seat if None.
    pub max_turns: Option<u32>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Phase {
    Setup,
    Play,
    Over,
    Truncated,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum TurnKind {
    Tile,
    Railway,
    Recharge,
    /// The turn is done, but for its last free actions.
    Closing,
    Baron,
}

/// What counts toward the end of the game.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum EndCondition {
    /// The Action deck is empty.
    Tiles,
    /// Both stacks of Contracts are empty.
    Contracts,
    /// Every player has recharged three times.
    Recharges,
    /// A player has unlocked all their Technologies.
    Technologies,
    /// A seat has reached the flag on the VP track.
    Vp,
}

impl EndCondition {
    pub(crate) const ALL: [Self; END_CONDITIONS] =
        [Self::Tiles, Self::Contracts, Self::Recharges, Self::Technologies, Self::Vp];

    pub(crate) fn bit(self) -> u8 {
        1 << self as u8
    }
}

/// The part of a state that its key leaves out.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Run {
    pub turn: u32,
    pub max_turns: u32,
    pub conversions: Conversions,
    pub random_experiments: bool,
    /// None if all Experiments are open.
    pub offer: Option<u8>,
    /// Whether its events go to the thread's journal.
    pub told: bool,
    pub loop_counters: LoopCounters,
}

/// Counters that end an endless turn. Positions do not store them, so `==` ignores them.
#[derive(Debug, Clone, Copy, Default, Eq)]
pub(crate) struct LoopCounters {
    /// The steps that Barons have added since one's turn was last opened.
    pub baron_steps: u16,
    /// How often Presence markers have been moved since the game was started or read.
    pub presence_moves: u16,
}

impl PartialEq for LoopCounters {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Hash for Run {
    fn hash<H: Hasher>(&self, _: &mut H) {}
}

/// A position. Cached fields are derived from the others, so equal positions are equal values.
///
/// ```
/// # use nucleum_core::*;
/// # let json = std::fs::read_to_string("tests/data/base-4-players.json")?;
/// # let rules = std::sync::Arc::new(Rules::from_json(&json)?);
/// let mut state = State::new(&rules, &Settings::default())?;
/// let (mut luck, mut legal) = (Luck::new(7), Legal::new());
/// let seat = state.next_decision(&rules, &mut luck, &mut legal).unwrap();
///
/// // A copy is a plain assignment.
/// let (mut after, action) = (state, legal[0]);
/// after.step(&rules, &mut luck, &mut legal, seat, action);
/// assert_ne!(after.key(), state.key());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct State {
    pub(crate) players: [Player; MAX_SEATS],
    pub(crate) board: Board,
    pub(crate) stock: Stock,
    /// The action under way. Actions never nest, so there is at most one.
    pub(crate) task: Option<Task>,
    /// The stack of steps still to do, with the next one last.
    pub(crate) pending: ArrayVec<[Step; MAX_PENDING]>,
    pub(crate) phase: Phase,
    pub(crate) turn_player: Seat,
    pub(crate) turn_kind: Option<TurnKind>,
    pub(crate) contract_fulfilled: bool,
    /// Whether this turn's Technology has been bought with points.
    pub(crate) unlocked: bool,
    pub(crate) end_conditions: u8,
    pub(crate) turns_left: Option<u8>,
    pub(crate) solo: Solo,
    pub(crate) run: Run,
}

impl State {
    /// A state with no component in play.
    pub(crate) fn empty(rules: &Rules, settings: &Settings) -> Self {
        let offer = settings.offer.or(rules.setup.offer);
        let mut players = [Player::default(); MAX_SEATS];
        players[..rules.seats].fill(Player::new(rules));
        Self {
            players,
            board: Board::new(rules),
            stock: Stock::new(rules),
            task: None,
            pending: ArrayVec::new(),
            phase: Phase::Setup,
            turn_player: Seat::new(0),
            turn_kind: None,
            contract_fulfilled: false,
            unlocked: false,
            end_conditions: 0,
            turns_left: None,
            solo: Solo::default(),
            run: Run {
                turn: 0,
                told: false,
                loop_counters: LoopCounters::default(),
                max_turns: settings.max_turns.unwrap_or(200 * rules.seats as u32),
                conversions: settings.conversions,
                random_experiments: settings.experiments == Experiments::Random,
                offer: offer
                    .map(|offer| offer.max(rules.players as u8))
                    .filter(|&offer| usize::from(offer) < rules.experiments.count()),
            },
        }
    }

    /// Turns finished, by all seats together.
    pub fn turn(&self) -> u32 {
        self.run.turn
    }

    /// The seat whose turn it is. Another seat may be deciding.
    pub fn turn_player(&self) -> Seat {
        self.turn_player
    }

    /// Whether the turn player has begun a turn and not finished it.
    pub fn turn_is_open(&self) -> bool {
        self.turn_kind.is_some()
    }

    /// Whether the game has ended, by the rules or by the cap on turns.
    pub fn is_over(&self) -> bool {
        matches!(self.phase, Phase::Over | Phase::Truncated)
    }

    /// Whether the cap on turns ended the game.
    pub fn is_truncated(&self) -> bool {
        self.phase == Phase::Truncated
    }

    /// When the seats are asked to convert.
    pub fn conversions(&self) -> Conversions {
        self.run.conversions
    }

    /// The seat's Experiment; None until the setup gives it one.
    pub fn experiment(&self, seat: Seat) -> Option<Experiment> {
        self[seat].experiment
    }
}

impl Index<Seat> for State {
    type Output = Player;
    #[inline]
    fn index(&self, seat: Seat) -> &Player {
        &self.players[seat.index()]
    }
}

impl IndexMut<Seat> for State {
    #[inline]
    fn index_mut(&mut self, seat: Seat) -> &mut Player {
        &mut self.players[seat.index()]
    }
}
