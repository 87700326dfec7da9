//! Films a replay, or a screen of the catalogue, on a fixed clock.

use bevy::prelude::*;
use image::RgbImage;
use replay::Replay;
use weeding::day::TICKS_PER_SECOND;

use super::capture_language::CaptureLanguage;
use super::studio::Studio;
use crate::modes::farm::attempt::Role;
use crate::modes::farm::day::run::Run;
use crate::modes::farm::day::timeline::ReplayCard;
use crate::state::{ArcadeProgress, Scores};

pub enum Scene<'a> {
    Replay(&'a Replay),
    /// One of [`screens`](super::studio::screens).
    Screen(&'a str),
}

pub struct Take<'a> {
    pub scene: Scene<'a>,
    pub language: CaptureLanguage,
    /// In seconds from a replay's start, or from a screen's moment. Only a day can begin before it.
    pub from: f64,
    pub frames: u32,
    pub frames_a_second: u32,
}

impl Studio {
    /// Gives each frame to `keep`, in order.
    pub fn film(
        &mut self,
        take: &Take,
        mut keep: impl FnMut(RgbImage) -> anyhow::Result<()>,
    ) -> anyhow::Result<()> {
        self.set_scene(take)?;
        self.game
            .set_frame_time(1.0 / f64::from(take.frames_a_second));
        (0..take.frames).try_for_each(|_| keep(self.next_frame()?))
    }

    fn set_scene(&mut self, take: &Take) -> anyhow::Result<()> {
        let ticks = |seconds: f64| (seconds * f64::from(TICKS_PER_SECOND)).round() as u32;
        match take.scene {
            Scene::Screen(name) => {
                self.stage_early(name, take.language, ticks(-take.from))?;
                self.game.set_frame_time(1.0 / f64::from(TICKS_PER_SECOND));
                self.game.frames(ticks(take.from));
            }
            Scene::Replay(replay) => {
                self.game.rewind()?;
                self.game.stage_with(take.language, |game| {
                    // The staged records are nobody's.
                    game.world().insert_resource(Scores(default()));
                    game.world().insert_resource(ArcadeProgress(default()));
                    let role = Role::Watch(replay.clone().into());
                    game.attempt(replay.challenge(), role, ticks(take.from));
                    // While the cards slide into place.
                    game.world().resource_mut::<Run>().is_frozen = true;
                });
                let world = self.game.world();
                world.resource_mut::<Run>().is_frozen = false;
                // Nobody can press a film's buttons.
                let mut cards = world.query_filtered::<&mut Node, With<ReplayCard>>();
                cards
                    .iter_mut(world)
                    .for_each(|mut card| card.display = Display::None);
            }
        }
        Ok(())
    }
}
