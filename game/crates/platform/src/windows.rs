//! The console, the time zone and a message box.

use windows_sys::Win32::System::Console::{ATTACH_PARENT_PROCESS, AttachConsole};
use windows_sys::Win32::System::Time::{GetTimeZoneInformation, TIME_ZONE_INFORMATION};

/// Lets commands print to the terminal that started them. Redirected output stays redirected.
#[expect(unsafe_code)]
pub fn attach_to_console() {
    // SAFETY: it takes no pointer, and fails harmlessly where the parent has no console.
    unsafe { AttachConsole(ATTACH_PARENT_PROCESS) };
}

/// How far east of UTC the clock is now, in seconds. Asking spares the game a time zone database of
/// its own.
#[expect(unsafe_code)]
pub fn clock_offset() -> i32 {
    const STANDARD: u32 = 1;
    const DAYLIGHT: u32 = 2;
    let mut zone = TIME_ZONE_INFORMATION::default();
    // SAFETY: it only fills in the structure, which outlives the call.
    let season = match unsafe { GetTimeZoneInformation(&raw mut zone) } {
        STANDARD => zone.StandardBias,
        DAYLIGHT => zone.DaylightBias,
        _ => 0,
    };
    -60 * (zone.Bias + season)
}

/// Waits for the player's OK. Says whether it could be shown.
#[expect(unsafe_code)]
pub fn message_box(title: &str, text: &str) -> bool {
    // Another feature of `windows-sys` would make the engine wait for all of its declarations.
    #[link(name = "user32")]
    unsafe extern "system" {
        fn MessageBoxW(owner: isize, text: *const u16, title: *const u16, style: u32) -> i32;
    }
    const ERROR_ICON: u32 = 0x10;
    const IN_FRONT: u32 = 0x5_0000;
    let wide = |text: &str| Vec::from_iter(text.encode_utf16().chain([0]));
    let [title, text] = [title, text].map(wide);
    // SAFETY: both texts end in a zero, and outlive the call.
    unsafe { MessageBoxW(0, text.as_ptr(), title.as_ptr(), ERROR_ICON | IN_FRONT) != 0 }
}
