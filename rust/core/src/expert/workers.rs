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

/// Work that comes before the rollouts.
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

    /// Runs the errands side by side.
    pub fn run(&mut self, errands: Vec<Errand>, stop: Stop) {
        self.share(errands.into_iter(), stop, |_, errand| errand());
    }

    /// Plays the rollouts until `stop`, and returns how many of the first ones have finished.
    pub fn play(&mut self, rollouts: &mut [Rollout<'a>], stop: Stop) -> usize {
        let (mut finished, budget) = (vec![false; rollouts.len()], self.budget);
        self.share(rollouts.iter_mut().zip(&mut finished), stop, |worker, (rollout, finished)| {
            *finished = worker.play(rollout, &budget, stop);
        });
        finished.into_iter().take_while(|&finished| finished).count()
    }

    /// The jobs are taken in order, so that a search that stops early has whole samples.
    fn share<T>(
        &mut self,
        jobs: impl Iterator<Item = T> + Send,
        stop: Stop,
        work: impl Fn(&mut Worker<'a>, T) + Sync,
    ) {
        let (jobs, under_way) = (Mutex::new(jobs), UnderWay::default());
        self.threads.each(self.workers.iter_mut(), |worker| {
            let working = under_way.enter();
            iter::from_fn(|| jobs.lock().ok()?.next()).for_each(|job| work(worker, job));
            drop(working);
            under_way.wait(stop);
        });
    }
}

impl<'a> Worker<'a> {
    /// Plays a rollout to its end, unless `stop` comes first.
    fn play(&mut self, rollout: &mut Rollout<'a>, budget: &Allocation, stop: Stop) -> bool {
        while !stop() {
            let quota = &mut { STOP_CHECK_INTERVAL };
            if rollout.advance(budget, &mut self.spare, quota, &mut *self.evaluator) {
                return true;
            }
        }
        false
    }
}
