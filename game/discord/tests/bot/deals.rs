//! A player gets the thing that they asked for, on the terms that they saw.

use serde_json::{Value, json};

use crate::rig::Rig;

on_both_databases!(
    a_purchase_is_of_the_offer_and_at_the_price_that_were_shown,
    no_old_button_deals_at_a_new_price,
    a_whole_name_is_never_taken_for_a_part_of_another,
    a_new_offer_has_none_of_a_deleted_ones_buyers,
    two_offers_of_one_item_are_told_apart,
    gear_in_use_is_shown_as_it_is_and_sold_only_by_its_button,
    a_buyer_sees_the_state_of_every_copy,
    a_chest_that_was_opened_today_stays_with_its_owner,
);

const CHANGED: &str = "The price has changed";

async fn a_purchase_is_of_the_offer_and_at_the_price_that_were_shown(rig: &mut Rig) {
    let owner = rig.connect().await;
    let dear = |coins: u32| {
        let price = json!({ "coins": coins });
        json!({ "offers": [{ "id": "dear", "itemKey": "bread", "price": price, "stock": 1 }] })
    };
    rig.import(&dear(50)).await;
    rig.grant(&owner, None, 200).await;
    let choices = owner.suggest("buy", "item", "bread").await;
    assert_eq!(choices[1].0, "Bread · 10 acorns");
    owner
        .run("buy", json!({ "item": choices[1].1 }))
        .await
        .shows("You have 190");

    let shown = owner.press(&owner.slash("shop").await, "Bread · 50").await;
    rig.import(&dear(70)).await;
    let changed = owner.press(&shown, "Buy 1").await.shows(CHANGED);
    owner
        .press(&changed.shows("70 acorns"), "Buy 1")
        .await
        .shows("You have 120");
    owner
        .run("entry-delete", json!({ "kind": "offer", "key": "dear" }))
        .await;
    rig.import(&dear(20)).await;
    owner.slash("shop").await.shows("20 acorns · 1 left");
}

/// Every price in it is a multiple of `times`.
fn village(times: u64) -> Value {
    let breakable = json!({ "enabled": true, "maxDurability": 10, "repairPrice": 10 * times });
    let props = json!({ "tool": { "type": "pickaxe", "tier": 1 }, "breakable": breakable });
    let gems = json!([{ "itemKey": "gem", "qty": times }]);
    let rewards = json!({ "table": [{ "type": "coins", "amount": 1 }] });
    let needs = json!({ "tool": { "required": true, "toolType": "pickaxe" } });
    let level = json!({ "level": 1, "requirements": needs, "rewards": rewards });
    json!({
        "items": [
            { "key": "gem", "name": "Gem", "stackable": true, "sellPrice": times },
            { "key": "gem_pick", "name": "Gem Pick", "sellPrice": 10 * times, "props": props },
        ],
        "areas": [{ "key": "pit", "name": "Pit", "type": "MINE", "levels": [level] }],
        "recipes": [{ "productKey": "gem_pick", "ingredients": gems }],
        "mutations": [{ "key": "glow", "name": "Glow", "price": { "coins": times } }],
        "requests": [{ "key": "ask", "name": "Ida", "wants": { "items": gems }, "xp": 1 }],
    })
}

async fn start_village(rig: &mut Rig) {
    let owner = rig.connect().await;
    rig.import(&village(1)).await;
    owner
        .run("setup", json!({ "base-pack": false }))
        .await
        .shows("Saved");
}

async fn no_old_button_deals_at_a_new_price(rig: &mut Rig) {
    start_village(rig).await;
    let ana = rig.user(1);
    for (item, amount) in [(Some("gem"), 20), (Some("gem_pick"), 1), (None, 50)] {
        rig.grant(&ana, item, amount).await;
    }
    ana.play(&ana.slash("mine").await, [true, true]).await;
    let pick = ana.press(&ana.slash("bag").await, "Gem Pick").await;
    let named = |item| json!({ "item": item });
    let shown = [
        (ana.run("item", named("gem")).await, "Sell 1"),
        (
            ana.press(&ana.slash("craft").await, "Gem Pick").await,
            "Make",
        ),
        (ana.run("mutate", named("gem_pick")).await, "Glow"),
        (ana.slash("requests").await, "Hand over"),
        (pick.clone(), "Repair"),
        (pick, "Sell"),
    ];
    rig.import(&village(2)).await;
    let before = rig.player(&ana).await;
    let mut renewed = Vec::new();
    for (card, label) in &shown {
        renewed.push(ana.press(card, label).await.shows(CHANGED));
    }
    assert_eq!(rig.player(&ana).await, before);

    // Wear alone changes a repair's price.
    ana.play(&ana.slash("mine").await, [true, true]).await;
    let dearer = ana.press(&renewed[4], "Repair · 2").await.shows(CHANGED);
    ana.press(&dearer, "Repair · 4").await.shows("10 / 10");
    ana.press(&renewed[0], "Sell 1").await.shows("Sold for 2");
}

async fn a_whole_name_is_never_taken_for_a_part_of_another(rig: &mut Rig) {
    start_village(rig).await;
    let offer = json!({ "id": "sale", "itemKey": "gem_pick", "price": { "coins": 50 } });
    rig.import(&json!({ "offers": [offer] })).await;
    let ana = rig.user(1);
    rig.grant(&ana, None, 50).await;
    rig.grant(&ana, Some("gem"), 1).await;
    ana.say("!buy gem").await.shows("not on sale");
    ana.say("!craft gem").await.shows("Did you mean Gem Pick?");
    let ended = json!({ "item": "#gem_pick" });
    ana.run("buy", ended).await.shows("not on sale");
    ana.say("!buy pick").await.shows("Bought");
}

async fn a_new_offer_has_none_of_a_deleted_ones_buyers(rig: &mut Rig) {
    start_village(rig).await;
    let owner = rig.owner();
    rig.grant(&owner, None, 500).await;
    let gem = || json!({ "item": "gem" });
    for id in ["gem", "gem_v2", "gem_v3"] {
        let editor = owner.run("offer-create", gem()).await;
        let editor = owner
            .fill(&editor, "Limits", json!({ "perUserLimit": "1" }))
            .await;
        owner.press(&editor, "Save").await.shows("Saved");
        owner.run("buy", gem()).await.shows("Bought");
        owner.slash("shop").await.shows("Sold out");
        let offer = json!({ "kind": "offer", "key": id });
        owner.run("entry-delete", offer).await.shows("Deleted");
    }
}

async fn two_offers_of_one_item_are_told_apart(rig: &mut Rig) {
    start_village(rig).await;
    let owner = rig.owner();
    let gem = || json!({ "item": "gem" });
    let first = owner.run("offer-create", gem()).await;
    assert!(
        !owner
            .press(&first, "Save")
            .await
            .shows("Saved")
            .has("Another")
    );
    let second = owner
        .run("offer-create", gem())
        .await
        .shows("Another offer");
    owner.press(&second, "Save").await;
    let by_name = owner.say("!entry-delete offer Gem").await;
    by_name.shows("Did you mean gem or gem_2?");
    let deleted = owner.say("!entry-delete offer gem").await;
    assert!(!deleted.shows("/pack-import").has("players keep"));
    owner.say("!offer-edit gem").await.shows("gem_2");
}

async fn gear_in_use_is_shown_as_it_is_and_sold_only_by_its_button(rig: &mut Rig) {
    rig.connect().await;
    let ana = rig.user(1);
    rig.grant(&ana, Some("wooden_sword"), 2).await;
    ana.play(&ana.slash("fight").await, [true, true]).await;
    ana.say("!item wooden sword").await.shows("24 / 25");
    ana.say("!sell wooden sword").await.shows("Sold for");
    let asked = ana.say("!sell wooden sword").await.shows("You are using");
    assert_eq!(rig.player(&ana).await["items"]["wooden_sword"], 1);
    ana.press(&asked, "Sell").await.shows("Sold for");
}

async fn a_buyer_sees_the_state_of_every_copy(rig: &mut Rig) {
    start_village(rig).await;
    let (ana, bento, cleo) = (rig.user(1), rig.user(2), rig.user(3));
    let picks = |to: u64, amount: u32| json!({ "user": to.to_string(), "item": "gem_pick", "amount": amount });
    let offer_of = async |amount| {
        let mut options = picks(bento.id, amount);
        options["price"] = 1.into();
        ana.run("trade", options).await
    };
    let get_one_worn_by = async |trips| {
        rig.grant(&cleo, Some("gem_pick"), 1).await;
        for _ in 0..trips {
            cleo.play(&cleo.slash("mine").await, [true, true]).await;
        }
        cleo.run("give", picks(ana.id, 1)).await.shows("A present");
    };
    rig.grant(&ana, Some("gem_pick"), 7).await;
    for trips in 1..=4 {
        get_one_worn_by(trips).await;
    }
    offer_of(11).await.shows("10 / 10 · ×7").shows("6 / 10");
    get_one_worn_by(5).await;
    offer_of(12).await.shows("Offer fewer");
}

async fn a_chest_that_was_opened_today_stays_with_its_owner(rig: &mut Rig) {
    rig.connect().await;
    let ana = rig.user(1);
    rig.grant(&ana, Some("grandpas_tin"), 1).await;
    ana.slash("open").await.shows("25 acorns");
    let mut options =
        json!({ "user": rig.user(2).id.to_string(), "item": "grandpas_tin", "amount": 1 });
    ana.run("give", options.clone())
        .await
        .shows("open again: <t:");
    options["price"] = 1.into();
    ana.run("trade", options).await.shows("open again: <t:");
}
