//! Reads a position's board into a state, and notes each piece that does not fit.

use std::fmt::{self, Display};

use super::{BoardPosition, PlacedBuilding};
use crate::{
    error::{Faults, check},
    ids::{Contract, Id, Seat, Set, Tile},
    rules::{ContractDeck, Rules},
    state::{Player, State},
};

/// The most turns, and the most markers of one seat.
pub(super) const MAX_COUNTED: u32 = 1_000_000;

/// A field of a seat, or of the board.
#[derive(Clone, Copy)]
pub(super) struct Place(pub Option<Seat>, pub &'static str);

impl Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.0 {
            Some(seat) => write!(f, "players[{}].{}", seat.index(), self.1),
            None => write!(f, "board.{}", self.1),
        }
    }
}

pub(super) struct Reader<'a> {
    pub rules: &'a Rules,
    pub state: State,
    pub faults: Faults,
}

impl Reader<'_> {
    pub(super) fn board(&mut self, board: &BoardPosition) {
        let (rules, at) = (self.rules, |field| Place(None, field));
        let (stock, gold) =
            (&mut self.state.stock, rules.decks.contracts(ContractDeck::Gold).len());
        let boxed = gold - u32::from(stock.gold_left);
        let fits = u32::from(board.unboxed_gold) <= boxed;
        if check!(self.faults, fits, at("unboxed_gold"), "the box held {boxed}") {
            stock.gold_left += board.unboxed_gold;
            stock.unboxed_gold = board.unboxed_gold;
        }
        let market_tiles = rules.decks.market_tiles();
        self.take_tiles(at("market"), board.market.into_iter().flatten(), market_tiles);
        let removable = rules.tiles.select::<Set<_>>(|_| true) - rules.decks.shared_tiles;
        self.take_tiles(at("removed_tiles"), board.removed_tiles, removable);
        let stacks =
            rules.decks.contracts(ContractDeck::Silver) | rules.decks.contracts(ContractDeck::Gold);
        self.take_contracts(at("offer"), board.offer.into_iter().flatten(), stacks);
        for (slot, group) in board.purple.into_iter().zip(rules.side_board.purple_groups) {
            self.take_contracts(at("purple"), slot, group);
        }
        self.take_contracts(
            at("removed_contracts"),
            board.removed_contracts,
            board.removed_contracts,
        );

        let drawn = board.milestones.iter().flatten();
        let distinct = drawn.clone().copied().collect::<Set<_>>().len() as usize == drawn.count();
        check!(self.faults, distinct, at("milestones"), "has a tile twice");
        for plant in rules.map.fixed_nucleums - board.nucleums {
            self.faults.add(at("nucleums"), format_args!("{} always has one", rules.name(plant)));
        }
        for plant in board.nucleums - rules.map.nucleum_spaces - rules.map.fixed_nucleums {
            self.faults
                .add(at("nucleums"), format_args!("{} has no Nucleum space", rules.name(plant)));
        }
        check!(
            self.faults,
            board.coal.len() == rules.map.coal_areas.count(),
            at("coal"),
            "must list every area"
        );
        for (&area, wagons) in &board.coal {
            let (all, name) = (rules.map.coal_areas[area].wagons, rules.name(area));
            let present = wagons.at_1.saturating_add(wagons.at_2);
            let fits = present == all || present < all && wagons.at_1 == 0;
            if check!(
                self.faults,
                fits,
                at("coal"),
                "{name} has {all} wagons, and none leaves while one shows 1"
            ) {
                self.state.board.coal[area.index()] = 2 * wagons.at_1 + wagons.at_2;
            }
        }

        let passed = board.passed.iter().copied().collect::<Set<_>>().len() as usize;
        check!(
            self.faults,
            passed == board.passed.len() && passed < rules.seats,
            at("passed"),
            "a seat passes once, and one never does"
        );

        let state = &mut self.state.board;
        state.passed = std::array::from_fn(|index| board.passed.get(index).copied());
        (state.neutral_boats, state.experiments) = (board.neutral_boats, board.experiments);
        (state.market, state.offer, state.purple) = (board.market, board.offer, board.purple);
        (state.milestones, state.setup_cards) = (board.milestones, board.setup_cards);
        (state.segment_nucleums, state.nucleums) = (board.segment_nucleums, board.nucleums);
        (state.taken_urban, state.taken_industry) = (board.urban_rubble, board.industry_rubble);
        let mut unused = rules.decks.neutral_buildings;
        for placed in &board.neutral {
            let builds = |player: &Player| {
                player.modifiers.espionage() && player.unbuilt.contains(placed.building)
            };
            let spy = self.state.players.iter().position(builds).map(Seat::new);
            self.building(
                at("neutral"),
                spy,
                spy.is_some() || unused.remove(placed.building),
                placed,
            );
        }
    }

    pub(super) fn building(
        &mut self,
        place: Place,
        owner: Option<Seat>,
        available: bool,
        placed: &PlacedBuilding,
    ) {
        let (rules, &PlacedBuilding { building, site, energized }) = (self.rules, placed);
        let empty = !self.state.board.taken_urban.contains(site);
        check!(
            self.faults,
            available,
            place,
            "{} is built twice, or belongs elsewhere",
            rules.name(building)
        );
        check!(self.faults, empty, place, "{} is taken twice", rules.name(site));
        if available && empty {
            self.state.put_building(rules, owner, building, site);
            self.state.board.energized |= Set::of(site).only_if(energized);
        }
    }

    pub(super) fn take_tiles(
        &mut self,
        place: Place,
        tiles: impl IntoIterator<Item = Tile>,
        allowed: Set<Tile>,
    ) {
        let (rules, stock) = (self.rules, &mut self.state.stock);
        for tile in tiles {
            let name = rules.name(tile);
            if !check!(self.faults, allowed.contains(tile), place, "the tile {name} cannot be here")
                || !check!(
                    self.faults,
                    stock.tiles.contains(tile),
                    place,
                    "the tile {name} is in two places"
                )
            {
                continue;
            }
            let most = rules.setup.advanced_tiles + stock.unboxed_tiles;
            check!(
                self.faults,
                stock.take_tile(rules, tile),
                place,
                "with {name}, over {most} advanced tiles are in the game"
            );
        }
    }

    pub(super) fn take_contracts(
        &mut self,
        place: Place,
        contracts: impl IntoIterator<Item = Contract>,
        allowed: Set<Contract>,
    ) {
        let (rules, stock) = (self.rules, &mut self.state.stock);
        for contract in contracts {
            let name = rules.name(contract);
            let (fits, unseen) = (allowed.contains(contract), stock.contracts.contains(contract));
            if !check!(self.faults, fits, place, "the Contract {name} cannot be here")
                || !check!(self.faults, unseen, place, "the Contract {name} is in two places")
            {
                continue;
            }
            check!(
                self.faults,
                stock.take_contract(rules, contract),
                place,
                "with {name}, its stack gave out more than it held"
            );
        }
    }
}
