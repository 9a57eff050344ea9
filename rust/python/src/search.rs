//! The native half of `nucleum.Search`.

use std::sync::Arc;

use nucleum_core::{
    BatchSearch, Cell, LeafArrays, Method, ResultArrays, Rules, SearchError, SearchSettings,
};
use numpy::{Element, PyReadonlyArray2};
use pyo3::{prelude::*, types::PyTuple};

use crate::{
    arrays::{CellType, Output},
    errors::{InvalidOptions, NucleumError},
    game::Game,
    games,
};

#[pyclass(module = "nucleum._core")]
pub struct Trees {
    search: BatchSearch,
    rules: Arc<Rules>,
    rows: usize,
    cells: CellType,
    scores: bool,
}

fn to_py_error(error: SearchError) -> PyErr {
    match error {
        SearchError::Unfinished => NucleumError::new_err(error.to_string()),
        _ => InvalidOptions::new_err(error.to_string()),
    }
}

/// Reads a checked `nucleum.engine.search_settings.SearchSettings`.
fn settings(given: &Bound<'_, PyAny>) -> PyResult<SearchSettings> {
    Ok(SearchSettings {
        simulations: given.getattr("simulations")?.extract()?,
        method: if given.getattr("method")?.eq("puct")? { Method::Puct } else { Method::Gumbel },
        noise: given.getattr("noise")?.extract()?,
        exploration: given.getattr("exploration")?.extract()?,
        considered: given.getattr("considered")?.extract()?,
        value_scale: given.getattr("value_scale")?.extract()?,
        noise_share: given.getattr("noise_share")?.extract()?,
        concentration: given.getattr("concentration")?.extract()?,
    })
}

impl Trees {
    fn leaves_as<'py, C: Cell + Element>(
        &mut self,
        py: Python<'py>,
    ) -> PyResult<Option<Bound<'py, PyTuple>>> {
        let (rules, rows) = (&self.rules, self.rows);
        let mut observations = Output::<C>::empty(py, &[rows, rules.layout().size()])?;
        let mut masks = Output::empty(py, &[rows, rules.num_actions()])?;
        let mut seats = Output::new(py, "seats", None, &[rows])?;
        let scores =
            self.scores.then(|| Output::new(py, "scores", None, &[rows, rules.num_seats()]));
        let mut scores = scores.transpose()?;
        let mut needed = Output::new(py, "needed", None, &[rows])?;
        let arrays = LeafArrays {
            observations: observations.cells(),
            masks: masks.cells(),
            seats: seats.cells(),
            scores: scores.as_mut().map(Output::cells).unwrap_or_default(),
            needed: needed.cells(),
        };
        let any = py.detach(|| self.search.leaves(arrays));
        let scores = scores.map(|scores| scores.array);
        let arrays = (observations.array, masks.array, seats.array, needed.array, scores);
        any.then(|| arrays.into_pyobject(py)).transpose()
    }
}

#[pymethods]
impl Trees {
    #[new]
    fn new(games: &Bound<'_, PyAny>, given: &Bound<'_, PyAny>, seed: u64) -> PyResult<Self> {
        let cells = CellType::of(Some(&given.getattr("dtype")?), None)?;
        let scores = given.getattr("scores")?.extract()?;
        let (games, threads) = (games::copies(games)?, given.getattr("threads")?.extract()?);
        let (rules, rows) = (games[0].rules().clone(), games.len());
        let nodes: Vec<_> = games.iter().map(nucleum_core::Game::node).collect();
        match BatchSearch::new(games, settings(given)?, seed, threads) {
            Ok(search) => Ok(Self { search, rules, rows, cells, scores }),
            Err(SearchError::NoDecision(row)) => Err(games::nothing_to_choose(row, nodes[row])),
            Err(error) => Err(to_py_error(error)),
        }
    }

    /// The fields of `nucleum.Leaves`, which are the same until `backup`; None if none is left.
    fn leaves<'py>(&mut self, py: Python<'py>) -> PyResult<Option<Bound<'py, PyTuple>>> {
        match self.cells {
            CellType::Float => self.leaves_as::<f32>(py),
            CellType::Byte => self.leaves_as::<u8>(py),
        }
    }

    /// The game in a row of the last leaves. `root` is that row's.
    fn leaf(&self, row: usize, root: &Game) -> Option<Game> {
        self.search.leaf(row).map(|game| Game { game, origin: root.origin.clone() })
    }

    fn backup(
        &mut self,
        priors: PyReadonlyArray2<'_, f32>,
        values: PyReadonlyArray2<'_, f32>,
    ) -> PyResult<()> {
        let (py, priors, values) = (priors.py(), priors.as_slice()?, values.as_slice()?);
        py.detach(|| self.search.back_up(priors, values)).map_err(to_py_error)
    }

    /// The fields of `ResultArrays`.
    fn results<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        let by_id = [self.rows, self.rules.num_actions()];
        let mut actions = Output::new(py, "actions", None, &[self.rows])?;
        let mut policies = Output::empty(py, &by_id)?;
        let mut values = Output::new(py, "values", None, &[self.rows, self.rules.num_seats()])?;
        let (mut action_values, mut visits) =
            (Output::empty(py, &by_id)?, Output::empty(py, &by_id)?);
        let arrays = ResultArrays {
            actions: actions.cells(),
            policies: policies.cells(),
            values: values.cells(),
            action_values: action_values.cells(),
            visits: visits.cells(),
        };
        py.detach(|| self.search.results(arrays)).map_err(to_py_error)?;
        (actions.array, policies.array, values.array, action_values.array, visits.array)
            .into_pyobject(py)
    }

    fn progress(&self) -> String {
        self.search.progress()
    }

    fn resume(&mut self, progress: &str) -> PyResult<()> {
        self.search.resume(progress).map_err(to_py_error)
    }
}
