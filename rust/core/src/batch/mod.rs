//! Many games that step together, for reinforcement learning.
//!
//! Each game depends only on the seed, its slot and its actions, and not on the number of threads.

mod arrays;
mod legal_ids;
mod opponents;
mod reading;
mod rewards;
mod row;
mod saving;
mod slot;

use std::sync::{Arc, atomic::AtomicBool};

pub use arrays::{Refill, StepArrays};
pub use opponents::{Opponent, Opponents};
pub use rewards::Reward;
use slot::{Command, Config, Slot};

use crate::{
    action::Choices,
    ids::Id,
    observation::{Cell, prefetch_bytes, prefetch_lines},
    rules::Rules,
    state::{State, nth},
    threads::StepThreads,
};

/// The stream of the batch's seed from which `sample` draws; no game's slot reaches it.
const SAMPLING_STREAM: u64 = 1 << 48;

/// The games that a thread takes at once.
const CHUNK: usize = 8;

/// A refused step, with the index of the first game whose action is not legal.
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
///     observations: &mut vec![0f32; 2 * rules.layout().size()],
///     masks: &mut masks,
///     current_player: &mut [0; 2],
///     rewards: &mut vec![0.0; 2 * rules.num_seats()],
///     terminated: &mut [false; 2],
///     truncated: &mut [false; 2],
/// };
/// batch.reset(Some(7), None, arrays, Refill::All);
///
/// // `step` takes one such id for each game.
/// for (id, mask) in batch.sample().zip(masks.chunks(rules.num_actions())) {
///     assert!(mask[id as usize]);
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone)]
pub struct Batch {
    config: Config,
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
        let config = Config { rules, start, reward, opponents: None, interrupted: Arc::default() };
        let threads = StepThreads::new(threads.min(games));
        Self { config, slots: vec![Slot::new(start); games], sampling: (0, 0), threads }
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
        self.config.opponents = Some(opponents);
        self
    }

    /// The ruleset of every game.
    pub fn rules(&self) -> &Arc<Rules> {
        &self.config.rules
    }

    /// If any opponent searches, a flag by which another thread can end a call soon: while it is
    /// set, they decide without simulations. Clones of the batch share it.
    pub fn interrupt_flag(&self) -> Option<Arc<AtomicBool>> {
        let bots = &self.config.opponents.as_ref()?.bots;
        bots.iter()
            .any(|bot| matches!(bot, Opponent::Mcts(_)))
            .then(|| self.config.interrupted.clone())
    }

    /// How many games step together.
    pub fn num_games(&self) -> usize {
        self.slots.len()
    }

    /// Starts new games in the `chosen` slots, by default in all: the first games of this seed, or
    /// else the next ones. The rows of the other slots are written again, with no reward.
    pub fn reset<C: Cell>(
        &mut self,
        seed: Option<u64>,
        chosen: Option<&[bool]>,
        arrays: StepArrays<C>,
        refill: Refill,
    ) {
        if let Some(seed) = seed {
            self.sampling = (nth(seed, SAMPLING_STREAM), 0);
            for (index, slot) in self.slots.iter_mut().enumerate() {
                if is_chosen(chosen, index) {
                    (slot.origin, slot.dealt, slot.finished) = (nth(seed, index as u64), 0, None);
                }
            }
        }
        let command = |index| if is_chosen(chosen, index) { Command::Deal } else { Command::Wait };
        let commands: Vec<_> = (0..self.slots.len()).map(command).collect();
        self.advance(&commands, arrays, refill);
    }

    /// Takes one action, by its id, in the `chosen` slots, by default in all. If any is not legal,
    /// nothing changes. The other slots ignore their ids, and their rows get no reward.
    pub fn step<C: Cell>(
        &mut self,
        ids: &[i64],
        chosen: Option<&[bool]>,
        arrays: StepArrays<C>,
        refill: Refill,
    ) -> Result<(), Refusal> {
        assert_eq!(ids.len(), self.slots.len(), "each game needs one action");
        let mut commands = vec![Command::Wait; ids.len()];
        for (index, (slot, &id)) in self.slots.iter().zip(ids).enumerate() {
            if is_chosen(chosen, index) {
                let legal = u16::try_from(id).ok().filter(|&id| slot.row_cache.ids.contains(id));
                let id = usize::from(legal.ok_or(Refusal(index))?);
                commands[index] = Command::Take(self.rules().actions()[id]);
            }
        }
        self.advance(&commands, arrays, refill);
        Ok(())
    }

    fn advance<C: Cell>(&mut self, commands: &[Command], arrays: StepArrays<C>, refill: Refill) {
        let (config, rules) = (&self.config, &*self.config.rules);
        let slots = self.slots.chunks_mut(CHUNK).zip(commands.chunks(CHUNK));
        self.threads.each(slots.zip(arrays.split(rules, CHUNK)), |((slots, commands), arrays)| {
            let mut legal = Choices::new();
            let rows = slots.iter_mut().zip(commands).zip(arrays.split(rules, 1));
            for ((slot, &command), mut row) in rows {
                // A batch outgrows the cache, so this row and the next slot are prefetched. Both
                // at once would be more than the processor can queue.
                slot.row_cache.prefetch(&row);
                prefetch_lines::<1>(slot.record.actions.as_ptr_range().end.cast());
                slot.advance(config, command, &mut legal, &mut row);
                prefetch_bytes(std::ptr::from_ref(slot).wrapping_add(1).cast(), size_of::<Slot>());
                let decision = (&slot.state, slot.seat, &legal);
                slot.row_cache.write(rules, decision, row, refill);
            }
        });
    }
}

#[inline]
fn is_chosen(chosen: Option<&[bool]>, index: usize) -> bool {
    chosen.is_none_or(|chosen| chosen[index])
}
