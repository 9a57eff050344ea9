//! Detects that a step left the board unchanged, as most do, so that its cells need no rewriting.

use crate::{
    ids::{Id, IndustrySite, Set, Space, UrbanSite},
    state::{Board, State, Stock},
};

/// All that the board's parts are written from.
pub(crate) struct BoardSources {
    board: Board,
    stock: Stock,
    pieces: Pieces,
}

/// What all seats together have on the map.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Pieces {
    pub buildings: Set<UrbanSite>,
    pub industry: Set<IndustrySite>,
    pub railways: Set<Space>,
    pub wild_railways: Set<Space>,
}

impl Pieces {
    #[inline(always)]
    pub fn of(state: &State) -> Self {
        let mut all = Self::default();
        for player in &state.players {
            all.buildings |= player.buildings;
            all.industry |= player.industry;
            all.railways |= player.railways;
            all.wild_railways |= player.railways.only_if(player.modifiers.wild_railways());
        }
        all
    }
}

impl BoardSources {
    #[inline]
    pub fn of(state: &State) -> Self {
        Self { board: state.board, stock: state.stock, pieces: Pieces::of(state) }
    }

    /// The derived `==` would take a branch for each place in a list.
    #[inline]
    pub fn matches(&self, state: &State) -> bool {
        let (old, new) = (&self.board, &state.board);
        let sets = |board: &Board| {
            let drawn = (board.setup_cards, board.experiments);
            let taken = (board.taken_urban, board.taken_industry, board.neutral_boats);
            (
                drawn,
                taken,
                board.nucleums,
                board.neutral,
                board.energized,
                board.laid,
                board.reversed,
            )
        };
        same(&old.market, &new.market)
            & same(&old.offer, &new.offer)
            & same(&old.purple, &new.purple)
            & same(&old.milestones, &new.milestones)
            & same(&old.buildings, &new.buildings)
            & same(&old.railways, &new.railways)
            && sets(old) == sets(new)
            && (old.segment_nucleums, old.coal) == (new.segment_nucleums, new.coal)
            && old.with_icon == new.with_icon
            && self.stock == state.stock
            && self.pieces == Pieces::of(state)
    }
}

#[inline(always)]
fn same<I: Id, const N: usize>(old: &[Option<I>; N], new: &[Option<I>; N]) -> bool {
    let raw = |id: &Option<I>| id.map_or(0, I::raw);
    old.iter().zip(new).fold(0, |differ, (old, new)| differ | (raw(old) ^ raw(new))) == 0
}
