//! Keeps the window's memory down on Linux.

/// glibc gives each thread a heap of its own, and what a thread frees there stays with it. Sheets
/// are loaded on short-lived threads, so with one heap the game takes about 8 MiB less.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
#[expect(unsafe_code, reason = "the standard library has no way to tune the allocator")]
pub fn share_between_threads() {
    use std::ffi::c_int;

    const M_ARENA_MAX: c_int = -8;
    unsafe extern "C" {
        safe fn mallopt(parameter: c_int, value: c_int) -> c_int;
    }
    mallopt(M_ARENA_MAX, 1);
}

#[cfg(not(all(target_os = "linux", target_env = "gnu")))]
pub fn share_between_threads() {}
