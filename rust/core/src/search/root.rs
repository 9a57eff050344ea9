//! The root of a batched search: its noise, the action that each simulation starts with, and the
//! result.

use rand::{Rng, RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use rand_distr::Gamma;
use serde::{Deserialize, Serialize};

use super::{
    Method, SearchSettings,
    halving::{Halving, improved_policy},
    selection::Puct,
    tree::{Edge, ROOT, SeatValues, SelectionRule, Tree},
};

#[derive(Debug, Clone, Serialize, Deserialize)]
pub(super) struct Root {
    /// None for PUCT.
    halving: Option<Halving>,
    /// The evaluator's value of the root, for the deciding seat.
    first_value: f32,
    /// Each edge's mean value for every seat.
    means: Vec<SeatValues>,
    pub simulations: u32,
}

/// What a finished search says of the root.
pub(super) struct RootResult {
    pub best: usize,
    /// A probability for each edge.
    pub policy: Vec<f64>,
    /// The tried edges' values, weighted by the policy. A plain mean would count the poor actions
    /// that sequential halving has to try.
    pub values: SeatValues,
}

impl Root {
    /// For edges that have just been given their priors.
    pub fn new(edges: &mut [Edge], first_value: f32, settings: &SearchSettings, seed: u64) -> Self {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
        if settings.method == Method::Puct && settings.noise {
            add_dirichlet_noise(edges, settings, &mut random);
        }
        let halving =
            (settings.method == Method::Gumbel).then(|| Halving::new(edges, settings, &mut random));
        Self {
            halving,
            first_value,
            means: vec![SeatValues::default(); edges.len()],
            simulations: 0,
        }
    }

    /// The edge for the next simulation.
    pub fn select(&mut self, tree: &Tree<Puct>, settings: &SearchSettings) -> usize {
        match &mut self.halving {
            Some(halving) => halving.next(tree.edges_of(ROOT), settings),
            None => tree.select(ROOT, &Puct(settings.exploration)),
        }
    }

    /// Ends the simulation along the tree's path with this value.
    pub fn back_up(&mut self, tree: &mut Tree<Puct>, shares: &SeatValues) {
        tree.back_up(shares);
        let edge = tree.path[0].1 as usize;
        for (mean, share) in self.means[edge].iter_mut().zip(shares) {
            Puct::record(mean, *share, tree.edges[edge].visits);
        }
        self.simulations += 1;
    }

    pub fn result(&self, edges: &[Edge], settings: &SearchSettings) -> RootResult {
        let (best, mut policy) = match &self.halving {
            Some(halving) => {
                (halving.best(edges, settings), improved_policy(edges, self.first_value, settings))
            }
            None => (most_visited(edges), edges.iter().map(|edge| edge.visits.into()).collect()),
        };
        let sum: f64 = policy.iter().sum();
        policy.iter_mut().for_each(|weight| *weight /= sum);

        // The floor keeps the quotient defined if the policy has left all tried edges.
        let tried = || (0..edges.len()).filter(|&edge| edges[edge].visits > 0);
        let weight = |edge: usize| policy[edge].max(1e-200);
        let values = std::array::from_fn(|seat| {
            let weighted = tried().map(|edge| weight(edge) * f64::from(self.means[edge][seat]));
            (weighted.sum::<f64>() / tried().map(weight).sum::<f64>()) as f32
        });
        RootResult { best, policy, values }
    }
}

/// Ties go to the higher value, and then to the higher prior.
fn most_visited(edges: &[Edge]) -> usize {
    let rank = |edge: &Edge| (edge.visits, edge.value, edge.prior);
    (0..edges.len())
        .fold(0, |best, edge| if rank(&edges[edge]) > rank(&edges[best]) { edge } else { best })
}

/// An edge whose prior is 0 keeps it.
fn add_dirichlet_noise(edges: &mut [Edge], settings: &SearchSettings, random: &mut impl Rng) {
    let open: Vec<_> = edges.iter_mut().filter(|edge| edge.prior > 0.0).collect();
    let alpha = f64::from(settings.concentration) / open.len() as f64;
    let gamma = Gamma::new(alpha, 1.0).expect("the concentration is above 0");
    let noise: Vec<_> = open.iter().map(|_| random.sample(gamma).max(f64::MIN_POSITIVE)).collect();
    let sum: f64 = noise.iter().sum();
    for (edge, noise) in open.into_iter().zip(noise) {
        edge.prior += settings.noise_share * ((noise / sum) as f32 - edge.prior);
    }
}
