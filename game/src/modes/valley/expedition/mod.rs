//! A trip: the area's game, each fight, and what came of it.

mod fights;
mod games;
mod report;
pub(crate) mod trip;

use art::backdrop::Backdrop;
use bevy::prelude::*;
use synth::Effect;
use trip::{Stage, Trip};
use valley::games::Beat;
use valley::pack::AreaType;

use crate::core::{Overlay, Screen, ScreenSpec, Step};
use crate::graphics::theme::{material, space};
use crate::graphics::{CurrentBackdrop, Particle, Particles, Shake, Space};
use crate::menus::PauseTab;
use crate::services::audio::Sound;
use crate::services::viewport::Viewport;
use crate::ui::{Corner, Prepare, Ui, add_screen};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Expedition), enter.in_set(Prepare));
    let spec = ScreenSpec {
        pauses_when_interrupted: true,
        restores_focus: true,
        ..default()
    };
    add_screen(app, Screen::Expedition, spec, draw);
    let is_playing = || in_state(Screen::Expedition).and_then(in_state(Overlay::None));
    app.add_systems(
        Update,
        (
            trip::advance.in_set(Step::Derive),
            celebrate.in_set(Step::Show),
        )
            .run_if(is_playing()),
    );
}

fn enter(trip: Res<Trip>, mut current_backdrop: ResMut<CurrentBackdrop>) {
    current_backdrop.set_if_neq(CurrentBackdrop(Some(Backdrop::Painted(match trip.kind {
        AreaType::Mine => "valley/scenes/mine",
        AreaType::Lagoon => "valley/scenes/lagoon",
        AreaType::Fight => "valley/scenes/fight",
        AreaType::Farm => "valley/scenes/farm",
    }))));
}

fn draw(ui: &mut Ui) {
    ui.cover().follow(
        |world| world.resource::<Trip>().stage,
        |ui, &stage| {
            match stage {
                Stage::Playing => games::draw(ui),
                Stage::Fighting(index) => fights::draw(ui, index),
                Stage::Home => return report::draw(ui),
            }
            ui.icon_button("icons/pause")
                .opens_pause(PauseTab::Settings)
                .in_corner(Corner::TopRight, space::L);
        },
    );
}

/// Interface units to one of the backdrop's, whose middle is the stage's origin.
fn unit(viewport: &Viewport) -> f32 {
    viewport.window.y / viewport.ui_scale / 900.0
}

fn celebrate(
    mut trip: ResMut<Trip>,
    mut particles: Particles,
    mut sounds: MessageWriter<Sound>,
    (mut shake, viewport): (ResMut<Shake>, Res<Viewport>),
) {
    let kind = trip.kind;
    let is_fight = trip.stage != Stage::Playing;
    for (beat, at) in std::mem::take(&mut trip.unheard) {
        let (effect, sprite, color) = match (beat, if is_fight { AreaType::Fight } else { kind }) {
            (Beat::Cue, _) => (Effect::LowBreath, "", material::SPARK),
            (Beat::Sown, _) => (Effect::Drip, "fx/drop", material::WATER),
            (Beat::Good, AreaType::Mine) => (Effect::Clink, "fx/chip", material::STONE),
            (Beat::Good, AreaType::Lagoon) => (Effect::Splash, "fx/drop", material::WATER),
            (Beat::Good, AreaType::Fight) => (Effect::Clang, "fx/spark", material::SPARK),
            (Beat::Good, AreaType::Farm) => (Effect::Pull, "fx/leaf", material::FOLIAGE),
            (Beat::Bad, AreaType::Fight) => (Effect::Stomp, "", material::SPARK),
            (Beat::Bad, _) => (Effect::Refuse, "", material::SPARK),
        };
        sounds.write(Sound::of(effect));
        shake.at_least(if matches!(effect, Effect::Clink | Effect::Stomp) {
            7.0
        } else {
            0.0
        });
        let at = viewport.window / viewport.ui_scale / 2.0 + at * unit(&viewport);
        for _ in (0..12).filter(|_| !sprite.is_empty()) {
            let velocity = Vec2::new(
                particles.between(-260.0, 260.0),
                particles.between(120.0, 420.0),
            );
            particles.one(
                sprite,
                Particle {
                    velocity,
                    gravity: 900.0,
                    spin: 6.0,
                    scale: (1.5, 0.8),
                    ..Particle::new(Space::Interface, at, color)
                },
            );
        }
    }
}
