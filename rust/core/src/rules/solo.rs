//! The tables of the solo game: the die, the Logic deck, and the Barons' rules by their job.

use serde::Deserialize;

use super::{
    Icon, MAX_BARONS, MAX_LOGIC_CARDS, MAX_QUEUE, Rules, SEGMENTS,
    baron::{Deed, Kind},
    json::Unused,
};
use crate::{
    error::{Checked, require},
    ids::{Effect, Experiment, Job, Logic, Set, Specialization, Table, Tile},
};

/// The tiles that each Baron takes from the box.
const BOXED_TILES: usize = 2;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SoloRules {
    /// How many Barons play. They take the last seats.
    pub barons: usize,
    /// Whether a Baron can meet the VP condition.
    pub reaches_flag: bool,
    /// For each of its Turbines that the player uses, each step of an inauguration, and each Thaler
    /// and Worker at the end.
    pub fee_vp: u8,
    pub inauguration_vp: u8,
    pub leftover_vp: u8,
    pub die: Vec<u8>,
    /// Ascending.
    pub logic_cards: Vec<Logic>,
    pub logic_faces: Table<Logic, LogicFace>,
    pub stopblock: Tile,
    /// For each time that a Baron meets a segment's Milestone.
    pub milestone_vp: [u8; SEGMENTS],
    /// With these Experiments, a Baron's Government Buildings score 1 more for each Building.
    pub governors: Set<Experiment>,
    /// The job of each half that is a main action.
    pub actions: Table<Effect, Option<Job>>,
    pub jobs: Table<Job, JobFace>,
    /// All things of each `Kind`, as bits.
    #[serde(skip)]
    pub things: [u128; Kind::COUNT],
    pub setup_job: Job,
    pub turn_job: Job,
    /// What a `baron_actions` step runs.
    pub actions_job: Job,
    #[serde(default, rename = "sly")]
    _sly: Unused<bool>,
    #[serde(default, rename = "patrons")]
    _patrons: Unused<Vec<String>>,
    #[serde(default, rename = "cards")]
    _cards: Unused<[(); 0]>,
}

/// When a job can be pending, what it names, and what it does.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct JobFace {
    pub in_setup: bool,
    pub in_play: bool,
    pub subject: Option<Kind>,
    pub deeds: Vec<Deed>,
    /// The tiles with a half that is this main action.
    #[serde(skip)]
    pub shown_by: Set<Tile>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct LogicFace {
    /// Whether ties go to the highest number, and not the lowest.
    pub highest: bool,
    pub urbanize: Vec<Icon>,
    pub industrialize: WantedPiece,
    #[serde(default, rename = "tiebreak")]
    _tiebreak: Unused,
}

/// The piece that a Logic card asks for.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum WantedPiece {
    Mine,
    Turbine,
    Fewest,
}

impl Rules {
    pub(super) fn index_solo(&mut self) {
        let Some(solo) = &mut self.solo else { return };
        solo.logic_cards.sort_unstable();
        let map = &self.map;
        for (kind, count) in [
            (Kind::Tile, self.tiles.count()),
            (Kind::Building, self.buildings.count()),
            (Kind::Site, map.urban_sites.count()),
            (Kind::Industry, map.industry_sites.count()),
            (Kind::City, map.cities.count()),
            (Kind::Plant, map.plants.count()),
            (Kind::Rail, map.spaces.count()),
            (Kind::Way, 2),
            (Kind::Contract, self.contracts.count()),
            (Kind::Lane, map.lanes.count()),
            (Kind::Area, map.coal_areas.count()),
            (Kind::SetupCard, map.setup_cards.count()),
            (Kind::Specialization, self.names.count::<Specialization>()),
            (Kind::Space, self.side_board.track.len()),
        ] {
            solo.things[kind as usize] = (0..count.min(128)).map(|bit| 1 << bit).sum();
        }
        for (tile, face) in self.tiles.iter() {
            for job in face.effects.iter().filter_map(|&half| solo.actions[half]) {
                solo.jobs[job].shown_by.insert(tile);
            }
        }
    }

    pub(super) fn check_solo(&self) -> Checked {
        let Some(solo) = &self.solo else { return Ok(()) };
        let seats = (1..=MAX_BARONS).contains(&solo.barons) && solo.barons + 1 == self.seats;
        require!(seats, "solo.barons", "one player meets 1 to {MAX_BARONS} Barons");
        let complete = solo.jobs.count() == self.names.count::<Job>()
            && solo.actions.count() == self.effects.count()
            && solo.logic_faces.count() == self.names.count::<Logic>();
        require!(complete, "solo", "needs an entry for each job, effect and Logic card");
        require!(
            (1..=MAX_LOGIC_CARDS).contains(&solo.die.len()) && solo.die.is_sorted(),
            "solo.die",
            "has 1 to {MAX_LOGIC_CARDS} faces, which ascend"
        );
        require!(
            (1..=MAX_LOGIC_CARDS).contains(&solo.logic_cards.len()),
            "logic_cards",
            "the deck holds 1 to {MAX_LOGIC_CARDS} cards"
        );
        let advanced = usize::from(self.setup.advanced_tiles) + BOXED_TILES * solo.barons;
        require!(
            advanced <= self.decks.advanced_tiles.len() as usize,
            "tiles",
            "a solo game needs {advanced} advanced tiles"
        );
        // Its Experiment may bring two special tiles.
        let own = self.experiments.values().iter().map(|board| board.tiles.len() + 2).max();
        let most = advanced + (self.decks.base_tiles.len() + own.unwrap_or(0)) as usize;
        require!(most < MAX_QUEUE, "tiles", "a Baron's queue holds at most {MAX_QUEUE} tiles");
        Ok(())
    }
}
