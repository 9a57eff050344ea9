//! The search for the best way to play one turn.
//!
//! Each node of the budget leaves the known lines at one decision, lets Greedy finish the turn, and
//! has the network rate the result. A decision is worth its best line, for the seat that takes it.

use std::collections::HashMap;

use super::{
    forecast::{Forecast, Judge},
    regrets::Regrets,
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
const NOISE: f32 = 0.1;
/// The VP by which a branch with few visits may trail and still be searched.
const CURIOSITY: f32 = 4.5;
/// An untried branch is expected to trail the best: by a share of what the tried ones do, by a
/// share of what its price does, up to a gap of so many VP, and by more the more were tried.
const PESSIMISM: f32 = 0.5;
const TRUST: f32 = 0.125;
const MOST_GAP: f32 = 16.0;
const CROWDING: f32 = 0.2;

#[derive(Debug, Clone, Copy)]
struct Decision {
    seat: Seat,
    /// Its branches: those that were tried come first, then the one to try next.
    first: u32,
    tried: u32,
    end: u32,
    visits: u32,
    /// The branch that leads here, and the best one from here.
    parent: u32,
    best: u32,
    exhausted: bool,
}

#[derive(Debug, Clone, Copy)]
struct Branch {
    action: Action,
    /// Whether every line through it has been rated.
    exhausted: bool,
    /// Greedy's price, less the action's regret in other lines.
    price: f32,
    decision: u32,
    child: u32,
    visits: u32,
    /// The end of its best line, and what that is worth to the deciding seat.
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
    pub judge: Box<Judge<'a>>,
    rules: &'a Rules,
    decisions: Vec<Decision>,
    branches: Vec<Branch>,
    /// Each rated line's last branch, and its forecast.
    ends: Vec<(u32, Forecast)>,
    legal: Legal,
    regrets: Regrets<'a>,
    /// By the key of the position, since many lines differ only in their order.
    rated: HashMap<u64, Forecast>,
}

impl<'a> Planner<'a> {
    pub fn new(judge: Box<Judge<'a>>) -> Self {
        let (rules, (decisions, branches, ends, legal, rated)) =
            (judge.features.rules, Default::default());
        Self { judge, rules, decisions, branches, ends, legal, regrets: Regrets::new(rules), rated }
    }

    /// Starts on a turn in which a seat is to decide.
    pub fn start(&mut self, root: &Turn) {
        self.decisions.clear();
        self.branches.clear();
        self.ends.clear();
        self.regrets.clear();
        self.rated.clear();
        self.judge.drop_anchor();
        self.expand(root, NONE);
    }

    /// Rates up to so many more lines of the turn that was started, and tells how many.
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
            let rated = self.rated.entry(turn.state.key());
            self.ends.push((last, *rated.or_insert_with(|| self.judge.forecast(&turn.state))));
            self.back_up(last);
            spent += 1;
        }
        spent
    }

    pub fn best(&self) -> Plan {
        self.plan(self.branches[self.decisions[0].best as usize].end)
    }

    /// The deciding seat's best plans with different results, best first. Other seats choose their
    /// best in them. At most `alike` open with the same action.
    pub fn plans(&self, most: usize, alike: usize) -> Vec<Plan> {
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
            taken[opening as usize] <= alike
        });
        varied.take(most).map(|(_, end, _)| self.plan(end)).collect()
    }

    fn plan(&self, end: u32) -> Plan {
        let (last, forecast) = self.ends[end as usize];
        let mut actions: Vec<_> = self.path(last).map(|branch| branch.action).collect();
        actions.reverse();
        Plan { actions, forecast }
    }

    /// From this branch back to the root.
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
            let (price, child, end) =
                (price - self.regrets.of(seat, action) + NOISE * noise, NONE, NONE);
            self.branches.push(Branch {
                action,
                exhausted: false,
                price,
                decision,
                child,
                visits: 0,
                end,
                utility: 0.0,
            });
        });
        let (tried, end) = (first, self.branches.len() as u32);
        self.decisions.push(Decision {
            seat,
            first,
            tried,
            end,
            visits: 0,
            parent,
            best: first,
            exhausted: false,
        });
        if let Some(parent) = self.branches.get_mut(parent as usize) {
            parent.child = decision;
        }
        self.line_up(tried, end);
        decision
    }

    /// Moves the branch with the highest price to the front of these.
    #[inline]
    fn line_up(&mut self, from: u32, to: u32) {
        let untried = &mut self.branches[from as usize..to as usize];
        let higher = |best: usize, next: usize| {
            if untried[next].price > untried[best].price { next } else { best }
        };
        if let Some(best) = (0..untried.len()).reduce(higher) {
            untried.swap(0, best);
        }
    }

    /// The branch whose lines promise most: a good one that has had few nodes, or the next untried.
    #[inline]
    fn select(&mut self, index: u32) -> u32 {
        let decision = self.decisions[index as usize];
        let tried = &self.branches[decision.first as usize..decision.tried as usize];
        let urge = CURIOSITY * (decision.visits as f32).sqrt().sqrt();
        let (mut best, mut sum) = ((f32::NEG_INFINITY, NONE), 0.0);
        for (place, branch) in (decision.first..).zip(tried) {
            let promise = branch.utility + urge / (branch.visits as f32).sqrt();
            if !branch.exhausted && (promise > best.0 || best.1 == NONE) {
                best = (promise, place);
            }
            sum += branch.utility;
        }
        if decision.tried == decision.end {
            return best.1;
        }
        // Greedy's prices of different openings are too rough to leave any untried.
        if index > 0 && best.1 != NONE {
            let (top, mean) =
                (self.branches[decision.best as usize].utility, sum / tried.len() as f32);
            let gap = tried[0].price - self.branches[decision.tried as usize].price;
            let doubt = PESSIMISM * (top - mean)
                + TRUST * gap.min(MOST_GAP)
                + CROWDING * (tried.len() as f32).sqrt();
            if top - doubt + urge < best.0 {
                return best.1;
            }
        }
        self.decisions[index as usize].tried += 1;
        self.line_up(decision.tried + 1, decision.end);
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
                self.regrets.note(decision.seat, other.action, regret, decision.visits);
            }
            decision.exhausted = exhausted
                && decision.tried == decision.end
                && tried.iter().all(|branch| branch.exhausted);
            (at, end, exhausted) = (decision.parent, tried[best].end, decision.exhausted);
        }
    }
}
