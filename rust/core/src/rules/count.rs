//! What Contracts, Milestone tiles and goals measure. `State::count` evaluates it.

use serde::Deserialize;

use super::{Color, Icon, Map, json::Unused};
use crate::ids::{City, IndustrySite, Set, UrbanSite};

/// Variants without fields have braces, or serde would accept unknown fields in them.
#[derive(Debug, Clone, Deserialize)]
#[serde(tag = "type", deny_unknown_fields)]
#[repr(u8)]
pub enum Count {
    Pieces(Pieces),
    Cities { holding: Pieces, at_least: u8 },
    Colors { holding: Pieces },
    Railways {},
    LargestNetwork {},
    ActionTiles {},
    Achievements {},
    Uranium {},
    FulfilledContracts {},
    Boats {},
    Technologies {},
    TechnologyPoints {},
    SpecialVp {},
    Markers { at_least: u8 },
}

/// Which of a player's structures count.
#[derive(Debug, Clone, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Pieces {
    /// The tag, which is still there when these stand inside another count.
    r#type: Option<PiecesTag>,
    /// The declaration's own word for `coal_mines`.
    coal: Unused<bool>,
    buildings: bool,
    mines: bool,
    coal_mines: bool,
    turbines: bool,
    color: Option<Color>,
    city: Option<City>,
    region: Option<String>,
    red: bool,
    pub icon: Option<Icon>,
    pub energized: bool,
    /// Whether it counts Buildings of any type and in any place, so also those off the map.
    #[serde(skip)]
    pub any_building: bool,
    /// The sites on which a piece counts.
    #[serde(skip)]
    pub urban: Set<UrbanSite>,
    #[serde(skip)]
    pub industry: Set<IndustrySite>,
}

#[derive(Debug, Clone, Deserialize)]
enum PiecesTag {
    Pieces,
}

impl Count {
    /// Turns the kinds and places that count into sets of sites.
    pub(super) fn locate(&mut self, map: &Map) {
        let (Self::Pieces(pieces)
        | Self::Cities { holding: pieces, .. }
        | Self::Colors { holding: pieces }) = self
        else {
            return;
        };
        let mut cities: Set<City> = map.cities.select(|city| {
            pieces.color.is_none_or(|color| color == city.color)
                && (pieces.region.is_none() || pieces.region == city.region)
        });
        if let Some(city) = pieces.city {
            cities &= Set::of(city);
        }
        let kinds = map.mining_sites.only_if(pieces.mines)
            | map.coal_mines.only_if(pieces.coal_mines)
            | map.turbine_spaces.only_if(pieces.turbines);
        pieces.urban = map.urban_in(cities).only_if(pieces.buildings);
        pieces.industry = map.industry_in(cities) & kinds;
        if pieces.red {
            pieces.urban &= map.red_urban;
            pieces.industry &= map.red_industry;
        }
        let placed = pieces.color.is_some() || pieces.city.is_some() || pieces.region.is_some();
        pieces.any_building =
            !pieces.mines && pieces.buildings && !placed && !pieces.red && pieces.icon.is_none();
    }
}
