//! Reads the best plans from a finished search.

use super::{Branch, Planner};
use crate::{action::Action, expert::forecast::Estimate};

/// Scores that differ by no more VP than this count as equal.
const ROUNDING: f32 = 1e-4;

/// A way to play a turn to its end.
#[derive(Debug, Clone, Default, PartialEq)]
pub(in crate::expert) struct Plan {
    pub actions: Vec<Action>,
    pub estimate: Estimate,
}

impl Planner<'_> {
    pub fn best(&self) -> Plan {
        self.plan(self.branches[self.decisions[0].best as usize].end)
    }

    /// The best of [`plans_within`](Self::plans_within), of which at most `max_per_opening` open
    /// with the same action.
    pub fn plans(&self, max_plans: usize, max_per_opening: usize, margin: f32) -> Vec<Plan> {
        let mut taken = vec![0; self.decisions[0].end as usize];
        let varied = self.ranked_ends(margin).into_iter().filter(|&(_, _, opening)| {
            taken[opening as usize] += 1;
            taken[opening as usize] <= max_per_opening
        });
        varied.take(max_plans).map(|(_, end, _)| self.plan(end)).collect()
    }

    /// The deciding seat's plans with different results that trail its best by at most so many VP,
    /// best first. Other seats choose their best in them.
    pub fn plans_within(&self, margin: f32) -> impl Iterator<Item = Plan> {
        self.ranked_ends(margin).into_iter().map(|(_, end, _)| self.plan(end))
    }

    /// The utility, the end and the first branch of each of those plans.
    fn ranked_ends(&self, margin: f32) -> Vec<(f32, u32, u32)> {
        let (root, mut found) = (&self.decisions[0], Vec::new());
        let floor = self.branches[root.best as usize].utility - margin;
        let mut open: Vec<_> = (root.first..root.tried).map(|branch| (branch, branch)).collect();
        while let Some((opening, branch)) = open.pop() {
            let Branch { child, end, .. } = self.branches[branch as usize];
            match self.decisions.get(child as usize) {
                Some(next) if next.seat == root.seat => {
                    open.extend((next.first..next.tried).map(|branch| (opening, branch)))
                }
                Some(next) => open.push((opening, next.best)),
                None => {
                    found.push((self.estimate(end).utility(self.rules, root.seat), end, opening))
                }
            }
        }
        found.retain(|&(utility, ..)| utility >= floor);
        found.sort_unstable_by(|a, b| b.0.total_cmp(&a.0).then(a.1.cmp(&b.1)));
        // Lines that look the same to the evaluator have one estimate, but for its rounding.
        found.dedup_by(|a, b| {
            let mut pairs = self.estimate(a.1).scores.into_iter().zip(self.estimate(b.1).scores);
            pairs.all(|(a, b)| (a - b).abs() <= ROUNDING)
        });
        found
    }

    fn plan(&self, end: u32) -> Plan {
        Plan { actions: self.actions_to(self.ends[end as usize].0), estimate: self.estimate(end) }
    }

    /// The actions from the root to `last`, that branch's included.
    pub(super) fn actions_to(&self, last: u32) -> Vec<Action> {
        let path = std::iter::successors(self.branches.get(last as usize), |branch| {
            self.branches.get(self.decisions[branch.decision as usize].parent as usize)
        });
        let mut actions: Vec<_> = path.map(|branch| branch.action).collect();
        actions.reverse();
        actions
    }
}
