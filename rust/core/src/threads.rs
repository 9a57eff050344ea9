//! Work on several threads, in a way that a forked process can go on with.

use std::{
    hint, iter,
    ops::Range,
    process,
    sync::{
        Arc, Mutex,
        atomic::{AtomicUsize, Ordering},
    },
};

use rayon::{ThreadPool, ThreadPoolBuilder, prelude::*};

const SPINS: u32 = 2000;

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
}

impl Crew {
    pub fn new(size: usize) -> Self {
        Self { size: size.max(1), helpers: None }
    }

    /// Each thread takes the next share when it is free, so one that wakes late delays nothing.
    pub fn each<T>(&mut self, shares: impl Iterator<Item = T> + Send, work: impl Fn(T) + Sync) {
        if self.size > 1 {
            self.forget_inherited();
            if self.helpers.is_none() {
                self.helpers = pool(self.size - 1).map(|pool| (Arc::new(pool), process::id()));
            }
        }
        let Some((pool, _)) = &self.helpers else { return shares.for_each(work) };
        let (shares, busy) = (Mutex::new(shares), AtomicUsize::new(self.size - 1));
        let work_off = || iter::from_fn(|| shares.lock().ok()?.next()).for_each(&work);
        pool.in_place_scope(|scope| {
            for _ in 1..self.size {
                scope.spawn(|_| {
                    work_off();
                    busy.fetch_sub(1, Ordering::Relaxed);
                });
            }
            work_off();
            // The last shares end within microseconds, and waking from the scope's wait takes longer.
            (0..SPINS)
                .take_while(|_| busy.load(Ordering::Relaxed) > 0)
                .for_each(|_| hint::spin_loop());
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
