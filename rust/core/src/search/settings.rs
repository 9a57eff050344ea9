//! What a caller can set of a batched search.

/// How a search spends its simulations among the root's actions. Below the root, both use PUCT.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Method {
    /// Sequential halving among actions drawn with Gumbel noise (Danihelka et al., 2022).
    Gumbel,
    /// PUCT, with Dirichlet noise in the root's priors.
    Puct,
}

/// The settings of a [`BatchSearch`](super::BatchSearch). Every number must be finite.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct SearchSettings {
    /// For each game, and at least 1. The evaluation of the root is not one of them.
    pub simulations: u32,
    /// The rule at the root.
    pub method: Method,
    /// Whether the root gets its method's noise.
    pub noise: bool,
    /// PUCT's weight of the priors against the values.
    pub exploration: f32,
    /// Gumbel: how many of the root's actions are tried at most.
    pub considered: u32,
    /// Gumbel: the weight of the values against the priors; the paper's `c_scale`.
    pub value_scale: f32,
    /// PUCT: the share of the root's priors that noise replaces.
    pub noise_share: f32,
    /// PUCT: the Dirichlet noise's alpha times the number of actions. It must be above 0.
    pub concentration: f32,
}

impl Default for SearchSettings {
    fn default() -> Self {
        Self {
            simulations: 64,
            method: Method::Gumbel,
            noise: true,
            exploration: 1.25,
            considered: 16,
            value_scale: 1.0,
            noise_share: 0.25,
            concentration: 10.0,
        }
    }
}
