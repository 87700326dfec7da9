//! Keys act by their place on the keyboard, and are shown by what is printed on them.

use std::collections::BTreeMap;

use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::math::CompassQuadrant::{self, East, North, South, West};
use bevy::prelude::*;
use save::Binding;

use super::{Context, Device, Intent, Signal};
use crate::services::locale::Words;

/// Up, left, down and right, as the player's own four are.
const ARROWS: [KeyCode; 4] = [
    KeyCode::ArrowUp,
    KeyCode::ArrowLeft,
    KeyCode::ArrowDown,
    KeyCode::ArrowRight,
];
const DIRECTIONS: [CompassQuadrant; 4] = [North, West, South, East];
const ZOOM_STEP: f32 = 1.2;
const SHORTCUT: [KeyCode; 4] = [
    KeyCode::ControlLeft,
    KeyCode::ControlRight,
    KeyCode::SuperLeft,
    KeyCode::SuperRight,
];
const SLOTS: [KeyCode; 10] = {
    use KeyCode::*;
    [
        Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9, Digit0,
    ]
};

#[derive(Default)]
pub(super) struct Keyboard {
    held: Vec<KeyCode>,
}

impl Keyboard {
    pub(super) fn read(&mut self, event: &KeyboardInput, context: Context, intent: &mut Intent) {
        let key = event.key_code;
        let repeat = event.repeat || self.held.contains(&key);
        if !event.state.is_pressed() {
            self.held.retain(|&held| held != key);
            return;
        }
        if !repeat {
            self.held.push(key);
        }
        intent.attack_pressed |= !repeat && is_attack(key, context);
        if context.typing {
            // Windows reports AltGr as Ctrl and Alt.
            let shortcut = self.is_holding(&SHORTCUT)
                && !self.is_holding(&[KeyCode::AltLeft, KeyCode::AltRight]);
            let meaning = super::typing::meaning(
                event,
                shortcut,
                self.is_holding(&[KeyCode::ShiftLeft, KeyCode::ShiftRight]),
            );
            meaning
                .into_iter()
                .for_each(|signal| intent.signal(Device::Keys, signal));
        } else if context.choosing_binding && key != KeyCode::Escape {
            if !repeat && !matches!(key, KeyCode::Unidentified(_)) {
                intent.signal(
                    Device::Keys,
                    Signal::Chosen(Binding::Key {
                        code: code_of(key),
                        label: printed(event),
                    }),
                );
            }
        } else if let Some(signal) = self
            .meaning(event, context)
            .filter(|_| !(context.playing && is_attack(key, context)))
        {
            // A held key goes on moving and zooming, but never presses twice.
            if !repeat
                || !context.playing
                    && matches!(
                        signal,
                        Signal::Navigate(_) | Signal::Zoom(_) | Signal::Wheel(_)
                    )
            {
                intent.signal(Device::Keys, signal);
            }
        }
    }

    fn is_holding(&self, keys: &[KeyCode]) -> bool {
        keys.iter().any(|key| self.held.contains(key))
    }

    fn meaning(&self, event: &KeyboardInput, context: Context) -> Option<Signal> {
        use KeyCode::*;
        let holding = |keys: &[KeyCode]| self.is_holding(keys);
        let character = if let Key::Character(text) = &event.logical_key {
            text.as_str()
        } else {
            ""
        };
        // Shortcuts follow the letter, as they do in every other program.
        let shortcut = holding(&SHORTCUT);
        Some(match (event.key_code, character) {
            (_, "v" | "V") if shortcut => Signal::Paste,
            (_, "z" | "Z") if shortcut => Signal::Undo,
            // A key that has been made to move gives up any other job.
            (key, _) if direction_of(key, context).is_some() => {
                Signal::Navigate(direction_of(key, context).filter(|_| !context.first_person)?)
            }
            (Enter | NumpadEnter, _) => Signal::Confirm,
            (Space, _) => Signal::Go,
            (Escape | BrowserBack, _) => Signal::Back,
            _ if event.logical_key == Key::BrowserBack => Signal::Back,
            (KeyP | Pause, _) => Signal::Pause,
            (Tab, _) if holding(&[AltLeft, AltRight]) => return None,
            (Tab, _) if holding(&[ShiftLeft, ShiftRight]) => Signal::Tab(-1),
            (KeyQ, _) => Signal::Tab(-1),
            (Tab | KeyE, _) => Signal::Tab(1),
            (Backspace, _) => Signal::Undo,
            (PageUp, _) => Signal::Wheel(3.0),
            (PageDown, _) => Signal::Wheel(-3.0),
            (key, _) if context.first_person && SLOTS.contains(&key) => {
                Signal::Slot(SLOTS.iter().position(|&it| it == key)?)
            }
            (_, "/" | "!") => Signal::Slash,
            (_, "+" | "=") => Signal::Zoom(ZOOM_STEP),
            (_, "-") => Signal::Zoom(1.0 / ZOOM_STEP),
            _ => return None,
        })
    }

    pub(super) fn steering(&self, context: Context) -> Vec2 {
        let pushes = self
            .held
            .iter()
            .filter_map(|&key| direction_of(key, context))
            .map(|direction| *Dir2::from(direction));
        pushes.sum::<Vec2>().normalize_or_zero()
    }

    pub(super) fn is_attacking(&self, context: Context) -> bool {
        self.held.iter().any(|&key| is_attack(key, context))
    }
}

fn direction_of(key: KeyCode, context: Context) -> Option<CompassQuadrant> {
    let own = context.move_keys.iter().position(|it| is_key(it, key));
    let arrow = ARROWS.iter().position(|&arrow| arrow == key);
    own.or(arrow).map(|index| DIRECTIONS[index])
}

fn is_key(binding: &Binding, key: KeyCode) -> bool {
    matches!(binding, Binding::Key { code, .. } if *code == code_of(key))
}

/// The W3C code, which is the variant's name.
fn code_of(key: KeyCode) -> String {
    format!("{key:?}")
}

fn is_attack(key: KeyCode, context: Context) -> bool {
    context.attack_inputs.iter().any(|it| is_key(it, key))
}

/// Whether this key has a job that no setting can take from it.
pub(crate) fn is_reserved(binding: &Binding) -> bool {
    let pausing = [KeyCode::KeyP, KeyCode::Pause, KeyCode::Escape];
    ARROWS
        .into_iter()
        .chain(pausing)
        .any(|key| is_key(binding, key))
}

/// Menus could not be worked without the keys that press, and a mouse button has no direction.
pub(crate) fn can_move(binding: &Binding) -> bool {
    let pressing = [KeyCode::Enter, KeyCode::NumpadEnter, KeyCode::Space];
    matches!(binding, Binding::Key { .. }) && !pressing.into_iter().any(|key| is_key(binding, key))
}

/// What the key says, if the fonts can draw it.
fn printed(event: &KeyboardInput) -> Option<String> {
    let Key::Character(text) = &event.logical_key else {
        return None;
    };
    let drawable = text
        .chars()
        .all(|c| c.is_ascii_graphic() || ('¡'..='þ').contains(&c));
    drawable.then(|| text.to_uppercase())
}

/// What the player's layout prints on each key, by code.
#[derive(Resource, Clone, Default, PartialEq)]
pub(crate) struct KeyLabels(BTreeMap<String, String>);

impl KeyLabels {
    pub(super) fn new(printed: Vec<(KeyCode, char)>) -> Self {
        Self(
            printed
                .into_iter()
                .map(|(key, label)| (code_of(key), label.to_uppercase().collect()))
                .collect(),
        )
    }

    pub(super) fn learn(&mut self, event: &KeyboardInput) {
        // Only letters: anything else may be what Shift makes of the key.
        if let Some(label) = printed(event).filter(|label| label.chars().all(char::is_alphabetic)) {
            self.0.insert(code_of(event.key_code), label);
        }
    }

    pub(crate) fn key(&self, key: KeyCode, words: &Words) -> String {
        self.binding(
            &Binding::Key {
                code: code_of(key),
                label: None,
            },
            words,
        )
    }

    /// Such as "W A S D", on one line.
    pub(crate) fn movement(&self, keys: &[Binding; 4], words: &Words) -> String {
        keys.each_ref()
            .map(|key| self.binding(key, words))
            .join("\u{a0}")
    }

    pub(crate) fn binding(&self, binding: &Binding, words: &Words) -> String {
        match binding {
            Binding::Mouse(button) => words.get(&format!("input-mouse-{button}")),
            Binding::Key { code, .. } if code == "Space" => words.get("input-space"),
            Binding::Key { code, label } => {
                let bare = || {
                    code.trim_start_matches("Key")
                        .trim_start_matches("Digit")
                        .into()
                };
                self.0
                    .get(code)
                    .or(label.as_ref())
                    .cloned()
                    .unwrap_or_else(bare)
            }
        }
    }
}
