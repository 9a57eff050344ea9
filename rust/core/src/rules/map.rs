//! The map, and its sites and spaces as sets.

use serde::{Deserialize, Serialize};

use super::{Color, Icon, json::Unused};
use crate::ids::{
    Area, Card, City, Effect, IndustrySite, Lane, Link, Member, Plant, Set, Space, Table, UrbanSite,
};

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CityFace {
    /// For a Baron's ties.
    pub number: u16,
    /// Its neighbours, from the top.
    pub clockwise: Vec<City>,
    pub color: Color,
    pub vp_multiplier: u8,
    pub region: Option<String>,
    #[serde(default, rename = "name")]
    _name: Unused,
    #[serde(default, rename = "at")]
    _at: Unused<[u8; 2]>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct UrbanFace {
    pub city: City,
    pub icons: Vec<Icon>,
    red: bool,
    #[serde(default, rename = "name")]
    _name: Unused,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Piece {
    Mine,
    Turbine,
    CoalMine,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct IndustryFace {
    pub city: City,
    pub piece: Piece,
    red: bool,
    pub bonus: u8,
    pub rubble: bool,
    #[serde(default, rename = "name")]
    _name: Unused,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PlantFace {
    pub city: City,
    nucleum_space: bool,
    pub bonus: Option<Effect>,
    nucleum: bool,
    #[serde(skip)]
    pub turbine_spaces: Set<IndustrySite>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct LinkFace {
    pub between: [City; 2],
    /// Consecutive, from the first city to the second.
    pub spaces: Set<Space>,
    pub inauguration: u8,
    pub per_tile: bool,
    #[serde(skip)]
    pub ends: Set<City>,
    /// The space next to each of `between`.
    #[serde(skip)]
    pub end_spaces: [Space; 2],
    #[serde(default, rename = "name")]
    _name: Unused,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SpaceFace {
    pub link: Link,
    red: bool,
    pub reward: Option<Effect>,
    #[serde(default, rename = "name")]
    _name: Unused,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct LaneFace {
    pub number: u16,
    pub between: Set<City>,
    #[serde(default, rename = "name")]
    _name: Unused,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CoalArea {
    pub wagons: u8,
    pub cities: Set<City>,
    #[serde(default, rename = "name")]
    _name: Unused,
    #[serde(default, rename = "at")]
    _at: Unused<[u8; 2]>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SetupCard {
    pub neutral: Option<City>,
    pub nucleum: Plant,
    pub urban_rubble: Vec<City>,
    pub mining_rubble: Vec<City>,
    pub coal_mine_rubble: Vec<City>,
    pub boats: Set<Lane>,
    #[serde(default, rename = "name")]
    _name: Unused,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Map {
    pub cities: Table<City, CityFace>,
    pub urban_sites: Table<UrbanSite, UrbanFace>,
    pub industry_sites: Table<IndustrySite, IndustryFace>,
    pub plants: Table<Plant, PlantFace>,
    pub links: Table<Link, LinkFace>,
    pub spaces: Table<Space, SpaceFace>,
    pub lanes: Table<Lane, LaneFace>,
    pub coal_areas: Table<Area, CoalArea>,
    pub setup_cards: Table<Card, SetupCard>,
    #[serde(skip)]
    sets: MapSets,
    #[serde(default, rename = "name")]
    _name: Unused,
}

#[derive(Debug, Default)]
pub struct MapSets {
    pub all_cities: Set<City>,
    pub red_urban: Set<UrbanSite>,
    /// In cities that multiply VP.
    pub capital_sites: Set<UrbanSite>,
    pub one_icon: Set<UrbanSite>,
    pub red_industry: Set<IndustrySite>,
    pub mining_sites: Set<IndustrySite>,
    pub turbine_spaces: Set<IndustrySite>,
    pub coal_mines: Set<IndustrySite>,
    pub nucleum_spaces: Set<Plant>,
    /// The plants that have a Nucleum from the start.
    pub fixed_nucleums: Set<Plant>,
    pub all_plants: Set<Plant>,
    pub all_lanes: Set<Lane>,
    /// The spaces of links that have two or three.
    pub long_spaces: Set<Space>,
    pub long_links: Set<Link>,
    pub red_spaces: Set<Space>,
    /// Railway spaces next to a city.
    pub end_spaces: Set<Space>,
    pub middle_spaces: Set<Space>,
    /// The spaces next to a link's first city, and to its second, at which each `Color` matches it.
    pub by_matching_city: [[Set<Space>; 5]; 2],
    urban_in: SitesByCities<UrbanSite>,
    industry_in: SitesByCities<IndustrySite>,
    links_at: SitesByCities<Link>,
}

impl std::ops::Deref for Map {
    type Target = MapSets;
    fn deref(&self) -> &MapSets {
        &self.sets
    }
}

impl Map {
    pub(super) fn index(&mut self) {
        let mut end_spaces = Set::EMPTY;
        for link in self.links.values_mut() {
            link.ends = link.between.into_iter().collect();
            let ends = [link.spaces.first(), link.spaces.iter().last()];
            link.end_spaces = ends.map(Option::unwrap_or_default);
            end_spaces |= ends.into_iter().flatten().collect();
        }
        for plant in self.plants.values_mut() {
            plant.turbine_spaces = self
                .industry_sites
                .select(|site| site.city == plant.city && site.piece == Piece::Turbine);
        }
        let by_matching_city = [0, 1].map(|side| {
            Color::ALL.map(|color| {
                let links = self.links.values().iter();
                let matching =
                    links.filter(|link| color.matches(self.cities[link.between[side]].color));
                matching.map(|link| link.end_spaces[side]).collect()
            })
        });
        self.sets = MapSets {
            by_matching_city,
            all_cities: self.cities.select(|_| true),
            red_urban: self.urban_sites.select(|site| site.red),
            capital_sites: self.urban_sites.select(|site| self.cities[site.city].vp_multiplier > 1),
            one_icon: self.urban_sites.select(|site| site.icons.len() == 1),
            red_industry: self.industry_sites.select(|site| site.red),
            mining_sites: self.industry_sites.select(|site| site.piece == Piece::Mine),
            turbine_spaces: self.industry_sites.select(|site| site.piece == Piece::Turbine),
            coal_mines: self.industry_sites.select(|site| site.piece == Piece::CoalMine),
            fixed_nucleums: self.plants.select(|plant| plant.nucleum),
            all_plants: self.plants.select(|_| true),
            all_lanes: self.lanes.select(|_| true),
            long_spaces: self.spaces.select(|space| self.links[space.link].spaces.len() > 1),
            long_links: self.links.select(|link| link.spaces.len() > 1),
            nucleum_spaces: self.plants.select(|plant| plant.nucleum_space),
            red_spaces: self.spaces.select(|space| space.red),
            end_spaces,
            middle_spaces: self.spaces.select::<Set<_>>(|_| true) - end_spaces,
            urban_in: SitesByCities::new(self.urban_sites.map(|site| Set::of(site.city))),
            industry_in: SitesByCities::new(self.industry_sites.map(|site| Set::of(site.city))),
            links_at: SitesByCities::new(self.links.map(|link| link.ends)),
        };
    }

    #[inline]
    pub fn urban_in(&self, cities: Set<City>) -> Set<UrbanSite> {
        self.sets.urban_in.get(cities)
    }

    #[inline]
    pub fn industry_in(&self, cities: Set<City>) -> Set<IndustrySite> {
        self.sets.industry_in.get(cities)
    }

    #[inline]
    pub fn links_at(&self, cities: Set<City>) -> Set<Link> {
        self.sets.links_at.get(cities)
    }

    pub fn sites_for(&self, piece: Piece) -> Set<IndustrySite> {
        match piece {
            Piece::Mine => self.mining_sites,
            Piece::Turbine => self.turbine_spaces,
            Piece::CoalMine => self.coal_mines,
        }
    }
}

/// The sites or links of any set of cities, by one lookup for each byte of the set.
#[derive(Debug)]
struct SitesByCities<S: Member>(Box<[[Set<S>; 256]; 4]>);

impl<S: Member> Default for SitesByCities<S> {
    fn default() -> Self {
        Self(Box::new([[Set::EMPTY; 256]; 4]))
    }
}

impl<S: Member> SitesByCities<S> {
    fn new(cities: Table<S, Set<City>>) -> Self {
        let mut table = Self::default();
        for (site, cities) in cities.iter() {
            for (row, own) in table.0.iter_mut().zip(cities.0.to_le_bytes()) {
                for (sites, byte) in row.iter_mut().zip(0..=u8::MAX) {
                    *sites |= Set::of(site).only_if(byte & own != 0);
                }
            }
        }
        table
    }

    #[inline]
    fn get(&self, cities: Set<City>) -> Set<S> {
        let bytes = cities.0.to_le_bytes();
        (0..4).map(|place| self.0[place][usize::from(bytes[place])]).collect()
    }
}
