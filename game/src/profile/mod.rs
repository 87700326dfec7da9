//! The player's profile as resources: opened at launch, and saved whenever it changes.

mod autosave;
mod transfer;

use std::collections::BTreeSet;
use std::hash::{BuildHasher, RandomState};
use std::sync::Arc;

pub(crate) use autosave::Store;
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use save::{Folder, Hint, Loaded, Profile, Settings};
pub(crate) use transfer::Incoming;
use weeding::{Farm, Tuning};

use crate::overlays::{Notice, Notices};

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((autosave::plugin, transfer::plugin));
}

#[derive(Resource, Clone, Deref)]
pub(crate) struct Rules(pub(crate) Arc<Tuning>);

#[derive(Resource, Deref, DerefMut)]
pub(crate) struct Story(pub(crate) Farm);

#[derive(Resource, Deref, DerefMut)]
pub(crate) struct Prefs(pub(crate) Settings);

/// The hints that the player has followed.
#[derive(Resource, Deref, DerefMut)]
pub(crate) struct Learned(BTreeSet<Hint>);

#[derive(SystemParam)]
pub(crate) struct WholeProfile<'w> {
    pub(crate) story: ResMut<'w, Story>,
    prefs: ResMut<'w, Prefs>,
    learned: ResMut<'w, Learned>,
}

impl WholeProfile<'_> {
    pub(crate) fn get(&self) -> Profile {
        Profile {
            farm: self.story.0.clone(),
            settings: self.prefs.0.clone(),
            learned: self.learned.0.clone(),
        }
    }
}

pub(crate) fn install(world: &mut World, Profile { farm, settings, learned }: Profile) {
    world.insert_resource(Story(farm));
    world.insert_resource(Prefs(settings));
    world.insert_resource(Learned(learned));
}

/// Short enough for any JSON tool to keep exactly.
pub(crate) fn new_world_seed() -> u64 {
    RandomState::new().hash_one(0_u8) >> 16
}

/// Whatever is wrong with the folder, the game starts, and says what it is.
pub(crate) fn open(world: &mut World, folder: Folder) {
    let opened = folder.lock().and_then(|mut writer| Ok((writer.load()?, writer)));
    let (profile, writer, notice) = match opened {
        Ok((Loaded { value, damage }, writer)) => {
            let notice = damage
                .map(|damage| Notice::Damaged { recovered: value.is_some(), set_aside: damage.set_aside });
            (value, Some(writer), notice)
        }
        Err(error) => {
            (folder.peek().ok().and_then(|loaded| loaded.value), None, Some(Notice::cannot_open(&error)))
        }
    };
    install(world, profile.unwrap_or_else(|| Profile::new(new_world_seed())));
    world.insert_resource(Store::new(folder, writer));
    world.insert_resource(Notices(notice.into_iter().collect()));
}
