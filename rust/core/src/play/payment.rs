//! Costs, what a seat can afford, and the conversions that get it there.

use super::{not_listed, task::Procedure};
use crate::{
    action::{Action, Choices},
    ids::{Effect, Id, Row, Seat, Set},
    rules::{EffectKind, MAX_ROWS, Rules},
    state::{Cause, Pay, Player, State, Step, raise},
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
                raise(&mut self.thaler, 1);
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
    pub(super) fn list_conversions_for(&self, seat: Seat, cost: Cost, legal: &mut Choices) {
        let (worker, rows) = self.convertible(seat);
        legal.push_if(worker & (cost.thaler > self[seat].thaler), Action::ConvertWorker);
        legal.add(Action::ConvertUranium, rows);
    }

    /// Adds what `Conversions::AnyTime` offers at every decision.
    #[inline]
    pub(super) fn list_free_conversions(&self, rules: &Rules, seat: Seat, legal: &mut Choices) {
        if self.converts_any_time() {
            self.list_harmless_conversions(rules, seat, legal);
        }
    }

    #[cold]
    fn list_harmless_conversions(&self, rules: &Rules, seat: Seat, legal: &mut Choices) {
        let (worker, rows) = self.convertible(seat);
        let worker = worker.then_some(Action::ConvertWorker);
        for action in worker.into_iter().chain(rows.iter().map(Action::ConvertUranium)) {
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

    /// Whether the seat has a Worker to convert, and the rows with a cube that is not being burnt.
    #[inline]
    fn convertible(&self, seat: Seat) -> (bool, Set<Row>) {
        let (player, committed) = (&self[seat], self.cubes_to_burn());
        let spare = |row| Set::of(Row::new(row)).only_if(player.uranium[row] > committed[row]);
        (player.workers > 0, (0..MAX_ROWS).map(spare).collect())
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
