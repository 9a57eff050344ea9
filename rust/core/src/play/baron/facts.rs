//! What a Baron can ask about a position.

use super::{Baron, ThingSet};
use crate::{
    ids::{Area, Building, City, Id, Lane, Member, Plant, Row, Set, Tile, UrbanSite},
    rules::{
        LogicFace, Piece, WantedPiece,
        baron::{Fact, Kind},
    },
    state::{self, Player},
};

/// What a tile without a main action has in place of the count of its rarest one.
const NO_MAIN_ACTION: usize = 99;

pub(super) fn things<I: Member<Bits: Into<ThingSet>>>(set: Set<I>) -> ThingSet {
    set.0.into()
}

impl<'a> Baron<'a> {
    pub(super) fn own(&self) -> &Player {
        &self.state[self.seat]
    }

    pub(super) fn cards(&self) -> &state::Baron {
        self.state.solo.baron(self.seat)
    }

    pub(super) fn queue(&self) -> &[Tile] {
        &self.cards().queue
    }

    /// The tile's place in the queue, or else the stopblock's.
    pub(super) fn place(&self, tile: Tile) -> usize {
        self.queue().iter().position(|&other| other == tile).unwrap_or_else(|| self.ahead())
    }

    pub(super) fn ahead(&self) -> usize {
        let stopblock = self.solo.stopblock;
        self.queue().iter().position(|&tile| tile == stopblock).unwrap_or(0)
    }

    /// The index of the space of its highest marker, or -1.
    pub(super) fn last_marker(&self) -> i32 {
        let highest = self.own().markers.into_iter().max().unwrap_or(0);
        self.rules.side_board.track.partition_point(|space| space.value <= highest) as i32 - 1
    }

    pub(super) fn logic_face(&self) -> Option<&'a LogicFace> {
        self.state.solo.logic_card.map(|face| &self.solo.logic_faces[face])
    }

    /// The rows that still hold this piece: the Chief Miner's own, or the others.
    pub(super) fn free_rows(&self, piece: Piece, special: bool) -> impl Iterator<Item = Row> {
        let rows = self.rules.player_board.rows.iter().zip(self.own().sites(piece));
        rows.filter(move |((_, face), site)| face.extension == special && site.is_none())
            .map(|((row, _), _)| row)
    }

    /// A fact about the Baron or its card.
    #[inline(never)]
    pub(super) fn own_number(&self, fact: Fact) -> i32 {
        let (own, state) = (self.own(), &*self.state);
        let wants =
            |piece| self.logic_face().is_some_and(|face| face.industrialize == piece).into();
        let number: usize = match fact {
            Fact::Thaler => own.thaler.min(i32::MAX as u32) as usize,
            Fact::Workers => own.workers.into(),
            Fact::Contracts => own.fulfilled.len() as usize,
            Fact::Markers => own.markers_placed() as usize,
            Fact::MinesLeft => self.free_rows(Piece::Mine, false).count(),
            Fact::TurbinesLeft => self.free_rows(Piece::Turbine, false).count(),
            Fact::BoatsLeft => {
                usize::from(self.rules.setup.boats).saturating_sub(own.boats.len() as usize)
            }
            Fact::HasNetwork => (!own.presence.is_empty()).into(),
            Fact::Ahead => self.ahead(),
            Fact::Behind => self.queue().len().saturating_sub(self.ahead() + 1),
            Fact::Die => state.solo.die.unwrap_or(0).into(),
            Fact::Acted => state.solo.acted.into(),
            Fact::TilesTaken => self.tiles_taken.into(),
            Fact::LastTurn => {
                state.turns_left.is_some_and(|turns| usize::from(turns) < self.rules.seats).into()
            }
            Fact::InPlayersTurn => (!self.rules.is_baron(state.turn_player)).into(),
            Fact::WantsMine => wants(WantedPiece::Mine),
            Fact::WantsTurbine => wants(WantedPiece::Turbine),
            Fact::WantsFewest => wants(WantedPiece::Fewest),
            _ => unreachable!("every other fact is about a thing"),
        };
        number as i32
    }

    #[inline(never)]
    pub(super) fn number_about(&self, fact: Fact, thing: usize) -> i32 {
        let (board, rules) = (&self.state.board, self.rules);
        let offered = || board.offer.iter().position(|slot| slot.map(Id::index) == Some(thing));
        let number = match fact {
            Fact::Place => self.place(Tile::new(thing)),
            Fact::Slot => board
                .market
                .iter()
                .position(|slot| slot.map(Id::index) == Some(thing))
                .map_or(0, |slot| slot + 1),
            Fact::RarestInQueue => self.rarest(thing, self.own().pool),
            Fact::RarestInMarket => {
                self.rarest(thing, board.market.into_iter().flatten().collect())
            }
            Fact::BuiltOfType => {
                let first_icon = |building: Building| rules.buildings[building].icons.first();
                let built =
                    self.own().buildings.iter().filter_map(|site| board.buildings[site.index()]);
                built.filter(|&other| first_icon(other) == first_icon(Building::new(thing))).count()
            }
            Fact::MostMatches
            | Fact::Bearing
            | Fact::Matches
            | Fact::MeetsOwnTile
            | Fact::MeetsCity => self.railway_number(fact, thing).unwrap_or(0),
            Fact::Column => offered().map_or(0, |slot| slot / 2 + 1),
            Fact::Row => offered().map_or(0, |slot| slot % 2 + 1),
            Fact::Boats => {
                let fleets = self.state.players.iter().map(|player| player.boats);
                fleets
                    .chain([board.neutral_boats])
                    .filter(|fleet| fleet.contains(Lane::new(thing)))
                    .count()
            }
            Fact::WagonsAt1 => board.wagons(rules, Area::new(thing)).0.into(),
            Fact::WagonsAt2 => board.wagons(rules, Area::new(thing)).1.into(),
            Fact::AboveLast => return thing as i32 - self.last_marker(),
            _ => (self.filter_by_fact(fact, 1 << thing) != 0).into(),
        };
        number as i32
    }

    /// Those among these things for which a fact holds that is no number.
    #[inline(never)]
    pub(super) fn filter_by_fact(&self, fact: Fact, among: ThingSet) -> ThingSet {
        let (state, rules, own) = (&*self.state, self.rules, self.own());
        let (board, map) = (&state.board, &rules.map);
        let city = || self.id::<City>(Kind::City).into_iter().collect::<Set<_>>();
        let fuel = |plant| state.fuel_grid(rules, self.seat, plant, false);
        let plants = |test: &dyn Fn(Plant) -> bool| {
            things(map.all_plants.iter().filter(|&plant| test(plant)).collect::<Set<_>>())
        };
        among
            & match fact {
                Fact::Unseen => things(state.stock.tiles),
                Fact::StartingTile => things(own.board(rules).tiles),
                Fact::InQueue => things(own.pool),
                Fact::InMarket => things(board.market.into_iter().flatten().collect::<Set<_>>()),
                Fact::Unbuilt => things(own.unbuilt),
                Fact::OfExperiment => things(own.board(rules).buildings),
                Fact::TopPark => things(self.cards().park.into_iter().collect::<Set<_>>()),
                Fact::EmptySite => !things(board.taken_urban),
                Fact::OwnSite => things(own.buildings),
                Fact::Neutral => things(board.neutral),
                Fact::Energized => things(board.energized),
                Fact::InCity => things(map.urban_in(city())),
                Fact::SuitsBuilding => self
                    .id(Kind::Building)
                    .map_or(0, |b: Building| things(rules.buildings[b].sites)),
                Fact::IsSubject => things(self.subject.into_iter().collect::<Set<_>>()),
                Fact::EmptyIndustry => !things(board.taken_industry),
                Fact::OwnIndustry => things(own.industry),
                Fact::FirstRubble => {
                    things(state.solo.first_mining_rubble.into_iter().collect::<Set<_>>())
                }
                Fact::WithPlant => {
                    let city = self.id(Kind::Plant).map(|plant: Plant| map.plants[plant].city);
                    let present = city.into_iter().collect::<Set<_>>() & own.presence;
                    things(map.industry_in(own.network_around(map, present)))
                }
                Fact::InNetwork => things(own.presence),
                Fact::InPlayersNetwork => things(state.players[0].presence),
                Fact::HasOwnBuilding => things(
                    own.buildings.iter().map(|site| map.urban_sites[site].city).collect::<Set<_>>(),
                ),
                Fact::CityHasNucleum => things(
                    board.nucleums.iter().map(|plant| map.plants[plant].city).collect::<Set<_>>(),
                ),
                Fact::HasNucleum => things(board.nucleums),
                Fact::JoinedToSite => {
                    let site = self.id::<UrbanSite>(Kind::Site).into_iter().collect();
                    plants(&|plant| board.grid_sites[plant.index()].meets(site))
                }
                Fact::ReachesCoal => {
                    let coal = map.coal_areas.values().iter().map(|area| area.cities).collect();
                    plants(&|plant| fuel(plant).meets(coal))
                }
                Fact::ReachesOwnMine => plants(&|plant| {
                    map.industry_in(fuel(plant)).meets(own.industry - map.turbine_spaces)
                }),
                Fact::LastGap | Fact::LinkEmpty | Fact::BesideNetwork | Fact::WithinNetwork => {
                    things(self.spaces_by_fact(fact))
                }
                Fact::OnOffer => things(board.offer.into_iter().flatten().collect::<Set<_>>()),
                Fact::OwnLane => things(own.boats),
                Fact::PlayersLane => things(state.players[0].boats),
                Fact::Reached => {
                    let here = map
                        .all_plants
                        .iter()
                        .filter(|&plant| city().contains(map.plants[plant].city));
                    let reach = here.map(fuel).collect();
                    things(map.coal_areas.select::<Set<_>>(|area| area.cities.meets(reach)))
                }
                Fact::Drawn => things(board.setup_cards),
                Fact::Held => things(self.cards().specializations),
                _ => unreachable!("the other facts are numbers"),
            }
    }

    /// The fewest of these tiles that show one of this tile's main actions.
    fn rarest(&self, tile: usize, among: Set<Tile>) -> usize {
        let (solo, halves) = (self.solo, &self.rules.tiles.values()[tile].effects);
        let actions = halves.iter().filter_map(|&half| solo.actions[half]);
        actions
            .map(|job| (solo.jobs[job].shown_by & among).len() as usize)
            .min()
            .unwrap_or(NO_MAIN_ACTION)
    }
}
