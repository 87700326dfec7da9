//! A trip: the area's game, each fight, and what came of it.

mod duel;
mod fighters;
mod fights;
mod fishing;
mod hud;
mod mining;
mod report;
mod sowing;
mod stage;
pub(crate) mod trip;

use art::backdrop::Backdrop;
use bevy::prelude::*;
use synth::Effect;
use trip::{Stage, Trip};
use valley::Stance;
use valley::games::{Beat, Game, Move};
use valley::pack::AreaType;

use super::labels::looks;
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
        ..ScreenSpec::to(synth::Song::Valley)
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

fn enter(trip: Res<Trip>, mut backdrop: ResMut<CurrentBackdrop>) {
    backdrop.set_if_neq(CurrentBackdrop(Some(Backdrop::Painted(
        looks(trip.kind).scene,
    ))));
}

fn draw(ui: &mut Ui) {
    let stage = |world: &World| world.resource::<Trip>().stage;
    ui.cover().follow(stage, |ui, &stage| {
        match (stage, ui.world.resource::<Trip>().kind) {
            (Stage::Home, _) => return report::draw(ui),
            (Stage::Fighting(index), _) => fights::draw(ui, index),
            (Stage::Playing, AreaType::Mine) => mining::draw(ui),
            (Stage::Playing, AreaType::Lagoon) => fishing::draw(ui),
            (Stage::Playing, AreaType::Fight) => duel::draw(ui),
            (Stage::Playing, AreaType::Farm) => sowing::draw(ui),
        }
        if stage == Stage::Playing {
            hud::announcements(ui);
        }
        let pause = ui.icon_button("icons/pause").opens_pause(PauseTab::Help);
        pause.in_corner(Corner::TopRight, space::L);
    });
}

/// Where on the stage a move's beat happens.
fn place_of(game: &Game, made: Move) -> Vec2 {
    match (game, made) {
        (_, Move::Tend(index)) => sowing::plot(index),
        (Game::Fishing(game), _) => fishing::place_of_fish(game),
        (Game::Duel(_), Move::Take(Stance::Strike)) => fighters::BEAST,
        (Game::Mining(_), _) => mining::ROCK,
        _ => Vec2::ZERO,
    }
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
        let at = viewport.window / viewport.ui_scale / 2.0 + at * stage::unit(&viewport);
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
