//! The native half of `nucleum.Turns`, and the solver of the puzzles.

use std::{
    sync::{Arc, Mutex, MutexGuard},
    time::Instant,
};

use nucleum_core::{Endgame, Rules, Turns};
use pyo3::{prelude::*, sync::MutexExt, types::PyTuple};

use crate::{chunks::CHUNK_TIME, game::Game};

/// The positions that are expanded between two looks at the clock.
const BATCH: usize = 256;

#[pyclass(frozen, module = "nucleum._core")]
pub struct TurnSearch {
    rules: Arc<Rules>,
    /// Boxed, as Python does not align an object as strictly as the search needs.
    turns: Mutex<Box<Turns>>,
}

impl TurnSearch {
    fn lock(&self, py: Python<'_>) -> MutexGuard<'_, Box<Turns>> {
        self.turns.lock_py_attached(py).expect("the search does not panic")
    }

    /// Searches for one chunk of time. Gives the number found, once that is enough or all.
    fn search_chunk(&self, wanted: usize) -> Option<usize> {
        let mut turns = self.turns.lock().expect("the search does not panic");
        let started = Instant::now();
        while (0..BATCH).all(|_| turns.found() < wanted && turns.expand()) {
            if started.elapsed() > CHUNK_TIME {
                return None;
            }
        }
        Some(turns.found())
    }
}

#[pymethods]
impl TurnSearch {
    #[new]
    fn new(game: &Game) -> Self {
        Self {
            rules: game.game.rules().clone(),
            turns: Mutex::new(Box::new(Turns::new(&game.game))),
        }
    }

    /// Searches until `wanted` turns are found or no more can be, and gives the number found.
    fn find(&self, py: Python<'_>, wanted: usize) -> PyResult<usize> {
        loop {
            if let Some(found) = py.detach(|| self.search_chunk(wanted)) {
                return Ok(found);
            }
            py.check_signals()?;
        }
    }

    /// Whether the position has no turns but those found.
    fn is_complete(&self, py: Python<'_>) -> bool {
        self.lock(py).is_complete()
    }

    /// The ids of each turn in this range that has been found.
    fn actions<'py>(
        &self,
        py: Python<'py>,
        start: usize,
        end: usize,
    ) -> PyResult<Vec<Bound<'py, PyTuple>>> {
        // Making a tuple can run the garbage collector, so the lock is given up first.
        let turns = self.lock(py);
        let found: Vec<_> = (start..end).map_while(|index| turns.get(index)).collect();
        drop(turns);
        let ids = |actions: &Vec<_>| PyTuple::new(py, actions.iter().map(|&a| self.rules.id(a)));
        found.iter().map(ids).collect()
    }
}

/// The fields of `Endgame`, with the ids of its actions.
type Solved = (i32, i32, Vec<u16>, usize);

/// Solves the rest of the game for a seat, as `Endgame::solve` does. `limit` bounds the time.
#[pyfunction]
pub fn solve_endgame(
    game: &Bound<'_, Game>,
    seat: &Bound<'_, PyAny>,
    limit: usize,
) -> PyResult<Option<Solved>> {
    let (py, seat) = (game.py(), Game::seat(game, seat)?);
    let game = game.try_borrow()?.game.clone();
    let solved = py.detach(|| Endgame::solve(&game, seat, limit));
    Ok(solved.map(|Endgame { highest, secured, actions, nodes }| {
        let ids = actions.iter().map(|&action| game.rules().id(action)).collect();
        (highest, secured, ids, nodes)
    }))
}
