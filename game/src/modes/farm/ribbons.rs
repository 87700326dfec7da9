//! Pins each ribbon on as it is earned, in whichever mode, and says so.

use bevy::prelude::*;
use save::Elsewhere;
use synth::Effect;
use weeding::{Deeds, Ribbon};

use super::daily::medals::DailyMedals;
use crate::core::{Current, InputMode, Step};
use crate::services::audio::Sound;
use crate::services::locale::Words;
use crate::state::{ArcadeProgress, RanchProgress, Rules, Scores, Story, ValleyProgress};
use crate::ui::{Toast, revision};

pub(super) fn plugin(app: &mut App) {
    // Play is not interrupted: the news waits for the next menu.
    let is_at_rest = |current: Current| current.screen_spec().input == InputMode::Menus;
    app.add_systems(Update, announce.run_if(is_at_rest).in_set(Step::Derive));
}

pub(super) fn deeds(world: &World) -> Deeds {
    let scores = world.resource::<Scores>();
    let elsewhere = Elsewhere {
        arcade: world.resource::<ArcadeProgress>(),
        scores,
        daily_medals: &world.resource::<DailyMedals>().won(scores),
        valley: world.resource::<ValleyProgress>(),
        ranch: world.resource::<RanchProgress>(),
    };
    elsewhere.deeds()
}

/// The farm is touched only if there are any, since a change to it is saved.
pub(crate) fn pin_ribbons(world: &mut World) -> Vec<Ribbon> {
    let rules = world.resource::<Rules>().clone();
    let deeds = deeds(world);
    if world
        .resource::<Story>()
        .ribbons_due(&rules, &deeds)
        .is_empty()
    {
        return Vec::new();
    }
    world.resource_mut::<Story>().pin_ribbons(&rules, &deeds)
}

fn announce(world: &mut World, mut seen: Local<[Option<bevy::ecs::change_detection::Tick>; 6]>) {
    let now = [
        revision::<Story>(world),
        revision::<ArcadeProgress>(world),
        revision::<Scores>(world),
        revision::<DailyMedals>(world),
        revision::<ValleyProgress>(world),
        revision::<RanchProgress>(world),
    ];
    if std::mem::replace(&mut *seen, now) == now {
        return;
    }
    let won = pin_ribbons(world);
    let words = world.resource::<Words>();
    let text = match won[..] {
        [] => return,
        [ribbon] => words.with(
            "toast-ribbon",
            &[("name", &words.get(&format!("ribbon-{ribbon}")))],
        ),
        _ => words.counted("toast-ribbons", won.len() as u64),
    };
    world.write_message(Toast::new("icons/ribbon", text));
    world.write_message(Sound::of(Effect::Star));
}
