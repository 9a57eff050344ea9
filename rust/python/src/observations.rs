//! Observations as numpy arrays of either type, and `observe_many`.

use std::sync::Arc;

use nucleum_core::{Cell, Node, Rules, State, ids::Seat};
use numpy::Element;
use pyo3::prelude::*;

use crate::{
    arrays::{CellType, Output},
    errors::InvalidOptions,
    game::Game,
};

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
            state.observe_as(rules, node, seat, cells);
        }
    }
    out.array.into_any()
}

/// The observation of each game, for the seat that decides in it. Fills `masks` too, if given.
#[pyfunction]
#[pyo3(signature = (games, out=None, masks=None, *, dtype=None))]
pub fn observe_many<'py>(
    games: &Bound<'py, PyAny>,
    out: Option<&Bound<'py, PyAny>>,
    masks: Option<&Bound<'py, PyAny>>,
    dtype: Option<&Bound<'py, PyAny>>,
) -> PyResult<Bound<'py, PyAny>> {
    let py = games.py();
    let unfit = || InvalidOptions::new_err("games must be a list of one or more nucleum.Game");
    let borrowed = |game: PyResult<Bound<'py, PyAny>>| {
        Ok(game?.cast::<Game>().map_err(|_| unfit())?.try_borrow()?)
    };
    let games: Vec<PyRef<Game>> =
        games.try_iter().map_err(|_| unfit())?.map(borrowed).collect::<PyResult<_>>()?;
    let first = games.first().ok_or_else(unfit)?;
    let spec = |game: &Game| game.origin.edition.bind(py).getattr("table")?.getattr("spec_id");
    for (index, game) in games.iter().enumerate() {
        if !Arc::ptr_eq(game.game.rules(), first.game.rules()) && spec(game)?.ne(spec(first)?)? {
            return Err(InvalidOptions::new_err(format!(
                "games[{index}] has another spec_id than games[0]"
            )));
        }
    }

    let (size, actions) = (first.game.rules().layout().size(), first.game.rules().num_actions());
    array(py, CellType::of(dtype, out)?, out, &[games.len(), size], || {
        if masks.is_some() {
            let mut masks = Output::new(py, "masks", masks, &[games.len(), actions])?;
            for (game, mask) in games.iter().zip(masks.cells().chunks_mut(actions)) {
                game.game.fill_mask(mask);
            }
        }
        Ok(games.iter().map(|game| &game.game).map(|game| {
            let seat = match game.node() {
                Node::Decision(seat) => seat,
                _ => game.state().turn_player(),
            };
            Some((game.state(), &**game.rules(), game.node(), seat))
        }))
    })
}
