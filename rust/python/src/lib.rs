//! `nucleum._core`: bindings and nothing else. `_core.pyi` gives their types.

mod afterstates;
mod arrays;
mod batch;
mod bots;
mod chunks;
mod decisions;
mod environments;
mod errors;
mod exit;
mod expert;
mod game;
mod games;
mod observations;
mod plain_data;
mod planner;
mod playouts;
mod rules;
mod search;
mod self_play;
mod turns;

// Calls on a shared `Game` are atomic only under the GIL, so a free-threaded Python must enable it.
#[pyo3::pymodule(gil_used = true)]
mod _core {
    use pyo3::prelude::*;

    #[pymodule_export]
    use crate::{
        afterstates::afterstates,
        batch::Batch,
        bots::{greedy, greedy_decisions, greedy_prices, search},
        decisions::{decisions, unpacked},
        environments::{
            Observer, after_legal, observation_list, outside_masks, score_arrays, seat_mask,
        },
        expert::{Network, feature_names, feature_rows, turn_is_open},
        game::{Game, Seats},
        observations::observe_many,
        plain_data::is_plain,
        planner::BatchedPlanner,
        playouts::Replays,
        rules::Rules,
        search::Trees,
        self_play::self_play,
        turns::{TurnSearch, solve_endgame},
    };

    /// Whether the module was built with optimisation.
    #[pymodule_export]
    const RELEASE: bool = !cfg!(debug_assertions);

    /// The bytes of one position.
    #[pymodule_export]
    const STATE_SIZE: usize = size_of::<nucleum_core::State>();

    #[pymodule_init]
    fn init(module: &Bound<'_, PyModule>) -> PyResult<()> {
        crate::exit::register(module.py())
    }
}
