//! Playing one turn, and stopping before the next, even if that is a Baron's.

use crate::{
    action::{Action, Choices, Legal},
    bots::Greedy,
    ids::Seat,
    play::TurnEnd,
    rules::Rules,
    state::{Luck, State},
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
    end: TurnEnd,
}

impl<'a> Turn<'a> {
    pub fn begin(rules: &'a Rules, mut state: State, luck: Luck) -> Self {
        let end = TurnEnd::of(&state);
        end.cap(&mut state);
        let mut turn = Self { rules, state, luck, legal: Choices::new(), seat: None, end };
        turn.advance(None);
        turn
    }

    /// The state, as a game that goes on after this turn has it.
    pub fn position(&self) -> State {
        let mut state = self.state;
        self.end.uncap(&mut state);
        state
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

    /// Takes planned actions until a draw has come or `seat` no longer decides, and counts them.
    pub fn take_while_certain(&mut self, seat: Seat, actions: &[Action]) -> usize {
        let draws = self.luck.outcomes_hash;
        for (taken, &action) in actions.iter().enumerate() {
            if self.seat != Some(seat) || self.luck.outcomes_hash != draws {
                return taken;
            }
            self.take(action);
        }
        actions.len()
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
        self.seat = seat.filter(|_| !self.end.is_reached(&self.state));
        if self.seat.is_none() {
            self.end.uncap(&mut self.state);
        }
    }
}
