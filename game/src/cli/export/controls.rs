//! The controls as data, for the manuals. Keys are W3C codes.

use serde::Serialize;

#[derive(Serialize)]
pub(crate) struct ControlEntry {
    pub(crate) id: &'static str,
    mouse: &'static [&'static str],
    keys: &'static [&'static str],
    touch: &'static [&'static str],
    gamepad: &'static [&'static str],
}

const fn entry(
    id: &'static str,
    [mouse, keys, touch, gamepad]: [&'static [&'static str]; 4],
) -> ControlEntry {
    ControlEntry {
        id,
        mouse,
        keys,
        touch,
        gamepad,
    }
}

const MOVE: &[&str] = &[
    "KeyW",
    "KeyA",
    "KeyS",
    "KeyD",
    "ArrowUp",
    "ArrowLeft",
    "ArrowDown",
    "ArrowRight",
];

pub(crate) const CONTROLS: [ControlEntry; 16] = [
    entry(
        "move",
        [&["pointer"], MOVE, &["drag"], &["left_stick", "dpad"]],
    ),
    entry(
        "stomp",
        [
            &["left"],
            &[],
            &["tap", "second_finger"],
            &["south", "left_trigger", "right_trigger"],
        ],
    ),
    entry("pause", [&[], &["Escape", "KeyP"], &["back"], &["start"]]),
    entry("focus", [&["pointer"], MOVE, &[], &["left_stick", "dpad"]]),
    entry("press", [&["left"], &["Enter"], &["tap"], &["south"]]),
    entry("back", [&[], &["Escape"], &["back"], &["east"]]),
    entry(
        "switch_tab",
        [
            &[],
            &["KeyQ", "KeyE", "Tab"],
            &[],
            &["left_bumper", "right_bumper"],
        ],
    ),
    entry("new_day", [&[], &["Space", "Enter"], &[], &["north"]]),
    entry("undo", [&[], &["Backspace"], &[], &["west"]]),
    entry("pan", [&["drag"], &[], &["drag"], &["right_stick"]]),
    entry(
        "zoom",
        [
            &["wheel"],
            &["Minus", "Equal"],
            &["pinch"],
            &["left_trigger", "right_trigger"],
        ],
    ),
    entry("valley_game", [&["left"], &["Space"], &["tap"], &["south"]]),
    entry("walk", [&[], MOVE, &["drag_left"], &["left_stick", "dpad"]]),
    entry(
        "look",
        [&["pointer"], &[], &["drag_right"], &["right_stick"]],
    ),
    entry(
        "use_tool",
        [
            &["left"],
            &["Space"],
            &["use_button"],
            &["south", "left_trigger", "right_trigger"],
        ],
    ),
    entry(
        "switch_tool",
        [
            &["wheel"],
            &["Digits", "KeyQ", "KeyE"],
            &["tap"],
            &["left_bumper", "right_bumper"],
        ],
    ),
];
