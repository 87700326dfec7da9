//! The players' commands.

use serde_json::json;

use crate::rig::{Card, Rig, User};

on_both_databases!(
    a_trip_pays_by_its_picks_and_only_a_pass_opens_the_next_level,
    a_gift_keeps_its_wear_and_its_mutations,
    the_village_buys_makes_feeds_and_asks,
    autocomplete_offers_what_suits_in_any_language,
    text_commands_take_names_and_amounts_as_people_type_them,
    cards_have_the_games_art,
    every_card_speaks_every_language,
);

async fn a_trip_pays_by_its_picks_and_only_a_pass_opens_the_next_level(rig: &mut Rig) {
    rig.connect().await;
    let rewards = json!({ "table": [{ "type": "seeds", "amount": 1 }] });
    let level = |level: u32| json!({ "level": level, "rewards": rewards });
    let mut levels = [1, 3, 5, 6].map(level);
    levels[3]["mobs"] = json!({ "table": [{ "mobKey": "ogre" }] });
    rig.import(&json!({
        "mobs": [{ "key": "ogre", "name": "Ogre", "stats": { "attack": 500, "hp": 500 } }],
        "areas": [{ "key": "pond", "name": "Pond", "type": "LAGOON", "levels": levels }],
    }))
    .await;
    let ana = rig.user(1);
    let abandoned = ana.slash("fish").await;
    ana.press(&abandoned, "The Lagoon")
        .await
        .shows("Needs: Cane Rod");
    let failed = ana
        .play(&ana.slash("fish").await, [false, false])
        .await
        .shows("found nothing");
    ana.press(&abandoned, &abandoned.spot(true))
        .await
        .shows("set out again");
    ana.run("fish", json!({ "level": 3 }))
        .await
        .shows("Pass level 1 first");
    assert_eq!(rig.player(&ana).await["acorns"], 0);

    let passed = ana
        .play(&ana.press(&failed, "Again").await, [false, true])
        .await;
    let passed = passed
        .shows("Passed!")
        .shows("100 acorns")
        .shows("level 3 is open");
    let third = ana.press(&passed, "Level 3").await.shows("Keep away from");
    ana.play(&third, [true, true])
        .await
        .shows("Well played")
        .shows("200 acorns");
    let fifth = ana
        .slash("fish")
        .await
        .shows("level 5")
        .shows("counts as two");
    let fifth = ana.play(&fifth, [true, true]).await.shows("Well played");
    ana.press(&fifth, "Quick run").await.shows("Passed!");
    // The ogre would win, so only asking for its level leads there.
    ana.slash("fish").await.shows("level 5");
    let sixth = ana
        .run("fish", json!({ "level": 6 }))
        .await
        .shows("would send you home");
    ana.play(&sixth, [true, true])
        .await
        .shows("Sent home")
        .shows("Too strong: Ogre");
    assert_eq!(
        rig.player(&ana).await,
        json!({ "acorns": 600, "hp": 100, "items": {} })
    );

    let report = ana
        .play(&ana.slash("plant").await, [true, true])
        .await
        .shows("Next trip here: <t:");
    ana.press(&report, "Again").await.shows("Ready in");
    ana.slash("cooldowns")
        .await
        .shows("The Allotments · <t:")
        .shows("Pond · Ready");
}

async fn a_gift_keeps_its_wear_and_its_mutations(rig: &mut Rig) {
    rig.connect().await;
    let (ana, bento) = (rig.user(1), rig.user(2));
    for (item, amount) in [(Some("wooden_sword"), 2), (Some("stone"), 6), (None, 80)] {
        rig.grant(&ana, item, amount).await;
    }
    ana.play(&ana.slash("fight").await, [true, true])
        .await
        .shows("Beaten");
    let swords = ana.suggest("mutate", "item", "sword").await;
    let (_, worn) = swords
        .iter()
        .find(|it| it.0 == "Wooden Sword · 24 / 25")
        .unwrap();
    let forge = ana.run("mutate", json!({ "item": worn })).await;
    ana.press(&forge, "Honed").await.shows("Added: Honed");
    ana.run(
        "give",
        json!({ "user": bento.id.to_string(), "item": worn }),
    )
    .await
    .shows("A present");
    ana.slash("bag")
        .await
        .shows("Wooden Sword · 25 / 25 · in use");
    let bag = bento
        .slash("bag")
        .await
        .shows("Wooden Sword · 24 / 25 · Honed Edge · in use");

    bento.slash("claim").await;
    let sword = bento.press(&bag, "Wooden Sword").await;
    let sword = bento.press(&sword, "Repair").await;
    let sword = sword.shows("25 / 25").shows("You paid 1 acorn");
    bento.press(&sword, "Take off").await.shows("Taken off");
    bento.slash("profile").await.shows("Damage\n0");
    bento
        .run("equip", json!({ "item": "wooden sword" }))
        .await
        .shows("You now wear it");
    ana.run("profile", json!({ "user": bento.id.to_string() }))
        .await
        .shows("Damage\n9");
}

async fn the_village_buys_makes_feeds_and_asks(rig: &mut Rig) {
    rig.connect().await;
    let ana = rig.user(1);
    for (item, amount) in [("wood", 3), ("fibre", 5), ("carp", 12), ("bread", 1)] {
        rig.grant(&ana, Some(item), amount).await;
    }
    let recipe = ana.press(&ana.slash("craft").await, "Cane Rod").await;
    let made = ana.press(&recipe, "Make").await.shows("Made: Cane Rod");
    ana.press(&made, "Go fishing").await.shows("The Lagoon");
    ana.run("craft", json!({ "item": "cane rod" }))
        .await
        .shows("Missing: Wood ×3 and Fibre");
    ana.press(&ana.slash("requests").await, "Hand over: Little Nico")
        .await
        .shows("Sack Cape");
    ana.press(&ana.slash("requests").await, "Later")
        .await
        .shows("will ask again");
    let carp = ana.press(&ana.slash("bag").await, "Carp").await;
    ana.press(&carp, "Sell 10")
        .await
        .shows("Sold for 80 acorns");
    ana.slash("eat").await.shows("not hurt");
    ana.run("buy", json!({ "item": "seed_packet" }))
        .await
        .shows("not on sale");
    ana.run("buy", json!({ "item": "wooden swrod" }))
        .await
        .shows("Did you mean Wooden Sword?");
    ana.say("!buy wooden sword")
        .await
        .shows("You have 35 acorns");
    let fought = ana.play(&ana.slash("fight").await, [true, true]).await;
    assert!(!fought.has("115 / 115"));
    ana.slash("eat").await.shows("Bread");
    rig.user(2).slash("claim").await;
    rig.user(2)
        .run("top", json!({ "by": "Experience" }))
        .await
        .shows("🥇 Member 1")
        .shows("You are number 2");
}

async fn autocomplete_offers_what_suits_in_any_language(rig: &mut Rig) {
    let owner = rig.connect().await;
    let ana = User {
        locale: "es-ES",
        ..rig.user(1)
    };
    rig.grant(&ana, Some("bread"), 2).await;
    rig.grant(&ana, Some("stone"), 1).await;
    assert_eq!(
        ana.suggest("eat", "item", "").await,
        [("Pan ×2".into(), "bread".into())]
    );
    assert_eq!(
        ana.suggest("sell", "item", "PIED").await,
        [("Piedra".into(), "stone".into())]
    );
    assert_eq!(ana.suggest("mine", "area", "").await[0].1, "old_mine");
    let commands = rig.discord.state().commands.clone();
    for command in &commands {
        for option in command["options"].as_array().unwrap() {
            let (command, name) = (
                command["name"].as_str().unwrap(),
                option["name"].as_str().unwrap(),
            );
            let is_free_text = ["reason", "replay", "prefix"].contains(&name)
                || command.ends_with("-create") && name == "key";
            if option["type"] == 3 && !is_free_text {
                assert_eq!(option["autocomplete"], true, "{command} {name}");
                owner.suggest(command, name, "").await;
            }
        }
    }
}

async fn text_commands_take_names_and_amounts_as_people_type_them(rig: &mut Rig) {
    rig.connect().await;
    let (ana, bento) = (rig.user(1), rig.user(2));
    for (item, amount) in [
        ("wooden_sword", 1),
        ("wooden_pick", 1),
        ("carp", 200),
        ("garden_box", 2),
        ("stone", 6),
    ] {
        rig.grant(&ana, Some(item), amount).await;
    }
    for (typed, expected) in [
        ("!sell carp all", "Sold for 1,600 acorns"),
        ("!give @ acorns 1,000", "1,000 acorns"),
        ("!open all", "60 acorns"),
        ("!mutate wooden sword", "Honed Edge · Damage +3"),
        ("!mutate wooden sword honed edge", "Added: Honed Edge"),
        ("!mine the old mine 1", "The Old Mine, level 1"),
        ("!mine wooden pick old mine", "The Old Mine, level 1"),
        ("!craft copper pick", "Copper Ore · The Old Mine"),
        ("!cooldowns", "The Lagoon · Needs: Cane Rod"),
        ("!give @ all", "580 acorns"),
    ] {
        let typed = typed.replace('@', &format!("<@{}>", bento.id));
        ana.say(&typed).await.shows(expected);
    }
}

async fn cards_have_the_games_art(rig: &mut Rig) {
    rig.discord.state().emoji = Some(Vec::new());
    let owner = rig.connect().await;
    let has_emoji = |card: &Card| card.has("<:wooden_pick_") && card.files.is_empty();
    for _ in 0..600 {
        if has_emoji(&owner.slash("shop").await) {
            break;
        }
        tokio::time::sleep(std::time::Duration::from_millis(100)).await;
    }
    let shop = owner.slash("shop").await;
    assert!(has_emoji(&shop));
    let picture = shop.data["embeds"][0]["thumbnail"]["url"].as_str().unwrap();
    assert!(picture.contains("/emojis/14"), "{picture}");
}

/// A text that is lacking would show as its key.
async fn every_card_speaks_every_language(rig: &mut Rig) {
    rig.connect().await;
    for (number, locale) in [(1, "en-GB"), (2, "pt-BR"), (3, "es-419")] {
        let user = User {
            locale,
            permissions: 1 << 5,
            ..rig.user(number)
        };
        let mut cards = Vec::new();
        for name in [
            "claim",
            "plant",
            "mine",
            "profile",
            "cooldowns",
            "shop",
            "craft",
            "requests",
            "title",
            "top",
            "daily",
            "help",
            "entry-list",
        ] {
            let card = user.slash(name).await;
            for label in card.labels().iter().rev().take(4) {
                cards.push(user.press(&card, label).await);
            }
            cards.push(card);
        }
        for kind in [
            "item", "mob", "area", "mutation", "event", "request", "perk",
        ] {
            let editor = user
                .run(&format!("{kind}-create"), json!({ "key": "new" }))
                .await;
            for label in editor.labels().iter().rev().skip(2) {
                cards.push(user.press(&editor, label).await);
            }
            cards.push(editor);
        }
        for card in cards {
            let json = card.data.to_string();
            let keys = [
                "bot-",
                "valley-",
                "workshop-",
                "field-",
                "slash-",
                "refusal-",
            ];
            assert!(!keys.iter().any(|key| json.contains(key)), "{json}");
            let is_cut =
                |label: &serde_json::Value| label["description"].to_string().ends_with("…\"");
            assert!(
                !card.data["components"]
                    .as_array()
                    .unwrap()
                    .iter()
                    .any(is_cut),
                "{json}"
            );
        }
    }
}
