//! `game.players` and `game.board`. Each view is made from the last, with the fields that changed.

use std::sync::{Arc, Mutex, OnceLock};

use nucleum_core::{
    BoardView, MAX_SEATS, SeatView, State,
    ids::{Id, Seat},
};
use pyo3::{
    prelude::*,
    sync::PyOnceLock,
    types::{PyBytes, PyInt},
};

use super::{Game, Origin};

const PYTHON_HALF: &str = "nucleum.engine.views";

/// The last views of a game or of any of its clones.
#[derive(Default)]
pub struct LastViews {
    seats: [Last<SeatView>; MAX_SEATS],
    board: Last<BoardView>,
}

/// A Python object, and the core's note of what it holds.
#[derive(Default)]
struct Last<V>(Mutex<Option<(Box<V>, Py<PyAny>)>>);

impl<V: Default> Last<V> {
    /// The object for a new state. `rebuild` takes the last one, if any, and the JSON of `update`.
    fn updated<'py>(
        &self,
        rebuild: &Bound<'py, PyAny>,
        update: impl FnOnce(&mut V) -> Option<String>,
    ) -> PyResult<Bound<'py, PyAny>> {
        let py = rebuild.py();
        // Waiting for the lock could deadlock with the GIL, and starting afresh is only slower.
        let mut last = self.0.try_lock().ok();
        let taken = last.as_mut().and_then(|last| last.take());
        let (mut view, old) = taken.unwrap_or_else(|| (Box::default(), py.None()));
        let new = match update(&mut view) {
            Some(json) => rebuild.call1((old.into_bound(py), PyBytes::new(py, json.as_bytes())))?,
            None => old.into_bound(py),
        };
        if let Some(last) = &mut last {
            **last = Some((view, new.clone().unbind()));
        }
        Ok(new)
    }
}

pub fn board<'py>(py: Python<'py>, Game { game, origin }: &Game) -> PyResult<Bound<'py, PyAny>> {
    static REBUILD: PyOnceLock<Py<PyAny>> = PyOnceLock::new();
    let rebuild = REBUILD.import(py, PYTHON_HALF, "changed_board")?;
    origin.views.board.updated(rebuild, |view| view.update(game.state(), game.rules()))
}

pub fn players<'py>(game: &Bound<'py, Game>) -> PyResult<Bound<'py, PyAny>> {
    static CLASS: PyOnceLock<Py<PyAny>> = PyOnceLock::new();
    CLASS.import(game.py(), PYTHON_HALF, "LazyPlayers")?.call1((game,))
}

/// A copy of a position, which makes a seat's `Player` when it is first asked for.
#[pyclass(frozen, subclass, sequence, module = "nucleum._core")]
pub struct Seats {
    state: Box<State>,
    origin: Arc<Origin>,
    made: [OnceLock<Py<PyAny>>; MAX_SEATS],
}

#[pymethods]
impl Seats {
    #[new]
    fn new(game: &Game) -> Self {
        let (state, origin) = (Box::new(*game.game.state()), game.origin.clone());
        Self { state, origin, made: Default::default() }
    }

    fn __len__(&self) -> usize {
        self.origin.rules.get().rules.num_seats()
    }

    /// Python takes slices and other kinds of integer, and words the errors.
    fn __getitem__<'py>(
        slf: &Bound<'py, Self>,
        key: &Bound<'py, PyAny>,
    ) -> PyResult<Bound<'py, PyAny>> {
        let seats = slf.get();
        match key.cast_exact::<PyInt>().ok().and_then(|seat| seat.extract().ok()) {
            Some(seat) if seat < seats.__len__() => seats.player(slf.py(), seat),
            _ => slf.call_method1("_checked_item", (key,)),
        }
    }
}

impl Seats {
    fn player<'py>(&self, py: Python<'py>, seat: usize) -> PyResult<Bound<'py, PyAny>> {
        static REBUILD: PyOnceLock<Py<PyAny>> = PyOnceLock::new();
        if let Some(player) = self.made[seat].get() {
            return Ok(player.bind(py).clone());
        }
        let rebuild = REBUILD.import(py, PYTHON_HALF, "changed_player")?;
        let rules = &self.origin.rules.get().rules;
        let player = self.origin.views.seats[seat]
            .updated(rebuild, |view| view.update(&self.state, rules, Seat::new(seat)))?;
        Ok(self.made[seat].get_or_init(|| player.unbind()).bind(py).clone())
    }
}
