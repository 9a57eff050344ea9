//! Writing numbers into an observation that starts as all zeros.

use std::ops::{Index, IndexMut};

use crate::ids::{Bits, Id, Member, Set};

/// Amounts are scaled by a power of two, so that they stay exact and mostly below 4.
pub(super) const UNIT: f32 = 1.0 / 16.0;

/// The flags of each byte's bits.
static FLAGS: [[f32; 8]; 256] = {
    let (mut flags, mut bit) = ([[0.0; 8]; 256], 0);
    while bit < 256 * 8 {
        flags[bit / 8][bit % 8] = ((bit / 8) >> (bit % 8) & 1) as f32;
        bit += 1;
    }
    flags
};

/// One row of a part.
pub(super) struct Cells<'a> {
    out: &'a mut [f32],
    start: usize,
    width: usize,
}

impl<'a> Cells<'a> {
    #[inline(always)]
    pub fn new(out: &'a mut [f32], start: usize, width: usize) -> Self {
        Self { out, start, width }
    }

    #[inline(always)]
    pub fn flag(&mut self, index: usize) {
        self[index] = 1.0;
    }

    #[inline(always)]
    pub fn amount(&mut self, index: usize, amount: impl Into<u32>) {
        // Amounts are far below 2^31, and a signed integer converts in one instruction.
        self[index] = amount.into() as i32 as f32 * UNIT;
    }

    /// A flag that also tells a place: a slot, a row or a space.
    #[inline(always)]
    pub fn flag_at(&mut self, id: Option<impl Id>, place: usize) {
        if let Some(id) = id {
            self[id.index()] = 1.0 + place as f32 * UNIT;
        }
    }

    /// As many of them as the row has room for.
    #[inline(always)]
    pub fn amounts<T: Into<u32>, const N: usize>(&mut self, amounts: [T; N]) {
        let scaled = amounts.map(|amount| amount.into() as i32 as f32 * UNIT);
        if self.width >= N {
            self.out[self.start..][..N].copy_from_slice(&scaled);
        } else {
            (0..N)
                .filter(|&index| index < self.width)
                .for_each(|index| self.out[self.start + index] = scaled[index]);
        }
    }

    #[inline(always)]
    pub fn flags<const N: usize>(&mut self, flags: [bool; N]) {
        self.out[self.start..][..N].copy_from_slice(&flags.map(f32::from));
    }

    #[inline(always)]
    pub fn one<I: Id>(&mut self, id: Option<I>) {
        if let Some(id) = id {
            self.flag(id.index());
        }
    }

    /// For a set that is mostly small or empty.
    #[inline(always)]
    pub fn fill<I: Member>(&mut self, ids: Set<I>, value: f32) {
        ids.iter().for_each(|id| self[id.index()] = value);
    }

    /// Writes the whole row, eight flags at a time, which takes no branch that depends on the set.
    /// It may write zeros to the next seven cells, so those must be written later, and must exist.
    #[inline(always)]
    pub fn set<I: Member>(&mut self, ids: Set<I>) {
        let (chunks, _) =
            self.out[self.start..][..self.width.next_multiple_of(8)].as_chunks_mut::<8>();
        let [low, high] = ids.0.words();
        let bytes = (u128::from(high) << 64 | u128::from(low)).to_le_bytes();
        for (chunk, &byte) in chunks.iter_mut().zip(&bytes[..size_of::<I::Bits>()]) {
            *chunk = FLAGS[usize::from(byte)];
        }
    }
}

impl Index<usize> for Cells<'_> {
    type Output = f32;
    #[inline(always)]
    fn index(&self, index: usize) -> &f32 {
        debug_assert!(index < self.width);
        &self.out[self.start + index]
    }
}

impl IndexMut<usize> for Cells<'_> {
    #[inline(always)]
    fn index_mut(&mut self, index: usize) -> &mut f32 {
        debug_assert!(index < self.width);
        &mut self.out[self.start + index]
    }
}
