//! Writes cells as bytes, in units of 1/16, into an observation that starts as all zeros.
//!
//! Branches that depend on the position are mostly mispredicted, so sets and lists are written
//! without branches or variable loops.

use super::number;
use crate::ids::{Bits, Id, Member, Set};

/// The byte of a set flag, which is 1.0 as a float. An amount of 1 is the byte 1, so that most
/// floats stay below 4.
pub(super) const ONE: u8 = 16;
pub(super) const HALF: u8 = ONE / 2;

/// How far past its row [`Cells::overrun`] may write.
pub(super) const MAX_OVERRUN: usize = 64;

/// The cells that a byte caps at 255, each with its true sixteenths.
pub(super) type Capped = Vec<(usize, u32)>;

/// The cells of a set that are written at once.
const VECTOR: usize = 32;
/// The highest number of a member of any set.
const MAX_NUMBER: usize = u128::BITS as usize;

/// One row of a part.
pub(super) struct Cells<'a> {
    pub out: &'a mut [u8],
    pub capped: &'a mut Capped,
    pub start: usize,
    pub width: usize,
}

impl Cells<'_> {
    /// Writes an amount or a number as it is; as a float it is divided by 16.
    #[inline(always)]
    pub fn amount(&mut self, index: usize, amount: impl Into<u32>) {
        debug_assert!(index < self.width);
        let (cell, amount) = (self.start + index, amount.into());
        self.out[cell] = u8::try_from(amount).unwrap_or_else(|_| cap(self.capped, cell, amount));
    }

    /// Writes as many of the amounts as the row has room for.
    #[inline(always)]
    pub fn amounts<const N: usize>(&mut self, amounts: [u8; N]) {
        if self.width >= N {
            self.out[self.start..][..N].copy_from_slice(&amounts);
        } else {
            self.out[self.start..][..self.width].copy_from_slice(&amounts[..self.width]);
        }
    }

    #[inline(always)]
    pub fn flag(&mut self, index: usize) {
        self.amount(index, ONE);
    }

    #[inline(always)]
    pub fn flags<const N: usize>(&mut self, flags: [bool; N]) {
        self.amounts(flags.map(flag));
    }

    /// Adds 1 to a cell that counts.
    #[inline(always)]
    pub fn count(&mut self, index: usize) {
        let cell = self.start + index;
        match self.out[cell].checked_add(ONE) {
            Some(sum) => self.out[cell] = sum,
            None => {
                let capped = self.capped.iter().rfind(|&&(capped, _)| capped == cell);
                let before = capped.map_or(self.out[cell].into(), |&(_, amount)| amount);
                self.amount(index, before + u32::from(ONE));
            }
        }
    }

    #[inline(always)]
    pub fn one(&mut self, id: Option<impl Id>) {
        // As in `places`, none has the number 0.
        let cell = &mut self.out[self.start - 1 + usize::from(number(id))];
        *cell = if id.is_some() { ONE } else { *cell };
    }

    /// Gives each id `first` plus its place in the list: a slot, a row or a space.
    #[inline(always)]
    pub fn places<const N: usize>(&mut self, ids: [Option<impl Member>; N], first: u8) {
        // An empty place has the number 0, and so writes to the cell before the row.
        let by_number = &mut self.out[self.start - 1..][..=MAX_NUMBER];
        let before = by_number[0];
        for (place, id) in ids.into_iter().enumerate() {
            // A member's byte is its index with the top bit set.
            by_number[usize::from(id.map_or(0, Id::raw).saturating_sub(0x7F))] =
                first + place as u8;
        }
        by_number[0] = before;
    }

    /// Writes 1 for each member with a loop, which suits a set that is nearly always empty.
    #[inline(always)]
    pub fn fill<I: Member>(&mut self, ids: Set<I>) {
        ids.iter().for_each(|id| self.flag(id.index()));
    }

    /// Writes 1 for each member, as [`overrun`](Self::overrun) does.
    #[inline(always)]
    pub fn set<I: Member>(&mut self, ids: Set<I>) {
        self.sets(ids, Set::EMPTY);
    }

    /// Writes 1 for the first set and 0.5 for the second, as [`overrun`](Self::overrun) does.
    #[inline(always)]
    pub fn sets<I: Member>(&mut self, whole: Set<I>, half: Set<I>) {
        let (whole, half) = (whole.0.words(), half.0.words());
        let vectors = size_of::<I::Bits>().div_ceil(VECTOR / 8);
        let (row, _) = self.out[self.start..][..vectors * VECTOR].as_chunks_mut();
        for (index, cells) in row.iter_mut().enumerate() {
            if index < 2 || index * VECTOR < self.width {
                let bits = |words: [u64; 2]| (words[index / 2] >> (index % 2 * VECTOR)) as u32;
                spread_bits(cells, bits(whole), bits(half));
            }
        }
    }

    /// Writes the row and some zeros past its end, since a fixed length takes no loop. Those
    /// cells must be written later. They exist, as every layout ends with the pending steps.
    #[inline(always)]
    pub fn overrun<const N: usize>(&mut self, amounts: [u8; N]) {
        self.out[self.start..][..N].copy_from_slice(&amounts);
    }
}

#[inline(always)]
pub(super) fn flag(set: bool) -> u8 {
    u8::from(set) * ONE
}

/// Writes a cell for each bit. It compiles to a few vector instructions.
#[inline(always)]
fn spread_bits(cells: &mut [u8; VECTOR], whole: u32, half: u32) {
    for (index, four) in cells.as_chunks_mut().0.iter_mut().enumerate() {
        // The product has each of the four bits in a byte of its own.
        let spread = |bits: u32, value: u8| {
            let value = u32::from(value);
            ((bits >> (4 * index) & 0xF) * (0x0020_4081 * value)) & (0x0101_0101 * value)
        };
        *four = (spread(whole, ONE) | spread(half, HALF)).to_le_bytes();
    }
}

#[cold]
pub(super) fn cap(capped: &mut Capped, cell: usize, amount: u32) -> u8 {
    capped.push((cell, amount));
    u8::MAX
}
