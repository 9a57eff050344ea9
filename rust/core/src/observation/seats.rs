//! What each seat has, with the observer's row first.

use super::{HALF, ONE, Part, Writer, flag};
use crate::{
    ids::{Id, Seat, Set},
    rules::MAX_SEATS,
    state::Player,
};

/// Runs the body for each seat's row of a part. A closure would not be inlined.
macro_rules! each {
    ($writer:ident, $players:ident, $part:ident, |$row:ident, $player:ident| $body:expr) => {
        let part = $writer.layout.$part;
        if part.width > 0 {
            for (index, $player) in $players.iter().enumerate() {
                let mut $row = $writer.row(part, index);
                $body;
            }
        }
    };
}

impl Writer<'_> {
    #[inline(always)]
    pub(super) fn seats(&mut self) {
        let (state, rules) = (self.state, self.rules);
        // The players past the last seat have nothing, and so write zeros.
        let seats: [Seat; MAX_SEATS] = std::array::from_fn(|row| {
            if row < rules.seats { rules.seat_after(self.observer, row) } else { Seat::new(row) }
        });
        let all: [&Player; MAX_SEATS] = std::array::from_fn(|row| &state[seats[row]]);
        self.supplies(seats, all);

        let players = &all[..rules.seats];
        each!(self, players, experiment, |row, player| row.one(player.experiment));
        // Any set of 16 will do for the bits of a board's Technologies.
        each!(self, players, technologies, |row, player| row
            .set(Set::<Seat>(player.powers as u16)));
        each!(self, players, tiles, |row, player| row.sets(player.pool, player.played));
        each!(self, players, contracts, |row, player| {
            row.places(player.contracts, ONE);
            if player.modifiers.stacked_contracts() {
                row.places(player.covered, HALF);
            }
        });
        each!(self, players, buildings, |row, player| row.set(player.buildings));
        each!(self, players, industry, |row, player| {
            row.set(player.industry);
            row.places(player.mines, ONE);
            row.places(player.turbines, ONE);
            if !rules.map.coal_mines.is_empty() {
                row.places(player.coal_mines, ONE);
            }
        });
        each!(self, players, railways, |row, player| row.set(player.railways));
        each!(self, players, networks, |row, player| row.set(player.presence));
        each!(self, players, boats, |row, player| row.set(player.boats));
        each!(self, players, bid, |row, player| row.amount(0, player.bid));
        if self.layout.passed.width > 0 {
            for (order, seat) in (1u8..).zip(state.board.passed.into_iter().flatten()) {
                self.row(self.layout.passed, self.place(seat)).amount(0, order);
            }
        }
        each!(self, players, presence_marker, |row, player| row.one(player.presence_marker));
        each!(self, players, energized_on_board, |row, player| row.fill(player.energized_on_board));
    }

    /// Writes the rows of all `MAX_SEATS`, since a fixed number takes no loop.
    #[inline(always)]
    fn supplies(&mut self, seats: [Seat; MAX_SEATS], players: [&Player; MAX_SEATS]) {
        let (state, rules, at) = (self.state, self.rules, self.layout);
        self.column(at.thaler, |row| players[row].thaler);
        self.rows(at.workers, |row| [players[row].workers]);
        self.rows(at.reserve, |row| [players[row].reserve]);
        for (row, player) in players.iter().enumerate() {
            self.row(at.uranium, row).overrun(player.uranium);
        }
        self.column(at.achievements, |row| players[row].achievements);
        self.column(at.vp, |row| players[row].vp);
        self.rows(at.income, |row| players[row].income);
        self.column(at.recharges, |row| state.recharges(rules, seats[row]));
        self.rows(at.markers, |row| players[row].markers);
        self.rows(at.slots_filled, |row| [players[row].slots_filled]);
        self.rows(at.fulfilled, |row| [players[row].fulfilled.len() as u8]);
        self.rows(at.extras, |row| {
            let player = players[row];
            [player.technology_points, 0, player.potential, flag(player.patron_used)]
        });
        for (row, player) in players.iter().enumerate() {
            self.row(at.extras, row).amount(1, player.special_vp);
        }
    }

    #[inline(always)]
    fn rows<const N: usize>(&mut self, part: Part, amounts: impl Fn(usize) -> [u8; N]) {
        debug_assert_eq!(part.width, N);
        let (rows, _) = self.out[part.start..][..N * MAX_SEATS].as_chunks_mut();
        for (row, cells) in rows.iter_mut().enumerate() {
            *cells = amounts(row);
        }
    }

    /// For a part with one cell for each seat, whose amount may exceed a byte.
    #[inline(always)]
    fn column(&mut self, part: Part, amount: impl Fn(usize) -> u32) {
        let mut cells = self.part(Part { width: MAX_SEATS, ..part });
        for row in 0..MAX_SEATS {
            cells.amount(row, amount(row));
        }
    }
}
