//! The console and the time zone.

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
