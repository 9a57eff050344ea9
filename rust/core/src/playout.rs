//! Uniformly random games. Each depends only on the seed and its own number.

use std::ops::Range;

use rayon::prelude::*;

use crate::{
    Action, Chance, Game, Legal, Luck, MAX_SEATS, Node, Rules, Set, State,
    ids::{Experiment, Seat},
    luck::{below, nth},
    score::leaders,
};

/// The stream of a game's seed from which its random players choose; no deck uses it.
const PLAYERS_STREAM: u64 = 1 << 32;

/// How one game ended.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Outcome {
    pub scores: [i32; MAX_SEATS],
    pub winners: Set<Seat>,
    pub experiments: [Option<Experiment>; MAX_SEATS],
    /// Actions that the seats chose; not draws, nor those that the engine took itself.
    pub decisions: u32,
    pub turns: u32,
    pub truncated: bool,
}

/// The luck and the choices of one random game.
pub(crate) struct Dice {
    pub seed: u64,
    choices: u64,
    pub made: u32,
}

impl Dice {
    pub fn new(seed: u64, game: u64) -> Self {
        let seed = nth(seed, game);
        Self { seed, choices: nth(seed, PLAYERS_STREAM), made: 0 }
    }

    #[inline]
    pub fn pick(&mut self, legal: &[Action]) -> Action {
        let index = below(nth(self.choices, self.made.into()), legal.len() as u32);
        self.made += 1;
        legal[index as usize]
    }
}

impl State {
    /// Plays random game number `game` of this seed to its end, without allocating.
    pub fn play_out(mut self, rules: &Rules, mut luck: Luck, seed: u64, game: u64) -> Outcome {
        let (mut dice, mut legal) = (Dice::new(seed, game), Legal::new());
        luck.seed = dice.seed;
        loop {
            match self.settle(rules, &mut legal, |_| {}) {
                Node::Decision(seat) => self.apply(rules, seat, dice.pick(&legal)),
                Node::Chance(stream) => {
                    let outcome = self.sample(rules, &luck, stream, &legal);
                    luck.spend(stream);
                    self.apply_outcome(rules, outcome);
                }
                Node::Over | Node::Halted => break,
            }
        }
        let scores = self.scores(rules);
        Outcome {
            scores,
            winners: leaders(rules, &scores),
            experiments: self.players.map(|player| player.experiment),
            decisions: dice.made,
            turns: self.turn(),
            truncated: self.is_truncated(),
        }
    }
}

impl Game {
    /// Plays the random games with these numbers from here. The game's own seed is not used.
    pub fn playout(&self, games: Range<u64>, seed: u64, threads: usize) -> Vec<Outcome> {
        in_parallel(games, threads, |game| {
            self.state().play_out(self.rules(), self.luck(), seed, game)
        })
    }

    /// One game of `playout`, with its history.
    pub fn random_game(&self, seed: u64, game: u64) -> Self {
        let (mut played, mut dice) = self.fork(seed, game);
        while !played.legal_actions().is_empty() {
            played
                .apply(dice.pick(played.legal_actions()))
                .expect("it was picked from the legal ones");
        }
        played
    }

    pub(crate) fn fork(&self, seed: u64, game: u64) -> (Self, Dice) {
        let (mut fork, dice) = (self.clone(), Dice::new(seed, game));
        fork.reseed(dice.seed);
        fork.set_chance(Chance::Sampled);
        (fork, dice)
    }
}

/// The results in order. The threads live only for the call, so a forked process can use it too;
/// if the system grants none, this thread does the work.
pub(crate) fn in_parallel<T: Send>(
    games: Range<u64>,
    threads: usize,
    work: impl Fn(u64) -> T + Sync,
) -> Vec<T> {
    let pool = (threads > 1).then(|| rayon::ThreadPoolBuilder::new().num_threads(threads).build());
    match pool {
        Some(Ok(pool)) => pool.install(|| games.into_par_iter().map(&work).collect()),
        _ => games.map(work).collect(),
    }
}
