//! What other bots' users have reported: things paid twice, oversold or lost. Each runs on two
//! copies of the bot.

use std::time::Duration;

use futures_util::future::join_all;
use serde_json::{Value, json};
use weeding::Rng;

use crate::rig::{Card, Rig, User};

on_both_databases!(
    twenty_opens_of_one_chest_pay_once,
    fifty_buyers_of_five_in_stock_get_five,
    a_double_click_and_a_repeated_interaction_count_once,
    a_gift_to_a_full_bag_changes_neither_player,
    a_trade_happens_once_whole_and_as_it_was_shown,
    acorns_are_conserved_under_random_operations_and_kills,
);

async fn two_copies(rig: &mut Rig) {
    rig.listen().await;
    rig.listen().await;
    let chest = json!({ "enabled": true, "rewards": [{ "type": "coins", "amount": 100 }] });
    rig.import(&json!({
        "items": [
            { "key": "purse", "name": "Purse", "props": { "chest": chest } },
            { "key": "gem", "name": "Gem", "stackable": true, "maxPerInventory": 12, "sellPrice": 10 },
        ],
        "offers": [
            { "id": "gem", "itemKey": "gem", "price": { "coins": 10 } },
            { "id": "few", "itemKey": "purse", "price": { "coins": 1 }, "stock": 5 },
        ],
    }))
    .await;
}

fn count(cards: &[Card], text: &str) -> usize {
    cards.iter().filter(|card| card.has(text)).count()
}

async fn twenty_opens_of_one_chest_pay_once(rig: &mut Rig) {
    two_copies(rig).await;
    let ana = rig.user(1);
    rig.grant(&ana, Some("purse"), 1).await;
    let cards = join_all((0..20).map(|_| ana.run("open", json!({ "item": "purse" })))).await;
    assert_eq!(
        [count(&cards, "100 acorns"), count(&cards, "Missing")],
        [1, 19]
    );
    let cards = join_all((0..20).map(|_| ana.slash("claim"))).await;
    assert_eq!(count(&cards, "40 acorns"), 1);
    assert_eq!(
        rig.player(&ana).await,
        json!({ "acorns": 140, "hp": 100, "items": {} })
    );
}

async fn fifty_buyers_of_five_in_stock_get_five(rig: &mut Rig) {
    two_copies(rig).await;
    let buyers: Vec<_> = (1..=50).map(|number| rig.user(number)).collect();
    join_all(buyers.iter().map(|buyer| buyer.slash("claim"))).await;
    let cards = join_all(
        buyers
            .iter()
            .map(|it| it.run("buy", json!({ "item": "few" }))),
    )
    .await;
    assert_eq!(
        [count(&cards, "Bought"), count(&cards, "Sold out")],
        [5, 45]
    );
    assert_eq!(
        rig.count_rows("members WHERE acorns = 39 AND body LIKE '%purse%'")
            .await,
        5
    );
    assert_eq!(
        rig.count_rows("members WHERE acorns = 40 AND body NOT LIKE '%purse%'")
            .await,
        45
    );

    rig.owner()
        .run("restock", json!({ "offer": "few", "reason": "a new week" }))
        .await
        .shows("5 left");
    buyers[0]
        .run("buy", json!({ "item": "few", "amount": 5 }))
        .await
        .shows("Bought");
}

async fn a_double_click_and_a_repeated_interaction_count_once(rig: &mut Rig) {
    two_copies(rig).await;
    let ana = rig.user(1);
    let too_soon = ana.command("buy", json!({ "item": "gem" }));
    ana.ask(&too_soon).await.shows("more acorns");
    rig.grant(&ana, None, 100).await;
    ana.ask(&too_soon).await.shows("done already");

    let purchase = ana.command("buy", json!({ "item": "gem" }));
    let bought = ana.ask(&purchase).await.shows("Bought");
    ana.ask(&purchase).await.shows("done already");
    let cards = join_all((0..5).map(|_| ana.press(&bought, "Buy 1"))).await;
    assert_eq!(
        [count(&cards, "Bought"), count(&cards, "done already")],
        [1, 4]
    );
    assert_eq!(
        rig.player(&ana).await,
        json!({ "acorns": 80, "hp": 100, "items": { "gem": 2 } })
    );

    let first = ana.slash("plant").await;
    let second = ana.press(&first, &first.spot(true)).await;
    let right = second.spot(true);
    let cards = join_all((0..5).map(|_| ana.press(&second, &right))).await;
    assert_eq!(
        [
            count(&cards, "Well played"),
            count(&cards, "That pick is made")
        ],
        [1, 4]
    );
}

fn gift(to: &User, item: Option<&str>, amount: u32) -> Value {
    json!({ "user": to.id.to_string(), "item": item, "amount": amount })
}

async fn a_gift_to_a_full_bag_changes_neither_player(rig: &mut Rig) {
    two_copies(rig).await;
    let (ana, bento) = (rig.user(1), rig.user(2));
    rig.grant(&ana, Some("gem"), 5).await;
    rig.grant(&bento, Some("gem"), 10).await;
    ana.run("give", gift(&bento, Some("gem"), 3))
        .await
        .shows("no room");
    ana.run("give", gift(&ana, Some("gem"), 1))
        .await
        .shows("yours already");
    let mut negative = ana.command("give", gift(&bento, None, 1));
    negative["data"]["options"][0]["value"] = (-5).into();
    ana.ask(&negative).await.shows("at least one");
    assert_eq!(rig.player(&ana).await["items"], json!({ "gem": 5 }));
    assert_eq!(rig.player(&bento).await["items"], json!({ "gem": 10 }));
}

async fn a_trade_happens_once_whole_and_as_it_was_shown(rig: &mut Rig) {
    two_copies(rig).await;
    let (ana, bento) = (rig.user(1), rig.user(2));
    let propose = async |item: &str, amount: u32| {
        let mut options = gift(&bento, Some(item), amount);
        options["price"] = 30.into();
        ana.run("trade", options).await
    };
    rig.grant(&ana, Some("gem"), 10).await;
    rig.grant(&bento, Some("gem"), 9).await;
    let too_many = propose("gem", 4).await;
    ana.press(&too_many, "Accept")
        .await
        .shows("somebody else's");
    bento
        .press(&too_many, "Accept")
        .await
        .shows("room for only 3");
    let offer = propose("gem", 1).await;
    bento.press(&offer, "Accept").await.shows("30 more acorns");
    rig.grant(&bento, None, 100).await;
    let cards = join_all((0..6).map(|_| bento.press(&offer, "Accept"))).await;
    assert_eq!(
        [count(&cards, "a deal"), count(&cards, "no longer stands")],
        [1, 5]
    );

    for (member, label) in [(&ana, "Withdraw"), (&bento, "Decline")] {
        let too_late = member.press(&offer, label).await;
        assert!(too_late.is_private(), "the receipt stays");
        let offer = propose("gem", 1).await;
        member.press(&offer, label).await;
        bento
            .press(&offer, "Accept")
            .await
            .shows("no longer stands");
    }
    assert_eq!(
        rig.player(&ana).await,
        json!({ "acorns": 30, "hp": 100, "items": { "gem": 9 } })
    );
    assert_eq!(
        rig.player(&bento).await,
        json!({ "acorns": 70, "hp": 100, "items": { "gem": 10 } })
    );

    rig.grant(&ana, Some("wooden_pick"), 1).await;
    let as_new = propose("wooden_pick", 1).await.shows("12 / 12");
    ana.play(&ana.slash("mine").await, [true, true]).await;
    bento
        .press(&as_new, "Accept")
        .await
        .shows("no longer stands");
}

/// Whether it was answered as done. One that was deferred, or met a dead copy, may be either.
async fn attempt(user: &User, name: &str, options: Value) -> bool {
    let Some(mut pending) = user.send(&user.command(name, options)).await else {
        tokio::time::sleep(Duration::from_millis(20)).await;
        return false;
    };
    let card = pending.next().await;
    assert!(!card.has("mishap"), "{name} failed");
    !card.is_deferral() && !card.is_private()
}

async fn acorns_are_conserved_under_random_operations_and_kills(rig: &mut Rig) {
    two_copies(rig).await;
    let traders: Vec<_> = (1..=6).map(|number| rig.user(number)).collect();
    let (donor, sink) = (rig.user(7), rig.user(8));
    for user in traders.iter().chain([&donor]) {
        rig.grant(user, None, 10_000).await;
    }
    let is_over = std::cell::Cell::new(false);
    let trade = async |seed: usize| {
        let (mut dice, mut done) = (Rng::new(seed as u64), 0);
        while !is_over.get() || done < 20 {
            let (to, amount) = (dice.pick(&traders), 1 + dice.below(5));
            let (name, options) = match dice.below(4) {
                0 => ("give", gift(to, None, amount)),
                1 => ("give", gift(to, Some("gem"), amount)),
                2 => ("buy", json!({ "item": "gem", "amount": amount })),
                _ => ("sell", json!({ "item": "gem", "amount": amount })),
            };
            done += u32::from(attempt(&traders[seed % traders.len()], name, options).await);
        }
    };
    let donate = async {
        let mut answered = 0;
        while !is_over.get() {
            answered += u64::from(attempt(&donor, "give", gift(&sink, None, 1)).await);
        }
        answered
    };
    let kill = async {
        for _ in 0..4 {
            tokio::time::sleep(Duration::from_millis(200)).await;
            rig.kill().await;
            rig.listen().await;
        }
        is_over.set(true);
    };
    let (_, answered, ()) = tokio::join!(join_all((0..12).map(trade)), donate, kill);

    let mut worth = 0;
    for user in traders.iter().chain([&donor, &sink]) {
        let player = rig.player(user).await;
        worth +=
            player["acorns"].as_u64().unwrap() + 10 * player["items"]["gem"].as_u64().unwrap_or(0);
    }
    assert_eq!(worth, 70_000);
    assert!(rig.player(&sink).await["acorns"].as_u64().unwrap() >= answered);
}
