//! One place of a batch: its game under way, and the last one that ended there.

use super::{Opponents, Reward, Setup, StepArrays, row::Shown};
use crate::{
    action::{Action, Choices},
    ids::Seat,
    rules::{MAX_SEATS, Rules},
    state::{Luck, State, nth},
};

/// The stream of a game's seed from which built-in bots have their luck; no deck uses it.
const BOTS_STREAM: u64 = 1 << 34;

/// What a call asks of one place.
#[derive(Debug, Clone, Copy)]
pub(super) enum Order {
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
    pub shown: Shown,
    pub record: Record,
    /// The scores that have been paid. Only [`Reward::Score`] keeps them up to date.
    pub paid: [i32; MAX_SEATS],
    /// The seed from which the seeds of this place's games are derived.
    pub origin: u64,
    /// How many games this place has started since it was seeded.
    pub dealt: u64,
    pub finished: Option<Box<Finished>>,
}

impl Slot {
    pub fn new(state: State) -> Self {
        let (seat, acted, shown, record, paid, origin, dealt, finished) = Default::default();
        let luck = Luck::new(0);
        Self { state, luck, seat, acted, shown, record, paid, origin, dealt, finished }
    }

    /// Carries out the order, puts its outcome in the row, and lists the caller's next decision.
    /// Once the game is over, it deals the next one.
    #[inline]
    pub fn advance<C>(
        &mut self,
        setup: &Setup,
        order: Order,
        legal: &mut Choices,
        row: &mut StepArrays<C>,
    ) {
        row.rewards.fill(0.0);
        (row.terminated[0], row.truncated[0], self.acted) = (false, false, None);
        match order {
            Order::Take(action) => {
                self.acted = Some(self.seat);
                let next = self.take(&setup.rules, self.seat, action, legal);
                let goes_on = self.run_on(setup, next, legal);
                if setup.reward == Reward::Score {
                    self.pay_gains(&setup.rules, row.rewards);
                }
                if !goes_on {
                    row.truncated[0] = self.state.is_truncated();
                    row.terminated[0] = !self.state.is_truncated();
                    self.finish(setup, row.rewards);
                    self.deal(setup, legal);
                }
            }
            Order::Wait => _ = self.list(&setup.rules, legal),
            Order::Deal => self.deal(setup, legal),
        }
    }

    /// Runs on to the next decision if none is due, and lists it; None once the game is over.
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
        self.record.actions.push(action);
        self.state.advance(rules, &mut self.luck, legal, Some((seat, action)))
    }

    /// Starts the game of this seed, and lists its first decision as `list` does.
    pub fn start(&mut self, setup: &Setup, seed: u64, legal: &mut Choices) -> Option<Seat> {
        self.record.seed = seed;
        self.record.actions.clear();
        (self.state, self.luck) = (setup.start, Luck::new(seed));
        self.list(&setup.rules, legal)
    }

    /// A bot's luck at the decision that is due. It follows from the record, so nothing stores it.
    pub fn bots_luck(&self) -> u64 {
        nth(nth(self.record.seed, BOTS_STREAM), self.record.actions.len() as u64)
    }

    /// Goes on from the decision of `next` to one of the caller's. False if the game ends first.
    #[inline]
    fn run_on(&mut self, setup: &Setup, next: Option<Seat>, legal: &mut Choices) -> bool {
        match &setup.opponents {
            None => next.map(|seat| self.seat = seat).is_some(),
            Some(opponents) => self.play_opponents(setup, opponents, next, legal),
        }
    }

    #[inline(never)]
    fn play_opponents(
        &mut self,
        setup: &Setup,
        opponents: &Opponents,
        mut next: Option<Seat>,
        legal: &mut Choices,
    ) -> bool {
        let (rules, learner) = (&setup.rules, self.seat);
        while let Some(seat) = next.filter(|&seat| seat != learner) {
            let bot = opponents.bots[rules.places_from(learner, seat) - 1];
            let action = bot.choose(&self.state, setup, seat, legal, self.bots_luck());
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
    fn deal(&mut self, setup: &Setup, legal: &mut Choices) {
        let seed = nth(self.origin, self.dealt);
        self.dealt += 1;
        self.seat = setup.opponents.as_ref().map(|each| each.learner(seed)).unwrap_or_default();
        let first = self.start(setup, seed, legal);
        self.run_on(setup, first, legal);
        self.paid = self.state.scores(&setup.rules);
    }

    #[cold]
    fn finish(&mut self, setup: &Setup, rewards: &mut [f32]) {
        setup.reward.pay_ending(&setup.rules, &self.state, rewards);
        let record = self.record.clone();
        self.finished =
            Some(Box::new(Finished { state: self.state, last_seat: self.seat, record }));
    }
}
