//! A quick upper bound on counts, which rules out most Contracts before they are counted.
//!
//! `State::count` branches on the kind of count, and which Contract has which kind is hard to
//! predict. Here the player's holdings are worked out once, and each bound is a few masks.

use crate::{
    ids::{Contract, Id, IndustrySite, Set, UrbanSite},
    rules::{ENERGIZED, NUMBERS, Requirement, Rules},
    state::{Player, State},
};

/// One player's holdings, from which an upper bound on any Contract's count follows.
pub struct ContractBound<'a> {
    requirements: &'a [Requirement; 256],
    buildings: [Set<UrbanSite>; 8],
    industry: Set<IndustrySite>,
    numbers: [u32; 8],
    /// The most that pieces off the map and easier Contracts can add to any count.
    slack: u32,
}

impl<'a> ContractBound<'a> {
    #[inline(always)]
    pub fn new(state: &State, rules: &'a Rules, player: &Player) -> Self {
        let (own, board) = (state.buildings_of(player), &state.board);
        let mut buildings = [own; 8];
        buildings
            .iter_mut()
            .zip(board.with_icon)
            .for_each(|(sites, with_icon)| *sites &= with_icon);
        buildings[usize::from(ENERGIZED)] &= board.energized;
        // Written out, so that each `count` is reduced to its one case.
        macro_rules! numbers {
            ($($index:literal)*) => { [$(state.count(rules, player, const { &NUMBERS[$index] }),)* 0] };
        }
        let off_map = u32::from(player.patron_used) + player.energized_on_board.len();
        Self {
            requirements: &rules.requirements.0,
            buildings,
            industry: player.industry,
            numbers: numbers!(0 1 2 3 4 5 6),
            slack: off_map + u32::from(player.modifiers.easier_contracts),
        }
    }

    /// False if the slot is empty, or its Contract is surely not met.
    #[inline(always)]
    pub fn may_meet(&self, slot: Option<Contract>) -> bool {
        let requirement = &self.requirements[usize::from(slot.map_or(0, Id::raw))];
        let most = (self.buildings[usize::from(requirement.buildings % 8)] & requirement.urban)
            .len()
            + (self.industry & requirement.industry).len()
            + self.numbers[usize::from(requirement.number % 8)];
        most + self.slack >= requirement.amount
    }
}
