//! The `Pay` effect: Thaler for another effect.

use super::{not_listed, payment::Cost, task::Procedure};
use crate::{
    action::{Action, Choices},
    ids::Effect,
    rules::{EffectKind, Rules},
    state::{Cause, Pay, State, Step},
};

impl Pay {
    fn deal(&self, rules: &Rules) -> Option<(Cost, Effect)> {
        match rules.effects[self.effect] {
            EffectKind::Pay { thaler, effect } => Some((Cost::thaler(thaler.into()), effect)),
            _ => None,
        }
    }
}

impl Procedure for Pay {
    const CAUSE: Cause = Cause::Price;

    fn ask(&mut self, _: &State, rules: &Rules, _: &mut Choices) -> Option<Cost> {
        self.deal(rules).map(|(cost, _)| cost)
    }

    fn choose(&mut self, _: &Rules, action: Action) {
        not_listed(action)
    }

    fn carry_out(self, state: &mut State, rules: &Rules, _: Cost) {
        let seat = self.seat;
        state.pending.extend(self.deal(rules).map(|(_, effect)| Step::Effect { seat, effect }));
    }

    fn can_finish(&self, state: &State, rules: &Rules) -> bool {
        self.deal(rules).is_some_and(|(cost, _)| state[self.seat].means().cover(cost))
    }
}
