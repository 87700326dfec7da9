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

fn titles_in<'a>(json: &'a Value, titles: &mut BTreeSet<&'a str>) {
    match json {
        Value::Array(rows) => rows.iter().for_each(|row| titles_in(row, titles)),
        Value::Object(fields) => {
            titles.extend(fields.get("roleId").and_then(Value::as_str));
            fields.values().for_each(|value| titles_in(value, titles));
        }
        _ => {}
    }
}

impl Turn<'_> {
    /// Of an entry or a whole pack.
    pub(super) fn vet_role_rewards(&self, json: &Value) -> Outcome<()> {
        let mut titles = BTreeSet::new();
        titles_in(json, &mut titles);
        let mut roles = titles
            .into_iter()
            .filter_map(|it| self.settings.role_of(it));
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
