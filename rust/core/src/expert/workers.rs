//! Plays rollouts on several threads. No result depends on which thread plays which.

use std::{
    sync::{Condvar, Mutex, MutexGuard, PoisonError},
    time::Duration,
};

use super::{
    budget::Budget,
    evaluator::NetworkEvaluator,
    planner::Planner,
    rollout::Rollout,
    searcher::{STOP_CHECK_INTERVAL, Stop},
};
use crate::threads::StepThreads;

/// How often a thread that waits for the others calls `stop`.
const IDLE_CHECK_INTERVAL: Duration = Duration::from_millis(10);

/// What one thread needs for rollouts.
pub(super) struct Worker<'a, 'e, 'n> {
    pub evaluator: &'e mut NetworkEvaluator<'n>,
    pub spare: Vec<Planner<'a>>,
}

impl<'a> Worker<'a, '_, '_> {
    /// Plays a rollout to its end, unless `stop` comes first.
    fn play(&mut self, rollout: &mut Rollout<'a>, budget: &Budget, stop: Stop) -> bool {
        self.evaluator.reset();
        while !stop() {
            let quota = &mut { STOP_CHECK_INTERVAL };
            if rollout.advance(budget, &mut self.spare, quota, &mut *self.evaluator) {
                return true;
            }
        }
        false
    }
}

/// Counts the rollouts that are being played.
#[derive(Default)]
struct UnderWay {
    count: Mutex<usize>,
    none: Condvar,
}

/// One rollout's part in the count. It ends even if the rollout panics.
struct Entry<'a>(&'a UnderWay);

impl UnderWay {
    fn count(&self) -> MutexGuard<'_, usize> {
        self.count.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn enter(&self) -> Entry<'_> {
        *self.count() += 1;
        Entry(self)
    }

    /// An idle thread still calls `stop`, since it may be the only one that learns of Ctrl-C.
    fn wait(&self, stop: Stop) {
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

/// Plays the rollouts, and returns how many of the first ones have finished.
pub(super) fn play_rollouts<'a>(
    threads: &mut StepThreads,
    workers: &mut [Worker<'a, '_, '_>],
    rollouts: &mut [Rollout<'a>],
    budget: &Budget,
    stop: Stop,
) -> usize {
    let mut finished = vec![false; rollouts.len()];
    let under_way = UnderWay::default();
    // They are taken in order, so that a search that stops early has whole samples.
    let queue = Mutex::new(rollouts.iter_mut().zip(&mut finished));
    threads.each(workers.iter_mut(), |worker| {
        for (rollout, finished) in std::iter::from_fn(|| queue.lock().ok()?.next()) {
            let _counted = under_way.enter();
            *finished = worker.play(rollout, budget, stop);
        }
        under_way.wait(stop);
    });
    finished.into_iter().take_while(|&finished| finished).count()
}
