//! Writes a decision to its row of the arrays.

use super::{Refill, StepArrays};
use crate::{
    action::Choices,
    ids::{Id, Seat},
    observation::{BoardSources, ByteObservation, Cell, prefetch},
    play::Node,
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
}

impl RowCache {
    #[inline]
    pub fn prefetch<C>(&self, row: &StepArrays<C>) {
        if let Some(encoded) = &self.encoded {
            prefetch(encoded.bytes());
        }
        if size_of::<C>() == 1 {
            prefetch(&*row.observations);
        }
    }

    /// What the row's board was written from, if the row will be refilled only where it changes.
    #[inline]
    pub fn board_sources(&self, state: &State, refill: Refill) -> Option<BoardSources> {
        let known = refill == Refill::Changes && self.encoded.is_some();
        known.then(|| BoardSources::of(state))
    }

    /// Puts the next decision in the row. `board` is from before the step.
    #[inline]
    pub fn write<C: Cell>(
        &mut self,
        rules: &Rules,
        (state, seat, legal): (&State, Seat, &Choices),
        row: StepArrays<C>,
        refill: Refill,
        board: Option<&BoardSources>,
    ) {
        let Self { ids, encoded } = self;
        if board.is_some() {
            ids.iter().for_each(|&id| row.masks[usize::from(id)] = false);
        } else {
            row.masks.fill(false);
            *encoded = (refill == Refill::Changes).then(ByteObservation::default);
        }
        ids.clear();
        ids.extend(rules.ids_of(legal).inspect(|&id| row.masks[usize::from(id)] = true));
        row.current_player[0] = seat.index() as i64;
        match encoded {
            Some(encoded) => {
                let same_board = board.is_some_and(|board| board.matches(state));
                state.update_observation(rules, seat, encoded, same_board, row.observations);
            }
            None => state.observe(rules, Node::Decision(seat), seat, row.observations),
        }
    }
}
