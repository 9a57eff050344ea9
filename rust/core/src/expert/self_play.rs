//! Self-play between two networks. The games are both a match and training data.

use std::ops::Range;

use super::{
    budget::{Budget, Purpose},
    features::{Features, Row},
    forecast::{Estimate, Forecast},
    network::Network,
    planner::{Plan, PolicyExample},
    searcher::Searcher,
    turn::Turn,
};
use crate::{
    ids::Id,
    rules::{MAX_SEATS, Rules},
    state::{Luck, Phase, State, below, happens, nth},
};

/// The streams of a game's seed for planning and for its lots; no deck uses them.
const PLANNING_STREAM: u64 = 1 << 32;
const LOTS_STREAM: u64 = 1 << 33;
/// An exploratory turn is drawn from this many of the best plans.
const EXPLORATION_PLANS: usize = 8;
/// Such a turn is at most this many VP worse than the best.
const MAX_EXPLORATION_LOSS: f32 = 8.0;
/// One exploratory turn in so many is a beginner's instead, found with so many nodes and with this
/// chance of a slip. Without them the network takes the mistakes of people for worse than they are.
const CASUAL_TURN: u32 = 4;
const CASUAL_NODES: u32 = 2;
const CASUAL_SLIPS: f32 = 0.5;
/// One search in so many has so many times the nodes, and only those teach the policy. KataGo calls
/// this playout cap randomization.
const DEEP_SEARCH: u32 = 8;
/// The decisions of a deep search that become examples.
const EXAMPLES: u64 = 6;

/// How games are played for training.
#[derive(Debug, Clone, Copy)]
pub struct SelfPlayConfig {
    /// The nodes for most turns, for the challenger and its opponent. With 1 a seat plays as Greedy.
    pub nodes: [u32; 2],
    /// Whether the seats also compare their plans by rollouts, as the expert does in play. Such
    /// games have no examples for the policy.
    pub rollouts: bool,
    /// The probability that a seat plays another plan than its best.
    pub exploration: f32,
    /// The λ of TD(λ): the decay of later temporal-difference errors in a target.
    pub td_lambda: f32,
}

/// One game. Each position between two turns has a row and a target for each seat.
#[derive(Debug, Clone, Default)]
pub struct Trajectory {
    /// The features.
    pub rows: Vec<Row>,
    /// The score so far.
    pub scores: Vec<f32>,
    /// The final score to expect, less the mean of all seats.
    pub targets: Vec<f32>,
    /// Decisions for the policy, each with its seat's features where the search began.
    pub examples: Vec<(Row, PolicyExample)>,
    /// How the game ended.
    pub end: Forecast,
}

impl SelfPlayConfig {
    /// Plays the games with these numbers from `start`, a state before its first draw.
    ///
    /// Games 2n and 2n + 1 have one deal. The challenger, which is the first network, takes the
    /// even seats in the first and the odd ones in the second. Its estimates make the targets.
    pub fn play(
        &self,
        rules: &Rules,
        start: &State,
        networks: [&Network; 2],
        seed: u64,
        games: Range<u64>,
    ) -> Vec<Trajectory> {
        let features = Features::new(rules);
        let mut searchers = networks.map(|network| Searcher::new(&features, network));
        let play = |game| {
            let seeds = [PLANNING_STREAM, LOTS_STREAM].map(|stream| nth(nth(seed, stream), game));
            let (searchers, trajectory) = (&mut searchers, Trajectory::default());
            SelfPlayGame {
                config: self,
                features: &features,
                searchers,
                game,
                seeds,
                plans: 0,
                trajectory,
            }
            .play(*start, Luck::new(nth(seed, game / 2)))
        };
        games.map(play).collect()
    }
}

struct SelfPlayGame<'a, 'b> {
    config: &'a SelfPlayConfig,
    features: &'a Features<'a>,
    searchers: &'b mut [Searcher<'a>; 2],
    game: u64,
    seeds: [u64; 2],
    plans: u64,
    trajectory: Trajectory,
}

impl<'a> SelfPlayGame<'a, '_> {
    fn play(mut self, start: State, luck: Luck) -> Trajectory {
        let (rules, seats) = (self.features.rules, self.features.rules.seats);
        let mut turn = Turn::begin(rules, start, luck);
        if start.phase == Phase::Setup {
            // In most deals Greedy picks the Experiments at random, so training covers all of them.
            if self.game / 2 % 3 == 2 {
                self.play_turn(&mut turn);
            }
            turn.follow(&[]);
        }
        let mut steps = Vec::new();
        while !turn.state.is_over() {
            let evaluator = &mut self.searchers[0].evaluator;
            let estimate = evaluator.estimate(&turn.state);
            self.trajectory.rows.extend_from_slice(&evaluator.rows[..seats]);
            self.trajectory.scores.extend_from_slice(&evaluator.scores[..seats]);
            turn = Turn::begin(rules, turn.state, turn.luck);
            steps.push((estimate.scores, self.play_turn(&mut turn)));
        }

        let mut trajectory = self.trajectory;
        trajectory.end = Estimate::terminal(&turn.state, rules).forecast(rules);
        trajectory.targets = vec![0.0; trajectory.scores.len()];
        let (mut next, mut target) = (trajectory.end.scores, trajectory.end.scores);
        for (targets, (estimate, exploration_cost)) in
            trajectory.targets.chunks_mut(seats).zip(steps).rev()
        {
            target = std::array::from_fn(|seat| {
                next[seat]
                    + exploration_cost[seat]
                    + self.config.td_lambda * (target[seat] - next[seat])
            });
            targets.copy_from_slice(&target[..seats]);
            next = estimate;
        }
        trajectory
    }

    /// Returns the VP that exploration cost each seat. The targets add them back, so that they
    /// estimate best play.
    fn play_turn(&mut self, turn: &mut Turn<'a>) -> [f32; MAX_SEATS] {
        let (mut exploration_cost, mut opening) = ([0.0; MAX_SEATS], true);
        while let Some(seat) = turn.seat {
            self.plans += 1;
            let (side, lots) =
                ((seat.index() + self.game as usize) % 2, nth(self.seeds[1], self.plans));
            let mut plan = self.search(side, turn, opening, nth(lots, 0));
            if opening && happens(lots, self.config.exploration) {
                let best = plan.estimate.scores;
                plan = self.explore(side, turn, nth(lots, 1));
                exploration_cost =
                    std::array::from_fn(|seat| best[seat] - plan.estimate.scores[seat]);
            }
            turn.take_while_certain(seat, &plan.actions);
            opening = turn.state.phase == Phase::Setup;
        }
        exploration_cost
    }

    /// Another plan for the turn that this side has just searched.
    fn explore(&mut self, side: usize, turn: &Turn, lot: u64) -> Plan {
        let (root, searcher) = (self.with_made_up_draws(turn), &mut self.searchers[side]);
        if below(nth(lot, 0), CASUAL_TURN) == 0 && turn.state.phase != Phase::Setup {
            return searcher.plan_casually(&root, CASUAL_NODES, CASUAL_SLIPS, lot, &|| false);
        }
        let mut plans = searcher.planner.plans(EXPLORATION_PLANS, 2, MAX_EXPLORATION_LOSS);
        plans.swap_remove(below(lot, plans.len() as u32) as usize)
    }

    fn with_made_up_draws<'t>(&self, turn: &Turn<'t>) -> Turn<'t> {
        let mut root = turn.clone();
        root.luck = Luck::new(nth(self.seeds[0], self.plans));
        root
    }

    fn search(&mut self, side: usize, turn: &Turn, opening: bool, lot: u64) -> Plan {
        let (root, searcher) = (self.with_made_up_draws(turn), &mut self.searchers[side]);
        let nodes = self.config.nodes[side].div_ceil(if opening { 1 } else { 4 });
        if self.config.rollouts {
            let (state, budget) = (root.position(), Budget { nodes, purpose: Purpose::Play });
            let best = searcher.search(&state, root.luck.seed, budget, None, &|| false).remove(0);
            return Plan { actions: best.actions, ..searcher.planner.best() };
        }
        let deep = self.config.nodes[side] > 1 && below(lot, DEEP_SEARCH) == 0;
        searcher.plan(&root, if deep { DEEP_SEARCH * nodes } else { nodes }, &|| false);
        if deep {
            let examples = searcher.planner.examples(
                self.features,
                &root,
                if opening { EXAMPLES } else { 1 },
                lot,
            );
            let rows = searcher.evaluator.describe(&root.state);
            self.trajectory
                .examples
                .extend(examples.into_iter().map(|example| (rows[example.seat.index()], example)));
        }
        searcher.planner.best()
    }
}
