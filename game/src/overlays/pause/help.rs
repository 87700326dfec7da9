//! How to play, with the player's own keys.

use crate::input::{KeyLabels, MOVE_KEYS};
use crate::ui::Ui;

const TOPICS: [(&str, &str); 10] = [
    ("circle", "upgrades/wide_swing"),
    ("stomp", "fx/boot"),
    ("coins", "icons/coin"),
    ("breath", "icons/breath"),
    ("boss", "bosses/weed"),
    ("barn", "icons/home"),
    ("arcade", "icons/star"),
    ("replays", "icons/ghost"),
    ("keys", "icons/keyboard"),
    ("pads", "icons/gamepad"),
];

pub(super) fn draw(ui: &mut Ui) {
    let (words, labels) = (&ui.kit.words, ui.world.resource::<KeyLabels>());
    let movement = MOVE_KEYS.map(|key| labels.key(key, words)).join("\u{a0}");
    let pause = labels.key(bevy::input::keyboard::KeyCode::KeyP, words);
    let [first, second] = ui
        .kit
        .prefs
        .attack_inputs
        .each_ref()
        .map(|binding| labels.binding(binding, words));
    ui.scroll("help", true, 0.0, |ui| {
        let mut cards = ui.grid(2, 12.0).node(|node| node.flex_grow = 1.0);
        for (topic, icon) in TOPICS {
            let mut card = cards.inset(0.0).as_row(14.0).pad(14.0, 7.0);
            card.row(0.0).centred().width(66.0).icon(icon, 64.0);
            let mut lines = card.column(1.0).grow();
            lines.title(words.get(&format!("help-{topic}-title")), 21.0);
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
                17.0,
            );
        }
    });
}
