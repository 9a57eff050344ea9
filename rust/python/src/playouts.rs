//! The outcomes of playouts as numpy arrays, and replaying them.

use nucleum_core::{
    Game, Luck, Outcome, Policy,
    ids::{Id, Seat},
};
use numpy::{Element, PyArray1, PyArray2, PyArrayMethods};
use pyo3::{exceptions::PyRuntimeError, prelude::*, types::PyTuple};

/// The outcomes as arrays, in the order of the fields of `nucleum.formats.results.Playouts`.
pub fn arrays<'py>(
    py: Python<'py>,
    outcomes: &[Outcome],
    seats: usize,
) -> PyResult<Bound<'py, PyTuple>> {
    let experiment =
        |o: &Outcome, seat: usize| o.experiments[seat].map_or(u8::MAX, |e| e.index() as u8);
    (
        by_seat(py, outcomes, seats, |outcome, seat| outcome.scores[seat])?,
        by_seat(py, outcomes, seats, |outcome, seat| share(outcome.winners, Seat::new(seat)))?,
        by_seat(py, outcomes, seats, experiment)?,
        PyArray1::from_iter(py, outcomes.iter().map(|outcome| outcome.decisions)),
        PyArray1::from_iter(py, outcomes.iter().map(|outcome| outcome.turns)),
        PyArray1::from_iter(py, outcomes.iter().map(|outcome| outcome.truncated)),
    )
        .into_pyobject(py)
}

/// The seat's share of a win: the winners split 1 equally.
pub fn share(winners: nucleum_core::Set<Seat>, seat: Seat) -> f64 {
    if winners.contains(seat) { 1.0 / f64::from(winners.len()) } else { 0.0 }
}

/// An array of rows by seats.
pub fn by_seat<'py, R, T: Element>(
    py: Python<'py>,
    rows: &[R],
    seats: usize,
    value: impl Fn(&R, usize) -> T,
) -> PyResult<Bound<'py, PyArray2<T>>> {
    let cells = (0..rows.len() * seats).map(|cell| value(&rows[cell / seats], cell % seats));
    PyArray1::from_iter(py, cells).reshape([rows.len(), seats])
}

/// Greedy games, as `State::replay` takes them.
#[pyclass(frozen, module = "nucleum._core")]
pub struct Replays {
    root: Game,
    games: Vec<(Luck, Vec<u16>)>,
}

impl Replays {
    pub fn of(root: &Game, games: u64, seed: u64) -> Self {
        let games = (0..games).map(|game| root.script(Policy::Greedy, seed, game)).collect();
        Self { root: root.clone(), games }
    }
}

#[pymethods]
impl Replays {
    /// Plays them again, listing the legal actions at every decision. Returns how many there were.
    fn run(&self, py: Python<'_>) -> PyResult<usize> {
        let replay = |(luck, places): &(Luck, Vec<u16>)| {
            let mut state = *self.root.state();
            state.replay(self.root.rules(), *luck, places).then_some(places.len())
        };
        let decisions = py.detach(|| self.games.iter().map(replay).sum::<Option<_>>());
        decisions.ok_or_else(|| PyRuntimeError::new_err("a greedy game did not replay"))
    }
}
