//! Each Contract's requirement as masks and indices, which can be checked without a branch.

use super::{Count, Icon, Rules};
use crate::ids::{Id, IndustrySite, Set, UrbanSite};

/// The counts that are one number each. The index after the last stands for none of them.
pub const NUMBERS: [Count; 7] = [
    Count::Railways {},
    Count::LargestNetwork {},
    Count::ActionTiles {},
    Count::Achievements {},
    Count::Uranium {},
    Count::FulfilledContracts {},
    Count::Boats {},
];
/// A requirement's `buildings` is an icon, or this for Buildings with any icon.
const ANY: u8 = Icon::COUNT as u8;
/// A requirement's `buildings` for energized Buildings.
pub const ENERGIZED: u8 = ANY + 1;

/// One Contract's requirement.
#[derive(Debug, Clone, Copy, Default)]
pub struct Requirement {
    pub urban: Set<UrbanSite>,
    pub industry: Set<IndustrySite>,
    pub buildings: u8,
    pub number: u8,
    pub amount: u32,
}

impl Requirement {
    fn new(count: &Count, amount: u8) -> Self {
        let same = |other| std::mem::discriminant(other) == std::mem::discriminant(count);
        let number = NUMBERS.iter().position(same);
        let requirement = Self {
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
                ..requirement
            },
            _ if number.is_some() => requirement,
            _ => Self::default(),
        }
    }
}

/// Each Contract's requirement, indexed by the byte of an `Option<Contract>` so that an empty slot
/// needs no branch.
#[derive(Debug)]
pub struct Requirements(pub Box<[Requirement; 256]>);

impl Default for Requirements {
    fn default() -> Self {
        Self(Box::new([Requirement { amount: u32::MAX, ..Requirement::default() }; 256]))
    }
}

impl Requirements {
    pub fn of(rules: &Rules) -> Self {
        let mut requirements = Self::default();
        for (contract, face) in rules.contracts.iter() {
            requirements.0[usize::from(contract.raw())] =
                Requirement::new(&face.needs.count, face.needs.amount);
        }
        requirements
    }
}
