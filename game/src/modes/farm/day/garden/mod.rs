//! The garden on the board. It is painted afresh each frame, from the day and from what has just
//! happened.

mod beds;
mod boot;
mod bursts;
mod easel;
mod guards;
mod keepsakes;
mod particles;
mod pests;
mod recent;
mod sounds;
mod twists;
mod wildlife;

use bevy::prelude::*;
use easel::{Dab, Easel};
use recent::Recent;
use weeding::day::Link;
use weeding::garden::Crop;

use super::Showing;
use super::lessons::Lesson;
use super::run::Run;
use crate::graphics::Depth;
use crate::graphics::theme::material;
use crate::services::locale::Words;
use crate::state::Prefs;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((recent::plugin, particles::plugin, sounds::plugin));
    app.add_systems(Update, paint.after(recent::remember).in_set(Showing));
}

/// Against a 64-pixel disc.
const SPOTLIGHT: f32 = 1.45;

/// All that a part of the picture is painted from.
struct Scene<'a> {
    run: &'a Run,
    recent: &'a Recent,
    words: &'a Words,
    prefs: &'a Prefs,
    /// On the game's clock, which goes on while the day's stands still.
    now: f32,
    /// Of plots and plants, against the usual board's.
    scale: f32,
}

impl Scene<'_> {
    /// Sets something apart from the weeds round it.
    fn spotlight(&self, at: Vec2, color: Color) -> Dab {
        let disc = Dab::new("fx/disc", Depth::Particles, at).sized(self.scale * SPOTLIGHT);
        disc.tinted(color).faded(0.9)
    }

    /// From -1 to 1, this many times a second, and out of step with what stands elsewhere.
    fn wave(&self, hertz: f32, at: Vec2) -> f32 {
        (self.now * hertz * std::f32::consts::TAU + at.x * 0.021 + at.y * 0.037).sin()
    }
}

fn color_of(link: Link) -> Color {
    match (link, link.crop()) {
        (_, Some(Crop::Carrot)) => material::CARROT,
        (_, Some(Crop::Leek)) => material::LEEK,
        (_, Some(Crop::Radish | Crop::Watermelon)) => material::RADISH,
        (_, Some(Crop::Tomato)) | (Link::AppleTree, _) => material::TOMATO,
        (_, Some(Crop::Chilli | Crop::Sunflower)) => material::SPARK,
        (_, Some(Crop::Pea)) => material::PEA,
        (_, None) => material::PUFF,
    }
}

fn paint(
    mut easel: Easel,
    (run, recent, lesson): (Res<Run>, Res<Recent>, Res<Lesson>),
    (words, prefs, time): (Res<Words>, Res<Prefs>, Res<Time>),
) {
    let scene = Scene {
        run: &run,
        recent: &recent,
        words: &words,
        prefs: &prefs,
        now: time.elapsed_secs(),
        scale: run.day.board().scale() as f32,
    };
    let mut dabs = Vec::new();
    if let Some(setup) = &run.day.setup().garden {
        beds::paint(&scene, setup, &mut dabs);
        pests::paint(&scene, setup, &mut dabs);
        guards::paint(&scene, &mut dabs);
        keepsakes::paint(&scene, &mut dabs);
        twists::paint(&scene, setup, &mut dabs);
        boot::paint(&scene, setup, &mut dabs);
        bursts::paint(&scene, &mut dabs);
    }
    dabs.extend(
        lesson
            .points_at()
            .into_iter()
            .flat_map(|at| boot::pointer(&scene, at)),
    );
    easel.show(dabs);
}
