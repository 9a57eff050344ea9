//! Reads the best plans from a finished search.

use super::{Branch, Planner};
use crate::{action::Action, expert::Forecast};

/// Scores that differ by no more VP than this count as equal.
const ROUNDING: f32 = 1e-4;

/// A way to play a turn to its end.
#[derive(Debug, Clone, Default, PartialEq)]
pub(in crate::expert) struct Plan {
    pub actions: Vec<Action>,
    pub forecast: Forecast,
}

impl Planner<'_> {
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
                None => {
                    found.push((self.forecast(end).utility(self.rules, root.seat), end, opening))
                }
            }
        }
        found.sort_unstable_by(|a, b| b.0.total_cmp(&a.0).then(a.1.cmp(&b.1)));
        // Lines that look the same to the evaluator have one forecast, but for its rounding.
        found.dedup_by(|a, b| {
            let mut pairs = self.forecast(a.1).scores.into_iter().zip(self.forecast(b.1).scores);
            pairs.all(|(a, b)| (a - b).abs() <= ROUNDING)
        });
        let mut taken = vec![0; root.end as usize];
        let varied = found.into_iter().filter(|&(_, _, opening)| {
            taken[opening as usize] += 1;
            taken[opening as usize] <= max_per_opening
        });
        varied.take(max_plans).map(|(_, end, _)| self.plan(end)).collect()
    }

    fn plan(&self, end: u32) -> Plan {
        let (last, forecast) = (self.ends[end as usize].0, self.forecast(end));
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
}
