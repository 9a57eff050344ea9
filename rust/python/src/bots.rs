//! The native halves of `GreedyBot` and `MctsBot`.

use std::time::Instant;

use nucleum_core::{Action, Luck, Mcts, Node, bots::Greedy, ids::Seat};
use numpy::PyArray1;
use pyo3::prelude::*;

use crate::{arrays::load_numpy, chunks::CHUNK_TIME, errors::IllegalAction, game::Game};

fn deciding(game: &nucleum_core::Game) -> PyResult<Seat> {
    let why = match game.node() {
        Node::Decision(seat) => return Ok(seat),
        Node::Chance(_) => "chance decides now",
        Node::Over => "the game is over",
    };
    Err(IllegalAction::new_err(format!("there is nothing to choose: {why}")))
}

/// The greedy bot's action at its decision with this number.
#[pyfunction]
pub fn greedy(game: &Game, seed: u64, number: u64) -> PyResult<u16> {
    Ok(game.game.rules().id(greedy_action(&game.game, seed, number)?))
}

/// Takes the greedy bot's actions for as long as the same seat decides, and counts them. `number`
/// is that of the first decision.
#[pyfunction]
pub fn greedy_decisions(game: &mut Game, seed: u64, number: u64) -> PyResult<u64> {
    let (game, mut taken) = (&mut game.game, 0);
    let node = game.node();
    while game.node() == node {
        let action = greedy_action(game, seed, number + taken)?;
        game.apply(action).expect("the bot picks from the legal actions");
        taken += 1;
    }
    Ok(taken)
}

fn greedy_action(game: &nucleum_core::Game, seed: u64, number: u64) -> PyResult<Action> {
    let (seat, random) = (deciding(game)?, Luck::derive(seed, number));
    Ok(Greedy::TUNED.choose(game.state(), game.rules(), seat, game.legal_actions(), random))
}

/// What the greedy bot rates each id at, in VP; minus infinity where it is not legal.
#[pyfunction]
pub fn greedy_prices<'py>(game: &Bound<'py, Game>) -> PyResult<Bound<'py, PyArray1<f32>>> {
    let py = game.py();
    load_numpy(py)?;
    let game = &game.try_borrow()?.game;
    let (rules, seat) = (game.rules(), deciding(game)?);
    let mut prices = vec![f32::NEG_INFINITY; rules.num_actions()];
    Greedy::TUNED.rate(game.state(), rules, seat, game.legal_actions(), |action, price| {
        prices[usize::from(rules.id(action))] = price;
    });
    Ok(PyArray1::from_slice(py, &prices))
}

/// A search's action, the simulations that each legal action had, and its value.
type Found = (u16, Vec<(u16, u32)>, f64);

/// Searches until either limit is reached.
#[pyfunction]
pub fn search(
    game: &Bound<'_, Game>,
    seed: u64,
    number: u64,
    simulations: u32,
    seconds: f64,
) -> PyResult<Found> {
    let (py, started) = (game.py(), Instant::now());
    let (rules, mut search) = {
        let game = &game.try_borrow()?.game;
        let (rules, seat, legal) = (game.rules(), deciding(game)?, game.legal_actions());
        (
            rules.clone(),
            Mcts::new(rules.clone(), game.state(), seat, legal, Luck::derive(seed, number)),
        )
    };
    let (mut left, late) = (simulations, || started.elapsed().as_secs_f64() >= seconds);
    while left > 0 && (left == simulations || !late()) {
        py.check_signals()?;
        let pause = Instant::now() + CHUNK_TIME;
        left -= py.detach(|| search.run(left, || late() || Instant::now() >= pause));
    }
    let visits = search.visits().map(|(action, visits)| (rules.id(action), visits));
    Ok((rules.id(search.best()), visits.collect(), search.value()))
}
