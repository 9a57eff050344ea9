//! What Technologies, Turbines and Patrons give, as `nucleum.rules` declares it.

use serde::Deserialize;

use super::Count;
use crate::ids::Effect;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Event {
    Urbanized,
    UrbanizedOnRed,
    RowCleared,
    MineOrTurbineBuilt,
    Industrialized,
    IndustrializedOnRed,
    Energized,
    ContractTaken,
    ContractFulfilled,
    GoldContractFulfilled,
    RailwayPlaced,
    RailwayPlacedOnRed,
    Unlocked,
    AfterEnergize,
    AfterIndustrialize,
    AfterFulfilling,
}

impl Event {
    pub const COUNT: usize = Self::AfterFulfilling as usize + 1;
}

#[derive(Debug, Clone, Deserialize)]
#[serde(tag = "type", deny_unknown_fields)]
pub enum Power {
    Immediate { effect: Effect },
    When { event: Event, effect: Effect },
    Modifier(Modifiers),
    Goal { count: Count, thresholds: Vec<u8>, vp: Vec<u8> },
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Patron {
    pub cost: u8,
    pub power: PatronPower,
}

#[derive(Debug, Deserialize)]
#[serde(tag = "type", deny_unknown_fields)]
pub enum PatronPower {
    BetweenActions { effect: Effect },
    AfterIndustrialize { effect: Effect },
    Boosts { boosts: Vec<Boost> },
}

/// `patron do option` resolves `boosted`, at a step that holds `listed`.
#[derive(Debug, Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Boost {
    pub listed: Effect,
    pub option: Effect,
    pub boosted: Effect,
}

/// How many amounts a key hashes: those of the first release, so that adding one changes no key.
/// Later amounts are derived from the seat's powers, which the key also hashes.
const HASHED_AMOUNTS: usize = 11;

macro_rules! modifiers {
    (amounts: $($amount:ident),*; switches: $($switch:ident),*;) => {
        /// Lasting changes to the rules. The switches are bits, since each seat has a copy.
        #[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Deserialize)]
        #[serde(from = "Declared")]
        pub struct Modifiers {
            $(pub $amount: u8,)*
            switches: u32,
        }

        #[derive(Default, Deserialize)]
        #[serde(default, deny_unknown_fields)]
        struct Declared {
            $($amount: u8,)*
            $($switch: bool,)*
        }

        #[allow(non_camel_case_types)]
        enum Switch {
            $($switch,)*
        }

        impl std::hash::Hash for Modifiers {
            fn hash<H: std::hash::Hasher>(&self, hasher: &mut H) {
                [$(self.$amount),*][..HASHED_AMOUNTS].iter().for_each(|amount| amount.hash(hasher));
                self.switches.hash(hasher);
            }
        }

        impl From<Declared> for Modifiers {
            fn from(declared: Declared) -> Self {
                Self {
                    $($amount: declared.$amount,)*
                    switches: 0 $(| u32::from(declared.$switch) << Switch::$switch as u32)*,
                }
            }
        }

        impl Modifiers {
            pub const AMOUNTS: [&str; [$(stringify!($amount)),*].len()] = [$(stringify!($amount)),*];
            pub const SWITCHES: [&str; [$(stringify!($switch)),*].len()] = [$(stringify!($switch)),*];

            pub fn amounts(&self) -> [u8; Self::AMOUNTS.len()] {
                [$(self.$amount),*]
            }

            pub fn switches(&self) -> [bool; Self::SWITCHES.len()] {
                [$(self.$switch()),*]
            }

            $(#[inline]
            pub fn $switch(&self) -> bool {
                self.switches & 1 << Switch::$switch as u32 != 0
            })*

            pub fn add(&mut self, other: &Self) {
                $(self.$amount = self.$amount.saturating_add(other.$amount);)*
                self.switches |= other.switches;
            }
        }
    };
}

modifiers! {
    amounts: urbanize_discount, worker_discount, develop_discount, move_discount, coal_discount,
        electricity, electricity_per_uranium, virtual_turbines, easier_contracts,
        constant_potential, overflow_bonus;
    switches: urbanize_anywhere, industrialize_anywhere, extension, energize_anywhere,
        flat_coal_price, enrich, two_buildings, copy_turbine, energize_new_buildings,
        wild_railways, shared_railways, railway_contract, second_reward, stacked_contracts,
        next_tier, double_single_steps, special_vp, technology_points, espionage;
}
