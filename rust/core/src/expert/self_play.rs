//! Self-play between two networks. The games are both a match and training data.

use std::ops::Range;

use super::{
    features::{Features, Row},
    forecast::Forecast,
    network::Network,
    searcher::Searcher,
    turn::Turn,
};
use crate::{
    ids::Id,
    rules::{MAX_SEATS, Rules},
    state::{Luck, Phase, State, below, nth},
    threads::in_parallel,
};

/// The streams of a game's seed for planning and for exploring; no deck uses them.
const PLANNING_STREAM: u64 = 1 << 32;
const EXPLORING_STREAM: u64 = 1 << 33;
/// An exploratory turn is drawn from this many of the best plans.
const EXPLORATION_PLANS: usize = 6;
/// An exploratory turn is at most this many VP worse than the best.
const MAX_EXPLORATION_LOSS: f32 = 5.0;

/// How games are played for training.
#[derive(Debug, Clone, Copy)]
pub struct SelfPlayConfig {
    /// The nodes for each turn, for the challenger and the champion. With 1 a seat plays as Greedy.
    pub nodes: [u32; 2],
    /// The probability that a seat plays another good plan instead of its best.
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
    /// How the game ended.
    pub end: Forecast,
}

impl SelfPlayConfig {
    /// Plays the games with these numbers from `start`, a state before its first draw.
    ///
    /// Games 2n and 2n + 1 have one deal. The challenger, which is the first network, takes the
    /// even seats in the first and the odd ones in the second. Its forecasts make the targets.
    pub fn play(
        &self,
        rules: &Rules,
        start: &State,
        networks: [&Network; 2],
        seed: u64,
        games: Range<u64>,
        threads: usize,
    ) -> Vec<Trajectory> {
        let features = Features::new(rules);
        in_parallel(games, threads, |game| {
            let searchers = networks.map(|network| Searcher::new(&features, network));
            let seeds =
                [PLANNING_STREAM, EXPLORING_STREAM].map(|stream| nth(nth(seed, stream), game));
            let mut self_play =
                SelfPlayGame { config: self, rules, searchers, game, seeds, plans: 0 };
            self_play.play(*start, Luck::new(nth(seed, game / 2)))
        })
    }
}

struct SelfPlayGame<'a> {
    config: &'a SelfPlayConfig,
    rules: &'a Rules,
    searchers: [Searcher<'a>; 2],
    game: u64,
    seeds: [u64; 2],
    plans: u64,
}

impl<'a> SelfPlayGame<'a> {
    fn play(&mut self, start: State, luck: Luck) -> Trajectory {
        let (rules, seats, mut trajectory) = (self.rules, self.rules.seats, Trajectory::default());
        // Greedy picks Experiments at random, so training covers all of them.
        let mut turn = Turn::begin(rules, start, luck);
        if start.phase == Phase::Setup {
            turn.follow(&[]);
        }
        let mut steps = Vec::new();
        while !turn.state.is_over() {
            let evaluator = &mut self.searchers[0].evaluator;
            let forecast = evaluator.forecast(&turn.state);
            trajectory.rows.extend_from_slice(&evaluator.rows[..seats]);
            trajectory.scores.extend_from_slice(&evaluator.scores[..seats]);
            turn = Turn::begin(rules, turn.state, turn.luck);
            steps.push((forecast.scores, self.play_turn(&mut turn)));
        }

        trajectory.end = Forecast::terminal(&turn.state, rules);
        trajectory.targets = vec![0.0; trajectory.scores.len()];
        let (mut next, mut target) = (trajectory.end.scores, trajectory.end.scores);
        for (targets, (forecast, exploration_cost)) in
            trajectory.targets.chunks_mut(seats).zip(steps).rev()
        {
            target = std::array::from_fn(|seat| {
                next[seat]
                    + exploration_cost[seat]
                    + self.config.td_lambda * (target[seat] - next[seat])
            });
            targets.copy_from_slice(&target[..seats]);
            next = forecast;
        }
        trajectory
    }

    /// Returns the VP that exploration cost each seat. The targets add them back, so that they
    /// estimate best play.
    fn play_turn(&mut self, turn: &mut Turn<'a>) -> [f32; MAX_SEATS] {
        let (rules, mut exploration_cost, mut opening) = (self.rules, [0.0; MAX_SEATS], true);
        while let Some(seat) = turn.seat {
            self.plans += 1;
            let (side, mut root) = ((seat.index() + self.game as usize) % 2, turn.clone());
            root.luck = Luck::new(nth(self.seeds[0], self.plans));
            let nodes = self.config.nodes[side].div_ceil(if opening { 1 } else { 4 });
            self.searchers[side].plan(&root, nodes, &|| false);
            let planner = &self.searchers[side].planner;
            let (mut plan, random) = (planner.best(), nth(self.seeds[1], self.plans));
            if opening && (below(random, 1000) as f32) < 1000.0 * self.config.exploration {
                let (best, mut plans) = (plan.forecast, planner.plans(EXPLORATION_PLANS, 2));
                let threshold = plans[0].forecast.utility(rules, seat) - MAX_EXPLORATION_LOSS;
                plans.retain(|plan| plan.forecast.utility(rules, seat) >= threshold);
                plan = plans.swap_remove(below(nth(random, 0), plans.len() as u32) as usize);
                exploration_cost =
                    std::array::from_fn(|seat| best.scores[seat] - plan.forecast.scores[seat]);
            }
            turn.take_while_certain(seat, &plan.actions);
            opening = false;
        }
        exploration_cost
    }
}
