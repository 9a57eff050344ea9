//! Playing one turn, and stopping before the next, even if that is a Baron's.

use crate::{
    action::{Action, Choices, Legal},
    bots::Greedy,
    ids::Seat,
    rules::Rules,
    state::{Luck, Phase, State},
};

/// The turn under way in a position, or its next one. The whole setup counts as a turn.
#[derive(Clone)]
pub(super) struct Turn<'a> {
    rules: &'a Rules,
    pub state: State,
    pub luck: Luck,
    pub legal: Choices,
    /// The seat that decides; None once the turn is over.
    pub seat: Option<Seat>,
    max_turns: u32,
    in_setup: bool,
}

impl<'a> Turn<'a> {
    pub fn begin(rules: &'a Rules, mut state: State, luck: Luck) -> Self {
        let (max_turns, in_setup) = (state.run.max_turns, state.phase == Phase::Setup);
        // Lowering the cap on turns stops play after this turn, with no extra test in the loop.
        state.run.max_turns = max_turns.min(state.turn() + 1);
        let mut turn =
            Self { rules, state, luck, legal: Choices::new(), seat: None, max_turns, in_setup };
        turn.advance(None);
        turn
    }

    /// Takes a legal action.
    #[inline]
    pub fn take(&mut self, action: Action) {
        self.advance(self.seat.map(|seat| (seat, action)));
    }

    #[inline]
    pub fn list(&self, legal: &mut Legal) {
        legal.clear();
        legal.extend(self.legal.iter(&self.rules.by_code));
    }

    /// Finishes the turn with these actions. Greedy decides wherever different draws leave none of
    /// them legal.
    pub fn follow(&mut self, actions: &[Action]) {
        let (mut actions, mut legal) = (actions.iter().copied(), Legal::new());
        while let Some(seat) = self.seat {
            let planned = actions.find(|&action| self.legal.contains(action));
            let action = planned.unwrap_or_else(|| {
                self.list(&mut legal);
                Greedy::TUNED.choose(&self.state, self.rules, seat, &legal, self.luck.seed)
            });
            self.take(action);
        }
    }

    #[inline]
    fn advance(&mut self, taken: Option<(Seat, Action)>) {
        let seat = self.state.advance(self.rules, &mut self.luck, &mut self.legal, taken);
        self.seat = seat.filter(|_| !self.in_setup || self.state.phase == Phase::Setup);
        if self.seat.is_none() {
            self.state.run.max_turns = self.max_turns;
            if self.state.is_truncated() && self.state.turn() < self.max_turns {
                self.state.phase = Phase::Play;
            }
        }
    }
}
