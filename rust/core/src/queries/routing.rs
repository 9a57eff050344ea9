//! Advice on Energize: the cheapest fuel for each Building, and the ways that it takes.

use serde::Serialize;

use super::{
    fuel::{Load, Supply},
    targets::Targets,
};
use crate::{
    ids::{Building, City, Lane, Plant, Seat, Set, UrbanSite},
    rules::{MAX_AREAS, MAX_ROWS, Rules, Terms},
    state::{State, Target},
};

/// The cheapest way to energize one Building: by Thaler, then by Workers, cubes and coal.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
pub struct EnergizeOption {
    /// The Building to energize.
    pub building: Building,
    /// Its site; None for a Building on the player board.
    pub site: Option<UrbanSite>,
    /// The electricity that the Building needs.
    pub need: u32,
    /// The power plant to use.
    pub plant: Plant,
    /// The cubes to burn from each row's Mine.
    pub uranium: Vec<u8>,
    /// The coal to import from each area.
    pub coal: Vec<u8>,
    /// The Thaler owed for opponents' Turbines.
    pub fees: u32,
    /// The Thaler to pay for coal and fees, after discounts.
    pub cost: u32,
    /// The ways that the fuel and the electricity take.
    pub routes: Vec<Route>,
    /// The Workers to spend on cubes that the Mines lack.
    pub workers: u32,
    /// The seat whose Turbine effect is copied.
    pub copied: Option<Seat>,
}

/// The way that fuel or electricity takes.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
pub struct Route {
    /// `"coal"`, `"uranium"` or `"electricity"`.
    pub carries: &'static str,
    /// The cities from the source to the goal.
    pub cities: Vec<City>,
}

struct Mix {
    uranium: [u8; MAX_ROWS],
    coal: [u8; MAX_AREAS],
    load: Load,
}

impl Supply {
    /// For each number of cubes, every affordable split of the coal that is still needed.
    fn mixes(self, need: u32) -> impl Iterator<Item = Mix> {
        let held = self.joined;
        (0..=held.iter().chain(&self.room).sum()).flat_map(move |mut left: u8| {
            let mut uranium = [0; MAX_ROWS];
            for source in [held, self.room] {
                for (cubes, available) in uranium.iter_mut().zip(source) {
                    *cubes += available.min(left);
                    left -= available.min(left);
                }
            }
            let load =
                uranium.into_iter().fold(Load::default(), |load, n| load.with_cubes(&self, n));
            let missing = need.saturating_sub(self.output(load)) as u8;
            (0..=missing).filter_map(move |second| {
                let coal = [missing - second, second];
                let load = coal.into_iter().fold(load, |load, units| load.with_coal(&self, units));
                let sold = coal.iter().zip(self.coal).all(|(&units, area)| units == 0 || area.open);
                (sold && self.reaches(load, need)).then_some(Mix { uranium, coal, load })
            })
        })
    }
}

impl State {
    /// Each Building that the seat could energize with an action of these modifiers, by site.
    pub fn energize_options(
        &self,
        rules: &Rules,
        seat: Seat,
        electricity: u8,
        discount: u8,
    ) -> Vec<EnergizeOption> {
        let terms = Terms { electricity, discount, ..Terms::default() };
        let mut copies: Vec<_> = self.copyable_turbines(rules, seat).map(Some).collect();
        copies.resize(copies.len().max(1), None);
        let mut sources = Vec::new();
        for copied in copies {
            let modifiers = self.energize_modifiers(rules, seat, copied);
            for (plant, _) in rules.map.plants.iter() {
                let supply = Supply::new(self, rules, seat, &terms, &modifiers, plant);
                let targets =
                    self.targets(rules, seat, plant, modifiers.energize_anywhere(), false);
                sources.push((copied, plant, supply, targets));
            }
        }
        let best = |target| {
            let need = self.face_of(rules, target).need.into();
            let joined = sources.iter().filter(|(.., targets)| targets.iter().any(|t| t == target));
            let mixes =
                joined.flat_map(|source| source.2.mixes(need).map(move |mix| (source, mix)));
            let (&(copied, plant, supply, _), mix) =
                mixes.min_by_key(|((_, _, supply, _), Mix { load, .. })| {
                    (supply.cost(*load), load.bought, load.cubes, load.coal)
                })?;
            Some(EnergizeOption {
                building: self.building_at(target),
                site: if let Target::Site(site) = target { Some(site) } else { None },
                need,
                plant,
                uranium: mix.uranium[..rules.player_board.rows.count()].to_vec(),
                coal: mix.coal[..rules.map.coal_areas.count()].to_vec(),
                fees: supply.fees(mix.load),
                cost: supply.cost(mix.load),
                routes: self.routes(rules, seat, copied, plant, target, &mix),
                workers: mix.load.bought,
                copied,
            })
        };
        let targets: Targets = sources.iter().flat_map(|(.., targets)| targets.iter()).collect();
        targets.iter().filter_map(best).collect()
    }

    fn routes(
        &self,
        rules: &Rules,
        seat: Seat,
        copied: Option<Seat>,
        plant: Plant,
        target: Target,
        mix: &Mix,
    ) -> Vec<Route> {
        let (map, player) = (&rules.map, &self[seat]);
        let anywhere = self.energize_modifiers(rules, seat, copied).energize_anywhere();
        let (grid, plant) = (self.fuel_grid(rules, seat, plant, anywhere), map.plants[plant].city);
        let fuel = |carries, from| Route {
            carries,
            cities: self.shortest_way(rules, player.boats, from, plant),
        };
        let city_of = |site| Set::of(map.industry_sites[site].city);
        let areas = map.coal_areas.values().iter().zip(mix.coal).filter(|&(_, units)| units > 0);
        let coal_mines =
            player.coal_mines.into_iter().flatten().map(city_of).filter(|city| city.meets(grid));
        let mines = player.mines.into_iter().zip(mix.uranium).filter(|&(_, cubes)| cubes > 0);
        let city = match target {
            Target::Site(site) => Some(map.urban_sites[site].city),
            Target::OnBoard(_) => player.presence_marker,
        };
        let electricity =
            city.map(|city| self.shortest_way(rules, Set::EMPTY, Set::of(plant), city));
        (areas.map(|(area, _)| area.cities).chain(coal_mines).map(|from| fuel("coal", from)))
            .chain(mines.filter_map(|(site, _)| Some(fuel("uranium", city_of(site?)))))
            .chain(electricity.map(|cities| Route { carries: "electricity", cities }))
            .collect()
    }

    /// The cities from the nearest of `from` to `to`, along lines and these lanes. Without a way,
    /// just the two ends.
    fn shortest_way(
        &self,
        rules: &Rules,
        lanes: Set<Lane>,
        from: Set<City>,
        to: City,
    ) -> Vec<City> {
        let beside = |cities: Set<City>| -> Set<City> {
            let ends = self.board.lines.iter().map(|link| rules.map.links[link].ends);
            let ends = ends.chain(lanes.iter().map(|lane| rules.map.lanes[lane].between));
            ends.filter(|ends| ends.meets(cities)).collect()
        };
        // The cities within 0, 1, 2, ... lines of the goal.
        let mut rings = vec![Set::of(to)];
        let mut reached = Set::of(to);
        while !reached.meets(from) {
            let wider = reached | beside(reached);
            if wider == reached {
                return from.first().into_iter().chain([to]).collect();
            }
            reached = wider;
            rings.push(reached);
        }
        let mut next = from;
        let step = |ring: Set<City>| {
            let city = (ring & next).first()?;
            next = beside(Set::of(city));
            Some(city)
        };
        rings.into_iter().rev().filter_map(step).collect()
    }
}

impl Rules {
    /// The options as JSON, with names for ids.
    pub fn options_json(&self, options: &[EnergizeOption]) -> String {
        self.names.write(&options)
    }
}
