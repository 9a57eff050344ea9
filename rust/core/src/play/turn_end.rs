//! Where a turn ends, for callers that play one turn and no more.

use crate::state::{Phase, State};

/// The end of the turn under way in a position, or of its next one. The whole setup is one turn.
#[derive(Debug, Clone, Copy)]
pub(crate) struct TurnEnd {
    turn: u32,
    max_turns: u32,
    in_setup: bool,
}

impl TurnEnd {
    pub fn of(state: &State) -> Self {
        let in_setup = state.phase == Phase::Setup;
        Self { turn: state.turn(), max_turns: state.run.max_turns, in_setup }
    }

    /// Makes play stop at this end, even before a Baron's turn. Lowering the cap on turns does that
    /// with no extra test in the loop.
    pub fn cap(self, state: &mut State) {
        state.run.max_turns = self.max_turns.min(self.turn + 1);
    }

    /// Takes back `cap`, so that the game can go on.
    #[inline]
    pub fn uncap(self, state: &mut State) {
        state.run.max_turns = self.max_turns;
        if state.is_truncated() && state.turn() < self.max_turns {
            state.phase = Phase::Play;
        }
    }

    /// Whether play has reached this end, or passed it.
    #[inline]
    pub fn is_reached(self, state: &State) -> bool {
        state.turn() != self.turn || self.in_setup && state.phase != Phase::Setup
    }
}
