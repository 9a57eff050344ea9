//! The types of an observation's cells. It is written in bytes, and floats are converted from
//! those.

use std::cell::RefCell;

use multiversion::multiversion;

use super::{
    View,
    cells::{Capped, ONE},
    prefetch_lines, write,
};

/// The cells that are compared and converted at once.
const CHUNK: usize = 32;
/// How many floats ahead a conversion prefetches. In a batch, that reaches into the next row.
const LOOKAHEAD: usize = 1024;

/// A cell of an observation: `f32`, or `u8` for 16 times its value, capped at 255.
pub trait Cell: Fill + Copy + Send {}

impl Cell for f32 {}
impl Cell for u8 {}

/// How a row of these cells is written.
pub trait Fill: Sized {
    /// Writes every cell.
    fn fill(row: &mut [Self], view: View);

    /// Writes every cell, from bytes that are first brought up to date.
    fn fill_from(row: &mut [Self], view: View, bytes: &mut ByteObservation);

    /// Writes only what differs from the last call, which had the same row and the same bytes.
    fn update(row: &mut [Self], view: View, bytes: &mut ByteObservation);
}

/// An observation in bytes. The default stands for a row whose contents are unknown.
#[derive(Debug, Clone, Default)]
pub struct ByteObservation {
    chunks: Vec<[u8; CHUNK]>,
    capped: Capped,
}

thread_local! {
    static SCRATCH: RefCell<ByteObservation> = RefCell::default();
}

impl Fill for u8 {
    #[inline]
    fn fill(row: &mut [u8], view: View) {
        write(view, row, &mut Capped::new());
    }

    #[inline]
    fn fill_from(row: &mut [u8], view: View, bytes: &mut ByteObservation) {
        bytes.encode(view);
        row.copy_from_slice(&bytes.bytes()[..row.len()]);
    }

    /// The row itself holds the last bytes.
    #[inline]
    fn update(row: &mut [u8], view: View, _: &mut ByteObservation) {
        Self::fill(row, view);
    }
}

impl Fill for f32 {
    #[inline]
    fn fill(row: &mut [f32], view: View) {
        SCRATCH.with_borrow_mut(|scratch| Self::fill_from(row, view, scratch));
    }

    #[inline]
    fn fill_from(row: &mut [f32], view: View, bytes: &mut ByteObservation) {
        bytes.encode(view);
        convert(&bytes.chunks, row);
        bytes.restore_capped(row);
    }

    #[inline]
    fn update(row: &mut [f32], view: View, bytes: &mut ByteObservation) {
        if bytes.chunks.is_empty() {
            Self::fill_from(row, view, bytes);
        } else {
            SCRATCH.with_borrow_mut(|scratch| bytes.refill(view, row, scratch));
        }
    }
}

impl ByteObservation {
    pub(crate) fn bytes(&self) -> &[u8] {
        self.chunks.as_flattened()
    }

    /// Converts only the chunks that differ from the previous observation, which is moved to `old`.
    fn refill(&mut self, view: View, row: &mut [f32], old: &mut Self) {
        // A capped cell that falls to exactly 255 changes no byte.
        self.capped.iter().for_each(|&(cell, _)| row[cell] = float(u8::MAX));
        let (whole, rest) = row.as_chunks_mut::<CHUNK>();
        let kept = view.kept();
        let written = [0..kept.start.div_ceil(CHUNK), kept.end / CHUNK..whole.len()];
        old.chunks.resize(self.chunks.len(), [0; CHUNK]);
        for range in written.clone() {
            old.chunks[range.clone()].copy_from_slice(&self.chunks[range]);
        }
        self.encode(view);
        for range in written {
            convert_changes(
                &self.chunks[range.clone()],
                &old.chunks[range.clone()],
                &mut whole[range],
            );
        }
        convert(&self.chunks[whole.len()..], rest);
        self.restore_capped(row);
    }

    fn encode(&mut self, view: View) {
        self.chunks.resize(view.rules.layout.size().div_ceil(CHUNK), [0; CHUNK]);
        self.capped.clear();
        write(view, self.chunks.as_flattened_mut(), &mut self.capped);
    }

    fn restore_capped(&self, row: &mut [f32]) {
        for &(cell, amount) in &self.capped {
            row[cell] = amount as f32 / f32::from(ONE);
        }
    }
}

#[multiversion(targets("x86_64+avx2+bmi1"))]
fn convert_changes(new: &[[u8; CHUNK]], old: &[[u8; CHUNK]], row: &mut [[f32; CHUNK]]) {
    for ((new, old), row) in new.chunks(64).zip(old.chunks(64)).zip(row.chunks_mut(64)) {
        // Gathering the changed chunks as bits takes no branch for each.
        let mut changed = 0;
        for (new, old) in new.iter().zip(old).rev() {
            changed = 2 * changed + u64::from(new != old);
        }
        while changed != 0 {
            let index = changed.trailing_zeros() as usize;
            floats(&new[index], &mut row[index]);
            changed &= changed - 1;
        }
    }
}

#[multiversion(targets("x86_64+avx2"))]
fn convert(encoded: &[[u8; CHUNK]], row: &mut [f32]) {
    let bytes = &encoded.as_flattened()[..row.len()];
    let Some(last) = row.len().checked_sub(CHUNK) else { return floats(bytes, row) };
    // Aligned vectors are stored faster. The two ends overlap them, and so take no loop.
    let first = row.as_ptr().align_offset(CHUNK).min(CHUNK);
    floats(&bytes[..CHUNK], &mut row[..CHUNK]);
    let chunks = bytes[first..].as_chunks::<CHUNK>().0.iter();
    for (bytes, cells) in chunks.zip(row[first..].as_chunks_mut::<CHUNK>().0) {
        prefetch_lines::<2>(cells.as_ptr().wrapping_add(LOOKAHEAD).cast());
        // A copy cannot overlap the cells, which spares a check.
        floats(&{ *bytes }, cells);
    }
    floats(&bytes[last..][..CHUNK], &mut row[last..][..CHUNK]);
}

#[inline(always)]
fn floats(bytes: &[u8], floats: &mut [f32]) {
    for (cell, &byte) in floats.iter_mut().zip(bytes) {
        *cell = float(byte);
    }
}

#[inline(always)]
fn float(sixteenths: u8) -> f32 {
    f32::from(sixteenths) / f32::from(ONE)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        ids::{Id, Seat},
        observation::Changes,
        play::Node,
        rules::Rules,
        state::{Settings, State, Step},
    };

    #[test]
    fn a_refilled_row_follows_cells_across_the_cap() {
        let rules = Rules::from_json(include_str!("../../tests/data/base-4-players.json")).unwrap();
        let (mut state, seat) = (State::new(&rules, &Settings::default()).unwrap(), Seat::new(0));
        let (mut previous, mut row) = (ByteObservation::default(), vec![7.0; rules.layout.size()]);
        for (thaler, steps) in [(3, 1), (300, 15), (255, 16), (256, 18), (900, 17), (0, 0)] {
            state[seat].thaler = thaler;
            state.pending = std::iter::repeat_n(Step::Nucleum { seat }, steps).collect();
            let (node, changes) = (Node::Decision(seat), &Changes::ALL);
            let view = View { state: &state, rules: &rules, node, seat, changes };
            f32::update(&mut row, view, &mut previous);
            assert_eq!(row[rules.layout.thaler.start], thaler as f32 / 16.0);
            assert_eq!(row[rules.layout.step_counts.start + 10], steps as f32);
        }
    }
}
