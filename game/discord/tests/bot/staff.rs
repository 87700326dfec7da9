//! Giving, taking, resetting, the log, and who may do what where.

use serde_json::{Value, json};

use crate::rig::{Rig, User};
use crate::stand_in::GUILD;

on_both_databases!(
    no_staff_command_works_for_a_member,
    what_staff_do_to_players_is_logged_with_its_reason,
    play_keeps_to_the_chosen_channels,
    text_commands_work_in_what_lies_in_a_chosen_channel,
    a_member_can_be_forgotten_but_not_to_earn_things_again,
    a_guild_goes_a_month_after_the_bot_leaves,
);

async fn no_staff_command_works_for_a_member(rig: &mut Rig) {
    rig.connect().await;
    let ana = rig.user(1);
    let listed = rig
        .program(&["commands", "--guide"])
        .output()
        .await
        .unwrap()
        .stdout;
    let listed: Vec<Value> = serde_json::from_slice(&listed).unwrap();
    let mut refused = 0;
    for command in listed {
        let card = ana.slash(command["id"].as_str().unwrap()).await;
        let is_refused = card.has("This is for the staff") || card.has("needs the permission");
        assert_eq!(
            is_refused,
            command["who"] == "staff" || command["who"] == "managers",
            "{command}"
        );
        refused += u32::from(is_refused);
    }
    assert_eq!(refused, 30);
    assert_eq!(ana.suggest("item-edit", "key", "").await, []);
}

async fn what_staff_do_to_players_is_logged_with_its_reason(rig: &mut Rig) {
    let owner = rig.connect().await;
    let (ana, bento) = (rig.user(1), rig.user(2));
    let about_ana = |rest: &str| rest.replace('@', &format!("<@{}>", ana.id));
    owner
        .say(&about_ana("!staff-give @ iron ore 5 won the quiz"))
        .await
        .shows("Iron Ore ×5");
    owner
        .say(&about_ana("!staff-give @ 30 well played"))
        .await
        .shows("30 acorns");
    owner
        .say(&about_ana("!staff-take @ 31 too much"))
        .await
        .shows("They have only 30 acorns");
    owner
        .say(&about_ana("!staff-take @ iron_ore 2 it's a typo"))
        .await
        .shows("Done");
    owner
        .say(&about_ana("!staff-take @ 5"))
        .await
        .shows("Use it like this");
    assert_eq!(
        rig.player(&ana).await,
        json!({ "acorns": 30, "hp": 100, "items": { "iron_ore": 3 } })
    );

    bento.slash("claim").await;
    owner
        .say(&about_ana("!reset @ she asked"))
        .await
        .shows("starts again");
    assert_eq!(rig.player(&ana).await["items"], json!({}));
    owner
        .say("!reset Bento cheated")
        .await
        .shows("Use it like this");
    let form = owner.slash("reset-all").await;
    owner
        .submit(&form, json!({}), false)
        .await
        .shows("Give a reason");
    assert_eq!(rig.player(&bento).await["acorns"], 40);
    owner
        .submit(&form, json!({ "reason": "a new season" }), false)
        .await
        .shows("Everybody");
    assert_eq!(rig.player(&bento).await["acorns"], 0);

    let log = owner.slash("staff-log").await.source();
    let reasons: Vec<_> = log.split(['“', '”']).skip(1).step_by(2).collect();
    assert_eq!(
        reasons,
        [
            "a new season",
            "she asked",
            "it's a typo",
            "well played",
            "won the quiz"
        ]
    );
}

async fn play_keeps_to_the_chosen_channels(rig: &mut Rig) {
    let owner = rig.connect().await;
    owner
        .run("setup", json!({ "channel": "88" }))
        .await
        .shows("<#88>");
    let ana = rig.user(1);
    ana.slash("claim").await.shows("is played in: <#88>");
    ana.slash("forget-me").await.shows("Erase");
    let mut in_a_thread = ana.command("bag", json!({}));
    in_a_thread["channel"]["parent_id"] = "88".into();
    ana.ask(&in_a_thread).await.shows("Bag");
    User { channel: 88, ..ana }
        .slash("claim")
        .await
        .shows("40 acorns");
}

async fn text_commands_work_in_what_lies_in_a_chosen_channel(rig: &mut Rig) {
    let owner = rig.connect().await;
    owner.run("setup", json!({ "channel": "88" })).await;
    let typed_in = async |channel| {
        let ana = rig.user(1);
        User { channel, ..ana }.say("!bag").await
    };
    let tell = |event, mut data: Value| {
        data["guild_id"] = GUILD.to_string().into();
        rig.discord.dispatch(GUILD, event, &data);
    };
    // The stand-in's guild begins with this one.
    typed_in(89).await.shows("Bag");

    typed_in(90).await.shows("is played in: <#88>");
    tell("THREAD_CREATE", json!({ "id": "90", "parent_id": "88" }));
    typed_in(90).await.shows("Bag");

    let synced = json!({ "threads": [{ "id": "91", "parent_id": "88" }] });
    tell("THREAD_LIST_SYNC", synced);
    typed_in(91).await.shows("Bag");

    tell("CHANNEL_CREATE", json!({ "id": "92", "parent_id": "88" }));
    typed_in(92).await.shows("Bag");
    tell("CHANNEL_UPDATE", json!({ "id": "92", "parent_id": null }));
    typed_in(92).await.shows("is played in: <#88>");
}

async fn a_member_can_be_forgotten_but_not_to_earn_things_again(rig: &mut Rig) {
    rig.connect().await;
    let ana = rig.user(1);
    ana.slash("profile").await;
    assert_eq!(
        rig.count_rows("members").await,
        0,
        "looking round stores nothing"
    );
    ana.slash("claim").await;
    rig.grant(&ana, Some("stone"), 1).await;
    rig.run_sql(&format!(
        "INSERT INTO scores VALUES ({GUILD}, '2026-12-25', {}, 1, 1, '')",
        ana.id
    ))
    .await;
    let bento = rig.user(2);
    rig.grant(&bento, Some("stone"), 1).await;
    let offer = json!({ "user": ana.id.to_string(), "item": "stone", "amount": 1, "price": 1 });
    bento.run("trade", offer).await.shows("An offer");
    let question = ana.slash("forget-me").await;
    assert_eq!(rig.player(&ana).await["acorns"], 40);
    ana.press(&question, "Erase it all")
        .await
        .shows("forgotten");
    ana.slash("claim").await.shows("had today's gift");
    let present = json!({ "user": bento.id.to_string(), "amount": 1 });
    ana.run("give", present).await.shows("For two days");
    // A second time starts the two days again.
    rig.run_sql("UPDATE done SET done_at = 4000000000").await;
    let unchanged = "done WHERE done_at = 4000000000";
    let before = rig.count_rows(unchanged).await;
    ana.press(&ana.slash("forget-me").await, "Erase it all")
        .await;
    assert_eq!(rig.count_rows(unchanged).await, before - 1);
    let naming_her = format!("members WHERE body LIKE '%{}%'", ana.id);
    assert_eq!(rig.count_rows(&naming_her).await, 0);
    for table in ["members", "scores", "deeds"] {
        assert_eq!(
            rig.count_rows(&format!("{table} WHERE member = {}", ana.id))
                .await,
            0,
            "{table}"
        );
    }
}

async fn a_guild_goes_a_month_after_the_bot_leaves(rig: &mut Rig) {
    let (staying, left_lately) = (GUILD + 1, GUILD + 2);
    rig.discord.state().guilds.extend([staying, left_lately]);
    rig.connect().await;
    for guild in [GUILD, staying, left_lately] {
        User {
            guild,
            ..rig.user(1)
        }
        .slash("claim")
        .await;
    }
    rig.import(&json!({ "items": [{ "key": "gem", "name": "Gem" }] }))
        .await;
    rig.discord.dispatch(
        staying,
        "GUILD_DELETE",
        &json!({ "id": staying.to_string(), "unavailable": true }),
    );
    rig.discord.state().guilds = vec![staying, left_lately];
    rig.discord
        .dispatch(GUILD, "GUILD_DELETE", &json!({ "id": GUILD.to_string() }));
    rig.until_there_are(1, "guilds WHERE left_at IS NOT NULL")
        .await;

    rig.kill().await;
    rig.run_sql("UPDATE guilds SET left_at = left_at - 31 * 86400")
        .await;
    rig.discord.state().guilds = vec![staying];
    rig.connect().await;
    rig.until_there_are(2, "guilds").await;
    assert_eq!(
        rig.count_rows(&format!(
            "guilds WHERE guild = {left_lately} AND left_at > 0"
        ))
        .await,
        1
    );
    let counts = [
        rig.count_rows("members").await,
        rig.count_rows("packs").await,
        rig.count_rows("deeds").await,
    ];
    assert_eq!(counts, [2, 0, 0]);
}
