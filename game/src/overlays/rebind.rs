//! Waits for the key or mouse button that will stomp.

use bevy::prelude::*;
use save::{Binding, MouseBinding};

use super::{Overlay, add_view, dialog, heading};
use crate::action::Action;
use crate::app::Step;
use crate::input::{Device, Intent, Signal, is_reserved};
use crate::look::palette::DEEP_RED;
use crate::profile::Prefs;
use crate::ui::{Focus, Style, Ui};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Rebinding>();
    add_view(app, Overlay::Rebind, draw);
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
    let words = &ui.kit.words;
    dialog(ui, 620.0, |ui| {
        heading(ui, "icons/keyboard", words.get("rebind-title"));
        ui.row(16.0).with(|ui| {
            ui.icon("fx/boot", 84.0).pulsing(0.05);
            let mut lines = ui.column(6.0).grow();
            lines.text(words.get("rebind-text"), 19.0);
            let refused = |world: &World| world.resource::<Rebinding>().refused;
            lines
                .bold("", 17.0)
                .color(DEEP_RED)
                .saying(refused, |words, &refused| {
                    if refused {
                        words.get("rebind-taken")
                    } else {
                        String::new()
                    }
                });
        });
        ui.button(Action::Close, Style::Plain, None, "button-cancel")
            .main()
            .way_back();
    });
}
