//! The tuning that is being played, and the one that counts for records.

use std::sync::{Arc, LazyLock};

use std::collections::BTreeMap;

use bevy::prelude::*;
use replay::Referee;
use weeding::Stat;
use weeding::Tuning;

use super::packs::Packs;
use super::profile::ValleyProgress;
use crate::core::Calendar;

#[derive(Resource, Clone, Deref)]
pub(crate) struct Rules(pub(crate) Arc<Tuning>);

/// The game's own tuning, whatever `--tuning` says: only its boards count for records.
pub(crate) fn official() -> &'static Tuning {
    static OFFICIAL: LazyLock<Tuning> = LazyLock::new(|| {
        Tuning::parse("tuning.toml", content::TUNING).expect("the tests read the same tuning")
    });
    &OFFICIAL
}

/// What the Valley's gear and perks add on the farm, in percentages.
pub(crate) fn valley_bonuses(world: &World) -> BTreeMap<Stat, f64> {
    let mut player = world.resource::<ValleyProgress>().player.clone();
    let visit = world
        .resource::<Packs>()
        .catalogue()
        .visit(&mut player, world.resource::<Calendar>().now);
    visit.stats().story
}

/// The story's numbers, with what the player wears added. Arcade and the Daily never see them.
pub(crate) fn boosted_rules(world: &World) -> Tuning {
    world.resource::<Rules>().boosted(&valley_bonuses(world))
}

/// What counts as a record today.
pub(crate) fn referee(world: &World) -> Referee<'static> {
    Referee {
        official: official(),
        today: world.resource::<Calendar>().today.date,
    }
}
