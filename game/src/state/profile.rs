//! The player's profile as resources.

use std::collections::BTreeSet;
use std::hash::{BuildHasher, RandomState};

use bevy::prelude::*;
use save::{Folder, Hint, Profile, Settings, Slot};
use weeding::{Farm, History, Purchases, Trophies};

use super::notices::{Notice, Notices, notify};
use super::packs::Packs;
use super::store::{Store, save_now};
use crate::core::calendar::read_date;
use crate::core::this_instant;

#[derive(Resource, Deref, DerefMut)]
pub(crate) struct Story(pub(crate) Farm);

/// The purchases that can still be undone. They are not saved.
#[derive(Resource, Default, Deref, DerefMut)]
pub(crate) struct Receipts(Purchases);

#[derive(Resource, Deref, DerefMut)]
pub(crate) struct ArcadeProgress(pub(crate) Trophies);

#[derive(Resource, Deref, DerefMut)]
pub(crate) struct Scores(pub(crate) History);

#[derive(Resource, Deref, DerefMut, PartialEq)]
pub(crate) struct Prefs(pub(crate) Settings);

#[derive(Resource, Deref, DerefMut)]
pub(crate) struct ValleyProgress(pub(crate) valley::story::Traveller);

#[derive(Resource, Deref, DerefMut)]
pub(crate) struct RanchProgress(pub(crate) ranch::Progress);

/// The hints that the player has followed.
#[derive(Resource, Deref, DerefMut)]
pub(crate) struct Learned(BTreeSet<Hint>);

/// Something that a mode has under way, such as a day or a job, and that is not in the resources
/// above yet.
#[derive(Clone, Copy)]
pub(crate) struct PlayInProgress {
    /// Counts it as far as it has got, in case the game never comes back.
    pub(crate) add_to: fn(&World, &mut Profile),
    /// Its profile has been replaced, so none of it may ever be counted.
    pub(crate) abandon: fn(&mut World),
}

#[derive(Resource, Clone, Default)]
struct PlaysInProgress(Vec<PlayInProgress>);

pub(crate) fn add_play_in_progress(app: &mut App, play: PlayInProgress) {
    app.world_mut()
        .get_resource_or_init::<PlaysInProgress>()
        .0
        .push(play);
}

/// The profile as it would be saved now.
pub(crate) fn current_profile(world: &World) -> Profile {
    let mut profile = Profile {
        farm: world.resource::<Story>().0.clone(),
        arcade: world.resource::<ArcadeProgress>().0.clone(),
        settings: world.resource::<Prefs>().0.clone(),
        learned: world.resource::<Learned>().0.clone(),
        valley: world.resource::<ValleyProgress>().0.clone(),
        ranch: world.resource::<RanchProgress>().0.clone(),
    };
    for play in &world.resource::<PlaysInProgress>().0 {
        (play.add_to)(world, &mut profile);
    }
    profile
}

/// Replaces the profile. Nothing that was under way for the old one carries over.
pub(crate) fn install_profile(world: &mut World, profile: Profile) {
    for play in world.get_resource_or_init::<PlaysInProgress>().clone().0 {
        (play.abandon)(world);
    }
    let Profile {
        farm,
        arcade,
        settings,
        learned,
        valley,
        ranch,
    } = profile;
    world.insert_resource(ValleyProgress(valley));
    world.insert_resource(RanchProgress(ranch));
    world.insert_resource(Receipts::default());
    world.insert_resource(Story(farm));
    world.insert_resource(ArcadeProgress(arcade));
    world.insert_resource(Prefs(settings));
    world.insert_resource(Learned(learned));
}

pub(crate) fn install_scores(world: &mut World, mut scores: History) {
    // The first release's web game kept every zone's Dailies by UTC.
    if cfg!(target_arch = "wasm32") {
        scores.leave_utc(read_date().offset);
    }
    world.insert_resource(Scores(scores));
}

/// Short enough for any JSON tool to keep exactly.
pub(crate) fn new_world_seed() -> u64 {
    // A browser's `RandomState` is the same every time.
    RandomState::new().hash_one(this_instant()) >> 16
}

/// The folder that holds every slot, and the slot that is being played.
#[derive(Resource, Clone)]
pub(crate) struct Slots {
    pub(crate) home: Folder,
    pub(crate) current: Slot,
}

/// Opens the slot that was played last. Whatever is wrong with it, the game starts, and says what.
pub(crate) fn open_profile(world: &mut World, home: Folder) {
    let current = home.last_slot();
    open_slot(world, Slots { home, current });
}

/// Stays where it is if this farm cannot be saved first. The settings are the device's, and come
/// along; what is worn was won by one farm, and stays with it.
pub(crate) fn switch_slot(world: &mut World, current: Slot) {
    let home = world.resource::<Slots>().home.clone();
    if let Err(error) = save_now(world) {
        return notify(world, Notice::cannot_save(&error));
    }
    let settings = world.resource::<Prefs>().0.clone();
    // So that its lock is let go of.
    world.remove_resource::<Store>();
    if let Err(error) = home.remember_slot(current) {
        warn!("cannot remember the slot: {error}");
    }
    open_slot(world, Slots { home, current });
    let looks = world.resource::<Prefs>().looks.clone();
    world.insert_resource(Prefs(Settings { looks, ..settings }));
}

fn open_slot(world: &mut World, slots: Slots) {
    let folder = slots.home.slot(slots.current);
    world.insert_resource(slots);
    let mut notices = Notices::default();
    let (store, profile, scores) = Store::open(folder, &mut notices);
    install_profile(
        world,
        profile.unwrap_or_else(|| Profile::new(new_world_seed())),
    );
    install_scores(world, scores.unwrap_or_default());
    world.insert_resource(store);
    world.insert_resource(notices);
    world.remove_resource::<Packs>();
    Packs::refresh(world);
}
