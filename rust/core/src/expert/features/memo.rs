//! Remembers the costly sections of a row, since a turn leaves most of what they read unchanged.
//!
//! A section's key hashes all that the section reads of a position. Whoever makes a section read
//! more must add that here.

use std::{
    hash::{BuildHasher, Hash, Hasher},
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

/// Hashes the values, and the members of the arrays after a semicolon. Tuples would not be inlined.
macro_rules! key {
    ($($value:expr),* $(; $($array:expr),*)?) => {{
        let mut hasher = FixedState::default().build_hasher();
        $($($array.iter().for_each(|member| member.hash(&mut hasher));)*)?
        $($value.hash(&mut hasher);)*
        hasher.finish()
    }};
}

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

enum Section {
    Buildings,
    Contracts,
    Milestones,
    Powers,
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
    #[rustfmt::skip]
    pub fn of(state: &State, rules: &Rules) -> Self {
        let (board, mut counted) = (&state.board, [0; MAX_SEATS]);
        for seat in rules.all_seats() {
            let me = &state[seat];
            let sites = state.buildings_of(me);
            let tiles = (me.pool | me.played).len();
            let sizes = [me.railways.len(), me.boats.len(), me.fulfilled.len(), me.cubes(), tiles];
            counted[seat.index()] = key!(
                sites, sites & board.energized, me.industry, word(me.markers),
                word(sizes.map(|size| size as u8)), me.presence, me.powers, me.achievements,
                me.special_vp, me.markers_on_zero, me.most_joined, me.technology_points,
                me.patron_used, role(state, rules, seat);
                board.with_icon.map(|icon| icon & sites)
            );
        }
        let faces = board.buildings.map(|building| building.map_or(0, Id::raw));
        let faces: [_; 4] =
            std::array::from_fn(|part| u128::from_le_bytes(faces.as_chunks().0[part]));
        Self { buildings: key!(board.energized, board.neutral; faces), counted }
    }

    /// The key of `State::score`.
    #[inline(always)]
    #[rustfmt::skip]
    pub fn score(&self, state: &State, seat: Seat) -> u64 {
        let me = &state[seat];
        key!(
            self.counted[seat.index()], self.buildings, ids(state.board.milestones),
            word(me.income), me.lines, me.boats, me.vp, me.thaler, me.workers, me.reserve, me.bid
        )
    }
}

/// Each seat's last score, with its key.
pub(super) type LastScores = [Option<(u64, Score)>; MAX_SEATS];

#[rustfmt::skip]
impl View<'_> {
    #[inline(always)]
    pub(super) fn buildings_key(&self) -> u64 {
        let (me, board, map) = (self.me, &self.state.board, &self.rules.map);
        let industry: Set<_> = self.state.players.iter().map(|player| player.industry).collect();
        key!(
            self.keys.buildings, board.taken_urban, industry & map.turbine_spaces, word(board.coal),
            me.unbuilt, me.energized_on_board, me.buildings, me.industry, ids(me.mines),
            word(me.uranium), me.presence, me.lines, me.thaler, me.powers,
            self.shared.nearly_powered, board.nucleums, me.boats, me.workers, me.reserve,
            self.role(), Section::Buildings as u8;
            board.grid, me.fuel
        )
    }

    #[inline(always)]
    pub(super) fn contracts_key(&self) -> u64 {
        let (me, board) = (self.me, &self.state.board);
        key!(
            self.keys.counted[self.seat.index()], ids(me.contracts), ids(me.covered),
            ids(board.purple), ids(board.offer), me.energized_on_board, Section::Contracts as u8
        )
    }

    /// `counts` are the seat's for each Milestone tile, and `rivals` is their highest marker.
    #[inline(always)]
    pub(super) fn milestones_key(&self, counts: [u8; 4], rivals: u8) -> u64 {
        let (me, board) = (self.me, &self.state.board);
        let nucleums = word(board.segment_nucleums.map(u8::from));
        key!(
            word(me.markers), word(counts), ids(board.milestones), nucleums, me.achievements,
            rivals, Section::Milestones as u8
        )
    }

    /// `goals` are the features of the seat's goals.
    #[inline(always)]
    pub(super) fn powers_key(&self, goals: [[f32; 2]; 2]) -> u64 {
        let [[a, b], [c, d]] = goals.map(|values| values.map(f32::to_bits));
        key!(a, b, c, d, self.me.powers, self.me.patron_used, self.role(), Section::Powers as u8)
    }

    #[inline(always)]
    fn role(&self) -> u16 {
        role(self.state, self.rules, self.seat)
    }
}

/// The seat's Experiment, and whether it is a Baron. With its `powers`, they fix its modifiers.
#[inline(always)]
fn role(state: &State, rules: &Rules, seat: Seat) -> u16 {
    u16::from_le_bytes([state[seat].experiment.map_or(0, Id::raw), rules.is_baron(seat).into()])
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
