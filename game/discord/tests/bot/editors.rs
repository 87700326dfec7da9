//! The staff's editors.

use serde_json::{Value, json};

use crate::rig::{Rig, User};
use crate::stand_in::HELPER;

on_both_databases!(
    staff_invent_a_mine_in_spanish_and_two_players_work_it,
    every_kind_of_entry_is_made_and_changed,
    bad_json_names_its_field_and_keeps_what_was_typed,
    buttons_and_drafts_work_after_a_restart,
    one_who_has_lost_the_staff_role_cannot_finish_an_editor,
    an_editor_never_saves_over_a_newer_change,
    changing_a_base_entry_keeps_its_other_languages,
);

async fn staff_invent_a_mine_in_spanish_and_two_players_work_it(rig: &mut Rig) {
    let owner = rig.connect().await;
    owner
        .say(&format!("!setup <@&{HELPER}>"))
        .await
        .shows("Saved");
    let staff = User {
        roles: vec![HELPER],
        locale: "es-419",
        ..rig.user(9)
    };

    let item = staff
        .say("!item-crear iron_pickaxe")
        .await
        .shows("Objeto: iron_pickaxe");
    let sections = item.labels();
    let item = staff
        .fill(&item, &sections[0], json!({ "name": "Pico de hierro" }))
        .await;
    let props = json!({ "tool": { "type": "pickaxe", "tier": 2 }, "breakable": { "enabled": true, "maxDurability": 3 } });
    let item = staff
        .fill(&item, &sections[3], json!({ "props": props }))
        .await;
    staff.press(&item, "Guardar").await.shows("Guardado");

    let area = staff.say("!area-crear mine.iron_cavern").await;
    let area = staff
        .fill(
            &area,
            &area.labels()[0],
            json!({ "name": "Caverna de hierro", "type": "MINE" }),
        )
        .await;
    staff.press(&area, "Guardar").await.shows("Guardado");

    let level = staff.say("!area-nivel mine.iron_cavern 1").await;
    let sections = level.labels();
    let tool = json!({ "tool": { "required": true, "toolType": "pickaxe", "minTier": 2 } });
    let level = staff
        .fill(&level, &sections[0], json!({ "requirements": tool }))
        .await;
    let ore = json!({ "draws": 1, "table": [{ "type": "item", "itemKey": "iron_ore", "qty": 2 }] });
    let level = staff
        .fill(&level, &sections[1], json!({ "rewards": ore }))
        .await
        .shows("100");
    staff.press(&level, "Guardar").await.shows("Guardado");

    let offer = staff.say("!offer-crear").await;
    let sections = offer.labels();
    let offer = staff
        .fill(&offer, &sections[0], json!({ "itemKey": "iron_pickaxe" }))
        .await;
    let offer = staff
        .fill(&offer, &sections[1], json!({ "price": { "coins": 25 } }))
        .await;
    staff.press(&offer, "Guardar").await.shows("Guardado");

    let (ana, bento) = (rig.user(1), rig.user(2));
    for player in [&ana, &bento] {
        player.say("!claim").await;
        player
            .say("!buy iron_pickaxe")
            .await
            .shows("Bought: Pico de hierro");
        for trip in 1..=3 {
            let first = player.say("!mina").await.shows("Caverna de hierro");
            let report = player
                .play(&first, [true, false])
                .await
                .shows("Iron Ore ×2");
            assert_eq!(report.has("Worn out: Pico de hierro"), trip == 3);
        }
        player.say("!mine").await.shows("Needs: ");
    }
    ana.say(&format!("!give <@{}> iron ore 4", bento.id))
        .await
        .shows("Iron Ore ×4");
    bento
        .say(&format!("!give <@{}> 10", ana.id))
        .await
        .shows("10 acorns");
    assert_eq!(
        rig.player(&ana).await,
        json!({ "acorns": 25, "hp": 100, "items": { "iron_ore": 2 } })
    );
    assert_eq!(
        rig.player(&bento).await,
        json!({ "acorns": 5, "hp": 100, "items": { "iron_ore": 10 } })
    );
}

async fn exported(owner: &User) -> Value {
    serde_json::from_slice(&owner.slash("pack-export").await.file(".json")).unwrap()
}

async fn every_kind_of_entry_is_made_and_changed(rig: &mut Rig) {
    let owner = rig.connect().await;
    let wood = json!([{ "itemKey": "wood", "qty": 2 }]);
    for (kind, section, field, value) in [
        ("item", "Tags", "tags", json!(["ore", "shiny"])),
        ("mob", "Strength", "stats", json!({ "attack": 3, "hp": 9 })),
        ("area", "Details", "config", json!({ "cooldownSeconds": 5 })),
        ("offer", "Limits", "stock", json!(5)),
        ("recipe", "Basics", "ingredients", wood.clone()),
        ("mutation", "Basics", "damageBonus", json!(-2)),
        ("event", "Basics", "yearly", json!(true)),
        (
            "request",
            "What they want",
            "wants",
            json!({ "items": wood }),
        ),
        ("perk", "What it gives 2", "sellPercent", json!(10)),
    ] {
        let option = if ["offer", "recipe"].contains(&kind) {
            "item"
        } else {
            "key"
        };
        let new = owner
            .run(&format!("{kind}-create"), json!({ option: "novelty" }))
            .await;
        assert!(new.is_private());
        owner.press(&new, "Save").await.shows("Saved");
        let mut editor = owner
            .run(&format!("{kind}-edit"), json!({ "key": "novelty" }))
            .await;
        // A form that is sent as it came changes nothing.
        for label in editor.labels().iter().take_while(|label| *label != "Save") {
            editor = owner.fill(&editor, label, json!({})).await;
        }
        let mut expected = exported(&owner).await;
        let editor = owner.fill(&editor, section, json!({ field: value })).await;
        owner.press(&editor, "Save").await.shows("Saved");
        expected[format!("{kind}s")][0][field] = value;
        assert_eq!(exported(&owner).await, expected);
    }
    owner
        .run("item-create", json!({ "key": "novelty" }))
        .await
        .shows("exists already");
    owner
        .run("item-create", json!({ "key": "two words" }))
        .await
        .shows("cannot be a key");
    let bargain = owner.run("offer-create", json!({ "item": "pearl" })).await;
    // It sells for 20, and all the perks, with the new one, add 45%.
    let warning = "acorns without end";
    let bargain = owner
        .fill(&bargain, "Price", json!({ "price": "28" }))
        .await
        .shows(warning);
    assert!(
        !owner
            .fill(&bargain, "Price", json!({ "price": "29" }))
            .await
            .has(warning)
    );
    let copy = owner
        .run(
            "item-create",
            json!({ "key": "twin", "like": "iron_sword" }),
        )
        .await;
    owner
        .press(&copy.shows(r#""damage":17"#), "Cancel")
        .await
        .shows("nothing changed");
    owner
        .run("item-edit", json!({ "key": "twin" }))
        .await
        .shows("There is no");
}

async fn bad_json_names_its_field_and_keeps_what_was_typed(rig: &mut Rig) {
    let owner = rig.connect().await;
    let typed = "{\n  \"coins\": 5,\n  \"items\": [oops]\n}";
    let editor = owner.run("mutation-create", json!({ "key": "keen" })).await;
    let editor = owner
        .fill(&editor, "Basics", json!({ "name": "Keen", "price": typed }))
        .await;
    let editor = editor.shows("Price (price): That is not the JSON that this needs: see line 3");
    let editor = owner
        .press(&editor, "Save")
        .await
        .shows("Fix the errors first");
    let form = owner.press(&editor, "Basics").await;
    assert_eq!([form.value("name"), form.value("price")], ["Keen", typed]);

    let brazilian = User {
        locale: "pt-BR",
        ..owner.clone()
    };
    let wrong = json!({ "price": { "items": [{ "itemKey": "ston" }] }, "damageBonus": "lots" });
    let editor = brazilian.submit(&form, wrong, true).await;
    let editor = editor
        .shows("Preço › items › 0 › itemKey")
        .shows("“stone”?")
        .shows("lots");
    assert!(!editor.has("(price)"));
    let form = brazilian.press(&editor, &editor.labels()[0]).await;
    let editor = owner
        .submit(&form, json!({ "price": "", "damageBonus": " 3 " }), true)
        .await;
    owner.press(&editor, "Save").await.shows("Saved");
    assert_eq!(
        exported(&owner).await["mutations"],
        json!([{ "key": "keen", "name": "Keen", "damageBonus": 3 }])
    );
}

async fn buttons_and_drafts_work_after_a_restart(rig: &mut Rig) {
    let owner = rig.connect().await;
    let ana = rig.user(1);
    let first = ana.slash("plant").await;
    let second = ana.press(&first, &first.spot(true)).await;
    let editor = owner.run("item-create", json!({ "key": "gem" })).await;
    let editor = owner
        .fill(&editor, "Basics", json!({ "name": "Gem" }))
        .await;
    let form = owner.press(&editor, "Tags").await;

    rig.kill().await;
    rig.connect().await;
    rig.user(2)
        .press(&second, &second.spot(true))
        .await
        .shows("somebody else's");
    ana.press(&second, &second.spot(true))
        .await
        .shows("Well played");
    owner
        .submit(&form, json!({ "tags": "rare, red" }), true)
        .await;
    owner.press(&editor, "Save").await.shows("Saved");
    assert_eq!(
        exported(&owner).await["items"],
        json!([{ "key": "gem", "name": "Gem", "tags": ["rare", "red"] }])
    );
    owner
        .press(&editor, "Save")
        .await
        .shows("That editor is closed");
}

async fn one_who_has_lost_the_staff_role_cannot_finish_an_editor(rig: &mut Rig) {
    let owner = rig.connect().await;
    let toggle = json!({ "staff-role": HELPER.to_string() });
    owner.run("setup", toggle.clone()).await;
    let (staff, demoted) = (
        User {
            roles: vec![HELPER],
            ..rig.user(1)
        },
        rig.user(1),
    );
    let editor = staff.run("item-create", json!({ "key": "gem" })).await;
    let form = staff.press(&editor, "Basics").await;
    owner.press(&editor, "Save").await.shows("somebody else's");
    demoted
        .submit(&form, json!({ "name": "Mine" }), true)
        .await
        .shows("for the staff");
    demoted
        .press(&editor, "Basics")
        .await
        .shows("for the staff");
    demoted.press(&editor, "Save").await.shows("for the staff");
    owner.run("setup", toggle).await;
    staff.press(&editor, "Save").await.shows("for the staff");
    owner.slash("pack-export").await.shows("nothing of its own");
}

async fn an_editor_never_saves_over_a_newer_change(rig: &mut Rig) {
    let owner = rig.connect().await;
    let other = User {
        permissions: 1 << 5,
        ..rig.user(1)
    };
    let key = json!({ "key": "old_mine" });
    let (first, second) = (
        owner.run("area-edit", key.clone()).await,
        other.run("area-edit", key).await,
    );
    // A level is no part of its area's draft, so saving one meanwhile is no clash, and is kept.
    let level = other
        .run("area-level", json!({ "key": "old_mine", "level": 6 }))
        .await;
    other.press(&level, "Save").await.shows("Saved");
    let first = owner
        .fill(&first, "Basics", json!({ "name": "First" }))
        .await;
    owner.press(&first, "Save").await.shows("Saved");
    let second = other
        .fill(&second, "Basics", json!({ "name": "Second" }))
        .await;
    let refusal = other
        .press(&second, "Save")
        .await
        .shows("changed since you opened it");
    other
        .press(&refusal, "Open the new one")
        .await
        .shows("Area: First");
    assert_eq!(
        exported(&owner).await["areas"][0]["levels"]
            .as_array()
            .unwrap()
            .len(),
        6
    );
}

async fn changing_a_base_entry_keeps_its_other_languages(rig: &mut Rig) {
    let owner = rig.connect().await;
    let editor = owner
        .run("item-edit", json!({ "key": "Stone" }))
        .await
        .shows("base pack's");
    let editor = owner
        .fill(&editor, "Basics", json!({ "name": "Rock" }))
        .await;
    owner.press(&editor, "Save").await.shows("Saved");
    let stone = json!({ "item": "stone" });
    owner.run("item", stone.clone()).await.shows("Rock");
    User {
        locale: "es-ES",
        ..rig.user(1)
    }
    .run("item", stone.clone())
    .await
    .shows("Piedra");
    User {
        guild: 5,
        ..rig.user(1)
    }
    .run("item", stone)
    .await
    .shows("Stone");
}
