//! A quick upper bound on counts, which rules out most Contracts before `tally` is asked.
//!
//! `tally` tells the kinds of count apart by branching, and which Contract has which kind is hard
//! to predict. Here the player's side is worked out once, and each bound is a few masks.

use crate::{
    Rules, Set, State,
    ids::{Contract, Id, IndustrySite, UrbanSite},
    rules::{Count, Icon},
    state::Player,
};

/// The counts that are one number each. After them, a sheet has a 0.
const NUMBERS: [Count; 7] = [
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
const ENERGIZED: u8 = ANY + 1;

/// One Contract's requirement.
#[derive(Debug, Clone, Copy, Default)]
struct Gauge {
    urban: Set<UrbanSite>,
    industry: Set<IndustrySite>,
    buildings: u8,
    number: u8,
    amount: u32,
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
pub struct Gauges(Box<[Gauge; 256]>);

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

/// What one player has toward any Contract.
pub struct Sheet<'a> {
    gauges: &'a [Gauge; 256],
    buildings: [Set<UrbanSite>; 8],
    industry: Set<IndustrySite>,
    numbers: [u32; 8],
    /// All that may count besides, or lower a requirement.
    slack: u32,
}

impl<'a> Sheet<'a> {
    #[inline(always)]
    pub fn new(state: &State, rules: &'a Rules, player: &Player) -> Self {
        let (own, board) = (state.buildings_of(player), &state.board);
        let mut buildings = [own; 8];
        buildings
            .iter_mut()
            .zip(board.with_icon)
            .for_each(|(sites, with_icon)| *sites &= with_icon);
        buildings[usize::from(ENERGIZED)] &= board.energized;
        // Written out, so that each `tally` is reduced to its one case.
        macro_rules! numbers {
            ($($index:literal)*) => { [$(state.tally(rules, player, const { &NUMBERS[$index] }),)* 0] };
        }
        let off_map = u32::from(player.patron_used) + player.energized_on_board.len();
        Self {
            gauges: &rules.gauges.0,
            buildings,
            industry: player.industry,
            numbers: numbers!(0 1 2 3 4 5 6),
            slack: off_map + u32::from(player.modifiers.easier_contracts),
        }
    }

    /// False if the slot is empty, or its Contract is surely not met.
    #[inline(always)]
    pub fn may_meet(&self, slot: Option<Contract>) -> bool {
        let gauge = &self.gauges[usize::from(slot.map_or(0, Id::raw))];
        let most = (self.buildings[usize::from(gauge.buildings % 8)] & gauge.urban).len()
            + (self.industry & gauge.industry).len()
            + self.numbers[usize::from(gauge.number % 8)];
        most + self.slack >= gauge.amount
    }
}
