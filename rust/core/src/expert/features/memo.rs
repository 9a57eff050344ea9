//! Remembers the costly sections of a row, since a turn leaves most of what they read unchanged.
//!
//! A section's key hashes all that the section reads of a position. Whoever makes a section read
//! more must add that here.

use std::{
    hash::{BuildHasher, Hash},
    ops::Range,
};

use foldhash::{HashMap, quality::FixedState};

use super::View;
use crate::{
    ids::{Id, Member, Seat, Set},
    queries::Score,
    rules::{MAX_SEATS, Rules},
    state::State,
};

/// More would push the network's weights out of the processor's cache.
const MAX_CELLS: usize = 16 * 1024;

#[derive(Debug, Default)]
pub(super) struct SectionMemo {
    places: HashMap<u64, Range<usize>>,
    cells: Vec<f32>,
}

impl SectionMemo {
    #[inline(always)]
    pub fn get(&self, key: u64) -> Option<&[f32]> {
        self.places.get(&key).map(|place| &self.cells[place.clone()])
    }

    pub fn insert(&mut self, key: u64, values: &[f32]) {
        if self.cells.len() + values.len() > MAX_CELLS {
            self.places.clear();
            self.cells.clear();
        }
        self.places.insert(key, self.cells.len()..self.cells.len() + values.len());
        self.cells.extend_from_slice(values);
    }
}

/// Hashes of the parts of a position that several sections read.
pub(super) struct PartKeys {
    /// The Buildings on the map.
    buildings: u64,
    /// By seat: all that `State::count` reads.
    counted: [u64; MAX_SEATS],
}

impl PartKeys {
    #[inline(always)]
    pub fn of(state: &State, rules: &Rules) -> Self {
        let (board, mut counted) = (&state.board, [0; MAX_SEATS]);
        for seat in rules.all_seats() {
            let me = &state[seat];
            let sites = state.buildings_of(me);
            let sizes = [me.railways.len(), me.boats.len(), me.fulfilled.len(), me.cubes()];
            counted[seat.index()] = hash((
                (sites, sites & board.energized, board.with_icon.map(|icon| icon & sites)),
                (me.industry, me.presence, me.most_joined, (me.pool | me.played).len()),
                (me.experiment.map(Id::raw), me.powers, me.patron_used, rules.is_baron(seat)),
                (me.achievements, me.technology_points, me.special_vp, me.markers_on_zero),
                (word(me.markers), word(sizes.map(|size| size as u8))),
            ));
        }
        let faces = board.buildings.map(|building| building.map_or(0, Id::raw));
        Self { buildings: hash((faces, board.energized, board.neutral)), counted }
    }

    /// The key of `State::score`.
    #[inline(always)]
    pub fn score(&self, state: &State, seat: Seat) -> u64 {
        let me = &state[seat];
        hash((
            (self.counted[seat.index()], self.buildings, ids(state.board.milestones)),
            (me.lines, me.boats, me.vp, me.thaler, me.workers, me.reserve, me.bid, word(me.income)),
        ))
    }
}

/// Each seat's last score, with its key.
pub(super) type LastScores = [Option<(u64, Score)>; MAX_SEATS];

impl View<'_> {
    #[inline(always)]
    pub(super) fn buildings_key(&self) -> u64 {
        let (me, board, map) = (self.me, &self.state.board, &self.rules.map);
        let industry: Set<_> = self.state.players.iter().map(|player| player.industry).collect();
        hash((
            (0u8, self.keys.buildings, board.taken_urban, industry & map.turbine_spaces),
            (board.grid, self.shared.nearly_powered, board.nucleums, word(board.coal)),
            (self.powers_in_force(), me.buildings, me.unbuilt, me.energized_on_board),
            (me.presence, me.lines, me.boats, me.fuel, me.industry, ids(me.mines)),
            (word(me.uranium), me.thaler, me.workers, me.reserve),
        ))
    }

    #[inline(always)]
    pub(super) fn contracts_key(&self) -> u64 {
        let (me, board) = (self.me, &self.state.board);
        hash((
            (1u8, self.keys.counted[self.seat.index()], me.energized_on_board),
            (ids(me.contracts), ids(me.covered), ids(board.purple), ids(board.offer)),
        ))
    }

    /// `counts` are the seat's for each Milestone tile, and `rivals` is their highest marker.
    #[inline(always)]
    pub(super) fn milestones_key(&self, counts: [u8; 4], rivals: u8) -> u64 {
        let (me, board) = (self.me, &self.state.board);
        let nucleums = word(board.segment_nucleums.map(u8::from));
        hash((
            (2u8, rivals, me.achievements, word(me.markers)),
            (word(counts), ids(board.milestones), nucleums),
        ))
    }

    /// `goals` are the features of the seat's goals.
    #[inline(always)]
    pub(super) fn powers_key(&self, goals: [[f32; 2]; 2]) -> u64 {
        let [[a, b], [c, d]] = goals.map(|values| values.map(f32::to_bits));
        hash((3u8, self.powers_in_force(), self.me.patron_used, (a, b, c, d)))
    }

    #[inline(always)]
    fn powers_in_force(&self) -> impl Hash {
        let me = self.me;
        (me.experiment.map_or(0, Id::raw), me.powers, self.rules.is_baron(self.seat))
    }
}

#[inline(always)]
fn hash(value: impl Hash) -> u64 {
    FixedState::default().hash_one(value)
}

/// Up to eight bytes as one number, which is quicker to hash.
#[inline(always)]
fn word<const N: usize>(bytes: [u8; N]) -> u64 {
    let mut all = [0; 8];
    all[..N].copy_from_slice(&bytes);
    u64::from_le_bytes(all)
}

#[inline(always)]
fn ids<I: Member, const N: usize>(ids: [Option<I>; N]) -> u64 {
    word(ids.map(|id| id.map_or(0, Id::raw)))
}
