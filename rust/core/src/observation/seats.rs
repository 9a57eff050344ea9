//! What each seat has, with the observer's row first.

use super::{Cells, HALF, ONE, Part, Writer, flag};
use crate::{
    ids::{Seat, Set},
    state::Player,
};

impl Writer<'_> {
    #[inline(always)]
    pub(super) fn seats(&mut self) {
        let (rules, at) = (self.rules, self.layout);
        for (row, seat) in rules.clockwise(self.observer).enumerate() {
            self.supply(row, seat);
        }
        // Any set of 16 will do for the bits of a board's Technologies.
        self.each(at.technologies, |mut row, player| row.set(Set::<Seat>(player.powers as u16)));
        self.each(at.tiles, |mut row, player| row.sets(player.pool, player.played));
        self.each(at.contracts, contracts);
        self.each(at.buildings, |mut row, player| row.set(player.buildings));
        self.each(at.industry, |mut row, player| {
            row.set(player.industry);
            row.places(player.mines, ONE);
            row.places(player.turbines, ONE);
            if !rules.map.coal_mines.is_empty() {
                row.places(player.coal_mines, ONE);
            }
        });
        self.each(at.railways, |mut row, player| row.set(player.railways));
        self.each(at.networks, |mut row, player| row.set(player.presence));
        self.each(at.boats, |mut row, player| row.set(player.boats));
        self.each(at.bid, |mut row, player| row.amount(0, player.bid));
        for (order, seat) in (1u32..).zip(self.state.board.passed.into_iter().flatten()) {
            if at.passed.width > 0 {
                self.row(at.passed, self.place(seat)).amount(0, order);
            }
        }
        self.each(at.presence_marker, |mut row, player| row.one(player.presence_marker));
        self.each(at.energized_on_board, |mut row, player| row.fill(player.energized_on_board));
    }

    #[inline(always)]
    fn each(&mut self, part: Part, write: impl Fn(Cells, &Player)) {
        let (state, seats) = (self.state, self.rules.seats);
        for row in 0..if part.width > 0 { seats } else { 0 } {
            let seat = self.rules.seat_after(self.observer, row);
            write(self.row(part, row), &state[seat]);
        }
    }

    #[inline(always)]
    fn supply(&mut self, row: usize, seat: Seat) {
        let (player, at, recharges) =
            (&self.state[seat], self.layout, self.state.recharges(self.rules, seat));
        let mut put =
            |part: Part, amount: u32| self.row(Part { width: 1, ..part }, row).amount(0, amount);
        put(at.thaler, player.thaler);
        put(at.workers, player.workers.into());
        put(at.reserve, player.reserve.into());
        put(at.achievements, player.achievements);
        put(at.vp, player.vp);
        put(at.recharges, recharges);
        put(at.slots_filled, player.slots_filled.into());
        put(at.fulfilled, player.fulfilled.len());
        self.row(at.uranium, row).amounts(player.uranium);
        self.row(at.income, row).amounts(player.income);
        self.row(at.markers, row).amounts(player.markers);
        let mut extras = self.row(at.extras, row);
        extras.amounts([player.technology_points, 0, player.potential, flag(player.patron_used)]);
        extras.amount(1, player.special_vp);
        self.row(at.experiment, row).one(player.experiment);
    }
}

#[inline(always)]
fn contracts(mut row: Cells, player: &Player) {
    row.places(player.contracts, ONE);
    if player.modifiers.stacked_contracts() {
        row.places(player.covered, HALF);
    }
}
