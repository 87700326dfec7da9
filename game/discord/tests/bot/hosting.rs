//! The program's own commands.

use std::process::{Output, Stdio};

use serde_json::{Value, json};
use sqlx::SqlSafeStr;
use sqlx::migrate::{Migration, MigrationType, Migrator};
use tokio::io::AsyncWriteExt;

use crate::rig::{Engine, Rig, User};
use crate::stand_in::GUILD;

on_both_databases!(
    the_console_plays_as_any_user,
    the_first_schema_opens_whole_and_a_newer_is_refused,
    commands_are_registered_only_when_they_change,
    the_benchmark_measures_and_leaves_nothing,
);

fn said(output: &Output) -> String {
    String::from_utf8_lossy(&[&output.stdout[..], &output.stderr].concat()).into()
}

#[track_caller]
fn fails_saying(output: &Output, text: &str) {
    assert!(
        output.status.code() == Some(1) && said(output).contains(text),
        "{output:?}"
    );
}

async fn the_console_plays_as_any_user(rig: &mut Rig) {
    let script = "\u{feff}/claim\r\n/claim\n:wait 24h\n/claim\n\
        /item-create gem\n1\nGem\n\n\n\nyes\n4\n{\n  \"damage\": 2\n}\n5\n\
        !staff-give @2 gem 3 a prize\n:as 2\n:lang es\n/item-crear x\n/bag\n99\n/bgg";
    let mut console = rig
        .program(&["console"])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    console
        .stdin
        .take()
        .unwrap()
        .write_all(script.as_bytes())
        .await
        .unwrap();
    let output = console.wait_with_output().await.unwrap();
    let lines = said(&output);
    let lines: Vec<_> = lines
        .lines()
        .map(|it| it.split(" Ready in").next().unwrap())
        .collect();
    insta::assert_snapshot!("console", lines.join("\n"));
    let second = User {
        guild: 1,
        id: 2,
        ..rig.user(0)
    };
    assert_eq!(
        rig.player(&second).await,
        json!({ "acorns": 0, "hp": 100, "items": { "gem": 3 } })
    );
}

async fn the_first_schema_opens_whole_and_a_newer_is_refused(rig: &mut Rig) {
    let schema = include_str!("../samples/schema-1.sql").into_sql_str();
    let migration = Migration::new(1, "".into(), MigrationType::Simple, schema, false);
    Migrator::with_migrations(vec![migration])
        .run(&mut rig.sql().await)
        .await
        .unwrap();
    rig.run_sql(include_str!("../samples/rows-1.sql")).await;
    let owner = rig.connect().await;
    let ana = rig.user(1);
    assert_eq!(
        rig.player(&ana).await,
        json!({ "acorns": 120, "hp": 64, "items": { "gem": 3, "wooden_sword": 1 } })
    );
    ana.say("?bag")
        .await
        .shows("Gem ×3")
        .shows("Wooden Sword · 21 / 25 · Honed Edge · in use");
    ana.slash("shop").await.shows("Gem · 5 acorns · 2 left");
    ana.run("daily", json!({ "date": "2026-12-25" }))
        .await
        .shows("Member 1 · 777");
    owner.slash("staff-log").await.shows("a welcome");
    // Buttons, too, are kept in old messages.
    let editor = json!({ "components": [{ "components": [{ "type": 2, "label": "Basics",
        "custom_id": format!("{:x} 1 {{\"DraftForm\":[9,0]}}", owner.id) }] }] });
    let editor = crate::rig::Card {
        kind: None,
        data: editor,
        files: Vec::new(),
    };
    assert_eq!(owner.press(&editor, "Basics").await.value("name"), "Ruby");

    rig.kill().await;
    rig.run_sql("UPDATE _sqlx_migrations SET version = 1000")
        .await;
    let output = rig.program(&["serve"]).output().await.unwrap();
    fails_saying(&output, "it is from a newer farm-bot");
    assert!(!said(&output).contains("a-secret-password"));
    assert_eq!(
        rig.count_rows(&format!("members WHERE guild = {GUILD}"))
            .await,
        1
    );
}

async fn commands_are_registered_only_when_they_change(rig: &mut Rig) {
    for (change, registrations) in [
        ("", 1),
        ("", 1),
        ("UPDATE registrations SET commands = 'old'", 2),
    ] {
        if !change.is_empty() {
            rig.run_sql(change).await;
        }
        rig.connect().await;
        assert_eq!(rig.discord.count("PUT", "/commands"), registrations);
        rig.kill().await;
    }
    let printed = rig.program(&["commands"]).output().await.unwrap().stdout;
    assert_eq!(
        serde_json::from_slice::<Vec<Value>>(&printed).unwrap(),
        rig.discord.state().commands
    );
}

async fn the_benchmark_measures_and_leaves_nothing(rig: &mut Rig) {
    let arguments = [
        "bench",
        "--json",
        "--guilds=2",
        "--players=1",
        "--copies=2",
        "--at-once=2",
    ];
    let output = rig.program(&arguments).output().await.unwrap();
    let figures: Value =
        serde_json::from_slice(&output.stdout).unwrap_or_else(|_| panic!("{output:?}"));
    assert_eq!(figures["interactions"], 60);
    assert_eq!(rig.count_rows("members").await, 0);
    rig.connect().await.slash("claim").await;
    fails_saying(
        &rig.program(&arguments).output().await.unwrap(),
        "it is in use",
    );
}

#[tokio::test]
async fn a_live_database_is_backed_up_whole() {
    let mut rig = Rig::new(Engine::Sqlite).await;
    let backup = async |rig: &Rig, file| rig.program(&["backup", file]).output().await.unwrap();
    fails_saying(&backup(&rig, "copy.db").await, "no such database");
    let owner = rig.connect().await;
    // Windows allows no `?` in a name.
    let file = if cfg!(windows) {
        "cópia 100% #1.db"
    } else {
        "cópia 100% #1?.db"
    };
    assert!(backup(&rig, file).await.status.success());
    owner.slash("claim").await;
    assert!(backup(&rig, file).await.status.success());
    fails_saying(&backup(&rig, "bot.db").await, "the database itself");
    fails_saying(
        &backup(&rig, "no/such.db").await,
        "no/such.db: cannot be written",
    );
    rig.database = format!("sqlite://{file}");
    assert_eq!(rig.player(&owner).await["acorns"], 40);
}

#[tokio::test]
async fn what_is_wrong_is_named_with_its_fix() {
    let rig = Rig::new(Engine::Sqlite).await;
    let doctor = rig
        .program(&["doctor", "--prefix-commands"])
        .output()
        .await
        .unwrap();
    assert!(doctor.status.success(), "{doctor:?}");
    rig.discord.state().allows_message_content = false;
    for command in ["doctor", "serve"] {
        let run = async |name: &str, value: &str| {
            rig.program(&[command, "--prefix-commands"])
                .env(name, value)
                .output()
                .await
                .unwrap()
        };
        fails_saying(&run("LANG", "C").await, "Message Content Intent");
        fails_saying(&run("DISCORD_TOKEN", "").await, "DISCORD_TOKEN is not set");
        fails_saying(
            &run("DISCORD_TOKEN", "stale").await,
            "does not accept DISCORD_TOKEN",
        );
        fails_saying(&run("DISCORD_APPLICATION_ID", "x").await, "is not a number");
    }
    let mut endpoint = rig.program(&["serve", "--http=127.0.0.1:0"]);
    fails_saying(
        &endpoint
            .env("DISCORD_PUBLIC_KEY", "abc")
            .output()
            .await
            .unwrap(),
        "is not a key",
    );
    rig.discord.assert_no_faults();
}

#[test]
fn the_guides_list_of_commands_is_current() {
    let mut program = std::process::Command::new(env!("CARGO_BIN_EXE_farm-bot"));
    let listed = program
        .args(["commands", "--guide", "--locales", "../../locales"])
        .output()
        .unwrap()
        .stdout;
    let kept = std::fs::read("../../docs/bot_commands.json").unwrap();
    assert!(
        listed == kept,
        "docs/bot_commands.json is stale: run `cargo xtask docs`"
    );
}

#[test]
fn a_new_languages_folder_reaches_discord_and_the_guide() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::create_dir(folder.path().join("fr")).unwrap();
    std::fs::write(folder.path().join("fr/bot.ftl"), "slash-help = vovo\n").unwrap();
    let help = |flags: &[&str], id: &str| {
        let mut program = std::process::Command::new(env!("CARGO_BIN_EXE_farm-bot"));
        program.args(flags).arg("--locales").arg(folder.path());
        let listed: Vec<serde_json::Value> =
            serde_json::from_slice(&program.output().unwrap().stdout).unwrap();
        listed.into_iter().find(|it| it[id] == "help").unwrap()
    };
    let registered = help(&["commands"], "name");
    assert_eq!(registered["name_localizations"]["fr"], "vovo");
    assert_eq!(
        registered["description_localizations"]["fr"],
        registered["description"]
    );
    assert!(registered["name_localizations"]["de"].is_null());
    let usage = help(&["commands", "--guide"], "id")["fr"]["usage"].clone();
    assert!(usage.as_str().unwrap().starts_with("vovo"), "{usage}");
}
