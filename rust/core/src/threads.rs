//! Parallel work that still functions in a forked process.

use std::{
    collections::VecDeque,
    iter,
    ops::Range,
    process,
    sync::{
        Arc, Mutex,
        atomic::{AtomicUsize, Ordering},
    },
    thread,
    time::{Duration, Instant},
};

use rayon::{ThreadPool, ThreadPoolBuilder, prelude::*};

/// How long a thread waits for work or for another thread before it sleeps.
const MAX_SPIN: Duration = Duration::from_micros(200);
const THREADS_PER_CORE: usize = 4;

/// Threads far beyond the cores only wait for each other, and would keep a call from returning.
fn cap_threads(threads: usize) -> usize {
    let cores = || thread::available_parallelism().map_or(usize::MAX, usize::from);
    if threads <= THREADS_PER_CORE {
        threads.max(1)
    } else {
        threads.min(cores().saturating_mul(THREADS_PER_CORE))
    }
}

/// None if the system grants no threads; the caller's thread then does the work.
fn pool(threads: usize) -> Option<ThreadPool> {
    ThreadPoolBuilder::new().num_threads(threads).build().ok()
}

/// Runs `work` for each game, and returns the results in order. The threads live only for the call.
pub(crate) fn in_parallel<T: Send>(
    games: Range<u64>,
    threads: usize,
    work: impl Fn(u64) -> T + Sync,
) -> Vec<T> {
    match (threads > 1).then(|| pool(cap_threads(threads))).flatten() {
        Some(pool) => pool.install(|| games.into_par_iter().map(&work).collect()),
        None => games.map(work).collect(),
    }
}

/// The caller's thread and a pool of workers. The pool is kept between calls, since starting
/// threads takes longer than a step.
///
/// On two cores, a step by `par_iter` in a lasting rayon pool took about 1.5 times as long for 64
/// games, 1.25 times for 256 and 1.1 times for 2,560: there the caller sleeps and must be woken.
#[derive(Debug, Clone)]
pub(crate) struct StepThreads {
    size: usize,
    /// The workers' pool, and the id of the process that started it.
    workers: Option<(Arc<ThreadPool>, u32)>,
    calls: Arc<AtomicUsize>,
}

impl StepThreads {
    pub fn new(size: usize) -> Self {
        Self { size: cap_threads(size), workers: None, calls: Arc::default() }
    }

    pub fn size(&self) -> usize {
        self.size
    }

    /// Runs `work` on each chunk. A thread gets the same chunks in every call, which keeps them in
    /// its cache; once done, it takes the others' from their far end.
    pub fn each<T: Send>(&mut self, chunks: impl Iterator<Item = T>, work: impl Fn(T) + Sync) {
        if self.size > 1 {
            self.forget_inherited();
            if self.workers.is_none() {
                self.workers = pool(self.size - 1).map(|pool| (Arc::new(pool), process::id()));
            }
        }
        let Some((pool, _)) = &self.workers else { return chunks.for_each(work) };
        let (queues, busy) =
            (partition(chunks.collect(), self.size), AtomicUsize::new(self.size - 1));
        let drain = |own: usize| {
            iter::from_fn(|| queues[own].lock().ok()?.pop_front()).for_each(&work);
            for queue in &queues {
                iter::from_fn(|| queue.lock().ok()?.pop_back()).for_each(&work);
            }
        };
        let call = pool.in_place_scope(|scope| {
            scope.spawn_broadcast(|_, worker| {
                drain(worker.index() + 1);
                busy.fetch_sub(1, Ordering::Relaxed);
            });
            let call = self.calls.fetch_add(1, Ordering::Release) + 1;
            drain(0);
            spin_while(|| busy.load(Ordering::Relaxed) > 0, MAX_SPIN);
            // A worker signals the scope just after it decrements `busy`; waiting for that avoids a
            // sleep.
            spin_while(|| true, Duration::from_micros(1));
            call
        });
        let calls = self.calls.clone();
        pool.spawn_broadcast(move |_| {
            spin_while(|| calls.load(Ordering::Acquire) == call, MAX_SPIN);
        });
    }

    /// A fork has its parent's pool but not its threads, and dropping it could wait for them.
    fn forget_inherited(&mut self) {
        std::mem::forget(self.workers.take_if(|(_, owner)| *owner != process::id()));
    }
}

impl Drop for StepThreads {
    fn drop(&mut self) {
        self.forget_inherited();
    }
}

/// Splits the chunks into queues of neighbours, as equal in length as can be.
fn partition<T>(chunks: Vec<T>, queues: usize) -> Vec<Mutex<VecDeque<T>>> {
    let mut chunks = chunks.into_iter();
    let mut queue = |left: usize| {
        let size = chunks.len().div_ceil(left);
        Mutex::new(chunks.by_ref().take(size).collect())
    };
    (1..=queues).rev().map(&mut queue).collect()
}

/// Waits without sleeping, since waking a thread can take as long as a whole step.
fn spin_while(waiting: impl Fn() -> bool, at_most: Duration) {
    let started = Instant::now();
    while waiting() && started.elapsed() < at_most {
        thread::yield_now();
    }
}
