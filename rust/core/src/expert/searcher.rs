//! Chooses a turn with the network: finds candidate plans, then compares the best by rollouts.

use super::{
    budget::{Budget, Purpose},
    comparison::{Comparison, Line, Root},
    evaluator::NetworkEvaluator,
    features::Features,
    forecast::Forecast,
    network::Network,
    planner::{Plan, Planner},
    turn::Turn,
    workers::{Errand, Workers},
};
use crate::{
    action::Action,
    rules::Rules,
    state::{State, below, happens, nth},
};

/// The number of nodes between two calls of `stop`.
pub(super) const STOP_CHECK_INTERVAL: u32 = 32;
/// The stream of the seed for a casual choice; no sample of draws has this number.
const CASUAL_STREAM: u64 = 1 << 32;
/// A slip is at most this many VP worse than the best turn that was found.
const MAX_SLIP_LOSS: f32 = 12.0;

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
        if let Purpose::PlayCasually { slips } = budget.purpose {
            // A turn that is under way is finished as well as the search can.
            let slips = if state.turn_is_open() { 0.0 } else { slips };
            let plan = self.plan_casually(&turn, budget.nodes, slips, seed, stop);
            return vec![Line::new(plan, self.rules, seat)];
        }
        let budget = budget.allocate(self.rules, &turn.state, seat);
        let (features, network, mut added) = (self.features, self.network, None);
        let threads = self
            .threads
            .min((budget.rollouts as usize).min(budget.plans * budget.samples_at_once as usize));
        let mut workers = Workers::new(features, network, threads, budget);

        let mut errands: Vec<Errand> = vec![Box::new(|| self.plan(&turn, budget.planning, stop))];
        if let Some(actions) = given {
            errands.push(Box::new(|| {
                let mut searcher = Self::new(features, network);
                added = Some(searcher.complete(&turn, actions, budget.planning / 2, stop));
            }));
        }
        workers.run(errands, stop);

        let mut comparison = Comparison::new(root, seat, budget, &self.planner);
        if let Some(plan) = added {
            comparison.add(plan);
        }

        comparison.run(|rollouts| workers.play(rollouts, stop));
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
        self.evaluator.estimate(state).forecast(self.rules)
    }

    /// The best plan by Greedy's prices, or with the probability `slips` one that opens otherwise.
    pub(super) fn plan_casually(
        &mut self,
        root: &Turn,
        nodes: u32,
        slips: f32,
        seed: u64,
        stop: Stop,
    ) -> Plan {
        let (policy, lot) = (self.evaluator.policy.take(), nth(seed, CASUAL_STREAM));
        self.plan(root, nodes, stop);
        self.evaluator.policy = policy;
        if !happens(lot, slips) {
            return self.planner.best();
        }
        let others = self.planner.plans(usize::MAX, 1, MAX_SLIP_LOSS).split_off(1);
        let other = others.get(below(nth(lot, 0), others.len() as u32) as usize);
        other.cloned().unwrap_or_else(|| self.planner.best())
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
            return Plan { actions, estimate: self.evaluator.estimate(&turn.state) };
        }
        self.plan(&turn, nodes, stop);
        let rest = self.planner.best();
        actions.extend(rest.actions);
        Plan { actions, ..rest }
    }

    /// Searches one turn, and leaves the result in `planner`.
    pub(super) fn plan(&mut self, root: &Turn, nodes: u32, stop: Stop) {
        self.planner.start(nodes);
        let evaluator = &mut *self.evaluator;
        while !self.planner.advance(root, u32::MAX, &mut { STOP_CHECK_INTERVAL }, evaluator)
            && !stop()
        {}
    }
}
