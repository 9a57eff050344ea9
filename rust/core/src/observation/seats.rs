//! The seats' holdings, with the observer's row first. `Sources::update` must cover all that
//! is read here.

use super::{Changes, HALF, ONE, Part, Writer, rewrite};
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
    /// The seat of each row. The players past the last seat have nothing, and so write zeros.
    #[inline(always)]
    pub(super) fn seats(&self) -> [Seat; MAX_SEATS] {
        let rules = self.rules;
        std::array::from_fn(|row| {
            if row < rules.seats { rules.seat_after(self.observer, row) } else { Seat::new(row) }
        })
    }

    #[inline(always)]
    pub(super) fn holdings(&mut self, changes: &Changes) {
        let (state, at) = (self.state, self.layout);
        let all = self.seats().map(|seat| &state[seat]);
        let players = &all[..self.rules.seats];
        if changes.powers {
            rewrite!(self, at.experiment.start..at.contracts.start, self.powers_and_tiles(players));
        }
        for seat in changes.tiles {
            let row = self.place(seat);
            let start = at.tiles.start + row * at.tiles.width;
            rewrite!(self, start..start + at.tiles.width, self.tiles(row, &state[seat]));
        }
        if changes.contracts {
            rewrite!(self, at.contracts.start..at.buildings.start, self.contracts(players));
        }
        if changes.pieces {
            rewrite!(self, at.buildings.start..at.railways.start, self.pieces(players));
        }
        if changes.networks {
            rewrite!(self, at.railways.start..at.market.start, self.networks(players));
        }
    }

    #[inline(always)]
    fn tiles(&mut self, row: usize, player: &Player) {
        self.row(self.layout.tiles, row).sets(player.pool, player.played);
    }

    #[inline(always)]
    fn powers_and_tiles(&mut self, players: &[&Player]) {
        each!(self, players, experiment, |row, player| row.one(player.experiment));
        // Any set of 16 will do for the bits of a board's Technologies.
        each!(self, players, technologies, |row, player| row
            .set(Set::<Seat>(player.powers as u16)));
        for (row, player) in players.iter().enumerate() {
            self.tiles(row, player);
        }
    }

    #[inline(always)]
    fn contracts(&mut self, players: &[&Player]) {
        each!(self, players, contracts, |row, player| {
            row.places(player.contracts, ONE);
            if player.modifiers.stacked_contracts() {
                row.places(player.covered, HALF);
            }
        });
    }

    #[inline(always)]
    fn pieces(&mut self, players: &[&Player]) {
        let rules = self.rules;
        each!(self, players, buildings, |row, player| row.set(player.buildings));
        each!(self, players, industry, |row, player| {
            row.set(player.industry);
            row.places(player.mines, ONE);
            row.places(player.turbines, ONE);
            if !rules.map.coal_mines.is_empty() {
                row.places(player.coal_mines, ONE);
            }
        });
    }

    #[inline(always)]
    fn networks(&mut self, players: &[&Player]) {
        let state = self.state;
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
}
