//! A rollout: plays on from the end of a turn, with a small search for each later turn.

use super::{
    budget::Budget, evaluator::Evaluator, forecast::Forecast, planner::Planner, turn::Turn,
};
use crate::{ids::Seat, rules::Rules};

pub(super) struct Rollout<'a> {
    rules: &'a Rules,
    /// The seat whose plan is tried.
    seat: Seat,
    turn: Turn<'a>,
    /// The search of `turn`, while that is under way.
    planner: Option<Planner<'a>>,
    /// The forecast after each turn so far; None while it is awaited.
    forecasts: Vec<Option<Forecast>>,
}

impl<'a> Rollout<'a> {
    pub fn after(rules: &'a Rules, seat: Seat, turn: Turn<'a>) -> Self {
        Self { rules, seat, turn, planner: None, forecasts: Vec::new() }
    }

    /// Plays on until it must pause, as [`Planner::advance`] does, and returns whether it has
    /// finished. `spare` lends it a planner, whose memory is then used again.
    pub fn advance(
        &mut self,
        budget: &Budget,
        spare: &mut Vec<Planner<'a>>,
        quota: &mut u32,
        evaluator: &mut impl Evaluator,
    ) -> bool {
        let (rules, seats) = (self.rules, self.rules.seats as u32);
        loop {
            if let Some(planner) = &mut self.planner {
                if !planner.advance(&self.turn, budget.rollout_wave, quota, evaluator) {
                    return false;
                }
                let best = planner.best();
                self.turn.follow(&best.actions);
                self.forecasts.push(Some(best.forecast));
                spare.extend(self.planner.take());
            }
            if self.turn.state.is_over() || self.forecasts.len() as u32 == budget.rounds * seats {
                return self.forecasts.iter().all(Option::is_some);
            }
            if *quota == 0 {
                return false;
            }
            self.turn = Turn::begin(rules, self.turn.state, self.turn.luck);
            if self.turn.seat.is_none() {
                // A Baron has played. No choice depends on this forecast, so nothing waits for it.
                self.forecasts.push(evaluator.evaluate(&self.turn.state, rules));
                continue;
            }
            let own = self.turn.state.turn_player() == self.seat;
            let nodes = if own { budget.own } else { budget.rivals / (seats - 1) };
            let planner = spare.pop().unwrap_or_else(|| Planner::new(rules));
            self.planner.insert(planner).start(&self.turn, nodes);
        }
    }

    /// Takes the forecasts that the evaluator put off, in the order in which it was asked.
    pub fn back_up(&mut self, answers: &mut impl Iterator<Item = Forecast>) {
        for forecast in &mut self.forecasts {
            *forecast = forecast.or_else(|| answers.next());
        }
        if let Some(planner) = &mut self.planner {
            planner.back_up(answers);
        }
    }

    /// The mean of the forecasts on the way, or the exact result if the game has ended.
    ///
    /// Each forecast is biased toward the seat that maximized it; averaging over all seats' turns
    /// cancels that.
    pub fn result(&self) -> Forecast {
        if self.turn.state.is_over() {
            return Forecast::terminal(&self.turn.state, self.rules);
        }
        let forecasts = (1..).zip(self.forecasts.iter().flatten());
        forecasts.fold(Forecast::default(), |mean, (n, &next)| mean.lerp(next, 1.0 / n as f32))
    }
}
