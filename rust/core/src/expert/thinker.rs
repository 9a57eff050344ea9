//! Choosing a turn: planning it, then looking past the rivals' replies to the best plans.

use super::{
    effort::{Effort, survivors},
    features::Features,
    forecast::{Forecast, Judge},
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

/// The nodes between two questions whether to stop.
const STRETCH: u32 = 1024;
/// A plan that trails the best by more VP is not looked at further.
const HOPELESS: f32 = 8.0;

/// A way to play the rest of a turn, and what comes of it.
#[derive(Debug, Clone, PartialEq)]
pub struct Line {
    /// The decisions of all seats. After a draw, they hold for the one that the search supposed.
    pub actions: Vec<Action>,
    /// The mean over its continuations; without any, the network's view of the turn's end.
    pub forecast: Forecast,
    /// The deciding seat's margin in each continuation.
    pub margins: Vec<f32>,
}

/// Searches positions of one ruleset. It never sees a game's luck.
pub struct Thinker<'a> {
    pub(super) planner: Planner<'a>,
    rules: &'a Rules,
}

impl<'a> Thinker<'a> {
    /// A search with this network.
    pub fn new(features: &'a Features, network: &'a Network) -> Self {
        Self { planner: Planner::new(Judge::new(features, network)), rules: features.rules }
    }

    /// The best lines for the seat that decides, best first; none if no seat does in this turn.
    ///
    /// The best line that starts with the `given` actions comes last, whatever it is worth. Once
    /// `stop` returns true, the search ends with what it has.
    pub fn think(
        &mut self,
        state: &State,
        seed: u64,
        effort: Effort,
        given: Option<&[Action]>,
        stop: &mut dyn FnMut() -> bool,
    ) -> Vec<Line> {
        let (rules, root) = (self.rules, Turn::begin(self.rules, *state, Luck::new(nth(seed, 0))));
        let Some(seat) = root.seat else { return Vec::new() };
        self.plan(&root, effort.planning, stop);
        let mut plans = self.planner.plans(effort.plans, effort.plans.div_ceil(2));
        let top = plans[0].forecast.utility(rules, seat);
        plans.retain(|plan| !effort.prunes || plan.forecast.utility(rules, seat) >= top - HOPELESS);
        let own = plans.len();
        plans.extend(given.map(|actions| self.complete(&root, actions, effort.planning / 2, stop)));
        let line = |Plan { actions, forecast }| Line { actions, forecast, margins: Vec::new() };
        let mut lines: Vec<Line> = plans.into_iter().map(line).collect();

        let mut open = lines.len();
        'samples: for sample in 1..=effort.samples {
            if open == 1 && effort.prunes {
                break;
            }
            let (luck, mut forecasts) = (Luck::new(nth(seed, sample.into())), Vec::new());
            for line in &lines[..open] {
                let mut turn = Turn::begin(rules, *state, luck);
                turn.follow(&line.actions);
                forecasts.push(self.look_ahead(turn, seat, effort, stop));
                if stop() {
                    break 'samples;
                }
            }
            for (line, forecast) in lines.iter_mut().zip(forecasts) {
                line.forecast = line.forecast.toward(forecast, 1.0 / sample as f32);
                line.margins.push(forecast.margin(rules, seat));
            }
            let utility = |line: &Line| line.forecast.utility(rules, seat);
            lines[..open.min(own)].sort_by(|a, b| utility(b).total_cmp(&utility(a)));
            if effort.prunes && given.is_none() {
                open = survivors(open);
            }
        }
        lines
    }

    /// The position's [`key`](State::key) before each action of a line that `think` gave for this
    /// seed. Where the game's differs, a draw or a rival has left the line.
    pub fn keys(&self, state: &State, seed: u64, actions: &[Action]) -> Vec<u64> {
        let mut turn = Turn::begin(self.rules, *state, Luck::new(nth(seed, 0)));
        let key_before = |&action| {
            let key = turn.state.key();
            turn.take(action);
            key
        };
        actions.iter().map(key_before).collect()
    }

    /// The network's view of a position between two turns, without any search.
    pub fn forecast(&mut self, state: &State) -> Forecast {
        self.planner.judge.drop_anchor();
        self.planner.judge.forecast(state)
    }

    /// The best plan that starts with these actions, as far as they are legal.
    fn complete(
        &mut self,
        root: &Turn<'a>,
        given: &[Action],
        nodes: u32,
        stop: &mut dyn FnMut() -> bool,
    ) -> Plan {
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

    /// Plays on from the end of a turn, and gives the mean of the forecasts on the way.
    ///
    /// Each is too kind to the seat that chose it, so all seats' count alike.
    fn look_ahead(
        &mut self,
        mut turn: Turn<'a>,
        seat: Seat,
        effort: Effort,
        stop: &mut dyn FnMut() -> bool,
    ) -> Forecast {
        let (mut mean, seats) = (Forecast::default(), self.rules.seats as u32);
        for turns in 1..=effort.rounds * seats {
            if turn.state.is_over() {
                break;
            }
            turn = Turn::begin(self.rules, turn.state, turn.luck);
            let forecast = if turn.seat.is_some() {
                let own = turn.state.turn_player() == seat;
                self.plan(&turn, if own { effort.own } else { effort.rivals / (seats - 1) }, stop);
                let best = self.planner.best();
                turn.follow(&best.actions);
                best.forecast
            } else {
                self.planner.judge.forecast(&turn.state)
            };
            mean = mean.toward(forecast, 1.0 / turns as f32);
        }
        // The end of the game is no guess.
        if turn.state.is_over() { Forecast::of_end(&turn.state, self.rules) } else { mean }
    }

    fn plan(&mut self, root: &Turn, nodes: u32, stop: &mut dyn FnMut() -> bool) {
        self.planner.start(root);
        let mut left = nodes.max(1);
        while self.planner.search(root, left.min(STRETCH)) == STRETCH && !stop() {
            left -= STRETCH;
        }
    }
}
