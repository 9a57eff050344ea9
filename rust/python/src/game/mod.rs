//! The native half of `nucleum.Game`, and what its methods share.
//!
//! A method does all that can let another thread run, such as calling Python or making an array,
//! before it borrows the game or afterwards. So a thread that reads never stops one that plays.

mod events;
mod methods;
mod views;

use std::{cell::Cell, sync::Arc};

use nucleum_core::{
    Action,
    ids::{Id, Seat},
};
use pyo3::{
    prelude::*,
    sync::PyOnceLock,
    types::{PyBool, PyList, PyString, PyTuple},
};

pub use self::{
    events::EventCache,
    views::{LastViews, Seats},
};
use crate::{
    errors::{IllegalAction, NucleumError},
    exit,
    rules::{Rules, whole_number},
};

/// What a game and all its clones have in common.
pub struct Origin {
    pub rules: Py<Rules>,
    pub edition: Py<PyAny>,
    pub options: Py<PyAny>,
    pub from_position: bool,
    pub views: LastViews,
}

#[pyclass(subclass, module = "nucleum._core")]
#[derive(Clone)]
pub struct Game {
    pub game: nucleum_core::Game,
    pub origin: Arc<Origin>,
}

thread_local! {
    /// A copy on its way into `__new__`. As an argument it would cost two tuples.
    static COPY: Cell<Option<Game>> = const { Cell::new(None) };
}

impl Game {
    /// An exact copy, of the same Python class and with the same attributes.
    pub fn copy<'py>(slf: &Bound<'py, Self>) -> PyResult<Bound<'py, Self>> {
        static NEW: PyOnceLock<(Py<PyAny>, Py<PyAny>, Py<PyTuple>)> = PyOnceLock::new();
        let py = slf.py();
        let (new, usual_class, arguments) = NEW.get_or_try_init(py, || {
            let class = py.import("nucleum.engine.game")?.getattr("Game")?;
            let (new, arguments) =
                (py.get_type::<Self>().getattr("__new__")?, PyTuple::new(py, [&class])?);
            PyResult::Ok((new.unbind(), class.unbind(), arguments.unbind()))
        })?;
        let copy = if slf.get_type_ptr().cast() == usual_class.as_ptr() {
            COPY.set(Some(slf.try_borrow()?.clone()));
            new.bind(py).call1(arguments.bind(py))?
        } else {
            let _delay = exit::delay(py);
            let copy = new.bind(py).call1((slf.get_type(), slf))?;
            slf.call_method1("_share_attributes", (copy,))?
        };
        Ok(copy.cast_into()?)
    }

    /// Fails only if the garbage collector runs Python code in the middle of a read.
    #[inline]
    fn changing<'py>(slf: &Bound<'py, Self>) -> PyResult<PyRefMut<'py, Self>> {
        let busy = |_| NucleumError::new_err("another thread is reading this game: try again");
        slf.try_borrow_mut().map_err(busy)
    }

    /// Python resolves a text that is not exact, and words the error for anything that is no id.
    fn action(slf: &Bound<'_, Self>, given: &Bound<'_, PyAny>) -> PyResult<Action> {
        if let Some(action) = slf.try_borrow()?.origin.rules.get().find(given) {
            return Ok(action);
        }
        let by_id =
            |id: usize| PyResult::Ok(slf.try_borrow()?.game.rules().actions().get(id).copied());
        if !given.is_instance_of::<PyString>()
            && !given.is_instance_of::<PyBool>()
            && let Ok(id) = given.extract()
            && let Some(action) = by_id(id)?
        {
            return Ok(action);
        }
        let id = slf.call_method1("describe", (given,))?.getattr("id")?.extract()?;
        by_id(id)?.ok_or_else(|| IllegalAction::new_err(format!("there is no action {id}")))
    }

    fn apply_checked(slf: &Bound<'_, Self>, given: &Bound<'_, PyAny>) -> PyResult<()> {
        let _delay = exit::delay(slf.py());
        let action = Self::action(slf, given)?;
        if Self::changing(slf)?.game.apply(action).is_ok() {
            return Ok(());
        }
        let id = slf.try_borrow()?.game.rules().id(action);
        Err(PyErr::from_value(slf.call_method1("_refusal", (id,))?))
    }

    fn list<'py>(&self, py: Python<'py>, actions: &[Action]) -> PyResult<Bound<'py, PyList>> {
        self.origin.rules.get().list(py, actions.iter().map(|&action| self.game.rules().id(action)))
    }

    pub fn seat(slf: &Bound<'_, Self>, given: &Bound<'_, PyAny>) -> PyResult<Seat> {
        let last = slf.try_borrow()?.game.rules().num_seats() - 1;
        Ok(Seat::new(whole_number("seat", given, last as u64)? as usize))
    }
}
