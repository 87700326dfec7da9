//! Gives the app the very events that a window would.

use bevy::input::ButtonState;
use bevy::input::gamepad::{
    GamepadConnection, GamepadConnectionEvent, RawGamepadAxisChangedEvent,
    RawGamepadButtonChangedEvent, RawGamepadEvent,
};
use bevy::input::keyboard::{Key, KeyboardInput, NativeKey};
use bevy::input::mouse::{MouseButtonInput, MouseScrollUnit, MouseWheel};
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use bevy::window::{WindowCloseRequested, WindowEvent, WindowFocused};

use super::driver::Driver;

/// Frames for a press to land and for what it opens to be laid out.
const SETTLE: u32 = 5;

fn state(down: bool) -> ButtonState {
    if down {
        ButtonState::Pressed
    } else {
        ButtonState::Released
    }
}

impl Driver {
    pub(super) fn send<E: Into<WindowEvent>>(&mut self, event: impl FnOnce(Entity) -> E) {
        let event = event(self.window()).into();
        self.world().write_message(event);
    }

    /// `printed` is what the layout makes of the key, if it is a character.
    pub(super) fn set_key(&mut self, key_code: KeyCode, printed: Option<&str>, down: bool) {
        let logical_key = printed.map_or(Key::Unidentified(NativeKey::Unidentified), |text| {
            Key::Character(text.into())
        });
        self.send(|window| KeyboardInput {
            key_code,
            logical_key,
            state: state(down),
            text: None,
            repeat: false,
            window,
        });
    }

    pub(super) fn press(&mut self, key: KeyCode) {
        self.set_key(key, None, true);
        self.set_key(key, None, false);
        self.frames(SETTLE);
    }

    pub(super) fn type_text(&mut self, text: &str) {
        for character in text.chars().map(String::from) {
            self.set_key(KeyCode::IntlRo, Some(&character), true);
            self.set_key(KeyCode::IntlRo, Some(&character), false);
        }
    }

    pub(super) fn point_at(&mut self, position: Vec2) {
        self.send(|window| CursorMoved {
            window,
            position,
            delta: None,
        });
    }

    pub(super) fn set_button(&mut self, button: MouseButton, down: bool) {
        self.send(|window| MouseButtonInput {
            button,
            state: state(down),
            window,
        });
    }

    pub(super) fn drag(&mut self, from: Vec2, by: Vec2) {
        self.point_at(from);
        self.set_button(MouseButton::Left, true);
        self.point_at(from + by);
        self.set_button(MouseButton::Left, false);
        self.frames(SETTLE);
    }

    pub(super) fn click(&mut self, name: &str) -> anyhow::Result<()> {
        let area = self.find(name)?;
        self.drag(area.center(), Vec2::ZERO);
        // Long enough for whatever slides in to come to rest.
        self.frames(8);
        Ok(())
    }

    /// Turns the wheel over a list until the control is in view.
    pub(super) fn scroll_and_click(&mut self, name: &str) -> anyhow::Result<()> {
        for notches in [0.0, 99.0].into_iter().chain([-3.0; 40]) {
            if notches != 0.0 {
                self.point_at(Vec2::new(420.0, 400.0));
                self.wheel(notches);
            }
            if self.find(name).is_ok() && self.is_in_view(name) {
                break;
            }
        }
        self.click(name)
    }

    pub(super) fn wheel(&mut self, notches: f32) {
        self.send(|window| MouseWheel {
            unit: MouseScrollUnit::Line,
            x: 0.0,
            y: notches,
            window,
            phase: TouchPhase::Moved,
        });
        self.frames(20);
    }

    pub(super) fn touch(&mut self, id: u64, phase: TouchPhase, position: Vec2) {
        self.send(|window| TouchInput {
            phase,
            position,
            window,
            force: None,
            id,
        });
    }

    pub(super) fn connect_pad(&mut self) -> Entity {
        let pad = self.world().spawn_empty().id();
        let connection = GamepadConnection::Connected {
            name: "Smoke".into(),
            vendor_id: None,
            product_id: None,
        };
        self.world()
            .write_message(GamepadConnectionEvent::new(pad, connection));
        self.frames(2);
        pad
    }

    pub(super) fn set_pad(&mut self, pad: Entity, button: GamepadButton, down: bool) {
        self.world()
            .write_message(RawGamepadEvent::Button(RawGamepadButtonChangedEvent::new(
                pad,
                button,
                down.into(),
            )));
    }

    pub(super) fn tap_pad(&mut self, pad: Entity, button: GamepadButton) {
        for down in [true, false] {
            self.set_pad(pad, button, down);
            self.frames(3);
        }
    }

    pub(super) fn lean(&mut self, pad: Entity, axis: GamepadAxis, value: f32) {
        self.world()
            .write_message(RawGamepadEvent::Axis(RawGamepadAxisChangedEvent::new(
                pad, axis, value,
            )));
    }

    pub(super) fn set_focus(&mut self, focused: bool) {
        self.send(|window| WindowFocused { window, focused });
        self.frames(SETTLE);
    }

    pub(super) fn close_window(&mut self) {
        let window = self.window();
        self.world().write_message(WindowCloseRequested { window });
        self.frames(1);
    }

    pub(super) fn drop_file(&mut self, file: &std::path::Path) {
        self.send(|window| FileDragAndDrop::DroppedFile {
            window,
            path_buf: file.into(),
        });
        self.frames(SETTLE + 10);
    }
}
