//! Adds a decision to the tree, and gives its branches their logits.

use super::{Branch, Decision, NONE, Planner};
use crate::{
    expert::{evaluator::Evaluator, turn::Turn},
    state::nth,
};

/// Enough to break ties between logits at random.
const TIE_BREAK_NOISE: f32 = 0.025;
/// How far each VP of an action's regret in other lines lowers its logit.
const LOGITS_PER_REGRET: f32 = 0.25;

impl Planner<'_> {
    #[inline]
    pub(super) fn expand(&mut self, turn: &Turn, parent: u32) -> u32 {
        let (decision, first) = (self.decisions.len() as u32, self.branches.len() as u32);
        let seat = turn.seat.expect("the turn goes on");
        let blank = Branch { decision, child: NONE, end: NONE, ..Branch::default() };
        turn.list(&mut self.legal);
        let branch = |&action| Branch { action, place: self.regrets.place(seat, action), ..blank };
        self.branches.extend(self.legal.iter().map(branch));
        let (tried, best, end) = (first, first, self.branches.len() as u32);
        let has_logits = end - first == 1;
        let new =
            Decision { seat, first, tried, end, parent, best, has_logits, ..Decision::default() };
        self.decisions.push(new);
        if let Some(parent) = self.branches.get_mut(parent as usize) {
            parent.child = decision;
        }
        decision
    }

    /// `turn` is at this decision.
    pub(super) fn give_logits(
        &mut self,
        index: u32,
        root: &Turn,
        turn: &Turn,
        evaluator: &mut impl Evaluator,
    ) {
        let decision = &mut self.decisions[index as usize];
        let branches = &mut self.branches[decision.first as usize..decision.end as usize];
        // A decision without visits has only just been listed.
        if decision.visits > 0 {
            turn.list(&mut self.legal);
        }
        let (mut listed, mut top) = (0, f32::MIN);
        let rated = |action, logit: f32| {
            // Killer lines have moved a few branches from their places in the list.
            let place = match branches[listed].action == action {
                true => Some(listed),
                false => branches.iter().position(|branch| branch.action == action),
            };
            let branch = &mut branches[place.expect("each action has a branch")];
            let lot = nth(turn.luck.seed, u64::from(decision.first) + listed as u64);
            let noise = (lot >> 48) as f32 / 65536.0;
            listed += 1;
            let regret = self.regrets.at(branch.place);
            branch.logit = logit - LOGITS_PER_REGRET * regret + TIE_BREAK_NOISE * noise;
            top = if branch.logit > top { branch.logit } else { top };
        };
        evaluator.with_prior(|prior| prior.rate(root, &mut self.policy, turn, &self.legal, rated));
        (decision.has_logits, decision.top_logit) = (true, top);
        let Decision { tried, end, .. } = *decision;
        self.move_best_first(tried, end);
    }
}
