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
    workers::{Worker, play_rollouts},
};
use crate::{action::Action, rules::Rules, state::State, threads::StepThreads};

/// The number of nodes between two calls of `stop`.
pub(super) const STOP_CHECK_INTERVAL: u32 = 256;

pub(super) type Stop<'a> = &'a (dyn Fn() -> bool + Sync);

/// Searches positions of one ruleset. It never sees a game's future draws.
pub struct Searcher<'a> {
    pub(super) evaluator: Box<NetworkEvaluator<'a>>,
    pub(super) planner: Planner<'a>,
    rules: &'a Rules,
    features: &'a Features<'a>,
    network: &'a Network,
    threads: usize,
}

impl<'a> Searcher<'a> {
    /// A search with this network.
    pub fn new(features: &'a Features, network: &'a Network) -> Self {
        let (rules, evaluator) = (features.rules, NetworkEvaluator::new(features, network));
        Self { evaluator, planner: Planner::new(rules), rules, features, network, threads: 1 }
    }

    /// Lets [`search`](Self::search) use so many threads. Its results stay the same.
    pub fn with_threads(self, threads: usize) -> Self {
        Self { threads, ..self }
    }

    /// The best lines for the seat that decides, best first; none if no seat does in this turn.
    ///
    /// The best line that starts with the `given` actions is appended, whatever its value. Once
    /// `stop` returns true, the search returns its results so far. Every thread calls `stop`.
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
        let rollouts = budget.plans * budget.samples as usize;
        let mut threads = StepThreads::new(self.threads.min(rollouts));
        let (features, network, mut added) = (self.features, self.network, None);
        let mut search_all = || self.plan(&turn, budget.planning, stop);
        if let Some(actions) = given {
            let mut search_given = || {
                let mut searcher = Self::new(features, network);
                added = Some(searcher.complete(&turn, actions, budget.planning / 2, stop));
            };
            let both: [&mut (dyn FnMut() + Send); 2] = [&mut search_all, &mut search_given];
            threads.each(both.into_iter(), |search| search());
        } else {
            search_all();
        }
        let mut comparison = Comparison::new(root, seat, budget, &self.planner);
        if let Some(plan) = added {
            comparison.add(plan);
        }
        let mut others: Vec<_> =
            (1..threads.size()).map(|_| NetworkEvaluator::new(features, network)).collect();
        let evaluators = std::iter::once(&mut self.evaluator).chain(&mut others);
        let mut workers: Vec<_> =
            evaluators.map(|evaluator| Worker { evaluator, spare: Vec::new() }).collect();
        comparison
            .run(|rollouts| play_rollouts(&mut threads, &mut workers, rollouts, &budget, stop));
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
        evaluator.reset();
        planner.start(root, nodes);
        while !planner.advance(root, nodes, &mut { STOP_CHECK_INTERVAL }, evaluator) && !stop() {}
    }
}
