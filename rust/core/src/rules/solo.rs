//! What the core must know of the solo game. The Barons' choices are not here: see `automaton`.

use serde::Deserialize;

use super::{MAX_BARONS, MAX_LOGIC_CARDS, MAX_QUEUE, Rules, SEGMENTS};
use crate::{
    error::{Checked, require},
    ids::{Experiment, Job, Logic, Set, Table, Tile},
};

/// The tiles that each Baron takes from the box.
const BOXED_TILES: usize = 2;

#[derive(Debug, Deserialize)]
pub struct SoloRules {
    /// They take the last seats.
    pub barons: usize,
    /// Whether a Baron can meet the VP condition.
    pub sly: bool,
    pub die: Vec<u8>,
    pub logic_cards: Vec<Logic>,
    pub stopblock: Tile,
    /// For each time that a Baron meets a segment's Milestone.
    pub milestone_vp: [u8; SEGMENTS],
    /// With these Experiments, a Baron's Government Buildings score 1 more for each Building.
    pub governors: Set<Experiment>,
    pub jobs: Table<Job, JobFace>,
    pub setup_job: Job,
    pub turn_job: Job,
    /// What a `baron_actions` step is reported as.
    pub actions_job: Job,
}

/// When a job can be pending, and what it names.
#[derive(Debug, Deserialize)]
pub struct JobFace {
    pub in_setup: bool,
    pub in_play: bool,
    pub subject: Option<Subject>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Subject {
    Tile,
    Site,
    City,
}

impl Rules {
    pub(super) fn check_solo(&self) -> Checked {
        let Some(solo) = &self.solo else { return Ok(()) };
        let seats = (1..=MAX_BARONS).contains(&solo.barons) && solo.barons + 1 == self.seats;
        require!(seats, "solo.barons", "one player meets 1 to {MAX_BARONS} Barons");
        require!(!solo.die.is_empty() && solo.die.is_sorted(), "solo.die", "must ascend");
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
