//! The native half of `ExpertBot`, of analysis and of training.

use std::{
    sync::{Mutex, OnceLock},
    thread,
    time::{Duration, Instant},
};

use nucleum_core::{
    Action, Luck, Rules,
    expert::{self, Budget, FEATURES, Features, Forecast, Purpose, Searcher},
};
use numpy::{PyArray1, PyArrayDyn, PyArrayMethods};
use pyo3::{prelude::*, types::PyTuple};

use crate::{
    arrays::{Output, load_numpy},
    chunks::in_chunks,
    errors::{InvalidOptions, invalid_data},
    game::Game,
    games,
};

/// The time between two checks for Ctrl-C.
const SIGNAL_CHECK_INTERVAL: Duration = Duration::from_millis(50);

/// The games that `evaluate` takes before it first looks for Ctrl-C.
const FIRST_CHUNK: usize = 4096;

/// The scores, the wins and the margins, by seat.
type BySeat = [Vec<f32>; 3];
/// A line's actions, the position key before each, its forecast, and its margin in each rollout.
type Line = (Vec<u16>, Vec<u64>, BySeat, Vec<f32>);

fn by_seat(forecast: Forecast, rules: &Rules) -> BySeat {
    [forecast.scores, forecast.wins, forecast.margins].map(|all| all[..rules.num_seats()].to_vec())
}

#[pyclass(frozen, module = "nucleum._core")]
pub struct Network(pub expert::Network);

#[pymethods]
impl Network {
    /// `game` only supplies the feature names, which are the same for all games.
    #[new]
    fn new(bytes: &[u8], game: &Game) -> PyResult<Self> {
        expert::Network::from_bytes(bytes, &feature_names(game)).map(Self).map_err(invalid_data)
    }

    fn forecast(&self, game: &Game) -> BySeat {
        let (rules, state) = (game.game.rules(), game.game.state());
        by_seat(Searcher::new(&Features::new(rules), &self.0).forecast(state), rules)
    }

    /// The margins and the wins, each by game and seat.
    fn evaluate<'py>(
        &self,
        games: &Bound<'py, PyAny>,
        threads: usize,
    ) -> PyResult<Bound<'py, PyTuple>> {
        let (py, games, mut forecasts) = (games.py(), games::copies(games)?, Vec::new());
        in_chunks(py, games.len(), FIRST_CHUNK, |part| {
            forecasts.extend(expert::forecast_many(&self.0, &games[part], threads));
        })?;
        load_numpy(py)?;
        let seats = games[0].rules().num_seats();
        let array = |cells: Vec<f32>| PyArray1::from_vec(py, cells).reshape([games.len(), seats]);
        let margins = forecasts.iter().flat_map(|forecast| &forecast.margins[..seats]);
        let wins = forecasts.iter().flat_map(|forecast| &forecast.wins[..seats]);
        (array(margins.copied().collect())?, array(wins.copied().collect())?).into_pyobject(py)
    }

    /// The best lines of the turn, then the best that starts with `given`. It calls `check` now
    /// and then, and ends with whatever that raises.
    #[expect(clippy::too_many_arguments)]
    fn search(
        &self,
        game: &Bound<'_, Game>,
        seed: u64,
        number: u64,
        nodes: u32,
        seconds: f64,
        threads: usize,
        explain: bool,
        slips: Option<f32>,
        given: Option<Vec<usize>>,
        check: Option<Py<PyAny>>,
    ) -> PyResult<Vec<Line>> {
        let (py, started) = (game.py(), Instant::now());
        let (rules, state) = {
            let game = &game.try_borrow()?.game;
            (game.rules().clone(), *game.state())
        };
        let to_play = slips.map_or(Purpose::Play, |slips| Purpose::PlayCasually { slips });
        let purpose = if explain { Purpose::Explain } else { to_play };
        let budget = Budget { nodes, purpose };
        let given: Option<Vec<Action>> = given
            .map(|ids| ids.iter().filter_map(|&id| rules.actions().get(id).copied()).collect());
        let (seed, caller) = (Luck::derive(seed, number), thread::current().id());
        let (checked, interrupt) = (Mutex::new(started), OnceLock::new());
        let poll = |py: Python<'_>| {
            py.check_signals()?;
            check.as_ref().map_or(Ok(()), |check| check.call0(py).map(drop))
        };
        poll(py)?;
        let lines = py.detach(|| {
            let stop = || {
                // Only the caller's thread gets signals, and holds the context of `check`.
                if interrupt.get().is_none()
                    && thread::current().id() == caller
                    && let Ok(mut checked) = checked.lock()
                    && checked.elapsed() > SIGNAL_CHECK_INTERVAL
                {
                    *checked = Instant::now();
                    if let Err(error) = Python::attach(poll) {
                        interrupt.get_or_init(|| error);
                    }
                }
                interrupt.get().is_some() || started.elapsed().as_secs_f64() > seconds
            };
            let features = Features::new(&rules);
            let mut searcher = Searcher::new(&features, &self.0).with_threads(threads);
            let lines = searcher.search(&state, seed, budget, given.as_deref(), &stop);
            let line = |(place, expert::Line { actions, forecast, margins, .. })| {
                let keyed = place == 0 && !explain;
                let keys = if keyed { searcher.keys(&state, seed, &actions) } else { Vec::new() };
                let ids = actions.iter().map(|&action| rules.id(action)).collect();
                (ids, keys, by_seat(forecast, &rules), margins)
            };
            lines.into_iter().enumerate().map(line).collect()
        });
        interrupt.into_inner().map_or(Ok(lines), Err)
    }
}

/// Whether a turn has been opened and not finished. The setup is no such turn.
#[pyfunction]
pub fn turn_is_open(game: &Game) -> bool {
    game.game.state().turn_is_open()
}

#[pyfunction]
pub fn feature_names(game: &Game) -> Vec<String> {
    Features::new(game.game.rules()).names()
}

/// Games by seats by features. The games must have one number of seats.
#[pyfunction]
pub fn feature_rows<'py>(
    py: Python<'py>,
    games: Vec<Bound<'py, Game>>,
    threads: usize,
) -> PyResult<Bound<'py, PyArrayDyn<f32>>> {
    let seats_of = |game: &Bound<Game>| Ok(game.try_borrow()?.game.rules().num_seats());
    let seats: Vec<usize> = games.iter().map(seats_of).collect::<PyResult<_>>()?;
    if let Some(index) = seats.iter().position(|&count| count != seats[0]) {
        let cause = format!("games[{index}] has another number of seats than games[0]");
        return Err(InvalidOptions::new_err(cause));
    }
    let seats = seats.first().copied().unwrap_or(1);
    // numpy may give up the GIL, so no game is borrowed yet.
    let mut out = Output::<f32>::empty(py, &[games.len(), seats, FEATURES])?;
    let games = games.iter().map(Bound::try_borrow).collect::<Result<Vec<_>, _>>()?;
    let games: Vec<_> = games.iter().map(|game| &game.game).collect();
    expert::write_features(&games, out.cells().as_chunks_mut().0, threads);
    Ok(out.array)
}
