//! The native half of `nucleum.VecGame`, and `observe_many`.

use std::sync::Arc;

use nucleum_core::{Node, Refusal, Reward, StepArrays};
use numpy::{PyArray1, PyArrayDyn, PyReadonlyArray1};
use pyo3::{prelude::*, types::PyTuple};

use crate::{
    arrays::Output,
    errors::InvalidOptions,
    game::{Game, Origin},
};

#[pyclass(module = "nucleum._core")]
pub struct Batch {
    batch: nucleum_core::Batch,
    origin: Arc<Origin>,
}

impl Batch {
    /// Runs the work on `arrays`, which are in the order of the fields of `StepArrays`.
    fn fill<T: Send>(
        &mut self,
        arrays: &Bound<'_, PyTuple>,
        work: impl Send + FnOnce(&mut nucleum_core::Batch, StepArrays) -> T,
    ) -> PyResult<T> {
        let (py, rules, games) = (arrays.py(), self.batch.rules().clone(), self.batch.num_games());
        let given: [Bound<PyAny>; 6] = arrays.extract()?;
        let mut observations =
            Output::new(py, "observations", Some(&given[0]), &[games, rules.layout().size()])?;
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
        Ok(py.detach(|| work(&mut self.batch, outputs)))
    }
}

#[pymethods]
impl Batch {
    /// `root` is a game with explicit chance, before its first draw.
    #[new]
    fn new(root: &Game, games: usize, margin: bool, threads: usize) -> Self {
        let (rules, reward) =
            (root.game.rules(), if margin { Reward::Margin } else { Reward::Win });
        let batch =
            nucleum_core::Batch::new(rules.clone(), *root.game.state(), games, reward, threads);
        Self { batch, origin: root.origin.clone() }
    }

    fn reset(&mut self, seed: Option<u64>, arrays: &Bound<'_, PyTuple>) -> PyResult<()> {
        self.fill(arrays, |batch, outputs| batch.reset(seed, outputs))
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
        let result = self.fill(arrays, |batch, outputs| batch.step(&ids, outputs))?;
        Ok(result.err().map(|Refusal(game)| game))
    }

    fn sample<'py>(&mut self, py: Python<'py>) -> Bound<'py, PyArray1<i64>> {
        PyArray1::from_iter(py, self.batch.sample())
    }

    fn game(&self, place: usize, finished: bool) -> Option<Game> {
        let game =
            (place < self.batch.num_games()).then(|| self.batch.game(place, finished)).flatten();
        game.map(|game| Game { game, origin: self.origin.clone() })
    }

    fn final_observations<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyArrayDyn<f32>>> {
        let (rules, size) = (self.batch.rules(), self.batch.rules().layout().size());
        let mut out = Output::new(py, "out", None, &[self.batch.num_games(), size])?;
        for (row, ending) in out.cells().chunks_mut(size).zip(self.batch.endings()) {
            if let Some((state, seat)) = ending {
                state.observe(rules, Node::Over, seat, row);
            }
        }
        Ok(out.array)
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

/// The observation of each game, for the seat that decides in it. Fills `masks` too, if given.
#[pyfunction]
#[pyo3(signature = (games, out=None, masks=None))]
pub fn observe_many<'py>(
    games: &Bound<'py, PyAny>,
    out: Option<&Bound<'py, PyAny>>,
    masks: Option<&Bound<'py, PyAny>>,
) -> PyResult<Bound<'py, PyArrayDyn<f32>>> {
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
    let mut out = Output::new(py, "out", out, &[games.len(), size])?;
    if masks.is_some() {
        let mut masks = Output::new(py, "masks", masks, &[games.len(), actions])?;
        for (game, mask) in games.iter().zip(masks.cells().chunks_mut(actions)) {
            game.game.rules().fill_mask(game.game.legal_actions(), mask);
        }
    }
    for (Game { game, .. }, row) in
        games.iter().map(|game| &**game).zip(out.cells().chunks_mut(size))
    {
        let seat = match game.node() {
            Node::Decision(seat) => seat,
            _ => game.state().turn_player(),
        };
        game.state().observe(game.rules(), game.node(), seat, row);
    }
    Ok(out.array)
}
