//! The decisions of a finished game as arrays, for the shards of self-play.

use nucleum_core::{Node, ids::Id};
use numpy::{PyArray1, PyArrayMethods};
use pyo3::{prelude::*, types::PyTuple};

use crate::{errors::IllegalAction, game::Game};

/// Plays `actions` on a copy of `start`. For each of the ascending `steps`, it gives what held
/// before that action: the seat, the turn, the scores, the observation in bytes, and the mask in
/// bits, the lowest first.
#[pyfunction]
pub fn decisions<'py>(
    py: Python<'py>,
    start: &Game,
    actions: Vec<usize>,
    steps: Vec<usize>,
) -> PyResult<Bound<'py, PyTuple>> {
    let (mut game, rules, rows) = (start.game.clone(), start.game.rules(), steps.len());
    let (size, width) = (rules.layout().size(), rules.num_actions().div_ceil(8));
    let (mut seats, mut turns, mut scores) = (Vec::new(), Vec::new(), Vec::new());
    let (mut observations, mut masks) = (vec![0u8; rows * size], vec![0u8; rows * width]);
    for (step, &id) in actions.iter().enumerate() {
        let row = seats.len();
        if let (Node::Decision(seat), true) = (game.node(), steps.get(row) == Some(&step)) {
            let state = game.state();
            seats.push(seat.index() as i8);
            turns.push(state.turn() as i32);
            scores.extend_from_slice(&state.scores(rules)[..rules.num_seats()]);
            state.observe_as(rules, game.node(), seat, &mut observations[row * size..][..size]);
            for id in game.legal_ids().map(usize::from) {
                masks[row * width + id / 8] |= 1 << (id % 8);
            }
        }
        if rules.actions().get(id).is_none_or(|&action| game.apply(action).is_err()) {
            return Err(IllegalAction::new_err(format!("action {id} is not legal at step {step}")));
        }
    }
    (
        PyArray1::from_vec(py, seats),
        PyArray1::from_vec(py, turns),
        PyArray1::from_vec(py, scores).reshape([rows, rules.num_seats()])?,
        PyArray1::from_vec(py, observations).reshape([rows, size])?,
        PyArray1::from_vec(py, masks).reshape([rows, width])?,
    )
        .into_pyobject(py)
}
