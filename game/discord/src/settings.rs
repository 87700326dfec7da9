//! What `/setup` chooses for a guild, and a count that its offers need. This is its stored form
//! too: add only fields with defaults.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use crate::ids::{ChannelId, RoleId};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Settings {
    pub(crate) staff_roles: BTreeSet<RoleId>,
    /// Where members may play. With none, anywhere.
    pub(crate) channels: BTreeSet<ChannelId>,
    pub(crate) prefix: String,
    pub(crate) uses_base: bool,
    pub(crate) title_roles: BTreeMap<String, RoleId>,
    /// Goes into new offers' ids, so that none takes over the buyers of a deleted one.
    pub(crate) offers_deleted: u64,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            staff_roles: BTreeSet::new(),
            channels: BTreeSet::new(),
            prefix: "!".into(),
            uses_base: true,
            title_roles: BTreeMap::new(),
            offers_deleted: 0,
        }
    }
}

impl Settings {
    /// The role that a title stands for, if it may be one: by `/setup`, or by being its id.
    pub(crate) fn role_of(&self, title: &str) -> Option<RoleId> {
        let chosen = self.title_roles.get(title).copied();
        chosen.or_else(|| title.parse().ok())
    }
}
