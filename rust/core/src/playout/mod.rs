//! Whole games by a built-in policy. Each depends only on the seed and its own number.

mod afterstates;
mod soak;

use std::{num::NonZeroU32, ops::Range};

pub use afterstates::Afterstate;
pub use soak::Fault;

use crate::{
    action::{Action, Choices, Legal},
    bots::Greedy,
    game::{Chance, Game},
    ids::{Experiment, Seat, Set},
    play::Node,
    queries::leaders,
    rules::{MAX_SEATS, Rules},
    state::{Luck, State, below, nth},
    threads::in_parallel,
};

/// The stream of a game's seed from which its random players choose; no deck uses it.
const PLAYERS_STREAM: u64 = 1 << 32;

/// How every seat of a playout chooses.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Policy {
    /// Any legal action, each as likely.
    Random,
    /// The choice of [`Greedy::TUNED`].
    Greedy,
}

/// How one game ended.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Outcome {
    /// Each seat's final score; 0 beyond the last seat.
    pub scores: [i32; MAX_SEATS],
    /// The seats that won.
    pub winners: Set<Seat>,
    /// Each seat's Experiment.
    pub experiments: [Option<Experiment>; MAX_SEATS],
    /// Actions that the seats chose; not draws, nor those that the engine took itself.
    pub decisions: u32,
    /// Turns finished, by all seats together.
    pub turns: u32,
    /// Whether the cap on turns ended the game.
    pub truncated: bool,
}

/// Chooses every seat's actions in one playout, and holds the seed of its draws.
pub(crate) struct Chooser {
    pub seed: u64,
    choices: u64,
    /// Drawn one decision ahead, so that a choice need not wait for it.
    next: u64,
    pub made: u32,
}

impl Chooser {
    pub fn new(seed: u64, game: u64) -> Self {
        let seed = nth(seed, game);
        let choices = nth(seed, PLAYERS_STREAM);
        Self { seed, choices, next: nth(choices, 0), made: 0 }
    }

    #[inline]
    fn random(&mut self) -> u64 {
        self.made += 1;
        std::mem::replace(&mut self.next, nth(self.choices, self.made.into()))
    }

    #[inline]
    pub fn pick(
        &mut self,
        policy: Policy,
        state: &State,
        rules: &Rules,
        seat: Seat,
        legal: &[Action],
    ) -> Action {
        let random = self.random();
        match policy {
            Policy::Random => legal[below(random, legal.len() as u32) as usize],
            Policy::Greedy => Greedy::TUNED.choose(state, rules, seat, legal, random),
        }
    }

    /// Takes one action in a game with sampled chance; false once there is none.
    pub fn play(&mut self, policy: Policy, game: &mut Game) -> bool {
        let Node::Decision(seat) = game.node() else { return false };
        let action = self.pick(policy, game.state(), game.rules(), seat, game.legal_actions());
        game.apply(action).is_ok()
    }
}

impl State {
    /// Plays game number `game` of this seed to its end, without allocating.
    pub fn play_out(
        mut self,
        rules: &Rules,
        mut luck: Luck,
        policy: Policy,
        seed: u64,
        game: u64,
    ) -> Outcome {
        let mut chooser = Chooser::new(seed, game);
        luck.seed = chooser.seed;
        if policy == Policy::Random {
            // A random player needs only the number of actions.
            self.play_on(rules, &mut luck, &mut Choices::new(), None, |len| {
                Some(below(chooser.random(), len))
            });
        } else {
            let mut legal = Legal::new();
            let mut next = self.next_decision(rules, &mut luck, &mut legal);
            while let Some(seat) = next {
                let action = chooser.pick(policy, &self, rules, seat, &legal);
                next = self.step(rules, &mut luck, &mut legal, seat, action);
            }
        }
        let scores = self.scores(rules);
        Outcome {
            scores,
            winners: leaders(rules, &scores),
            experiments: self.players.map(|player| player.experiment),
            decisions: chooser.made,
            turns: self.turn(),
            truncated: self.is_truncated(),
        }
    }
}

impl Game {
    /// Plays the games with these numbers from here. The game's own seed is not used.
    pub fn playout(
        &self,
        games: Range<u64>,
        policy: Policy,
        seed: u64,
        threads: usize,
    ) -> Vec<Outcome> {
        self.playout_turns(games, NonZeroU32::MAX, policy, seed, threads)
    }

    /// As [`playout`](Self::playout), but a game is truncated once so many more turns are finished.
    pub fn playout_turns(
        &self,
        games: Range<u64>,
        turns: NonZeroU32,
        policy: Policy,
        seed: u64,
        threads: usize,
    ) -> Vec<Outcome> {
        // Play tests the cap on turns anyway, so a nearer one costs nothing.
        let mut start = *self.state();
        start.run.max_turns = start.run.max_turns.min(start.turn().saturating_add(turns.get()));
        in_parallel(games, threads, |game| {
            start.play_out(self.rules(), self.luck(), policy, seed, game)
        })
    }

    /// One game of `playout`, with its history.
    pub fn played_out(&self, policy: Policy, seed: u64, game: u64) -> Self {
        let (mut played, mut chooser) = self.fork(seed, game);
        while chooser.play(policy, &mut played) {}
        played
    }

    /// One game of `playout`, as the luck and the places that `State::replay` takes.
    pub fn script(&self, policy: Policy, seed: u64, game: u64) -> (Luck, Vec<u16>) {
        let (rules, mut state, mut luck) = (self.rules(), *self.state(), self.luck());
        let (mut chooser, mut legal, mut places) =
            (Chooser::new(seed, game), Legal::new(), Vec::new());
        luck.seed = chooser.seed;
        let first_luck = luck;
        while let Some(seat) = state.next_decision(rules, &mut luck, &mut legal) {
            let action = chooser.pick(policy, &state, rules, seat, &legal);
            places.push(legal.partition_point(|&other| other < action) as u16);
            state.apply(rules, seat, action);
        }
        (first_luck, places)
    }

    pub(crate) fn fork(&self, seed: u64, game: u64) -> (Self, Chooser) {
        let (mut fork, chooser) = (self.clone(), Chooser::new(seed, game));
        fork.reseed(chooser.seed);
        fork.set_chance(Chance::Sampled);
        (fork, chooser)
    }
}
