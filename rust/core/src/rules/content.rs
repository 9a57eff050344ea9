//! Tiles, Buildings, Contracts and Milestone tiles.

use serde::{Deserialize, Serialize};

use super::{Color, Count, EffectKind, Icon, Rules, json::Unused};
use crate::ids::{Building, Contract, Effect, Experiment, Set, Tile, UrbanSite};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum TileDeck {
    Base,
    Advanced,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TileFace {
    pub effects: Vec<Effect>,
    /// One for each effect; none on a tile that is never a railway.
    #[serde(default)]
    pub colors: Vec<Color>,
    pub deck: Option<TileDeck>,
    pub chaining: bool,
    /// A bit for each main action that it shows.
    #[serde(skip)]
    pub actions: u8,
    #[serde(default, rename = "name")]
    _name: Unused,
    #[serde(default, rename = "type")]
    _type: Unused,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct BuildingFace {
    pub icons: Vec<Icon>,
    /// 0 for a Neutral Building.
    pub level: u8,
    pub cost: u8,
    pub need: u8,
    pub benefit: Vec<Effect>,
    pub vp: u8,
    #[serde(default)]
    pub vp_per_building: bool,
    /// The black sites that take it.
    #[serde(skip)]
    pub sites: Set<UrbanSite>,
    #[serde(default, rename = "name")]
    _name: Unused,
    #[serde(default, rename = "type")]
    _type: Unused,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ContractDeck {
    Initial,
    Silver,
    Gold,
    Purple,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct AtLeast {
    pub amount: u8,
    pub count: Count,
    #[serde(default, rename = "type")]
    _type: Unused,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ContractFace {
    pub deck: ContractDeck,
    pub needs: AtLeast,
    pub reward: Vec<Effect>,
    #[serde(default, rename = "name")]
    _name: Unused,
    #[serde(default, rename = "group")]
    _group: Unused<u8>,
    #[serde(default, rename = "type")]
    _type: Unused,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct MilestoneFace {
    pub count: Count,
    pub per: std::num::NonZeroU8,
    #[serde(default, rename = "name")]
    _name: Unused,
    #[serde(default, rename = "type")]
    _type: Unused,
}

/// The members of each deck and class.
#[derive(Debug, Default)]
pub struct Decks {
    pub base_tiles: Set<Tile>,
    pub advanced_tiles: Set<Tile>,
    /// The deck's tiles in order, as runs of Base tiles and of advanced ones (true).
    pub runs: Vec<(Set<Tile>, bool)>,
    pub railway_tiles: Set<Tile>,
    pub chaining_tiles: Set<Tile>,
    pub starting_tiles: Set<Tile>,
    /// Starting tiles of which several Experiments have a copy.
    pub shared_tiles: Set<Tile>,
    contracts: [Set<Contract>; 4],

    pub neutral_buildings: Set<Building>,
    pub experiments: Set<Experiment>,
}

impl Decks {
    pub fn contracts(&self, deck: ContractDeck) -> Set<Contract> {
        self.contracts[deck as usize]
    }

    pub fn market_tiles(&self) -> Set<Tile> {
        self.base_tiles | self.advanced_tiles
    }
}

impl Rules {
    pub(super) fn index_content(&mut self) {
        self.terms = self.effects.map(EffectKind::terms);
        for tile in self.tiles.values_mut() {
            let actions = tile.effects.iter().filter_map(|&half| self.effects[half].main_action());
            tile.actions = actions.fold(0, |bits, action| bits | 1 << action);
        }
        let map = &self.map;
        for building in self.buildings.values_mut() {
            building.sites = map
                .urban_sites
                .select(|site| site.icons.iter().any(|i| building.icons.contains(i)));
        }
        self.contracts.values_mut().iter_mut().for_each(|face| face.needs.count.locate(map));
        self.milestones.values_mut().iter_mut().for_each(|face| face.count.locate(map));

        for effect in self.effects.values_mut() {
            match effect {
                EffectKind::ForEach { count, .. } => count.locate(map),
                // Legal actions are listed in ascending order.
                EffectKind::Choice { options } => options.sort_unstable(),
                _ => {}
            }
        }
        let (mut starting_tiles, mut shared_tiles) = (Set::EMPTY, Set::EMPTY);
        for board in self.experiments.values() {
            shared_tiles |= starting_tiles & board.tiles;
            starting_tiles |= board.tiles;
        }

        let in_deck: Vec<_> =
            self.tiles.iter().filter_map(|(id, tile)| Some((id, tile.deck?))).collect();
        let runs = in_deck.chunk_by(|a, b| a.1 == b.1).map(|run| {
            (run.iter().map(|&(tile, _)| tile).collect(), run[0].1 == TileDeck::Advanced)
        });

        use ContractDeck::{Gold, Initial, Purple, Silver};
        self.decks = Decks {
            base_tiles: self.tiles.select(|tile| tile.deck == Some(TileDeck::Base)),
            advanced_tiles: self.tiles.select(|tile| tile.deck == Some(TileDeck::Advanced)),
            runs: runs.collect(),
            railway_tiles: self.tiles.select(|tile| !tile.colors.is_empty()),
            chaining_tiles: self.tiles.select(|tile| tile.chaining),
            starting_tiles,
            shared_tiles,
            contracts: [Initial, Silver, Gold, Purple]
                .map(|deck| self.contracts.select(|contract| contract.deck == deck)),

            neutral_buildings: self.buildings.select(|building| building.level == 0),
            experiments: self.experiments.select(|_| true),
        };
    }
}
