//! How much a player has of what a Contract, Milestone tile or goal counts.

use crate::{
    ids::{City, IndustrySite, Set, UrbanSite},
    rules::{Color, Count, ExperimentBoard, Pieces, Rules},
    state::{Player, State},
};

impl State {
    /// Evaluates a count for a player, who is passed apart from the state so that scoring can try
    /// one more marker.
    #[inline(always)]
    pub(crate) fn count(&self, rules: &Rules, player: &Player, count: &Count) -> u32 {
        match count {
            Count::Pieces(pieces) => {
                let (urban, industry) = self.sites_of(player, pieces);
                let patron =
                    player.patron_used && pieces.any_building && player.patron_is_building(rules);
                urban.len() + industry.len() + u32::from(patron)
            }
            Count::Cities { holding, at_least } => {
                self.cities_of(rules, player, holding, *at_least).len()
            }
            Count::Colors { holding } => {
                let cities = self.cities_of(rules, player, holding, 1).iter();
                let colors =
                    cities.fold(0u8, |seen, city| seen | 1 << rules.map.cities[city].color as u8);
                (colors & !(1 << Color::Wild as u8)).count_ones()
            }
            Count::Railways {} => player.railways.len(),
            Count::LargestNetwork {} => {
                u32::from(player.most_joined).max(u32::from(!player.presence.is_empty()))
            }
            Count::ActionTiles {} => (player.pool | player.played).len(),
            Count::Achievements {} => player.achievements,
            Count::Uranium {} => player.cubes(),
            Count::FulfilledContracts {} => player.fulfilled.len(),
            Count::Boats {} => player.boats.len(),
            Count::Technologies {} => {
                (player.powers & ExperimentBoard::TECHNOLOGY_BITS).count_ones()
            }
            Count::TechnologyPoints {} => player.technology_points.into(),
            Count::SpecialVp {} => player.special_vp,
            Count::Markers { at_least: 0 } => player.markers_placed(),
            Count::Markers { at_least } => {
                player.markers.iter().filter(|&space| space >= at_least).count() as u32
            }
        }
    }

    /// The sites of the Buildings that count as the player's. A spy's are the energized Neutral
    /// ones.
    #[inline]
    pub(crate) fn buildings_of(&self, player: &Player) -> Set<UrbanSite> {
        player.buildings
            | (self.board.neutral & self.board.energized).only_if(player.modifiers.espionage())
    }

    #[inline]
    fn sites_of(&self, player: &Player, pieces: &Pieces) -> (Set<UrbanSite>, Set<IndustrySite>) {
        let mut urban = self.buildings_of(player) & pieces.urban;
        if let Some(icon) = pieces.icon {
            urban &= self.board.with_icon[icon as usize];
        }
        if pieces.energized {
            urban &= self.board.energized;
        }
        (urban, player.industry & pieces.industry)
    }

    #[inline(never)]
    fn cities_of(
        &self,
        rules: &Rules,
        player: &Player,
        pieces: &Pieces,
        at_least: u8,
    ) -> Set<City> {
        let (urban, industry) = self.sites_of(player, pieces);
        let map = &rules.map;
        let cities = urban.iter().map(|site| map.urban_sites[site].city);
        let cities: Set<City> =
            cities.chain(industry.iter().map(|site| map.industry_sites[site].city)).collect();
        if at_least <= 1 {
            return cities;
        }
        let held =
            |city| (map.urban_in(city) & urban).len() + (map.industry_in(city) & industry).len();
        cities.iter().filter(|&city| held(Set::of(city)) >= at_least.into()).collect()
    }
}
