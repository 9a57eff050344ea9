//! What a batch tells about its games on request.

use super::{Batch, CHUNK, Opponent};
use crate::{
    action::Choices,
    game::{Chance, Game},
    ids::Seat,
    state::{State, nth},
};

impl Batch {
    /// The id of a uniformly random legal action for each game.
    pub fn sample(&mut self) -> impl Iterator<Item = i64> {
        let seed = nth(self.sampling.0, self.sampling.1);
        self.sampling.1 += 1;
        self.slots
            .iter()
            .map(|slot| &slot.row_cache.ids)
            .zip(0..)
            .map(move |(ids, index)| ids.pick(nth(seed, index)).into())
    }

    /// The id of the greedy bot's action in each game. Asking changes nothing, so the answer for a
    /// decision is always the same.
    pub fn greedy(&mut self) -> Vec<i64> {
        let (config, rules) = (&self.config, &self.config.rules);
        let mut ids = vec![0; self.slots.len()];
        let chunks = self.slots.chunks_mut(CHUNK).zip(ids.chunks_mut(CHUNK));
        self.threads.each(chunks, |(slots, ids)| {
            let legal = &mut Choices::new();
            for (slot, id) in slots.iter_mut().zip(ids) {
                slot.list(rules, legal);
                let (state, random) = (&slot.state, slot.bot_seed());
                *id = rules
                    .id(Opponent::Greedy.choose(
                        state,
                        rules,
                        slot.seat,
                        legal,
                        random,
                        &config.interrupted,
                    ))
                    .into();
            }
        });
        ids
    }

    /// The game under way in this slot, or else the last one that ended there, with its history.
    pub fn game(&self, index: usize, finished: bool) -> Option<Game> {
        let slot = &self.slots[index];
        let record = if finished { &slot.finished.as_ref()?.record } else { &slot.record };
        let (rules, start) = (self.rules().clone(), self.config.start);
        let mut game = Game::new(rules, start, record.seed, Chance::Sampled);
        record.actions.iter().try_for_each(|&action| game.apply(action)).ok().map(|()| game)
    }

    /// The position of the game under way in each slot.
    pub fn states(&self) -> impl Iterator<Item = &State> {
        self.slots.iter().map(|slot| &slot.state)
    }

    /// For each slot, the seat for which the caller acted in the last call, if it did.
    pub fn actors(&self) -> impl Iterator<Item = Option<Seat>> {
        self.slots.iter().map(|slot| slot.acted)
    }

    /// The end of the last game that ended in each slot, with the seat for which the caller acted
    /// last.
    pub fn endings(&self) -> impl Iterator<Item = Option<(&State, Seat)>> {
        self.slots.iter().map(|slot| slot.finished.as_ref().map(|end| (&end.state, end.last_seat)))
    }
}
