//! What a Baron sees.

use super::Table;
use crate::{
    error::Checked,
    ids::{Id, Plant, UrbanSite},
    rules::Piece,
};

/// The numbers and bit sets of a position, for the Baron whose step it is.
#[derive(Debug, Clone, Copy)]
pub struct View {
    pub seat: usize,
    pub turn_player: usize,
    pub turns_left: Option<u8>,
    pub die: Option<u8>,
    pub logic_card: Option<usize>,
    pub acted: bool,
    pub experiment: Option<usize>,
    pub thaler: u32,
    pub workers: u8,
    pub contracts: u32,
    pub specializations: u16,
    pub park: Option<usize>,
    pub unbuilt: u64,
    pub mines_left: usize,
    pub turbines_left: usize,
    pub buildings: u64,
    pub industry: u64,
    pub presence: u32,
    pub player_presence: u32,
    pub neutral: u64,
    pub energized: u64,
    pub taken_urban: u64,
    pub taken_industry: u64,
    pub laid: u64,
    pub nucleums: u16,
    pub unseen_tiles: u128,
    pub setup_cards: u16,
    pub first_mining_rubble: Option<usize>,
}

impl Table {
    /// Inlined, so that reading one field computes no other.
    #[inline(always)]
    pub fn view(&self) -> View {
        let state = &self.state;
        let (own, baron, board) = (&state[self.seat], state.solo.baron(self.seat), &state.board);
        View {
            seat: self.seat.index(),
            turn_player: state.turn_player.index(),
            turns_left: state.turns_left,
            die: state.solo.die,
            logic_card: state.solo.logic_card.map(Id::index),
            acted: state.solo.acted,
            experiment: own.experiment.map(Id::index),
            thaler: own.thaler,
            workers: own.workers,
            contracts: own.fulfilled.len(),
            specializations: baron.specializations.0,
            park: baron.park.map(Id::index),
            unbuilt: own.unbuilt.0,
            mines_left: self.free_rows(Piece::Mine, false).count(),
            turbines_left: self.free_rows(Piece::Turbine, false).count(),
            buildings: own.buildings.0,
            industry: own.industry.0,
            presence: own.presence.0,
            player_presence: state.players[0].presence.0,
            neutral: board.neutral.0,
            energized: board.energized.0,
            taken_urban: board.taken_urban.0,
            taken_industry: board.taken_industry.0,
            laid: board.laid.0,
            nucleums: board.nucleums.0,
            unseen_tiles: state.stock.tiles.0,
            setup_cards: board.setup_cards.0,
            first_mining_rubble: state.solo.first_mining_rubble.map(Id::index),
        }
    }

    pub fn queue(&self) -> Vec<usize> {
        self.state.solo.baron(self.seat).queue.iter().map(|tile| tile.index()).collect()
    }

    pub fn markers(&self) -> Vec<u32> {
        self.state[self.seat]
            .markers
            .into_iter()
            .filter(|&space| space > 0)
            .map(u32::from)
            .collect()
    }

    pub fn market(&self) -> Vec<usize> {
        self.state.board.market.into_iter().flatten().map(Id::index).collect()
    }

    pub fn offer(&self) -> Vec<usize> {
        self.state.board.offer.into_iter().flatten().map(Id::index).collect()
    }

    pub fn wagons(&self) -> Vec<(u8, u8)> {
        let areas = self.rules.map.coal_areas.iter();
        areas.map(|(area, _)| self.state.board.wagons(&self.rules, area)).collect()
    }

    pub fn fleets(&self) -> Vec<u16> {
        let seats = self.rules.all_seats().map(|seat| self.state[seat].boats);
        seats.chain([self.state.board.neutral_boats]).map(|lanes| lanes.0).collect()
    }

    pub fn networks(&self) -> Vec<u32> {
        self.state.networks(&self.rules, self.seat).map(|cities| cities.0).collect()
    }

    pub fn grids(&self) -> Vec<u32> {
        self.plants().map(|plant| self.state.board.grid[plant.index()].0).collect()
    }

    pub fn fuel_grids(&self) -> Vec<u32> {
        self.plants()
            .map(|plant| self.state.fuel_grid(&self.rules, self.seat, plant, false).0)
            .collect()
    }

    pub fn building_on(&self, site: usize) -> Checked<usize> {
        let building = self.state.board.buildings[self.id::<UrbanSite>(site)?.index()];
        Ok(super::operations::needed(building, "a Building")?.index())
    }

    pub fn half(&self, space: usize, side: usize) -> Checked<(usize, usize)> {
        let half = self.state.half(&self.rules, self.id(space)?, side.min(1));
        let half = super::operations::needed(half, "a railway")?;
        Ok((half.owner.index(), half.color as usize))
    }

    fn plants(&self) -> impl Iterator<Item = Plant> {
        (0..self.rules.map.plants.count()).map(Plant::new)
    }
}
