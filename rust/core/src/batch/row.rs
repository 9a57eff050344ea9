//! Writes a decision to its row of the arrays.

use super::{Refill, StepArrays, legal_ids::LegalIds};
use crate::{
    action::Choices,
    ids::{Id, Seat},
    observation::{ByteObservation, Cell, Sources, View, prefetch},
    play::Node,
    rules::Rules,
    state::State,
};

/// What was last written to a row, so that the next step can write only the changes.
#[derive(Debug, Clone, Default)]
pub(super) struct RowCache {
    pub ids: LegalIds,
    /// The observation, unless the row itself holds it in bytes.
    bytes: ByteObservation,
    /// The kind of the last call. One of another kind starts afresh.
    refill: Option<Refill>,
    /// What the observation was written from.
    pub sources: Sources,
}

impl RowCache {
    /// Prefetches what `write` will go through in full. For the few changes it did not pay.
    #[inline]
    pub fn prefetch<C>(&self, row: &StepArrays<C>) {
        if self.refill == Some(Refill::All) {
            prefetch(self.bytes.bytes());
        }
        prefetch(&*row.masks);
    }

    /// Puts the next decision in the row.
    #[inline]
    pub fn write<C: Cell>(
        &mut self,
        rules: &Rules,
        (state, seat, legal): (&State, Seat, &Choices),
        row: StepArrays<C>,
        refill: Refill,
    ) {
        row.masks.fill(false);
        self.ids.replace(rules, legal, |id| row.masks[usize::from(id)] = true);
        row.current_player[0] = seat.index() as i64;
        if self.refill.replace(refill) != Some(refill) {
            (self.bytes, self.sources) = Default::default();
        }
        let changes = &self.sources.update(rules, state, seat);
        let view = View { state, rules, node: Node::Decision(seat), seat, changes };
        match refill {
            Refill::All => C::fill_from(row.observations, view, &mut self.bytes),
            Refill::Changes => C::update(row.observations, view, &mut self.bytes),
        }
    }
}
