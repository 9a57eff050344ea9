//! Playouts that check every position on their way.

use std::{
    ops::Range,
    panic::{AssertUnwindSafe, catch_unwind},
};

use super::Policy;
use crate::{game::Game, play::Node, position::Position, state::State, threads::in_parallel};

/// A broken invariant that [`Game::soak`] found.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("game {game}, after {decisions} decisions: {cause}")]
pub struct Fault {
    /// The game's number.
    pub game: u64,
    /// How many decisions were made before the fault.
    pub decisions: u32,
    /// What went wrong.
    pub cause: String,
}

impl Game {
    /// Plays the same games as `playout`, and returns how many decisions each had.
    pub fn soak(
        &self,
        games: Range<u64>,
        policy: Policy,
        seed: u64,
        threads: usize,
    ) -> Vec<Result<u32, Fault>> {
        in_parallel(games, threads, |game| {
            let (mut played, mut chooser) = self.fork(seed, game);
            let play = AssertUnwindSafe(|| {
                loop {
                    played.check_invariants(self.state())?;
                    if played.node() == Node::Over {
                        return Ok(());
                    }
                    if !chooser.play(policy, &mut played) {
                        return Err("a listed action was refused".into());
                    }
                }
            });
            let result = catch_unwind(play).unwrap_or_else(|_| Err("the core panicked".into()));
            result.map(|()| chooser.made).map_err(|cause| Fault {
                game,
                decisions: chooser.made,
                cause,
            })
        })
    }

    /// Reading a position checks all limits and rebuilds all that the state caches, the reserve
    /// of Workers too. A tile or Contract that play had lost would be written as removed.
    fn check_invariants(&self, start: &State) -> Result<(), String> {
        let (rules, state, legal) = (self.rules(), self.state(), self.legal_actions());
        let position = Position::of(state, rules);
        // A Baron discards Contracts, and some Barons tiles.
        if position.removed() != start.removed(rules) && !rules.is_solo() {
            return Err("a tile or Contract is nowhere".into());
        }
        let mut blank = State::empty(rules, &Default::default());
        blank.run = state.run;
        if position.fill(blank, rules).map_err(|error| error.to_string())? != *state {
            return Err("the state differs from the one that its position gives".into());
        }
        if legal.is_empty() != state.is_over() {
            return Err("a dead end".into());
        }
        let listed = |&action| rules.actions().get(usize::from(rules.id(action))) == Some(&action);
        if !legal.is_sorted_by(|a, b| a < b) || !legal.iter().all(listed) {
            return Err(format!("the legal actions are out of order or lack ids: {legal:?}"));
        }
        Ok(())
    }
}
