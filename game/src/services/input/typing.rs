//! The keyboard, while a text is being typed.

use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::prelude::*;

use super::Signal;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Stroke {
    Text(String),
    Backspace,
    Delete,
    /// By this many characters, and lines.
    Move(isize, isize),
    Home,
    End,
    SelectAll,
    Copy,
    /// Takes the first suggestion.
    Complete,
}

pub(super) fn meaning(event: &KeyboardInput, shortcut: bool, shift: bool) -> Option<Signal> {
    use KeyCode::*;
    let character = if let Key::Character(text) = &event.logical_key {
        text.as_str()
    } else {
        ""
    };
    Some(Signal::Typed(match (event.key_code, character) {
        (Enter | NumpadEnter, _) if shift => Stroke::Text("\n".into()),
        (Enter | NumpadEnter, _) => return (!event.repeat).then_some(Signal::Confirm),
        _ if event.key_code == Escape || event.logical_key == Key::BrowserBack => {
            return (!event.repeat).then_some(Signal::Back);
        }
        (_, "v" | "V") if shortcut => return Some(Signal::Paste),
        (_, "a" | "A") if shortcut => Stroke::SelectAll,
        (_, "c" | "C") if shortcut => Stroke::Copy,
        _ if shortcut => return None,
        (Backspace, _) => Stroke::Backspace,
        (Delete, _) => Stroke::Delete,
        (ArrowLeft, _) => Stroke::Move(-1, 0),
        (ArrowRight, _) => Stroke::Move(1, 0),
        (ArrowUp, _) => Stroke::Move(0, -1),
        (ArrowDown, _) => Stroke::Move(0, 1),
        (Home, _) => Stroke::Home,
        (End, _) => Stroke::End,
        (Tab, _) => Stroke::Complete,
        // The text has a dead key's accent on it, which the key has not.
        _ => Stroke::Text(
            event
                .text
                .as_deref()
                .or(Some(character))
                .filter(|text| !text.is_empty())?
                .into(),
        ),
    }))
}
