//! A position as numbers for a learning bot, from one seat's side.
//!
//! Trained models depend on every number here. A change needs a new version of the observation.

mod board;
mod layout;
mod pending;
mod seats;

pub use layout::Layout;
use layout::Part;

use crate::{
    Node, Rules, Set, State,
    ids::{Id, Seat},
    set::Member,
    state::EndCondition,
};

/// Amounts are scaled by a power of two, so that they stay exact and mostly below 4.
const UNIT: f32 = 1.0 / 16.0;

impl State {
    /// Fills `out`, which has the size of the ruleset's [`Layout`]. `node` is what `settle` gave.
    pub fn observe(&self, rules: &Rules, node: Node, seat: Seat, out: &mut [f32]) {
        out.fill(0.0);
        let mut writer = Writer { state: self, rules, layout: &rules.layout, observer: seat, out };
        writer.turn(node);
        writer.seats();
        writer.board();
        writer.pending();
        if rules.is_solo() {
            writer.solo();
        }
    }
}

struct Writer<'a> {
    state: &'a State,
    rules: &'a Rules,
    layout: &'a Layout,
    observer: Seat,
    out: &'a mut [f32],
}

/// One row of a part.
struct Cells<'a>(&'a mut [f32]);

impl Cells<'_> {
    #[inline]
    fn flag(&mut self, index: usize) {
        self.0[index] = 1.0;
    }

    #[inline]
    fn amount(&mut self, index: usize, amount: impl Into<u32>) {
        // Amounts are far below 2^31, and a signed integer converts in one instruction.
        self.0[index] = amount.into() as i32 as f32 * UNIT;
    }

    #[inline]
    fn amounts<T: Into<u32>>(&mut self, amounts: impl IntoIterator<Item = T>) {
        for (cell, amount) in self.0.iter_mut().zip(amounts) {
            *cell = amount.into() as i32 as f32 * UNIT;
        }
    }

    #[inline]
    fn flags(&mut self, flags: impl IntoIterator<Item = bool>) {
        self.0.iter_mut().zip(flags).for_each(|(cell, flag)| *cell = flag.into());
    }

    #[inline]
    fn one<I: Id>(&mut self, id: Option<I>) {
        if let Some(id) = id {
            self.flag(id.index());
        }
    }

    #[inline]
    fn set<I: Member>(&mut self, ids: Set<I>) {
        self.fill(ids, 1.0);
    }

    #[inline]
    fn fill<I: Member>(&mut self, ids: Set<I>, value: f32) {
        ids.for_each_index(|index| self.0[index] = value);
    }
}

/// An id as an amount that leaves 0 for none.
#[inline]
fn number<I: Id>(id: Option<I>) -> u32 {
    id.map_or(0, |id| id.index() as u32 + 1)
}

impl Writer<'_> {
    #[inline]
    fn row(&mut self, part: Part, row: usize) -> Cells<'_> {
        Cells(&mut self.out[part.start + row * part.width..][..part.width])
    }

    #[inline]
    fn part(&mut self, part: Part) -> Cells<'_> {
        self.row(part, 0)
    }

    /// Seats clockwise from the observer.
    #[inline]
    fn place(&self, seat: Seat) -> usize {
        self.rules.places_from(self.observer, seat)
    }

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

    #[cold]
    fn solo(&mut self) {
        let (solo, at) = (&self.state.solo, self.layout);
        for (row, seat) in self.rules.barons().enumerate() {
            let baron = solo.baron(seat);
            for (place, tile) in (1u32..).zip(baron.queue) {
                self.row(at.queues, row).amount(tile.index(), place);
            }
            self.row(at.specializations, row).set(baron.specializations);
            self.row(at.parks, row).amount(0, number(baron.park));
        }
        self.part(at.logic_card).one(solo.logic_card);
        for face in solo.logic_drawn {
            self.part(at.logic_drawn).0[face.index()] += 1.0;
        }
        let rubble = number(solo.first_mining_rubble);
        self.part(at.solo).amounts([
            solo.flag_lowered.into(),
            solo.die.unwrap_or(0).into(),
            rubble,
        ]);
        self.part(at.solo).0[3] = solo.acted.into();
    }
}
