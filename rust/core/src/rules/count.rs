//! What Contracts, Milestone tiles and goals measure. `tally` evaluates it.

use serde::Deserialize;

use super::{Color, Icon, Map};
use crate::{
    Set,
    ids::{City, IndustrySite, UrbanSite},
};

#[derive(Debug, Clone, Deserialize)]
#[serde(tag = "type")]
pub enum Count {
    Pieces(Pieces),
    Cities { holding: Pieces },
    Colors { holding: Pieces },
    Railways,
    LargestNetwork,
    ActionTiles,
    Achievements,
    Uranium,
    FulfilledContracts,
    Markers { at_least: u8 },
}

/// Which of a player's structures count.
#[derive(Debug, Clone, Default, Deserialize)]
#[serde(default)]
pub struct Pieces {
    buildings: bool,
    mines: bool,
    turbines: bool,
    color: Option<Color>,
    city: Option<City>,
    pub icon: Option<Icon>,
    pub energized: bool,
    /// The sites on which a piece counts.
    #[serde(skip)]
    pub urban: Set<UrbanSite>,
    #[serde(skip)]
    pub industry: Set<IndustrySite>,
}

impl Count {
    /// Turns the kinds and places that count into sets of sites.
    pub(super) fn locate(&mut self, map: &Map) {
        let (Self::Pieces(pieces)
        | Self::Cities { holding: pieces }
        | Self::Colors { holding: pieces }) = self
        else {
            return;
        };
        let mut cities: Set<City> =
            map.cities.select(|city| pieces.color.is_none_or(|color| color == city.color));
        if let Some(city) = pieces.city {
            cities &= Set::of(city);
        }
        pieces.urban = map.urban_in(cities).only_if(pieces.buildings);
        pieces.industry = map.industry_in(cities)
            & (map.mining_sites.only_if(pieces.mines)
                | map.turbine_spaces.only_if(pieces.turbines));
    }
}
