//! Long work without the GIL, in chunks between which Ctrl-C gets through.

use std::{
    ops::Range,
    time::{Duration, Instant},
};

use pyo3::prelude::*;

/// How long a chunk should take.
pub const CHUNK_TIME: Duration = Duration::from_millis(100);
/// Bounds the memory that a chunk needs for itself.
const MAX_ITEMS: usize = 1 << 16;
/// Keeps a few quick items from being taken for the pace of very many.
const MAX_GROWTH: f64 = 32.0;

/// Calls `work` on consecutive parts of `0..items`. The first has `size` items, which must be quick
/// even on one core; each later one gets its size from the time that the last took.
pub fn in_chunks(
    py: Python<'_>,
    items: usize,
    mut size: usize,
    mut work: impl FnMut(Range<usize>) + Send,
) -> PyResult<()> {
    let mut done = 0;
    while done < items {
        py.check_signals()?;
        let part = done..items.min(done + size);
        done = part.end;
        let took = py.detach(|| {
            let started = Instant::now();
            work(part);
            started.elapsed()
        });
        let growth = CHUNK_TIME.div_duration_f64(took).min(MAX_GROWTH);
        size = ((size as f64 * growth) as usize).clamp(1, MAX_ITEMS);
    }
    Ok(())
}
