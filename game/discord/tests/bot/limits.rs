//! The largest of everything, and text that tries to be markup. The stand-in holds each card to
//! Discord's limits.

use serde_json::{Value, json};

use crate::rig::{Card, Rig, User};

on_both_databases!(
    the_largest_bag_shop_and_role_list_fit_every_limit,
    a_name_that_is_markup_pings_nobody_and_breaks_no_card,
    a_guild_has_quotas_and_a_user_a_rate,
);

/// The longest that a key may be.
fn key(number: usize) -> String {
    format!("{number:_>64}")
}

/// Every entry has the longest texts, made of what escaping doubles.
fn huge_pack() -> Value {
    let (name, about) = ("*".repeat(40), "`🥕".repeat(1000));
    let keys = || (0..60).map(key);
    let amounts = Value::from_iter(
        keys()
            .take(30)
            .map(|key| json!({ "itemKey": key, "qty": 1_000_000 })),
    );
    let price = json!({ "coins": 1_000_000_000, "items": amounts });
    let items = keys().map(|key| json!({ "type": "item", "itemKey": key, "qty": 3 }));
    let titles =
        (0..300).map(|number| json!({ "type": "role", "roleId": format!("{number:*>40}") }));
    let rewards = Value::from_iter(items.chain(titles));
    let each = |entry: &dyn Fn(String) -> Value| Value::from_iter(keys().map(entry));
    let mut pack = json!({
        "items": each(&|key| json!({ "key": key, "name": name, "description": about, "sellPrice": 1_000_000_000,
            "props": { "damage": 1_000_000, "breakable": { "enabled": true, "maxDurability": 1_000_000 } } })),
        "offers": each(&|key| json!({ "id": key, "itemKey": key, "price": price, "stock": 1_000_000_000 })),
        "recipes": each(&|key| json!({ "productKey": key, "ingredients": amounts })),
        "mutations": each(&|key| json!({ "key": key, "name": name, "price": price, "damageBonus": -1_000_000 })),
        "mobs": [{ "key": "foe", "name": name, "stats": { "hp": 1 } }],
        "areas": each(&|key| json!({ "key": key, "name": name, "type": "FARM" })),
        "requests": each(&|key| json!({ "key": key, "name": name, "description": about, "wants": price })),
    });
    pack["items"][0]["props"]["chest"] = json!({ "enabled": true, "rewards": rewards });
    pack["areas"][0]["levels"] = json!([{ "level": 1, "rewards": { "draws": 100, "table": rewards },
        "mobs": { "draws": 100, "table": [{ "mobKey": "foe" }] } }]);
    pack
}

/// Turns every page, and gives how many lines of them have the text. None may be cut short.
async fn count_on_all_pages(user: &User, mut page: Card, text: &str) -> usize {
    let mut count = 0;
    loop {
        assert!(
            !page.data["embeds"][0]["description"]
                .as_str()
                .unwrap()
                .ends_with("\n…")
        );
        count += page
            .source()
            .lines()
            .filter(|line| line.contains(text))
            .count();
        page = user.press(&page, "Next").await;
        if page.has("Page 1 /") {
            return count;
        }
    }
}

async fn the_largest_bag_shop_and_role_list_fit_every_limit(rig: &mut Rig) {
    let owner = rig.connect().await;
    rig.import(&huge_pack()).await;
    rig.grant(&owner, Some(&key(0)), 1).await;
    rig.grant(&owner, Some(&key(1)), 900).await;
    owner.slash("open").await.shows("more");
    let stars = r"\*\*\*";
    // Sixty things, and the one of them that is worn has a line of its own.
    assert_eq!(
        count_on_all_pages(&owner, owner.slash("bag").await, stars).await,
        61
    );
    assert_eq!(
        count_on_all_pages(&owner, owner.slash("shop").await, stars).await,
        60
    );
    assert_eq!(
        count_on_all_pages(&owner, owner.slash("title").await, stars).await,
        300
    );
    assert_eq!(
        count_on_all_pages(&owner, owner.slash("craft").await, stars).await,
        60
    );
    assert_eq!(
        count_on_all_pages(&owner, owner.slash("cooldowns").await, stars).await,
        60
    );
    let first = json!({ "item": key(0) });
    assert_eq!(
        count_on_all_pages(&owner, owner.run("mutate", first.clone()).await, "-1000000").await,
        60
    );

    owner.run("item", first).await;
    owner.press(&owner.slash("shop").await, "*").await;
    owner.slash("requests").await;
    owner.slash("profile").await;
    owner.slash("entry-list").await;
    owner
        .play(&owner.slash("plant").await, [true, true])
        .await
        .shows("Well played");
    assert_eq!(owner.suggest("buy", "item", "").await.len(), 25);
    for kind in ["item", "offer", "request", "area"] {
        let editor = owner
            .run(&format!("{kind}-edit"), json!({ "key": key(0) }))
            .await;
        for label in editor.labels().iter().take_while(|label| *label != "Save") {
            owner.press(&editor, label).await;
        }
    }

    for number in 0..26u64 {
        let id = (9_000_000_000_000_000_000 + number).to_string();
        let options = json!({ "staff-role": id, "channel": id, "title": format!("{number:*>40}"), "role": id });
        let card = owner.run("setup", options).await;
        assert_eq!(
            card.source().matches(&id).count(),
            if number < 25 { 3 } else { 0 }
        );
    }
    assert_eq!(
        count_on_all_pages(&owner, owner.slash("staff-log").await, "/setup").await,
        25
    );
}

async fn a_name_that_is_markup_pings_nobody_and_breaks_no_card(rig: &mut Rig) {
    let owner = rig.connect().await;
    let name = "@everyone ```<@&1> [a](b) **";
    let editor = owner.run("item-create", json!({ "key": "`" })).await;
    let editor = owner
        .fill(
            &editor,
            "Basics",
            json!({ "name": name, "description": "# big\n> quote" }),
        )
        .await;
    let editor = owner
        .fill(&editor, "Tags", json!({ "tags": ["```", "@here"] }))
        .await;
    assert_eq!(
        editor.source().matches("```").count(),
        2,
        "only the block's own fences"
    );
    owner.press(&editor, "Save").await.shows("Saved");
    let ana = User {
        name: name.into(),
        ..rig.user(1)
    };
    let options = json!({ "user": ana.id.to_string(), "item": "`", "reason": name });
    let cards = [
        owner.run("staff-give", options).await,
        owner.slash("staff-log").await,
        ana.slash("bag").await,
        ana.say("!item `").await.shows("# big"),
        ana.slash("profile").await,
        ana.slash("top").await,
    ];
    for card in cards {
        let source = card.source();
        assert!(
            source.contains(r"\@everyone \`\`\`\<\@&1\> \[a\](b) \*\*"),
            "{source}"
        );
        assert!(
            !source.contains("\n#") && !source.contains("\n>") && card.data["content"].is_null()
        );
    }
}

async fn a_guild_has_quotas_and_a_user_a_rate(rig: &mut Rig) {
    rig.connect_with(rig.program(&["serve", "--rate=5"])).await;
    let owner = rig.owner();
    let items =
        Value::from_iter((0..2001).map(|number| json!({ "key": number.to_string(), "name": "x" })));
    for pack in [json!({ "items": items }).to_string(), " ".repeat(5 << 20)] {
        let file = owner.attach("big.json", pack);
        owner
            .run("pack-import", json!({ "file": file }))
            .await
            .shows("up to 2,000 entries and 4 MiB");
    }
    owner.slash("pack-export").await.shows("nothing of its own");
    let ana = rig.user(1);
    let cards = futures_util::future::join_all((0..8).map(|_| ana.slash("bag"))).await;
    assert_eq!(
        cards.iter().filter(|card| card.has("Not so fast")).count(),
        3
    );
    rig.user(2).slash("bag").await.shows("Bag");
}
