//! Chooses the branch that an iteration follows at each decision.

use std::hint::select_unpredictable;

use super::{Branch, Decision, NONE, Planner};
use crate::action::Action;

/// Scales the exploration bonus, in VP. The first actions of a turn differ most, so they get more.
const EXPLORATION_WEIGHT: f32 = 4.5;
const ROOT_EXPLORATION_WEIGHT: f32 = 10.0;
/// The VP that a branch's bonus loses for each unit by which its logit trails the highest.
const LOGIT_WEIGHT: f32 = 2.4;
const MAX_LOGIT_GAP: f32 = 10.0;
/// First-play urgency (FPU): an untried branch is valued at the best one's utility, plus this many
/// VP and less three terms.
const FPU_OPTIMISM: f32 = 1.0;
/// Weighs the best utility's lead over the mean of the tried branches.
const FPU_SPREAD_WEIGHT: f32 = 0.9;
/// Weighs how far the branch's logit trails the highest.
const FPU_LOGIT_WEIGHT: f32 = 0.8;
/// Weighs the square root of the number of tried branches.
const FPU_TRIED_WEIGHT: f32 = 0.2;
/// A branch that awaits its first estimate is taken to trail the best by its FPU reduction times
/// this, so that a wave prefers what is known to be good.
const UNRATED_WEIGHT: f32 = 2.0;
/// A killer line is followed past so many actions in a row that are not legal here.
const MAX_SKIPPED: usize = 3;

impl Planner<'_> {
    /// Moves the branch with the highest logit in `from..to` to the front of that range.
    #[inline]
    pub(super) fn move_best_first(&mut self, from: u32, to: u32) {
        let untried = &mut self.branches[from as usize..to as usize];
        let logits = untried.iter().map(|branch| branch.logit).enumerate();
        let higher = |best: (usize, f32), next: (usize, f32)| {
            select_unpredictable(next.1 > best.1, next, best)
        };
        if let Some((best, _)) = logits.reduce(higher) {
            untried.swap(0, best);
        }
    }

    /// Selects the branch of the first of these actions that is legal and has lines left to play,
    /// and drops the actions up to that one.
    #[inline]
    pub(super) fn select_from(&mut self, index: u32, actions: &mut &[Action]) -> Option<u32> {
        let Decision { first, tried, end, has_logits, .. } = self.decisions[index as usize];
        let (skipped, place) =
            actions.iter().take(MAX_SKIPPED + 1).enumerate().find_map(|(skipped, &action)| {
                let place =
                    (first..end).find(|&place| self.branches[place as usize].action == action);
                // `Done` declines something else at each decision.
                Some((skipped, place.filter(|_| skipped == 0 || action != Action::Done)?))
            })?;
        *actions = &actions[skipped + 1..];
        if place < tried {
            return Some(place).filter(|_| !self.branches[place as usize].exhausted);
        }
        self.branches.swap(tried as usize, place as usize);
        self.decisions[index as usize].tried += 1;
        if has_logits {
            self.move_best_first(tried + 1, end);
        }
        Some(tried)
    }

    /// Selects the tried branch with the highest upper bound, or the next untried one if its
    /// first-play urgency is higher.
    #[inline]
    pub(super) fn select(&mut self, index: u32) -> u32 {
        let decision = self.decisions[index as usize];
        let tried = &self.branches[decision.first as usize..decision.tried as usize];
        if !tried.is_empty() {
            let weight = if index == 0 { ROOT_EXPLORATION_WEIGHT } else { EXPLORATION_WEIGHT };
            let exploration_bonus = weight * (decision.visits as f32).sqrt().sqrt();
            let gap = |branch: &Branch| (decision.top_logit - branch.logit).min(MAX_LOGIT_GAP);
            let leader = &self.branches[decision.best as usize];
            let top = if leader.is_rated() { leader.utility } else { 0.0 };
            let (mut best, mut sum) = ((f32::NEG_INFINITY, NONE), 0.0);
            for (place, branch) in (decision.first..).zip(tried) {
                let utility = if branch.is_rated() { branch.utility } else { top + branch.utility };
                let bonus = exploration_bonus - LOGIT_WEIGHT * gap(branch);
                let upper_bound = utility + bonus / (branch.visits as f32).sqrt();
                if !branch.exhausted && (upper_bound > best.0 || best.1 == NONE) {
                    best = (upper_bound, place);
                }
                sum += utility;
            }
            if decision.tried == decision.end {
                return best.1;
            }
            let fpu_reduction = FPU_SPREAD_WEIGHT * (top - sum / tried.len() as f32)
                + FPU_LOGIT_WEIGHT * gap(&self.branches[decision.tried as usize])
                + FPU_TRIED_WEIGHT * (tried.len() as f32).sqrt();
            if best.1 != NONE && top + FPU_OPTIMISM - fpu_reduction + exploration_bonus < best.0 {
                return best.1;
            }
            self.branches[decision.tried as usize].utility = -UNRATED_WEIGHT * fpu_reduction;
        }
        self.decisions[index as usize].tried += 1;
        self.move_best_first(decision.tried + 1, decision.end);
        decision.tried
    }
}
