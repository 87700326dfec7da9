//! The name and the picture of any entry, and the entries that a field can name.

use valley::workshop::{Address, Editor};

use super::icon_of;
use crate::menus::Suggestion;
use crate::modes::valley::labels::{PackLabels, area_picture, villager_picture};
use crate::ui::Icon;

pub(super) fn name_of(labels: &PackLabels, Address { editor, key, level }: &Address) -> String {
    let catalogue = &labels.catalogue;
    let key = key.as_str();
    let name = match editor {
        Editor::Item | Editor::Recipe => return labels.item(&key.into()),
        Editor::Level => return labels.place(&key.into(), level.unwrap_or_default()),
        Editor::Offer => {
            let offer = catalogue.offers.get(&key.into());
            offer
                .and_then(|it| catalogue.items.get(&it.item_key))
                .map(|it| &it.name)
        }
        Editor::Mob => catalogue.mobs.get(&key.into()).map(|it| &it.name),
        Editor::Area => catalogue.areas.get(&key.into()).map(|it| &it.name),
        Editor::Mutation => catalogue.mutations.get(&key.into()).map(|it| &it.name),
        Editor::Event => catalogue.events.get(&key.into()).map(|it| &it.name),
        Editor::Request => catalogue.requests.get(&key.into()).map(|it| &it.name),
        Editor::Perk => catalogue.perks.get(&key.into()).map(|it| &it.name),
    };
    labels.named(name, key)
}

pub(super) fn picture_of(labels: &PackLabels, Address { editor, key, .. }: &Address) -> Icon {
    let catalogue = &labels.catalogue;
    let key = key.as_str();
    let own = match editor {
        Editor::Item | Editor::Recipe => Some(labels.item_picture(&key.into())),
        Editor::Mob => Some(labels.mob_picture(&key.into())),
        Editor::Area | Editor::Level => catalogue.areas.get(&key.into()).map(area_picture),
        Editor::Offer => catalogue
            .offers
            .get(&key.into())
            .map(|it| labels.item_picture(&it.item_key)),
        Editor::Request => catalogue.requests.get(&key.into()).map(villager_picture),
        Editor::Mutation | Editor::Event | Editor::Perk => None,
    };
    own.unwrap_or_else(|| Icon::new(None, icon_of(*editor)))
}

/// Every entry of a kind, to pick from.
pub(super) fn all_of(labels: &PackLabels, editor: Editor) -> Vec<Suggestion> {
    let catalogue = &labels.catalogue;
    let keys: Vec<&str> = match editor {
        Editor::Item => catalogue.items.keys().map(|key| key.as_str()).collect(),
        Editor::Recipe => catalogue.recipes.keys().map(|key| key.as_str()).collect(),
        Editor::Mob => catalogue.mobs.keys().map(|key| key.as_str()).collect(),
        Editor::Area | Editor::Level => catalogue.areas.keys().map(|key| key.as_str()).collect(),
        Editor::Offer => catalogue.offers.keys().map(|key| key.as_str()).collect(),
        Editor::Mutation => catalogue.mutations.keys().map(|key| key.as_str()).collect(),
        Editor::Event => catalogue.events.keys().map(|key| key.as_str()).collect(),
        Editor::Request => catalogue.requests.keys().map(|key| key.as_str()).collect(),
        Editor::Perk => catalogue.perks.keys().map(|key| key.as_str()).collect(),
    };
    let suggestion = |key: &str| {
        let address = Address::of(editor, key);
        Suggestion {
            picture: Some(picture_of(labels, &address)),
            ..Suggestion::whole(key, name_of(labels, &address))
        }
    };
    let mut all: Vec<Suggestion> = keys.into_iter().map(suggestion).collect();
    all.sort_by_cached_key(|it| plumbing::text::slug(&it.label, " "));
    all
}

/// The packs' own pictures, and then the game's.
pub(super) fn icons(labels: &PackLabels) -> Vec<Suggestion> {
    let own = labels.catalogue.pictures.keys().map(String::as_str);
    let suggestion = |name: &str| {
        let item = labels.catalogue.items.get(&name.into()).map(|it| &it.name);
        let mob = labels.catalogue.mobs.get(&name.into()).map(|it| &it.name);
        // The others have no name in the player's language, and need none.
        let label = item
            .or(mob)
            .map(|name| labels.name(name))
            .unwrap_or_default();
        Suggestion {
            picture: Some(Icon::new(Some(name), "icons/help")),
            ..Suggestion::whole(name, label)
        }
    };
    own.chain(valley::pack::built_in_icons().map(|name| -> &str { name }))
        .map(suggestion)
        .collect()
}
