//! Games between two networks, which are both a match and the lessons for the next network.

use std::ops::Range;

use super::{
    features::{Features, Row},
    forecast::{Forecast, Judge},
    network::Network,
    planner::Planner,
    turn::Turn,
};
use crate::{
    ids::{Id, Seat},
    rules::{MAX_SEATS, Rules},
    state::{Luck, Phase, State, below, nth},
    threads::in_parallel,
};

/// The streams of a game's seed for planning and for exploring; no deck uses them.
const PLANNING_STREAM: u64 = 1 << 32;
const EXPLORING_STREAM: u64 = 1 << 33;
/// An exploring turn is one of so many best plans, and at most so many VP worse than the best.
const EXPLORED_PLANS: usize = 6;
const EXPLORED_LOSS: f32 = 5.0;

/// How games are played for training.
#[derive(Debug, Clone, Copy)]
pub struct Practice {
    /// The nodes for each turn, for the challenger and the champion. With 1 a seat plays as Greedy.
    pub nodes: [u32; 2],
    /// The share of the turns in which a seat takes another good plan than its best.
    pub exploration: f32,
    /// The λ of TD(λ): how much of each later surprise a target takes in.
    pub trace: f32,
}

/// One game. Each position between two turns has a row and a target for each seat.
#[derive(Debug, Clone, Default)]
pub struct Lesson {
    /// The features.
    pub rows: Vec<Row>,
    /// The score so far.
    pub scores: Vec<f32>,
    /// The final score to expect, less the mean of all seats.
    pub targets: Vec<f32>,
    /// How the game ended.
    pub end: Forecast,
}

impl Practice {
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
    ) -> Vec<Lesson> {
        let features = Features::new(rules);
        in_parallel(games, threads, |game| {
            let planners = networks.map(|network| Planner::new(Judge::new(&features, network)));
            let seeds =
                [PLANNING_STREAM, EXPLORING_STREAM].map(|stream| nth(nth(seed, stream), game));
            let mut table = Table { practice: self, rules, planners, game, seeds, plans: 0 };
            table.play(*start, Luck::new(nth(seed, game / 2)))
        })
    }
}

struct Table<'a> {
    practice: &'a Practice,
    rules: &'a Rules,
    planners: [Planner<'a>; 2],
    game: u64,
    seeds: [u64; 2],
    plans: u64,
}

impl<'a> Table<'a> {
    fn play(&mut self, start: State, luck: Luck) -> Lesson {
        let (rules, seats, mut lesson) = (self.rules, self.rules.seats, Lesson::default());
        // Greedy's picks are random, so every Experiment gets its practice.
        let mut turn = Turn::begin(rules, start, luck);
        if start.phase == Phase::Setup {
            turn.follow(&[]);
        }
        let mut steps = Vec::new();
        while !turn.state.is_over() {
            let judge = &mut self.planners[0].judge;
            judge.drop_anchor();
            let forecast = judge.forecast(&turn.state);
            lesson.rows.extend_from_slice(&judge.rows[..seats]);
            lesson.scores.extend_from_slice(&judge.scores[..seats]);
            turn = Turn::begin(rules, turn.state, turn.luck);
            steps.push((forecast.scores, self.play_turn(&mut turn)));
        }

        lesson.end = Forecast::of_end(&turn.state, rules);
        lesson.targets = vec![0.0; lesson.scores.len()];
        let (mut next, mut target) = (lesson.end.scores, lesson.end.scores);
        for (targets, (forecast, forgone)) in lesson.targets.chunks_mut(seats).zip(steps).rev() {
            target = std::array::from_fn(|seat| {
                next[seat] + forgone[seat] + self.practice.trace * (target[seat] - next[seat])
            });
            targets.copy_from_slice(&target[..seats]);
            next = forecast;
        }
        lesson
    }

    /// Returns what exploring cost each seat, which the targets must not count against a position.
    fn play_turn(&mut self, turn: &mut Turn<'a>) -> [f32; MAX_SEATS] {
        let (rules, mut forgone, mut opening) = (self.rules, [0.0; MAX_SEATS], true);
        while let Some(seat) = turn.seat {
            self.plans += 1;
            let (side, mut root) = (self.side(seat), turn.clone());
            root.luck = Luck::new(nth(self.seeds[0], self.plans));
            let planner = &mut self.planners[side];
            planner.start(&root);
            planner.search(&root, self.practice.nodes[side].div_ceil(if opening { 1 } else { 4 }));
            let (mut plan, random) = (planner.best(), nth(self.seeds[1], self.plans));
            if opening && (below(random, 1000) as f32) < 1000.0 * self.practice.exploration {
                let (best, mut plans) = (plan.forecast, planner.plans(EXPLORED_PLANS, 2));
                let least = plans[0].forecast.utility(rules, seat) - EXPLORED_LOSS;
                plans.retain(|plan| plan.forecast.utility(rules, seat) >= least);
                plan = plans.swap_remove(below(nth(random, 0), plans.len() as u32) as usize);
                forgone =
                    std::array::from_fn(|seat| best.scores[seat] - plan.forecast.scores[seat]);
            }
            let draws = turn.luck.outcomes_hash;
            for action in plan.actions {
                if turn.seat != Some(seat) || turn.luck.outcomes_hash != draws {
                    break;
                }
                turn.take(action);
            }
            opening = false;
        }
        forgone
    }

    fn side(&self, seat: Seat) -> usize {
        (seat.index() + self.game as usize) % 2
    }
}
