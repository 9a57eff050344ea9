//! The search for the best way to play one turn.
//!
//! Each iteration expands one untried action, lets the policy finish the turn, and has the result
//! evaluated. A decision's value is that of its best line for the deciding seat (max-n).
//!
//! An evaluator may answer later. The search then goes on for a *wave* of iterations, which their
//! visits spread over different lines, and waits for all the answers at once.

mod examples;
mod expansion;
mod plans;
mod selection;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use foldhash::HashMap;

pub use self::examples::{EXAMPLE_ACTIONS, ExampleAction, PolicyExample};
pub(super) use self::plans::Plan;
use super::{
    evaluator::Evaluator, forecast::Estimate, policy::PolicyCache, regrets::RegretTable, turn::Turn,
};
use crate::{
    action::{Action, Legal},
    ids::Seat,
    rules::Rules,
    state::Fingerprinter,
};

const NONE: u32 = u32::MAX;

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
    /// Whether its branches have their logits, and the highest. A killer line passes without them.
    has_logits: bool,
    top_logit: f32,
}

#[derive(Debug, Clone, Copy, Default)]
struct Branch {
    action: Action,
    /// Whether every line through it has been played.
    exhausted: bool,
    /// The policy's logit, lowered for the action's regret in other lines.
    logit: f32,
    /// The action's place among the regrets.
    place: u32,
    decision: u32,
    child: u32,
    visits: u32,
    /// The index in `ends` of its best line, and that line's utility for the deciding seat. While
    /// all its lines await their estimates, `utility` is a guess, relative to the best branch's.
    end: u32,
    utility: f32,
}

impl Branch {
    #[inline]
    fn is_rated(&self) -> bool {
        self.end != NONE
    }
}

pub(super) struct Planner<'a> {
    rules: &'a Rules,
    decisions: Vec<Decision>,
    branches: Vec<Branch>,
    /// Each line's last branch, and its estimate once that has come.
    ends: Vec<(u32, Option<Estimate>)>,
    /// The ends without an estimate, each with the first end that reached the same position.
    waiting: Vec<(u32, u32)>,
    nodes_left: u32,
    legal: Legal,
    regrets: RegretTable<'a>,
    /// The first end by fingerprint, since many lines differ only in the order of their actions.
    transpositions: HashMap<u64, u32>,
    /// The lines still to be tried before any other, the next one last.
    killers: Vec<Arc<[Action]>>,
    policy: PolicyCache,
    fingerprinter: Box<Fingerprinter>,
}

impl<'a> Planner<'a> {
    pub fn new(rules: &'a Rules) -> Self {
        let (decisions, branches, ends, waiting, legal, transpositions) = Default::default();
        let (regrets, nodes_left) = (RegretTable::new(rules), 0);
        Self {
            rules,
            decisions,
            branches,
            ends,
            waiting,
            nodes_left,
            legal,
            regrets,
            transpositions,
            killers: Vec::new(),
            policy: PolicyCache::default(),
            fingerprinter: Box::new(Fingerprinter::new()),
        }
    }

    /// Starts a search of `nodes` iterations, at least one.
    pub fn start(&mut self, nodes: u32) {
        self.decisions.clear();
        self.branches.clear();
        self.ends.clear();
        self.waiting.clear();
        self.regrets.clear();
        self.transpositions.clear();
        self.nodes_left = nodes.max(1);
        self.killers.clear();
        self.policy.clear();
    }

    /// Lets the search begin with these lines, as far as they are legal. Each takes a node.
    pub fn try_first(&mut self, lines: impl Iterator<Item = Arc<[Action]>>) {
        self.killers.extend(lines);
        self.killers.reverse();
    }

    /// Goes on, and returns whether the search has finished. A seat must decide in `root`, which
    /// must stay the same until the next `start`.
    ///
    /// It pauses once `quota` has counted down to 0, or after `wave` iterations if any of them
    /// awaits its estimate. [`back_up`](Self::back_up) must then come before the next call.
    pub fn advance(
        &mut self,
        root: &Turn,
        wave: u32,
        quota: &mut u32,
        evaluator: &mut impl Evaluator,
    ) -> bool {
        if self.decisions.is_empty() {
            self.expand(root, NONE);
        }
        let mut spent = 0;
        while self.nodes_left > 0 && !self.decisions[0].exhausted {
            if *quota == 0 || (spent >= wave && !self.waiting.is_empty()) {
                return false;
            }
            self.iterate(root, evaluator);
            (spent, *quota, self.nodes_left) = (spent + 1, *quota - 1, self.nodes_left - 1);
        }
        self.waiting.is_empty()
    }

    /// Takes the estimates that the evaluator put off, in the order in which it was asked.
    pub fn back_up(&mut self, answers: &mut impl Iterator<Item = Estimate>) {
        for (end, first) in std::mem::take(&mut self.waiting) {
            self.ends[end as usize].1 = self.ends[first as usize].1.or_else(|| answers.next());
            self.propagate(end);
        }
    }

    #[inline]
    fn estimate(&self, end: u32) -> Estimate {
        self.ends[end as usize].1.expect("the line has been evaluated")
    }

    fn iterate(&mut self, root: &Turn, evaluator: &mut impl Evaluator) {
        let (mut turn, mut decision, killer) = (root.clone(), 0, self.killers.pop());
        let mut rest = killer.as_deref().unwrap_or_default();
        let last = loop {
            let branch = self.select_from(decision, &mut rest).unwrap_or_else(|| {
                if !self.decisions[decision as usize].has_logits {
                    self.give_logits(decision, root, &turn, evaluator);
                }
                self.select(decision)
            });
            turn.take(self.branches[branch as usize].action);
            decision = match self.branches[branch as usize].child {
                _ if turn.seat.is_none() => break branch,
                NONE => self.expand(&turn, branch),
                child => child,
            };
        };
        let end = self.ends.len() as u32;
        let fingerprint = self.fingerprinter.of(&turn.state, self.rules);
        let first = *self.transpositions.entry(fingerprint).or_insert(end);
        let estimate = match self.ends.get(first as usize) {
            Some(&(_, known)) => known,
            None => evaluator.evaluate(&turn.state, self.rules),
        };
        self.ends.push((last, estimate));
        self.count_visit(last);
        match estimate {
            Some(_) => self.propagate(end),
            None => self.waiting.push((end, first)),
        }
    }

    fn count_visit(&mut self, last: u32) {
        let (mut at, mut exhausted) = (last, true);
        while let Some(branch) = self.branches.get_mut(at as usize) {
            let decision = &mut self.decisions[branch.decision as usize];
            branch.exhausted = exhausted;
            branch.visits += 1;
            decision.visits += 1;
            let tried = &self.branches[decision.first as usize..decision.tried as usize];
            decision.exhausted = exhausted
                && decision.tried == decision.end
                && tried.iter().all(|branch| branch.exhausted);
            (at, exhausted) = (decision.parent, decision.exhausted);
        }
    }

    /// Updates the best line of each decision on the way from an evaluated end to the root.
    fn propagate(&mut self, mut end: u32) {
        let mut at = self.ends[end as usize].0;
        while let Some(&Branch { decision: index, end: earlier, .. }) =
            self.branches.get(at as usize)
        {
            let decision = self.decisions[index as usize];
            if earlier != end {
                let utility = self.estimate(end).utility(self.rules, decision.seat);
                let branch = &mut self.branches[at as usize];
                (branch.end, branch.utility) = (end, utility);
            }
            let tried = &self.branches[decision.first as usize..decision.tried as usize];
            let rated = (decision.first..).zip(tried).filter(|(_, branch)| branch.is_rated());
            let (place, best) = (rated.clone())
                .reduce(|best, next| if next.1.utility > best.1.utility { next } else { best })
                .expect("this line's branch is rated");
            self.decisions[index as usize].best = place;
            if rated.clone().nth(1).is_some() {
                // `Done` declines something else at each decision, so its regret does not carry over.
                for (_, other) in rated.filter(|(_, other)| other.action != Action::Done) {
                    self.regrets.record(other.place, best.utility - other.utility, decision.visits);
                }
            }
            (at, end) = (decision.parent, best.end);
        }
    }
}
