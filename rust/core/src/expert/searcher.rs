//! Chooses a turn with the network: finds candidate plans, then compares the best by rollouts.

use std::sync::atomic::{AtomicBool, Ordering};

use super::{
    budget::Budget,
    comparison::{Comparison, EarlyRollouts, Line, Root},
    evaluator::NetworkEvaluator,
    features::Features,
    forecast::Forecast,
    network::Network,
    planner::{Plan, Planner},
    turn::Turn,
    workers::{Errand, Workers},
};
use crate::{action::Action, rules::Rules, state::State};

/// The number of nodes between two calls of `stop`.
pub(super) const STOP_CHECK_INTERVAL: u32 = 32;
/// Other threads start on rollouts after one of so many parts of the turn's own search.
const EARLY_PARTS: u32 = 4;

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
        let (features, network, mut added) = (self.features, self.network, None);
        let threads = self.threads.min(budget.plans * budget.samples as usize);
        let mut workers = Workers::new(features, network, threads, budget);

        // The turn's own search has one thread. Meanwhile the others play the rollouts of the plans
        // that lead early, and most of those are still wanted at its end.
        self.start(&turn, budget.planning);
        let mut early = EarlyRollouts::default();
        if workers.len() > 1 {
            self.advance(&turn, budget.planning / EARLY_PARTS, stop);
            early = Comparison::new(root, seat, budget, &self.planner).likely_rollouts();
        }
        let planned = AtomicBool::new(false);
        let mut errands: Vec<Errand> = vec![Box::new(|| {
            self.advance(&turn, u32::MAX, stop);
            planned.store(true, Ordering::Relaxed);
        })];
        if let Some(actions) = given {
            errands.push(Box::new(|| {
                let mut searcher = Self::new(features, network);
                added = Some(searcher.complete(&turn, actions, budget.planning / 2, stop));
            }));
        }
        let too_late = || stop() || planned.load(Ordering::Relaxed);
        let finished = workers.play(errands, &mut early.rollouts, &too_late);
        early.rollouts.truncate(finished);

        let mut comparison = Comparison::new(root, seat, budget, &self.planner);
        if let Some(plan) = added {
            comparison.add(plan);
        }
        comparison.run(early, |rollouts| workers.play(Vec::new(), rollouts, stop));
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
        self.start(root, nodes);
        self.advance(root, u32::MAX, stop);
    }

    fn start(&mut self, root: &Turn, nodes: u32) {
        self.evaluator.reset();
        self.planner.start(root, nodes);
    }

    /// Goes on with the search of a turn for at least one node, and at most so many.
    fn advance(&mut self, root: &Turn, mut nodes: u32, stop: Stop) {
        loop {
            let mut quota = nodes.clamp(1, STOP_CHECK_INTERVAL);
            nodes = nodes.saturating_sub(quota);
            let finished = self.planner.advance(root, u32::MAX, &mut quota, &mut *self.evaluator);
            if finished || nodes == 0 || stop() {
                return;
            }
        }
    }
}
