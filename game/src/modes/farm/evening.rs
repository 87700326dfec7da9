//! The last scene: Grandpa is home on the porch, and you have missed a bit.

use art::backdrop::Backdrop;
use bevy::prelude::*;
use synth::{Effect, Song};

use super::day::outing::Outing;
use crate::core::{Screen, ScreenSpec};
use crate::graphics::CurrentBackdrop;
use crate::graphics::theme::{Length, color, font, motion, size, space};
use crate::services::audio::Sound;
use crate::state::Story;
use crate::ui::{Corner, Prepare, Ui, add_screen};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Moment>();
    app.add_systems(OnEnter(Screen::Evening), enter.in_set(Prepare));
    let spec = ScreenSpec {
        follows_play: true,
        ..ScreenSpec::to(Song::Ending)
    };
    add_screen(app, Screen::Evening, spec, draw);
}

const GRANDPA: &str = "people/grandpa_portrait";
const GRANDMA: &str = "people/grandma_portrait";
/// Who says each `evening-N`.
const SPEAKERS: [&str; 7] = [
    GRANDPA, GRANDMA, GRANDPA, GRANDPA, GRANDMA, GRANDPA, GRANDPA,
];
/// The lines during which the weed stands, and each takes a tug at it.
const TUGS: std::ops::Range<usize> = 3..6;

/// The picture's size, and its bare patch from its centre.
const PICTURE: Vec2 = Vec2::new(1600.0, 900.0);
const PATCH: Vec2 = Vec2::new(240.0, 170.0);
const WEED_SIDE: f32 = 150.0;
const CARD_WIDTH: Length = Length::new(500.0, 380.0);

/// Which line is being said, from 0.
#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub(crate) struct Moment(pub(crate) usize);

fn enter(mut backdrop: ResMut<CurrentBackdrop>, mut moment: ResMut<Moment>) {
    backdrop.set_if_neq(CurrentBackdrop(Some(Backdrop::Painted(
        "homestead/evening",
    ))));
    *moment = default();
}

fn go_on(world: &mut World) {
    let line = world.resource::<Moment>().0;
    if line + 1 == SPEAKERS.len() {
        world.resource_mut::<Story>().pull_last_weed();
        return Outing::Credits.start(world);
    }
    world.insert_resource(Moment(line + 1));
    if TUGS.contains(&line) {
        let effect = if line + 1 == TUGS.end {
            Effect::Fanfare
        } else {
            Effect::Pull
        };
        world.write_message(Sound::of(effect));
    }
}

fn draw(ui: &mut Ui) {
    ui.page().follow(
        |world| *world.resource::<Moment>(),
        |ui, &Moment(line)| {
            let words = &ui.data.words;
            let mut card = ui
                .card(space::M)
                .width(CARD_WIDTH)
                .in_corner(Corner::TopRight, space::XXXL)
                .popping();
            card.row(space::L).with(|ui| {
                ui.icon(SPEAKERS[line], size::PICTURE_L);
                ui.text(words.get(&format!("evening-{}", line + 1)), font::PROSE)
                    .grow();
            });
            if !TUGS.contains(&line) {
                card.main_button("summary-onward")
                    .named("continue")
                    .on_press(go_on);
            }
            if line + 1 >= TUGS.start {
                weed(ui, line);
            }
        },
    );
}

/// It stretches with each tug, and at last flies off.
fn weed(ui: &mut Ui, line: usize) {
    let viewport = ui.data.viewport;
    let scale = (viewport.window / PICTURE).max_element() / viewport.ui_scale;
    let side = (WEED_SIDE * scale).max(viewport.target());
    let mut spot = ui
        .child()
        .square(side)
        .centred()
        .round(size::CORNER_ROUND)
        .placed(PATCH * scale);
    let now = spot.world.resource::<Time>().elapsed_secs();
    let since = move |world: &World| world.resource::<Time>().elapsed_secs() - now;
    if line >= TUGS.end {
        spot.icon("plants/last_weed", side).moving(move |world| {
            let flown = since(world);
            UiTransform {
                translation: Val2::px(0.0, -900.0 * flown.min(3.0)),
                rotation: Rot2::radians(9.0 * flown.min(3.0)),
                ..default()
            }
        });
        return;
    }
    let stretch = 0.22 * line.saturating_sub(TUGS.start) as f32;
    if TUGS.contains(&line) {
        spot.icon("fx/halo", side)
            .tinted(color::REWARD)
            .placed(Vec2::ZERO)
            .pulsing(motion::PULSE_STRONG);
    }
    spot.icon("plants/last_weed", side).moving(move |world| {
        let wobble = (-5.0 * since(world)).exp() * (30.0 * since(world)).sin();
        UiTransform {
            // Its root stays in the ground.
            translation: Val2::percent(0.0, -50.0 * stretch),
            scale: Vec2::new(1.0 - stretch / 2.0, 1.0 + stretch),
            rotation: Rot2::radians(0.3 * wobble),
        }
    });
    if TUGS.contains(&line) {
        spot.control("continue")
            .main()
            .without_click()
            .on_press(go_on);
    }
}
