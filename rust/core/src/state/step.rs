//! Pending steps. They serialize as `docs/appendix/positions.md` shows them.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use crate::{
    ids::{Card, City, ContractSpace, Effect, Id, Job, Link, Seat, Tile, UrbanSite},
    rules::{ContractDeck, MAX_REWARDS},
};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(tag = "step", rename_all = "snake_case", deny_unknown_fields)]
#[repr(u8)]
pub enum Step {
    Effect { seat: Seat, effect: Effect },
    Actions { seat: Seat, effects: Menu<2>, window: Option<FulfillWindow> },
    Rewards { seat: Seat, effects: Menu<MAX_REWARDS> },
    Uranium { seat: Seat, count: u8 },
    Income { seat: Seat, count: u8 },
    Technology { seat: Seat, level: u8 },
    SecondReward { seat: Seat, space: ContractSpace },
    Railway { seat: Seat, tile: Option<Tile> },
    Inauguration { seat: Seat, link: Link },
    Marker { seat: Seat },
    Nucleum { seat: Seat },
    RefillMarket { seat: Seat },
    RefillOffer { seat: Seat, deck: ContractDeck },
    Follower { seat: Seat },
    Unlock { seat: Seat, level: u8 },
    Copy { seat: Seat, level: u8 },
    EnergizeNew { seat: Seat, site: UrbanSite },
    Patron { seat: Seat },
    FreeActions { seat: Seat },
    DrawRailway { seat: Seat },
    DrawBoxed { seat: Seat },
    Baron { seat: Seat, job: Job, tile: Option<Tile>, site: Option<UrbanSite>, city: Option<City> },
    BaronActions { seat: Seat, effects: Menu<4> },
    Roll { seat: Seat },
    DrawLogic { seat: Seat },
    NeutralBuilding { city: City },
    Rubble { card: Card },
    MiningRubble { city: City },
    // Keys hash a step's place in this list, so new ones go last.
    Turbines { seat: Seat },
}

impl Step {
    pub fn baron(seat: Seat, job: Job) -> Self {
        Self::Baron { seat, job, tile: None, site: None, city: None }
    }

    /// None for the steps that lay out the map.
    pub fn seat(self) -> Option<Seat> {
        match self {
            Self::Effect { seat, .. }
            | Self::Actions { seat, .. }
            | Self::Rewards { seat, .. }
            | Self::Uranium { seat, .. }
            | Self::Income { seat, .. }
            | Self::Technology { seat, .. }
            | Self::SecondReward { seat, .. }
            | Self::Railway { seat, .. }
            | Self::Inauguration { seat, .. }
            | Self::Marker { seat }
            | Self::Nucleum { seat }
            | Self::RefillMarket { seat }
            | Self::RefillOffer { seat, .. }
            | Self::Follower { seat }
            | Self::Unlock { seat, .. }
            | Self::Copy { seat, .. }
            | Self::EnergizeNew { seat, .. }
            | Self::Patron { seat }
            | Self::FreeActions { seat }
            | Self::DrawRailway { seat }
            | Self::DrawBoxed { seat }
            | Self::Baron { seat, .. }
            | Self::BaronActions { seat, .. }
            | Self::Turbines { seat }
            | Self::Roll { seat }
            | Self::DrawLogic { seat } => Some(seat),
            Self::NeutralBuilding { .. } | Self::Rubble { .. } | Self::MiningRubble { .. } => None,
        }
    }
}

/// Only fills the unused part of the stack.
impl Default for Step {
    fn default() -> Self {
        Self::Marker { seat: Seat::new(0) }
    }
}

/// Why a Contract might be fulfilled between a step's actions.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum FulfillWindow {
    /// The seat has played a tile.
    Tile,
    /// The seat has laid a railway.
    Railway,
}

/// Up to `N` effects, sorted so that equal menus are equal values.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Menu<const N: usize>([Effect; N]);

impl<const N: usize> Menu<N> {
    pub const EMPTY: Self = Self([Effect::NONE; N]);

    #[inline]
    pub fn of(effect: Effect) -> Self {
        let mut menu = Self::EMPTY;
        menu.0[0] = effect;
        menu
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.0[0] == Effect::NONE
    }

    #[inline]
    pub fn iter(self) -> impl Iterator<Item = Effect> {
        self.0.into_iter().take_while(|&effect| effect != Effect::NONE)
    }

    #[inline]
    pub fn insert(&mut self, mut effect: Effect) {
        for held in &mut self.0 {
            (*held, effect) = (effect.min(*held), effect.max(*held));
        }
        debug_assert!(effect == Effect::NONE, "the ruleset's limits keep a menu from overflowing");
    }

    #[inline]
    pub fn remove_at(&mut self, index: usize) {
        for place in index..N {
            self.0[place] = self.0.get(place + 1).copied().unwrap_or(Effect::NONE);
        }
    }
}

impl<const N: usize> FromIterator<Effect> for Menu<N> {
    #[inline]
    fn from_iter<T: IntoIterator<Item = Effect>>(effects: T) -> Self {
        let mut menu = Self::EMPTY;
        effects.into_iter().for_each(|effect| menu.insert(effect));
        menu
    }
}

impl<const N: usize> Serialize for Menu<N> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter())
    }
}

impl<'de, const N: usize> Deserialize<'de> for Menu<N> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let effects = Vec::<Effect>::deserialize(deserializer)?;
        if effects.len() > N {
            return Err(D::Error::custom(format_args!("this step holds at most {N} effects")));
        }
        Ok(effects.into_iter().collect())
    }
}

const _: () = assert!(size_of::<Step>() == 6);
