//! The gateway, the endpoint, and Discord at its least helpful.

use serde_json::json;
use sqlx::Connection;

use crate::rig::{Rig, User, client};
use crate::stand_in::{GUILD, TOKEN};

on_both_databases!(
    a_slow_database_leads_to_a_deferral,
    a_dead_token_and_a_rate_limit_lead_to_no_crash,
    shards_resume_and_miss_nothing,
    the_endpoint_takes_only_what_is_signed,
    only_prefixed_commands_are_answered_as_text,
    #[cfg_attr(windows, ignore = "Windows has no SIGTERM")]
    a_clean_stop_finishes_what_it_began_and_logs_no_secret,
);

async fn a_slow_database_leads_to_a_deferral(rig: &mut Rig) {
    for by_gateway in [true, false] {
        let owner = if by_gateway {
            rig.connect().await
        } else {
            rig.listen().await
        };
        let ana = rig.user(by_gateway.into());
        let editor = owner.run("item-create", json!({ "key": "gem" })).await;
        let jam = rig.jam_the_database().await;
        let asked = [
            ana.command("claim", json!({})),
            owner.pressing(&editor, "Basics"),
            owner.command("setup", json!({})),
        ];
        let (claim, form, setup) = tokio::join!(
            ana.send(&asked[0]),
            owner.send(&asked[1]),
            owner.send(&asked[2])
        );
        let [mut claim, mut form, mut setup] = [claim, form, setup].map(Option::unwrap);
        assert_eq!(
            [claim.next().await.kind, form.next().await.kind],
            [Some(5), Some(6)]
        );
        assert!(setup.next().await.is_private());
        jam.close().await.unwrap();
        claim.next().await.shows("40 acorns");
        setup.next().await.shows("settings");
        // A form cannot follow a deferral, so a button comes that opens it.
        assert_eq!(
            owner
                .press(&form.next().await, "Basics")
                .await
                .value("name"),
            "gem"
        );
        rig.kill().await;
    }
}

async fn a_dead_token_and_a_rate_limit_lead_to_no_crash(rig: &mut Rig) {
    rig.connect().await;
    let ana = rig.user(1);
    let refuse = |path, status, body| rig.discord.state().refusals.push((path, status, body));
    for (status, code) in [(404, 10062), (401, 50027)] {
        let answered = rig.discord.count("POST", "/callback");
        refuse(
            "/callback",
            status,
            json!({ "code": code, "message": "Dead" }),
        );
        let lost = ana.send(&ana.command("claim", json!({}))).await.unwrap();
        rig.discord
            .until(|it| it.count("POST", "/callback") > answered)
            .await;
        assert!(lost.is_unanswered());
    }
    ana.say("!bag").await.shows("You have 40 acorns");

    refuse(
        "/messages",
        403,
        json!({ "code": 50013, "message": "No files here" }),
    );
    assert!(ana.say("!bag").await.shows("40 acorns").files.is_empty());

    // The stand-in holds the bot to each wait.
    refuse(
        "/callback",
        429,
        json!({ "retry_after": 0.2, "global": false }),
    );
    ana.slash("bag").await.shows("You have 40 acorns");
    refuse(
        "/messages",
        429,
        json!({ "retry_after": 0.2, "global": false }),
    );
    refuse("/messages", 502, json!({}));
    ana.say("!bag").await.shows("You have 40 acorns");
    refuse(
        "/messages",
        429,
        json!({ "retry_after": 1.0, "global": true }),
    );
    let first = ana.write("!bag", &[]);
    rig.discord.until(|_| rig.log().contains("seconds=1")).await;
    User {
        channel: 78,
        ..rig.user(2)
    }
    .say("!shop")
    .await
    .shows("Shop");
    first.answer().await.shows("Bag");
}

async fn shards_resume_and_miss_nothing(rig: &mut Rig) {
    let other_guild = GUILD + (1 << 22);
    rig.discord.state().shard_count = 2;
    rig.discord.state().guilds.push(other_guild);
    rig.connect().await;
    let (here, there) = (
        rig.user(1),
        User {
            guild: other_guild,
            ..rig.user(1)
        },
    );
    here.slash("claim").await.shows("40 acorns");
    there.slash("bag").await.shows("You have 0 acorns");

    rig.discord
        .state()
        .sessions
        .iter_mut()
        .for_each(|session| session.close(4000));
    let missed = [here.write("!buy bread", &[]), there.write("!claim", &[])];
    for pending in missed {
        pending.answer().await;
    }
    let resumes: Vec<_> = rig
        .discord
        .state()
        .sessions
        .iter()
        .map(|it| it.resumes)
        .collect();
    assert_eq!(resumes, [1, 1]);
    assert_eq!(rig.player(&here).await["acorns"], 30);
    assert_eq!(rig.player(&there).await["acorns"], 40);
}

async fn the_endpoint_takes_only_what_is_signed(rig: &mut Rig) {
    use ed25519_dalek::Signer;
    let owner = rig.listen().await;
    let address = rig.endpoints.lock().unwrap()[0].clone();
    let client = client();
    let post = async |signed: &str, timestamp: &str, body: &'static str| {
        let signature = hex::encode(crate::rig::signing_key().sign(signed.as_bytes()).to_bytes());
        let request = client
            .post(&address)
            .header("X-Signature-Ed25519", signature);
        let response = request
            .header("X-Signature-Timestamp", timestamp)
            .body(body)
            .send()
            .await
            .unwrap();
        (response.status().as_u16(), response.text().await.unwrap())
    };
    let ping = r#"{"type":1}"#;
    assert_eq!(
        post(&format!("7{ping}"), "7", ping).await,
        (200, ping.into())
    );
    assert_eq!(post(&format!("7{ping}"), "8", ping).await.0, 401);
    assert_eq!(
        post(&format!("7{ping}"), "7", r#"{"type": 1}"#).await.0,
        401
    );
    assert_eq!(post("7nonsense", "7", "nonsense").await.0, 400);
    assert_eq!(
        client
            .post(&address)
            .body(ping)
            .send()
            .await
            .unwrap()
            .status(),
        401
    );
    let health = client
        .get(address.replace("interactions", "healthz"))
        .send()
        .await;
    assert_eq!(health.unwrap().status(), 200);

    rig.import(&json!({ "items": [{ "key": "gem", "name": "Gem" }] }))
        .await;
    assert!(!owner.slash("pack-export").await.file(".json").is_empty());
    let mut private_message = owner.command("bag", json!({}));
    private_message["user"] = private_message["member"].take()["user"].take();
    private_message["guild_id"].take();
    owner
        .ask(&private_message)
        .await
        .shows("played in a server");
}

async fn only_prefixed_commands_are_answered_as_text(rig: &mut Rig) {
    let owner = rig.connect().await;
    let ana = rig.user(1);
    let mut ignored = vec![
        ana.write("stop that", &[]),
        ana.write("!unheard-of", &[]),
        ana.write("?bag", &[]),
    ];
    ana.say("!BAG").await.shows("Bag");
    ana.say("!buy").await.shows("buy <item> [amount]");
    ana.say("!setup prefix:v!").await.shows("Manage Server");
    ana.say("!item-crear gem").await.shows("staff");
    owner.say("!setup prefix:v!").await.shows("Saved");
    ignored.push(ana.write("!bag", &[]));
    let opener = ana.say("v!score").await;
    assert_eq!(ana.press(&opener, "Paste").await.kind, Some(9));

    // A name that several languages share is answered in the one last used.
    let brazilian = User {
        locale: "pt-BR",
        ..ana.clone()
    };
    brazilian.slash("claim").await;
    ana.say("v!bag").await.shows("40 bolotas");
    assert!(ignored.iter().all(|pending| pending.is_unanswered()));
}

async fn a_clean_stop_finishes_what_it_began_and_logs_no_secret(rig: &mut Rig) {
    let mut program = rig.program(&["serve"]);
    program.env("RUST_LOG", "trace");
    rig.connect_with(program).await;
    let ana = rig.user(1);
    let jam = rig.jam_the_database().await;
    let mut claim = ana.send(&ana.command("claim", json!({}))).await.unwrap();
    assert!(claim.next().await.is_deferral());

    let id = rig.copies[0].id().unwrap().to_string();
    assert!(
        std::process::Command::new("sh")
            .args(["-c", "kill -TERM $0", &id])
            .status()
            .unwrap()
            .success()
    );
    rig.discord
        .until(|it| it.state().sessions[0].close_code == Some(1000))
        .await;
    jam.close().await.unwrap();
    claim.next().await.shows("40 acorns");
    assert!(rig.copies[0].wait().await.unwrap().success());
    let log = rig.log();
    assert!(log.contains("stopping"));
    for secret in [
        TOKEN,
        crate::stand_in::APPLICATION,
        "interaction-token",
        "a-secret-password",
    ] {
        assert!(!log.contains(secret), "{secret} is in the log");
    }
}
