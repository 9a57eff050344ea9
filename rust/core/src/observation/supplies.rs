//! The turn and what each seat has in its supply, which are written for every decision.

use super::{Capped, ONE, Part, Writer, cells::cap, flag};
use crate::{
    ids::Id,
    play::Node,
    rules::{MAX_SEATS, TIERS},
    state::EndCondition,
};

/// All these parts start before this cell, and none is longer than `LONGEST`.
const LAST_START: usize = 128;
const LONGEST: usize = 32;

/// The first cells of an observation. Their number is fixed, so no write checks its bounds.
struct Head<'a>(&'a mut [u8; LAST_START + LONGEST]);

impl Head<'_> {
    #[inline(always)]
    fn part(&mut self, part: Part) -> &mut [u8; LONGEST] {
        debug_assert!(part.start < LAST_START);
        self.0[part.start % LAST_START..].first_chunk_mut().expect("the head has room")
    }

    /// Writes the rows of all `MAX_SEATS`, since a fixed number takes no loop.
    #[inline(always)]
    fn rows<const N: usize>(&mut self, part: Part, amounts: impl Fn(usize) -> [u8; N]) {
        debug_assert_eq!(part.width, N);
        let (rows, _) = self.part(part).as_chunks_mut();
        for (row, cells) in rows[..MAX_SEATS].iter_mut().enumerate() {
            *cells = amounts(row);
        }
    }

    /// As `rows`, for lists that may be longer than a row, and end with zeros then.
    #[inline(always)]
    fn lists<'a, const N: usize>(&mut self, part: Part, list: impl Fn(usize) -> &'a [u8; N]) {
        let cells = self.part(part);
        for row in 0..MAX_SEATS {
            cells[row * part.width.min(N)..][..N].copy_from_slice(list(row));
        }
    }
}

impl Writer<'_> {
    #[inline(always)]
    fn head(&mut self) -> Head<'_> {
        Head(self.out.first_chunk_mut().expect("every layout ends with the pending steps"))
    }

    /// It clears some cells of the supplies.
    #[inline(always)]
    pub(super) fn turn(&mut self, node: Node) {
        let (state, at, observer) = (self.state, self.layout, self.observer);
        let deciding = if let Node::Decision(seat) = node { Some(self.place(seat)) } else { None };
        let turn_player = self.place(state.turn_player);
        let mut head = self.head();
        *head.part(at.phase) = [0; LONGEST];
        head.part(at.phase)[state.phase as usize] = ONE;
        head.part(at.seat)[observer.index()] = ONE;
        head.part(at.current_player)[deciding.unwrap_or(0) % MAX_SEATS] = flag(deciding.is_some());
        head.part(at.turn_player)[turn_player % MAX_SEATS] = ONE;
        let kind = state.turn_kind;
        head.part(at.turn_kind)[kind.map_or(0, |kind| kind as usize)] = flag(kind.is_some());
        let used = [state.contract_fulfilled, state.unlocked].map(flag);
        head.part(at.used_this_turn)[..2].copy_from_slice(&used);
        for (cell, condition) in head.part(at.end_conditions).iter_mut().zip(EndCondition::ALL) {
            *cell = flag(state.has_met(condition));
        }
        let left = [flag(state.turns_left.is_some()), state.turns_left.unwrap_or(0)];
        head.part(at.turns_left)[..2].copy_from_slice(&left);
        self.part(at.turn).amount(0, state.turn());
    }

    #[inline(always)]
    pub(super) fn supplies(&mut self) {
        let (state, rules, at, seats) = (self.state, self.rules, self.layout, self.seats());
        let players = seats.map(|seat| &state[seat]);
        let mut recharges = [0; MAX_SEATS];
        for (count, seat) in recharges.iter_mut().zip(seats) {
            *count = state.recharges(rules, seat);
        }
        // The rows past the last seat overrun the supplies.
        let after: [u8; LONGEST] = self.cells_from(at.experiment.start);
        let mut head = self.head();
        head.rows(at.thaler, |row| [players[row].thaler as u8]);
        head.rows(at.workers, |row| [players[row].workers]);
        head.rows(at.reserve, |row| [players[row].reserve]);
        head.lists(at.uranium, |row| &players[row].uranium);
        head.rows(at.achievements, |row| [players[row].achievements as u8]);
        head.rows(at.vp, |row| [players[row].vp as u8]);
        head.lists(Part { width: 3, ..at.income }, |row| &players[row].income);
        head.rows(at.recharges, |row| [recharges[row] as u8]);
        head.lists(Part { width: TIERS, ..at.markers }, |row| &players[row].markers);
        head.rows(at.slots_filled, |row| [players[row].slots_filled]);
        head.rows(at.fulfilled, |row| [players[row].fulfilled.len() as u8]);
        head.rows(at.extras, |row| {
            let player = players[row];
            let special_vp = player.special_vp as u8;
            [player.technology_points, special_vp, player.potential, flag(player.patron_used)]
        });
        self.part(at.experiment).overrun(after);
        // These amounts were cut to a byte, which they seldom exceed.
        for (row, player) in players.into_iter().enumerate() {
            let amounts =
                [player.thaler, player.achievements, player.vp, recharges[row], player.special_vp];
            if amounts.into_iter().fold(0, |all, amount| all | amount) > u8::MAX.into() {
                let starts =
                    [at.thaler, at.achievements, at.vp, at.recharges].map(|part| part.start + row);
                let special = at.extras.start + row * at.extras.width + 1;
                cap_large(self.out, self.capped, starts.into_iter().chain([special]).zip(amounts));
            }
        }
    }
}

#[cold]
fn cap_large(out: &mut [u8], capped: &mut Capped, amounts: impl Iterator<Item = (usize, u32)>) {
    for (cell, amount) in amounts.filter(|&(_, amount)| amount > u8::MAX.into()) {
        out[cell] = cap(capped, cell, amount);
    }
}
