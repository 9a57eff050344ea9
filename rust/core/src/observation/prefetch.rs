//! Asking for memory well before its use, since a batch of observations outgrows the cache.

const CACHE_LINE: usize = 64;

/// Hints that this value will soon be used.
#[inline(always)]
pub(crate) fn prefetch<T: ?Sized>(value: &T) {
    let start = std::ptr::from_ref(value).cast::<u8>();
    for line in 0..size_of_val(value).div_ceil(CACHE_LINE) {
        branches::prefetch_read_data::<u8, 1>(start.wrapping_add(line * CACHE_LINE));
    }
}
