//! The tables of one ruleset, read from the JSON that the Python package compiles.

mod ability;
pub(crate) mod baron;
mod boards;
mod capacity;
mod cause;
mod content;
mod count;
mod depth;
mod effect;
mod experiment;
mod growth;
mod json;
pub(crate) mod layout;
mod limits;
mod map;
mod readings;
mod requirement;
mod solo;
mod symbols;

pub(crate) use ability::{Boost, Event, Modifiers, Patron, PatronPower, Power};
pub(crate) use boards::{PlayerBoard, Setup, SideBoard, TrackSpace};
pub use capacity::*;
pub use cause::Cause;
pub(crate) use content::{
    BuildingFace, ContractDeck, ContractFace, Decks, MilestoneFace, TileFace,
};
pub(crate) use count::{Count, Pieces};
pub(crate) use depth::StackBound;
pub(crate) use effect::{EffectKind, Gain, Terms};
pub(crate) use experiment::{ExperimentBoard, TechnologyFace};
use json::Unused;
pub use layout::Layout;
pub(crate) use map::{Map, Piece};
use readings::Readings;
pub(crate) use requirement::{ENERGIZED, NUMBERS, Requirement, Requirements};
use serde::{Deserialize, de::IgnoredAny};
pub(crate) use solo::{LogicFace, SoloRules, WantedPiece};
pub(crate) use symbols::{Color, Icon};

use crate::{
    action::{Action, ActionsByCode, Choices},
    error::InvalidData,
    ids::{
        Building, Contract, Effect, Experiment, Id, Milestone, Names, Seat, Table, Technology, Tile,
    },
};

/// Everything that is in one game, for its number of seats.
///
/// ```
/// # use nucleum_core::*;
/// let rules = Rules::from_json(&std::fs::read_to_string("tests/data/base-4-players.json")?)?;
/// assert_eq!(rules.num_seats(), 4);
///
/// let leipzig: ids::City = rules.find("Leipzig").unwrap();
/// assert_eq!(rules.name(leipzig), "Leipzig");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rules {
    pub(crate) seats: usize,
    pub(crate) setup: Setup,
    pub(crate) map: Map,
    pub(crate) player_board: PlayerBoard,
    pub(crate) side_board: SideBoard,
    pub(crate) effects: Table<Effect, EffectKind>,
    pub(crate) tiles: Table<Tile, TileFace>,
    pub(crate) buildings: Table<Building, BuildingFace>,
    pub(crate) contracts: Table<Contract, ContractFace>,
    pub(crate) milestones: Table<Milestone, MilestoneFace>,
    pub(crate) experiments: Table<Experiment, ExperimentBoard>,
    pub(crate) technologies: Table<Technology, TechnologyFace>,
    pub(crate) solo: Option<SoloRules>,
    #[serde(default)]
    pub(crate) readings: Readings,
    /// An Energize without modifiers.
    pub(crate) plain_energize: Effect,
    /// Every action and chance outcome, by id.
    actions: Vec<Action>,
    #[serde(default)]
    action_texts: Vec<String>,
    /// The seats that no Baron takes.
    #[serde(skip)]
    pub(crate) players: usize,
    #[serde(skip)]
    pub(crate) names: Names,
    /// Each effect's modifiers; all zero unless it is an action.
    #[serde(skip)]
    pub(crate) terms: Table<Effect, Terms>,
    #[serde(skip)]
    pub(crate) decks: Decks,
    #[serde(skip)]
    pub(crate) requirements: Requirements,
    #[serde(skip)]
    pub(crate) layout: Layout,
    #[serde(skip)]
    pub(crate) depth: StackBound,
    /// Whether any seat can have a Patron, a Presence marker or Technology points.
    #[serde(skip)]
    pub(crate) has_free_actions: bool,
    /// Whether there are free actions, and they are offered at every step.
    #[serde(skip)]
    pub(crate) keeps_steps_open: bool,
    /// The id of each action, by its code.
    #[serde(skip)]
    ids: Ids,
    #[serde(skip)]
    pub(crate) by_code: ActionsByCode,
    #[serde(skip)]
    num_actions: usize,
    #[serde(default, rename = "format")]
    _format: Unused,
    #[serde(default, rename = "version")]
    _version: Unused<u32>,
    #[serde(default, rename = "nucleum")]
    _nucleum: Unused,
    #[serde(default, rename = "spec_id")]
    _spec_id: Unused,
    /// `Names::of_ruleset` reads these first.
    #[serde(rename = "names")]
    _names: IgnoredAny,
}

#[derive(Debug)]
struct Ids(Box<[u16; Action::CODES]>);

impl Default for Ids {
    fn default() -> Self {
        Self(Box::new([u16::MAX; Action::CODES]))
    }
}

impl Rules {
    /// Reads a compiled ruleset and checks it against the core's capacities.
    pub fn from_json(json: &str) -> Result<Self, InvalidData> {
        let data = json::parse(json)?;
        let names = Names::of_ruleset(&data)?;
        let mut rules: Self = names.deserialize(&data)?;
        rules.names = names;
        rules.check_shape()?;
        rules.map.index();
        rules.side_board.index()?;
        rules.index_content();
        rules.index_experiments();
        rules.keeps_steps_open = rules.has_free_actions && rules.readings.free_actions_at_any_step;
        rules.check_content()?;
        rules.check_solo()?;
        rules.index_solo();
        rules.players = rules.solo.as_ref().map_or(rules.seats, |_| 1);
        rules.depth = StackBound::of(&rules)?;
        rules.requirements = Requirements::of(&rules);
        rules.layout = Layout::of(&rules);
        rules.num_actions = rules.actions.partition_point(|action| !action.is_outcome());
        rules.by_code = ActionsByCode::of(&rules.actions);
        for (id, action) in (0..).zip(&rules.actions) {
            rules.ids.0[action.code()] = id;
        }
        Ok(rules)
    }

    /// Whether one player meets Barons.
    pub fn is_solo(&self) -> bool {
        self.solo.is_some()
    }

    /// Whether a Baron takes this seat.
    #[inline]
    pub fn is_baron(&self, seat: Seat) -> bool {
        seat.index() >= self.players
    }

    pub(crate) fn barons(&self) -> impl DoubleEndedIterator<Item = Seat> + use<> {
        (self.players..self.seats).map(Seat::new)
    }

    /// The solo rules. Call it only for a Baron's seat or step, which no other game has.
    pub(crate) fn solo(&self) -> &SoloRules {
        self.solo.as_ref().expect("only a solo game has Barons")
    }

    /// The number of seats: the players and any Barons.
    pub fn num_seats(&self) -> usize {
        self.seats
    }

    /// The number of ids that seats use. Chance outcomes follow them.
    pub fn num_actions(&self) -> usize {
        self.num_actions
    }

    /// Every action and chance outcome, by id.
    pub fn actions(&self) -> &[Action] {
        &self.actions
    }

    /// The id of an action of this ruleset.
    #[inline]
    pub fn id(&self, action: Action) -> u16 {
        self.ids.0[action.code()]
    }

    /// The action's notation, if the ruleset is from a file that `nucleum ruleset` wrote.
    pub fn text(&self, action: Action) -> Option<&str> {
        self.action_texts.get(usize::from(self.id(action))).map(String::as_str)
    }

    /// Sets the flags of these actions, among one for each id that seats use, and clears the rest.
    #[inline]
    pub fn fill_mask(&self, legal: &[Action], mask: &mut [bool]) {
        set_only(legal.iter().map(|&action| self.id(action)), mask);
    }

    #[inline]
    pub(crate) fn ids_of(&self, legal: &Choices) -> impl ExactSizeIterator<Item = u16> {
        legal.codes().map(|code| self.ids.0[code])
    }

    /// Ascending. It is quicker than going through `ids_of`.
    #[inline]
    pub(crate) fn for_each_id(&self, legal: &Choices, mut visit: impl FnMut(u16)) {
        let ids = &self.ids.0[..];
        legal.for_each_code(|code| visit(ids[code]));
    }

    /// Where each part of an observation lies.
    pub fn layout(&self) -> &Layout {
        &self.layout
    }

    /// The name of a tile, city or any other thing of this ruleset.
    pub fn name<I: Id>(&self, id: I) -> &str {
        self.names.name(id)
    }

    /// The id of the thing of this kind with this name.
    pub fn find<I: Id>(&self, name: &str) -> Option<I> {
        self.names.find(name).ok()
    }

    /// Every seat, from seat 0.
    pub fn all_seats(&self) -> impl DoubleEndedIterator<Item = Seat> + Clone + use<> {
        (0..self.seats).map(Seat::new)
    }

    /// The seat so many places clockwise, for fewer places than there are seats.
    #[inline]
    pub(crate) fn seat_after(&self, seat: Seat, places: usize) -> Seat {
        let index = seat.index() + places;
        Seat::new(if index < self.seats { index } else { index - self.seats })
    }

    /// How many places clockwise `other` sits from `seat`.
    #[inline]
    pub(crate) fn places_from(&self, seat: Seat, other: Seat) -> usize {
        other.index() + if other < seat { self.seats } else { 0 } - seat.index()
    }

    /// Every seat, starting with this one.
    pub(crate) fn clockwise(&self, seat: Seat) -> impl DoubleEndedIterator<Item = Seat> {
        (0..self.seats).map(move |places| self.seat_after(seat, places))
    }
}

/// Clears the mask but for these ids. Those of chance outcomes lie beyond it.
#[inline]
pub(crate) fn set_only(ids: impl Iterator<Item = u16>, mask: &mut [bool]) {
    mask.fill(false);
    for id in ids {
        if let Some(flag) = mask.get_mut(usize::from(id)) {
            *flag = true;
        }
    }
}
