//! A hash for telling positions apart within one process, several times as fast as the portable key.

use std::hash::{BuildHasher, Hash, Hasher};

use foldhash::quality::FixedState;

use super::{Board, Player, State, Stock};
use crate::{
    ids::{Bits, Id, Member, Set},
    rules::Rules,
};

/// Writes these fields at the start of `out`, and gives the rest of it.
macro_rules! pack {
    ($out:ident: $($field:ident),*) => {{
        // One check of the bounds covers all the fields.
        assert!($out.len() >= 0 $(+ size_of_val($field))*);
        $(let $out = $field.pack($out);)*
        $out
    }};
}

/// Hashes states by packing their fields into bytes, which is quicker than hashing each field.
#[repr(align(64))]
pub(crate) struct Fingerprinter([u8; 1024]);

impl Fingerprinter {
    pub fn new() -> Self {
        Self([0; 1024])
    }

    /// Covers what `State::key` covers. Every field is named here, so that a new one cannot be
    /// forgotten; those that are derived from others are skipped.
    pub fn of(&mut self, state: &State, rules: &Rules) -> u64 {
        #[rustfmt::skip]
        let State {
            players, board, stock, task, pending, phase, turn_player, turn_kind, contract_fulfilled,
            unlocked, end_conditions, turns_left, solo, run: _,
        } = state;
        #[rustfmt::skip]
        let Stock {
            tiles, contracts, advanced_left, silver_left, gold_left, unboxed_gold, unboxed_tiles,
        } = stock;
        let turn = &[*phase as u8, turn_player.raw(), turn_kind.map_or(0, |kind| kind as u8 + 1)];
        let out = pack_board(board, &mut self.0);
        let out = pack!(out:
            tiles, contracts, advanced_left, silver_left, gold_left, unboxed_gold, unboxed_tiles,
            turn, contract_fulfilled, unlocked, end_conditions
        );
        let unused = players[..rules.seats].iter().fold(out, |out, p| pack_player(p, out)).len();
        let mut hasher = FixedState::default().build_hasher();
        (turns_left, task, pending).hash(&mut hasher);
        if rules.is_solo() {
            solo.hash(&mut hasher);
        }
        hasher.write(&self.0[..self.0.len() - unused]);
        hasher.finish()
    }
}

#[inline]
#[rustfmt::skip]
fn pack_player<'a>(player: &Player, out: &'a mut [u8]) -> &'a mut [u8] {
    let Player {
        experiment, thaler, achievements, vp, workers, reserve, income, pool, played, slots_filled,
        contracts, covered, fulfilled, markers, markers_on_zero, powers, unbuilt, buildings, mines,
        turbines, coal_mines, uranium, railways, boats, technology_points, special_vp, potential,
        presence_marker, energized_on_board, patron_used, bid,
        modifiers: _, industry: _, lines: _, presence: _, most_joined: _, fuel: _,
    } = player;
    pack!(out:
        pool, played, fulfilled, unbuilt, energized_on_board, buildings, railways, boats, thaler,
        achievements, vp, markers_on_zero, powers, special_vp, contracts, covered, markers, mines,
        turbines, coal_mines, uranium, income, experiment, workers, reserve, slots_filled,
        technology_points, potential, presence_marker, patron_used, bid
    )
}

#[inline]
#[rustfmt::skip]
fn pack_board<'a>(board: &Board, out: &'a mut [u8]) -> &'a mut [u8] {
    let Board {
        market, offer, purple, milestones, segment_nucleums, nucleums, coal, neutral_boats,
        setup_cards, experiments, passed, buildings, neutral, energized, taken_urban,
        taken_industry, railways, reversed,
        with_icon: _, laid: _, lines: _, grid: _, grid_sites: _,
    } = board;
    pack!(out:
        buildings, railways, neutral, energized, taken_urban, taken_industry, reversed, nucleums,
        neutral_boats, setup_cards, experiments, market, offer, purple, milestones,
        segment_nucleums, coal, passed
    )
}

/// A value with a fixed number of bytes.
trait Pack {
    /// Writes the bytes at the start of `out`, and gives the rest of it.
    fn pack<'a>(&self, out: &'a mut [u8]) -> &'a mut [u8];
}

/// A value that fits one byte.
trait Byte: Copy {
    fn byte(self) -> u8;
}

impl Byte for u8 {
    fn byte(self) -> u8 {
        self
    }
}

impl Byte for bool {
    fn byte(self) -> u8 {
        self.into()
    }
}

/// The byte of an id that sets can hold is never 0.
impl<I: Member> Byte for Option<I> {
    #[inline(always)]
    fn byte(self) -> u8 {
        self.map_or(0, Id::raw)
    }
}

#[inline(always)]
fn put<'a>(bytes: &[u8], out: &'a mut [u8]) -> &'a mut [u8] {
    let (own, rest) = out.split_at_mut(bytes.len());
    own.copy_from_slice(bytes);
    rest
}

impl<B: Byte> Pack for B {
    #[inline(always)]
    fn pack<'a>(&self, out: &'a mut [u8]) -> &'a mut [u8] {
        put(&[self.byte()], out)
    }
}

impl<B: Byte, const N: usize> Pack for [B; N] {
    #[inline(always)]
    fn pack<'a>(&self, out: &'a mut [u8]) -> &'a mut [u8] {
        let (own, rest) = out.split_at_mut(N);
        own.iter_mut().zip(self).for_each(|(byte, value)| *byte = value.byte());
        rest
    }
}

impl Pack for u32 {
    #[inline(always)]
    fn pack<'a>(&self, out: &'a mut [u8]) -> &'a mut [u8] {
        put(&self.to_le_bytes(), out)
    }
}

impl<I: Member> Pack for Set<I> {
    #[inline(always)]
    fn pack<'a>(&self, out: &'a mut [u8]) -> &'a mut [u8] {
        let [low, high] = self.0.words();
        put(&(u128::from(high) << 64 | u128::from(low)).to_le_bytes()[..size_of::<Self>()], out)
    }
}
