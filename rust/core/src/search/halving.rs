//! Sequential halving among actions drawn with Gumbel noise, and the policy that it improves.
//!
//! It follows "Policy improvement by planning with Gumbel" (Danihelka et al., 2022). `libm` gives
//! `exp` and `ln` the same last digit on every platform.

use rand::{Rng, RngExt, distr::Open01};
use serde::{Deserialize, Serialize};

use super::{SearchSettings, tree::Edge};

/// The paper's `c_visit`: values are scaled by this plus the visits of the most visited action.
const C_VISIT: f32 = 50.0;

#[derive(Debug, Clone, Serialize, Deserialize)]
pub(super) struct Halving {
    /// The edges that are not yet eliminated, each with its log prior plus its Gumbel noise.
    contenders: Vec<(usize, f32)>,
    /// The simulations that a phase may have.
    budget: u32,
    /// The simulations that this phase has had.
    spent: u32,
}

impl Halving {
    /// Draws the contenders from the priors, without replacement.
    pub fn new(edges: &[Edge], settings: &SearchSettings, random: &mut impl Rng) -> Self {
        let mut gumbel = || -libm::logf(-libm::logf(random.sample(Open01)));
        let mut score = |prior| libm::logf(prior) + if settings.noise { gumbel() } else { 0.0 };
        let open = edges.iter().enumerate().filter(|(_, edge)| edge.prior > 0.0);
        let mut contenders: Vec<_> = open.map(|(index, edge)| (index, score(edge.prior))).collect();
        contenders.sort_by(|a, b| b.1.total_cmp(&a.1));
        contenders.truncate(settings.considered.min(settings.simulations).max(1) as usize);
        let phases = contenders.len().next_power_of_two().ilog2().max(1);
        Self { contenders, budget: settings.simulations / phases, spent: 0 }
    }

    /// The edge for the next simulation. The last two contenders share all that is left.
    pub fn next(&mut self, edges: &[Edge], settings: &SearchSettings) -> usize {
        let count = self.contenders.len() as u32;
        if count > 2 && self.spent == (self.budget / count).max(1) * count {
            self.contenders = self.ranked(edges, settings);
            self.contenders.truncate(count.div_ceil(2) as usize);
            self.spent = 0;
        }
        self.spent += 1;
        self.contenders[(self.spent - 1) as usize % self.contenders.len()].0
    }

    /// The edge to play.
    pub fn best(&self, edges: &[Edge], settings: &SearchSettings) -> usize {
        self.ranked(edges, settings)[0].0
    }

    fn ranked(&self, edges: &[Edge], settings: &SearchSettings) -> Vec<(usize, f32)> {
        let (weight, mut ranked) = (value_weight(edges, settings), self.contenders.clone());
        let rank = |&(edge, score): &(usize, f32)| score + weight * edges[edge].value;
        ranked.sort_by(|a, b| rank(b).total_cmp(&rank(a)));
        ranked
    }
}

/// What a whole win adds to the logarithm of a prior.
fn value_weight(edges: &[Edge], settings: &SearchSettings) -> f32 {
    let max_visits = edges.iter().map(|edge| edge.visits).max().unwrap_or(0);
    (C_VISIT + max_visits as f32) * settings.value_scale
}

/// Weights for the edges: their priors, shifted toward the better values. An untried edge counts as
/// a mix of the root's own evaluation, `first_value`, and the values of the tried ones.
pub(super) fn improved_policy(
    edges: &[Edge],
    first_value: f32,
    settings: &SearchSettings,
) -> Vec<f64> {
    let tried = || edges.iter().filter(|edge| edge.visits > 0);
    let priors: f64 = tried().map(|edge| f64::from(edge.prior)).sum();
    let means: f64 = tried().map(|edge| f64::from(edge.prior) * f64::from(edge.value)).sum();
    let visits = f64::from(settings.simulations);
    let mixed = (f64::from(first_value) + visits * means / priors) / (1.0 + visits);

    let value = |edge: &Edge| if edge.visits > 0 { edge.value.into() } else { mixed };
    let best = edges.iter().filter(|edge| edge.prior > 0.0).map(value).fold(0.0, f64::max);
    let weight = f64::from(value_weight(edges, settings));
    let factor = |edge| libm::exp(weight * (value(edge) - best).min(0.0));
    edges.iter().map(|edge| f64::from(edge.prior) * factor(edge)).collect()
}
