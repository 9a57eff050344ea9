//! `game.players` and `game.board`. Each view is made from the last, with the fields that changed.

use std::{
    cell::Cell,
    sync::{Arc, Mutex, OnceLock},
};

use nucleum_core::{
    BoardView, MAX_SEATS, SeatView, State,
    ids::{Id, Seat},
};
use pyo3::{
    IntoPyObjectExt,
    prelude::*,
    sync::PyOnceLock,
    types::{PyBytes, PyInt, PyTuple},
};

use super::{Game, Origin};
use crate::exit;

const PYTHON_HALF: &str = "nucleum.engine.views";
const FORMATS: &str = "nucleum.formats.views";

thread_local! {
    /// The memory of the last snapshot that was dropped. A state is too large for a quick `malloc`.
    static SPARE: Cell<Option<Box<State>>> = const { Cell::new(None) };
}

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
            Some(json) => {
                let _delay = exit::delay(py);
                rebuild.call1((old.into_bound(py), PyBytes::new(py, json.as_bytes())))?
            }
            None => old.into_bound(py),
        };
        if let Some(last) = &mut last {
            **last = Some((view, new.clone().unbind()));
        }
        Ok(new)
    }
}

pub fn board<'py>(game: &Bound<'py, Game>) -> PyResult<Bound<'py, PyAny>> {
    static REBUILD: PyOnceLock<Py<PyAny>> = PyOnceLock::new();
    let rebuild = REBUILD.import(game.py(), PYTHON_HALF, "changed_board")?;
    let own = game.try_borrow()?;
    let origin = own.origin.clone();
    // The closure takes the borrow, which so ends before `rebuild` runs.
    origin.views.board.updated(rebuild, move |view| view.update(own.game.state(), own.game.rules()))
}

/// A copy of a position, which makes a seat's `Player` when it is first asked for. It stands in for
/// `Players`, as making an instance of a Python subclass would double the cost of a snapshot.
#[pyclass(frozen, weakref, sequence, module = "nucleum._core")]
pub struct Seats {
    /// None only while it is dropped.
    state: Option<Box<State>>,
    origin: Arc<Origin>,
    made: [OnceLock<Py<PyAny>>; MAX_SEATS],
}

#[pymethods]
impl Seats {
    fn __len__(&self) -> usize {
        self.origin.rules.get().rules.num_seats()
    }

    /// `Players` takes slices and other kinds of integer, and words the errors.
    fn __getitem__<'py>(&self, key: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyAny>> {
        match key.cast_exact::<PyInt>().ok().and_then(|seat| seat.extract().ok()) {
            Some(seat) if seat < self.__len__() => self.player(key.py(), seat),
            _ => self.whole(key.py(), |whole| whole.get_item(key)),
        }
    }

    #[getter]
    fn _players<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        let players = (0..self.__len__()).map(|seat| self.player(py, seat));
        PyTuple::new(py, players.collect::<PyResult<Vec<_>>>()?)
    }

    fn __iter__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        Ok(self._players(py)?.try_iter()?.into_any())
    }

    fn __reversed__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        self.whole(py, |whole| whole.call_method0("__reversed__"))
    }

    fn __contains__(&self, value: &Bound<'_, PyAny>) -> PyResult<bool> {
        self._players(value.py())?.contains(value)
    }

    #[pyo3(signature = (value, start=0, stop=None))]
    fn index(
        &self,
        value: &Bound<'_, PyAny>,
        start: isize,
        stop: Option<isize>,
    ) -> PyResult<usize> {
        self.whole(value.py(), |whole| whole.call_method1("index", (value, start, stop))?.extract())
    }

    fn count(&self, value: &Bound<'_, PyAny>) -> PyResult<usize> {
        self.whole(value.py(), |whole| whole.call_method1("count", (value,))?.extract())
    }

    fn __eq__(&self, other: &Bound<'_, PyAny>) -> PyResult<bool> {
        self.whole(other.py(), |whole| whole.eq(other))
    }

    fn __repr__(&self, py: Python<'_>) -> PyResult<String> {
        self._players(py)?.repr()?.extract()
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        (py.import(FORMATS)?.getattr("players_of")?, (self._players(py)?,)).into_bound_py_any(py)
    }
}

impl Seats {
    pub fn of(game: &Game) -> Self {
        let state = match SPARE.take() {
            Some(mut spare) => {
                *spare = *game.game.state();
                spare
            }
            None => Box::new(*game.game.state()),
        };
        Self { state: Some(state), origin: game.origin.clone(), made: Default::default() }
    }

    /// Asks the `Players` that this stands in for.
    fn whole<'py, T>(
        &self,
        py: Python<'py>,
        ask: impl FnOnce(Bound<'py, PyAny>) -> PyResult<T>,
    ) -> PyResult<T> {
        let _delay = exit::delay(py);
        ask(py.import(FORMATS)?.call_method1("players_of", (self._players(py)?,))?)
    }

    fn player<'py>(&self, py: Python<'py>, seat: usize) -> PyResult<Bound<'py, PyAny>> {
        static REBUILD: PyOnceLock<Py<PyAny>> = PyOnceLock::new();
        if let Some(player) = self.made[seat].get() {
            return Ok(player.bind(py).clone());
        }
        let rebuild = REBUILD.import(py, PYTHON_HALF, "changed_player")?;
        let state = self.state.as_ref().expect("a live snapshot has its state");
        let rules = &self.origin.rules.get().rules;
        let player = self.origin.views.seats[seat]
            .updated(rebuild, |view| view.update(state, rules, Seat::new(seat)))?;
        Ok(self.made[seat].get_or_init(|| player.unbind()).bind(py).clone())
    }
}

impl Drop for Seats {
    fn drop(&mut self) {
        // A thread that is ending has no spare to keep.
        let _ = SPARE.try_with(|spare| spare.set(self.state.take()));
    }
}
