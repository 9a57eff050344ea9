//! From a position to a checked state.

use super::{
    Position,
    read::{MAX_COUNTED, Reader},
};
use crate::{
    error::{Checked, Faults, check, require},
    rules::{MAX_PENDING, Rules},
    state::State,
};

impl Position {
    /// Sets the position up on an empty state.
    pub fn fill(&self, empty: State, rules: &Rules) -> Checked<State> {
        let seats = rules.seats;
        require!(self.players.len() == seats, "players", "must have {seats} entries");
        require!(self.pending.len() <= MAX_PENDING, "pending", "has over {MAX_PENDING} steps");
        let mut reader = Reader { rules, state: empty, faults: Faults::default() };
        check!(reader.faults, self.turn <= MAX_COUNTED, "turn", "is above {MAX_COUNTED}");
        // The Experiments decide how large the stacks are, and whose the Neutral Buildings.
        for (seat, player) in rules.all_seats().zip(&self.players) {
            reader.experiment(seat, player);
        }
        reader.solo(self.solo.as_ref());
        reader.board(&self.board);
        for (seat, player) in rules.all_seats().zip(&self.players) {
            reader.resources(seat, player);
            reader.tiles(seat, player);
            // A Turbine can change what the Contract spaces hold.
            reader.pieces(seat, player);
            reader.contracts(seat, player);
            reader.extras(seat, player);
            reader.baron(seat, player);
        }
        let Reader { mut state, mut faults, .. } = reader;
        state.phase = self.phase;
        state.run.turn = self.turn;
        state.turn_player = self.turn_player;
        state.turn_kind = self.turn_kind;
        state.contract_fulfilled = self.contract_fulfilled;
        state.unlocked = self.unlocked;
        state.end_conditions = self.end_conditions.iter().fold(0, |met, c| met | c.bit());
        state.turns_left = self.turns_left;
        state.task = self.action;
        state.pending.extend(self.pending.iter().rev().copied());
        state.check(rules, &mut faults);
        faults.or_value(state)
    }
}
