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
mod rotation;
mod seats;
mod sources;
mod supplies;

use std::ops::Range;

use cells::{Capped, Cells, HALF, MAX_OVERRUN, ONE, flag};
pub(crate) use convert::ByteObservation;
pub use convert::Cell;
pub use many::observe_many;
use multiversion::multiversion;
pub use packed::{nonzero_cells, pack_observation, unpack_observations};
pub(crate) use prefetch::{prefetch, prefetch_bytes, prefetch_lines};
use rotation::Holdings;
pub(crate) use sources::{Changes, Sources};

use crate::{
    ids::{Id, Seat},
    play::Node,
    rules::{Layout, Rules, layout::Part},
    state::State,
};

impl State {
    /// Writes the position as `seat` sees it to `out`, which has the size of the ruleset's
    /// [`Layout`]. `node` is what [`settle`](Self::settle) returned.
    pub fn observe<C: Cell>(&self, rules: &Rules, node: Node, seat: Seat, out: &mut [C]) {
        C::fill(out, View { state: self, rules, node, seat, changes: &Changes::ALL });
    }
}

/// An observation that is to be written over an earlier one.
pub struct View<'a> {
    pub(crate) state: &'a State,
    pub(crate) rules: &'a Rules,
    pub(crate) node: Node,
    pub(crate) seat: Seat,
    pub(crate) changes: &'a Changes,
}

impl View<'_> {
    /// Cells that stay as they are.
    #[inline(always)]
    fn kept(&self) -> Range<usize> {
        let (changes, at) = (self.changes, &self.rules.layout);
        if changes.side_board | changes.sites | changes.links {
            0..0
        } else if changes.contracts | changes.networks | (changes.rotation > 0) {
            at.market.start..at.action.start
        } else {
            at.contracts.start..at.action.start
        }
    }
}

/// Clears a section and runs the body that writes it. What that overruns is put back. A closure
/// would not be inlined.
macro_rules! rewrite {
    ($writer:ident, $section:expr, $body:expr) => {{
        let section = $section;
        let after: [u8; $crate::observation::MAX_OVERRUN] = $writer.cells_from(section.end);
        if !$writer.cleared {
            $writer.out[section.clone()].fill(0);
        }
        $body;
        $writer.part(Part { start: section.end, width: 0 }).overrun(after);
    }};
}
use rewrite;

/// Writes the parts in their order, as `Cells::overrun` needs.
#[multiversion(targets("x86_64+avx2+bmi1+bmi2"))]
fn write(view: View, out: &mut [u8], capped: &mut Capped) {
    let View { state, rules, node, seat, changes } = view;
    let (layout, cleared) = (&rules.layout, changes.all);
    // Reading the copy at once would wait for its stores.
    let moved = if changes.rotation > 0 { Some(Holdings::of(out, layout)) } else { None };
    out[if cleared { 0 } else { layout.action.start }..].fill(0);
    let mut writer = Writer { state, rules, layout, observer: seat, out, capped, cleared };
    writer.turn(node);
    writer.supplies();
    if let Some(holdings) = moved {
        holdings.write_rotated(writer.out, layout, changes.rotation);
    }
    writer.holdings(changes);
    writer.board(changes);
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
    /// Whether all cells started as zeros.
    cleared: bool,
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

    #[inline(always)]
    fn cells_from<const N: usize>(&self, start: usize) -> [u8; N] {
        *self.out[start..].first_chunk().expect("every layout ends with the pending steps")
    }

    /// Seats clockwise from the observer.
    #[inline]
    fn place(&self, seat: Seat) -> usize {
        self.rules.places_from(self.observer, seat)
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
