//! Evaluates counts.

use crate::{
    Rules, Set, State,
    ids::{City, IndustrySite, UrbanSite},
    rules::{Color, Count, Pieces},
    state::Player,
};

impl State {
    /// The player comes separately so that scoring can try it with one more marker.
    #[inline]
    pub(crate) fn tally(&self, rules: &Rules, player: &Player, count: &Count) -> u32 {
        match count {
            Count::Pieces(pieces) => {
                let (urban, industry) = self.sites_of(player, pieces);
                urban.len() + industry.len()
            }
            Count::Cities { holding } => self.cities_of(rules, player, holding).len(),
            Count::Colors { holding } => {
                let cities = self.cities_of(rules, player, holding).iter();
                let colors =
                    cities.fold(0u8, |seen, city| seen | 1 << rules.map.cities[city].color as u8);
                (colors & !(1 << Color::Wild as u8)).count_ones()
            }
            Count::Railways => player.railways.len(),
            Count::LargestNetwork => {
                u32::from(player.most_joined).max(u32::from(!player.presence.is_empty()))
            }
            Count::ActionTiles => (player.pool | player.played).len(),
            Count::Achievements => player.achievements,
            Count::Uranium => player.cubes(),
            Count::FulfilledContracts => player.fulfilled.len(),
            Count::Markers { at_least: 0 } => player.recharges(),
            Count::Markers { at_least } => {
                player.markers.iter().filter(|&space| space >= at_least).count() as u32
            }
        }
    }

    #[inline]
    fn sites_of(&self, player: &Player, pieces: &Pieces) -> (Set<UrbanSite>, Set<IndustrySite>) {
        let mut urban = player.buildings & pieces.urban;
        if let Some(icon) = pieces.icon {
            urban &= self.board.with_icon[icon as usize];
        }
        if pieces.energized {
            urban &= self.board.energized;
        }
        (urban, player.industry & pieces.industry)
    }

    fn cities_of(&self, rules: &Rules, player: &Player, pieces: &Pieces) -> Set<City> {
        let (urban, industry) = self.sites_of(player, pieces);
        let urban = urban.iter().map(|site| rules.map.urban_sites[site].city);
        urban.chain(industry.iter().map(|site| rules.map.industry_sites[site].city)).collect()
    }
}
