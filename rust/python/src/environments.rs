//! What a step of a Gymnasium, PettingZoo or OpenSpiel environment needs of one game.

use std::{cell::RefCell, collections::HashSet};

use multiversion::multiversion;
use nucleum_core::{
    Node,
    ids::{Id, Seat},
};
use numpy::{PyArray1, PyReadonlyArray1, PyReadonlyArray2};
use pyo3::{
    exceptions::PyIndexError,
    prelude::*,
    sync::PyOnceLock,
    types::{PyBool, PyFloat, PyList},
};

use crate::{arrays::load_numpy, exit, game::Game};

thread_local! {
    static CELLS: RefCell<Vec<f32>> = RefCell::default();
}

/// A copy of the game after the action, if that is a legal id. Unlike `apply`, it spends no time on
/// the reason for a refusal.
#[pyfunction]
pub fn after_legal<'py>(
    game: &Bound<'py, Game>,
    action: &Bound<'py, PyAny>,
) -> PyResult<Option<Bound<'py, Game>>> {
    let _delay = exit::delay(game.py());
    let id = action.extract::<usize>().ok().filter(|_| !action.is_instance_of::<PyBool>());
    let copy = Game::copy(game)?;
    let legal = {
        let game = &mut copy.try_borrow_mut()?.game;
        let action = id.and_then(|id| game.rules().actions().get(id).copied());
        action.is_some_and(|action| game.apply(action).is_ok())
    };
    Ok(legal.then_some(copy))
}

/// So many arrays, each with every seat's score as final scoring would give it now.
#[pyfunction]
pub fn score_arrays<'py>(game: &Bound<'py, Game>, copies: usize) -> PyResult<Bound<'py, PyList>> {
    let py = game.py();
    load_numpy(py)?;
    let (scores, seats) = {
        let game = &game.try_borrow()?.game;
        (game.state().scores(game.rules()).map(i64::from), game.rules().num_seats())
    };
    PyList::new(py, (0..copies).map(|_| PyArray1::from_slice(py, &scores[..seats])))
}

/// The rows, other than the ignored, whose mask lacks their id. None at all if an id is no action.
#[pyfunction]
pub fn outside_masks(
    masks: PyReadonlyArray2<'_, bool>,
    ids: PyReadonlyArray1<'_, i64>,
    ignored: HashSet<usize>,
) -> Vec<usize> {
    let (masks, ids) = (masks.as_array(), ids.as_array());
    let mut outside = Vec::new();
    for (row, &id) in ids.iter().enumerate() {
        match usize::try_from(id).ok().and_then(|id| masks.get((row, id))) {
            Some(true) => {}
            _ if ignored.contains(&row) => {}
            Some(false) => outside.push(row),
            None => return Vec::new(),
        }
    }
    outside
}

type Observed<'py> = (Bound<'py, PyArray1<f32>>, Bound<'py, PyArray1<i8>>);

/// Makes the observations of an environment, which stay within its observation space.
#[pyclass(frozen, module = "nucleum._core")]
pub struct Observer {
    highest: Vec<f32>,
}

#[pymethods]
impl Observer {
    /// `highest` is the upper bound of each cell.
    #[new]
    fn new(highest: Vec<f32>) -> Self {
        Self { highest }
    }

    /// New arrays with the seat's observation and its `seat_mask`.
    fn observe<'py>(
        &self,
        game: &Bound<'py, Game>,
        seat: usize,
        forfeited: bool,
    ) -> PyResult<Observed<'py>> {
        let mask = seat_mask(game, seat, forfeited)?;
        let observation = with_observation(&game.try_borrow()?.game, seat, |cells| {
            clip(cells, &self.highest);
            PyArray1::from_slice(game.py(), cells)
        })?;
        Ok((observation, mask))
    }
}

/// The legal actions as int8, as Gymnasium samples them. All 0 unless the seat decides.
#[pyfunction]
pub fn seat_mask<'py>(
    game: &Bound<'py, Game>,
    seat: usize,
    forfeited: bool,
) -> PyResult<Bound<'py, PyArray1<i8>>> {
    let py = game.py();
    load_numpy(py)?;
    let game = &game.try_borrow()?.game;
    let mut mask = vec![0; game.rules().num_actions()];
    if !forfeited && game.node() == Node::Decision(checked_seat(game, seat)?) {
        game.legal_ids().for_each(|id| mask[usize::from(id)] = 1);
    }
    Ok(PyArray1::from_slice(py, &mask))
}

/// The seat's observation as a list of floats, as OpenSpiel gives it.
#[pyfunction]
pub fn observation_list<'py>(game: &Bound<'py, Game>, seat: usize) -> PyResult<Bound<'py, PyList>> {
    /// The float that each byte of an observation stands for.
    static FLOATS: PyOnceLock<[Py<PyFloat>; 256]> = PyOnceLock::new();
    let py = game.py();
    let float = |byte| PyFloat::new(py, byte as f64 / 16.0).unbind();
    let floats = FLOATS.get_or_init(py, || std::array::from_fn(float));
    // Most cells are 0, and repeating one object is many times faster than setting each item.
    let size = game.try_borrow()?.game.rules().layout().size();
    let list = PyList::new(py, [&floats[0]])?.as_sequence().repeat(size)?.cast_into::<PyList>()?;
    let game = &game.try_borrow()?.game;
    let seat = checked_seat(game, seat)?;
    let mut bytes = vec![0u8; size];
    game.state().observe(game.rules(), game.node(), seat, &mut bytes);
    nucleum_core::nonzero_cells(&bytes)
        .try_for_each(|cell| list.set_item(cell, &floats[usize::from(bytes[cell])]))?;
    // A byte caps a larger amount, which only the floats hold.
    if bytes.contains(&u8::MAX) {
        with_observation(game, seat.index(), |cells| {
            let mut capped = (0..size).filter(|&cell| bytes[cell] == u8::MAX);
            capped.try_for_each(|cell| list.set_item(cell, cells[cell]))
        })??;
    }
    Ok(list)
}

#[multiversion(targets("x86_64+avx2"))]
fn clip(cells: &mut [f32], highest: &[f32]) {
    for (cell, &highest) in cells.iter_mut().zip(highest) {
        *cell = cell.min(highest);
    }
}

/// `read` must not run Python code, which could come back here.
fn with_observation<T>(
    game: &nucleum_core::Game,
    seat: usize,
    read: impl FnOnce(&mut [f32]) -> T,
) -> PyResult<T> {
    let seat = checked_seat(game, seat)?;
    CELLS.with_borrow_mut(|cells| {
        cells.resize(game.rules().layout().size(), 0.0);
        game.state().observe(game.rules(), game.node(), seat, cells);
        Ok(read(cells))
    })
}

fn checked_seat(game: &nucleum_core::Game, seat: usize) -> PyResult<Seat> {
    let found = game.rules().all_seats().nth(seat);
    found.ok_or_else(|| PyIndexError::new_err(format!("there is no seat {seat}")))
}
