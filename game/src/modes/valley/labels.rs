//! The names and pictures of what packs hold.

use std::sync::Arc;

use bevy::prelude::*;
use i18n::Round;
use valley::pack::{Area, AreaType, Request, Reward, ToolNeed, built_in_picture, category_of};
use valley::{Catalogue, ItemKey, MobKey, Wording};

use crate::graphics::theme::Length;
use crate::services::locale::Words;
use crate::state::Packs;
use crate::ui::{Icon, Ui};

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

    pub(crate) fn with(world: &World, catalogue: Arc<Catalogue>) -> Self {
        let words = world.resource::<Words>().clone();
        Self {
            wording: Wording::new(words.0.clone(), catalogue.clone()),
            words,
            catalogue,
        }
    }

    pub(crate) fn item_picture(&self, key: &ItemKey) -> Icon {
        let item = self.catalogue.items.get(key);
        let usual = item.map_or("icons/crate", |item| category_of(item).icon);
        Icon::new(item.and_then(|item| item.icon.as_deref()), usual)
    }

    pub(crate) fn mob_picture(&self, key: &MobKey) -> Icon {
        let own = self.catalogue.mobs.get(key).map(|mob| mob.picture());
        let built_in = built_in_picture(&format!("valley/mobs/{key}"));
        Icon::new(own.as_deref(), built_in.unwrap_or("icons/paw"))
    }

    pub(crate) fn item_icon<'a>(
        &self,
        ui: &'a mut Ui,
        key: &ItemKey,
        side: impl Into<Length>,
    ) -> Ui<'a> {
        self.item_picture(key).draw(ui, side)
    }

    pub(crate) fn mob_icon<'a>(
        &self,
        ui: &'a mut Ui,
        key: &MobKey,
        side: impl Into<Length>,
    ) -> Ui<'a> {
        self.mob_picture(key).draw(ui, side)
    }

    /// The humblest tool that will do.
    pub(crate) fn need_icon<'a>(
        &self,
        ui: &'a mut Ui,
        need: &ToolNeed,
        side: impl Into<Length>,
    ) -> Ui<'a> {
        match self.catalogue.tools_meeting(need).first() {
            Some(tool) => self.item_icon(ui, &tool.key, side),
            None => ui.picture("icons/help", side),
        }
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

/// The pictures of a type of area, and the name of its game in the texts.
pub(crate) struct Looks {
    pub(crate) place: &'static str,
    /// The backdrops of its page, and of its game.
    pub(crate) threshold: &'static str,
    pub(crate) scene: &'static str,
    pub(crate) game: &'static str,
}

pub(crate) fn looks(kind: AreaType) -> Looks {
    let [place, scene, game] = match kind {
        AreaType::Mine => ["valley/places/mine", "valley/scenes/mine", "mining"],
        AreaType::Lagoon => ["valley/places/lagoon", "valley/scenes/lagoon", "fishing"],
        AreaType::Fight => ["valley/places/woods", "valley/scenes/fight", "duel"],
        AreaType::Farm => ["valley/places/allotments", "valley/scenes/farm", "sowing"],
    };
    // Fishing is seen from under the water, where nobody can stand.
    let threshold = if kind == AreaType::Lagoon {
        "valley/scenes/shore"
    } else {
        scene
    };
    Looks {
        place,
        threshold,
        scene,
        game,
    }
}

pub(crate) fn area_picture(area: &Area) -> Icon {
    Icon::new(area.config.icon.as_deref(), area.kind.usual_icon())
}

pub(crate) fn area_icon<'a>(ui: &'a mut Ui, area: &Area, side: impl Into<Length>) -> Ui<'a> {
    area_picture(area).draw(ui, side)
}

pub(crate) fn villager_picture(request: &Request) -> Icon {
    Icon::new(request.icon.as_deref(), "valley/people/mayor")
}
