//! What a Baron can do with the things that it has picked. What the position forbids is not done.

use super::{Baron, Flow, Halt, facts::things};
use crate::{
    ids::{Area, Building, Contract, Id, IndustrySite, Lane, Set, Space, Tile, UrbanSite},
    play::KINGS_DAYS,
    rules::{
        Cause, Icon, MAX_QUEUE, Piece,
        baron::{Kind, Operation},
    },
    state::{EndCondition, Phase, Step},
};

/// The most steps that may wait under a railway, whose matches stack the player's on top.
const MAX_UNDER_A_RAILWAY: usize = 6;

impl Baron<'_> {
    /// What every Baron starts with: the stopblock, and a marker on the track's first space.
    pub(super) fn take_seat(&mut self) {
        self.has_side_effects = true;
        self.enqueue(0, self.solo.stopblock);
        let first = self.rules.side_board.track[0].value;
        self.state[self.seat].markers[0] = self.own().markers[0].max(first);
    }

    #[inline(never)]
    pub(super) fn operate(&mut self, operation: Operation) -> Flow {
        match operation {
            Operation::Stop => return Err(Halt::Stop),
            Operation::Roll if self.state.solo.die.is_none() && self.can_await() => {
                return Err(Halt::Await(Step::Roll { seat: self.seat }));
            }
            Operation::Roll => return Ok(()),
            Operation::DrawLogicCard => return self.logic_card().map(drop),
            Operation::Shuffle => self.shuffle()?,
            _ if self.state.phase == Phase::Setup => drop(self.operate_at_any_time(operation)),
            _ => drop(
                self.operate_at_any_time(operation).or_else(|| self.operate_in_play(operation)),
            ),
        }
        self.has_side_effects = true;
        Ok(())
    }

    /// Carries out the operation, or returns None if the position forbids it.
    fn operate_at_any_time(&mut self, operation: Operation) -> Option<()> {
        let (rules, seat) = (self.rules, self.seat);
        match operation {
            Operation::UnboxTile => {
                let (tile, stock) = (self.id(Kind::Tile)?, self.state.stock);
                let unseen = stock.tiles & rules.decks.advanced_tiles;
                let in_box = unseen.contains(tile) && unseen.len() > stock.advanced_left.into();
                provided(in_box && self.queue().len() < MAX_QUEUE)?;
                self.state.stock.unboxed_tiles += 1;
                self.enqueue(self.ahead(), tile);
            }
            Operation::PutBack => self.put_last(self.id(Kind::Tile)?),
            Operation::PutStopblockLast => self.put_last(self.solo.stopblock),
            Operation::Build => {
                let (building, site): (Building, UrbanSite) =
                    (self.id(Kind::Building)?, self.id(Kind::Site)?);
                provided(
                    self.own().unbuilt.contains(building)
                        && !self.state.board.taken_urban.contains(site),
                )?;
                self.state.put_building(rules, Some(seat), building, site);
                self.state.solo.baron_mut(seat).park.take_if(|park| *park == building);
                self.count_as_action();
            }
            Operation::Industrialize => self.industrialize(false)?,
            Operation::IndustrializeSpecial => self.industrialize(true)?,
            Operation::PlaceBoat => {
                let (lane, boats): (Lane, _) = (self.id(Kind::Lane)?, self.own().boats);
                provided(!boats.contains(lane) && boats.len() < rules.setup.boats.into())?;
                self.state.put_boat(rules, seat, lane);
                self.count_as_action();
            }
            Operation::Specialize => {
                let card = self.id(Kind::Specialization)?;
                self.state.solo.baron_mut(seat).specializations.insert(card);
            }
            Operation::RevealPark => {
                let park: Building = self.id(Kind::Building)?;
                provided(
                    self.own().unbuilt.contains(park)
                        && rules.buildings[park].icons.contains(&Icon::Park),
                )?;
                self.state.solo.baron_mut(seat).park = Some(park);
            }
            Operation::RevealSetupCard if self.state.phase == Phase::Setup => {
                self.state.board.setup_cards.insert(self.id(Kind::SetupCard)?);
            }
            _ => return None,
        }
        Some(())
    }

    /// Carries out the operation, or returns None if the position forbids it.
    fn operate_in_play(&mut self, operation: Operation) -> Option<()> {
        let (rules, seat) = (self.rules, self.seat);
        match operation {
            Operation::CountAsAction => self.count_as_action(),
            Operation::UseDie => self.state.solo.die = None,
            Operation::DiscardLogicCard => self.state.solo.logic_card = None,
            Operation::TakeTile | Operation::BoxTile => {
                let tile = self.id(Kind::Tile)?;
                provided(self.state.board.market.contains(&Some(tile)))?;
                self.state.board.clear_from_market(Set::of(tile));
                if operation == Operation::TakeTile {
                    self.enqueue(self.ahead().min(self.tiles_taken.into()), tile);
                }
                self.tiles_taken += 1;
                self.count_as_action();
            }
            Operation::RefillMarket if self.has_room() => {
                self.state.pending.push(Step::RefillMarket { seat })
            }
            Operation::TakeContract if self.has_room() => {
                let contract: Contract = self.id(Kind::Contract)?;
                self.state.board.offer.iter_mut().find(|slot| **slot == Some(contract))?.take();
                self.state[seat].fulfilled.insert(contract);
                self.state
                    .pending
                    .push(Step::RefillOffer { seat, deck: rules.contracts[contract].deck });
                self.count_as_action();
            }
            Operation::DiscardContracts => self.state[seat].fulfilled = Set::EMPTY,
            Operation::Lay => self.lay()?,
            Operation::Flip => {
                let site = self.id(Kind::Site)?;
                provided((self.own().buildings | self.state.board.neutral).contains(site))?;
                self.state.board.energized.insert(site);
                self.count_as_action();
            }
            Operation::ImportCoal => {
                let area: Area = self.id(Kind::Area)?;
                self.state.board.coal[area.index()] =
                    self.state.board.coal[area.index()].saturating_sub(1);
            }
            Operation::PlaceMarker => {
                let space = rules.side_board.track[self.thing(Kind::Space)?].value;
                let markers = &mut self.state[seat].markers[..=KINGS_DAYS as usize];
                provided(markers.iter().all(|&marker| marker <= space))?;
                *markers.iter_mut().find(|marker| **marker == 0)? = space;
                self.state.hold_kings_day_if_due(rules, seat);
                self.state.count_down_if_triggered(rules);
            }
            Operation::LowerFlag => {
                let state = &mut *self.state;
                let lowest = rules.setup.flag.saturating_sub(1).min(u8::MAX.into()) as u8;
                state.solo.flag_lowered = state.solo.flag_lowered.saturating_add(1).min(lowest);
                provided(rules.all_seats().any(|seat| state.has_reached_flag(rules, seat)))?;
                state.meet(rules, seat, EndCondition::Vp);
            }
            _ => return None,
        }
        Some(())
    }

    fn count_as_action(&mut self) {
        self.state.solo.acted |= self.seat == self.state.turn_player;
    }

    /// The starting and special tiles that the Baron can add to its queue.
    pub(super) fn loose_tiles(&self) -> Set<Tile> {
        let (rules, state) = (self.rules, &*self.state);
        let own = self.own().board(rules).tiles.only_if(state.phase == Phase::Setup);
        ((state.stock.tiles - rules.decks.market_tiles() - rules.decks.starting_tiles) | own)
            - self.own().pool
    }

    /// A tile that the queue has no room for leaves the game.
    pub(super) fn enqueue(&mut self, place: usize, tile: Tile) {
        self.state.stock.tiles.remove(tile);
        let queue = &mut self.state.solo.baron_mut(self.seat).queue;
        if queue.try_insert(place.min(queue.len()), tile).is_none() {
            self.state[self.seat].pool.insert(tile);
        }
    }

    fn put_last(&mut self, tile: Tile) {
        let queue = &mut self.state.solo.baron_mut(self.seat).queue;
        if let Some(place) = queue.iter().position(|&other| other == tile) {
            queue[place..].rotate_left(1);
        }
    }

    /// Draws the tile for the picked tile's place, and goes on to look at the next place.
    fn shuffle(&mut self) -> Flow {
        let Some(tile) = self.id(Kind::Tile) else { return Ok(()) };
        let (place, stop) = (self.place(tile), self.ahead());
        if place + 1 < stop {
            let among = things(self.queue()[place..stop].iter().copied().collect::<Set<_>>());
            let drawn = self.draw_lots(Kind::Tile, among)?;
            let from = self.place(Tile::new(drawn));
            self.state.solo.baron_mut(self.seat).queue[place..=from].rotate_right(1);
            self.look_at(Kind::Tile, Some(self.queue()[place + 1].index()));
        }
        Ok(())
    }

    /// `special` takes the Chief Miner's piece. A Mine may replace the first Mining Rubble.
    fn industrialize(&mut self, special: bool) -> Option<()> {
        let site: IndustrySite = self.id(Kind::Industry)?;
        let on_rubble = self.state.solo.first_mining_rubble == Some(site);
        provided(on_rubble || !self.state.board.taken_industry.contains(site))?;
        let row = match self.rules.map.industry_sites[site].piece {
            Piece::CoalMine => {
                self.state[self.seat].workers = self.own().workers.checked_sub(1)?;
                self.state.tell_changes(Cause::Industrialize);
                None
            }
            piece => Some(self.free_rows(piece, special).next()?),
        };
        self.state.solo.first_mining_rubble.take_if(|_| on_rubble);
        self.state.put_industry(self.rules, self.seat, row, site);
        self.count_as_action();
        Some(())
    }

    fn lay(&mut self) -> Option<()> {
        let (tile, space): (Tile, Space) = (self.id(Kind::Tile)?, self.id(Kind::Rail)?);
        let (reversed, state, own) = (self.thing(Kind::Way) == Some(1), &*self.state, self.own());
        let open = state.supported_spaces(self.rules) - state.board.laid;
        provided(state.turn_player == self.seat && state.pending.len() <= MAX_UNDER_A_RAILWAY)?;
        provided(
            (own.pool & self.rules.decks.railway_tiles).contains(tile) && open.contains(space),
        )?;
        self.state[self.seat].workers = own.workers.checked_sub(1)?;
        self.state[self.seat].reserve += 1;
        self.state.tell_changes(Cause::Railway);
        self.state.solo.baron_mut(self.seat).queue.retain(|&other| other != tile);
        self.state.lay_railway(self.rules, self.seat, tile, (space, reversed).into());
        self.count_as_action();
        Some(())
    }
}

fn provided(condition: bool) -> Option<()> {
    condition.then_some(())
}
