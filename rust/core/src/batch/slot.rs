//! One place of a batch: its game under way, and the last one that ended there.

use super::{Refill, Reward, StepArrays};
use crate::{
    action::{Action, Choices},
    ids::{Id, Seat},
    observation::{BoardSources, Cell, Draft},
    play::Node,
    queries::leaders,
    rules::Rules,
    state::{Luck, State, nth},
};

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
    pub seat: Seat,
    /// The ids of the legal actions, for the checks that only the caller's thread makes.
    pub ids: Vec<u16>,
    /// What the row holds, if the last call refilled only the changes.
    pub shown: Option<Draft>,
    pub record: Record,
    /// The seed from which the seeds of this place's games are derived.
    pub origin: u64,
    /// How many games this place has started since it was seeded.
    pub dealt: u64,
    pub finished: Option<Box<Finished>>,
}

impl Slot {
    /// Takes the action, and puts its outcome in the row. Without an action, or once the game is
    /// over, it deals the next game.
    #[inline]
    pub fn advance<C>(
        &mut self,
        rules: &Rules,
        start: &State,
        reward: Reward,
        action: Option<Action>,
        legal: &mut Choices,
        row: &mut StepArrays<C>,
    ) {
        // A batch outgrows the cache, so memory is asked for well before its use. The next slot
        // follows this one.
        prefetch(std::ptr::from_ref(self).wrapping_add(1).cast(), size_of::<Self>());
        if let Some(shown) = &self.shown {
            prefetch(shown.bytes().as_ptr(), shown.bytes().len());
        }
        if size_of::<C>() == 1 {
            prefetch(row.observations.as_ptr().cast(), row.observations.len());
        }
        row.rewards.fill(0.0);
        let goes_on = action.is_some_and(|action| {
            self.record.actions.push(action);
            let next = self.state.advance(rules, &mut self.luck, legal, Some((self.seat, action)));
            next.map(|seat| self.seat = seat).is_some()
        });
        let ended = action.is_some() && !goes_on;
        row.truncated[0] = ended && self.state.is_truncated();
        row.terminated[0] = ended && !self.state.is_truncated();
        if ended {
            self.finish(rules, reward, row.rewards);
        }
        if !goes_on {
            self.deal(rules, start, legal);
        }
    }

    /// What the row's board was written from, if the row will be refilled only where it changes.
    #[inline]
    pub fn shown_board(&self, refill: Refill) -> Option<BoardSources> {
        (refill == Refill::Changes && self.shown.is_some()).then(|| BoardSources::of(&self.state))
    }

    /// Puts the next decision in the row. `board` is from before the step.
    #[inline]
    pub fn show<C: Cell>(
        &mut self,
        rules: &Rules,
        legal: &Choices,
        row: StepArrays<C>,
        refill: Refill,
        board: Option<&BoardSources>,
    ) {
        if board.is_some() {
            self.ids.iter().for_each(|&id| row.masks[usize::from(id)] = false);
        } else {
            row.masks.fill(false);
            self.shown = (refill == Refill::Changes).then(Draft::default);
        }
        self.ids.clear();
        self.ids.extend(rules.ids_of(legal).inspect(|&id| row.masks[usize::from(id)] = true));
        row.current_player[0] = self.seat.index() as i64;
        let (state, seat) = (&self.state, self.seat);
        match &mut self.shown {
            Some(shown) => {
                let same_board = board.is_some_and(|board| board.hold_in(state));
                state.observe_over(rules, seat, shown, same_board, row.observations);
            }
            None => state.observe_as(rules, Node::Decision(seat), seat, row.observations),
        }
    }

    #[cold]
    fn deal(&mut self, rules: &Rules, start: &State, legal: &mut Choices) {
        self.record.seed = nth(self.origin, self.dealt);
        self.record.actions.clear();
        (self.state, self.luck) = (*start, Luck::new(self.record.seed));
        self.dealt += 1;
        self.seat = self.state.advance(rules, &mut self.luck, legal, None).unwrap_or_default();
    }

    #[cold]
    fn finish(&mut self, rules: &Rules, reward: Reward, rewards: &mut [f32]) {
        let scores = self.state.scores(rules);
        let winners = leaders(rules, &scores);
        for (seat, cell) in rules.all_seats().zip(rewards) {
            let others = rules.clockwise(seat).skip(1).map(|other| scores[other.index()]);
            *cell = match reward {
                Reward::Win => f32::from(winners.contains(seat)) / winners.len() as f32,
                Reward::Margin => (scores[seat.index()] - others.max().unwrap_or(0)) as f32,
            };
        }
        let record = self.record.clone();
        self.finished =
            Some(Box::new(Finished { state: self.state, last_seat: self.seat, record }));
    }
}

/// Hints that these bytes will soon be used. Any address is harmless.
#[inline(always)]
fn prefetch(start: *const u8, length: usize) {
    const CACHE_LINE: usize = 64;
    for line in 0..length.div_ceil(CACHE_LINE) {
        branches::prefetch_read_data::<u8, 1>(start.wrapping_add(line * CACHE_LINE));
    }
}
