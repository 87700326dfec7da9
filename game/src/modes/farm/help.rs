//! How to play, with the player's own keys.

use crate::graphics::theme::{font, size, space};
use crate::services::input::KeyLabels;
use crate::services::system::Platform;
use crate::ui::Ui;

const TOPICS: [(&str, &str); 16] = [
    ("circle", "upgrades/wide_swing"),
    ("stomp", "fx/boot"),
    ("leap", "icons/leap"),
    ("chain", "crops/carrot"),
    ("coins", "icons/coin"),
    ("breath", "icons/breath"),
    ("boss", "bosses/weed"),
    ("barn", "icons/home"),
    ("homestead", "upgrades/basket"),
    ("ribbons", "icons/ribbon"),
    ("arcade", "icons/star"),
    ("replays", "icons/ghost"),
    ("valley", "icons/valley"),
    ("workshop", "icons/wrench"),
    ("keys", "icons/keyboard"),
    ("pads", "icons/gamepad"),
];

const NO_PADS: (&str, &str) = ("no-pads", "icons/gamepad");

pub(super) fn draw(ui: &mut Ui) {
    let words = &ui.data.words;
    let labels = ui.world.resource::<KeyLabels>();
    let movement = labels.movement(&ui.data.prefs.move_keys, words);
    let pause = labels.key(bevy::input::keyboard::KeyCode::KeyP, words);
    let [first, second] = ui
        .data
        .prefs
        .attack_inputs
        .each_ref()
        .map(|binding| labels.binding(binding, words));
    let has_tin = ui.data.farm.has_garden(&ui.data.rules);
    let is_phone = *ui.world.resource::<Platform>() == Platform::Phone;
    ui.scroll("help", true, space::NONE, |ui| {
        let mut cards = ui.grid(2, space::L).stretching();
        let topics = TOPICS.into_iter();
        let topics = topics.map(|it| {
            if is_phone && it.0 == "pads" {
                NO_PADS
            } else {
                it
            }
        });
        for (topic, icon) in topics.filter(|it| has_tin || !matches!(it.0, "leap" | "chain")) {
            let mut card = cards
                .inset(space::NONE)
                .as_row(space::L)
                .pad(space::L, space::S);
            card.row(space::NONE)
                .centred()
                .width(size::BUTTON_SQUAT)
                .icon(icon, size::ICON_XXXL);
            let mut lines = card.column(space::XXS).grow();
            lines.title(words.get(&format!("help-{topic}-title")), font::LABEL);
            lines.text(
                words.with(
                    &format!("help-{topic}"),
                    &[
                        ("move", &movement),
                        ("first", &first),
                        ("second", &second),
                        ("pause", &pause),
                    ],
                ),
                font::BODY,
            );
        }
    });
}
