//! Moves the rows of the seats' holdings to a new observer's order, which costs less than writing
//! them.

use std::cell::Cell;

use crate::rules::{Layout, layout::BLOCK};

thread_local! {
    static SCRATCH: Cell<Vec<u8>> = const { Cell::new(Vec::new()) };
}

/// A copy of the holdings, and of the cells that a rotation overruns.
pub(super) struct Holdings(Vec<u8>);

impl Holdings {
    #[inline(always)]
    pub fn of(cells: &[u8], layout: &Layout) -> Self {
        let mut copy = SCRATCH.take();
        cells[layout.experiment.start..layout.market.start + BLOCK].clone_into(&mut copy);
        Self(copy)
    }

    /// Writes them back, starting each part with the row that was so many `places` down.
    #[inline(always)]
    pub fn write_rotated(self, cells: &mut [u8], layout: &Layout, places: usize) {
        let cells = &mut cells[layout.experiment.start..][..self.0.len()];
        let last = self.0.len().checked_sub(BLOCK).expect("the copy ends with a block");
        for &(from, to) in &layout.rotations[places] {
            let (from, to) = (usize::from(from), usize::from(to));
            assert!(from <= last && to <= last);
            cells[to..][..BLOCK].copy_from_slice(&self.0[from..][..BLOCK]);
        }
        SCRATCH.set(self.0);
    }
}
