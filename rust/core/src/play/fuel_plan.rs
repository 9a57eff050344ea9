//! The amounts of an Energize, asked one source at a time.

use tinyvec::ArrayVec;

use super::payment::Cost;
use crate::{
    action::{Action, Choices},
    ids::{Area, Id, Plant, Row, Seat},
    queries::{Load, Supply},
    rules::{MAX_AREAS, MAX_ROWS, MAX_SEATS, Rules},
    state::{Player, State},
};

/// The amounts chosen so far. Each list is complete before the next one starts.
#[derive(Clone, Copy)]
pub struct Amounts<'a> {
    pub burn: &'a ArrayVec<[u8; MAX_ROWS]>,
    pub fees: &'a ArrayVec<[u8; MAX_SEATS - 1]>,
    pub coal: &'a ArrayVec<[u8; MAX_AREAS]>,
    pub enrich: &'a ArrayVec<[u8; MAX_ROWS]>,
}

pub enum Next {
    Listed,
    /// Nothing can come from this source, so the seat is not asked.
    Zero(Action),
    AllChosen(Cost),
}

impl Next {
    #[inline]
    fn among(
        none: bool,
        amounts: impl Iterator<Item = u8>,
        action: impl Fn(u8) -> Action,
        legal: &mut Choices,
    ) -> Self {
        if none {
            return Self::Zero(action(0));
        }
        legal.add_bits(action(0), amounts.fold(0, |bits, amount| bits | 1 << (amount % 128)));
        Self::Listed
    }
}

/// What stays the same while the amounts are chosen.
pub struct Plan<'a> {
    rules: &'a Rules,
    player: &'a Player,
    pub supply: Supply,
    need: u32,
    enrich: bool,
    /// The Turbines in the plant, by seats clockwise from the acting one.
    turbines: [u8; MAX_SEATS],
}

impl<'a> Plan<'a> {
    #[inline]
    pub fn new(
        state: &'a State,
        rules: &'a Rules,
        seat: Seat,
        plant: Plant,
        supply: Supply,
        need: u32,
        enrich: bool,
    ) -> Self {
        let mut turbines = [0; MAX_SEATS];
        for (count, seat) in turbines.iter_mut().zip(rules.clockwise(seat)) {
            *count = (state[seat].industry & rules.map.plants[plant].turbine_spaces).len() as u8;
        }
        Self { rules, player: &state[seat], supply, need, enrich, turbines }
    }

    /// The Mines are asked in order, then the opponents, then the coal areas.
    /// `load` holds the fuel of `chosen`.
    #[inline]
    pub fn next(&self, chosen: Amounts, load: Load, legal: &mut Choices) -> Next {
        let Self { rules, supply, need, .. } = self;
        let load = Load { rows: chosen.burn.len(), areas: chosen.coal.len(), ..load };
        if chosen.burn.len() < rules.player_board.rows.count() {
            let burn = |cubes| Action::Burn((Row::new(load.rows), cubes).into());
            let most = supply.most_cubes(load);
            let enough = |&cubes: &u8| supply.reaches(load.with_cubes(supply, cubes), *need);
            return Next::among(most == 0, (0..most + 1).filter(enough), burn, legal);
        }
        if chosen.fees.len() < rules.seats - 1 {
            let places = chosen.fees.len() + 1;
            let fee = |turbines| Action::Fee((Seat::new(places), turbines).into());
            let owed = supply.fees(load) as u8 - chosen.fees.iter().sum::<u8>();
            let most = owed.min(self.turbines[places]);
            let least = owed.saturating_sub(self.turbines[places + 1..].iter().sum());
            return Next::among(most == 0, least..most + 1, fee, legal);
        }
        if chosen.coal.len() < rules.map.coal_areas.count() {
            let import = |units| Action::Import((Area::new(load.areas), units).into());
            let enough = |&units: &u8| supply.coal_reaches(load.with_coal(supply, units), *need);
            let amounts = (0..supply.most_coal(load, *need) + 1).filter(enough);
            return Next::among(!supply.coal[load.areas].open, amounts, import, legal);
        }
        let workers = chosen.enrich.iter().map(|&cubes| u32::from(cubes)).sum();
        let cost = Cost { thaler: supply.cost(load), workers };
        if self.enrich && chosen.enrich.len() < rules.player_board.rows.count() {
            return self.next_purchase(chosen, cost, legal);
        }
        Next::AllChosen(cost)
    }

    /// Asked last, when the rest of the cost is known. Each Mine needs what it lacks for burning.
    fn next_purchase(&self, chosen: Amounts, so_far: Cost, legal: &mut Choices) -> Next {
        let (player, row) = (self.player, chosen.enrich.len());
        let by_row = || chosen.burn.iter().zip(player.uranium);
        let mut lacking = by_row().map(|(burnt, held)| burnt.saturating_sub(held)).skip(row);
        let least = lacking.next().unwrap_or(0);
        let workers = so_far.workers + u32::from(lacking.sum::<u8>());
        let means = player
            .means_with(by_row().map(|(&burnt, held)| u32::from(held.saturating_sub(burnt))).sum());
        let affordable =
            |&cubes: &u8| means.cover(Cost { workers: workers + u32::from(cubes), ..so_far });
        let room = player.room(self.rules, Row::new(row));
        let enrich = |cubes| Action::Enrich((Row::new(row), cubes).into());
        Next::among(room == 0, (least..room + 1).filter(affordable), enrich, legal)
    }
}
