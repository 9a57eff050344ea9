//! A caller's list of games, checked and copied, so that work on it needs no GIL.

use std::sync::Arc;

use nucleum_core::Node;
use pyo3::{exceptions::PyTypeError, prelude::*};

use crate::{
    errors::{IllegalAction, InvalidOptions},
    exit,
    game::Game,
};

/// One or more games with the same `spec_id`. Other threads may go on with the originals.
pub fn copies(games: &Bound<'_, PyAny>) -> PyResult<Vec<nucleum_core::Game>> {
    let unfit = || InvalidOptions::new_err("games must be a list of one or more nucleum.Game");
    let (py, _delay) = (games.py(), exit::delay(games.py()));
    let listed = games
        .try_iter()
        .map_err(|error| if error.is_instance_of::<PyTypeError>(py) { unfit() } else { error })?;
    let listed: Vec<Bound<Game>> =
        listed.map(|game| game?.cast_into().map_err(|_| unfit())).collect::<PyResult<_>>()?;
    let first = listed.first().ok_or_else(unfit)?;
    let spec = |game: &Bound<Game>| game.getattr("spec_id")?.extract::<String>();
    let mut copies: Vec<nucleum_core::Game> = Vec::with_capacity(listed.len());
    for (index, game) in listed.iter().enumerate() {
        py.check_signals()?;
        copies.push(game.try_borrow()?.game.clone());
        if !Arc::ptr_eq(copies[index].rules(), copies[0].rules()) && spec(game)? != spec(first)? {
            return Err(InvalidOptions::new_err(format!(
                "games[{index}] has another spec_id than games[0]"
            )));
        }
    }
    Ok(copies)
}

/// The error for a game of a list in which no seat decides.
pub fn nothing_to_choose(index: usize, node: Node) -> PyErr {
    let why = if node == Node::Over { "the game is over" } else { "chance decides now" };
    IllegalAction::new_err(format!("there is nothing to choose in games[{index}]: {why}"))
}
