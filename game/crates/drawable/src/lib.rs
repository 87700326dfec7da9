//! Lends the engine's window to the canvas.

use bevy_window::{RawHandleWrapper, ThreadLockedRawWindowHandleWrapper};

/// The engine hands its window out only to a caller who promises to be on the main thread.
///
/// # Panics
/// On any other thread.
#[expect(unsafe_code)]
pub fn window(handle: &RawHandleWrapper) -> ThreadLockedRawWindowHandleWrapper {
    // Android's windows may be used from any thread, and a browser has only one.
    let is_free = cfg!(any(target_os = "android", target_arch = "wasm32"));
    assert!(is_free || std::thread::current().name() == Some("main"));
    // SAFETY: the thread has just been checked.
    unsafe { handle.get_handle() }
}
