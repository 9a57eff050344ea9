//! The decisions of a finished game as arrays, for the shards of self-play.

use nucleum_core::{Node, ids::Id, pack_observation, unpack_observations};
use numpy::{PyArray1, PyArrayDyn, PyArrayMethods, PyReadonlyArray1, PyReadonlyArray2};
use pyo3::{prelude::*, types::PyTuple};

use crate::{
    arrays::Output,
    errors::{IllegalAction, InvalidData},
    game::Game,
};

/// Plays `actions` on a copy of `start`. For each of the ascending `steps`, it gives what held
/// before that action: the seat, the turn, the scores, the packed observation, and the mask in bits,
/// the lowest first. The observations lie end to end, and are followed by their offsets.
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
    let (mut cells, mut masks) = (vec![0u8; size], vec![0u8; rows * width]);
    let (mut observations, mut offsets) = (Vec::new(), vec![0]);
    for (step, &id) in actions.iter().enumerate() {
        let row = seats.len();
        if let (Node::Decision(seat), true) = (game.node(), steps.get(row) == Some(&step)) {
            let state = game.state();
            seats.push(seat.index() as i8);
            turns.push(state.turn() as i32);
            scores.extend_from_slice(&state.scores(rules)[..rules.num_seats()]);
            state.observe(rules, game.node(), seat, &mut cells);
            pack_observation(&cells, &mut observations);
            offsets.push(observations.len() as i64);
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
        PyArray1::from_vec(py, observations),
        PyArray1::from_vec(py, offsets),
        PyArray1::from_vec(py, masks).reshape([rows, width])?,
    )
        .into_pyobject(py)
}

/// A row of `size` cells for each start and length in `spans`, which name parts of `packed`.
#[pyfunction]
pub fn unpacked<'py>(
    packed: PyReadonlyArray1<'py, u8>,
    spans: PyReadonlyArray2<'py, i64>,
    size: usize,
) -> PyResult<Bound<'py, PyArrayDyn<u8>>> {
    let (bytes, (spans, _)) = (packed.as_slice()?, spans.as_slice()?.as_chunks());
    let part = |&[start, length]: &[i64; 2]| bytes.get(start as usize..)?.get(..length as usize);
    let parts: Option<Vec<_>> = spans.iter().map(part).collect();
    let mut out = Output::empty(packed.py(), &[spans.len(), size])?;
    parts.and_then(|parts| unpack_observations(&parts, size, out.cells())).ok_or_else(|| {
        InvalidData::new_err(format!("an observation is not one of {size} cells"))
    })?;
    Ok(out.array)
}
