//! Many games that step together, for reinforcement learning.
//!
//! Each game depends only on the seed, its place and its actions, and so on no number of threads.

mod arrays;
mod opponents;
mod reading;
mod rewards;
mod row;
mod saving;
mod slot;

use std::sync::{Arc, atomic::AtomicBool};

pub use arrays::{Refill, Sheets, StepArrays};
pub use opponents::{Opponent, Opponents};
pub use rewards::Reward;
use slot::{Order, Slot};

use crate::{
    action::Choices,
    ids::Id,
    observation::Cell,
    rules::Rules,
    state::{State, nth},
    threads::StepThreads,
};

/// The stream of the batch's seed from which `sample` draws; no game's place reaches it.
const SAMPLING_STREAM: u64 = 1 << 48;

/// The games that a thread takes at once.
const CHUNK: usize = 8;

/// What all games of a batch have in common.
#[derive(Debug, Clone)]
struct Setup {
    rules: Arc<Rules>,
    start: State,
    reward: Reward,
    opponents: Option<Opponents>,
    hurry: Arc<AtomicBool>,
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
    setup: Setup,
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
        let setup = Setup { rules, start, reward, opponents: None, hurry: Arc::default() };
        let threads = StepThreads::new(threads.min(games));
        Self { setup, slots: vec![Slot::new(start); games], sampling: (0, 0), threads }
    }

    /// The same batch, in which the caller decides for one seat of each game and bots for the
    /// others. The cap on turns must leave each player a turn. Call [`reset`](Self::reset) next.
    ///
    /// Panics unless there is a bot for each other player, and the learning seat is a player's.
    pub fn against(mut self, opponents: Opponents) -> Self {
        let players = self.rules().all_seats().count() - self.rules().barons().count();
        assert_eq!(opponents.bots.len() + 1, players, "each other player needs a bot");
        assert!(
            opponents.seat.is_none_or(|seat| seat.index() < players),
            "no player has that seat"
        );
        self.setup.opponents = Some(opponents);
        self
    }

    /// The ruleset of every game.
    pub fn rules(&self) -> &Arc<Rules> {
        &self.setup.rules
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
        self.reset_some(seed, None, arrays, refill);
    }

    /// Does what [`reset_with`](Self::reset_with) does in the `chosen` places, by default in all.
    /// The other games wait: their rows show them again, with no reward.
    pub fn reset_some<C: Cell>(
        &mut self,
        seed: Option<u64>,
        chosen: Option<&[bool]>,
        arrays: StepArrays<C>,
        refill: Refill,
    ) {
        if let Some(seed) = seed {
            self.sampling = (nth(seed, SAMPLING_STREAM), 0);
            for (place, slot) in self.slots.iter_mut().enumerate() {
                if is_chosen(chosen, place) {
                    (slot.origin, slot.dealt, slot.finished) = (nth(seed, place as u64), 0, None);
                }
            }
        }
        self.advance(None, chosen, arrays, refill);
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
        self.step_some(ids, None, arrays, refill)
    }

    /// Does what [`step_with`](Self::step_with) does in the `chosen` places, by default in all.
    /// The other games wait, whatever their ids: their rows show them again, with no reward.
    pub fn step_some<C: Cell>(
        &mut self,
        ids: &[i64],
        chosen: Option<&[bool]>,
        arrays: StepArrays<C>,
        refill: Refill,
    ) -> Result<(), Refusal> {
        assert_eq!(ids.len(), self.slots.len(), "each game needs one action");
        for (place, (slot, &id)) in self.slots.iter().zip(ids).enumerate() {
            let legal = u16::try_from(id).is_ok_and(|id| slot.shown.ids.contains(&id));
            if !legal && is_chosen(chosen, place) {
                return Err(Refusal(place));
            }
        }
        self.advance(Some(ids), chosen, arrays, refill);
        Ok(())
    }

    fn advance<C: Cell>(
        &mut self,
        ids: Option<&[i64]>,
        chosen: Option<&[bool]>,
        arrays: StepArrays<C>,
        refill: Refill,
    ) {
        let (setup, rules) = (&self.setup, &*self.setup.rules);
        let chunks = self.slots.chunks_mut(CHUNK).zip(arrays.split(rules, CHUNK)).enumerate();
        self.threads.each(chunks, |(index, (slots, arrays))| {
            let mut legal = Choices::new();
            let rows = slots.iter_mut().zip(arrays.split(rules, 1));
            for (place, (slot, mut row)) in (index * CHUNK..).zip(rows) {
                let order = match ids {
                    _ if !is_chosen(chosen, place) => Order::Wait,
                    Some(ids) => Order::Take(rules.actions()[ids[place] as usize]),
                    None => Order::Deal,
                };
                let board = slot.shown_board(refill);
                slot.prefetch(&row);
                slot.advance(setup, order, &mut legal, &mut row);
                slot.show(rules, &legal, row, refill, board.as_ref());
            }
        });
    }
}

#[inline]
fn is_chosen(chosen: Option<&[bool]>, place: usize) -> bool {
    chosen.is_none_or(|chosen| chosen[place])
}
