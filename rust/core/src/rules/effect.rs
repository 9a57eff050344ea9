//! Effects and abilities, as `nucleum.rules` declares them.

use serde::Deserialize;

use super::Count;
use crate::{
    Set,
    ids::{Effect, Tile},
};

#[derive(Debug, Deserialize)]
#[serde(tag = "type")]
pub enum EffectKind {
    Gain(Gain),
    Unlock { level: u8 },
    Urbanize(Terms),
    Industrialize(Terms),
    Develop(Terms),
    TakeContract(Terms),
    Energize(Terms),
    TakeTile(Terms),
    GainTiles { tiles: Set<Tile> },
    Pay { thaler: u8, effect: Effect },
    May { effect: Effect },
    Choice { options: Vec<Effect> },
    Sequence { parts: Vec<Effect> },
}

impl EffectKind {
    pub fn terms(&self) -> Terms {
        match *self {
            Self::Urbanize(terms)
            | Self::Industrialize(terms)
            | Self::Develop(terms)
            | Self::TakeContract(terms)
            | Self::Energize(terms)
            | Self::TakeTile(terms) => terms,
            _ => Terms::default(),
        }
    }

    /// The gain, if this is one that holds no choice.
    pub fn plain(&self) -> Option<&Gain> {
        match self {
            Self::Gain(gain) if gain.uranium == 0 && gain.any_income == 0 => Some(gain),
            _ => None,
        }
    }
}

#[derive(Debug, Clone, Copy, Default, Deserialize)]
#[serde(default)]
pub struct Gain {
    pub thaler: u8,
    pub workers: u8,
    pub uranium: u8,
    pub achievements: u8,
    pub vp: u8,
    pub thaler_income: u8,
    pub worker_income: u8,
    pub vp_income: u8,
    pub any_income: u8,
}

/// The modifiers printed with one action. Each action reads those that it knows.
#[derive(Debug, Clone, Copy, Default, Deserialize)]
#[serde(default)]
pub struct Terms {
    pub discount: u8,
    pub worker_discount: u8,
    pub uranium: u8,
    pub electricity: u8,
    pub anywhere: bool,
    pub double: bool,
    pub railway: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Event {
    Urbanized,
    MineOrTurbineBuilt,
    Energized,
    ContractTaken,
    ContractFulfilled,
    RailwayPlaced,
}

impl Event {
    pub const COUNT: usize = Self::RailwayPlaced as usize + 1;
}

/// What a Technology or a Turbine gives.
#[derive(Debug, Clone, Deserialize)]
#[serde(tag = "type")]
pub enum Power {
    Immediate { effect: Effect },
    When { event: Event, effect: Effect },
    Modifier(Modifiers),
    Goal { count: Count, thresholds: Vec<u8>, vp: Vec<u8> },
}

macro_rules! modifiers {
    (amounts: $($amount:ident),*; switches: $($switch:ident),*;) => {
        /// Lasting changes to the rules.
        #[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Deserialize)]
        #[serde(default)]
        pub struct Modifiers {
            $(pub $amount: u8,)*
            $(pub $switch: bool,)*
        }

        impl Modifiers {
            pub fn add(&mut self, other: &Self) {
                $(self.$amount = self.$amount.saturating_add(other.$amount);)*
                $(self.$switch |= other.$switch;)*
            }
        }
    };
}

modifiers! {
    amounts: urbanize_discount, electricity, coal_discount, electricity_per_uranium,
        virtual_turbines;
    switches: urbanize_anywhere, energize_anywhere, wild_railways, railway_contract, second_reward;
}
