//! A history heuristic: how each action did elsewhere in the search improves Greedy's move
//! ordering.

use crate::{
    action::Action,
    ids::{Id, Seat},
    rules::Rules,
};

/// Caps a regret, in VP, since an action may be bad in one line only.
const MAX_REGRET: f32 = 6.0;

/// For each seat and action: its regret, the VP by which it trailed the best action at the most
/// visited decision that tried it.
pub(super) struct RegretTable<'a> {
    rules: &'a Rules,
    /// The regret, and that decision's visits.
    cells: Vec<(f32, u32)>,
    /// The cells that are set. A short search sets few, so only those are cleared.
    set: Vec<usize>,
}

impl<'a> RegretTable<'a> {
    pub fn new(rules: &'a Rules) -> Self {
        Self { rules, cells: vec![(0.0, 0); rules.seats * rules.actions().len()], set: Vec::new() }
    }

    pub fn clear(&mut self) {
        self.set.drain(..).for_each(|index| self.cells[index] = (0.0, 0));
    }

    #[inline]
    pub fn of(&self, seat: Seat, action: Action) -> f32 {
        self.cells[self.index(seat, action)].0
    }

    #[inline]
    pub fn record(&mut self, seat: Seat, action: Action, regret: f32, visits: u32) {
        let index = self.index(seat, action);
        // `Done` declines something else at each decision, so its regret does not carry over.
        if self.cells[index].1 <= visits && action != Action::Done {
            if self.cells[index].1 == 0 {
                self.set.push(index);
            }
            self.cells[index] = (regret.min(MAX_REGRET), visits);
        }
    }

    #[inline]
    fn index(&self, seat: Seat, action: Action) -> usize {
        seat.index() * self.rules.actions().len() + usize::from(self.rules.id(action))
    }
}
