//! Each Contract's requirement as masks and indices, which can be checked without a branch.

use super::{Count, Icon, Rules};
use crate::ids::{Id, IndustrySite, Set, UrbanSite};

/// The counts that are one number each. After them, a sheet has a 0.
pub const NUMBERS: [Count; 7] = [
    Count::Railways,
    Count::LargestNetwork,
    Count::ActionTiles,
    Count::Achievements,
    Count::Uranium,
    Count::FulfilledContracts,
    Count::Boats,
];
/// After a sheet's Buildings by icon come all of them, and then the energized ones.
const ANY: u8 = Icon::COUNT as u8;
pub const ENERGIZED: u8 = ANY + 1;

/// One Contract's requirement.
#[derive(Debug, Clone, Copy, Default)]
pub struct Gauge {
    pub urban: Set<UrbanSite>,
    pub industry: Set<IndustrySite>,
    pub buildings: u8,
    pub number: u8,
    pub amount: u32,
}

impl Gauge {
    fn new(count: &Count, amount: u8) -> Self {
        let same = |other| std::mem::discriminant(other) == std::mem::discriminant(count);
        let number = NUMBERS.iter().position(same);
        let gauge = Self {
            number: number.unwrap_or(NUMBERS.len()) as u8,
            amount: amount.into(),
            ..Self::default()
        };
        match count {
            // There are no more cities or colours than pieces.
            Count::Pieces(pieces)
            | Count::Cities { holding: pieces, .. }
            | Count::Colors { holding: pieces } => Self {
                urban: pieces.urban,
                industry: pieces.industry,
                buildings: pieces.icon.map_or(ANY + u8::from(pieces.energized), |icon| icon as u8),
                ..gauge
            },
            _ if number.is_some() => gauge,
            _ => Self::default(),
        }
    }
}

/// By the byte of an `Option<Contract>`, so that an empty slot needs no branch either.
#[derive(Debug)]
pub struct Gauges(pub Box<[Gauge; 256]>);

impl Default for Gauges {
    fn default() -> Self {
        Self(Box::new([Gauge { amount: u32::MAX, ..Gauge::default() }; 256]))
    }
}

impl Gauges {
    pub fn of(rules: &Rules) -> Self {
        let mut gauges = Self::default();
        for (contract, face) in rules.contracts.iter() {
            gauges.0[usize::from(contract.raw())] =
                Gauge::new(&face.needs.count, face.needs.amount);
        }
        gauges
    }
}
