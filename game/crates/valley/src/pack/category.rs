//! The shelves that items are sorted onto.

use super::Item;

/// Its name is the text `valley-category-NAME`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Category {
    order: usize,
    pub name: &'static str,
    pub icon: &'static str,
}

/// Its own, and for one that the game does not know, by what it does.
pub fn category_of(item: &Item) -> Category {
    let props = &item.props;
    let all = [
        ("chests", props.chest.is_some(), "icons/chest"),
        ("weapons", props.damage.is_some(), "icons/sword"),
        ("armour", props.defense.is_some(), "icons/shield"),
        ("capes", props.max_hp_bonus.is_some(), "icons/cape"),
        ("tools", props.tool.is_some(), "icons/pickaxe"),
        ("food", props.food.is_some(), "icons/apple"),
        ("festival", props.event_currency.is_some(), "icons/star"),
        ("fish", false, "valley/items/minnow"),
        ("crops", false, "icons/sprout"),
        ("materials", true, "icons/pebble"),
    ];
    let named = all
        .iter()
        .position(|it| item.category.as_deref() == Some(it.0));
    let order = named.or(all.iter().position(|it| it.1)).unwrap_or_default();
    let (name, _, icon) = all[order];
    Category { order, name, icon }
}
