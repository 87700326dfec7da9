//! The commands, run as a user would: from another folder, with no display.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;
use std::process::{Command, Output};

use save::{Folder, Profile};
use serde_json::Value;

fn run(arguments: &[&str]) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_grandpas-farm"));
    command
        .args(arguments)
        .env_remove("DISPLAY")
        .current_dir(std::env::temp_dir())
        .output()
        .unwrap()
}

#[track_caller]
fn json(arguments: &[&str]) -> Value {
    let output = run(arguments);
    assert!(
        output.status.success(),
        "{}",
        String::from_utf8_lossy(&output.stderr)
    );
    serde_json::from_slice(&output.stdout).unwrap()
}

#[track_caller]
fn check_refused(arguments: &[&str], causes: &[&str]) {
    let output = run(arguments);
    let message = String::from_utf8_lossy(&output.stderr);
    assert!(
        !output.status.success() && output.stdout.is_empty() && !message.contains("panicked"),
        "{message}"
    );
    assert!(
        causes.iter().all(|cause| message.contains(cause)),
        "{message}"
    );
}

fn text(path: &Path) -> &str {
    path.to_str().unwrap()
}

#[test]
fn game_data_is_current() {
    assert!(
        run(&["export"]).stdout == include_bytes!("../../docs/game_data.json"),
        "docs/game_data.json is stale. To fix it: cargo xtask docs"
    );
}

#[test]
fn a_changed_tuning_value_reaches_the_manuals_in_all_three_languages() {
    let folder = tempfile::tempdir().unwrap();
    let [tuning, data, site, markdown] =
        ["my.toml", "data.json", "site", "markdown"].map(|it| folder.path().join(it));
    fs::write(
        &tuning,
        content::TUNING.replace("[stats.breath]\nbase = 10", "[stats.breath]\nbase = 13.5"),
    )
    .unwrap();
    assert!(
        run(&["export", "--tuning", text(&tuning), "--out", text(&data)])
            .status
            .success()
    );

    let docs_gen = Path::new(env!("CARGO_BIN_EXE_grandpas-farm")).with_file_name("docs-gen");
    let flags = [
        "build",
        "--data",
        text(&data),
        "--out",
        text(&site),
        "--markdown",
        text(&markdown),
    ];
    assert!(
        Command::new(docs_gen)
            .args(flags)
            .output()
            .expect("test with --workspace")
            .status
            .success()
    );
    for (language, written) in [("en", "13.5"), ("pt", "13,5"), ("es", "13.5")] {
        for page in ["guide/start", "guide/upgrades", "technical/formulas"] {
            let read = |folder: &Path, kind| {
                fs::read_to_string(folder.join(format!("{language}/{page}.{kind}"))).unwrap()
            };
            assert!(
                read(&site, "html").contains(written) && read(&markdown, "md").contains(written),
                "{language}/{page}"
            );
        }
        assert!(
            !fs::read_to_string(format!("../docs/{language}/guide/start.md"))
                .unwrap()
                .contains(written)
        );
    }
}

#[test]
fn the_export_has_each_upgrades_costs_and_effects_by_level() {
    let data = json(&["export"]);
    let upgrades = data["upgrades"].as_array().unwrap();
    let exported: BTreeMap<String, Value> = upgrades
        .iter()
        .map(|it| (it["id"].as_str().unwrap().into(), it["harvest"].clone()))
        .collect();
    let tuning = weeding::Tuning::parse("tuning.toml", content::TUNING).unwrap();
    let tuned = tuning
        .upgrades
        .iter()
        .map(|(id, node)| (id.to_string(), serde_json::json!(node.harvest)));
    assert_eq!(exported, tuned.collect());
    insta::assert_snapshot!(format!(
        "{:#}",
        upgrades
            .iter()
            .find(|upgrade| upgrade["id"] == "coffee")
            .unwrap()
    ));
    let damage = "(1 + 0.25*sharp_hoe) * 1.15^steel_hoe * 1.1^tough_hands * 1.2^golden_hoe * 1.25^strong_roots";
    assert_eq!(data["formulas"][0]["expression"], damage);
}

#[test]
fn stats_agrees_with_every_worked_case() {
    let cases: Vec<Value> =
        serde_json::from_str(include_str!("../crates/weeding/tests/cases/stats.json")).unwrap();
    for case in cases {
        let flags = ["field", "harvest", "progress"].map(|flag| format!("--{flag}={}", case[flag]));
        let levels: Vec<_> = case["levels"]
            .as_object()
            .unwrap()
            .iter()
            .map(|(id, level)| format!("--level={id}={level}"))
            .collect();
        let stats = json(
            &["stats"]
                .into_iter()
                .chain(flags.iter().chain(&levels).map(String::as_str))
                .collect::<Vec<_>>(),
        );
        for (name, expected) in case["expect"].as_object().unwrap() {
            let actual = stats[name].as_f64().unwrap();
            let expected = expected.as_f64().unwrap();
            assert!(
                (actual - expected).abs() <= 1e-8 * expected.max(1.0),
                "{name} is {actual}, not {expected}"
            );
        }
    }
}

#[test]
fn stats_are_finite_numbers_however_far_the_farm_goes() {
    let stats = json(&[
        "stats",
        "--field=2000",
        "--harvest=2000",
        "--level=fertile_soil=4000000000",
    ]);
    assert!(
        stats
            .as_object()
            .unwrap()
            .values()
            .all(|value| value.as_f64().is_some_and(|number| number >= 0.0))
    );
}

#[test]
fn a_tuning_file_replaces_the_numbers_and_a_bad_one_leaves_earlier_output_whole() {
    let folder = tempfile::tempdir().unwrap();
    let tuning = folder.path().join("meu ajuste é.toml");
    let out = folder.path().join("data.json");
    fs::write(&tuning, content::TUNING.replace("base = 40", "base = 55")).unwrap();
    assert_eq!(json(&["--tuning", text(&tuning), "stats"])["radius"], 55.0);

    fs::write(&out, "earlier").unwrap();
    fs::write(
        &tuning,
        content::TUNING.replace("sharp_hoe = { base_cost = ", "sharp_hoe = { base_cost = -"),
    )
    .unwrap();
    let causes = [
        "meu ajuste é.toml:",
        "upgrades.sharp_hoe.base_cost",
        "must be more than 0",
    ];
    check_refused(
        &["export", "--tuning", text(&tuning), "--out", text(&out)],
        &causes,
    );
    assert_eq!(fs::read_to_string(out).unwrap(), "earlier");
}

#[test]
fn wrong_flags_are_explained() {
    check_refused(
        &["stats", "--level", "sharp_ho=1"],
        &["did you mean `sharp_hoe`"],
    );
    check_refused(&["stats", "--level", "hens=-1"], &["whole number"]);
    check_refused(&["stats", "--field", "0"], &["--field"]);
    check_refused(&["stats", "--progress", "NaN"], &["from 0 to 1"]);
    check_refused(&["--lang", "xx"], &["en, pt, es"]);
    check_refused(&["--resolution", "0x0"], &["from 640x360"]);
}

/// Other systems always have one, and would open the game.
#[cfg(target_os = "linux")]
#[test]
fn with_no_display_the_game_names_the_commands_that_need_none() {
    let folder = tempfile::tempdir().unwrap();
    check_refused(
        &["--save-dir", text(folder.path())],
        &["no display", "export", "stats", "smoke", "save"],
    );
}

#[test]
fn a_closed_stderr_is_no_panic() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let mut game = Command::new(env!("CARGO_BIN_EXE_grandpas-farm"));
    let game = game.args(["pack", "check", "no such file"]).stderr(writer);
    assert_eq!(game.status().unwrap().code(), Some(1));
}

/// Windows would wait for somebody to close the message box.
#[cfg(target_os = "linux")]
#[test]
fn a_crash_saves_the_day_so_far_and_says_where_its_log_is() {
    let folder = tempfile::tempdir().unwrap();
    let log = folder.path().join("crash.txt");
    check_refused(
        &[
            "crash",
            "headless",
            "--lang",
            "es",
            "--save-dir",
            text(folder.path()),
        ],
        &["Tu granja está guardada", text(&log)],
    );
    let log = fs::read_to_string(log).unwrap();
    assert!(
        log.contains("this crash was asked for") && log.contains("on_purpose"),
        "{log}"
    );
    let farm = Folder::at(folder.path())
        .peek()
        .unwrap()
        .value
        .unwrap()
        .farm;
    assert!(farm.days_played == 1 && farm.pulled > 0);
}

#[test]
fn no_export_overwrites_a_profile() {
    let folder = tempfile::tempdir().unwrap();
    let [own, other] = ["own", "other"].map(|name| folder.path().join(name));
    for home in [&own, &other] {
        Folder::at(home)
            .lock()
            .unwrap()
            .save(&Profile::new(1))
            .unwrap();
    }
    for out in [
        own.join("save.json"),
        own.join("backups/a.json"),
        other.join("save.json"),
    ] {
        for command in [&["save", "export"][..], &["export"]] {
            let flags = ["--save-dir", text(&own), "--out", text(&out)];
            check_refused(&[command, &flags].concat(), &["keeps a profile there"]);
        }
    }
}

#[test]
fn save_show_loads_as_the_game_would_and_writes_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let show = ["save", "show", "--save-dir", text(folder.path())];
    let file = folder.path().join("save.json");
    check_refused(&show, &["no save.json"]);
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);

    let mut profile = Profile::new(1);
    profile.farm.days_played = 9;
    let mut running_game = Folder::at(folder.path()).lock().unwrap();
    running_game.save(&profile).unwrap();
    assert_eq!(json(&show)["recovered"], false);

    fs::write(&file, "{").unwrap();
    let shown = json(&show);
    assert_eq!(
        (&shown["days_played"], &shown["recovered"]),
        (&9.into(), &true.into())
    );
    assert_eq!(fs::read_to_string(&file).unwrap(), "{");

    fs::write(&file, r#"{"version": 40}"#).unwrap();
    check_refused(&show, &["save.json", "newer version"]);
}

#[test]
fn a_profile_moves_between_folders() {
    let folder = tempfile::tempdir().unwrap();
    let [from, to, file] = ["from", "to", "farm.json"].map(|name| folder.path().join(name));
    Folder::at(&from)
        .lock()
        .unwrap()
        .save(&Profile::new(77))
        .unwrap();
    assert!(
        run(&[
            "save",
            "export",
            "--save-dir",
            text(&from),
            "--out",
            text(&file)
        ])
        .status
        .success()
    );
    assert!(
        run(&["save", "import", text(&file), "--save-dir", text(&to)])
            .status
            .success()
    );
    assert_eq!(
        Folder::at(&to).peek().unwrap().value,
        Some(Profile::new(77))
    );
}

#[test]
fn verify_scores_a_replay_and_refuses_a_broken_one_with_its_reason() {
    let whole = include_str!("../crates/replay/tests/regression/daily-2026-12-26.txt");
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("corrida da avó.txt");
    fs::write(&file, format!("\u{feff}{}", whole.replace('\n', "\r\n"))).unwrap();
    let report = json(&["verify", text(&file)]);
    let outcome = replay::Replay::parse(whole.as_bytes()).unwrap().outcome();
    assert_eq!(
        (&report["valid"], &report["score"]),
        (&true.into(), &outcome.score.into())
    );
    assert_eq!(report["state_hash"], format!("{:016x}", outcome.state_hash));

    for (broken, reason) in [
        (whole[..900].into(), "cut short"),
        (whole.replace("REPLAY.1", "REPLAY.9"), "newer version"),
        (whole.replacen('b', "c", 1), "edited"),
    ] {
        fs::write(&file, broken).unwrap();
        let output = run(&["verify", text(&file)]);
        assert!(
            !output.status.success() && String::from_utf8_lossy(&output.stderr).contains(reason),
            "{reason}"
        );
        assert_eq!(
            serde_json::from_slice::<Value>(&output.stdout).unwrap()["valid"],
            false
        );
    }
}

#[test]
fn verify_official_refuses_a_daily_that_has_not_begun() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("run.txt");
    let tuning = weeding::Tuning::parse("tuning.toml", content::TUNING).unwrap();
    let write_daily = |year| {
        let challenge = weeding::Challenge::Daily(jiff::civil::date(year, 1, 1));
        let idle = vec![weeding::day::Input::default(); 60];
        let replay = replay::Replay::record(challenge, challenge.setup(&tuning), idle);
        fs::write(&file, replay.to_text()).unwrap();
    };
    let verify = ["verify", "--official", text(&file)];

    write_daily(2020);
    assert_eq!(json(&verify)["official"], true);

    write_daily(2999);
    let output = run(&verify);
    assert!(!output.status.success());
    assert!(String::from_utf8_lossy(&output.stderr).contains("has not begun"));
}

#[test]
fn a_pack_is_checked_over_the_base_pack_and_its_errors_name_the_file_and_the_line() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("pão.json");
    let pack = "{ \"offers\": [\n{ \"id\": \"loaf\", \"itemKey\": \"bread\", \"price\": {} }] }";
    fs::write(&file, pack).unwrap();
    assert_eq!(
        json(&["pack", "check", text(&file), "--json"])["valid"],
        true
    );
    fs::write(&file, pack.replace("bread", "braed")).unwrap();
    check_refused(
        &["pack", "check", text(&file)],
        &[
            "pão.json:2: error: offers[0].itemKey",
            "did you mean `bread`?",
        ],
    );
    assert_eq!(json(&["pack", "schema"])["type"], "object");
}
