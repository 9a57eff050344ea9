//! One slot of a batch: its game under way, and the last one that ended there.

use std::sync::{Arc, atomic::AtomicBool};

use super::{Opponents, Reward, StepArrays, row::RowCache};
use crate::{
    action::{Action, Choices},
    ids::Seat,
    rules::{MAX_SEATS, Rules},
    state::{Luck, State, nth},
};

/// The stream of a game's seed for the built-in bots; no deck uses it.
const BOTS_STREAM: u64 = 1 << 34;

/// What all games of a batch have in common.
#[derive(Debug, Clone)]
pub(super) struct Config {
    pub rules: Arc<Rules>,
    pub start: State,
    pub reward: Reward,
    pub opponents: Option<Opponents>,
    pub interrupted: Arc<AtomicBool>,
}

/// What a call asks of one slot.
#[derive(Debug, Clone, Copy)]
pub(super) enum Command {
    Take(Action),
    Wait,
    Deal,
}

/// A game as its seed and its actions, from which `Game` can play it again.
#[derive(Debug, Clone, Default)]
pub(super) struct Record {
    pub seed: u64,
    pub actions: Vec<Action>,
}

#[derive(Debug, Clone)]
pub(super) struct Finished {
    pub state: State,
    pub last_seat: Seat,
    pub record: Record,
}

#[derive(Debug, Clone)]
pub(super) struct Slot {
    pub state: State,
    pub luck: Luck,
    /// The seat for which the caller decides next.
    pub seat: Seat,
    /// The seat for which the caller acted in the last call, if it did.
    pub acted: Option<Seat>,
    pub row_cache: RowCache,
    pub record: Record,
    /// The scores that have been paid. Only [`Reward::Score`] keeps them up to date.
    pub paid: [i32; MAX_SEATS],
    /// The seed from which the seeds of this slot's games are derived.
    pub origin: u64,
    /// How many games this slot has started since it was seeded.
    pub dealt: u64,
    pub finished: Option<Box<Finished>>,
}

impl Slot {
    pub fn new(state: State) -> Self {
        let (seat, acted, row_cache, record, paid, origin, dealt, finished) = Default::default();
        let luck = Luck::new(0);
        Self { state, luck, seat, acted, row_cache, record, paid, origin, dealt, finished }
    }

    /// Runs the command, writes its rewards and flags to the row, and lists the actions of the
    /// caller's next decision. Once the game is over, it starts the next one.
    #[inline]
    pub fn advance<C>(
        &mut self,
        config: &Config,
        command: Command,
        legal: &mut Choices,
        row: &mut StepArrays<C>,
    ) {
        row.rewards.fill(0.0);
        (row.terminated[0], row.truncated[0], self.acted) = (false, false, None);
        match command {
            Command::Take(action) => {
                self.acted = Some(self.seat);
                let next = self.take(&config.rules, self.seat, action, legal);
                let goes_on = self.play_to_caller(config, next, legal);
                if config.reward == Reward::Score {
                    self.pay_gains(&config.rules, row.rewards);
                }
                if !goes_on {
                    row.truncated[0] = self.state.is_truncated();
                    row.terminated[0] = !self.state.is_truncated();
                    self.finish(config, row.rewards);
                    self.deal(config, legal);
                }
            }
            Command::Wait => _ = self.list(&config.rules, legal),
            Command::Deal => self.deal(config, legal),
        }
    }

    /// Plays on to the next decision if none is due, and lists its actions. Returns its seat, or
    /// None once the game is over.
    pub fn list(&mut self, rules: &Rules, legal: &mut Choices) -> Option<Seat> {
        self.state.advance(rules, &mut self.luck, legal, None)
    }

    /// Takes a legal action, and lists the next decision as `list` does.
    #[inline]
    pub fn take(
        &mut self,
        rules: &Rules,
        seat: Seat,
        action: Action,
        legal: &mut Choices,
    ) -> Option<Seat> {
        let next = self.state.advance(rules, &mut self.luck, legal, Some((seat, action)));
        // By now the prefetched end of the record has arrived.
        self.record.actions.push(action);
        next
    }

    /// Starts the game of this seed, and lists its first decision as `list` does.
    pub fn start(&mut self, config: &Config, seed: u64, legal: &mut Choices) -> Option<Seat> {
        self.record.seed = seed;
        self.record.actions.clear();
        self.row_cache.sources.forget();
        (self.state, self.luck) = (config.start, Luck::new(seed));
        self.list(&config.rules, legal)
    }

    /// The seed of a bot at the decision that is due. It is derived from the record, so saving
    /// needs no more.
    pub fn bot_seed(&self) -> u64 {
        nth(nth(self.record.seed, BOTS_STREAM), self.record.actions.len() as u64)
    }

    /// Lets the opponents play, from the decision of `next` to one of the caller's. False if the
    /// game ends first.
    #[inline]
    fn play_to_caller(&mut self, config: &Config, next: Option<Seat>, legal: &mut Choices) -> bool {
        match &config.opponents {
            None => next.map(|seat| self.seat = seat).is_some(),
            Some(opponents) => self.play_opponents(config, opponents, next, legal),
        }
    }

    #[inline(never)]
    fn play_opponents(
        &mut self,
        config: &Config,
        opponents: &Opponents,
        mut next: Option<Seat>,
        legal: &mut Choices,
    ) -> bool {
        let (rules, learner) = (&config.rules, self.seat);
        while let Some(seat) = next.filter(|&seat| seat != learner) {
            let bot = opponents.bots[rules.places_from(learner, seat) - 1];
            let action =
                bot.choose(&self.state, rules, seat, legal, self.bot_seed(), &config.interrupted);
            next = self.take(rules, seat, action, legal);
        }
        next.is_some()
    }

    #[inline(never)]
    fn pay_gains(&mut self, rules: &Rules, rewards: &mut [f32]) {
        let before = std::mem::replace(&mut self.paid, self.state.scores(rules));
        for ((cell, now), before) in rewards.iter_mut().zip(self.paid).zip(before) {
            *cell = (now - before) as f32;
        }
    }

    #[cold]
    fn deal(&mut self, config: &Config, legal: &mut Choices) {
        let seed = nth(self.origin, self.dealt);
        self.dealt += 1;
        self.seat = config.opponents.as_ref().map(|each| each.learner(seed)).unwrap_or_default();
        let first = self.start(config, seed, legal);
        self.play_to_caller(config, first, legal);
        self.paid = self.state.scores(&config.rules);
    }

    #[cold]
    fn finish(&mut self, config: &Config, rewards: &mut [f32]) {
        config.reward.pay_ending(&config.rules, &self.state, rewards);
        let record = self.record.clone();
        self.finished =
            Some(Box::new(Finished { state: self.state, last_seat: self.seat, record }));
    }
}
