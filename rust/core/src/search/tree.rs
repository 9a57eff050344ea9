//! The statistics of one game's search. A tree holds no position: a simulation plays from the root.

use std::{collections::HashMap, ops::Range};

use serde::{Deserialize, Serialize};

use crate::{
    ids::{Id, Seat},
    rules::MAX_SEATS,
    state::nth,
};

/// A share of the win for each seat, from seat 0.
pub(super) type Shares = [f32; MAX_SEATS];

/// The root's index. No edge leads there, so as a child it stands for none.
pub(super) const ROOT: u32 = 0;
/// A little more than the legal actions of an average decision.
const USUAL_EDGES: usize = 8;

#[derive(Debug, Clone, Serialize, Deserialize)]
struct Decision {
    seat: u8,
    edges: Range<u32>,
    /// The simulations that came here, with the one that had it evaluated.
    visits: u32,
    /// Their mean value for the deciding seat.
    mean: f32,
}

/// A legal action of a decision.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub(super) struct Edge {
    pub id: u16,
    pub prior: f32,
    pub visits: u32,
    /// The mean value for the seat that takes the action.
    pub mean: f32,
    /// The next decision, if no draw comes before it.
    child: u32,
}

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub(super) struct Tree {
    decisions: Vec<Decision>,
    /// The root's come first.
    pub edges: Vec<Edge>,
    /// The decisions that follow a draw, by a hash of the edge and the outcomes.
    after_draws: HashMap<u64, u32>,
    /// The decisions that the last simulation passed, each with the edge that it took.
    pub path: Vec<(u32, u32)>,
}

impl Tree {
    /// An empty tree, with room for a short search, which then need not move it as it grows.
    pub fn new(simulations: u32) -> Self {
        let room = 1 + simulations.min(256) as usize;
        let (decisions, edges) = (Vec::with_capacity(room), Vec::with_capacity(USUAL_EDGES * room));
        Self { decisions, edges, ..Self::default() }
    }

    pub fn is_empty(&self) -> bool {
        self.decisions.is_empty()
    }

    pub fn edges_of(&self, decision: u32) -> Range<usize> {
        let edges = &self.decisions[decision as usize].edges;
        edges.start as usize..edges.end as usize
    }

    /// Adds a decision with these legal ids. `evaluate` must come next.
    pub fn push(&mut self, seat: Seat, ids: impl Iterator<Item = u16>) {
        let start = self.edges.len() as u32;
        self.edges.extend(ids.map(|id| Edge { id, ..Edge::default() }));
        let (seat, edges) = (seat.index() as u8, start..self.edges.len() as u32);
        self.decisions.push(Decision { seat, edges, visits: 0, mean: 0.0 });
    }

    /// The decision that the edge leads to, after any draws with this hash. If there is none yet,
    /// the next one pushed takes that place.
    #[inline]
    pub fn follow(&mut self, edge: usize, draws: Option<u64>) -> Option<u32> {
        let child = match draws {
            None => &mut self.edges[edge].child,
            Some(draws) => self.after_draws.entry(nth(draws, edge as u64)).or_insert(ROOT),
        };
        if *child != ROOT {
            return Some(*child);
        }
        *child = self.decisions.len() as u32;
        None
    }

    /// Gives the newest decision its priors, from weights by id, and its first value. Returns the
    /// `values`, which are clockwise from its seat, by seat.
    pub fn evaluate(&mut self, weights: &[f32], values: &[f32]) -> Shares {
        let leaf = self.decisions.last_mut().expect("a decision waits for its evaluation");
        let edges = &mut self.edges[leaf.edges.start as usize..];
        let weight = |edge: &Edge| f64::from(weights[usize::from(edge.id)]);
        let (sum, even) = (edges.iter().map(weight).sum::<f64>(), 1.0 / edges.len() as f32);
        let scale = sum.recip();
        for edge in edges {
            edge.prior = if sum > 0.0 { (weight(edge) * scale) as f32 } else { even };
        }
        (leaf.visits, leaf.mean) = (1, values[0]);
        let mut shares = [0.0; MAX_SEATS];
        for (seat, &value) in (usize::from(leaf.seat)..values.len()).chain(0..).zip(values) {
            shares[seat] = value;
        }
        shares
    }

    /// Counts a value along the path, for the seat that decided at each step.
    pub fn back_up(&mut self, shares: &Shares) {
        for &(decision, edge) in &self.path {
            let decision = &mut self.decisions[decision as usize];
            let (edge, value) =
                (&mut self.edges[edge as usize], shares[usize::from(decision.seat)]);
            (decision.visits, edge.visits) = (decision.visits + 1, edge.visits + 1);
            decision.mean += (value - decision.mean) / decision.visits as f32;
            edge.mean += (value - edge.mean) / edge.visits as f32;
        }
    }

    /// The edge that PUCT takes. One that is untried counts as the decision's mean.
    #[inline]
    pub fn select(&self, index: u32, exploration: f32) -> usize {
        let (decision, edges) = (&self.decisions[index as usize], self.edges_of(index));
        let urge = exploration * (decision.visits as f32).sqrt();
        let mut best = (f32::NEG_INFINITY, edges.start);
        for (place, edge) in edges.clone().zip(&self.edges[edges]) {
            let mean = if edge.visits == 0 { decision.mean } else { edge.mean };
            let worth = mean + urge * edge.prior / (edge.visits + 1) as f32;
            best = if worth > best.0 && edge.prior > 0.0 { (worth, place) } else { best };
        }
        best.1
    }
}
