//! What is on the main board and the side board, and what is still to be drawn.

use crate::{
    ids::{
        Area, Building, Card, City, Contract, Experiment, Id, IndustrySite, Lane, Link, Milestone,
        Plant, Seat, Set, Space, Tile, UrbanSite,
    },
    rules::{
        ContractDeck, Icon, MARKET_SLOTS, MAX_AREAS, MAX_PLANTS, MAX_SEATS, OFFER_SLOTS,
        PURPLE_SLOTS, Rules, SEGMENTS,
    },
};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Board {
    pub market: [Option<Tile>; MARKET_SLOTS],
    pub offer: [Option<Contract>; OFFER_SLOTS],
    pub purple: [Option<Contract>; PURPLE_SLOTS],
    pub milestones: [Option<Milestone>; SEGMENTS],
    pub segment_nucleums: [bool; SEGMENTS],
    pub nucleums: Set<Plant>,
    /// The imports that would still change a wagon: two for each at 1, one for each at 2.
    pub coal: [u8; MAX_AREAS],
    pub neutral_boats: Set<Lane>,

    /// This field and the next two are empty after the setup.
    pub setup_cards: Set<Card>,
    pub experiments: Set<Experiment>,
    pub passed: [Option<Seat>; MAX_SEATS - 1],

    /// The Building on each urban site.
    pub buildings: [Option<Building>; 64],
    pub neutral: Set<UrbanSite>,
    pub energized: Set<UrbanSite>,
    /// The sites of the Buildings with each icon.
    pub with_icon: [Set<UrbanSite>; Icon::COUNT],
    /// Sites with a piece or Rubble.
    pub taken_urban: Set<UrbanSite>,
    pub taken_industry: Set<IndustrySite>,

    /// The tile on each railway space.
    pub railways: [Option<Tile>; 64],
    pub laid: Set<Space>,
    pub reversed: Set<Space>,
    pub lines: Set<Link>,
    /// The cities that lines of any owner join to each plant.
    pub grid: [Set<City>; MAX_PLANTS],
    /// The urban sites of those cities.
    pub grid_sites: [Set<UrbanSite>; MAX_PLANTS],
}

impl Board {
    pub fn new(rules: &Rules) -> Self {
        let mut grid = [Set::EMPTY; MAX_PLANTS];
        for (cities, plant) in grid.iter_mut().zip(rules.map.plants.values()) {
            *cities = Set::of(plant.city);
        }
        Self {
            market: [None; MARKET_SLOTS],
            offer: [None; OFFER_SLOTS],
            purple: [None; PURPLE_SLOTS],
            milestones: [None; SEGMENTS],
            segment_nucleums: [false; SEGMENTS],
            nucleums: Set::EMPTY,
            coal: [0; MAX_AREAS],
            neutral_boats: Set::EMPTY,
            setup_cards: Set::EMPTY,
            experiments: Set::EMPTY,
            passed: [None; MAX_SEATS - 1],
            buildings: [None; 64],
            neutral: Set::EMPTY,
            energized: Set::EMPTY,
            with_icon: [Set::EMPTY; Icon::COUNT],
            taken_urban: Set::EMPTY,
            taken_industry: Set::EMPTY,
            railways: [None; 64],
            laid: Set::EMPTY,
            reversed: Set::EMPTY,
            lines: Set::EMPTY,
            grid,
            grid_sites: grid.map(|cities| rules.map.urban_in(cities)),
        }
    }

    /// The area's wagons at 1 and at 2.
    pub fn wagons(&self, rules: &Rules, area: Area) -> (u8, u8) {
        let steps_left = self.coal[area.index()];
        let at_1 = steps_left.saturating_sub(rules.map.coal_areas[area].wagons);
        (at_1, steps_left - 2 * at_1)
    }

    /// Takes these tiles out of the market. The others slide to the right.
    #[inline]
    pub fn clear_from_market(&mut self, taken: Set<Tile>) {
        let kept = self.market.into_iter().flatten().filter(|&tile| !taken.contains(tile));
        self.market = [None; MARKET_SLOTS];
        for (slot, tile) in self.market.iter_mut().rev().zip(kept.rev()) {
            *slot = Some(tile);
        }
    }
}

/// The decks, as bags: what has not been seen, and how many of it each deck still has.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Stock {
    /// Special and starting tiles too, until they enter the game.
    pub tiles: Set<Tile>,
    pub contracts: Set<Contract>,
    pub advanced_left: u8,
    pub silver_left: u8,
    pub gold_left: u8,
    /// Gold Contracts that came from the box, not from the stack.
    pub unboxed_gold: u8,
    /// Advanced tiles that Barons took from the box, not from the deck.
    pub unboxed_tiles: u8,
}

impl Stock {
    pub fn new(rules: &Rules) -> Self {
        Self {
            tiles: rules.tiles.select(|_| true),
            contracts: rules.contracts.select(|_| true),
            advanced_left: rules.setup.advanced_tiles,
            silver_left: rules.setup.silver_contracts,
            gold_left: rules.setup.gold_contracts,
            unboxed_gold: 0,
            unboxed_tiles: 0,
        }
    }

    /// The tiles that the Action deck can give.
    pub fn drawable_tiles(&self, rules: &Rules) -> Set<Tile> {
        let decks = &rules.decks;
        self.tiles & (decks.base_tiles | decks.advanced_tiles.only_if(self.advanced_left > 0))
    }

    /// The Gold Contracts that can be in the box.
    pub fn boxed_gold(&self, rules: &Rules) -> Set<Contract> {
        let unseen = self.contracts & rules.decks.contracts(ContractDeck::Gold);
        unseen.only_if(unseen.len() > self.gold_left.into())
    }

    pub fn has_contracts(&self) -> bool {
        self.silver_left > 0 || self.gold_left > 0
    }

    /// Marks a tile as seen; false if its deck cannot have held it.
    pub fn take_tile(&mut self, rules: &Rules, tile: Tile) -> bool {
        self.tiles.remove(tile);
        !rules.decks.advanced_tiles.contains(tile) || take_one(&mut self.advanced_left)
    }

    /// Marks a Contract as seen; false if its stack cannot have held it.
    pub fn take_contract(&mut self, rules: &Rules, contract: Contract) -> bool {
        self.contracts.remove(contract);
        match rules.contracts[contract].deck {
            ContractDeck::Silver => take_one(&mut self.silver_left),
            ContractDeck::Gold => take_one(&mut self.gold_left),
            ContractDeck::Initial | ContractDeck::Purple => true,
        }
    }
}

fn take_one(left: &mut u8) -> bool {
    left.checked_sub(1).map(|fewer| *left = fewer).is_some()
}
