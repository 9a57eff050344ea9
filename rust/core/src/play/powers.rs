//! What an Energize takes from the seat's powers: a copied Turbine, modifiers and rewards.

use crate::{
    Rules, State,
    ids::{Effect, Seat},
    rules::Modifiers,
    state::{Menu, Step},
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

    /// Plain gains are paid at once; the seat orders the others.
    pub(super) fn pay_energize_rewards(
        &mut self,
        rules: &Rules,
        seat: Seat,
        rewards: impl Iterator<Item = Effect>,
    ) {
        let mut effects = Menu::EMPTY;
        rewards.for_each(|effect| match rules.effects[effect].plain() {
            Some(gain) => self.gain(rules, seat, gain),
            None => effects.insert(effect),
        });
        if !effects.is_empty() {
            self.pending.push(Step::Rewards { seat, effects });
        }
    }
}
