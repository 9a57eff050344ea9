//! Makes Python's `Event` objects. Each distinct event is decoded and worded once for a ruleset.

use std::sync::{Arc, Mutex};

use foldhash::HashMap;
use nucleum_core::{Event, EventKind, FulfillWindow, ids::Seat};
use pyo3::{
    prelude::*,
    sync::PyOnceLock,
    types::{PyInt, PyTuple},
};

use super::Game;
use crate::exit;

/// A position can hold any amount, so there is no other bound on the distinct events.
const MAX_CACHED: usize = 30_000;

/// All that an event's fields follow from, besides its index and turn.
#[derive(PartialEq, Eq, Hash)]
struct Key {
    seat: Option<Seat>,
    kind: EventKind,
    source: Option<FulfillWindow>,
    /// The start of a turn has the turn's number in its text.
    turn: Option<u32>,
}

/// An `Event`'s fields after its index and turn, without those at the end that are None.
type Fields = Arc<[Py<PyAny>]>;

/// The fields of the events that games of one ruleset have had. No Python runs while it is locked.
#[derive(Default)]
pub struct EventCache(Mutex<HashMap<Key, Fields>>);

impl EventCache {
    fn get(&self, key: &Key) -> Option<Fields> {
        self.0.try_lock().ok()?.get(key).cloned()
    }

    fn keep(&self, key: Key, event: &Bound<'_, PyAny>) -> PyResult<()> {
        static AS_TUPLE: PyOnceLock<Py<PyAny>> = PyOnceLock::new();
        let as_tuple = AS_TUPLE.import(event.py(), "msgspec.structs", "astuple")?;
        let mut fields: Vec<Py<PyAny>> = as_tuple.call1((event,))?.extract()?;
        while fields.pop_if(|field| field.is_none(event.py())).is_some() {}
        if let Ok(mut cached) = self.0.try_lock()
            && cached.len() < MAX_CACHED
        {
            cached.insert(key, fields.drain(2..).collect());
        }
        Ok(())
    }
}

/// The events from `history[since]` on. `decode` makes one from its JSON, by the ruleset alone.
pub fn listed<'py>(
    game: &Bound<'py, Game>,
    since: usize,
    decode: &Bound<'py, PyAny>,
) -> PyResult<Vec<Bound<'py, PyAny>>> {
    static EVENT: PyOnceLock<Py<PyAny>> = PyOnceLock::new();
    let py = game.py();
    let _delay = exit::delay(py);
    let class = EVENT.import(py, "nucleum.formats.events", "Event")?;
    let (events, origin) =
        game.try_borrow().map(|own| (own.game.events(since), own.origin.clone()))?;
    let rules = origin.rules.get();
    let decoded = |event: &Event| decode.call1((event.to_json(&rules.rules),));
    let make = |event: Event| {
        // A Baron's step holds dicts, which two events must not share.
        if event.message.is_some() {
            return decoded(&event);
        }
        let turn = (event.kind == EventKind::Turn).then_some(event.turn);
        let key = Key { seat: event.seat, kind: event.kind.clone(), source: event.source, turn };
        let Some(fields) = rules.events.get(&key) else {
            let made = decoded(&event)?;
            return rules.events.keep(key, &made).map(|()| made);
        };
        let own = [PyInt::new(py, event.index), PyInt::new(py, event.turn)].map(Bound::into_any);
        let field = |place: usize| own.get(place).unwrap_or_else(|| fields[place - 2].bind(py));
        class.call1(PyTuple::new(py, (0..2 + fields.len()).map(field))?)
    };
    events.into_iter().map(make).collect()
}
