//! The native half of `nucleum.afterstates`.

use nucleum_core::{
    Afterstate, Cell, Game, Node,
    ids::{Id, Seat},
};
use numpy::{Element, PyArray1, PyArray2, PyArrayMethods};
use pyo3::{prelude::*, types::PyTuple};

use crate::{
    arrays::{CellType, Output},
    chunks::in_chunks,
    games,
    playouts::share,
};

/// The rows that are played before the first look for Ctrl-C.
const FIRST_CHUNK: usize = 4096;

/// The arrays, in the order of the fields of `nucleum.Afterstates`.
#[pyfunction]
pub fn afterstates<'py>(
    games: &Bound<'py, PyAny>,
    seed: u64,
    threads: usize,
    dtype: &Bound<'py, PyAny>,
) -> PyResult<Bound<'py, PyTuple>> {
    let (py, cells, games) = (games.py(), CellType::of(Some(dtype), None)?, games::copies(games)?);
    if let Some(index) = games.iter().position(|game| matches!(game.node(), Node::Chance(_))) {
        return Err(games::nothing_to_choose(index, games[index].node()));
    }
    let mut rows = Afterstate::list(&games, seed);
    let observations = match cells {
        CellType::Float => played::<f32>(py, &mut rows, &games, threads)?,
        CellType::Byte => played::<u8>(py, &mut rows, &games, threads)?,
    };
    let seats = games[0].rules().num_seats();
    let id = |row: &Afterstate| i64::from(games[row.game].rules().id(row.action));
    (
        PyArray1::from_iter(py, rows.iter().map(|row| row.game as i64)),
        PyArray1::from_iter(py, rows.iter().map(id)),
        PyArray1::from_iter(py, rows.iter().map(|row| row.seat.index() as i64)),
        observations,
        by_seat(py, &rows, seats, |row, seat| row.scores[seat])?,
        PyArray1::from_iter(py, rows.iter().map(|row| !row.winners.is_empty())),
        by_seat(py, &rows, seats, |row, seat| share(row.winners, Seat::new(seat)))?,
        PyArray1::from_iter(py, rows.iter().map(|row| row.seed)),
    )
        .into_pyobject(py)
}

/// Plays the rows, and gives their observations.
fn played<'py, C: Cell + Element>(
    py: Python<'py>,
    rows: &mut [Afterstate],
    games: &[Game],
    threads: usize,
) -> PyResult<Bound<'py, PyAny>> {
    let size = games[0].rules().layout().size();
    let mut out = Output::<C>::empty(py, &[rows.len(), size])?;
    let cells = out.cells();
    in_chunks(py, rows.len(), FIRST_CHUNK, |part| {
        let cells = &mut cells[part.start * size..];
        Afterstate::play(&mut rows[part], games, cells, threads);
    })?;
    Ok(out.array.into_any())
}

/// An array of rows by seats.
fn by_seat<'py, T: Element>(
    py: Python<'py>,
    rows: &[Afterstate],
    seats: usize,
    value: impl Fn(&Afterstate, usize) -> T,
) -> PyResult<Bound<'py, PyArray2<T>>> {
    let cells = (0..rows.len() * seats).map(|cell| value(&rows[cell / seats], cell % seats));
    PyArray1::from_iter(py, cells).reshape([rows.len(), seats])
}
