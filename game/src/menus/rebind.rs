//! Waits for the key or mouse button that will stomp.

use bevy::prelude::*;
use save::{Binding, MouseBinding};

use super::dialog::{dialog, dialog_heading};
use crate::core::{InputMode, Overlay, OverlaySpec, Step};
use crate::graphics::theme::{color, font, motion, size, space};
use crate::services::input::{Device, Intent, Signal, is_reserved};
use crate::state::Prefs;
use crate::ui::{Focus, Style, Ui, add_overlay};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Rebinding>();
    add_overlay(
        app,
        Overlay::Rebind,
        OverlaySpec {
            input: InputMode::ChoosingKey,
            ..default()
        },
        draw,
    );
    app.add_systems(
        Update,
        listen.run_if(in_state(Overlay::Rebind)).in_set(Step::Act),
    );
}

#[derive(Resource, Default)]
pub(super) struct Rebinding {
    /// Which of the two attack inputs.
    pub(super) slot: usize,
    pub(super) refused: bool,
}

fn listen(
    (intent, focus): (Res<Intent>, Res<Focus>),
    (mut rebinding, mut prefs): (ResMut<Rebinding>, ResMut<Prefs>),
    mut overlay: ResMut<NextState<Overlay>>,
) {
    for signal in &intent.signals {
        let chosen = match signal {
            Signal::Chosen(binding) => binding.clone(),
            Signal::PointerUp if intent.device == Device::Mouse && focus.hovered.is_none() => {
                Binding::Mouse(MouseBinding::Left)
            }
            _ => continue,
        };
        rebinding.refused = is_reserved(&chosen);
        if !rebinding.refused {
            prefs.attack_inputs[rebinding.slot] = chosen;
            overlay.set(Overlay::Pause);
        }
    }
}

fn draw(ui: &mut Ui) {
    let words = &ui.data.words;
    dialog(ui, size::DIALOG_S, |ui| {
        dialog_heading(ui, "icons/keyboard", words.get("rebind-title"));
        ui.row(space::XL).with(|ui| {
            ui.icon("fx/boot", size::PICTURE_M).pulsing(motion::PULSE);
            let mut lines = ui.column(space::S).grow();
            lines.text(words.get("rebind-text"), font::LABEL);
            let refused = |world: &World| world.resource::<Rebinding>().refused;
            lines
                .bold("", font::BODY)
                .color(color::TEXT_BAD)
                .saying(refused, |words, &refused| {
                    if refused {
                        words.get("rebind-taken")
                    } else {
                        String::new()
                    }
                });
        });
        ui.button("button-cancel", Style::Plain, None)
            .closes_dialog()
            .main()
            .way_back();
    });
}
