//! The native half of `nucleum.VecGame`.

use std::sync::Arc;

use nucleum_core::{Cell, Node, Refill, Refusal, Reward, StepArrays};
use numpy::{Element, PyArray1, PyArrayDyn, PyReadonlyArray1};
use pyo3::{prelude::*, types::PyTuple};

use crate::{
    arrays::{CellType, Output},
    errors::InvalidOptions,
    game::{Game, Origin},
    observations,
};

#[pyclass(module = "nucleum._core")]
pub struct Batch {
    batch: nucleum_core::Batch,
    origin: Arc<Origin>,
    cells: CellType,
    refill: Refill,
}

enum Call<'a> {
    Reset(Option<u64>),
    Step(&'a [i64]),
}

impl Batch {
    /// Makes the call on `arrays`, which are in the order of the fields of `StepArrays`.
    fn fill(&mut self, call: Call, arrays: &Bound<'_, PyTuple>) -> PyResult<Option<Refusal>> {
        match self.cells {
            CellType::Float => self.fill_as::<f32>(call, arrays),
            CellType::Byte => self.fill_as::<u8>(call, arrays),
        }
    }

    fn fill_as<C: Cell + Element>(
        &mut self,
        call: Call,
        arrays: &Bound<'_, PyTuple>,
    ) -> PyResult<Option<Refusal>> {
        let (py, rules, games) = (arrays.py(), self.batch.rules().clone(), self.batch.num_games());
        let given: [Bound<PyAny>; 6] = arrays.extract()?;
        let mut observations =
            Output::<C>::new(py, "observations", Some(&given[0]), &[games, rules.layout().size()])?;
        let mut masks = Output::new(py, "masks", Some(&given[1]), &[games, rules.num_actions()])?;
        let mut current_player = Output::new(py, "current_player", Some(&given[2]), &[games])?;
        let mut rewards = Output::new(py, "rewards", Some(&given[3]), &[games, rules.num_seats()])?;
        let mut terminated = Output::new(py, "terminated", Some(&given[4]), &[games])?;
        let mut truncated = Output::new(py, "truncated", Some(&given[5]), &[games])?;
        let outputs = StepArrays {
            observations: observations.cells(),
            masks: masks.cells(),
            current_player: current_player.cells(),
            rewards: rewards.cells(),
            terminated: terminated.cells(),
            truncated: truncated.cells(),
        };
        Ok(py.detach(|| match call {
            Call::Reset(seed) => {
                self.batch.reset_with(seed, outputs, self.refill);
                None
            }
            Call::Step(ids) => self.batch.step_with(ids, outputs, self.refill).err(),
        }))
    }
}

#[pymethods]
impl Batch {
    /// `root` is a game with explicit chance, before its first draw. With `only_changes`, every
    /// call must get the same arrays, and nothing else may write to them.
    #[new]
    fn new(
        root: &Game,
        games: usize,
        margin: bool,
        threads: usize,
        dtype: &Bound<'_, PyAny>,
        only_changes: bool,
    ) -> PyResult<Self> {
        let cells = CellType::of(Some(dtype), None)?;
        let refill = if only_changes { Refill::Changes } else { Refill::All };
        let (rules, reward) =
            (root.game.rules(), if margin { Reward::Margin } else { Reward::Win });
        let batch =
            nucleum_core::Batch::new(rules.clone(), *root.game.state(), games, reward, threads);
        Ok(Self { batch, origin: root.origin.clone(), cells, refill })
    }

    fn reset(&mut self, seed: Option<u64>, arrays: &Bound<'_, PyTuple>) -> PyResult<()> {
        self.fill(Call::Reset(seed), arrays).map(drop)
    }

    /// Returns the first game whose action is not legal, if there is one.
    fn step(
        &mut self,
        actions: PyReadonlyArray1<'_, i64>,
        arrays: &Bound<'_, PyTuple>,
    ) -> PyResult<Option<usize>> {
        // A copy, since another thread could change the array once the GIL is released.
        let ids = actions.as_array().to_vec();
        if ids.len() != self.batch.num_games() {
            return Err(InvalidOptions::new_err("each game needs one action"));
        }
        Ok(self.fill(Call::Step(&ids), arrays)?.map(|Refusal(game)| game))
    }

    fn sample<'py>(&mut self, py: Python<'py>) -> Bound<'py, PyArray1<i64>> {
        PyArray1::from_iter(py, self.batch.sample())
    }

    fn game(&self, place: usize, finished: bool) -> Option<Game> {
        let game =
            (place < self.batch.num_games()).then(|| self.batch.game(place, finished)).flatten();
        game.map(|game| Game { game, origin: self.origin.clone() })
    }

    fn final_observations<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        let rules = &**self.batch.rules();
        let shape = [self.batch.num_games(), rules.layout().size()];
        let endings = self.batch.endings();
        let rows = endings.map(|end| end.map(|(state, seat)| (state, rules, Node::Over, seat)));
        observations::array(py, self.cells, None, &shape, || Ok(rows))
    }

    fn final_scores<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyArrayDyn<i32>>> {
        let (rules, seats) = (self.batch.rules(), self.batch.rules().num_seats());
        let mut out = Output::new(py, "out", None, &[self.batch.num_games(), seats])?;
        for (row, ending) in out.cells().chunks_mut(seats).zip(self.batch.endings()) {
            if let Some((state, _)) = ending {
                row.copy_from_slice(&state.scores(rules)[..seats]);
            }
        }
        Ok(out.array)
    }
}
