//! What one plant can produce for one seat: Uranium, Turbine fees and the coal market.

use crate::{
    Rules, Set, State,
    ids::{Id, Plant, Row, Seat},
    rules::{Modifiers, Terms},
    state::{MAX_AREAS, MAX_ROWS},
};

const ELECTRICITY_PER_CUBE: u32 = 2;

/// The wagons of some coal areas. Coal costs 1, then 2, then 3 for ever.
#[derive(Debug, Clone, Copy, Default)]
pub struct Coal {
    /// Units for sale at 1.
    cheap: u32,
    /// Units for sale at 1 or 2.
    fair: u32,
    /// Imports that would change a wagon.
    wagon_steps: u32,
    /// Whether there is any area to buy from.
    pub open: bool,
}

impl Coal {
    fn of(steps_left: u8, wagons: u8, flat_price: bool) -> Self {
        const ENDLESS: u32 = 1 << 24;
        let (cheap, fair) = if flat_price {
            (ENDLESS, ENDLESS)
        } else {
            (steps_left.saturating_sub(wagons).into(), steps_left.into())
        };
        Self { cheap, fair, wagon_steps: steps_left.into(), open: true }
    }

    /// The lowest price for so many units.
    pub fn price(self, units: u32) -> u32 {
        units + units.saturating_sub(self.cheap) + units.saturating_sub(self.fair)
    }

    /// The inverse of `price`.
    fn most_for(self, thaler: u32) -> u32 {
        let most = thaler.min((thaler + self.cheap) / 2).min((thaler + self.cheap + self.fair) / 3);
        if self.open { most } else { 0 }
    }

    fn and(self, other: Self) -> Self {
        Self {
            cheap: self.cheap + other.cheap,
            fair: self.fair + other.fair,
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
    /// The further cubes that Workers could buy there.
    pub room: [u8; MAX_ROWS],
    /// The Mines that are not joined to the plant, and how many cubes they may give in all.
    pub remote_rows: Set<Row>,
    remote: u32,
    /// The Workers that the seat can hold at once.
    most_bought: u32,
    /// Workers and cubes together.
    most_cubes: u32,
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
    remote: u32,
    pub bought: u32,
    pub areas: usize,
    pub coal: u32,
    coal_price: u32,
}

impl Load {
    pub fn with_cubes(self, supply: &Supply, cubes: u8) -> Self {
        let remote = supply.remote_rows.contains(Row::new(self.rows));
        Self {
            rows: self.rows + 1,
            cubes: self.cubes + u32::from(cubes),
            remote: self.remote + if remote { cubes.into() } else { 0 },
            bought: self.bought + u32::from(cubes.saturating_sub(supply.cubes[self.rows])),
            ..self
        }
    }

    pub fn with_coal(self, supply: &Supply, units: u8) -> Self {
        let coal_price = self.coal_price + supply.coal[self.areas].price(units.into());
        Self { areas: self.areas + 1, coal: self.coal + u32::from(units), coal_price, ..self }
    }
}

impl Supply {
    pub fn new(
        state: &State,
        rules: &Rules,
        seat: Seat,
        terms: &Terms,
        modifiers: &Modifiers,
        plant: Plant,
    ) -> Self {
        let (map, player) = (&rules.map, &state[seat]);
        let grid = state.fuel_grid(rules, seat, plant, modifiers.energize_anywhere());
        let (held, workers) = (player.cubes(), u32::from(player.workers));
        let mut supply = Self {
            base: u32::from(terms.electricity) + u32::from(modifiers.electricity),
            per_cube: ELECTRICITY_PER_CUBE + u32::from(modifiers.electricity_per_uranium),
            cubes: [0; MAX_ROWS],
            room: [0; MAX_ROWS],
            remote_rows: Set::EMPTY,
            remote: terms.remote.into(),
            most_bought: workers + u32::from(player.reserve),
            most_cubes: workers + held,
            free_capacity: 0,
            capacity: 0,
            coal: [Coal::default(); MAX_AREAS],
            coal_discount: modifiers.coal_discount.into(),
            discount: terms.discount.into(),
            units: player.thaler + workers + held,
        };
        if player.industry.meets(map.coal_mines) {
            supply.base += (player.industry & map.coal_mines & map.industry_in(grid)).len();
        }
        for (area, face) in map.coal_areas.iter().filter(|(_, face)| face.cities.meets(grid)) {
            let steps_left = state.board.coal[area.index()];
            supply.coal[area.index()] =
                Coal::of(steps_left, face.wagons, modifiers.flat_coal_price());
        }
        if state.board.nucleums.contains(plant) && (held > 0 || modifiers.enrich()) {
            let spaces = map.plants[plant].turbine_spaces;
            let turbines = spaces & state.players.iter().map(|player| player.industry).collect();
            let without_turbines = 1 + u32::from(modifiers.virtual_turbines);
            supply.free_capacity = without_turbines + (turbines & player.industry).len();
            supply.capacity = without_turbines + turbines.len();
            for (row, site) in player.mines.into_iter().enumerate() {
                let Some(site) = site else { continue };
                supply.cubes[row] = player.uranium[row];
                if !grid.contains(map.industry_sites[site].city) {
                    supply.remote_rows.insert(Row::new(row));
                } else if modifiers.enrich() {
                    supply.room[row] = player.room(rules, Row::new(row));
                }
            }
        }
        supply
    }

    /// The most that the next row's Mine can add to the load.
    pub fn most_cubes(&self, load: Load) -> u8 {
        let mut most = u32::from(self.cubes[load.rows] + self.room[load.rows]);
        if self.remote_rows.contains(Row::new(load.rows)) {
            most = most.min(self.remote - load.remote);
        }
        most.min(self.capacity - load.cubes) as u8
    }

    /// The most cubes that the load can grow to; None if it has too many already.
    #[inline]
    fn cube_limit(&self, load: Load) -> Option<u32> {
        let (mut joined, mut remote, mut room) = (0, 0, 0);
        for row in (load.rows..MAX_ROWS).take_while(|_| self.capacity > 0) {
            let source =
                if self.remote_rows.contains(Row::new(row)) { &mut remote } else { &mut joined };
            *source += u32::from(self.cubes[row]);
            room += u32::from(self.room[row]);
        }
        let remote = remote.min(self.remote.checked_sub(load.remote)?);
        let bought = room.min(self.most_bought.checked_sub(load.bought)?);
        Some((load.cubes + joined + remote + bought).min(self.capacity).min(self.most_cubes))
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
        let coal = self.coal_after(load);
        let with = |cubes| {
            let load = Load { cubes, ..load };
            // A cube that burns cannot also be sold, nor can the Worker that buys one.
            let spare = (self.units + self.discount).checked_sub(cubes + self.fees(load))?;
            let for_coal = (spare + self.coal_discount).checked_sub(load.coal_price)?;
            Some(self.output(load) + coal.most_for(for_coal))
        };
        (load.cubes..self.cube_limit(load)? + 1).map_while(with).max()
    }

    /// The lowest `price` of the cubes and Thaler with which the load can be topped up to the need.
    pub fn cheapest(&self, load: Load, need: u32, price: impl Fn(u32, u32) -> f32) -> Option<f32> {
        let coal = self.coal_after(load);
        let with = |cubes| {
            let missing = need.saturating_sub(self.output(Load { cubes, ..load }));
            let thaler = self.cost(Load {
                cubes,
                coal_price: load.coal_price + coal.price(missing),
                ..load
            });
            ((missing == 0 || coal.open) && cubes + thaler <= self.units)
                .then(|| price(cubes, thaler))
        };
        (load.cubes..self.cube_limit(load)? + 1).filter_map(with).reduce(f32::min)
    }

    /// The areas that the load has not yet drawn on.
    #[inline]
    fn coal_after(&self, load: Load) -> Coal {
        self.coal[load.areas..].iter().copied().fold(Coal::default(), Coal::and)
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
