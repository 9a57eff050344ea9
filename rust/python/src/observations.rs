//! Observations as numpy arrays of either type, and `observe_many`.

use nucleum_core::{Cell, Node, Rules, State, ids::Seat};
use numpy::Element;
use pyo3::prelude::*;

use crate::{
    arrays::{CellType, Output},
    chunks::in_chunks,
    exit, games,
};

/// The games that `observe_many` takes before it first looks for Ctrl-C.
const FIRST_CHUNK: usize = 16_384;

/// What a row shows. None leaves the row as it is.
pub type Row<'a> = Option<(&'a State, &'a Rules, Node, Seat)>;

/// `out`, or else a new array, filled with `rows`. That is called only once `out` is found fit.
pub fn array<'py, 'a, R: IntoIterator<Item = Row<'a>>>(
    py: Python<'py>,
    cells: CellType,
    out: Option<&Bound<'py, PyAny>>,
    shape: &[usize],
    rows: impl FnOnce() -> PyResult<R>,
) -> PyResult<Bound<'py, PyAny>> {
    let size = shape[shape.len() - 1];
    Ok(match cells {
        CellType::Float => filled::<f32>(Output::new(py, "out", out, shape)?, size, rows()?),
        CellType::Byte => filled::<u8>(Output::new(py, "out", out, shape)?, size, rows()?),
    })
}

fn filled<'py, 'a, C: Cell + Element>(
    mut out: Output<'py, C>,
    size: usize,
    rows: impl IntoIterator<Item = Row<'a>>,
) -> Bound<'py, PyAny> {
    for (cells, row) in out.cells().chunks_mut(size).zip(rows) {
        if let Some((state, rules, node, seat)) = row {
            state.observe(rules, node, seat, cells);
        }
    }
    out.array.into_any()
}

/// The observation of each game, for the seat that decides in it. Fills `masks` too, if given.
///
/// It works on copies of the games, without the GIL and on up to so many `threads`, with at
/// least 256 games for each. The games must have one `spec_id`. Where no seat decides, the row is
/// for the seat whose turn it is. `out`, `masks` and `dtype` are as in `Game.observe`.
#[pyfunction]
#[pyo3(signature = (games, out=None, masks=None, *, dtype=None, threads=1))]
pub fn observe_many<'py>(
    games: &Bound<'py, PyAny>,
    out: Option<&Bound<'py, PyAny>>,
    masks: Option<&Bound<'py, PyAny>>,
    dtype: Option<&Bound<'py, PyAny>>,
    #[pyo3(from_py_with = thread_count)] threads: usize,
) -> PyResult<Bound<'py, PyAny>> {
    let (py, games) = (games.py(), games::copies(games)?);
    match CellType::of(dtype, out)? {
        CellType::Float => many::<f32>(py, &games, out, masks, threads),
        CellType::Byte => many::<u8>(py, &games, out, masks, threads),
    }
}

fn thread_count(given: &Bound<'_, PyAny>) -> PyResult<usize> {
    let _delay = exit::delay(given.py());
    given.py().import("nucleum.engine.game")?.call_method1("thread_count", (given,))?.extract()
}

fn many<'py, C: Cell + Element>(
    py: Python<'py>,
    games: &[nucleum_core::Game],
    out: Option<&Bound<'py, PyAny>>,
    masks: Option<&Bound<'py, PyAny>>,
    threads: usize,
) -> PyResult<Bound<'py, PyAny>> {
    let (rows, rules) = (games.len(), games[0].rules());
    let shape = [rows, rules.layout().size()];
    let mut out = match out {
        None => Output::<C>::empty(py, &shape)?,
        given => Output::new(py, "out", given, &shape)?,
    };
    let masks =
        masks.map(|given| Output::new(py, "masks", Some(given), &[rows, rules.num_actions()]));
    let mut masks = masks.transpose()?;
    let (cells, mut flags) = (out.cells(), masks.as_mut().map(Output::cells));
    in_chunks(py, rows, FIRST_CHUNK, |part| {
        let cells = &mut cells[part.start * rules.layout().size()..];
        let flags = flags.as_mut().map(|flags| &mut flags[part.start * rules.num_actions()..]);
        nucleum_core::observe_many(&games[part], cells, flags, threads);
    })?;
    Ok(out.array.into_any())
}
