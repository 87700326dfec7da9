//! Discord's ids, which the console borrows for its pretend guild.

use sha2::{Digest, Sha256};
use twilight_model::id::Id;
use twilight_model::id::marker::{ChannelMarker, GuildMarker, RoleMarker, UserMarker};

pub(crate) type GuildId = Id<GuildMarker>;
pub(crate) type UserId = Id<UserMarker>;
pub(crate) type RoleId = Id<RoleMarker>;
pub(crate) type ChannelId = Id<ChannelMarker>;

pub(crate) fn random() -> u64 {
    getrandom::u64().expect("the system has a source of chance")
}

/// Stands for some data, and does not show it.
pub(crate) fn digest(data: impl AsRef<[u8]>) -> String {
    hex::encode(&Sha256::digest(data)[..16])
}
