//! The search for the best way to play one turn.
//!
//! Each iteration expands one untried action, lets Greedy finish the turn, and evaluates the result
//! with the network. A decision's value is that of its best line for the deciding seat (max-n).

#[cfg(test)]
mod tests;

use std::collections::HashMap;

use super::{
    forecast::{Evaluator, Forecast},
    regrets::RegretTable,
    turn::Turn,
};
use crate::{
    action::{Action, Legal},
    bots::Greedy,
    ids::Seat,
    rules::Rules,
    state::nth,
};

const NONE: u32 = u32::MAX;
/// Enough to break Greedy's ties at random.
const TIE_BREAK_NOISE: f32 = 0.1;
/// Scales the exploration bonus, in VP.
const EXPLORATION_WEIGHT: f32 = 4.5;
/// First-play urgency (FPU): an untried branch is valued at the best one's utility less three
/// terms. This weighs the best utility's lead over the mean of the tried branches.
const FPU_SPREAD_WEIGHT: f32 = 0.5;
/// Weighs how far Greedy prices the untried branch below its favourite, up to `MAX_PRICE_GAP` VP.
const FPU_PRICE_WEIGHT: f32 = 0.125;
const MAX_PRICE_GAP: f32 = 16.0;
/// Weighs the square root of the number of tried branches.
const FPU_TRIED_WEIGHT: f32 = 0.2;

#[derive(Debug, Clone, Copy, Default)]
struct Decision {
    seat: Seat,
    /// Its branches are `first..end`. Those before `tried` have been tried, and that one is next.
    first: u32,
    tried: u32,
    end: u32,
    visits: u32,
    /// The branch that leads here, and the best one from here.
    parent: u32,
    best: u32,
    exhausted: bool,
}

#[derive(Debug, Clone, Copy, Default)]
struct Branch {
    action: Action,
    /// Whether every line through it has been rated.
    exhausted: bool,
    /// Greedy's price, less the action's regret in other lines.
    price: f32,
    decision: u32,
    child: u32,
    visits: u32,
    /// The index in `ends` of its best line, and that line's utility for the deciding seat.
    end: u32,
    utility: f32,
}

/// A way to play a turn to its end.
#[derive(Debug, Clone, Default, PartialEq)]
pub(super) struct Plan {
    pub actions: Vec<Action>,
    pub forecast: Forecast,
}

pub(super) struct Planner<'a> {
    pub evaluator: Box<Evaluator<'a>>,
    rules: &'a Rules,
    decisions: Vec<Decision>,
    branches: Vec<Branch>,
    /// Each rated line's last branch, and its forecast.
    ends: Vec<(u32, Forecast)>,
    legal: Legal,
    regrets: RegretTable<'a>,
    /// Forecasts by position key, since many lines differ only in the order of their actions.
    transpositions: HashMap<u64, Forecast>,
}

impl<'a> Planner<'a> {
    pub fn new(evaluator: Box<Evaluator<'a>>) -> Self {
        let (rules, (decisions, branches, ends, legal, transpositions)) =
            (evaluator.features.rules, Default::default());
        Self {
            evaluator,
            rules,
            decisions,
            branches,
            ends,
            legal,
            regrets: RegretTable::new(rules),
            transpositions,
        }
    }

    /// Starts on a turn in which a seat is to decide.
    pub fn start(&mut self, root: &Turn) {
        self.decisions.clear();
        self.branches.clear();
        self.ends.clear();
        self.regrets.clear();
        self.transpositions.clear();
        self.evaluator.clear_baseline();
        self.expand(root, NONE);
    }

    /// Runs up to `nodes` more iterations from the root given to `start`, and returns how many it
    /// ran.
    pub fn search(&mut self, root: &Turn, nodes: u32) -> u32 {
        let mut spent = 0;
        while spent < nodes && !self.decisions[0].exhausted {
            let (mut turn, mut decision) = (root.clone(), 0);
            let last = loop {
                let branch = self.select(decision);
                turn.take(self.branches[branch as usize].action);
                decision = match self.branches[branch as usize].child {
                    _ if turn.seat.is_none() => break branch,
                    NONE => self.expand(&turn, branch),
                    child => child,
                };
            };
            let cached = self.transpositions.entry(turn.state.key());
            self.ends.push((last, *cached.or_insert_with(|| self.evaluator.forecast(&turn.state))));
            self.back_up(last);
            spent += 1;
        }
        spent
    }

    pub fn best(&self) -> Plan {
        self.plan(self.branches[self.decisions[0].best as usize].end)
    }

    /// The deciding seat's best plans with different results, best first. Other seats choose their
    /// best in them. At most `max_per_opening` open with the same action.
    pub fn plans(&self, max_plans: usize, max_per_opening: usize) -> Vec<Plan> {
        let (root, mut found) = (&self.decisions[0], Vec::new());
        let mut open: Vec<_> = (root.first..root.tried).map(|branch| (branch, branch)).collect();
        while let Some((opening, branch)) = open.pop() {
            let Branch { child, end, .. } = self.branches[branch as usize];
            match self.decisions.get(child as usize) {
                Some(next) if next.seat == root.seat => {
                    open.extend((next.first..next.tried).map(|branch| (opening, branch)))
                }
                Some(next) => open.push((opening, next.best)),
                None => found.push((
                    self.ends[end as usize].1.utility(self.rules, root.seat),
                    end,
                    opening,
                )),
            }
        }
        found.sort_unstable_by(|a, b| b.0.total_cmp(&a.0).then(a.1.cmp(&b.1)));
        // Lines that reach one position have one forecast.
        found.dedup_by_key(|&mut (_, end, _)| self.ends[end as usize].1.scores);
        let mut taken = vec![0; root.end as usize];
        let varied = found.into_iter().filter(|&(_, _, opening)| {
            taken[opening as usize] += 1;
            taken[opening as usize] <= max_per_opening
        });
        varied.take(max_plans).map(|(_, end, _)| self.plan(end)).collect()
    }

    fn plan(&self, end: u32) -> Plan {
        let (last, forecast) = self.ends[end as usize];
        let mut actions: Vec<_> = self.path(last).map(|branch| branch.action).collect();
        actions.reverse();
        Plan { actions, forecast }
    }

    /// The branches from `last` back to the root.
    fn path(&self, last: u32) -> impl Iterator<Item = &Branch> {
        std::iter::successors(self.branches.get(last as usize), |branch| {
            self.branches.get(self.decisions[branch.decision as usize].parent as usize)
        })
    }

    fn expand(&mut self, turn: &Turn, parent: u32) -> u32 {
        let (decision, first) = (self.decisions.len() as u32, self.branches.len() as u32);
        let seat = turn.seat.expect("the turn goes on");
        turn.list(&mut self.legal);
        Greedy::TUNED.rate(&turn.state, self.rules, seat, &self.legal, |action, price| {
            let noise = (nth(turn.luck.seed, self.branches.len() as u64) >> 48) as f32 / 65536.0;
            let price = price - self.regrets.of(seat, action) + TIE_BREAK_NOISE * noise;
            let (child, end) = (NONE, NONE);
            self.branches.push(Branch { action, price, decision, child, end, ..Branch::default() });
        });
        let (tried, best, end) = (first, first, self.branches.len() as u32);
        let new = Decision { seat, first, tried, end, parent, best, ..Decision::default() };
        self.decisions.push(new);
        if let Some(parent) = self.branches.get_mut(parent as usize) {
            parent.child = decision;
        }
        self.move_best_first(tried, end);
        decision
    }

    /// Moves the branch with the highest price in `from..to` to the front of that range.
    #[inline]
    fn move_best_first(&mut self, from: u32, to: u32) {
        let untried = &mut self.branches[from as usize..to as usize];
        let higher = |best: usize, next: usize| {
            if untried[next].price > untried[best].price { next } else { best }
        };
        if let Some(best) = (0..untried.len()).reduce(higher) {
            untried.swap(0, best);
        }
    }

    /// Selects the tried branch with the highest upper bound, or the next untried one if its
    /// first-play urgency is higher.
    #[inline]
    fn select(&mut self, index: u32) -> u32 {
        let decision = self.decisions[index as usize];
        let tried = &self.branches[decision.first as usize..decision.tried as usize];
        let exploration_bonus = EXPLORATION_WEIGHT * (decision.visits as f32).sqrt().sqrt();
        let (mut best, mut sum) = ((f32::NEG_INFINITY, NONE), 0.0);
        for (place, branch) in (decision.first..).zip(tried) {
            let upper_bound = branch.utility + exploration_bonus / (branch.visits as f32).sqrt();
            if !branch.exhausted && (upper_bound > best.0 || best.1 == NONE) {
                best = (upper_bound, place);
            }
            sum += branch.utility;
        }
        if decision.tried == decision.end {
            return best.1;
        }
        // At the root every action is tried, since Greedy's prices are too rough to rule one out.
        if index > 0 && best.1 != NONE {
            let (top, mean) =
                (self.branches[decision.best as usize].utility, sum / tried.len() as f32);
            let gap = tried[0].price - self.branches[decision.tried as usize].price;
            let fpu_reduction = FPU_SPREAD_WEIGHT * (top - mean)
                + FPU_PRICE_WEIGHT * gap.min(MAX_PRICE_GAP)
                + FPU_TRIED_WEIGHT * (tried.len() as f32).sqrt();
            if top - fpu_reduction + exploration_bonus < best.0 {
                return best.1;
            }
        }
        self.decisions[index as usize].tried += 1;
        self.move_best_first(decision.tried + 1, decision.end);
        decision.tried
    }

    fn back_up(&mut self, last: u32) {
        let (mut at, mut end, mut exhausted) = (last, self.ends.len() as u32 - 1, true);
        while let Some(branch) = self.branches.get_mut(at as usize) {
            let decision = &mut self.decisions[branch.decision as usize];
            if branch.end != end {
                branch.utility = self.ends[end as usize].1.utility(self.rules, decision.seat);
            }
            (branch.end, branch.exhausted) = (end, exhausted);
            branch.visits += 1;
            decision.visits += 1;
            let tried = &self.branches[decision.first as usize..decision.tried as usize];
            let better = |best: usize, next: usize| {
                if tried[next].utility > tried[best].utility { next } else { best }
            };
            let best = (1..tried.len()).fold(0, better);
            decision.best = decision.first + best as u32;
            for other in tried.iter().filter(|_| tried.len() > 1) {
                let regret = tried[best].utility - other.utility;
                self.regrets.record(decision.seat, other.action, regret, decision.visits);
            }
            decision.exhausted = exhausted
                && decision.tried == decision.end
                && tried.iter().all(|branch| branch.exhausted);
            (at, end, exhausted) = (decision.parent, tried[best].end, decision.exhausted);
        }
    }
}
