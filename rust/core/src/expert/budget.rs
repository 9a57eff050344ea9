//! How a search divides its budget.

/// With fewer nodes than this, a search does no rollouts.
const MIN_LOOKAHEAD_NODES: u32 = 300;

/// How a search spends its nodes. A node is one way to play a turn, rated by the network.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Budget {
    /// The nodes for the turn itself.
    pub planning: u32,
    /// How many of the best plans get rollouts, or are reported.
    pub plans: usize,
    /// The rollouts of each plan. The n-th rollouts of all plans share their draws.
    pub samples: u32,
    /// The turns that each seat takes in a rollout.
    pub rounds: u32,
    /// The nodes for each of the deciding seat's turns in a rollout.
    pub own: u32,
    /// The nodes that the rivals share in each round of a rollout.
    pub rivals: u32,
    /// Whether plans that fall behind get no further samples.
    pub prunes: bool,
}

impl Budget {
    /// A budget for finding the best turn, with about `nodes` nodes in all.
    pub fn to_play(nodes: u32) -> Self {
        let doublings = (nodes / MIN_LOOKAHEAD_NODES).max(1).ilog2();
        let samples =
            doublings.max(nodes.isqrt() / 25).max(1) * u32::from(nodes >= MIN_LOOKAHEAD_NODES);
        let planning = if samples == 0 { nodes } else { planning(nodes) };
        let (plans, rounds) = (2 + 2 * doublings as usize, 1 + (doublings + 1) / 3);
        let open = std::iter::successors(Some(plans), |&open| Some(survivors(open)));
        let rollouts: usize = open.take(samples as usize).sum();
        let round = (nodes - planning) / (rollouts as u32 * rounds).max(1);
        // A seat's own next turns tell more about its plan than the rivals' do.
        let own = round * 2 / 3;
        Self { planning, plans, samples, rounds, own, rivals: round - own, prunes: true }
    }

    /// A budget for rating several turns with equal effort, with about `nodes` nodes in all.
    pub fn to_explain(nodes: u32) -> Self {
        let (planning, plans, rounds) = (planning(nodes), 5, 2);
        let samples = (nodes.isqrt() / 12).max(2);
        // Equal shares, so that the forecast favours neither side.
        let own = (nodes - planning) / (plans as u32 * samples * rounds * 2);
        Self { planning, plans, samples, rounds, own, rivals: own, prunes: false }
    }
}

/// Sequential halving: how many of the `open` plans get another rollout.
pub(super) fn survivors(open: usize) -> usize {
    open.div_ceil(2).max(2).min(open)
}

/// The nodes for the turn itself. It has few good lines, so its share falls as the budget grows.
fn planning(nodes: u32) -> u32 {
    (nodes / 5 * 2).min(25 * nodes.isqrt())
}
