//! The native half of training.

use nucleum_core::{
    MAX_SEATS,
    expert::{
        EXAMPLE_ACTIONS, ExampleAction, FEATURES, Forecast, SelfPlayConfig, TERMS, Trajectory,
    },
};
use numpy::{Element, PyArray1, PyArrayDyn, PyArrayMethods};
use pyo3::{prelude::*, types::PyDict};

use crate::{arrays::load_numpy, expert::Network, game::Game};

/// Plays games `first` to `end` between two networks, and gives the arrays of all their positions,
/// policy examples and results by name. `search` has each side's nodes, and whether rollouts follow.
#[pyfunction]
pub fn self_play<'py>(
    networks: [Bound<'py, Network>; 2],
    root: &Bound<'py, Game>,
    seed: u64,
    games: (u64, u64),
    search: ([u32; 2], bool),
    exploration: f32,
    td_lambda: f32,
) -> PyResult<Bound<'py, PyDict>> {
    let (nodes, rollouts) = search;
    let (py, config) = (root.py(), SelfPlayConfig { nodes, rollouts, exploration, td_lambda });
    let (rules, start) = {
        let root = &root.try_borrow()?.game;
        (root.rules().clone(), *root.state())
    };
    let (networks, seats) =
        (networks.each_ref().map(|network| &network.get().0), rules.num_seats());
    let games = py.detach(|| config.play(&rules, &start, networks, seed, games.0..games.1));
    load_numpy(py)?;
    let joined = |part: &dyn Fn(&Trajectory) -> &[f32], shape: &[usize]| {
        array(py, games.iter().map(part).collect::<Vec<_>>().concat(), shape)
    };
    let ends = |part: fn(&Forecast) -> &[f32; MAX_SEATS]| {
        joined(&|game| &part(&game.end)[..seats], &[seats])
    };
    let examples = || games.iter().flat_map(|game| &game.examples);
    let actions = || examples().flat_map(|(_, example)| &example.actions);
    let by_action = |part: fn(&ExampleAction) -> f32| {
        array(py, actions().map(part).collect(), &[EXAMPLE_ACTIONS])
    };

    let out = PyDict::new(py);
    out.set_item("features", joined(&|game| game.rows.as_flattened(), &[seats, FEATURES])?)?;
    out.set_item("scores", joined(&|game| &game.scores, &[seats])?)?;
    out.set_item("targets", joined(&|game| &game.targets, &[seats])?)?;
    out.set_item(
        "lengths",
        array(py, games.iter().map(|game| (game.rows.len() / seats) as i64).collect(), &[])?,
    )?;
    out.set_item("final_scores", ends(|end| &end.scores)?)?;
    out.set_item("wins", ends(|end| &end.wins)?)?;
    let roots: Vec<_> = examples().map(|&(row, _)| row).collect();
    out.set_item("roots", array(py, roots.into_flattened(), &[FEATURES])?)?;
    let terms: Vec<_> = actions().map(|action| action.terms).collect();
    out.set_item("terms", array(py, terms.into_flattened(), &[EXAMPLE_ACTIONS, TERMS])?)?;
    out.set_item(
        "kinds",
        array(py, actions().map(|action| action.kind).collect(), &[EXAMPLE_ACTIONS])?,
    )?;
    out.set_item("regrets", by_action(|action| action.regret)?)?;
    out.set_item("counts", by_action(|action| action.count)?)?;
    Ok(out)
}

/// An array of as many items of this shape as the cells make.
fn array<'py, T: Element>(
    py: Python<'py>,
    cells: Vec<T>,
    item: &[usize],
) -> PyResult<Bound<'py, PyArrayDyn<T>>> {
    let items = cells.len() / item.iter().product::<usize>();
    PyArray1::from_vec(py, cells).reshape([&[items], item].concat())
}
