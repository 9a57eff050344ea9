//! Collects the events of a state that is played again for them.
//!
//! A state is `Copy` and has no heap, so the journal belongs to the thread, and the state only says
//! whether to write to it. Ordinary play pays for the test of that flag alone.

use std::cell::RefCell;

use super::{Cause, Event, EventKind, Message, Resource, State, Step, Track};
use crate::{
    ids::{Id, Seat},
    rules::MAX_SEATS,
};

const RESOURCES: [Resource; 5] =
    [Resource::Thaler, Resource::Workers, Resource::Uranium, Resource::Achievements, Resource::Vp];

#[derive(Default)]
struct Journal {
    events: Vec<Event>,
    /// What each seat had of each of `RESOURCES` when changes were last told.
    held: [[u32; 5]; MAX_SEATS],
}

thread_local! {
    static JOURNAL: RefCell<Journal> = RefCell::default();
}

impl State {
    /// Starts to tell events. The first are the changes from nothing to what the seats hold.
    pub(crate) fn open_journal(&mut self) {
        JOURNAL.take();
        self.run.told = true;
        self.tell_changes(Cause::Setup);
    }

    /// Moves the events since the last call to `events`, each with this index. None drops them.
    pub(crate) fn take_events(&self, index: Option<usize>, events: &mut Vec<Event>) {
        JOURNAL.with_borrow_mut(|journal| {
            let told = journal.events.drain(..);
            events.extend(told.filter_map(|event| Some(Event { index: index?, ..event })));
        });
    }

    #[inline(always)]
    pub(crate) fn tell(&self, seat: Option<Seat>, kind: impl FnOnce() -> EventKind) {
        if self.run.told {
            self.write(seat, kind(), None);
        }
    }

    /// Tells that a track has gone from one value to another, unless they are equal.
    #[inline(always)]
    pub(crate) fn tell_track<N: Into<i64>>(&self, seat: Seat, resource: Track, from: N, to: N) {
        if self.run.told {
            self.write_track(seat, resource, to.into() - from.into());
        }
    }

    /// Tells every change of a resource since the last call, as due to this cause.
    #[inline(always)]
    pub(crate) fn tell_changes(&self, cause: Cause) {
        if self.run.told {
            self.write_changes(cause);
        }
    }

    #[cold]
    #[inline(never)]
    fn write_track(&self, seat: Seat, resource: Track, amount: i64) {
        if amount != 0 {
            self.write(Some(seat), EventKind::Track { resource, amount }, None);
        }
    }

    #[cold]
    #[inline(never)]
    pub(crate) fn write(&self, seat: Option<Seat>, kind: EventKind, message: Option<Box<Message>>) {
        let is_action = matches!(kind, EventKind::Choice { .. } | EventKind::Forced { .. });
        let source = match self.pending.last() {
            Some(&Step::Actions { window, .. }) if is_action && self.task.is_none() => window,
            _ => None,
        };
        let event = Event { index: 0, turn: self.run.turn, seat, kind, source, message };
        JOURNAL.with_borrow_mut(|journal| journal.events.push(event));
    }

    #[cold]
    #[inline(never)]
    fn write_changes(&self, cause: Cause) {
        let held = self.players.each_ref().map(|player| {
            [player.thaler, player.workers.into(), player.cubes(), player.achievements, player.vp]
        });
        let before = JOURNAL.with_borrow_mut(|journal| std::mem::replace(&mut journal.held, held));
        for seat in (0..MAX_SEATS).filter(|&seat| held[seat] != before[seat]) {
            for (place, resource) in RESOURCES.into_iter().enumerate() {
                let amount = i64::from(held[seat][place]) - i64::from(before[seat][place]);
                if amount != 0 {
                    self.write(
                        Some(Seat::new(seat)),
                        EventKind::Change { resource, amount, cause },
                        None,
                    );
                }
            }
        }
    }
}
