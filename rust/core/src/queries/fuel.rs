//! What one plant can produce for one seat: Uranium, Turbine fees and the coal market.

use std::array::from_fn;

use crate::{
    ids::{Id, Plant, Row, Seat},
    rules::{MAX_AREAS, MAX_ROWS, Modifiers, Rules, Terms},
    state::{State, sum_from},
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
        const UNLIMITED: u32 = 1 << 24;
        let (cheap, fair) = if flat_price {
            (UNLIMITED, UNLIMITED)
        } else {
            (steps_left.saturating_sub(wagons).into(), steps_left.into())
        };
        Self { cheap, fair, wagon_steps: steps_left.into(), open: true }
    }

    /// The lowest price for so many units.
    pub fn price(self, units: u32) -> u32 {
        units + units.saturating_sub(self.cheap) + units.saturating_sub(self.fair)
    }

    /// The most units that this many Thaler buy.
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
    /// The cubes in each row's Mine, if it is joined to the plant.
    pub joined: [u8; MAX_ROWS],
    /// The further cubes that Workers could buy there.
    pub room: [u8; MAX_ROWS],
    /// How many cubes the Mines that are not joined may give in all.
    remote: u32,
    /// The Workers that the seat can hold at once.
    most_bought: u32,
    /// Workers and cubes together.
    most_cubes: u32,
    pub free_capacity: u32,
    /// The most cubes that the plant burns, with the opponents' Turbines.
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
    pub remote: u32,
    pub bought: u32,
    pub areas: usize,
    pub coal: u32,
    pub coal_price: u32,
}

impl Load {
    pub fn with_cubes(self, supply: &Supply, cubes: u8) -> Self {
        let remote = supply.is_remote(self.rows);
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
    /// Does the work with the seat's supply at this plant.
    ///
    /// Most plants burn no Uranium for most seats. The closure is inlined for each case, so that
    /// the compiler drops the code for cubes, Turbines and fees from the copy without Uranium.
    #[inline(always)]
    pub fn with<T>(
        state: &State,
        rules: &Rules,
        seat: Seat,
        terms: &Terms,
        modifiers: &Modifiers,
        plant: Plant,
        work: impl FnOnce(Self) -> T,
    ) -> T {
        if state.board.nucleums.contains(plant)
            && (state[seat].uranium != [0; MAX_ROWS] || modifiers.enrich())
        {
            work(Self::of::<true>(state, rules, seat, terms, modifiers, plant))
        } else {
            work(Self::of::<false>(state, rules, seat, terms, modifiers, plant))
        }
    }

    #[inline(always)]
    pub fn new(
        state: &State,
        rules: &Rules,
        seat: Seat,
        terms: &Terms,
        modifiers: &Modifiers,
        plant: Plant,
    ) -> Self {
        Self::with(state, rules, seat, terms, modifiers, plant, |supply| supply)
    }

    #[inline(always)]
    fn of<const BURNS_URANIUM: bool>(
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
            joined: [0; MAX_ROWS],
            room: [0; MAX_ROWS],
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
        supply.coal = from_fn(|area| match map.coal_areas.values().get(area) {
            Some(face) if face.cities.meets(grid) => {
                Coal::of(state.board.coal[area], face.wagons, modifiers.flat_coal_price())
            }
            _ => Coal::default(),
        });
        if BURNS_URANIUM {
            let spaces = map.plants[plant].turbine_spaces;
            let turbines = spaces & state.players.iter().map(|player| player.industry).collect();
            let without_turbines = 1 + u32::from(modifiers.virtual_turbines);
            supply.free_capacity = without_turbines + (turbines & player.industry).len();
            supply.capacity = without_turbines + turbines.len();
            let in_grid = map.industry_in(grid);
            let joined = player.mines.map(|site| site.is_some_and(|site| in_grid.contains(site)));
            supply.cubes = player.uranium;
            supply.joined = from_fn(|row| player.uranium[row] * u8::from(joined[row]));
            if modifiers.enrich() {
                supply.room =
                    from_fn(|row| if joined[row] { player.room(rules, Row::new(row)) } else { 0 });
            }
        }
        supply
    }

    /// Whether the row's Mine has cubes, and is not joined to the plant.
    #[inline]
    pub fn is_remote(&self, row: usize) -> bool {
        self.cubes[row] > self.joined[row]
    }

    /// The most that the next row's Mine can add to the load.
    pub fn most_cubes(&self, load: Load) -> u8 {
        let mut most = u32::from(self.cubes[load.rows] + self.room[load.rows]);
        if self.is_remote(load.rows) {
            most = most.min(self.remote - load.remote);
        }
        most.min(self.capacity - load.cubes) as u8
    }

    /// The most cubes that the load can grow to; None if it has too many already.
    #[inline]
    fn cube_limit(&self, load: Load) -> Option<u32> {
        let [all, joined, room] =
            [self.cubes, self.joined, self.room].map(|rows| sum_from(rows, load.rows));
        let remote = (all - joined).min(self.remote.checked_sub(load.remote)?);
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
    #[inline(always)]
    pub fn most_output(&self, load: Load) -> Option<u32> {
        // A cube that burns cannot also be sold, nor can the Worker that buys one. With its fee it
        // costs at most as much as the 2 coal that it replaces, so the most cubes give the most.
        let funds = self.units + self.discount;
        let cubes = self.cube_limit(load)?.min(funds).min((funds + self.free_capacity) / 2);
        let most = Load { cubes, ..load };
        let for_coal = self.coal_budget(most).checked_sub(load.coal_price)?;
        (cubes >= load.cubes).then(|| self.output(most) + self.coal_after(load).most_for(for_coal))
    }

    /// What can be spent on coal in all, beside cubes that can be paid for.
    #[inline(always)]
    fn coal_budget(&self, load: Load) -> u32 {
        self.units + self.discount - load.cubes - self.fees(load) + self.coal_discount
    }

    /// Whether coal can top up a load whose cubes are all chosen to the need, and be paid for.
    #[inline(always)]
    pub fn coal_reaches(&self, load: Load, need: u32) -> bool {
        let (rest, missing) = (self.coal_after(load), need.saturating_sub(self.output(load)));
        ((missing == 0) | rest.open)
            & (load.coal_price + rest.price(missing) <= self.coal_budget(load))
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
        let from = |area: usize| if area >= load.areas { self.coal[area] } else { Coal::default() };
        (0..MAX_AREAS).map(from).fold(Coal::default(), Coal::and)
    }

    /// Whether the load can be topped up to the need, and be paid for.
    #[inline]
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
