//! What a Baron can do. Each operation refuses what would leave the position invalid.

use super::Table;
use crate::{
    error::{Checked, InvalidData, require},
    ids::{
        Area, Building, Contract, Id, IndustrySite, Lane, Row, Seat, Set, Space, Tile, UrbanSite,
    },
    play::KINGS_DAYS,
    rules::{MAX_QUEUE, MAX_SEATS, Piece},
    state::{Cause, EndCondition, EventKind, Step},
};

/// Only an edited position can make a Baron ask for what is not there.
pub(super) fn needed<T>(found: Option<T>, what: &str) -> Checked<T> {
    found.ok_or_else(|| InvalidData::new("pending", format_args!("a Baron's step needs {what}")))
}

fn ensure(holds: bool, what: &str) -> Checked {
    needed(holds.then_some(()), what)
}

impl Table {
    /// Workers that the reserve lacks are lost.
    pub fn gain(&mut self, cause: Cause, thaler: u8, workers: u8, vp: u32) {
        let own = &mut self.state[self.seat];
        own.thaler += u32::from(thaler);
        own.gain_workers(workers.min(own.reserve));
        self.state.gain_vp(&self.rules, self.seat, vp, cause);
    }

    pub fn pay(&mut self, cause: Cause, thaler: u8) -> Checked {
        let own = &mut self.state[self.seat];
        own.thaler = needed(own.thaler.checked_sub(thaler.into()), "Thaler")?;
        self.state.tell_changes(cause);
        Ok(())
    }

    pub fn told(&self) -> bool {
        self.state.run.told
    }

    pub fn tell(&mut self, text: String, rule: Option<String>) {
        self.state.tell(Some(self.seat), || EventKind::Baron { text, rule });
    }

    pub fn set_acted(&mut self, acted: bool) {
        if self.seat == self.state.turn_player {
            self.state.solo.acted = acted;
        }
    }

    pub fn clear_die(&mut self) {
        self.state.solo.die = None;
    }

    pub fn discard_logic_card(&mut self) {
        self.state.solo.logic_card = None;
    }

    pub fn set_queue(&mut self, queue: Vec<usize>) -> Checked {
        require!(queue.len() <= MAX_QUEUE, "pending", "a Baron's queue would be too long");
        let queue = queue.into_iter().map(|tile| self.id::<Tile>(tile)).collect::<Checked<_>>()?;
        let baron = self.state.solo.baron_mut(self.seat);
        baron.queue = queue;
        let tiles = baron.queue.iter().copied().collect();
        self.state[self.seat].pool = tiles;
        self.state.stock.tiles -= tiles;
        Ok(())
    }

    pub fn unbox_tile(&mut self, tile: usize) -> Checked {
        let (tile, stock) = (self.id(tile)?, &mut self.state.stock);
        let unseen = stock.tiles & self.rules.decks.advanced_tiles;
        ensure(unseen.contains(tile) && unseen.len() > stock.advanced_left.into(), "a boxed tile")?;
        stock.tiles.remove(tile);
        stock.unboxed_tiles += 1;
        Ok(())
    }

    pub fn take_tile(&mut self, tile: usize) -> Checked {
        let tile = self.id(tile)?;
        self.state.board.clear_from_market(Set::of(tile));
        Ok(())
    }

    pub fn take_contract(&mut self, contract: usize) -> Checked {
        let contract: Contract = self.id(contract)?;
        let slot = self.state.board.offer.iter_mut().find(|slot| **slot == Some(contract));
        *needed(slot, "a Contract on offer")? = None;
        self.state[self.seat].fulfilled.insert(contract);
        self.push_step(Step::RefillOffer {
            seat: self.seat,
            deck: self.rules.contracts[contract].deck,
        })
    }

    pub fn discard_contracts(&mut self) {
        self.state[self.seat].fulfilled = Set::EMPTY;
    }

    pub fn build(&mut self, building: usize, site: usize) -> Checked {
        let (building, site): (Building, UrbanSite) = (self.id(building)?, self.id(site)?);
        ensure(self.state[self.seat].unbuilt.contains(building), "an unbuilt Building")?;
        ensure(!self.state.board.taken_urban.contains(site), "an empty site")?;
        self.state.put_building(&self.rules, Some(self.seat), building, site);
        Ok(())
    }

    pub fn industrialize(&mut self, site: usize, special: bool) -> Checked {
        let site: IndustrySite = self.id(site)?;
        let on_rubble = self.state.solo.first_mining_rubble.take_if(|rubble| *rubble == site);
        ensure(
            on_rubble.is_some() || !self.state.board.taken_industry.contains(site),
            "an empty site",
        )?;
        let row = match self.rules.map.industry_sites[site].piece {
            Piece::CoalMine => {
                let own = &mut self.state[self.seat];
                own.workers = needed(own.workers.checked_sub(1), "a Worker")?;
                self.state.tell_changes(Cause::Industrialize);
                None
            }
            piece => Some(needed(self.free_rows(piece, special).next(), "an unbuilt piece")?),
        };
        self.state.put_industry(&self.rules, self.seat, row, site);
        Ok(())
    }

    pub fn lay(&mut self, tile: usize, space: usize, reversed: bool) -> Checked {
        let (tile, space): (Tile, Space) = (self.id(tile)?, self.id(space)?);
        self.make_room(MAX_SEATS)?;
        let open = self.state.supported_spaces(&self.rules) - self.state.board.laid;
        let own = &mut self.state[self.seat];
        let tiles = own.pool & self.rules.decks.railway_tiles;
        ensure(tiles.contains(tile) && open.contains(space) && own.workers > 0, "a legal railway")?;
        own.workers -= 1;
        own.reserve += 1;
        self.state.tell_changes(Cause::Railway);
        self.state.solo.baron_mut(self.seat).queue.retain(|&other| other != tile);
        self.state.lay_railway(&self.rules, self.seat, tile, (space, reversed).into());
        Ok(())
    }

    pub fn place_boat(&mut self, lane: usize) -> Checked {
        let (lane, boats): (Lane, _) = (self.id(lane)?, self.state[self.seat].boats);
        ensure(!boats.contains(lane) && boats.len() < self.rules.setup.boats.into(), "a Boat")?;
        self.state.put_boat(&self.rules, self.seat, lane);
        Ok(())
    }

    pub fn flip(&mut self, site: usize) -> Checked {
        self.building_on(site)?;
        self.state.board.energized.insert(UrbanSite::new(site));
        Ok(())
    }

    pub fn import_coal(&mut self, area: usize) -> Checked {
        let area: Area = self.id(area)?;
        let steps_left = &mut self.state.board.coal[area.index()];
        *steps_left = steps_left.saturating_sub(1);
        Ok(())
    }

    pub fn place_marker(&mut self, space: u8) -> Checked {
        let markers = &mut self.state[self.seat].markers[..=KINGS_DAYS as usize];
        ensure(self.rules.side_board.space(space).is_some(), "a space of the track")?;
        *needed(markers.iter_mut().find(|marker| **marker == 0), "a marker")? = space;
        self.state.hold_kings_day_if_due(&self.rules, self.seat);
        self.state.count_down_if_triggered(&self.rules);
        Ok(())
    }

    /// The Baron meets the VP condition if that brings the flag to any seat that can reach it.
    pub fn lower_flag(&mut self) {
        let (state, rules) = (&mut self.state, &*self.rules);
        let lowest = (rules.setup.flag.saturating_sub(1)).min(u8::MAX.into()) as u8;
        state.solo.flag_lowered = state.solo.flag_lowered.saturating_add(1).min(lowest);
        if rules.all_seats().any(|seat: Seat| state.has_reached_flag(rules, seat)) {
            state.meet(rules, self.seat, EndCondition::Vp);
        }
    }

    pub fn specialize(&mut self, card: usize) -> Checked {
        let card = self.id(card)?;
        self.state.solo.baron_mut(self.seat).specializations.insert(card);
        Ok(())
    }

    pub fn set_park(&mut self, park: Option<usize>) -> Checked {
        self.state.solo.baron_mut(self.seat).park = park.map(|park| self.id(park)).transpose()?;
        Ok(())
    }

    pub fn reveal_card(&mut self, card: usize) -> Checked {
        let card = self.id(card)?;
        self.state.board.setup_cards.insert(card);
        Ok(())
    }

    /// The rows that still hold this piece: the Chief Miner's own, or the others.
    #[inline]
    pub(super) fn free_rows(&self, piece: Piece, special: bool) -> impl Iterator<Item = Row> {
        let rows = self.rules.player_board.rows.iter().zip(self.state[self.seat].sites(piece));
        rows.filter(move |((_, face), site)| face.extension == special && site.is_none())
            .map(|((row, _), _)| row)
    }
}
