//! The player's profile as resources: opened at launch, and saved whenever it changes.

mod autosave;
mod packs;
mod store;
mod transfer;

use std::collections::BTreeSet;
use std::hash::{BuildHasher, RandomState};
use std::sync::{Arc, LazyLock};

pub(crate) use autosave::RETRY_SECONDS;
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
pub(crate) use packs::Packs;
use save::{Folder, Hint, Profile, Settings};
pub(crate) use store::Store;
pub(crate) use transfer::Incoming;
use weeding::{Farm, History, Trophies, Tuning, Visit};

use crate::overlays::Notices;
use crate::screens::{Run, Shift};

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((autosave::plugin, transfer::plugin));
}

#[derive(Resource, Clone, Deref)]
pub(crate) struct Rules(pub(crate) Arc<Tuning>);

/// The game's own tuning, whatever `--tuning` says: only its boards count for records.
pub(crate) fn official() -> &'static Tuning {
    static OFFICIAL: LazyLock<Tuning> = LazyLock::new(|| {
        Tuning::parse("tuning.toml", content::TUNING).expect("the tests read the same tuning")
    });
    &OFFICIAL
}

#[derive(Resource, Deref, DerefMut)]
pub(crate) struct Story(pub(crate) Farm);

/// The purchases that can still be undone. They are not saved.
#[derive(Resource, Default, Deref, DerefMut)]
pub(crate) struct Receipts(Visit);

#[derive(Resource, Deref, DerefMut)]
pub(crate) struct ArcadeProgress(pub(crate) Trophies);

#[derive(Resource, Deref, DerefMut)]
pub(crate) struct Scores(pub(crate) History);

#[derive(Resource, Deref, DerefMut)]
pub(crate) struct Prefs(pub(crate) Settings);

#[derive(Resource, Deref, DerefMut)]
pub(crate) struct ValleyProgress(pub(crate) valley::story::Traveller);

#[derive(Resource, Deref, DerefMut)]
pub(crate) struct RanchProgress(pub(crate) ranch::Progress);

/// The hints that the player has followed.
#[derive(Resource, Deref, DerefMut)]
pub(crate) struct Learned(BTreeSet<Hint>);

#[derive(SystemParam)]
pub(crate) struct WholeProfile<'w> {
    story: Res<'w, Story>,
    arcade: Res<'w, ArcadeProgress>,
    prefs: Res<'w, Prefs>,
    learned: Res<'w, Learned>,
    pub(crate) scores: Res<'w, Scores>,
    rules: Res<'w, Rules>,
    run: Option<Res<'w, Run>>,
    valley: Res<'w, ValleyProgress>,
    ranch: Res<'w, RanchProgress>,
    shift: Option<Res<'w, Shift>>,
}

impl WholeProfile<'_> {
    /// A story day in progress counts as far as it has got, in case the game never comes back.
    pub(crate) fn get(&self) -> Profile {
        let mut farm = self.story.0.clone();
        if let Some(tally) = self.run.as_ref().and_then(|run| run.story_so_far()) {
            farm.finish_day(&self.rules, &tally);
        }
        Profile {
            farm,
            arcade: self.arcade.0.clone(),
            settings: self.prefs.0.clone(),
            learned: self.learned.0.clone(),
            valley: self.valley.0.clone(),
            ranch: ranch::Progress {
                unfinished: self
                    .shift
                    .as_ref()
                    .and_then(|shift| shift.saved())
                    .or_else(|| self.ranch.unfinished.clone()),
                stars: self.ranch.stars.clone(),
            },
        }
    }

    fn has_progressed(&self) -> bool {
        self.story.is_changed()
            || self.arcade.is_changed()
            || self.scores.is_changed()
            || self.valley.is_changed()
            || self.ranch.is_changed()
    }
}

/// Replaces the profile. Nothing that was under way for the old one carries over.
pub(crate) fn install(
    world: &mut World,
    Profile {
        farm,
        arcade,
        settings,
        learned,
        valley,
        ranch,
    }: Profile,
) {
    if let Some(mut run) = world.get_resource_mut::<Run>() {
        run.abandon();
    }
    if let Some(mut shift) = world.get_resource_mut::<Shift>() {
        shift.abandon();
    }
    world.insert_resource(ValleyProgress(valley));
    world.insert_resource(RanchProgress(ranch));
    world.insert_resource(Receipts::default());
    world.insert_resource(Story(farm));
    world.insert_resource(ArcadeProgress(arcade));
    world.insert_resource(Prefs(settings));
    world.insert_resource(Learned(learned));
}

/// Short enough for any JSON tool to keep exactly.
pub(crate) fn new_world_seed() -> u64 {
    // A browser's `RandomState` is the same every time.
    RandomState::new().hash_one(crate::calendar::this_instant()) >> 16
}

/// Whatever is wrong with the folder, the game starts, and says what it is.
pub(crate) fn open(world: &mut World, folder: Folder) {
    let mut notices = Notices::default();
    let (store, profile, scores) = Store::open(folder, &mut notices);
    install(
        world,
        profile.unwrap_or_else(|| Profile::new(new_world_seed())),
    );
    world.insert_resource(Scores(scores.unwrap_or_default()));
    world.insert_resource(store);
    world.insert_resource(notices);
    world.remove_resource::<Packs>();
    Packs::refresh(world);
}
