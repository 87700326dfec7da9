//! What each thread and channel lies in. An interaction says so itself, and a message does not.

use std::collections::HashMap;
use std::sync::{Mutex, MutexGuard, PoisonError};

use serde::Deserialize;

use crate::ids::{ChannelId, GuildId};

#[derive(Deserialize)]
pub(super) struct Channel {
    pub(super) id: ChannelId,
    /// A thread's channel, or a channel's category.
    pub(super) parent_id: Option<ChannelId>,
}

type ByGuild = HashMap<GuildId, HashMap<ChannelId, ChannelId>>;

#[derive(Default)]
pub(super) struct Parents(Mutex<ByGuild>);

impl Parents {
    pub(super) fn of(&self, guild: GuildId, channel: ChannelId) -> Option<ChannelId> {
        self.by_guild().get(&guild)?.get(&channel).copied()
    }

    pub(super) fn note(&self, guild: GuildId, channels: impl IntoIterator<Item = Channel>) {
        let mut by_guild = self.by_guild();
        let parents = by_guild.entry(guild).or_default();
        for channel in channels {
            match channel.parent_id {
                Some(parent) => parents.insert(channel.id, parent),
                None => parents.remove(&channel.id),
            };
        }
    }

    pub(super) fn forget(&self, guild: GuildId, id: ChannelId) {
        let parent_id = None;
        self.note(guild, [Channel { id, parent_id }]);
    }

    pub(super) fn forget_guild(&self, guild: GuildId) {
        self.by_guild().remove(&guild);
    }

    fn by_guild(&self) -> MutexGuard<'_, ByGuild> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
