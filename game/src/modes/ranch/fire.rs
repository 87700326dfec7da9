//! The loading screen.

use bevy::prelude::*;

use crate::graphics::theme::{color, font, material, size, space};
use crate::ui::{Edges, Ui};

const HEARTH: Vec2 = Vec2::new(420.0, 290.0);
/// The width of each disc of light.
const GLOWS: [f32; 3] = [420.0, 340.0, 260.0];
/// Each is how far to the right, how tall, and how fast it flickers.
const FLAMES: [(f32, f32, f32); 6] = [
    (-78.0, 120.0, 9.1),
    (80.0, 130.0, 7.7),
    (-38.0, 185.0, 6.3),
    (42.0, 175.0, 8.3),
    (0.0, 235.0, 5.4),
    (-6.0, 115.0, 11.0),
];

pub(super) const SECONDS: f32 = 1.5;

pub(super) fn draw(ui: &mut Ui) {
    ui.cover()
        .bleeding(Edges::All)
        .fill(color::DARKNESS.darker(0.015));
    let mut page = ui.cover().as_column(space::L).centred();
    let mut hearth = page.child().size(HEARTH);
    for side in GLOWS {
        hearth
            .child()
            .square(side)
            .placed(Vec2::Y * 10.0)
            .round(size::CORNER_ROUND)
            .fill(material::EMBER.with_alpha(0.035))
            .pulsing(14.0 / side);
    }
    for (x, height, pace) in FLAMES {
        hearth
            .picture("ranch/flame", height)
            .placed(Vec2::new(x, 95.0 - height / 2.0))
            .animated(move |age| {
                let stretch = 1.0 + 0.13 * (age * pace).sin() + 0.06 * (age * pace * 2.3 + x).sin();
                UiTransform {
                    translation: Val2::px(0.0, (1.0 - stretch) * height / 2.0),
                    scale: Vec2::new(2.0 - stretch, stretch),
                    rotation: Rot2::radians(x / 500.0 + 0.07 * (age * pace * 0.6).cos()),
                }
            });
    }
    for ember in (0..9_u8).map(f32::from) {
        hearth
            .child()
            .square(8.0)
            .placed(Vec2::ZERO)
            .round(size::CORNER_ROUND)
            .fill(material::EMBER)
            .animated(move |age| {
                let risen = (age * 0.7 + ember * 0.37).fract();
                let translation =
                    Val2::px(80.0 * (ember * 2.4 + risen * 2.0).sin(), -210.0 * risen);
                UiTransform {
                    translation,
                    scale: Vec2::splat(1.0 - risen),
                    ..default()
                }
            });
    }
    hearth.picture("ranch/logs", 90.0).placed(Vec2::Y * 105.0);
    page.title(page.data.words.get("ranch-loading"), font::HEADING)
        .color(color::TEXT_ON_DARK);
}
