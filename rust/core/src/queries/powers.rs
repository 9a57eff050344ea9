//! What an Energize takes from the seat's powers: a copied Turbine and modifiers.

use crate::{
    ids::Seat,
    rules::{Modifiers, Rules},
    state::State,
};

impl State {
    /// The opponents, clockwise, of whose Turbine effects the seat must copy one.
    #[inline]
    pub(crate) fn copyable_turbines(
        &self,
        rules: &Rules,
        seat: Seat,
    ) -> impl Iterator<Item = Seat> {
        let opponents = if self[seat].modifiers.copy_turbine() { rules.seats } else { 0 };
        let built = |&other: &Seat| {
            self[other]
                .experiment
                .is_some_and(|e| self[other].powers & rules.experiments[e].own_turbine != 0)
        };
        (1..opponents).map(move |places| rules.seat_after(seat, places)).filter(built)
    }

    #[inline(always)]
    pub(crate) fn energize_modifiers(
        &self,
        rules: &Rules,
        seat: Seat,
        copied: Option<Seat>,
    ) -> Modifiers {
        let mut modifiers = self[seat].modifiers;
        if let Some(other) = copied {
            modifiers = self[other].board(rules).with_own_turbine(modifiers);
        }
        modifiers
    }
}
