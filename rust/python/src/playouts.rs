//! The outcomes of random games as numpy arrays.

use nucleum_core::{
    Outcome,
    ids::{Id, Seat},
};
use numpy::{Element, PyArray1, PyArray2, PyArrayMethods};
use pyo3::{prelude::*, types::PyTuple};

/// In the order of the fields of `nucleum.results.Playouts`.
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

/// The winners share 1.
pub fn share(winners: nucleum_core::Set<Seat>, seat: Seat) -> f64 {
    if winners.contains(seat) { 1.0 / f64::from(winners.len()) } else { 0.0 }
}

fn by_seat<'py, T: Element>(
    py: Python<'py>,
    outcomes: &[Outcome],
    seats: usize,
    value: impl Fn(&Outcome, usize) -> T,
) -> PyResult<Bound<'py, PyArray2<T>>> {
    let cells =
        (0..outcomes.len() * seats).map(|cell| value(&outcomes[cell / seats], cell % seats));
    PyArray1::from_iter(py, cells).reshape([outcomes.len(), seats])
}
