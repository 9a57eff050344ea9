//! What each seat has, with the observer's row first.

use super::{Cells, UNIT, Writer};
use crate::{
    Set,
    ids::{Id, Seat},
    rules::Piece,
    state::CONTRACT_SPACES,
};

const PLAYED: f32 = 0.5;

impl Writer<'_> {
    pub(super) fn seats(&mut self) {
        for (row, seat) in self.rules.clockwise(self.observer).enumerate() {
            self.supply(row, seat);
            self.pieces(row, seat);
        }
        for (order, seat) in (1u32..).zip(self.state.board.passed.into_iter().flatten()) {
            if self.layout.passed.width > 0 {
                self.row(self.layout.passed, self.place(seat)).amount(0, order);
            }
        }
    }

    #[inline]
    fn supply(&mut self, row: usize, seat: Seat) {
        let (player, at) = (&self.state[seat], self.layout);
        for (part, amount) in [
            (at.thaler, player.thaler),
            (at.workers, player.workers.into()),
            (at.reserve, player.reserve.into()),
            (at.achievements, player.achievements),
            (at.vp, player.vp),
            (at.recharges, self.state.recharges(self.rules, seat)),
            (at.slots_filled, player.slots_filled.into()),
            (at.fulfilled, player.fulfilled.len()),
        ] {
            Cells(self.out).amount(part.start + row, amount);
        }
        self.row(at.uranium, row).amounts(player.uranium);
        self.row(at.income, row).amounts(player.income);
        self.row(at.markers, row).amounts(player.markers);
        self.row(at.bid, row).amounts([player.bid]);
        let mut extras = self.row(at.extras, row);
        extras.amounts([
            player.technology_points.into(),
            player.special_vp,
            player.potential.into(),
        ]);
        extras.0[3] = player.patron_used.into();

        self.row(at.experiment, row).one(player.experiment);
        // Any set of 16 will do for the bits of a board's Technologies.
        self.row(at.technologies, row).set(Set::<Seat>(player.powers as u16));
        let mut tiles = self.row(at.tiles, row);
        tiles.set(player.pool);
        tiles.fill(player.played, PLAYED);
        let contracts = self.row(at.contracts, row);
        for space in 0..CONTRACT_SPACES {
            if let Some(top) = player.contracts[space] {
                contracts.0[top.index()] = 1.0 + space as f32 * UNIT;
                if let Some(lower) = player.covered[space] {
                    contracts.0[lower.index()] = 0.5 + space as f32 * UNIT;
                }
            }
        }
    }

    #[inline]
    fn pieces(&mut self, row: usize, seat: Seat) {
        let (player, at) = (&self.state[seat], self.layout);
        self.row(at.buildings, row).set(player.buildings);
        self.row(at.railways, row).set(player.railways);
        self.row(at.networks, row).set(player.presence);
        self.row(at.boats, row).set(player.boats);
        let mut industry = self.row(at.industry, row);
        industry.set(player.industry);
        for piece in [Piece::Mine, Piece::Turbine, Piece::CoalMine] {
            for (index, site) in player.sites(piece).iter().enumerate() {
                if let Some(site) = site {
                    industry.0[site.index()] = 1.0 + index as f32 * UNIT;
                }
            }
        }
        if player.modifiers.espionage() {
            self.row(at.presence_marker, row).one(player.presence_marker);
            self.row(at.energized_on_board, row).set(player.energized_on_board);
        }
    }
}
