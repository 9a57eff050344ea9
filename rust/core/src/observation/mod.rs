//! A position as numbers for a learning bot, from one seat's side.
//!
//! Trained models depend on every number here. A change needs a new version of the observation.

mod board;
mod cells;
mod convert;
mod many;
mod packed;
mod pending;
mod prefetch;
mod seats;
mod sources;

use std::ops::Range;

use cells::{Capped, Cells, HALF, MAX_OVERRUN, ONE, flag};
pub(crate) use convert::ByteObservation;
pub use convert::Cell;
pub use many::observe_many;
use multiversion::multiversion;
pub use packed::{nonzero_cells, pack_observation, unpack_observations};
pub(crate) use prefetch::{prefetch, prefetch_bytes};
pub(crate) use sources::BoardSources;

use crate::{
    ids::{Id, Seat},
    play::Node,
    rules::{Layout, Rules, layout::Part},
    state::{EndCondition, State},
};

impl State {
    /// Writes the position as `seat` sees it to `out`, which has the size of the ruleset's
    /// [`Layout`]. `node` is what [`settle`](Self::settle) returned.
    pub fn observe<C: Cell>(&self, rules: &Rules, node: Node, seat: Seat, out: &mut [C]) {
        C::fill(out, View { state: self, rules, node, seat, board: BoardCells::Write }, None);
    }

    /// Writes the deciding seat's observation, and may leave cells alone that are as in `previous`.
    /// That, if given, is what `out` holds now.
    #[inline]
    pub(crate) fn update_observation<C: Cell>(
        &self,
        rules: &Rules,
        seat: Seat,
        previous: Option<&mut ByteObservation>,
        board: BoardCells,
        out: &mut [C],
    ) {
        C::fill(
            out,
            View { state: self, rules, node: Node::Decision(seat), seat, board },
            previous,
        );
    }
}

/// How the board's cells get into an observation. They are the same for every seat, and most steps
/// leave them as they are.
pub(crate) enum BoardCells<'a> {
    Write,
    /// They are in place already.
    Keep,
    /// They are written, and saved here for `Load`.
    Save(&'a mut Vec<u8>),
    Load(&'a [u8]),
}

/// An observation that is to be written.
pub struct View<'a> {
    state: &'a State,
    rules: &'a Rules,
    node: Node,
    seat: Seat,
    board: BoardCells<'a>,
}

impl View<'_> {
    /// The cells that are left alone.
    #[inline(always)]
    fn kept(&self) -> Range<usize> {
        if matches!(self.board, BoardCells::Keep) { board_range(self.rules) } else { 0..0 }
    }
}

/// Where the board's parts lie in an observation.
#[inline(always)]
fn board_range(rules: &Rules) -> Range<usize> {
    rules.layout.market.start..rules.layout.action.start
}

/// The cells that [`BoardCells::Keep`] neither reads nor writes.
#[inline(always)]
pub(crate) fn untouched_range(rules: &Rules) -> Range<usize> {
    let board = board_range(rules);
    board.start + MAX_OVERRUN..board.end
}

/// Writes the parts in their order, as `Cells::overrun` needs.
#[multiversion(targets("x86_64+avx2+bmi1+bmi2"))]
fn write(view: View, out: &mut [u8], capped: &mut Capped) {
    let View { state, rules, node, seat, board } = view;
    let cells = board_range(rules);
    let mut overrun = [0; MAX_OVERRUN];
    overrun.copy_from_slice(&out[cells.start..][..MAX_OVERRUN]);
    out[..cells.start].fill(0);
    out[cells.end..].fill(0);
    let mut writer = Writer { state, rules, layout: &rules.layout, observer: seat, out, capped };
    writer.turn(node);
    writer.seats();
    match board {
        BoardCells::Keep => writer.out[cells.start..][..MAX_OVERRUN].copy_from_slice(&overrun),
        BoardCells::Load(saved) => writer.out[cells].copy_from_slice(saved),
        BoardCells::Write | BoardCells::Save(_) => {
            writer.out[cells.clone()].fill(0);
            writer.board();
            if let BoardCells::Save(saved) = board {
                writer.out[cells].clone_into(saved);
            }
        }
    }
    writer.pending();
    if rules.is_solo() {
        writer.solo();
    }
}

struct Writer<'a> {
    state: &'a State,
    rules: &'a Rules,
    layout: &'a Layout,
    observer: Seat,
    out: &'a mut [u8],
    capped: &'a mut Capped,
}

/// An id as an amount that leaves 0 for none.
#[inline]
fn number<I: Id>(id: Option<I>) -> u8 {
    id.map_or(0, |id| id.index() as u8 + 1)
}

impl Writer<'_> {
    #[inline(always)]
    fn row(&mut self, part: Part, row: usize) -> Cells<'_> {
        let start = part.start + row * part.width;
        Cells { out: self.out, capped: self.capped, start, width: part.width }
    }

    #[inline(always)]
    fn part(&mut self, part: Part) -> Cells<'_> {
        self.row(part, 0)
    }

    /// Seats clockwise from the observer.
    #[inline]
    fn place(&self, seat: Seat) -> usize {
        self.rules.places_from(self.observer, seat)
    }

    #[inline(always)]
    fn turn(&mut self, node: Node) {
        let (state, at, observer) = (self.state, self.layout, self.observer);
        self.part(at.phase).flag(state.phase as usize);
        self.part(at.seat).one(Some(observer));
        if let Node::Decision(seat) = node {
            let place = self.place(seat);
            self.part(at.current_player).flag(place);
        }
        let place = self.place(state.turn_player);
        self.part(at.turn_player).flag(place);
        self.part(at.turn).amount(0, state.turn());
        if let Some(kind) = state.turn_kind {
            self.part(at.turn_kind).flag(kind as usize);
        }
        self.part(at.used_this_turn).flags([state.contract_fulfilled, state.unlocked]);
        self.part(at.end_conditions).flags(EndCondition::ALL.map(|c| state.has_met(c)));
        if let Some(turns) = state.turns_left {
            self.part(at.turns_left).flag(0);
            self.part(at.turns_left).amount(1, turns);
        }
    }

    #[inline(always)]
    fn solo(&mut self) {
        let (solo, at) = (&self.state.solo, self.layout);
        for (row, seat) in self.rules.barons().enumerate() {
            let baron = solo.baron(seat);
            for (place, tile) in (1u32..).zip(baron.queue) {
                self.row(at.queues, row).amount(tile.index(), place);
            }
            self.row(at.specializations, row).fill(baron.specializations);
            self.row(at.parks, row).amount(0, number(baron.park));
        }
        self.part(at.logic_card).one(solo.logic_card);
        for face in solo.logic_drawn {
            self.part(at.logic_drawn).count(face.index());
        }
        let rubble = number(solo.first_mining_rubble);
        let cells = [solo.flag_lowered, solo.die.unwrap_or(0), rubble, flag(solo.acted)];
        self.part(at.solo).amounts(cells);
    }
}
