//! How a search divides its budget.

/// Below this many nodes, looking past the turn does not pay.
const LEAST_TO_LOOK_AHEAD: u32 = 300;

/// How a search spends its nodes. A node is one way to play a turn, rated by the network.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Effort {
    /// The nodes for the turn itself.
    pub planning: u32,
    /// How many of its best plans are looked at further, or reported.
    pub plans: usize,
    /// The continuations of each plan. Each has other draws, the same for all plans.
    pub samples: u32,
    /// The turns that each seat takes in a continuation.
    pub rounds: u32,
    /// The nodes for each of the deciding seat's turns there.
    pub own: u32,
    /// The nodes that its rivals share in each round.
    pub rivals: u32,
    /// Whether plans that fall behind get no further samples.
    pub prunes: bool,
}

impl Effort {
    /// For the best turn, with about so many nodes in all.
    pub fn to_play(nodes: u32) -> Self {
        let doublings = (nodes / LEAST_TO_LOOK_AHEAD).max(1).ilog2();
        let samples =
            doublings.max(nodes.isqrt() / 25).max(1) * u32::from(nodes >= LEAST_TO_LOOK_AHEAD);
        let planning = if samples == 0 { nodes } else { planning(nodes) };
        let (plans, rounds) = (2 + 2 * doublings as usize, 1 + (doublings + 1) / 3);
        let open = std::iter::successors(Some(plans), |&open| Some(survivors(open)));
        let continuations: usize = open.take(samples as usize).sum();
        let round = (nodes - planning) / (continuations as u32 * rounds).max(1);
        // A seat's own next turns tell more about its plan than the rivals' do.
        let own = round * 2 / 3;
        Self { planning, plans, samples, rounds, own, rivals: round - own, prunes: true }
    }

    /// For several turns that are rated alike, with about so many nodes in all.
    pub fn to_explain(nodes: u32) -> Self {
        let (planning, plans, rounds) = (planning(nodes), 5, 2);
        let samples = (nodes.isqrt() / 12).max(2);
        // Equal shares, so that the forecast favours neither side.
        let own = (nodes - planning) / (plans as u32 * samples * rounds * 2);
        Self { planning, plans, samples, rounds, own, rivals: own, prunes: false }
    }
}

/// How many of the open plans get another sample.
pub(super) fn survivors(open: usize) -> usize {
    open.div_ceil(2).max(2).min(open)
}

/// A turn has only so many good lines, so its share falls as the budget grows.
fn planning(nodes: u32) -> u32 {
    (nodes / 5 * 2).min(25 * nodes.isqrt())
}
