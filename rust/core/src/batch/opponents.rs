//! Built-in bots that take every seat of a batch's games but one.

use std::sync::{
    Arc,
    atomic::{AtomicBool, Ordering},
};

use crate::{
    action::{Action, Choices, Legal},
    bots::Greedy,
    ids::{Id, Seat},
    rules::Rules,
    search::Mcts,
    state::{State, below, nth},
};

/// The stream of a game's seed from which the learning seat is drawn; no deck uses it.
const SEAT_STREAM: u64 = 1 << 33;

/// A built-in bot. None sees a game's future draws.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Opponent {
    /// Any legal action, each as likely.
    Random,
    /// The choice of [`Greedy::TUNED`].
    Greedy,
    /// The choice of an [`Mcts`] with so many simulations.
    Mcts(u32),
}

/// Who plays against the one learning seat of each game.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Opponents {
    /// A bot for each other player, clockwise from the learning seat. A Baron needs none.
    pub bots: Vec<Opponent>,
    /// The learning seat. Without one, each game draws it.
    pub seat: Option<Seat>,
}

impl Opponents {
    /// The learning seat of the game with this seed.
    pub(super) fn learner(&self, seed: u64) -> Seat {
        let players = self.bots.len() as u32 + 1;
        self.seat.unwrap_or_else(|| Seat::new(below(nth(seed, SEAT_STREAM), players) as usize))
    }
}

impl Opponent {
    /// One of `legal`, the actions of this seat. All of the bot's luck comes from `random`.
    pub(super) fn choose(
        self,
        state: &State,
        rules: &Arc<Rules>,
        seat: Seat,
        legal: &Choices,
        random: u64,
        interrupted: &AtomicBool,
    ) -> Action {
        let listed = || {
            let mut list = Legal::new();
            list.extend(legal.iter(&rules.by_code));
            list
        };
        match self {
            Self::Random => legal.nth(&rules.by_code, below(random, legal.len())),
            Self::Greedy => Greedy::TUNED.choose(state, rules, seat, &listed(), random),
            Self::Mcts(simulations) => {
                let mut search = Mcts::new(rules.clone(), state, seat, &listed(), random);
                let stop = || interrupted.load(Ordering::Relaxed);
                search.run(if stop() { 0 } else { simulations }, stop);
                search.best()
            }
        }
    }
}
