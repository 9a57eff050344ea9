//! The position format of `docs/appendix/positions.md`, without its envelope.

mod check;
mod check_steps;
mod fill;
mod read;
mod read_player;
mod solo;
mod views;
mod write;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use self::solo::{BaronPosition, SoloPosition};
pub use self::views::{BoardView, SeatView};
use crate::{
    error::InvalidData,
    ids::{
        Area, Building, Card, City, Contract, Experiment, IndustrySite, Lane, Milestone, Plant,
        Row, Seat, Set, Space, Technology, Tile, UrbanSite,
    },
    rules::{CONTRACT_SPACES, MARKET_SLOTS, OFFER_SLOTS, PURPLE_SLOTS, Rules, SEGMENTS},
    state::{EndCondition, Phase, Settings, State, Step, Task, TurnKind},
};

impl State {
    /// The position as JSON, in the format of `docs/appendix/positions.md`.
    pub fn to_json(&self, rules: &Rules) -> String {
        rules.names.write(&Position::of(self, rules))
    }

    /// Reads and checks a position. Settle it before use, as `Game::new` does.
    ///
    /// The error lists every fault, unless a name or a field cannot be read.
    pub fn from_json(rules: &Rules, settings: &Settings, json: &str) -> Result<Self, InvalidData> {
        rules.names.read::<Position>(json)?.fill(Self::empty(rules, settings), rules)
    }
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Position {
    phase: Phase,
    turn: u32,
    turn_player: Seat,
    turn_kind: Option<TurnKind>,
    contract_fulfilled: bool,
    end_conditions: Vec<EndCondition>,
    turns_left: Option<u8>,
    players: Vec<PlayerPosition>,
    board: BoardPosition,
    action: Option<Task>,
    pending: Vec<Step>,
    #[serde(default)]
    unlocked: bool,
    solo: Option<SoloPosition>,
}

impl Position {
    pub fn removed(&self) -> (Set<Tile>, Set<Contract>) {
        (self.board.removed_tiles, self.board.removed_contracts)
    }
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct PlayerPosition {
    experiment: Option<Experiment>,
    thaler: u32,
    workers: u8,
    achievements: u32,
    vp: u32,
    income: IncomeSteps,
    pool: Set<Tile>,
    played: Set<Tile>,
    technologies: Set<Technology>,
    contracts: [Vec<Contract>; CONTRACT_SPACES],
    fulfilled: Set<Contract>,
    markers: Vec<u8>,
    buildings: Vec<PlacedBuilding>,
    mines: Vec<PlacedMine>,
    turbines: Vec<PlacedTurbine>,
    railways: Vec<PlacedRailway>,
    #[serde(default)]
    followers: u8,
    #[serde(default)]
    boats: Set<Lane>,
    #[serde(default)]
    coal_mines: Vec<PlacedCoalMine>,
    #[serde(default)]
    technology_points: u8,
    #[serde(default)]
    special_vp: u32,
    #[serde(default)]
    potential: u8,
    #[serde(default)]
    presence: Option<City>,
    #[serde(default)]
    energized_on_board: Set<Building>,
    #[serde(default)]
    patron_used: bool,
    #[serde(default)]
    bid: u8,
    baron: Option<BaronPosition>,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct BoardPosition {
    market: [Option<Tile>; MARKET_SLOTS],
    offer: [Option<Contract>; OFFER_SLOTS],
    purple: [Option<Contract>; PURPLE_SLOTS],
    milestones: [Option<Milestone>; SEGMENTS],
    segment_nucleums: [bool; SEGMENTS],
    nucleums: Set<Plant>,
    coal: BTreeMap<Area, Wagons>,
    neutral: Vec<PlacedBuilding>,
    urban_rubble: Set<UrbanSite>,
    industry_rubble: Set<IndustrySite>,
    setup_cards: Set<Card>,
    removed_tiles: Set<Tile>,
    removed_contracts: Set<Contract>,
    #[serde(default)]
    neutral_boats: Set<Lane>,
    #[serde(default)]
    unboxed_gold: u8,
    #[serde(default)]
    experiments: Set<Experiment>,
    #[serde(default)]
    passed: Vec<Seat>,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct IncomeSteps {
    thaler: u8,
    workers: u8,
    vp: u8,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Wagons {
    at_1: u8,
    at_2: u8,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct PlacedBuilding {
    building: Building,
    site: UrbanSite,
    energized: bool,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct PlacedMine {
    row: Row,
    site: IndustrySite,
    uranium: u8,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct PlacedTurbine {
    row: Row,
    site: IndustrySite,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct PlacedRailway {
    space: Space,
    tile: Tile,
    reversed: bool,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct PlacedCoalMine {
    slot: Option<Row>,
    site: IndustrySite,
}
