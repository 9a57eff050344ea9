//! What each seat has, with the observer's row first.

use super::{Cells, Part, UNIT, Writer};
use crate::{
    ids::{Id, Seat, Set},
    rules::{MAX_ROWS, Piece},
    state::Player,
};

/// For a tile on the player board, and for a Contract under another.
const SECOND: f32 = 0.5;

impl Writer<'_> {
    /// Part by part, in their order, as `Cells::set` needs.
    pub(super) fn seats(&mut self) {
        let (rules, at) = (self.rules, self.layout);
        for (row, seat) in rules.clockwise(self.observer).enumerate() {
            self.supply(row, seat);
        }
        // Any set of 16 will do for the bits of a board's Technologies.
        self.each(at.technologies, |mut row, player| row.set(Set::<Seat>(player.powers as u16)));
        self.each(at.tiles, |mut row, player| {
            row.fill(player.pool, 1.0);
            row.fill(player.played, SECOND);
        });
        self.each(at.contracts, contracts);
        self.each(at.buildings, |mut row, player| row.set(player.buildings));
        self.each(at.industry, |mut row, player| {
            row.set(player.industry);
            // The first row's flag is there already.
            let mut rows = |piece| {
                (1..MAX_ROWS).for_each(|place| row.flag_at(player.sites(piece)[place], place))
            };
            rows(Piece::Mine);
            rows(Piece::Turbine);
            if player.industry.meets(rules.map.coal_mines) {
                rows(Piece::CoalMine);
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
        self.each(at.energized_on_board, |mut row, player| {
            row.fill(player.energized_on_board, 1.0)
        });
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
            |part: Part, amount: u32| Cells::new(self.out, part.start + row, 1).amount(0, amount);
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
        let patron = 16 * u32::from(player.patron_used);
        let extras =
            [player.technology_points.into(), player.special_vp, player.potential.into(), patron];
        self.row(at.extras, row).amounts(extras);
        self.row(at.experiment, row).one(player.experiment);
    }
}

#[inline(always)]
fn contracts(mut row: Cells, player: &Player) {
    for (space, &top) in player.contracts.iter().enumerate() {
        row.flag_at(top, space);
    }
    if player.modifiers.stacked_contracts() {
        for (space, lower) in player.covered.iter().enumerate() {
            if let Some(lower) = lower {
                row[lower.index()] = SECOND + space as f32 * UNIT;
            }
        }
    }
}
