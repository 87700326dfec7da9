//! The line that a lesson says, beside the board.

use bevy::prelude::*;
use save::Hint;

use super::lessons::{Lesson, Topic};
use crate::graphics::theme::{color, font, motion, size, space};
use crate::modes::farm::widgets::{feature_icon, pest_icon};
use crate::services::input::{Device, Intent, KeyLabels};
use crate::ui::Ui;

pub(super) fn draw(ui: &mut Ui) {
    let due = |world: &World| {
        let device = match world.resource::<Intent>().device {
            Device::Mouse | Device::Keys => "mouse",
            Device::Touch => "touch",
            Device::Gamepad => "gamepad",
        };
        Some((world.resource::<Lesson>().topic()?, device))
    };
    ui.column(space::NONE).follow(due, |ui, &due| {
        let words = &ui.data.words;
        let (icon, key): (String, String) = match due {
            // The boss's own card says it.
            None | Some((Topic::Guard(_), _)) => return,
            Some((Topic::Basic(hint), device)) => return basic(ui, hint, device),
            Some((Topic::Gather, _)) => ("icons/coin".into(), "lesson-gather".into()),
            Some((Topic::Water | Topic::Rewater, _)) => ("fx/can".into(), "lesson-water".into()),
            Some((Topic::Ripen, _)) => ("crops/carrot_young".into(), "lesson-ripen".into()),
            Some((Topic::Leap, _)) => ("icons/leap".into(), "lesson-leap".into()),
            Some((Topic::Ants, _)) => ("animals/ant_a".into(), "lesson-ants".into()),
            Some((Topic::Pest(pest), _)) => (pest_icon(pest), format!("pest-{pest}-about")),
            Some((Topic::Feature(feature), _)) => {
                (feature_icon(feature), format!("feature-{feature}-about"))
            }
        };
        let mut pulse = ui.column(space::NONE).pulsing(motion::PULSE_FAINT);
        let mut card = pulse
            .card(space::XS)
            .fill(color::REWARD)
            .pad(space::L, space::M)
            .popping();
        card.row(space::NONE).centred().icon(&icon, size::PICTURE_M);
        card.bold(words.get(&key), font::PROSE).text_centred();
    });
}

fn basic(ui: &mut Ui, hint: Hint, device: &str) {
    let words = &ui.data.words;
    let key = if hint == Hint::Collect {
        "hint-collect".into()
    } else {
        format!("hint-{hint}-{device}")
    };
    let input = ui
        .world
        .resource::<KeyLabels>()
        .binding(&ui.data.prefs.attack_inputs[0], words);
    ui.advice(words.with(&key, &[("input", &input)])).popping();
}
