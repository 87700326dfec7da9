//! Asks the system what its keyboard layout prints on the keys, before any has been pressed.

use bevy::prelude::KeyCode;

/// Every letter key with a job by default, and its X11 key code.
#[cfg(target_os = "linux")]
const X11_CODES: [(KeyCode, u8); 6] = [
    (KeyCode::KeyW, 25),
    (KeyCode::KeyP, 33),
    (KeyCode::KeyA, 38),
    (KeyCode::KeyS, 39),
    (KeyCode::KeyD, 40),
    (KeyCode::KeyX, 53),
];

#[cfg(target_os = "linux")]
pub(super) fn printed_keys() -> Option<Vec<(KeyCode, char)>> {
    use x11rb::protocol::xproto::ConnectionExt;

    let (connection, _) = x11rb::connect(None).ok()?;
    let printed = |(key, code)| {
        let symbols = connection
            .get_keyboard_mapping(code, 1)
            .ok()?
            .reply()
            .ok()?
            .keysyms;
        // Below 256, a key symbol is its Latin-1 character.
        Some((
            key,
            char::from(
                u8::try_from(*symbols.first()?)
                    .ok()
                    .filter(|&symbol| symbol > b' ')?,
            ),
        ))
    };
    Some(X11_CODES.into_iter().filter_map(printed).collect())
}

/// Elsewhere the labels are learned as keys are pressed.
#[cfg(not(target_os = "linux"))]
pub(super) fn printed_keys() -> Option<Vec<(KeyCode, char)>> {
    None
}
