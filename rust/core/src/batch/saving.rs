//! A batch as seeds and action ids, from which its games are played again.

use serde::{Deserialize, Serialize};

use super::{
    Batch,
    slot::{Config, Finished, Record, Slot},
};
use crate::{action::Choices, error::InvalidData, ids::Seat, rules::Rules};

#[derive(Serialize, Deserialize)]
struct Saved {
    sampling: (u64, u64),
    places: Vec<SavedSlot>,
}

#[derive(Serialize, Deserialize)]
struct SavedSlot {
    origin: u64,
    dealt: u64,
    game: SavedGame,
    finished: Option<SavedGame>,
}

#[derive(Serialize, Deserialize)]
struct SavedGame {
    seed: u64,
    actions: Vec<u16>,
}

impl SavedGame {
    fn of(rules: &Rules, record: &Record) -> Self {
        let actions = record.actions.iter().map(|&action| rules.id(action)).collect();
        Self { seed: record.seed, actions }
    }

    /// The slot after these moves, and the seat that decides next. None if a move is not legal.
    fn replay(&self, config: &Config) -> Option<(Slot, Option<Seat>)> {
        let (mut slot, legal) = (Slot::new(config.start), &mut Choices::new());
        let mut next = slot.start(config, self.seed, legal);
        for &id in &self.actions {
            let action = config.rules.actions().get(usize::from(id)).copied();
            slot.seat = next?;
            next =
                slot.take(&config.rules, slot.seat, action.filter(|&a| legal.contains(a))?, legal);
        }
        let learner = config.opponents.as_ref().map(|opponents| opponents.learner(self.seed));
        slot.seat = learner.or(next).unwrap_or(slot.seat);
        Some((slot, next))
    }
}

impl SavedSlot {
    fn restore(&self, config: &Config) -> Option<Slot> {
        let (slot, _) = self.game.replay(config).filter(|(slot, next)| *next == Some(slot.seat))?;
        let mut finished = None;
        if let Some(moves) = &self.finished {
            let (end, _) = moves.replay(config).filter(|(_, next)| next.is_none())?;
            let (state, last_seat, record) = (end.state, end.seat, end.record);
            finished = Some(Box::new(Finished { state, last_seat, record }));
        }
        let (origin, dealt, paid) = (self.origin, self.dealt, slot.state.scores(&config.rules));
        Some(Slot { origin, dealt, paid, finished, ..slot })
    }
}

impl Batch {
    /// The games and the luck to come, as JSON for [`restore`](Self::restore).
    pub fn save(&self) -> String {
        let rules = self.rules();
        let saved_slot = |slot: &Slot| SavedSlot {
            origin: slot.origin,
            dealt: slot.dealt,
            game: SavedGame::of(rules, &slot.record),
            finished: slot.finished.as_ref().map(|end| SavedGame::of(rules, &end.record)),
        };
        let saved =
            Saved { sampling: self.sampling, places: self.slots.iter().map(saved_slot).collect() };
        serde_json::to_string(&saved).expect("it holds only numbers")
    }

    /// Takes over what a batch with the same arguments saved. On an error nothing changes.
    /// Otherwise the next call of the batch writes its arrays in full.
    pub fn restore(&mut self, json: &str) -> Result<(), InvalidData> {
        let unfit = |cause: String| InvalidData::new(".", cause);
        let saved: Saved = serde_json::from_str(json).map_err(|error| unfit(error.to_string()))?;
        let (games, room) = (saved.places.len(), self.slots.len());
        if games != room {
            return Err(unfit(format!("{games} games were saved, not {room}")));
        }
        let slots = saved.places.iter().enumerate().map(|(index, saved)| {
            let mut slot = saved
                .restore(&self.config)
                .ok_or_else(|| unfit(format!("game {index} does not replay with these options")))?;
            let legal = &mut Choices::new();
            slot.list(self.rules(), legal);
            slot.row_cache.ids.replace(self.rules(), legal, |_| {});
            Ok(slot)
        });
        (self.slots, self.sampling) = (slots.collect::<Result<_, _>>()?, saved.sampling);
        Ok(())
    }
}
