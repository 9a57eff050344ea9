//! Chooses the branch that an iteration follows at each decision.

use std::hint::select_unpredictable;

use super::{Branch, NONE, Planner};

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
/// A branch that awaits its first forecast is taken to trail the best by its FPU reduction times
/// this, so that a wave prefers what is known to be good.
const UNRATED_WEIGHT: f32 = 2.0;

impl Planner<'_> {
    /// Moves the branch with the highest price in `from..to` to the front of that range.
    #[inline]
    pub(super) fn move_best_first(&mut self, from: u32, to: u32) {
        let untried = &mut self.branches[from as usize..to as usize];
        let prices = untried.iter().map(|branch| branch.price).enumerate();
        let higher = |best: (usize, f32), next: (usize, f32)| {
            select_unpredictable(next.1 > best.1, next, best)
        };
        if let Some((best, _)) = prices.reduce(higher) {
            untried.swap(0, best);
        }
    }

    /// Selects the tried branch with the highest upper bound, or the next untried one if its
    /// first-play urgency is higher.
    #[inline]
    pub(super) fn select(&mut self, index: u32) -> u32 {
        let decision = self.decisions[index as usize];
        let tried = &self.branches[decision.first as usize..decision.tried as usize];
        let exploration_bonus = EXPLORATION_WEIGHT * (decision.visits as f32).sqrt().sqrt();
        let leader = &self.branches[decision.best as usize];
        let top = if leader.is_rated() { leader.utility } else { 0.0 };
        let utility =
            |branch: &Branch| if branch.is_rated() { branch.utility } else { top + branch.utility };
        let (mut best, mut sum) = ((f32::NEG_INFINITY, NONE), 0.0);
        for (place, branch) in (decision.first..).zip(tried) {
            let upper_bound = utility(branch) + exploration_bonus / (branch.visits as f32).sqrt();
            if !branch.exhausted && (upper_bound > best.0 || best.1 == NONE) {
                best = (upper_bound, place);
            }
            sum += utility(branch);
        }
        if decision.tried == decision.end {
            return best.1;
        }
        if let Some(favourite) = tried.first() {
            let gap = favourite.price - self.branches[decision.tried as usize].price;
            let fpu_reduction = FPU_SPREAD_WEIGHT * (top - sum / tried.len() as f32)
                + FPU_PRICE_WEIGHT * gap.min(MAX_PRICE_GAP)
                + FPU_TRIED_WEIGHT * (tried.len() as f32).sqrt();
            // At the root every action is tried, since Greedy's prices are too rough to rule one
            // out.
            if index > 0 && best.1 != NONE && top - fpu_reduction + exploration_bonus < best.0 {
                return best.1;
            }
            self.branches[decision.tried as usize].utility = -UNRATED_WEIGHT * fpu_reduction;
        }
        self.decisions[index as usize].tried += 1;
        self.move_best_first(decision.tried + 1, decision.end);
        decision.tried
    }
}
