//! Writes a decision to its row of the arrays.

use std::ops::Range;

use super::{Refill, StepArrays};
use crate::{
    action::Choices,
    ids::{Id, Seat},
    observation::{BoardCells, BoardSources, ByteObservation, Cell, prefetch, untouched_range},
    rules::Rules,
    state::State,
};

/// What was last written to a row, so that the next step can write only the changes.
#[derive(Debug, Clone, Default)]
pub(super) struct RowCache {
    /// The ids of the legal actions, for the checks that only the caller's thread makes.
    pub ids: Vec<u16>,
    /// The observation, if the last call refilled only the changes.
    encoded: Option<ByteObservation>,
    /// The board's cells, if the last call refilled all.
    board: Vec<u8>,
}

impl RowCache {
    /// Prefetches what `write` will most likely touch.
    #[inline]
    pub fn prefetch<C>(&self, rules: &Rules, row: &StepArrays<C>) {
        let (board, bytes) = (untouched_range(rules), size_of::<C>() == 1);
        prefetch(&self.ids[..]);
        prefetch(&*row.masks);
        match &self.encoded {
            Some(_) if bytes => prefetch_around(row.observations, board),
            Some(encoded) => prefetch_around(encoded.bytes(), board),
            None => {
                prefetch(&self.board[..]);
                if bytes {
                    prefetch(&*row.observations);
                }
            }
        }
    }

    /// What the board's cells were written from, if this kind of refill can use them again.
    #[inline]
    pub fn board_sources(&self, state: &State, refill: Refill) -> Option<BoardSources> {
        let known = match refill {
            Refill::All => !self.board.is_empty(),
            Refill::Changes => self.encoded.is_some(),
        };
        known.then(|| BoardSources::of(state))
    }

    /// Puts the next decision in the row. `sources` is from before the step.
    #[inline]
    pub fn write<C: Cell>(
        &mut self,
        rules: &Rules,
        (state, seat, legal): (&State, Seat, &Choices),
        row: StepArrays<C>,
        refill: Refill,
        sources: Option<&BoardSources>,
    ) {
        let Self { ids, encoded, board } = self;
        if sources.is_none() {
            *encoded = (refill == Refill::Changes).then(ByteObservation::default);
            board.clear();
        }
        row.masks.fill(false);
        ids.clear();
        ids.extend(rules.ids_of(legal).inspect(|&id| row.masks[usize::from(id)] = true));
        row.current_player[0] = seat.index() as i64;
        let board = match (refill, sources.is_some_and(|sources| sources.matches(state))) {
            (Refill::All, false) => BoardCells::Save(board),
            (Refill::All, true) => BoardCells::Load(board),
            (Refill::Changes, false) => BoardCells::Write,
            (Refill::Changes, true) => BoardCells::Keep,
        };
        state.update_observation(rules, seat, encoded.as_mut(), board, row.observations);
    }
}

#[inline(always)]
fn prefetch_around<C>(cells: &[C], gap: Range<usize>) {
    prefetch(cells.get(..gap.start).unwrap_or_default());
    prefetch(cells.get(gap.end..).unwrap_or_default());
}
