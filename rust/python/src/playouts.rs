//! The outcomes of playouts as numpy arrays, and replaying them.

use std::ops::Range;

use nucleum_core::{
    Game, Luck, Outcome, Policy, Rules,
    ids::{Id, Seat},
};
use pyo3::{exceptions::PyRuntimeError, prelude::*, types::PyTuple};

use crate::{arrays::Output, chunks::in_chunks};

/// The games that are played before the first look for Ctrl-C.
const FIRST_CHUNK: usize = 64;

/// The outcomes that `play` gives for these games, as the fields of `nucleum.Playouts`. It is asked
/// for a part at a time, so that the arrays are nearly all the memory that is needed.
pub fn arrays<'py>(
    py: Python<'py>,
    games: Range<u64>,
    rules: &Rules,
    play: impl Fn(Range<u64>) -> Vec<Outcome> + Sync,
) -> PyResult<Bound<'py, PyTuple>> {
    // A user's card can make a Baron many times slower than the built-in one.
    let first_size = if rules.is_solo() { 1 } else { FIRST_CHUNK };
    let seats = rules.num_seats();
    let rows = games.end.saturating_sub(games.start) as usize;
    let (by_game, by_seat) = (&[rows], &[rows, seats]);
    let mut out = (
        Output::empty(py, by_seat)?,
        Output::empty(py, by_seat)?,
        Output::empty(py, by_seat)?,
        Output::empty(py, by_game)?,
        Output::empty(py, by_game)?,
        Output::empty(py, by_game)?,
    );
    let (scores, returns, experiments) = (out.0.cells(), out.1.cells(), out.2.cells());
    let (decisions, turns, truncated) = (out.3.cells(), out.4.cells(), out.5.cells());
    in_chunks(py, rows, first_size, |part| {
        let outcomes = play(games.start + part.start as u64..games.start + part.end as u64);
        for (row, outcome) in part.zip(outcomes) {
            for (seat, cell) in (0..seats).zip(row * seats..) {
                scores[cell] = outcome.scores[seat];
                returns[cell] = share(outcome.winners, Seat::new(seat));
                experiments[cell] = outcome.experiments[seat].map_or(u8::MAX, |e| e.index() as u8);
            }
            (decisions[row], turns[row], truncated[row]) =
                (outcome.decisions, outcome.turns, outcome.truncated);
        }
    })?;
    (out.0.array, out.1.array, out.2.array, out.3.array, out.4.array, out.5.array).into_pyobject(py)
}

/// The seat's share of a win: the winners split 1 equally.
pub fn share(winners: nucleum_core::Set<Seat>, seat: Seat) -> f64 {
    if winners.contains(seat) { 1.0 / f64::from(winners.len()) } else { 0.0 }
}

/// Greedy games, as `State::replay` takes them.
#[pyclass(frozen, module = "nucleum._core")]
pub struct Replays {
    root: Game,
    games: Vec<(Luck, Vec<u16>)>,
}

impl Replays {
    pub fn of(root: &Game, games: u64, seed: u64) -> Self {
        let games = (0..games).map(|game| root.script(Policy::Greedy, seed, game)).collect();
        Self { root: root.clone(), games }
    }
}

#[pymethods]
impl Replays {
    /// Plays them again, listing the legal actions at every decision. Returns how many there were.
    fn run(&self, py: Python<'_>) -> PyResult<usize> {
        let replay = |(luck, places): &(Luck, Vec<u16>)| {
            let mut state = *self.root.state();
            state.replay(self.root.rules(), *luck, places).then_some(places.len())
        };
        let decisions = py.detach(|| self.games.iter().map(replay).sum::<Option<_>>());
        decisions.ok_or_else(|| PyRuntimeError::new_err("a greedy game did not replay"))
    }
}
