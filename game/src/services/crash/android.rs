use std::backtrace::Backtrace;

/// It is empty in a build with no NDK: the system's own log then has the stack.
pub(super) fn stack() -> String {
    format!("{:#}", Backtrace::force_capture())
}

/// A dialog needs this thread to go on answering the system, so the next start tells.
pub(super) fn report(_title: &str, _text: &str, log: &str) -> bool {
    bevy::log::error!("{log}");
    false
}

/// Another thread is reporting.
pub(super) fn wait_for_the_end() {
    loop {
        std::thread::park();
    }
}

pub(super) fn end() {
    std::process::abort();
}
