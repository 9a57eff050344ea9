//! A rollout: plays on from the end of a turn, with a small search for each later turn.

use std::sync::Arc;

use super::{
    budget::Allocation,
    evaluator::Evaluator,
    forecast::{Estimate, Forecast},
    killers::{Killer, Killers},
    planner::Planner,
    turn::Turn,
};
use crate::{ids::Seat, rules::Rules};

/// The share of a search's nodes that goes to killer lines, and the most of those.
const KILLER_SHARE: f32 = 0.4;
const MAX_KILLERS: usize = 12;

pub(super) struct Rollout<'a> {
    rules: &'a Rules,
    /// The seat whose plan is tried.
    seat: Seat,
    turn: Turn<'a>,
    /// The search of `turn`, while that is under way.
    planner: Option<Planner<'a>>,
    /// The estimate after each turn so far; None while it is awaited.
    estimates: Vec<Option<Estimate>>,
    killers: Arc<Killers>,
    /// The turns that it has played.
    pub lines: Vec<Killer>,
}

impl<'a> Rollout<'a> {
    pub fn after(rules: &'a Rules, seat: Seat, turn: Turn<'a>, killers: Arc<Killers>) -> Self {
        Self { rules, seat, turn, planner: None, estimates: Vec::new(), killers, lines: Vec::new() }
    }

    /// Plays on until it must pause, as [`Planner::advance`] does, and returns whether it has
    /// finished. `spare` lends it a planner, whose memory is then used again.
    pub fn advance(
        &mut self,
        budget: &Allocation,
        spare: &mut Vec<Planner<'a>>,
        quota: &mut u32,
        evaluator: &mut impl Evaluator,
    ) -> bool {
        let rules = self.rules;
        loop {
            if let Some(planner) = &mut self.planner {
                if !planner.advance(&self.turn, budget.rollout_wave, quota, evaluator) {
                    return false;
                }
                let best = planner.best();
                self.turn.follow(&best.actions);
                self.estimates.push(Some(best.estimate));
                self.lines.push((self.estimates.len() as u32, best.actions.into()));
                spare.extend(self.planner.take());
            }
            if self.turn.state.is_over() || self.estimates.len() as u32 == budget.turns {
                return self.estimates.iter().all(Option::is_some);
            }
            if *quota == 0 {
                return false;
            }
            self.turn = Turn::begin(rules, self.turn.state, self.turn.luck);
            if self.turn.seat.is_none() {
                // A Baron has played. No choice depends on this estimate, so nothing waits for it.
                self.estimates.push(evaluator.evaluate(&self.turn.state, rules));
                continue;
            }
            let own = self.turn.state.turn_player() == self.seat;
            let nodes = if own { budget.own } else { budget.rival };
            let planner = spare.pop().unwrap_or_else(|| Planner::new(rules));
            let planner = self.planner.insert(planner);
            planner.start(nodes);
            let killers =
                self.killers.for_turn(self.estimates.len() as u32 + 1, rules.seats as u32);
            let legal = killers.filter(|line| self.turn.legal.contains(line[0]));
            planner.try_first(
                legal
                    .take(MAX_KILLERS.min((nodes as f32 * KILLER_SHARE).round() as usize))
                    .cloned(),
            );
        }
    }

    /// Takes the estimates that the evaluator put off, in the order in which it was asked.
    pub fn back_up(&mut self, answers: &mut impl Iterator<Item = Estimate>) {
        for estimate in &mut self.estimates {
            *estimate = estimate.or_else(|| answers.next());
        }
        if let Some(planner) = &mut self.planner {
            planner.back_up(answers);
        }
    }

    /// The mean of the estimates on the way, or the final result if the game has ended.
    ///
    /// Each estimate is biased toward the seat that maximized it; averaging over all seats' turns
    /// cancels that.
    pub fn result(&self) -> Forecast {
        if self.turn.state.is_over() {
            return Estimate::played_out(&self.turn.state, self.rules, self.estimates.len());
        }
        let estimates = (1..).zip(self.estimates.iter().flatten());
        estimates.fold(Forecast::default(), |mean, (n, next)| {
            mean.lerp(next.forecast(self.rules), 1.0 / n as f32)
        })
    }
}
