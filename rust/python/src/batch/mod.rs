//! The native half of `nucleum.VecGame`.

mod filling;

use std::sync::Arc;

use filling::Call;
use nucleum_core::{
    Node, Opponent, Opponents, Refill, Refusal, Reward, State,
    ids::{Id, Seat},
};
use numpy::{Element, PyArray1, PyArrayDyn, PyReadonlyArray1};
use pyo3::{prelude::*, types::PyTuple};

use crate::{
    arrays::{CellType, Output},
    errors::{InvalidOptions, invalid_data},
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

/// Checked by Python: a name and the simulations for each opponent, and the learning seat.
type Lineup = (Vec<(String, u32)>, Option<usize>);

/// The games that a call is for; without flags, all.
type Chosen<'py> = Option<PyReadonlyArray1<'py, bool>>;

impl Batch {
    /// A copy, since another thread could change the array once the GIL is released.
    fn one_each<T: Element + Copy>(&self, array: &PyReadonlyArray1<T>) -> PyResult<Vec<T>> {
        let items = array.as_array().to_vec();
        let fits = items.len() == self.batch.num_games();
        fits.then_some(items).ok_or_else(|| InvalidOptions::new_err("each game needs one item"))
    }

    fn scores_in<'py, 'a>(
        &self,
        py: Python<'py>,
        states: impl Iterator<Item = Option<&'a State>>,
    ) -> PyResult<Bound<'py, PyArrayDyn<i32>>> {
        let (rules, seats) = (self.batch.rules(), self.batch.rules().num_seats());
        let mut out = Output::new(py, "out", None, &[self.batch.num_games(), seats])?;
        for (row, state) in out.cells().chunks_mut(seats).zip(states) {
            if let Some(state) = state {
                row.copy_from_slice(&state.scores(rules)[..seats]);
            }
        }
        Ok(out.array)
    }
}

fn opponents_of((bots, seat): Lineup) -> Opponents {
    let bot = |(name, simulations): &(String, u32)| match name.as_str() {
        "random" => Opponent::Random,
        "greedy" => Opponent::Greedy,
        _ => Opponent::Mcts(*simulations),
    };
    Opponents { bots: bots.iter().map(bot).collect(), seat: seat.map(Seat::new) }
}

#[pymethods]
impl Batch {
    /// `root` is a game with explicit chance, before its first draw. With `only_changes`, every
    /// call must get the same arrays, and nothing else may write to them.
    #[new]
    fn new(
        root: &Game,
        games: usize,
        reward: &str,
        threads: usize,
        dtype: &Bound<'_, PyAny>,
        only_changes: bool,
        opponents: Option<Lineup>,
    ) -> PyResult<Self> {
        let cells = CellType::of(Some(dtype), None)?;
        let refill = if only_changes { Refill::Changes } else { Refill::All };
        let reward = match reward {
            "margin" => Reward::Margin,
            "score" => Reward::Score,
            _ => Reward::Win,
        };
        let (rules, start) = (root.game.rules().clone(), *root.game.state());
        let mut batch = nucleum_core::Batch::new(rules, start, games, reward, threads);
        if let Some(lineup) = opponents {
            batch = batch.against(opponents_of(lineup));
        }
        Ok(Self { batch, origin: root.origin.clone(), cells, refill })
    }

    fn reset(
        &mut self,
        seed: Option<u64>,
        chosen: Chosen,
        arrays: &Bound<'_, PyTuple>,
    ) -> PyResult<()> {
        self.fill(Call::Reset(seed), chosen, arrays).map(drop)
    }

    /// Returns the first game whose action is not legal, if there is one.
    fn step(
        &mut self,
        actions: PyReadonlyArray1<'_, i64>,
        chosen: Chosen,
        arrays: &Bound<'_, PyTuple>,
    ) -> PyResult<Option<usize>> {
        let ids = self.one_each(&actions)?;
        Ok(self.fill(Call::Step(&ids), chosen, arrays)?.map(|Refusal(game)| game))
    }

    fn save(&self) -> String {
        self.batch.save()
    }

    fn restore(&mut self, py: Python<'_>, json: &str) -> PyResult<()> {
        py.detach(|| self.batch.restore(json)).map_err(invalid_data)
    }

    fn greedy<'py>(&mut self, py: Python<'py>) -> Bound<'py, PyArray1<i64>> {
        PyArray1::from_vec(py, py.detach(|| self.batch.greedy()))
    }

    fn actors<'py>(&self, py: Python<'py>) -> Bound<'py, PyArray1<i64>> {
        let number = |seat: Option<Seat>| seat.map_or(-1, |seat| seat.index() as i64);
        PyArray1::from_iter(py, self.batch.actors().map(number))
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

    fn scores<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyArrayDyn<i32>>> {
        self.scores_in(py, self.batch.states().map(Some))
    }

    fn final_scores<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyArrayDyn<i32>>> {
        self.scores_in(py, self.batch.endings().map(|ending| ending.map(|(state, _)| state)))
    }
}
