//! Showing a place's decision in its row of the arrays.

use super::{Refill, StepArrays, slot::Slot};
use crate::{
    action::Choices,
    ids::Id,
    observation::{BoardSources, Cell, Draft, prefetch, prefetch_bytes},
    play::Node,
    rules::Rules,
};

/// What a row was last given.
#[derive(Debug, Clone, Default)]
pub(super) struct Shown {
    /// The ids of the legal actions, for the checks that only the caller's thread makes.
    pub ids: Vec<u16>,
    /// The observation, if the last call refilled only the changes.
    draft: Option<Draft>,
}

impl Slot {
    /// A batch outgrows the cache, so memory is asked for well before its use.
    #[inline]
    pub fn prefetch<C>(&self, row: &StepArrays<C>) {
        // The next slot follows this one.
        prefetch_bytes(std::ptr::from_ref(self).wrapping_add(1).cast(), size_of::<Self>());
        if let Some(draft) = &self.shown.draft {
            prefetch(draft.bytes());
        }
        if size_of::<C>() == 1 {
            prefetch(&*row.observations);
        }
    }

    /// What the row's board was written from, if the row will be refilled only where it changes.
    #[inline]
    pub fn shown_board(&self, refill: Refill) -> Option<BoardSources> {
        let known = refill == Refill::Changes && self.shown.draft.is_some();
        known.then(|| BoardSources::of(&self.state))
    }

    /// Puts the next decision in the row. `board` is from before the step.
    #[inline]
    pub fn show<C: Cell>(
        &mut self,
        rules: &Rules,
        legal: &Choices,
        row: StepArrays<C>,
        refill: Refill,
        board: Option<&BoardSources>,
    ) {
        let Shown { ids, draft } = &mut self.shown;
        if board.is_some() {
            ids.iter().for_each(|&id| row.masks[usize::from(id)] = false);
        } else {
            row.masks.fill(false);
            *draft = (refill == Refill::Changes).then(Draft::default);
        }
        ids.clear();
        ids.extend(rules.ids_of(legal).inspect(|&id| row.masks[usize::from(id)] = true));
        row.current_player[0] = self.seat.index() as i64;
        let (state, seat) = (&self.state, self.seat);
        match draft {
            Some(draft) => {
                let same_board = board.is_some_and(|board| board.hold_in(state));
                state.observe_over(rules, seat, draft, same_board, row.observations);
            }
            None => state.observe_as(rules, Node::Decision(seat), seat, row.observations),
        }
    }
}
