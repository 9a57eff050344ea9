//! A compiled ruleset, and starting games from it.

use std::sync::Arc;

use nucleum_core::{Action, Chance, Conversions, Experiments, Policy, Settings, State};
use pyo3::{
    exceptions::PyValueError,
    prelude::*,
    types::{PyDict, PyInt, PyList, PyString},
};

use crate::{
    errors::{InvalidOptions, invalid_data},
    exit,
    game::{EventCache, Game, LastViews, Origin},
};

#[pyclass(frozen, module = "nucleum._core")]
pub struct Rules {
    pub rules: Arc<nucleum_core::Rules>,
    /// Every id as a Python int, so that listing actions creates none.
    ids: Vec<Py<PyInt>>,
    ids_by_text: Option<Py<PyDict>>,
    pub events: EventCache,
}

impl Rules {
    /// The action with exactly this text.
    #[inline]
    pub fn find(&self, text: &Bound<'_, PyAny>) -> Option<Action> {
        let text = text.cast_exact::<PyString>().ok()?;
        let id = self.ids_by_text.as_ref()?.bind(text.py()).get_item(text).ok()??;
        self.rules.actions().get(id.extract::<usize>().ok()?).copied()
    }

    #[inline]
    pub fn list<'py>(
        &self,
        py: Python<'py>,
        ids: impl ExactSizeIterator<Item = u16>,
    ) -> PyResult<Bound<'py, PyList>> {
        PyList::new(py, ids.map(|id| &self.ids[usize::from(id)]))
    }
}

#[pymethods]
impl Rules {
    #[new]
    #[pyo3(signature = (json, ids_by_text=None))]
    fn new(py: Python<'_>, json: &str, ids_by_text: Option<Py<PyDict>>) -> PyResult<Self> {
        let rules = nucleum_core::Rules::from_json(json).map_err(invalid_data)?;
        let ids = (0..rules.actions().len()).map(|id| PyInt::new(py, id).unbind()).collect();
        Ok(Self { rules: Arc::new(rules), ids, ids_by_text, events: EventCache::default() })
    }

    /// A game with these `Options`, at the position or else at the setup.
    fn start(
        slf: &Bound<'_, Self>,
        edition: Py<PyAny>,
        options: &Bound<'_, PyAny>,
        seed: u64,
        position: Option<&[u8]>,
    ) -> PyResult<Game> {
        let rules = &slf.get().rules;
        let settings = Settings {
            experiments: experiments(rules, &options.getattr("experiments")?)?,
            offer: options.getattr("offer")?.extract()?,
            beginner: options.getattr("beginner")?.extract()?,
            conversions: conversions(&options.getattr("conversions")?)?,
            max_turns: options.getattr("max_turns")?.extract()?,
        };
        let position = position
            .map(str::from_utf8)
            .transpose()
            .map_err(|error| PyValueError::new_err(error.to_string()))?;
        let state = match position {
            Some(json) => State::from_json(rules, &settings, json),
            None => State::new(rules, &settings),
        };
        let chance = chance(&options.getattr("chance")?)?;
        let game =
            nucleum_core::Game::new(rules.clone(), state.map_err(invalid_data)?, seed, chance);
        let origin = Origin {
            rules: slf.clone().unbind(),
            edition,
            options: options.clone().unbind(),
            from_position: position.is_some(),
            views: LastViews::default(),
        };
        Ok(Game { game, origin: Arc::new(origin) })
    }
}

fn experiments(rules: &nucleum_core::Rules, given: &Bound<'_, PyAny>) -> PyResult<Experiments> {
    if given.is_none() {
        return Ok(Experiments::Picked);
    }
    if given.eq("random")? {
        return Ok(Experiments::Random);
    }
    let names: Vec<String> = given.extract()?;
    Ok(Experiments::Given(names.iter().filter_map(|name| rules.find(name)).collect()))
}

pub fn chance(given: &Bound<'_, PyAny>) -> PyResult<Chance> {
    one_of("chance", given, [("sampled", Chance::Sampled), ("explicit", Chance::Explicit)])
}

pub fn conversions(given: &Bound<'_, PyAny>) -> PyResult<Conversions> {
    let modes = [("when_short", Conversions::WhenShort), ("any_time", Conversions::AnyTime)];
    one_of("conversions", given, modes)
}

pub fn policy(given: &Bound<'_, PyAny>) -> PyResult<Policy> {
    one_of("policy", given, [("random", Policy::Random), ("greedy", Policy::Greedy)])
}

fn one_of<T: Copy>(name: &str, given: &Bound<'_, PyAny>, modes: [(&str, T); 2]) -> PyResult<T> {
    let text = given.extract::<&str>().ok();
    let found = modes.iter().find(|(mode, _)| Some(*mode) == text).map(|&(_, value)| value);
    let [(first, _), (second, _)] = modes;
    found.ok_or_else(|| InvalidOptions::new_err(format!("{name} must be '{first}' or '{second}'")))
}

/// An integer argument from 0 to `highest`. Python words the error, and takes numpy's integers.
#[inline]
pub fn whole_number(name: &str, given: &Bound<'_, PyAny>, highest: u64) -> PyResult<u64> {
    if given.is_exact_instance_of::<PyInt>()
        && let Ok(number) = given.extract()
        && number <= highest
    {
        return Ok(number);
    }
    let _delay = exit::delay(given.py());
    let options = given.py().import("nucleum.editions.options")?;
    options.call_method1("whole_number", (name, given, 0, highest))?.extract()
}
