//! The selection rules: two variants of PUCT (Rosin, 2011). Each holds its exploration weight.

use super::tree::{Decision, Edge, SelectionRule};

/// AlphaZero's rule, on means. An untried edge has its decision's mean, and one whose prior is 0 is
/// never taken.
#[derive(Debug, Clone)]
pub(super) struct Puct(pub f32);

impl SelectionRule for Puct {
    type Value = f32;

    fn record(mean: &mut f32, result: f32, visits: u32) {
        *mean += (result - *mean) / visits as f32;
    }

    fn scorer(&self, decision: &Decision<f32>) -> impl Fn(&Edge) -> f32 {
        let exploration_bonus = self.0 * (decision.visits as f32).sqrt();
        move |edge| {
            let mean = if edge.visits == 0 { decision.value } else { edge.value };
            let score = mean + exploration_bonus * edge.prior / (edge.visits + 1) as f32;
            if edge.prior > 0.0 { score } else { f32::NEG_INFINITY }
        }
    }
}

/// For noisy rollouts, on sums. Every edge has one virtual visit with its decision's mean, so that
/// a single unlucky result does not rule it out.
#[derive(Debug)]
pub(super) struct SmoothedPuct(pub f32);

impl SelectionRule for SmoothedPuct {
    type Value = f64;

    fn record(sum: &mut f64, result: f32, _: u32) {
        *sum += f64::from(result);
    }

    fn scorer(&self, decision: &Decision<f64>) -> impl Fn(&Edge<f64>) -> f32 {
        let mean = decision.value / f64::from(decision.visits.max(1));
        let exploration_bonus = self.0 * (decision.visits as f32 + 1.0).sqrt();
        move |edge| {
            ((edge.value + mean) as f32 + exploration_bonus * edge.prior)
                / (edge.visits as f32 + 1.0)
        }
    }
}
