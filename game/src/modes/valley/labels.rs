//! The names and pictures of what packs hold.

use std::sync::Arc;

use bevy::prelude::*;
use i18n::Round;
use valley::pack::{Area, AreaType, Item, Reward};
use valley::{Catalogue, ItemKey, MobKey, Wording};

use crate::graphics::theme::Length;
use crate::services::locale::Words;
use crate::state::Packs;
use crate::ui::Ui;

#[derive(Clone, Deref)]
pub(crate) struct PackLabels {
    pub(crate) words: Words,
    pub(crate) catalogue: Arc<Catalogue>,
    #[deref]
    wording: Wording,
}

pub(crate) fn amount(words: &Words, count: u64) -> String {
    words.amount(count as f64, Round::Down)
}

impl PackLabels {
    pub(crate) fn of(world: &World) -> Self {
        Self::with(world, Packs::catalogue_of(world))
    }

    pub(super) fn with(world: &World, catalogue: Arc<Catalogue>) -> Self {
        let words = world.resource::<Words>().clone();
        Self {
            wording: Wording::new(words.0.clone(), catalogue.clone()),
            words,
            catalogue,
        }
    }

    pub(crate) fn item_icon<'a>(
        &self,
        ui: &'a mut Ui,
        key: &ItemKey,
        side: impl Into<Length>,
    ) -> Ui<'a> {
        let item = self.catalogue.items.get(key);
        ui.emblem(
            item.and_then(|item| item.icon.as_deref())
                .unwrap_or_default(),
            item.map_or("icons/crate", category_icon),
            side,
        )
    }

    /// A pack's mob takes the picture that has its key for a name.
    pub(crate) fn mob_icon<'a>(
        &self,
        ui: &'a mut Ui,
        key: &MobKey,
        side: impl Into<Length>,
    ) -> Ui<'a> {
        let built_in = format!("valley/mobs/{key}");
        let is_built_in = content::art().iter().any(|file| file.name == built_in);
        ui.emblem(
            &format!("{key}.png"),
            if is_built_in { &built_in } else { "icons/paw" },
            side,
        )
    }

    pub(crate) fn reward_icon<'a>(
        &self,
        ui: &'a mut Ui,
        reward: &Reward,
        side: impl Into<Length>,
    ) -> Ui<'a> {
        match reward {
            Reward::Item { item_key, .. } => self.item_icon(ui, item_key, side),
            Reward::Coins { .. } => ui.picture("icons/acorn", side),
            Reward::Seeds { .. } => ui.picture("icons/seed", side),
            Reward::Role { .. } => ui.picture("icons/ribbon", side),
        }
    }
}

pub(crate) fn area_icon<'a>(ui: &'a mut Ui, area: &Area, side: impl Into<Length>) -> Ui<'a> {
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
