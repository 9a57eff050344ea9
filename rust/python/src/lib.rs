//! `nucleum._core`: bindings and nothing else. `_core.pyi` gives their types.

mod arrays;
mod batch;
mod bots;
mod errors;
mod game;
mod observations;
mod playouts;
mod rules;

#[pyo3::pymodule]
mod _core {
    #[pymodule_export]
    use crate::{
        batch::Batch,
        bots::{greedy, search},
        game::{Game, Seats},
        observations::observe_many,
        playouts::Replays,
        rules::Rules,
    };

    /// Whether the module was built with optimisation.
    #[pymodule_export]
    const RELEASE: bool = !cfg!(debug_assertions);

    /// The bytes of one position.
    #[pymodule_export]
    const STATE_SIZE: usize = size_of::<nucleum_core::State>();
}
