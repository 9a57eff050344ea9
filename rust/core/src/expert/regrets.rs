//! A history heuristic: how each action did elsewhere in the search improves the policy's order.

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

    /// The place of a seat's action in the table.
    #[inline]
    pub fn place(&self, seat: Seat, action: Action) -> u32 {
        (seat.index() * self.rules.actions().len()) as u32 + u32::from(self.rules.id(action))
    }

    #[inline]
    pub fn at(&self, place: u32) -> f32 {
        self.cells[place as usize].0
    }

    #[inline]
    pub fn record(&mut self, place: u32, regret: f32, visits: u32) {
        let cell = &mut self.cells[place as usize];
        if cell.1 == 0 {
            self.set.push(place as usize);
        }
        *cell = if cell.1 <= visits { (regret.min(MAX_REGRET), visits) } else { *cell };
    }
}
