//! What every game shows: what to do, how it stands, what is left, and the verdict.

use bevy::prelude::*;
use valley::Grade;
use valley::games::{Duel, Left, Mining, Score};

use super::trip::Trip;
use crate::graphics::theme::{color, font, size, space};
use crate::modes::valley::labels::looks;
use crate::modes::valley::prospects;
use crate::services::input::Intent;
use crate::ui::Ui;

const MAX_WIDTH: f32 = 720.0;
/// It leaves room for the pause button on each side.
const MARGINS: f32 = 170.0;
const HURRY_SECONDS: u32 = 3;

fn score(world: &World) -> Score {
    world.resource::<Trip>().game.score()
}

pub(super) fn width(ui: &Ui) -> f32 {
    (ui.data.viewport.room().x - MARGINS).min(MAX_WIDTH)
}

pub(super) fn instruction<'a>(ui: &'a mut Ui) -> Ui<'a> {
    let key = format!(
        "valley-game-{}",
        looks(ui.world.resource::<Trip>().kind).game
    );
    ui.title("", font::PROSE).text_centred().saying(
        |world| world.resource::<Intent>().device,
        move |words, device| words.with(&key, &[("device", &device.to_string())]),
    )
}

/// The bar has a tick where the trip is passed, and a star where it is played well.
pub(super) fn scorecard(ui: &mut Ui) {
    let Score {
        to_pass, needed, ..
    } = score(ui.world);
    let width = width(ui);
    let mut card = ui.card(space::S).width(width).pad(space::XL, space::M);
    instruction(&mut card);
    let mut row = card.row(space::XXL);
    let mut track = row.column(space::NONE).grow().margin_right(space::L);
    let mut bar = track.bar(color::PROGRESS, size::BAR_MEDIUM, |world| {
        score(world).earned.into()
    });
    for (icon, share) in [("icons/check", to_pass), ("icons/star", needed)] {
        let mark = bar.icon(icon, size::ICON_L).placed(Vec2::ZERO);
        mark.node(|node| node.left = percent(100.0 * share));
    }
    what_is_left(&mut row);
}

pub(super) fn what_is_left(ui: &mut Ui) {
    let left = |world: &World| world.resource::<Trip>().game.left();
    ui.row(space::XXS).rigid().follow(left, |ui, &left| {
        let mut pips = |icon: &str, left: usize, all: usize| {
            for index in 0..all {
                let tint = if index < left {
                    color::TINT_NONE
                } else {
                    color::TINT_RULED_OUT
                };
                ui.icon(icon, size::ICON_M).tinted(tint);
            }
        };
        match left {
            Left::Swings(swings) => pips("icons/pickaxe", swings, Mining::SWINGS),
            Left::Chances(chances) => pips("icons/flag", chances, Duel::CHANCES),
            Left::Seconds(seconds) => {
                let color = if seconds <= HURRY_SECONDS {
                    color::TEXT_BAD
                } else {
                    color::TEXT
                };
                ui.icon("icons/clock", size::ICON_M);
                let text = ui.data.words.count(seconds);
                (ui.row(space::NONE)
                    .width(size::ICON_L)
                    .bold(text, font::HEADING))
                .color(color)
                .one_line();
            }
        }
    });
}

/// The count before the game, with the level's twists, and the verdict after it.
pub(super) fn announcements(ui: &mut Ui) {
    let count = |world: &World| world.resource::<Trip>().countdown();
    ui.cover()
        .as_column(space::M)
        .centred()
        .follow(count, |ui, count| {
            let Some(count) = *count else {
                return;
            };
            let trip = ui.world.resource::<Trip>();
            let twists = prospects::twists(&trip.labels, trip.kind, trip.plan.level);
            ui.title(ui.data.words.count(count), font::LOGO)
                .outlined(color::REWARD)
                .popping();
            for twist in twists {
                let width = width(ui);
                let mut plate = prospects::plate(ui).width(width).fill(color::STAGE);
                plate
                    .title(twist, font::SUBHEADING)
                    .color(color::TEXT_ON_DARK)
                    .text_centred();
            }
        });
    let verdict = |world: &World| score(world).is_over.then(|| score(world).grade());
    ui.cover().centred().follow(verdict, |ui, verdict| {
        let Some(grade) = *verdict else {
            return;
        };
        let color = match grade {
            Grade::Failed => color::TEXT_BAD_ON_DARK,
            Grade::Passed => color::TEXT_ON_DARK,
            Grade::Well => color::REWARD,
        };
        let text = ui.data.words.get(&format!("valley-grade-{grade}"));
        ui.title(text, font::HERO)
            .outlined(color)
            .text_centred()
            .popping();
    });
}
