//! Keeps a daemon thread from aborting the process at exit.
//!
//! Before 3.14, Python ends such a thread by unwinding it when it next asks for the GIL. That aborts
//! if the thread is in Python or numpy code that Rust has called. PyO3 only covers its own `detach`.

use std::{
    cell::Cell,
    sync::{
        OnceLock,
        atomic::{AtomicUsize, Ordering::Relaxed},
    },
    thread::{self, ThreadId},
    time::{Duration, Instant},
};

use pyo3::prelude::*;

/// How long the exit waits for calls that are under way.
const EXIT_TIMEOUT: Duration = Duration::from_secs(2);

/// The thread that is ending the process.
static EXITING: OnceLock<ThreadId> = OnceLock::new();
/// The threads that have a `Delay`.
static DELAYING: AtomicUsize = AtomicUsize::new(0);

thread_local! {
    static HAS_DELAY: Cell<bool> = const { Cell::new(false) };
}

/// The exit waits until this is dropped.
#[must_use]
pub struct Delay {
    outermost: bool,
}

/// Needed around any call that can run Python code or give up the GIL, other than `detach`. Once
/// the exit has begun, other threads stop here for good, as Python would stop them.
pub fn delay(py: Python<'_>) -> Delay {
    let outermost = !HAS_DELAY.replace(true);
    if outermost {
        while EXITING.get().is_some_and(|&exiting| exiting != thread::current().id()) {
            py.detach(thread::park);
        }
        DELAYING.fetch_add(1, Relaxed);
    }
    Delay { outermost }
}

impl Drop for Delay {
    fn drop(&mut self) {
        if self.outermost {
            HAS_DELAY.set(false);
            DELAYING.fetch_sub(1, Relaxed);
        }
    }
}

/// An `atexit` handler that acts when it is dropped, which is after all of them have run. Another
/// handler can therefore still wait for a thread that plays.
#[pyclass]
struct Handler {
    called: bool,
}

#[pymethods]
impl Handler {
    fn __call__(&mut self) {
        self.called = true;
    }
}

impl Drop for Handler {
    fn drop(&mut self) {
        // `multiprocessing` drops a forked child's handlers without calling them.
        if self.called && EXITING.set(thread::current().id()).is_ok() {
            let started = Instant::now();
            while DELAYING.load(Relaxed) > 0 && started.elapsed() < EXIT_TIMEOUT {
                Python::attach(|py| py.detach(|| thread::sleep(Duration::from_millis(1))));
            }
        }
    }
}

pub fn register(py: Python<'_>) -> PyResult<()> {
    py.import("atexit")?.call_method1("register", (Handler { called: false },)).map(drop)
}
