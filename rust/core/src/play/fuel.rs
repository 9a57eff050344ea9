//! What one plant can produce for one seat: Uranium, Turbine fees and the coal market.

use crate::{
    Rules, Set, State,
    ids::{City, Id, Plant, Seat},
    rules::Terms,
    state::{MAX_AREAS, MAX_ROWS},
};

const ELECTRICITY_PER_CUBE: u32 = 2;

/// The wagons of some coal areas. Coal costs 1, then 2, then 3 for ever.
#[derive(Debug, Clone, Copy, Default)]
pub struct Coal {
    /// Units for sale at 1.
    cheap: u32,
    /// Units for sale at 1 or 2: each changes a wagon.
    pub wagon_steps: u32,
    /// Whether there is any area to buy from.
    pub open: bool,
}

impl Coal {
    pub fn of(steps_left: u8, wagons: u8) -> Self {
        Self {
            cheap: steps_left.saturating_sub(wagons).into(),
            wagon_steps: steps_left.into(),
            open: true,
        }
    }

    /// The lowest price for so many units.
    pub fn price(self, units: u32) -> u32 {
        units + units.saturating_sub(self.cheap) + units.saturating_sub(self.wagon_steps)
    }

    /// The inverse of `price`.
    fn most_for(self, thaler: u32) -> u32 {
        let most =
            thaler.min((thaler + self.cheap) / 2).min((thaler + self.cheap + self.wagon_steps) / 3);
        if self.open { most } else { 0 }
    }

    fn and(self, other: Self) -> Self {
        Self {
            cheap: self.cheap + other.cheap,
            wagon_steps: self.wagon_steps + other.wagon_steps,
            open: self.open || other.open,
        }
    }
}

/// The fuel that a seat can bring to a plant, and the terms on which it burns.
#[derive(Debug, Clone, Copy)]
pub struct Supply {
    /// Electricity without any fuel.
    base: u32,
    per_cube: u32,
    /// The cubes that can come from each row's Mine.
    pub cubes: [u8; MAX_ROWS],
    pub free_capacity: u32,
    /// With the opponents' Turbines.
    pub capacity: u32,
    pub coal: [Coal; MAX_AREAS],
    coal_discount: u32,
    discount: u32,
    /// Thaler, Workers and cubes together.
    units: u32,
}

/// The fuel chosen so far, from the first `rows` Mines and the first `areas` coal areas.
#[derive(Debug, Clone, Copy, Default)]
pub struct Load {
    pub rows: usize,
    pub cubes: u32,
    pub areas: usize,
    pub coal: u32,
    coal_price: u32,
}

impl Load {
    pub fn with_cubes(self, cubes: u8) -> Self {
        Self { rows: self.rows + 1, cubes: self.cubes + u32::from(cubes), ..self }
    }

    pub fn with_coal(self, supply: &Supply, units: u8) -> Self {
        let coal_price = self.coal_price + supply.coal[self.areas].price(units.into());
        Self { areas: self.areas + 1, coal: self.coal + u32::from(units), coal_price, ..self }
    }
}

impl State {
    /// The cities that the seat's fuel and electricity can pass between, by way of this plant.
    #[inline]
    pub(crate) fn grid(&self, rules: &Rules, seat: Seat, plant: Plant) -> Set<City> {
        if self[seat].modifiers.energize_anywhere {
            rules.map.all_cities
        } else {
            self.board.grid[plant.index()]
        }
    }
}

impl Supply {
    pub fn new(state: &State, rules: &Rules, seat: Seat, terms: Terms, plant: Plant) -> Self {
        let (map, player) = (&rules.map, &state[seat]);
        let (grid, modifiers) = (state.grid(rules, seat, plant), &player.modifiers);
        let mut supply = Self {
            base: u32::from(terms.electricity) + u32::from(modifiers.electricity),
            per_cube: ELECTRICITY_PER_CUBE + u32::from(modifiers.electricity_per_uranium),
            cubes: [0; MAX_ROWS],
            free_capacity: 0,
            capacity: 0,
            coal: [Coal::default(); MAX_AREAS],
            coal_discount: modifiers.coal_discount.into(),
            discount: terms.discount.into(),
            units: player.means().units,
        };
        for (area, face) in map.coal_areas.iter().filter(|(_, face)| face.cities.meets(grid)) {
            supply.coal[area.index()] = Coal::of(state.board.coal[area.index()], face.wagons);
        }
        if state.board.nucleums.contains(plant) && player.cubes() > 0 {
            let spaces = map.plants[plant].turbine_spaces;
            let turbines = spaces & state.players.iter().map(|player| player.industry).collect();
            let without_turbines = 1 + u32::from(modifiers.virtual_turbines);
            supply.free_capacity = without_turbines + (turbines & player.industry).len();
            supply.capacity = without_turbines + turbines.len();
            for (row, site) in player.mines.into_iter().enumerate() {
                if site.is_some_and(|site| grid.contains(map.industry_sites[site].city)) {
                    supply.cubes[row] = player.uranium[row];
                }
            }
        }
        supply
    }

    pub fn fees(&self, load: Load) -> u32 {
        load.cubes.saturating_sub(self.free_capacity)
    }

    pub fn output(&self, load: Load) -> u32 {
        self.base + self.per_cube * load.cubes + load.coal
    }

    /// The Turbines' discount covers only coal; the action's covers coal or fees.
    pub fn cost(&self, load: Load) -> u32 {
        (load.coal_price.saturating_sub(self.coal_discount) + self.fees(load))
            .saturating_sub(self.discount)
    }

    /// The most electricity that the load can be topped up to and paid for; None if the load
    /// itself cannot be burnt or paid.
    pub fn most_output(&self, load: Load) -> Option<u32> {
        let coal = self.coal[load.areas..].iter().copied().fold(Coal::default(), Coal::and);
        let later: u32 = self.cubes[load.rows..].iter().map(|&cubes| u32::from(cubes)).sum();
        let with = |cubes| {
            let load = Load { cubes, ..load };
            // A cube that burns cannot also be sold.
            let spare = (self.units + self.discount).checked_sub(cubes + self.fees(load))?;
            let for_coal = (spare + self.coal_discount).checked_sub(load.coal_price)?;
            Some(self.output(load) + coal.most_for(for_coal))
        };
        (load.cubes..(load.cubes + later).min(self.capacity) + 1).map_while(with).max()
    }

    pub fn reaches(&self, load: Load, need: u32) -> bool {
        self.most_output(load).is_some_and(|most| most >= need)
    }

    /// The most that the next area may be asked for: more would add nothing and change no wagon.
    pub fn most_coal(&self, load: Load, need: u32) -> u8 {
        let coal = self.coal[load.areas];
        if coal.open {
            coal.wagon_steps.max(need.saturating_sub(self.output(load))) as u8
        } else {
            0
        }
    }
}
