//! What a search has learnt of each action, so that it orders new decisions better than Greedy.

use crate::{
    action::Action,
    ids::{Id, Seat},
    rules::Rules,
};

/// An action may be bad in one line alone, so no more VP than this are held against it.
const MOST: f32 = 6.0;

/// For each seat and action: how far it fell behind the best choice, at the most searched decision
/// that tried it.
pub(super) struct Regrets<'a> {
    rules: &'a Rules,
    /// The regret, and that decision's visits.
    cells: Vec<(f32, u32)>,
}

impl<'a> Regrets<'a> {
    pub fn new(rules: &'a Rules) -> Self {
        Self { rules, cells: vec![(0.0, 0); rules.seats * rules.actions().len()] }
    }

    pub fn clear(&mut self) {
        self.cells.fill((0.0, 0));
    }

    #[inline]
    pub fn of(&self, seat: Seat, action: Action) -> f32 {
        self.cells[self.place(seat, action)].0
    }

    #[inline]
    pub fn note(&mut self, seat: Seat, action: Action, regret: f32, visits: u32) {
        let place = self.place(seat, action);
        // What `Done` gives up differs at each decision.
        if self.cells[place].1 <= visits && action != Action::Done {
            self.cells[place] = (regret.min(MOST), visits);
        }
    }

    #[inline]
    fn place(&self, seat: Seat, action: Action) -> usize {
        seat.index() * self.rules.actions().len() + usize::from(self.rules.id(action))
    }
}
