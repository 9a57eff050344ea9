//! The player board, the side board and the numbers of the setup.

use serde::Deserialize;

use super::{CONTRACT_SPACES, MARKET_SLOTS, PURPLE_SLOTS, Power, SEGMENTS, TIERS};
use crate::{
    error::{Checked, InvalidData},
    ids::{Contract, Effect, Row, Set, Table},
};

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Setup {
    pub advanced_tiles: u8,
    pub silver_contracts: u8,
    pub gold_contracts: u8,
    pub end_conditions: u8,
    pub flag: u32,
    pub urban_rubble: u8,
    pub mining_rubble: u8,
    pub thaler: u8,
    pub workers: u8,
    pub beginner_workers: u8,
    pub total_workers: u8,
    pub boats: u8,
    /// How many Experiments are revealed unless the settings say; None for all.
    pub offer: Option<u8>,
    /// 0 without the auction.
    pub highest_bid: u8,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct IndustryRow {
    pub cost: u8,
    pub capacity: u8,
    /// None stands for the Experiment's own Turbine effect.
    pub turbine: Option<Vec<Power>>,
    pub pair_reward: Effect,
    pub extension: bool,
}

/// The reward between two slots of the Extraction tile.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Border {
    pub slots: Set<Row>,
    pub reward: Effect,
}

/// The income tracks, each indexed by the steps that its marker has advanced.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Income {
    pub thaler: Vec<u8>,
    pub thaler_track_vp: Vec<u8>,
    pub workers: Vec<u8>,
    pub worker_track_vp: Vec<u8>,
    pub vp: Vec<u8>,
    pub final_bonus: Vec<u8>,
}

impl Income {
    pub fn last_step(&self) -> u8 {
        (self.thaler.len() - 1) as u8
    }
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PlayerBoard {
    pub tile_slots: u8,
    pub rows: Table<Row, IndustryRow>,
    pub contract_rewards: [Effect; CONTRACT_SPACES],
    pub income: Income,
    pub extraction_slots: usize,
    pub borders: Vec<Border>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Segment {
    first: u8,
    last: u8,
    pub nucleum: bool,
    pub reward: Option<Effect>,
}

/// A space of the Milestone track other than 0.
#[derive(Debug, Clone, Copy)]
pub struct TrackSpace {
    pub value: u8,
    pub tier: usize,
    pub segment: usize,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SideBoard {
    pub market_prices: [u8; MARKET_SLOTS],
    tiers: [Vec<u8>; TIERS],
    pub segments: [Segment; SEGMENTS],
    pub top_reward: Effect,
    pub bailout: Effect,
    pub purple_groups: [Set<Contract>; PURPLE_SLOTS],
    /// Ascending.
    #[serde(skip)]
    pub track: Vec<TrackSpace>,
}

impl SideBoard {
    pub(super) fn index(&mut self) -> Checked {
        for (tier, values) in self.tiers.iter().enumerate() {
            for &value in values {
                let ascends = value > self.track.last().map_or(0, |space| space.value);
                let segment =
                    self.segments.iter().position(|s| (s.first..=s.last).contains(&value));
                let segment = segment.filter(|_| ascends).ok_or_else(|| {
                    InvalidData::new("side_board.tiers", "must ascend from 1, within the segments")
                })?;
                self.track.push(TrackSpace { value, tier, segment });
            }
        }
        Ok(())
    }

    pub fn space(&self, value: u8) -> Option<TrackSpace> {
        self.track.iter().copied().find(|space| space.value == value)
    }
}
