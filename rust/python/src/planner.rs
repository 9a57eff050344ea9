//! The native half of `nucleum.Planner`.

use nucleum_core::expert::{BatchPlanner, Inputs, LeafRows};
use numpy::{PyArray1, PyArrayMethods, PyReadonlyArray2};
use pyo3::{prelude::*, types::PyTuple};

use crate::{
    arrays::{Output, load_numpy},
    errors::InvalidOptions,
    expert::Network,
    games,
};

/// A padded batch has at least this many rows.
const MIN_PADDED_ROWS: usize = 32;

self_cell::self_cell!(
    struct GamesWithPlanner {
        owner: Vec<nucleum_core::Game>,
        #[not_covariant]
        dependent: BatchPlanner,
    }
);

#[pyclass(module = "nucleum._core")]
pub struct BatchedPlanner {
    cell: GamesWithPlanner,
    inputs: Inputs,
    pad: bool,
}

#[pymethods]
impl BatchedPlanner {
    #[new]
    fn new(
        games: &Bound<'_, PyAny>,
        network: &Network,
        nodes: u32,
        seed: u64,
        threads: usize,
        observations: bool,
        pad: bool,
    ) -> PyResult<Self> {
        let cell = GamesWithPlanner::try_new(games::copies(games)?, |games| {
            BatchPlanner::new(games, network.0.policy.clone(), nodes, seed, threads)
                .map_err(|index| games::nothing_to_choose(index, games[index].node()))
        })?;
        let inputs = if observations { Inputs::Observations } else { Inputs::Features };
        Ok(Self { cell, inputs, pad })
    }

    /// The waiting leaves' games, scores and inputs, which are the same until `backup`; None once
    /// all searches have finished.
    fn leaves<'py>(&mut self, py: Python<'py>) -> PyResult<Option<Bound<'py, PyTuple>>> {
        let (kind, pad) = (self.inputs, self.pad);
        self.cell.with_dependent_mut(|games, planner| {
            while planner.rows() == 0 {
                if planner.is_finished() {
                    return Ok(None);
                }
                py.check_signals()?;
                py.detach(|| planner.advance());
            }
            let (rules, rows) = (games[0].rules(), planner.rows());
            let rows = if pad { rows.next_power_of_two().max(MIN_PADDED_ROWS) } else { rows };
            let mut games = Output::empty(py, &[rows])?;
            let mut scores = Output::empty(py, &[rows, rules.num_seats()])?;
            let mut inputs = Output::empty(py, &[rows, rules.num_seats(), kind.width(rules)])?;
            let out =
                LeafRows { games: games.cells(), scores: scores.cells(), inputs: inputs.cells() };
            py.detach(|| planner.write_leaves(kind, out));
            (games.array, scores.array, inputs.array).into_pyobject(py).map(Some)
        })
    }

    /// Ignores rows beyond the waiting leaves: padding, or all of an answer that is repeated.
    fn backup(&mut self, expected: PyReadonlyArray2<'_, f32>) -> PyResult<()> {
        let (py, expected) = (expected.py(), expected.as_slice()?);
        self.cell.with_dependent_mut(|games, planner| {
            let cells = expected.len().min(planner.rows() * games[0].rules().num_seats());
            py.detach(|| planner.back_up(&expected[..cells]))
                .map_err(|error| InvalidOptions::new_err(error.to_string()))
        })
    }

    /// Each game's action ids, and the margins by game and seat; None until all have finished.
    fn results<'py>(&self, py: Python<'py>) -> PyResult<Option<Bound<'py, PyTuple>>> {
        load_numpy(py)?;
        self.cell.with_dependent(|games, planner| {
            let Some(turns) = planner.turns() else { return Ok(None) };
            let (mut ids, mut margins) = (Vec::new(), Vec::<f32>::new());
            for (rules, turn) in games.iter().map(nucleum_core::Game::rules).zip(turns) {
                ids.push(turn.actions.iter().map(|&action| rules.id(action)).collect::<Vec<_>>());
                margins.extend(&turn.forecast.margins[..rules.num_seats()]);
            }
            let shape = [games.len(), games[0].rules().num_seats()];
            (ids, PyArray1::from_vec(py, margins).reshape(shape)?).into_pyobject(py).map(Some)
        })
    }
}
