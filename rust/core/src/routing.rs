//! Advice on Energize: the cheapest fuel for each Building, and the ways that it takes.

use serde::Serialize;

use crate::{
    Rules, Set, State,
    ids::{Building, City, Id, Plant, Seat, UrbanSite},
    play::fuel::{Load, Supply},
    rules::Terms,
};

/// The cheapest way to energize one Building: least Thaler, then fewest cubes, then least coal.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
pub struct EnergizeOption {
    pub building: Building,
    pub site: UrbanSite,
    pub need: u32,
    pub plant: Plant,
    /// By row.
    pub uranium: Vec<u8>,
    /// By area.
    pub coal: Vec<u8>,
    pub fees: u32,
    pub cost: u32,
    pub routes: Vec<Route>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
pub struct Route {
    pub carries: &'static str,
    pub cities: Vec<City>,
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
        let plants = rules.map.plants.iter().map(|(plant, _)| plant);
        let sites: Set<UrbanSite> =
            plants.clone().map(|plant| self.targets(rules, seat, plant)).collect();
        let best = |site| {
            let joined =
                plants.clone().filter(|&plant| self.targets(rules, seat, plant).contains(site));
            let options = joined.flat_map(|plant| self.mixes(rules, seat, terms, site, plant));
            let total = |amounts: &[u8]| amounts.iter().sum::<u8>();
            let mut best =
                options.min_by_key(|mix| (mix.cost, total(&mix.uranium), total(&mix.coal)))?;
            best.routes = self.routes(rules, seat, &best);
            Some(best)
        };
        sites.iter().filter_map(best).collect()
    }

    /// For each number of cubes, every affordable split of the coal that is still needed.
    fn mixes(
        &self,
        rules: &Rules,
        seat: Seat,
        terms: Terms,
        site: UrbanSite,
        plant: Plant,
    ) -> Vec<EnergizeOption> {
        let supply = Supply::new(self, rules, seat, terms, plant);
        let need = self.face_on(rules, site).need.into();
        let mut mixes = Vec::new();
        for cubes in 0..=supply.cubes.iter().sum() {
            let mut left = cubes;
            let uranium = supply.cubes.map(|held| {
                let taken = held.min(left);
                left -= taken;
                taken
            });
            let load = uranium.into_iter().fold(Load::default(), Load::with_cubes);
            let missing = u32::saturating_sub(need, supply.output(load)) as u8;
            for second in 0..=missing {
                let coal = [missing - second, second];
                let load =
                    coal.into_iter().fold(load, |load, units| load.with_coal(&supply, units));
                let sold =
                    coal.iter().zip(supply.coal).all(|(&units, area)| units == 0 || area.open);
                if sold && supply.reaches(load, need) {
                    mixes.extend(self.board.buildings[site.index()].map(|building| {
                        EnergizeOption {
                            building,
                            site,
                            need,
                            plant,
                            uranium: uranium[..rules.player_board.rows.count()].to_vec(),
                            coal: coal[..rules.map.coal_areas.count()].to_vec(),
                            fees: supply.fees(load),
                            cost: supply.cost(load),
                            routes: Vec::new(),
                        }
                    }));
                }
            }
        }
        mixes
    }

    fn routes(&self, rules: &Rules, seat: Seat, option: &EnergizeOption) -> Vec<Route> {
        let map = &rules.map;
        let plant = map.plants[option.plant].city;
        let route =
            |carries, from, to| Route { carries, cities: self.shortest_way(rules, from, to) };
        let areas =
            map.coal_areas.values().iter().zip(&option.coal).filter(|(_, units)| **units > 0);
        let mines =
            self[seat].mines.into_iter().zip(&option.uranium).filter(|(_, cubes)| **cubes > 0);
        let mines = mines.filter_map(|(site, _)| Some(map.industry_sites[site?].city));
        areas
            .map(|(area, _)| route("coal", area.cities, plant))
            .chain(mines.map(|city| route("uranium", Set::of(city), plant)))
            .chain([route("electricity", Set::of(plant), map.urban_sites[option.site].city)])
            .collect()
    }

    /// Along lines, from the nearest of `from`. Without lines between them, just the two ends.
    fn shortest_way(&self, rules: &Rules, from: Set<City>, to: City) -> Vec<City> {
        let beside = |cities: Set<City>| -> Set<City> {
            let ends = self.board.lines.iter().map(|link| rules.map.links[link].ends);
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
