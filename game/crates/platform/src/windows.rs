//! A program that opens no console of its own.

use windows_sys::Win32::System::Console::{ATTACH_PARENT_PROCESS, AttachConsole};

/// Lets commands print to the terminal that started them. Redirected output stays redirected.
#[expect(unsafe_code)]
pub fn attach_to_console() {
    // SAFETY: it takes no pointer, and fails harmlessly where the parent has no console.
    unsafe { AttachConsole(ATTACH_PARENT_PROCESS) };
}
