//! The ranking of the Daily.

use bots::{Hand, Player};
use jiff::ToSpan;
use jiff::civil::Date;
use replay::Replay;
use serde_json::json;
use weeding::day::Day;
use weeding::{Challenge, Level, Tuning};

use crate::rig::{Card, Rig, User};
use crate::stand_in::GUILD;

on_both_databases!(
    runs_are_recomputed_ranked_and_handed_out,
    only_an_official_run_of_an_open_daily_counts,
);

/// It is open for at least twelve hours more.
fn today() -> Date {
    jiff::tz::Offset::UTC
        .to_datetime(jiff::Timestamp::now())
        .date()
}

fn played_with(challenge: Challenge, player: Player, extra_breath: f64) -> Replay {
    let mut setup = challenge.setup(&Tuning::parse("tuning.toml", content::TUNING).unwrap());
    setup.kit.breath += extra_breath;
    let inputs = Hand::new(player.skill(), 1).play(&mut Day::new(setup.clone()));
    Replay::record(challenge, setup, inputs)
}

fn played(date: Date, player: Player) -> Replay {
    played_with(Challenge::Daily(date), player, 0.0)
}

async fn send(user: &User, text: impl Into<Vec<u8>>) -> Card {
    user.run("score", json!({ "file": user.attach("run.txt", text) }))
        .await
}

async fn runs_are_recomputed_ranked_and_handed_out(rig: &mut Rig) {
    rig.connect().await;
    let date = today();
    let mut runs = [Player::Novice, Player::Casual].map(|player| played(date, player));
    runs.sort_by_key(|run| run.outcome().score);
    let [worse, better] = runs.each_ref().map(Replay::to_text);
    let best = runs[1].outcome().score;
    let (ana, bento, carla) = (rig.user(1), rig.user(2), rig.user(3));

    let form = ana.slash("score").await;
    let pasted = format!("look! ```\r\n{}```", worse.replace('\n', "\r\n"));
    ana.submit(&form, json!({ "replay": pasted }), false)
        .await
        .shows("🥇 Member 1");
    bento
        .write("!score", &[bento.attach("message.txt", better.clone())])
        .answer()
        .await
        .shows("🥇 Member 2");
    send(&ana, better.clone())
        .await
        .shows("Somebody else sent that very run");
    send(&bento, better.clone()).await.shows("your best stands");
    assert_eq!(
        rig.count_rows(&format!(
            "scores WHERE member = {} AND score = {best}",
            bento.id
        ))
        .await,
        1
    );

    // A tie that came later, and a streak that Bento has kept and Ana has not.
    let row = |user: &User, back: i32| {
        format!(
            "({GUILD}, '{}', {}, {best}, 9000000000000000, '')",
            date - back.days(),
            user.id
        )
    };
    let rows = [row(&carla, 0), row(&bento, 1), row(&bento, 2), row(&ana, 2)];
    rig.run_sql(&format!("INSERT INTO scores VALUES {}", rows.join(", ")))
        .await;
    let ranking = carla
        .run("daily", json!({ "date": date.to_string() }))
        .await
        .shows("not who played");
    let lines: Vec<_> = ranking
        .source()
        .lines()
        .skip(1)
        .take(3)
        .map(String::from)
        .collect();
    assert!(
        lines[0].starts_with("🥇 **Member 2**") && lines[0].ends_with("3 days"),
        "{lines:?}"
    );
    assert!(
        lines[1].starts_with(&format!("🥈 <@{}>", carla.id)),
        "{lines:?}"
    );
    assert!(
        lines[2].starts_with("🥉 **Member 1**") && lines[2].ends_with("1 day"),
        "{lines:?}"
    );

    let race = carla.press(&ranking, "Member 2").await;
    assert_eq!(Replay::parse(&race.file(".txt")).unwrap(), runs[1]);
    send(&carla, race.file(".txt")).await.shows("Somebody else");
    send(&User { guild: 5, ..carla }, better)
        .await
        .shows("Your score is in");
}

async fn only_an_official_run_of_an_open_daily_counts(rig: &mut Rig) {
    rig.connect().await;
    let ana = rig.user(1);
    let good = played(today(), Player::Novice).to_text();
    let arcade = played_with(Challenge::Arcade(Level::FIRST), Player::Novice, 0.0);
    for (text, expected) in [
        (
            played_with(Challenge::Daily(today()), Player::Novice, 5.0).to_text(),
            "Not the official board",
        ),
        (
            played(today() - 2.days(), Player::Novice).to_text(),
            "is over",
        ),
        (
            played(today() + 3.days(), Player::Novice).to_text(),
            "has not begun",
        ),
        (arcade.to_text(), "Only the Daily"),
        (good[..good.len() / 2].into(), "attach its file"),
        (
            good.replacen('A', "B", 9)
                .replace("GRBNDPBS-FBRM-REPLBY", "GRANDPAS-FARM-REPLAY"),
            "has been changed",
        ),
        ("12,345 points".into(), "not a replay"),
        ("x".repeat(300 << 10), "far larger"),
    ] {
        send(&ana, text).await.shows(expected);
    }
    // Another stand-in is not the API, so nothing is fetched from it.
    let elsewhere = User {
        discord: crate::stand_in::Discord::start().await,
        ..rig.user(1)
    };
    let file = elsewhere.attach("run.txt", good);
    ana.run("score", json!({ "file": file }))
        .await
        .shows("cannot be read");
    assert_eq!(rig.count_rows("scores").await, 0);
}
