//! Costs, what a seat can afford, and the conversions that get it there.

use super::{not_listed, task::Procedure};
use crate::{
    action::{Action, Legal},
    ids::{Effect, Id, Row, Seat},
    rules::{EffectKind, MAX_ROWS, Rules},
    state::{Cause, Pay, Player, State, Step},
};

#[derive(Debug, Clone, Copy)]
pub(crate) struct Cost {
    pub thaler: u32,
    pub workers: u32,
}

impl Cost {
    pub fn thaler(thaler: u32) -> Self {
        Self { thaler, workers: 0 }
    }
}

/// What a seat could raise by converting.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Means {
    /// Thaler, Workers and cubes together: each pays for one unit of a cost.
    pub units: u32,
    pub workers: u32,
}

impl Means {
    #[inline]
    pub fn cover(self, cost: Cost) -> bool {
        (cost.workers <= self.workers) & (cost.thaler + cost.workers <= self.units)
    }
}

impl Player {
    #[inline]
    pub(crate) fn means(&self) -> Means {
        self.means_with(self.cubes())
    }

    /// What the seat could raise if it had only this many cubes to convert.
    #[inline]
    pub(super) fn means_with(&self, cubes: u32) -> Means {
        let supply = u32::from(self.workers);
        Means {
            units: self.thaler + supply + cubes,
            workers: supply + cubes.min(self.reserve.into()),
        }
    }

    #[inline]
    pub(super) fn holds(&self, cost: Cost) -> bool {
        cost.thaler <= self.thaler && cost.workers <= self.workers.into()
    }

    #[inline]
    pub(super) fn pay(&mut self, cost: Cost) {
        self.thaler -= cost.thaler;
        self.workers -= cost.workers as u8;
        self.reserve += cost.workers as u8;
    }

    pub(super) fn convert(&mut self, action: Action) {
        match action {
            Action::ConvertWorker => {
                self.pay(Cost { thaler: 0, workers: 1 });
                self.thaler += 1;
            }
            Action::ConvertUranium(row) => {
                self.uranium[row.index()] -= 1;
                self.gain_workers(1);
            }
            _ => not_listed(action),
        }
    }
}

impl State {
    /// Lists the conversions toward a cost that the seat can afford but does not hold. None of them
    /// makes it unaffordable.
    pub(super) fn list_conversions_for(&self, seat: Seat, cost: Cost, legal: &mut Legal) {
        let needs_thaler = cost.thaler > self[seat].thaler;
        legal.extend(
            self.conversions_of(seat).filter(|&a| needs_thaler || a != Action::ConvertWorker),
        );
    }

    /// Adds what `Conversions::AnyTime` offers at every decision.
    #[inline]
    pub(super) fn list_free_conversions(&self, rules: &Rules, seat: Seat, legal: &mut Legal) {
        if self.converts_any_time() {
            self.list_harmless_conversions(rules, seat, legal);
        }
    }

    #[cold]
    fn list_harmless_conversions(&self, rules: &Rules, seat: Seat, legal: &mut Legal) {
        for action in self.conversions_of(seat) {
            let harmless = self.task.is_none_or(|task| {
                let mut after = *self;
                after[seat].convert(action);
                task.can_finish(&after, rules)
            });
            if harmless {
                legal.insert(action);
            }
        }
    }

    fn conversions_of(&self, seat: Seat) -> impl Iterator<Item = Action> {
        let (player, committed) = (&self[seat], self.cubes_to_burn());
        let rows = (0..MAX_ROWS).filter(move |&row| player.uranium[row] > committed[row]);
        let worker = (player.workers > 0).then_some(Action::ConvertWorker);
        worker.into_iter().chain(rows.map(|row| Action::ConvertUranium(Row::new(row))))
    }
}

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

    fn ask(&mut self, _: &State, rules: &Rules, _: &mut Legal) -> Option<Cost> {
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
