//! The tree of a Monte Carlo search. It holds no positions: each simulation plays from the root.

use std::{collections::HashMap, fmt::Debug, ops::Range};

use serde::{Deserialize, Serialize, de::DeserializeOwned};

use crate::{
    ids::{Id, Seat},
    rules::MAX_SEATS,
    state::nth,
};

/// A value for each seat, from seat 0.
pub(super) type SeatValues = [f32; MAX_SEATS];

/// The root's index. No edge leads there, so as a child it stands for none.
pub(super) const ROOT: u32 = 0;
/// A little more than the legal actions of an average decision.
const TYPICAL_EDGES: usize = 8;

/// How a search sums up the results of its simulations, and chooses an edge from them.
pub(super) trait SelectionRule {
    /// What a decision or an edge keeps of its results, such as their mean.
    type Value: Copy + Debug + Default + Serialize + DeserializeOwned;

    /// Adds a result to `value`. `visits` already counts it.
    fn record(value: &mut Self::Value, result: f32, visits: u32);

    /// The score of each edge of this decision. The first with the highest score is taken.
    fn scorer(&self, decision: &Decision<Self::Value>) -> impl Fn(&Edge<Self::Value>) -> f32;
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub(super) struct Decision<V> {
    seat: u8,
    edges: Range<u32>,
    pub visits: u32,
    /// For the deciding seat. Pickled searches call it `mean`.
    #[serde(rename = "mean")]
    pub value: V,
}

/// A legal action of a decision.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub(super) struct Edge<V = f32> {
    pub id: u16,
    pub prior: f32,
    pub visits: u32,
    /// For the seat that takes the action.
    #[serde(rename = "mean")]
    pub value: V,
    /// The next decision, if no draw comes before it.
    child: u32,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(bound = "")]
pub(super) struct Tree<R: SelectionRule> {
    pub decisions: Vec<Decision<R::Value>>,
    /// The root's come first.
    pub edges: Vec<Edge<R::Value>>,
    /// The decisions that follow a draw, by a hash of the edge and the outcomes.
    after_draws: HashMap<u64, u32>,
    /// The decisions that the last simulation passed, each with the edge that it took.
    pub path: Vec<(u32, u32)>,
}

impl<R: SelectionRule> Tree<R> {
    /// An empty tree, with room for this many simulations or, if they are many, the first ones.
    pub fn new(simulations: u32) -> Self {
        let room = 1 + simulations.min(256) as usize;
        let (decisions, edges) =
            (Vec::with_capacity(room), Vec::with_capacity(TYPICAL_EDGES * room));
        Self { decisions, edges, after_draws: HashMap::new(), path: Vec::new() }
    }

    pub fn edges_of(&self, decision: u32) -> &[Edge<R::Value>] {
        let edges = &self.decisions[decision as usize].edges;
        &self.edges[edges.start as usize..edges.end as usize]
    }

    /// The decision that the edge leads to, after any draws with this hash.
    #[inline]
    pub fn child(&self, edge: usize, draws: Option<u64>) -> Option<u32> {
        match draws {
            None => Some(self.edges[edge].child).filter(|&child| child != ROOT),
            Some(draws) => self.after_draws.get(&nth(draws, edge as u64)).copied(),
        }
    }

    /// Adds a decision with these legal ids, and returns its edges. It follows the last edge of
    /// the path and these draws; without a path it is the root.
    pub fn expand(
        &mut self,
        draws: Option<u64>,
        seat: Seat,
        ids: impl Iterator<Item = u16>,
    ) -> &mut [Edge<R::Value>] {
        let (index, start) = (self.decisions.len() as u32, self.edges.len());
        match (self.path.last(), draws) {
            (Some(&(_, edge)), None) => self.edges[edge as usize].child = index,
            (Some(&(_, edge)), Some(draws)) => {
                self.after_draws.insert(nth(draws, edge.into()), index);
            }
            (None, _) => {}
        }
        self.edges.extend(ids.map(|id| Edge { id, ..Edge::default() }));
        let (seat, edges) = (seat.index() as u8, start as u32..self.edges.len() as u32);
        self.decisions.push(Decision { seat, edges, visits: 0, value: Default::default() });
        &mut self.edges[start..]
    }

    /// The index of the edge that the rule takes at this decision.
    #[inline]
    pub fn select(&self, index: u32, rule: &R) -> usize {
        let decision = &self.decisions[index as usize];
        let (score, mut best) = (rule.scorer(decision), (f32::NEG_INFINITY, 0));
        for (offset, score) in self.edges_of(index).iter().map(score).enumerate() {
            best = if score > best.0 { (score, offset) } else { best };
        }
        decision.edges.start as usize + best.1
    }

    /// Records a simulation's results along the path: at each step, that of the deciding seat.
    pub fn back_up(&mut self, results: &SeatValues) {
        for &(decision, edge) in &self.path {
            let (decision, edge) =
                (&mut self.decisions[decision as usize], &mut self.edges[edge as usize]);
            let result = results[usize::from(decision.seat)];
            (decision.visits, edge.visits) = (decision.visits + 1, edge.visits + 1);
            R::record(&mut decision.value, result, decision.visits);
            R::record(&mut edge.value, result, edge.visits);
        }
    }
}

impl<R: SelectionRule<Value = f32>> Tree<R> {
    /// Gives the newest decision its priors, from weights by id, and its first value as a visit.
    /// `values` are clockwise from its seat, and are returned from seat 0.
    pub fn evaluate(&mut self, weights: &[f32], values: &[f32]) -> SeatValues {
        let leaf = self.decisions.last_mut().expect("a decision waits for its evaluation");
        let edges = &mut self.edges[leaf.edges.start as usize..];
        let weight = |edge: &Edge| f64::from(weights[usize::from(edge.id)]);
        let (sum, even) = (edges.iter().map(weight).sum::<f64>(), 1.0 / edges.len() as f32);
        let scale = sum.recip();
        for edge in edges {
            edge.prior = if sum > 0.0 { (weight(edge) * scale) as f32 } else { even };
        }
        (leaf.visits, leaf.value) = (1, values[0]);
        let mut by_seat = [0.0; MAX_SEATS];
        for (seat, &value) in (usize::from(leaf.seat)..values.len()).chain(0..).zip(values) {
            by_seat[seat] = value;
        }
        by_seat
    }
}
