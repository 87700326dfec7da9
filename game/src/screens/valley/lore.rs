//! The names and pictures of what packs hold, and the words for a refusal.

use std::sync::Arc;

use bevy::prelude::*;
use i18n::Round;
use jiff::tz::Offset;
use valley::pack::{Area, AreaType, Item, Reward, Text, ToolNeed};
use valley::{Catalogue, ItemKey, MobKey, Refusal, Window};
use weeding::Seeds;

use crate::locale::Words;
use crate::profile::Packs;
use crate::ui::Ui;

/// In characters. A longer name is cut, so that no pack can push the buttons off the screen.
const LONGEST_NAME: usize = 32;

#[derive(Clone)]
pub(crate) struct Lore {
    pub(crate) words: Words,
    pub(crate) catalogue: Arc<Catalogue>,
}

pub(crate) fn amount(words: &Words, count: u64) -> String {
    words.amount(count as f64, Round::Down)
}

impl Lore {
    pub(crate) fn of(world: &World) -> Self {
        Self {
            words: world.resource::<Words>().clone(),
            catalogue: Packs::catalogue_of(world),
        }
    }

    pub(crate) fn name(&self, text: &Text) -> String {
        self.words
            .brief(text.in_language(self.words.language().into()), LONGEST_NAME)
    }

    pub(crate) fn prose(&self, text: &Text) -> String {
        self.words
            .verbatim(text.in_language(self.words.language().into()))
    }

    /// Its key, if its pack is gone.
    pub(crate) fn item(&self, key: &ItemKey) -> String {
        self.named(
            self.catalogue.items.get(key).map(|item| &item.name),
            key.as_str(),
        )
    }

    pub(crate) fn mob(&self, key: &MobKey) -> String {
        self.named(
            self.catalogue.mobs.get(key).map(|mob| &mob.name),
            key.as_str(),
        )
    }

    pub(crate) fn named(&self, name: Option<&Text>, key: &str) -> String {
        name.map_or_else(
            || self.words.brief(key, LONGEST_NAME),
            |name| self.name(name),
        )
    }

    /// The base pack's roles are translated, and any other is shown as it is written.
    pub(crate) fn title(&self, role: &str) -> String {
        let key = format!("valley-role-{role}");
        if self.words.has(&key) {
            self.words.get(&key)
        } else {
            self.words.brief(role, LONGEST_NAME)
        }
    }

    pub(crate) fn items(&self, key: &ItemKey, qty: u64) -> String {
        if qty == 1 {
            self.item(key)
        } else {
            self.words.with(
                "valley-times",
                &[("item", &self.item(key)), ("n", &amount(&self.words, qty))],
            )
        }
    }

    pub(crate) fn reward(&self, reward: &Reward) -> String {
        match reward {
            Reward::Coins { amount } => self.words.counted("valley-acorns", *amount),
            Reward::Item { item_key, qty } => self.items(item_key, *qty),
            Reward::Seeds { amount } => self.words.seeds(Seeds::new(*amount)),
            Reward::Role { role_id } => self
                .words
                .with("valley-title-won", &[("title", &self.title(role_id))]),
        }
    }

    pub(crate) fn need(&self, need: &ToolNeed) -> String {
        let words = &self.words;
        let is_enough = |key: &&ItemKey| {
            self.catalogue
                .items
                .get(*key)
                .is_some_and(|item| need.is_met_by(item))
        };
        if let Some(least) = need.allowed_keys.iter().find(is_enough) {
            let others = need.allowed_keys.iter().filter(is_enough).count() as u64 - 1;
            return if others == 0 {
                self.item(least)
            } else {
                words.counted_with("valley-tool-or", others, &[("item", &self.item(least))])
            };
        }
        let kind = need.tool_type.map_or_else(
            || words.get("valley-tool-any"),
            |kind| words.get(&format!("valley-tool-{kind}")),
        );
        if need.min_tier > 1 {
            words.counted_with("valley-tool-least", need.min_tier, &[("tool", &kind)])
        } else {
            kind
        }
    }

    pub(crate) fn window(&self, Window { from, to }: Window) -> Option<String> {
        let date = |at| {
            self.words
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
        Some(self.words.with(key, &[("from", &from), ("to", &to)]))
    }

    pub(crate) fn refusal(&self, refusal: &Refusal) -> String {
        let words = &self.words;
        let about = |key: &str, name: String| words.with(key, &[("name", &name)]);
        match refusal {
            Refusal::TooPoor { short } => words.counted("refusal-too-poor", *short),
            Refusal::Missing { item, short } => {
                words.counted_with("refusal-missing", *short, &[("name", &self.item(item))])
            }
            Refusal::NoRoom { item, room: 0 } => about("refusal-full", self.item(item)),
            Refusal::NoRoom { room, .. } => words.counted("refusal-no-room", *room),
            Refusal::Closed(window) => {
                about("refusal-closed", self.window(*window).unwrap_or_default())
            }
            Refusal::EventOver(key) => about(
                "refusal-event",
                self.named(
                    self.catalogue.events.get(key).map(|it| &it.name),
                    key.as_str(),
                ),
            ),
            Refusal::SoldOut { left: 0 } => words.get("refusal-sold-out"),
            Refusal::PastLimit { left: 0 } => words.get("refusal-past-limit"),
            Refusal::SoldOut { left } | Refusal::PastLimit { left } => {
                words.counted("valley-left", *left)
            }
            Refusal::CoolingDown { seconds } => about("refusal-cooling", self.wait(*seconds)),
            Refusal::Unhurt => words.get("refusal-unhurt"),
            Refusal::AlreadyMutated(_) => words.get("refusal-mutated"),
            Refusal::Locked { first } => words.counted("refusal-locked", *first),
            Refusal::NeedsTool(need) => about("refusal-tool", self.need(need)),
            Refusal::PurseFull => words.get("refusal-purse-full"),
            // No control asks for these, unless a pack has changed under it.
            _ => words.get("refusal-other"),
        }
    }

    pub(crate) fn wait(&self, seconds: u64) -> String {
        match seconds {
            ..120 => self.words.seconds(seconds as f64),
            120..7200 => self.words.counted("valley-minutes", seconds.div_ceil(60)),
            _ => self.words.counted("valley-hours", seconds.div_ceil(3600)),
        }
    }

    pub(crate) fn item_icon<'a>(&self, ui: &'a mut Ui, key: &ItemKey, side: f32) -> Ui<'a> {
        let item = self.catalogue.items.get(key);
        ui.emblem(
            item.and_then(|item| item.icon.as_deref())
                .unwrap_or_default(),
            item.map_or("icons/crate", category_icon),
            side,
        )
    }

    /// A pack's mob takes the picture that has its key for a name.
    pub(crate) fn mob_icon<'a>(&self, ui: &'a mut Ui, key: &MobKey, side: f32) -> Ui<'a> {
        let built_in = format!("valley/mobs/{key}");
        let is_built_in = content::art().iter().any(|file| file.name == built_in);
        ui.emblem(
            &format!("{key}.png"),
            if is_built_in { &built_in } else { "icons/paw" },
            side,
        )
    }

    pub(crate) fn reward_icon<'a>(&self, ui: &'a mut Ui, reward: &Reward, side: f32) -> Ui<'a> {
        match reward {
            Reward::Item { item_key, .. } => self.item_icon(ui, item_key, side),
            Reward::Coins { .. } => ui.picture("icons/acorn", side),
            Reward::Seeds { .. } => ui.picture("icons/seed", side),
            Reward::Role { .. } => ui.picture("icons/ribbon", side),
        }
    }
}

pub(crate) fn area_icon<'a>(ui: &'a mut Ui, area: &Area, side: f32) -> Ui<'a> {
    let usual = match area.kind {
        AreaType::Mine => "old_mine",
        AreaType::Lagoon => "lagoon",
        AreaType::Fight => "wild_woods",
        AreaType::Farm => "allotments",
    };
    ui.emblem(area.config.icon.as_deref().unwrap_or_default(), usual, side)
}

/// By its category, and for one that the game does not know, by what it does.
fn category_icon(item: &Item) -> &'static str {
    let props = &item.props;
    let all = [
        ("weapons", props.damage.is_some(), "icons/sword"),
        ("armour", props.defense.is_some(), "icons/shield"),
        ("capes", props.max_hp_bonus.is_some(), "icons/cape"),
        ("tools", props.tool.is_some(), "icons/pickaxe"),
        ("food", props.food.is_some(), "icons/apple"),
        ("chests", props.chest.is_some(), "icons/chest"),
        ("festival", props.event_currency.is_some(), "icons/star"),
        ("fish", false, "valley/items/minnow"),
        ("crops", false, "icons/sprout"),
        ("materials", true, "icons/pebble"),
    ];
    let named = all.iter().find(|it| item.category.as_deref() == Some(it.0));
    named
        .or_else(|| all.iter().find(|it| it.1))
        .map_or("icons/pebble", |it| it.2)
}
