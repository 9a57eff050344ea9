//! What only a solo game has: the Barons' queues, the die and the Logic deck.

use tinyvec::ArrayVec;

use crate::{
    ids::{Building, Id, IndustrySite, Logic, Seat, Set, Specialization, Tile},
    rules::{MAX_BARONS, MAX_LOGIC_CARDS, MAX_QUEUE},
};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Baron {
    /// Front first, with the stopblock. The seat's pool holds the same tiles.
    pub queue: ArrayVec<[Tile; MAX_QUEUE]>,
    pub specializations: Set<Specialization>,
    /// The top of its stack of Parks.
    pub park: Option<Building>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Solo {
    barons: [Baron; MAX_BARONS],
    /// A roll that has not been used yet.
    pub die: Option<u8>,
    pub logic_card: Option<Logic>,
    /// Since the last shuffle, ascending.
    pub logic_drawn: ArrayVec<[Logic; MAX_LOGIC_CARDS]>,
    /// Whether the Baron whose turn it is has done anything.
    pub acted: bool,
    pub flag_lowered: u8,
    /// Only during the setup, when a Mine may yet replace it.
    pub first_mining_rubble: Option<IndustrySite>,
}

impl Solo {
    /// The player has seat 0.
    pub fn baron(&self, seat: Seat) -> &Baron {
        &self.barons[seat.index() - 1]
    }

    pub fn baron_mut(&mut self, seat: Seat) -> &mut Baron {
        &mut self.barons[seat.index() - 1]
    }
}
