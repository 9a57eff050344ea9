//! Chooses a turn: finds candidate plans, then compares the best by rollouts of the next rounds.

use super::{
    budget::{Budget, survivors},
    features::Features,
    forecast::{Evaluator, Forecast},
    network::Network,
    planner::{Plan, Planner},
    turn::Turn,
};
use crate::{
    action::Action,
    ids::Seat,
    rules::Rules,
    state::{Luck, State, nth},
};

/// The number of nodes between two calls of `stop`.
const STOP_CHECK_INTERVAL: u32 = 1024;
/// A plan that trails the best by more VP than this gets no rollouts.
const PRUNING_MARGIN: f32 = 8.0;

type Stop<'a> = &'a mut dyn FnMut() -> bool;

/// A way to play the rest of a turn, with its expected result.
#[derive(Debug, Clone, PartialEq)]
pub struct Line {
    /// The actions of all seats. Those after a draw assume the outcome that the search sampled.
    pub actions: Vec<Action>,
    /// The mean over its rollouts; without any, the network's forecast at the end of the turn.
    pub forecast: Forecast,
    /// The deciding seat's margin in each rollout.
    pub margins: Vec<f32>,
}

/// Searches positions of one ruleset. It never sees a game's future draws.
pub struct Searcher<'a> {
    pub(super) planner: Planner<'a>,
    rules: &'a Rules,
}

impl<'a> Searcher<'a> {
    /// A search with this network.
    pub fn new(features: &'a Features, network: &'a Network) -> Self {
        Self { planner: Planner::new(Evaluator::new(features, network)), rules: features.rules }
    }

    /// The best lines for the seat that decides, best first; none if no seat does in this turn.
    ///
    /// The best line that starts with the `given` actions is appended, whatever its value. Once
    /// `stop` returns true, the search returns its results so far.
    pub fn search(
        &mut self,
        state: &State,
        seed: u64,
        budget: Budget,
        given: Option<&[Action]>,
        stop: Stop,
    ) -> Vec<Line> {
        let (rules, root) = (self.rules, Turn::begin(self.rules, *state, Luck::new(nth(seed, 0))));
        let Some(seat) = root.seat else { return Vec::new() };
        self.plan(&root, budget.planning, stop);
        let mut plans = self.planner.plans(budget.plans, budget.plans.div_ceil(2));
        let top = plans[0].forecast.utility(rules, seat);
        plans.retain(|plan| {
            !budget.prunes || plan.forecast.utility(rules, seat) >= top - PRUNING_MARGIN
        });
        let own = plans.len();
        plans.extend(given.map(|actions| self.complete(&root, actions, budget.planning / 2, stop)));
        let line = |Plan { actions, forecast }| Line { actions, forecast, margins: Vec::new() };
        let mut lines: Vec<Line> = plans.into_iter().map(line).collect();

        let mut open = lines.len();
        'samples: for sample in 1..=budget.samples {
            if open == 1 && budget.prunes {
                break;
            }
            let (luck, mut forecasts) = (Luck::new(nth(seed, sample.into())), Vec::new());
            for line in &lines[..open] {
                let mut turn = Turn::begin(rules, *state, luck);
                turn.follow(&line.actions);
                forecasts.push(self.rollout(turn, seat, budget, stop));
                if stop() {
                    break 'samples;
                }
            }
            for (line, forecast) in lines.iter_mut().zip(forecasts) {
                line.forecast = line.forecast.lerp(forecast, 1.0 / sample as f32);
                line.margins.push(forecast.margin(rules, seat));
            }
            let utility = |line: &Line| line.forecast.utility(rules, seat);
            lines[..open.min(own)].sort_by(|a, b| utility(b).total_cmp(&utility(a)));
            if budget.prunes && given.is_none() {
                open = survivors(open);
            }
        }
        lines
    }

    /// The position's [`key`](State::key) before each action of a line that `search` returned for
    /// this seed. If the game's key differs, a draw or a rival has deviated from the line.
    pub fn keys(&self, state: &State, seed: u64, actions: &[Action]) -> Vec<u64> {
        let mut turn = Turn::begin(self.rules, *state, Luck::new(nth(seed, 0)));
        let key_before = |&action| {
            let key = turn.state.key();
            turn.take(action);
            key
        };
        actions.iter().map(key_before).collect()
    }

    /// The network's forecast for a position between two turns, without any search.
    pub fn forecast(&mut self, state: &State) -> Forecast {
        self.planner.evaluator.clear_baseline();
        self.planner.evaluator.forecast(state)
    }

    /// The best plan that starts with these actions, as far as they are legal.
    fn complete(&mut self, root: &Turn<'a>, given: &[Action], nodes: u32, stop: Stop) -> Plan {
        let (mut turn, mut actions) = (root.clone(), Vec::new());
        for &action in given {
            if turn.seat.is_none() || !turn.legal.contains(action) {
                break;
            }
            turn.take(action);
            actions.push(action);
        }
        if turn.seat.is_none() {
            return Plan { actions, forecast: self.forecast(&turn.state) };
        }
        self.plan(&turn, nodes, stop);
        let rest = self.planner.best();
        actions.extend(rest.actions);
        Plan { actions, ..rest }
    }

    /// A rollout: plays on from the end of a turn, and returns the mean of the forecasts on the
    /// way.
    ///
    /// Each forecast is biased toward the seat that maximized it; averaging over all seats' turns
    /// cancels that.
    fn rollout(&mut self, mut turn: Turn<'a>, seat: Seat, budget: Budget, stop: Stop) -> Forecast {
        let (mut mean, seats) = (Forecast::default(), self.rules.seats as u32);
        for turns in 1..=budget.rounds * seats {
            if turn.state.is_over() {
                break;
            }
            turn = Turn::begin(self.rules, turn.state, turn.luck);
            let forecast = if turn.seat.is_some() {
                let own = turn.state.turn_player() == seat;
                self.plan(&turn, if own { budget.own } else { budget.rivals / (seats - 1) }, stop);
                let best = self.planner.best();
                turn.follow(&best.actions);
                best.forecast
            } else {
                self.planner.evaluator.forecast(&turn.state)
            };
            mean = mean.lerp(forecast, 1.0 / turns as f32);
        }
        // A finished game has an exact result.
        if turn.state.is_over() { Forecast::terminal(&turn.state, self.rules) } else { mean }
    }

    fn plan(&mut self, root: &Turn, nodes: u32, stop: Stop) {
        self.planner.start(root);
        let mut left = nodes.max(1);
        while self.planner.search(root, left.min(STOP_CHECK_INTERVAL)) == STOP_CHECK_INTERVAL
            && !stop()
        {
            left -= STOP_CHECK_INTERVAL;
        }
    }
}
