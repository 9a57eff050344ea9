//! Prefetching, since a batch of observations outgrows the cache.

const CACHE_LINE: usize = 64;

/// Hints that this value will soon be used.
#[inline(always)]
pub(crate) fn prefetch<T: ?Sized>(value: &T) {
    prefetch_bytes(std::ptr::from_ref(value).cast(), size_of_val(value));
}

/// Prefetches a range of addresses, which need not be valid.
#[inline(always)]
pub(crate) fn prefetch_bytes(start: *const u8, length: usize) {
    for line in 0..length.div_ceil(CACHE_LINE) {
        branches::prefetch_read_data::<u8, 1>(start.wrapping_add(line * CACHE_LINE));
    }
}
