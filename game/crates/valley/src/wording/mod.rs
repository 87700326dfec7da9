//! What packs hold, in the player's language.

mod faults;
mod refusals;

use std::sync::Arc;

use i18n::{Round, Texts};
use jiff::tz::Offset;

use crate::pack::{Item, Reward, Text, ToolNeed};
use crate::{AreaKey, Catalogue, ItemKey, MobKey, MutationKey, Source, Window};

/// In characters. A longer name is cut, so that no pack can push the buttons off the screen.
const MAX_NAME_LENGTH: usize = 32;
/// Of tools that are all as good as each other.
const MAX_NAMED: usize = 3;

/// What it gives is plain text, which a host escapes as it needs.
#[derive(Clone)]
pub struct Wording {
    texts: Arc<Texts>,
    catalogue: Arc<Catalogue>,
}

impl Wording {
    pub fn new(texts: Arc<Texts>, catalogue: Arc<Catalogue>) -> Self {
        Self { texts, catalogue }
    }

    pub fn name(&self, text: &Text) -> String {
        self.texts.brief(
            text.in_language(self.texts.language().into()),
            MAX_NAME_LENGTH,
        )
    }

    pub fn prose(&self, text: &Text) -> String {
        self.texts
            .verbatim(text.in_language(self.texts.language().into()))
    }

    /// Its key, if its pack is gone.
    pub fn item(&self, key: &ItemKey) -> String {
        self.named(
            self.catalogue.items.get(key).map(|item| &item.name),
            key.as_str(),
        )
    }

    pub fn mob(&self, key: &MobKey) -> String {
        self.named(
            self.catalogue.mobs.get(key).map(|mob| &mob.name),
            key.as_str(),
        )
    }

    pub fn named(&self, name: Option<&Text>, key: &str) -> String {
        name.map_or_else(
            || self.texts.brief(key, MAX_NAME_LENGTH),
            |name| self.name(name),
        )
    }

    /// The base pack's roles are translated, and any other is shown as it is written.
    pub fn title(&self, role: &str) -> String {
        let key = format!("valley-role-{role}");
        if self.texts.has(&key) {
            self.texts.get(&key)
        } else {
            self.texts.brief(role, MAX_NAME_LENGTH)
        }
    }

    pub fn items(&self, key: &ItemKey, qty: u64) -> String {
        if qty == 1 {
            self.item(key)
        } else {
            self.texts.with(
                "valley-times",
                &[
                    ("item", &self.item(key)),
                    ("n", &self.texts.amount(qty as f64, Round::Down)),
                ],
            )
        }
    }

    pub fn reward(&self, reward: &Reward) -> String {
        match reward {
            Reward::Coins { amount } => self.texts.counted("valley-acorns", *amount),
            Reward::Item { item_key, qty } => self.items(item_key, *qty),
            Reward::Seeds { amount } => self.texts.counted("seeds-count", *amount),
            Reward::Role { role_id } => self
                .texts
                .with("valley-title-won", &[("title", &self.title(role_id))]),
        }
    }

    /// The humblest tools that will do, by name.
    pub fn need(&self, need: &ToolNeed) -> String {
        let tools = self.catalogue.tools_meeting(need);
        let tier = |item: &Item| item.props.tool.map(|tool| tool.tier);
        let Some(&first) = tools.first() else {
            let kind = need.tool_type.map_or("any".into(), |kind| kind.to_string());
            let tool = self.texts.get(&format!("valley-tool-{kind}"));
            return (self.texts).counted_with(
                "valley-tool-least",
                need.min_tier,
                &[("tool", &tool)],
            );
        };
        if tools.len() <= MAX_NAMED && tools.iter().all(|it| tier(it) == tier(first)) {
            let names: Vec<_> = tools.iter().map(|it| self.name(&it.name)).collect();
            return self.listed("list-or", &names);
        }
        self.texts.with(
            "valley-tool-or-better",
            &[("item", &self.name(&first.name))],
        )
    }

    pub fn place(&self, area: &AreaKey, level: u32) -> String {
        let name = self.catalogue.areas.get(area).map(|it| &it.name);
        let area = self.named(name, area.as_str());
        (self.texts).counted_with("valley-place", level, &[("area", &area)])
    }

    /// The two easiest ways to get an item; `None` where there is none.
    pub fn sources(&self, key: &ItemKey) -> Option<String> {
        let name = |source: &Source| match source {
            Source::Level(area, level) => self.place(area, *level),
            Source::Shop => self.texts.get("valley-tab-shop"),
            Source::Forge => self.texts.get("valley-tab-forge"),
            Source::Chest(chest) => self.item(chest),
            Source::Request => self.texts.get("valley-tab-board"),
        };
        let names: Vec<_> = self
            .catalogue
            .sources_of(key)
            .iter()
            .take(2)
            .map(name)
            .collect();
        (!names.is_empty()).then(|| self.texts.verbatim(&names.join(" · ")))
    }

    /// With commas, and the last two joined by the text `joint`.
    pub fn listed(&self, joint: &str, names: &[String]) -> String {
        match names {
            [] | [_] => names.concat(),
            [first @ .., last] => {
                (self.texts).with(joint, &[("first", &first.join(", ")), ("last", last)])
            }
        }
    }

    pub fn window(&self, Window { from, to }: Window) -> Option<String> {
        let date = |at| {
            self.texts
                .date(Offset::UTC.to_datetime(at).date(), "date-medium")
        };
        let key = match (from, to) {
            (None, None) => return None,
            (Some(_), None) => "valley-dates-from",
            (None, Some(_)) => "valley-dates-to",
            _ => "valley-dates",
        };
        let [from, to] =
            [from.map(|it| it.0), to.map(|it| it.0)].map(|at| at.map(date).unwrap_or_default());
        Some(self.texts.with(key, &[("from", &from), ("to", &to)]))
    }

    pub fn wait(&self, seconds: u64) -> String {
        match seconds {
            ..120 => self.texts.seconds(seconds as f64),
            120..7200 => self.texts.counted("valley-minutes", seconds.div_ceil(60)),
            _ => self.texts.counted("valley-hours", seconds.div_ceil(3600)),
        }
    }

    pub fn mutation(&self, key: &MutationKey) -> String {
        self.named(
            self.catalogue.mutations.get(key).map(|it| &it.name),
            key.as_str(),
        )
    }
}
