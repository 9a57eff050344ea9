//! Lets an idle thread wait for the others, and still notice that the search is to stop.

use std::{
    sync::{Condvar, Mutex, MutexGuard, PoisonError},
    time::Duration,
};

use super::searcher::Stop;

/// How often a thread that waits for the others calls `stop`.
const IDLE_CHECK_INTERVAL: Duration = Duration::from_millis(10);

/// Counts the jobs that threads are working on.
#[derive(Default)]
pub(super) struct UnderWay {
    count: Mutex<usize>,
    none: Condvar,
}

/// One job's part in the count. It ends even if the job panics.
pub(super) struct Entry<'a>(&'a UnderWay);

impl UnderWay {
    fn count(&self) -> MutexGuard<'_, usize> {
        self.count.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn enter(&self) -> Entry<'_> {
        *self.count() += 1;
        Entry(self)
    }

    /// An idle thread still calls `stop`, since it may be the only one that learns of Ctrl-C.
    pub fn wait(&self, stop: Stop) {
        let timed_out = || {
            let wait =
                self.none.wait_timeout_while(self.count(), IDLE_CHECK_INTERVAL, |count| *count > 0);
            wait.is_ok_and(|(_, wait)| wait.timed_out())
        };
        while timed_out() && !stop() {}
    }
}

impl Drop for Entry<'_> {
    fn drop(&mut self) {
        let mut count = self.0.count();
        *count -= 1;
        if *count == 0 {
            self.0.none.notify_all();
        }
    }
}
