//! Prefetching, since a batch of observations outgrows the cache.

const CACHE_LINE: usize = 64;
/// The bytes that one turn of the loop asks for.
const STRIDE: usize = 4 * CACHE_LINE;

/// Hints that this value will soon be used.
#[inline(always)]
pub(crate) fn prefetch<T: ?Sized>(value: &T) {
    prefetch_bytes(std::ptr::from_ref(value).cast(), size_of_val(value));
}

/// Prefetches a range of addresses, rounded up to whole strides. They need not be valid.
#[inline(always)]
pub(crate) fn prefetch_bytes(start: *const u8, length: usize) {
    for stride in 0..length.div_ceil(STRIDE) {
        prefetch_lines::<{ STRIDE / CACHE_LINE }>(start.wrapping_add(stride * STRIDE));
    }
}

/// Prefetches so many cache lines, which need not be valid.
#[inline(always)]
pub(crate) fn prefetch_lines<const LINES: usize>(start: *const u8) {
    for line in 0..LINES {
        branches::prefetch_read_data::<u8, 1>(start.wrapping_add(line * CACHE_LINE));
    }
}
