//! The conversions that `Conversions::AnyTime` offers. None may keep an action from being finished.

use crate::{
    action::{Action, Choices},
    ids::Seat,
    rules::Rules,
    state::State,
};

impl State {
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
}
