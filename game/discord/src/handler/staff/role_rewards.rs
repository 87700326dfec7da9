//! Keeps a reward from handing out a Discord role that its author could not.

use std::collections::BTreeSet;

use serde_json::Value;
use twilight_model::guild::Permissions;
use valley::Catalogue;
use valley::pack::Reward;

use crate::card::{Card, Line, Span};
use crate::handler::{Outcome, Turn};
use crate::ids::RoleId;
use crate::roles::allows;

/// Every title that can be won.
pub(in crate::handler) fn titles_given(catalogue: &Catalogue) -> BTreeSet<&String> {
    let chests = catalogue
        .items
        .values()
        .filter_map(|item| item.props.chest.as_ref());
    let levels = catalogue.areas.values().flat_map(|area| &area.levels);
    let tables = levels
        .map(|level| &level.rewards)
        .chain(catalogue.mobs.values().map(|mob| &mob.drops));
    let rewards = (chests.flat_map(|chest| &chest.rewards))
        .chain(tables.flat_map(|table| &table.rows).map(|row| &row.outcome))
        .chain(
            catalogue
                .requests
                .values()
                .flat_map(|request| &request.rewards),
        );
    let titles = rewards.filter_map(|reward| match reward {
        Reward::Role { role_id } => Some(role_id),
        _ => None,
    });
    titles.collect()
}

/// Every text under one of these names, however deep.
fn values_of<'a>(json: &'a Value, names: &[&str]) -> Vec<&'a str> {
    let inside = |value| values_of(value, names);
    match json {
        Value::Array(rows) => rows.iter().flat_map(inside).collect(),
        Value::Object(fields) => {
            let own = names.iter().filter_map(|name| fields.get(*name)?.as_str());
            own.chain(fields.values().flat_map(inside)).collect()
        }
        _ => Vec::new(),
    }
}

/// Those that it gives itself, and those inside the chests and the mobs that it names.
fn titles_behind<'a>(json: &'a Value, catalogue: &'a Catalogue) -> BTreeSet<&'a str> {
    let mut titles = BTreeSet::from_iter(values_of(json, &["roleId"]));
    let mut opened = BTreeSet::new();
    let mut open = |key: &'a str| {
        let item = catalogue
            .items
            .get(&key.into())
            .filter(|_| opened.insert(key));
        let chest = item.and_then(|item| item.props.chest.as_ref());
        chest.into_iter().flat_map(|chest| &chest.rewards)
    };
    let mobs = BTreeSet::from_iter(values_of(json, &["mobKey"])).into_iter();
    let mobs = mobs.filter_map(|key| catalogue.mobs.get(&key.into()));
    let drops = mobs.flat_map(|mob| &mob.drops.rows);
    let mut rewards: Vec<_> = drops.map(|row| &row.outcome).collect();
    let items = values_of(json, &["itemKey", "productKey"]);
    rewards.extend(items.into_iter().flat_map(&mut open));
    while let Some(reward) = rewards.pop() {
        match reward {
            Reward::Role { role_id } => _ = titles.insert(role_id),
            Reward::Item { item_key, .. } => rewards.extend(open(item_key.as_str())),
            _ => {}
        }
    }
    titles
}

impl Turn<'_> {
    /// Of an entry or a whole pack.
    pub(super) fn vet_role_rewards(&self, json: &Value) -> Outcome<()> {
        let titles = titles_behind(json, self.catalogue()).into_iter();
        let mut roles = titles.filter_map(|it| self.settings.role_of(it));
        roles.try_for_each(|role| self.vet_role(role))
    }

    /// A number that is none of this guild's roles is just a title.
    pub(super) fn vet_role(&self, id: RoleId) -> Outcome<()> {
        let roles = self.fetched.roles.as_ref();
        let roles = roles.ok_or_else(|| self.told("bot-roles-unknown"))?;
        let Some(role) = roles.get(id) else {
            return Ok(());
        };
        let asker = &self.request.asker;
        let may_manage = allows(self.permissions(), Permissions::MANAGE_ROLES);
        let objection = if !roles.is_harmless(role) || self.settings.staff_roles.contains(&id) {
            "bot-role-powerful"
        } else if !may_manage || !roles.is_above(asker.id, &asker.roles, role) {
            "bot-role-above"
        } else {
            return Ok(());
        };
        Err(Card::refusal(Line::from(Span::Role(id)).text(self.say.get(objection))).into())
    }
}
