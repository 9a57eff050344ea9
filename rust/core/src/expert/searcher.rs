//! Chooses a turn with the network: finds candidate plans, then compares the best by rollouts.

use super::{
    budget::Budget,
    comparison::{Comparison, Line, Root},
    evaluator::NetworkEvaluator,
    features::Features,
    forecast::Forecast,
    network::Network,
    planner::{Plan, Planner},
    turn::Turn,
};
use crate::{action::Action, rules::Rules, state::State};

/// The number of nodes between two calls of `stop`.
const STOP_CHECK_INTERVAL: u32 = 256;

type Stop<'a> = &'a mut dyn FnMut() -> bool;

/// Searches positions of one ruleset. It never sees a game's future draws.
pub struct Searcher<'a> {
    pub(super) evaluator: Box<NetworkEvaluator<'a>>,
    pub(super) planner: Planner<'a>,
    rules: &'a Rules,
}

impl<'a> Searcher<'a> {
    /// A search with this network.
    pub fn new(features: &'a Features, network: &'a Network) -> Self {
        let (rules, evaluator) = (features.rules, NetworkEvaluator::new(features, network));
        Self { evaluator, planner: Planner::new(rules), rules }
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
        let root = Root { rules: self.rules, state, seed };
        let turn = root.turn(0);
        let Some(seat) = turn.seat else { return Vec::new() };
        self.plan(&turn, budget.planning, stop);
        let mut comparison = Comparison::new(root, seat, budget, &self.planner);
        if let Some(actions) = given {
            comparison.add(self.complete(&turn, actions, budget.planning / 2, stop));
        }
        while !stop() && !comparison.advance(&mut { STOP_CHECK_INTERVAL }, &mut *self.evaluator) {}
        comparison.lines
    }

    /// The position's [`key`](State::key) before each action of a line that `search` returned for
    /// this seed. If the game's key differs, a draw or a rival has deviated from the line.
    pub fn keys(&self, state: &State, seed: u64, actions: &[Action]) -> Vec<u64> {
        let mut turn = Root { rules: self.rules, state, seed }.turn(0);
        let key_before = |&action| {
            let key = turn.state.key();
            turn.take(action);
            key
        };
        actions.iter().map(key_before).collect()
    }

    /// The network's forecast for a position between two turns, without any search.
    pub fn forecast(&mut self, state: &State) -> Forecast {
        self.evaluator.forecast(state)
    }

    /// The best plan that starts with these actions, as far as they are legal.
    fn complete(&mut self, root: &Turn, given: &[Action], nodes: u32, stop: Stop) -> Plan {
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

    /// Searches one turn, and leaves the result in `planner`.
    pub(super) fn plan(&mut self, root: &Turn, nodes: u32, stop: Stop) {
        let (planner, evaluator) = (&mut self.planner, &mut *self.evaluator);
        planner.start(root, nodes, evaluator);
        while !planner.advance(root, nodes, &mut { STOP_CHECK_INTERVAL }, evaluator) && !stop() {}
    }
}
