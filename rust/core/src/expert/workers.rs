//! Plays rollouts on several threads. No result depends on which thread plays which.

use std::{iter, sync::Mutex};

use super::{
    budget::Allocation,
    evaluator::NetworkEvaluator,
    features::Features,
    network::Network,
    planner::Planner,
    rollout::Rollout,
    searcher::{STOP_CHECK_INTERVAL, Stop},
    under_way::UnderWay,
};
use crate::threads::StepThreads;

/// Other work, which one of the threads does before any rollout.
pub(super) type Errand<'a> = Box<dyn FnOnce() + Send + 'a>;

/// The threads of one search, with what each needs for rollouts.
pub(super) struct Workers<'a> {
    threads: StepThreads,
    workers: Vec<Worker<'a>>,
    budget: Allocation,
}

struct Worker<'a> {
    evaluator: Box<NetworkEvaluator<'a>>,
    spare: Vec<Planner<'a>>,
}

impl<'a> Workers<'a> {
    pub fn new(
        features: &'a Features,
        network: &'a Network,
        threads: usize,
        budget: Allocation,
    ) -> Self {
        let threads = StepThreads::new(threads);
        let worker =
            || Worker { evaluator: NetworkEvaluator::new(features, network), spare: Vec::new() };
        Self { workers: iter::repeat_with(worker).take(threads.size()).collect(), threads, budget }
    }

    /// Runs all the errands, and plays the rollouts until `stop`. Returns how many of the first
    /// ones have finished.
    pub fn play(
        &mut self,
        errands: Vec<Errand>,
        rollouts: &mut [Rollout<'a>],
        stop: Stop,
    ) -> usize {
        let (mut finished, under_way) = (vec![false; rollouts.len()], UnderWay::default());
        let errands = Mutex::new(errands.into_iter());
        // They are taken in order, so that a search that stops early has whole samples.
        let queue = Mutex::new(rollouts.iter_mut().zip(&mut finished));
        self.threads.each(self.workers.iter_mut(), |worker| {
            let working = under_way.enter();
            iter::from_fn(|| errands.lock().ok()?.next()).for_each(|errand| errand());
            for (rollout, finished) in iter::from_fn(|| queue.lock().ok()?.next()) {
                *finished = worker.play(rollout, &self.budget, stop);
            }
            drop(working);
            under_way.wait(stop);
        });
        finished.into_iter().take_while(|&finished| finished).count()
    }
}

impl<'a> Worker<'a> {
    /// Plays a rollout to its end, unless `stop` comes first.
    fn play(&mut self, rollout: &mut Rollout<'a>, budget: &Allocation, stop: Stop) -> bool {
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
