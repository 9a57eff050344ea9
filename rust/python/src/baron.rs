//! Lets the Python Baron play the core's automated seats.

use std::{
    cell::RefCell,
    sync::{Arc, Weak},
};

use nucleum_core::{
    Action, Automaton, InvalidData, Legal, Rules, State,
    automaton::{self, Argument, Halt},
};
use pyo3::{IntoPyObjectExt, marker::Ungil, prelude::*};

use crate::errors::invalid_data;

const KNOWN: &str = "the Baron names only known causes";

thread_local! {
    /// Why the Baron halted. While it is set, the Baron halts again at once, so loops end quickly.
    static FAILURE: RefCell<Option<PyErr>> = const { RefCell::new(None) };
}

/// Raises what the Baron raised since the last check, such as a `KeyboardInterrupt`.
pub fn check() -> PyResult<()> {
    FAILURE.take().map_or(Ok(()), Err)
}

/// Runs long work without the GIL; but with it, on this thread, if a Baron will need it.
pub fn run<T: Ungil>(
    py: Python<'_>,
    rules: &Rules,
    threads: usize,
    work: impl Send + FnOnce(usize) -> T,
) -> PyResult<T> {
    if !rules.is_solo() {
        return Ok(py.detach(move || work(threads)));
    }
    let result = work(1);
    check().map(|()| result)
}

/// Calls a `nucleum.baron.driver.Driver`.
#[derive(Debug)]
pub struct Driver {
    pub rules: Weak<Rules>,
    pub act: Py<PyAny>,
}

impl Driver {
    fn call(
        &self,
        py: Python<'_>,
        rules: &Arc<Rules>,
        state: &mut State,
        outcome: Option<Action>,
        draw: &mut Legal,
    ) -> PyResult<()> {
        let table = Bound::new(py, Table(automaton::Table::new(rules.clone(), *state)))?;
        let asked = self.act.bind(py).call1((&table, outcome.map(|outcome| rules.id(outcome))))?;
        let ids = asked.extract::<Option<Vec<usize>>>()?.unwrap_or_default();
        draw.extend(ids.into_iter().map(|id| rules.actions()[id]));
        *state = table.borrow().0.state;
        Ok(())
    }
}

impl Automaton for Driver {
    fn act(
        &self,
        state: &mut State,
        outcome: Option<Action>,
        draw: &mut Legal,
    ) -> Result<(), Halt> {
        let sound = FAILURE.with_borrow(Option::is_none);
        let rules = self.rules.upgrade().filter(|_| sound).ok_or(Halt)?;
        Python::attach(|py| self.call(py, &rules, state, outcome, draw)).map_err(|error| {
            FAILURE.set(Some(error));
            Halt
        })
    }
}

/// The core's side of `nucleum.baron.table.Table`, which documents every member.
#[pyclass(module = "nucleum._core")]
pub struct Table(automaton::Table);

/// Lets operations that cannot fail be forwarded like those that can.
trait Outcome {
    fn checked(self) -> Result<(), InvalidData>;
}

impl Outcome for () {
    fn checked(self) -> Result<(), InvalidData> {
        Ok(())
    }
}

impl Outcome for Result<(), InvalidData> {
    fn checked(self) -> Self {
        self
    }
}

macro_rules! forward {
    (
        fields: $($field:ident),*;
        lists: $($list:ident),*;
        operations: $($operation:ident($($name:ident: $type:ty),*)),*;
    ) => {
        #[pymethods]
        impl Table {
            $(#[getter]
            fn $field(&self, py: Python<'_>) -> PyResult<Py<PyAny>> {
                self.0.view().$field.into_py_any(py)
            })*

            $(#[getter]
            fn $list(&self, py: Python<'_>) -> PyResult<Py<PyAny>> {
                self.0.$list().into_py_any(py)
            })*

            $(fn $operation(&mut self, $($name: $type),*) -> PyResult<()> {
                self.0.$operation($($name),*).checked().map_err(invalid_data)
            })*

            fn building_on(&self, site: usize) -> PyResult<usize> {
                self.0.building_on(site).map_err(invalid_data)
            }

            fn half(&self, space: usize, side: usize) -> PyResult<(usize, usize)> {
                self.0.half(space, side).map_err(invalid_data)
            }

            fn take_step(&mut self, py: Python<'_>) -> PyResult<Py<PyAny>> {
                match self.0.take_step() {
                    None => Ok(py.None()),
                    Some((job, Argument::Subject(subject))) => (job, subject).into_py_any(py),
                    Some((job, Argument::Effects(effects))) => (job, effects).into_py_any(py),
                }
            }

            #[pyo3(signature = (job, subject=None))]
            fn push(&mut self, job: usize, subject: Option<usize>) -> PyResult<()> {
                self.0.push(job, subject).map_err(invalid_data)
            }

            #[pyo3(signature = (cause, *, thaler=0, workers=0, vp=0))]
            fn gain(&mut self, cause: &str, thaler: u8, workers: u8, vp: u32) {
                self.0.gain(cause.parse().expect(KNOWN), thaler, workers, vp);
            }

            fn pay(&mut self, cause: &str, thaler: u8) -> PyResult<()> {
                self.0.pay(cause.parse().expect(KNOWN), thaler).map_err(invalid_data)
            }
        }
    };
}

forward! {
    fields: seat, turn_player, turns_left, die, logic_card, acted, experiment, thaler, workers,
        contracts, specializations, park, unbuilt, mines_left, turbines_left, buildings, industry,
        presence, player_presence, neutral, energized, taken_urban, taken_industry, laid, nucleums,
        unseen_tiles, setup_cards, first_mining_rubble;
    lists: queue, markers, market, offer, wagons, fleets, networks, grids, fuel_grids, told;
    operations: keep_step(), push_actions(effects: Vec<usize>), push_roll(), push_logic_draw(),
        push_market_refill(), tell(text: String, rule: Option<String>), set_acted(acted: bool), clear_die(),
        discard_logic_card(), set_queue(queue: Vec<usize>), unbox_tile(tile: usize),
        take_tile(tile: usize), take_contract(contract: usize), discard_contracts(),
        build(building: usize, site: usize), industrialize(site: usize, special: bool),
        lay(tile: usize, space: usize, reversed: bool), place_boat(lane: usize), flip(site: usize),
        import_coal(area: usize), place_marker(space: u8), lower_flag(), specialize(card: usize),
        set_park(park: Option<usize>), reveal_card(card: usize);
}
