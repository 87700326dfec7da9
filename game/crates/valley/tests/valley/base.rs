use std::collections::BTreeSet;

use valley::pack::{AreaType, Text};
use valley::{Catalogue, Player, Slot, Stock};
use weeding::Rng;

use crate::{at, trip};

#[test]
fn it_is_of_its_full_size_and_every_item_can_be_obtained() {
    let base = Catalogue::base();
    let sizes = [
        base.items.len(),
        base.mobs.len(),
        base.recipes.len(),
        base.mutations.len(),
        base.offers.len(),
        base.events.len(),
    ];
    assert!(
        sizes
            .into_iter()
            .zip([40, 10, 15, 6, 12, 1])
            .all(|(size, least)| size >= least),
        "{sizes:?}"
    );
    for kind in [
        AreaType::Mine,
        AreaType::Lagoon,
        AreaType::Fight,
        AreaType::Farm,
    ] {
        assert!(
            base.areas
                .values()
                .any(|area| area.kind == kind && area.levels.len() == 5)
        );
    }
    assert_eq!(base.obtainable(), base.items.keys().collect());
}

#[test]
fn it_uses_every_prop() {
    let pack: serde_json::Value = serde_json::from_str(content::VALLEY).unwrap();
    let used: BTreeSet<&String> = pack["items"]
        .as_array()
        .unwrap()
        .iter()
        .filter_map(|it| it["props"].as_object())
        .flat_map(|it| it.keys())
        .collect();
    let schema = valley::schema();
    assert_eq!(
        used,
        schema
            .pointer("/properties/items/items/properties/props/properties")
            .unwrap()
            .as_object()
            .unwrap()
            .keys()
            .collect()
    );
}

#[test]
fn everything_has_its_picture_and_its_words() {
    let base = Catalogue::base();
    let icons = base
        .items
        .values()
        .map(|it| &it.icon)
        .chain(base.areas.values().map(|it| &it.config.icon))
        .map(|it| it.clone().unwrap());
    for name in icons.chain(base.mobs.keys().map(|key| format!("valley/mobs/{key}"))) {
        assert!(
            content::art().iter().any(|file| file.name == name),
            "{name}"
        );
    }
    let texts = (base
        .items
        .values()
        .flat_map(|it| [&it.name, &it.description]))
    .chain(
        base.areas
            .values()
            .flat_map(|it| [&it.name, &it.config.description]),
    )
    .chain(base.mobs.values().map(|it| &it.name))
    .chain(base.mutations.values().map(|it| &it.name));
    for text in texts {
        assert!(
            matches!(text, Text::Translated(all) if all.values().all(|it| !it.starts_with("valley-"))),
            "{text:?}"
        );
    }
}

/// It buys and crafts whatever it has none of, wears its best, rests, and tries every level in
/// turn.
#[test]
fn a_player_with_nothing_can_finish_every_level() {
    let base = Catalogue::base();
    let mut player = Player::default();
    let mut stock = Stock::default();
    let mut dice = Rng::new(1);
    let is_gear = |key| {
        let it = &base.items[key];
        it.props.tool.is_some() || it.fits(Slot::Armour) || it.fits(Slot::Cape)
    };
    for turn in 0..1500 {
        let mut visit = base.visit(&mut player, at(turn * 60));
        for (key, offer) in base
            .recipes
            .keys()
            .map(|key| (key, None))
            .chain(base.offers.values().map(|it| (&it.item_key, Some(&it.id))))
        {
            if is_gear(key) && visit.player().count(key) == 0 {
                // Most are refused, for want of something.
                let _ = match offer {
                    Some(id) => visit.buy(&mut stock, id, 1),
                    None => visit.craft(key, 1),
                };
            }
        }
        for slot in [Slot::Weapon, Slot::Armour, Slot::Cape] {
            let owned = visit.find("", "en").into_iter().filter(|it| it.fits(slot));
            if let Some(best) =
                owned.max_by_key(|it| (it.props.damage, it.props.defense, it.props.max_hp_bonus))
            {
                visit.equip(slot, &best.key, None).unwrap();
            }
        }
        for area in base.areas.keys() {
            visit.adjust_hp(1000);
            let _ = visit.go(&trip(area.as_str(), turn as u32 % 5 + 1), &mut dice);
        }
        if base.areas.keys().all(|area| player.record(area) == 5) {
            return assert!(turn > 25, "it takes only {turn} turns");
        }
    }
    panic!("{player:#?}");
}
