//! A guild's roles, and who may hand which out.

use serde::Deserialize;
use twilight_model::guild::Permissions;

use crate::ids::{GuildId, RoleId, UserId};

const MODERATION: Permissions = Permissions::ADMINISTRATOR
    .union(Permissions::BAN_MEMBERS)
    .union(Permissions::DEAFEN_MEMBERS)
    .union(Permissions::KICK_MEMBERS)
    .union(Permissions::MANAGE_CHANNELS)
    .union(Permissions::MANAGE_EVENTS)
    .union(Permissions::MANAGE_GUILD)
    .union(Permissions::MANAGE_GUILD_EXPRESSIONS)
    .union(Permissions::MANAGE_MESSAGES)
    .union(Permissions::MANAGE_NICKNAMES)
    .union(Permissions::MANAGE_ROLES)
    .union(Permissions::MANAGE_THREADS)
    .union(Permissions::MANAGE_WEBHOOKS)
    .union(Permissions::MENTION_EVERYONE)
    .union(Permissions::MODERATE_MEMBERS)
    .union(Permissions::MOVE_MEMBERS)
    .union(Permissions::MUTE_MEMBERS)
    .union(Permissions::VIEW_AUDIT_LOG);

/// The part of Discord's guild object that the bot reads.
#[derive(Clone, Debug, Deserialize)]
pub(crate) struct Roles {
    pub(crate) id: GuildId,
    pub(crate) owner_id: UserId,
    pub(crate) roles: Vec<Role>,
    pub(crate) preferred_locale: Option<String>,
}

#[derive(Clone, Debug, Deserialize)]
pub(crate) struct Role {
    pub(crate) id: RoleId,
    position: i64,
    permissions: Permissions,
    /// By an integration, so that nobody can grant it.
    #[serde(default)]
    managed: bool,
}

pub(crate) fn allows(permissions: Permissions, needed: Permissions) -> bool {
    permissions.intersects(needed | Permissions::ADMINISTRATOR)
}

impl Roles {
    pub(crate) fn get(&self, id: RoleId) -> Option<&Role> {
        self.roles.iter().find(|role| role.id == id)
    }

    /// `@everyone` has the guild's id, and is in nobody's list.
    fn held(&self, listed: &[RoleId]) -> impl Iterator<Item = &Role> {
        let is_held = move |role: &&Role| role.id == self.id.cast() || listed.contains(&role.id);
        self.roles.iter().filter(is_held)
    }

    pub(crate) fn permissions_of(&self, member: UserId, listed: &[RoleId]) -> Permissions {
        if member == self.owner_id {
            return Permissions::all();
        }
        self.held(listed).map(|role| role.permissions).collect()
    }

    pub(crate) fn is_above(&self, member: UserId, listed: &[RoleId], role: &Role) -> bool {
        member == self.owner_id || self.held(listed).any(|own| own.position > role.position)
    }

    /// Whether it can be granted, and adds no power to moderate.
    pub(crate) fn is_harmless(&self, role: &Role) -> bool {
        let everybodys: Permissions = self.held(&[]).map(|role| role.permissions).collect();
        let moderates = (role.permissions - everybodys).intersects(MODERATION);
        !moderates && !role.managed && role.id != self.id.cast()
    }
}
