//! How a search divides its budget.

/// With fewer nodes than this, a search does no rollouts.
const MIN_LOOKAHEAD_NODES: u32 = 300;
/// The most nodes in a wave of the turn itself, and in one of a rollout's turn.
const MAX_WAVE: u32 = 256;
const MAX_ROLLOUT_WAVE: u32 = 48;

/// How a search spends its nodes. A node is one way to play a turn, with its evaluation.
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
    /// How many samples are played side by side, before any plan is dropped.
    pub samples_at_once: u32,
    /// The nodes that the search of the turn itself plays before it waits for a batched evaluator.
    pub wave: u32,
    /// The same for each turn of a rollout.
    pub rollout_wave: u32,
}

impl Budget {
    /// A budget for finding the best turn, with about `nodes` nodes in all.
    pub fn to_play(nodes: u32) -> Self {
        Self::halving(nodes, 2 + 2 * doublings(nodes) as usize, 1)
    }

    /// As [`to_play`](Self::to_play), but laid out for few and large batches of evaluations.
    pub fn to_play_in_batches(nodes: u32) -> Self {
        // Plans are dropped later when samples come in pairs, so one plan fewer is tried.
        let budget = Self::halving(nodes, (1 + 2 * doublings(nodes) as usize).max(2), 2);
        let waves = budget.planning.div_ceil(MAX_WAVE).max(2);
        let rollout_waves = budget.own.div_ceil(MAX_ROLLOUT_WAVE).max(1);
        let rollout_wave = budget.own.div_ceil(rollout_waves).max(1);
        Self { wave: budget.planning.div_ceil(waves), rollout_wave, ..budget }
    }

    /// A budget for rating several turns with equal effort, with about `nodes` nodes in all.
    pub fn to_explain(nodes: u32) -> Self {
        let (planning, plans, rounds) = (planning(nodes), 5, 2);
        let samples = (nodes.isqrt() / 12).max(2);
        // Equal shares, so that the forecast favours neither side.
        let own = (nodes - planning) / (plans as u32 * samples * rounds * 2);
        Self {
            planning,
            plans,
            samples,
            rounds,
            own,
            rivals: own,
            prunes: false,
            ..Self::to_play(nodes)
        }
    }

    /// The most positions that one game of a batched search asks for at once, Barons' turns aside.
    pub(super) fn batch_rows(&self) -> usize {
        let rollouts = self.plans * self.samples_at_once.min(self.samples) as usize;
        (rollouts * self.rollout_wave as usize).max(self.wave as usize)
    }

    fn halving(nodes: u32, plans: usize, samples_at_once: u32) -> Self {
        let samples = doublings(nodes).max(nodes.isqrt() / 25).max(1)
            * u32::from(nodes >= MIN_LOOKAHEAD_NODES);
        let planning = if samples == 0 { nodes } else { planning(nodes) };
        let rounds = 1 + (doublings(nodes) + 1) / 3;
        let open = std::iter::successors(Some(plans), |&open| Some(survivors(open)));
        let by_sample = open.flat_map(|open| std::iter::repeat_n(open, samples_at_once as usize));
        let rollouts: usize = by_sample.take(samples as usize).sum();
        let round = (nodes - planning) / (rollouts as u32 * rounds).max(1);
        // A seat's own next turns tell more about its plan than the rivals' do.
        let own = round * 2 / 3;
        let (rivals, prunes, wave, rollout_wave) = (round - own, true, 1, 1);
        Self {
            planning,
            plans,
            samples,
            rounds,
            own,
            rivals,
            prunes,
            samples_at_once,
            wave,
            rollout_wave,
        }
    }
}

fn doublings(nodes: u32) -> u32 {
    (nodes / MIN_LOOKAHEAD_NODES).max(1).ilog2()
}

/// Sequential halving: how many of the `open` plans get another rollout.
pub(super) fn survivors(open: usize) -> usize {
    open.div_ceil(2).max(2).min(open)
}

/// The nodes for the turn itself. It has few good lines, so its share falls as the budget grows.
fn planning(nodes: u32) -> u32 {
    (nodes / 5 * 2).min(25 * nodes.isqrt())
}
