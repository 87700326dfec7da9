//! Waits for the key or mouse button that will stomp, or for the four keys that will move.

use bevy::prelude::*;
use save::{Binding, MouseBinding, Settings};

use super::dialog::{dialog, dialog_heading};
use crate::core::{InputMode, Overlay, OverlaySpec, Step};
use crate::graphics::theme::{color, font, motion, size, space};
use crate::services::input::{Device, Intent, Signal, can_move, is_reserved};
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

/// In the order of the settings' keys.
const ASKS: [&str; 4] = ["rebind-up", "rebind-left", "rebind-down", "rebind-right"];

#[derive(Resource, Default)]
pub(crate) struct Rebinding {
    job: Job,
    refused: bool,
}

#[derive(Clone, PartialEq)]
pub(crate) enum Job {
    /// Which of the two inputs.
    Attack(usize),
    /// The keys chosen so far. Nothing changes until there are four.
    Move(Vec<Binding>),
}

impl Default for Job {
    fn default() -> Self {
        Self::Attack(0)
    }
}

impl Rebinding {
    pub(crate) fn of(job: Job) -> Self {
        Self {
            job,
            refused: false,
        }
    }

    /// Says whether the settings have all that they need.
    fn take(&mut self, chosen: Binding, settings: &mut Settings) -> bool {
        let has = |taken: &[Binding]| taken.iter().any(|it| is_same(it, &chosen));
        self.refused = is_reserved(&chosen)
            || match &self.job {
                Job::Attack(_) => has(&settings.move_keys),
                Job::Move(keys) => !can_move(&chosen) || has(keys) || has(&settings.attack_inputs),
            };
        match &mut self.job {
            _ if self.refused => false,
            &mut Job::Attack(slot) => {
                settings.attack_inputs[slot] = chosen;
                true
            }
            Job::Move(keys) => {
                keys.push(chosen);
                let all = keys.clone().try_into();
                all.map(|all| settings.move_keys = all).is_ok()
            }
        }
    }
}

/// Whatever each was labelled when it was bound.
fn is_same(a: &Binding, b: &Binding) -> bool {
    matches!((a, b), (Binding::Key { code: a, .. }, Binding::Key { code: b, .. }) if a == b)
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
        if rebinding.take(chosen, &mut prefs) {
            overlay.set(Overlay::Pause);
            return;
        }
    }
}

fn draw(ui: &mut Ui) {
    let words = &ui.data.words;
    let is_move = matches!(ui.world.resource::<Rebinding>().job, Job::Move(_));
    let (title, icon) = if is_move {
        ("rebind-move-title", "upgrades/wide_swing")
    } else {
        ("rebind-title", "fx/boot")
    };
    dialog(ui, size::DIALOG_S, |ui| {
        dialog_heading(ui, "icons/keyboard", words.get(title));
        ui.row(space::XL).with(|ui| {
            ui.icon(icon, size::PICTURE_M).pulsing(motion::PULSE);
            let mut lines = ui.column(space::S).grow();
            let ask = |world: &World| match &world.resource::<Rebinding>().job {
                Job::Attack(_) => "rebind-text",
                Job::Move(keys) => ASKS[keys.len().min(ASKS.len() - 1)],
            };
            lines
                .text("", font::LABEL)
                .saying(ask, |words, key| words.get(key));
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
