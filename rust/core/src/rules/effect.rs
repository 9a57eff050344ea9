//! Effects, as `nucleum.rules` declares them.

use serde::Deserialize;

use super::{Count, Icon};
use crate::ids::{Effect, Set, Tile};

/// Variants without fields have braces, or serde would accept unknown fields in them.
#[derive(Debug, Deserialize)]
#[serde(tag = "type", deny_unknown_fields)]
#[repr(u8)]
pub enum EffectKind {
    Gain(Gain),
    ForEach { count: Count, gain: Effect },
    Unlock { level: u8, required: bool },
    CopyTechnology { level: u8 },
    Urbanize(Terms),
    Industrialize(Terms),
    Develop(Terms),
    TakeContract(Terms),
    Energize(Terms),
    TakeTile(Terms),
    PlaceBoat(Terms),
    PlaceRailway { from_deck: bool },
    FulfillBoxedContract {},
    CountAsBuilding {},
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
            | Self::TakeTile(terms)
            | Self::PlaceBoat(terms) => terms,
            _ => Terms::default(),
        }
    }

    /// Whether the effect starts an action with choices of its own.
    pub fn is_action(&self) -> bool {
        self.main_action().is_some() || matches!(self, Self::TakeTile(_) | Self::PlaceBoat(_))
    }

    /// The effect's index among Urbanize, Industrialize, Develop, Contract and Energize, if it is
    /// one of them.
    #[inline]
    pub fn main_action(&self) -> Option<usize> {
        match self {
            Self::Urbanize(_) => Some(0),
            Self::Industrialize(_) => Some(1),
            Self::Develop(_) => Some(2),
            Self::TakeContract(_) => Some(3),
            Self::Energize(_) => Some(4),
            _ => None,
        }
    }

    /// The effects that stand directly inside this one.
    pub fn inner(&self) -> &[Effect] {
        match self {
            Self::Pay { effect, .. }
            | Self::May { effect }
            | Self::ForEach { gain: effect, .. } => std::slice::from_ref(effect),
            Self::Choice { options: effects } | Self::Sequence { parts: effects } => effects,
            _ => &[],
        }
    }

    /// The gain, if the effect is a gain that leaves the seat no choice.
    pub fn fixed_gain(&self) -> Option<&Gain> {
        match self {
            Self::Gain(gain) if gain.uranium == 0 && gain.any_income == 0 => Some(gain),
            _ => None,
        }
    }
}

#[derive(Debug, Clone, Copy, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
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
    pub potential: u8,
}

/// The modifiers printed with one action. Each action reads those that it knows.
#[derive(Debug, Clone, Copy, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Terms {
    pub discount: u8,
    pub worker_discount: u8,
    pub uranium: u8,
    pub electricity: u8,
    pub anywhere: bool,
    pub double: bool,
    pub railway: bool,
    pub icon: Option<Icon>,
    pub alongside: bool,
    pub energized: bool,
    pub remote: u8,
    pub on_board: bool,
    pub free: bool,
    pub rightmost: bool,
}
