//! A batch's calls that fill its arrays.

use std::{
    sync::{
        atomic::{AtomicBool, Ordering},
        mpsc::{RecvTimeoutError, channel},
    },
    thread,
    time::Duration,
};

use nucleum_core::{Cell, Refill, Refusal, StepArrays};
use numpy::Element;
use pyo3::{prelude::*, types::PyTuple};

use super::{Batch, Chosen};
use crate::arrays::{CellType, Output};

const SIGNAL_CHECK_INTERVAL: Duration = Duration::from_millis(50);

#[derive(Clone, Copy)]
pub enum Call<'a> {
    Reset(Option<u64>),
    Step(&'a [i64]),
}

impl Batch {
    /// Makes the call on `arrays`, which are in the order of the fields of `StepArrays`.
    pub(super) fn fill(
        &mut self,
        call: Call,
        chosen: Chosen,
        arrays: &Bound<'_, PyTuple>,
    ) -> PyResult<Option<Refusal>> {
        let chosen = chosen.map(|flags| self.one_each(&flags)).transpose()?;
        match self.cells {
            CellType::Float => self.fill_as::<f32>(call, chosen.as_deref(), arrays),
            CellType::Byte => self.fill_as::<u8>(call, chosen.as_deref(), arrays),
        }
    }

    fn fill_as<C: Cell + Element>(
        &mut self,
        call: Call,
        chosen: Option<&[bool]>,
        arrays: &Bound<'_, PyTuple>,
    ) -> PyResult<Option<Refusal>> {
        let (py, rules, games) = (arrays.py(), self.batch.rules().clone(), self.batch.num_games());
        let given: [Bound<PyAny>; 6] = arrays.extract()?;
        let mut observations =
            Output::<C>::new(py, "observations", Some(&given[0]), &[games, rules.layout().size()])?;
        let mut masks = Output::new(py, "masks", Some(&given[1]), &[games, rules.num_actions()])?;
        let mut current_player = Output::new(py, "current_player", Some(&given[2]), &[games])?;
        let mut rewards = Output::new(py, "rewards", Some(&given[3]), &[games, rules.num_seats()])?;
        let mut terminated = Output::new(py, "terminated", Some(&given[4]), &[games])?;
        let mut truncated = Output::new(py, "truncated", Some(&given[5]), &[games])?;
        let cells = (observations.cells(), masks.cells(), current_player.cells());
        let outcome = (rewards.cells(), terminated.cells(), truncated.cells());
        let mut run = |batch: &mut nucleum_core::Batch, call, chosen, refill| {
            let outputs = StepArrays {
                observations: cells.0,
                masks: cells.1,
                current_player: cells.2,
                rewards: outcome.0,
                terminated: outcome.1,
                truncated: outcome.2,
            };
            match call {
                Call::Reset(seed) => {
                    batch.reset(seed, chosen, outputs, refill);
                    None
                }
                Call::Step(ids) => batch.step(ids, chosen, outputs, refill).err(),
            }
        };
        let (batch, refill) = (&mut self.batch, self.refill);
        let Some(interrupted) = batch.interrupt_flag() else {
            return Ok(py.detach(|| run(batch, call, chosen, refill)));
        };
        // A search can take minutes. One that is cut short would play worse, so it is undone.
        let (before, none) = (batch.clone(), vec![false; games]);
        py.detach(|| {
            until_signal(&interrupted, || run(batch, call, chosen, refill)).inspect_err(|_| {
                *batch = before;
                run(batch, Call::Reset(None), Some(&none), Refill::All);
            })
        })
    }
}

/// Runs `work` on another thread. If a signal's handler raises, `interrupted` is set until it ends.
fn until_signal<T: Send>(interrupted: &AtomicBool, work: impl FnOnce() -> T + Send) -> PyResult<T> {
    let (sender, done) = channel();
    let result = thread::scope(|scope| {
        scope.spawn(move || sender.send(work()));
        loop {
            match done.recv_timeout(SIGNAL_CHECK_INTERVAL) {
                Ok(result) => return Ok(result),
                Err(RecvTimeoutError::Timeout) => Python::attach(|py| py.check_signals())
                    .inspect_err(|_| interrupted.store(true, Ordering::Relaxed))?,
                Err(RecvTimeoutError::Disconnected) => panic!("a batch's thread has panicked"),
            }
        }
    });
    interrupted.store(false, Ordering::Relaxed);
    result
}
