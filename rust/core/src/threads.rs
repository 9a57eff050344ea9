//! Work on several threads, in a way that a forked process can go on with.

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

const PATIENCE: Duration = Duration::from_micros(200);

/// If the system grants no threads, the caller's does the work.
fn pool(threads: usize) -> Option<ThreadPool> {
    ThreadPoolBuilder::new().num_threads(threads).build().ok()
}

/// The results in order. The threads live only for the call.
pub(crate) fn in_parallel<T: Send>(
    games: Range<u64>,
    threads: usize,
    work: impl Fn(u64) -> T + Sync,
) -> Vec<T> {
    match (threads > 1).then(|| pool(threads)).flatten() {
        Some(pool) => pool.install(|| games.into_par_iter().map(&work).collect()),
        None => games.map(work).collect(),
    }
}

/// The caller's thread, and helpers that stay for the next call, since a step is too short to start
/// any.
#[derive(Debug, Clone)]
pub(crate) struct Crew {
    size: usize,
    /// With the process that started them.
    helpers: Option<(Arc<ThreadPool>, u32)>,
    calls: Arc<AtomicUsize>,
}

impl Crew {
    pub fn new(size: usize) -> Self {
        Self { size: size.max(1), helpers: None, calls: Arc::default() }
    }

    /// Each thread has the same shares in every call, which keeps them in its cache. One that is
    /// done takes the others' from their far end.
    pub fn each<T: Send>(&mut self, shares: impl Iterator<Item = T>, work: impl Fn(T) + Sync) {
        if self.size > 1 {
            self.forget_inherited();
            if self.helpers.is_none() {
                self.helpers = pool(self.size - 1).map(|pool| (Arc::new(pool), process::id()));
            }
        }
        let Some((pool, _)) = &self.helpers else { return shares.for_each(work) };
        let (piles, busy) = (deal(shares.collect(), self.size), AtomicUsize::new(self.size - 1));
        let work_off = |own: usize| {
            iter::from_fn(|| piles[own].lock().ok()?.pop_front()).for_each(&work);
            for pile in &piles {
                iter::from_fn(|| pile.lock().ok()?.pop_back()).for_each(&work);
            }
        };
        let call = pool.in_place_scope(|scope| {
            scope.spawn_broadcast(|_, helper| {
                work_off(helper.index() + 1);
                busy.fetch_sub(1, Ordering::Relaxed);
            });
            let call = self.calls.fetch_add(1, Ordering::Release) + 1;
            work_off(0);
            stay_awake(|| busy.load(Ordering::Relaxed) > 0, PATIENCE);
            // A helper tells the scope just after it tells `busy`.
            stay_awake(|| true, Duration::from_micros(1));
            call
        });
        let calls = self.calls.clone();
        pool.spawn_broadcast(move |_| {
            stay_awake(|| calls.load(Ordering::Acquire) == call, PATIENCE);
        });
    }

    /// A fork has its parent's pool but not its threads, and dropping it could wait for them.
    fn forget_inherited(&mut self) {
        std::mem::forget(self.helpers.take_if(|(_, owner)| *owner != process::id()));
    }
}

impl Drop for Crew {
    fn drop(&mut self) {
        self.forget_inherited();
    }
}

/// Into piles of neighbours, as equal as can be.
fn deal<T>(shares: Vec<T>, piles: usize) -> Vec<Mutex<VecDeque<T>>> {
    let mut shares = shares.into_iter();
    let mut pile = |left: usize| {
        let size = shares.len().div_ceil(left);
        Mutex::new(shares.by_ref().take(size).collect())
    };
    (1..=piles).rev().map(&mut pile).collect()
}

/// Waking a thread that sleeps can take as long as a whole step.
fn stay_awake(waiting: impl Fn() -> bool, at_most: Duration) {
    let started = Instant::now();
    while waiting() && started.elapsed() < at_most {
        thread::yield_now();
    }
}
