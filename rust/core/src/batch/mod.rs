//! Many games that step together, for reinforcement learning.
//!
//! Each game depends only on the seed, its place and its actions, and so on no number of threads.

mod arrays;
mod slot;

use std::sync::Arc;

pub use arrays::{Refill, Sheets, StepArrays};
use slot::Slot;

use crate::{
    action::Choices,
    game::{Chance, Game},
    ids::Seat,
    observation::Cell,
    rules::Rules,
    state::{Luck, State, below, nth},
    threads::StepThreads,
};

/// The stream of the batch's seed from which `sample` draws; no game's place reaches it.
const SAMPLING_STREAM: u64 = 1 << 48;

/// The games that a thread takes at once.
const CHUNK: usize = 8;

/// What a seat gets when a game ends.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Reward {
    /// The winners share 1.
    Win,
    /// The seat's score less the best score of the others.
    Margin,
}

/// A refused step, with the place of the first game whose action is not legal.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("the action for game {0} is not legal")]
pub struct Refusal(pub usize);

/// Many games that step together. A game that ends is replaced by a new one in the same step.
///
/// ```
/// # use nucleum_core::*;
/// # let json = std::fs::read_to_string("tests/data/base-4-players.json")?;
/// # let rules = std::sync::Arc::new(Rules::from_json(&json)?);
/// let start = State::new(&rules, &Settings::default())?;
/// let mut batch = Batch::new(rules.clone(), start, 2, Reward::Win, 1);
/// let mut masks = vec![false; 2 * rules.num_actions()];
/// let arrays = StepArrays {
///     observations: &mut vec![0.0; 2 * rules.layout().size()],
///     masks: &mut masks,
///     current_player: &mut [0; 2],
///     rewards: &mut vec![0.0; 2 * rules.num_seats()],
///     terminated: &mut [false; 2],
///     truncated: &mut [false; 2],
/// };
/// batch.reset(Some(7), arrays);
///
/// // `step` takes one such id for each game.
/// for (id, mask) in batch.sample().zip(masks.chunks(rules.num_actions())) {
///     assert!(mask[id as usize]);
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone)]
pub struct Batch {
    rules: Arc<Rules>,
    start: State,
    reward: Reward,
    slots: Vec<Slot>,
    sampling: (u64, u64),
    threads: StepThreads,
}

impl Batch {
    /// A batch of `games` games from `start`, a state before its first draw. Call
    /// [`reset`](Self::reset) next.
    pub fn new(
        rules: Arc<Rules>,
        start: State,
        games: usize,
        reward: Reward,
        threads: usize,
    ) -> Self {
        let (ids, record, seat, shown) = Default::default();
        let slot = Slot {
            state: start,
            luck: Luck::new(0),
            seat,
            ids,
            shown,
            record,
            origin: 0,
            dealt: 0,
            finished: None,
        };
        let (slots, threads) = (vec![slot; games], StepThreads::new(threads.min(games)));
        Self { rules, start, reward, slots, sampling: (0, 0), threads }
    }

    /// The ruleset of every game.
    pub fn rules(&self) -> &Arc<Rules> {
        &self.rules
    }

    /// How many games step together.
    pub fn num_games(&self) -> usize {
        self.slots.len()
    }

    /// Deals every game anew: the first ones of this seed, or else the next ones.
    pub fn reset(&mut self, seed: Option<u64>, arrays: StepArrays) {
        self.reset_with(seed, arrays, Refill::All);
    }

    /// Does what [`reset`](Self::reset) does, for either type of cell and way to refill.
    pub fn reset_with<C: Cell>(
        &mut self,
        seed: Option<u64>,
        arrays: StepArrays<C>,
        refill: Refill,
    ) {
        if let Some(seed) = seed {
            self.sampling = (nth(seed, SAMPLING_STREAM), 0);
            for (place, slot) in (0..).zip(&mut self.slots) {
                (slot.origin, slot.dealt, slot.finished) = (nth(seed, place), 0, None);
            }
        }
        self.advance(None, arrays, refill);
    }

    /// Takes one action, by its id, in every game. If any is not legal, nothing changes.
    pub fn step(&mut self, ids: &[i64], arrays: StepArrays) -> Result<(), Refusal> {
        self.step_with(ids, arrays, Refill::All)
    }

    /// Does what [`step`](Self::step) does, for either type of cell and way to refill.
    pub fn step_with<C: Cell>(
        &mut self,
        ids: &[i64],
        arrays: StepArrays<C>,
        refill: Refill,
    ) -> Result<(), Refusal> {
        assert_eq!(ids.len(), self.slots.len(), "each game needs one action");
        for (game, (slot, &id)) in self.slots.iter().zip(ids).enumerate() {
            if !u16::try_from(id).is_ok_and(|id| slot.ids.contains(&id)) {
                return Err(Refusal(game));
            }
        }
        self.advance(Some(ids), arrays, refill);
        Ok(())
    }

    /// The id of a uniformly random legal action for each game.
    pub fn sample(&mut self) -> impl Iterator<Item = i64> {
        let seed = nth(self.sampling.0, self.sampling.1);
        self.sampling.1 += 1;
        self.slots.iter().zip(0..).map(move |(slot, place)| {
            slot.ids[below(nth(seed, place), slot.ids.len() as u32) as usize].into()
        })
    }

    /// The game under way in this place, or else the last one that ended there, with its history.
    pub fn game(&self, place: usize, finished: bool) -> Option<Game> {
        let slot = &self.slots[place];
        let record = if finished { &slot.finished.as_ref()?.record } else { &slot.record };
        let mut game = Game::new(self.rules.clone(), self.start, record.seed, Chance::Sampled);
        record.actions.iter().try_for_each(|&action| game.apply(action)).ok().map(|()| game)
    }

    /// The end of the last game that ended in each place, with the seat that took its last action.
    pub fn endings(&self) -> impl Iterator<Item = Option<(&State, Seat)>> {
        self.slots.iter().map(|slot| slot.finished.as_ref().map(|end| (&end.state, end.last_seat)))
    }

    fn advance<C: Cell>(&mut self, ids: Option<&[i64]>, arrays: StepArrays<C>, refill: Refill) {
        let Self { rules, start, reward, slots, threads, .. } = self;
        let chunks = slots.chunks_mut(CHUNK).zip(arrays.split(rules, CHUNK)).enumerate();
        threads.each(chunks, |(index, (slots, arrays))| {
            let mut legal = Choices::new();
            for (place, (slot, mut row)) in slots.iter_mut().zip(arrays.split(rules, 1)).enumerate()
            {
                let action = ids.map(|ids| rules.actions()[ids[index * CHUNK + place] as usize]);
                let board = slot.shown_board(refill);
                slot.advance(rules, start, *reward, action, &mut legal, &mut row);
                slot.show(rules, &legal, row, refill, board.as_ref());
            }
        });
    }
}
