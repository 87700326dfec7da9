//! Linux's C library.

use std::ffi::c_int;

const M_TRIM_THRESHOLD: c_int = -1;
const M_MMAP_THRESHOLD: c_int = -3;
const MEBIBYTE: c_int = 1 << 20;

#[expect(unsafe_code)]
// SAFETY: it takes two numbers, and refuses any that it does not know.
unsafe extern "C" {
    safe fn mallopt(setting: c_int, value: c_int) -> c_int;
}

/// Once glibc has freed one large block it puts all such among the small ones, where the gaps that
/// backdrops and music leave are never given back: a fifth of a long game's memory.
pub fn give_back_large_blocks() {
    mallopt(M_MMAP_THRESHOLD, MEBIBYTE);
    // Or the heap would shrink and grow again in every frame.
    mallopt(M_TRIM_THRESHOLD, 4 * MEBIBYTE);
}
