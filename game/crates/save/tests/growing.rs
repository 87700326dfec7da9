//! Content can grow: a file with an id that this build does not know is newer, not damaged.

use std::collections::BTreeSet;
use std::fmt::Display;
use std::fs;
use std::path::Path;

use save::{Folder, Hint, Import, MouseBinding, NumberStyle, Profile, StompMode};
use serde_json::{Value, json};
use strum::{VariantArray, VariantNames};
use weeding::garden::{Crop, Keepsake, Pest};
use weeding::{Challenge, History, Kind, Letter, Level, Note, Upgrade};

const SAVE: &str = include_str!("samples/save-v4.json");
const SAVE_V3: &str = include_str!("samples/save-v3.json");
const EXPORT: &str = include_str!("samples/profile-v1.json");

/// A file that is put in place of a good one must be named as newer, and nothing in the folder may
/// change.
#[track_caller]
fn check_left_untouched(name: &str, text: &str, unknown: &str) {
    let temporary = tempfile::tempdir().unwrap();
    let folder = Folder::at(temporary.path());
    let mut writer = folder.lock().unwrap();
    writer.save(&Profile::new(1)).unwrap();
    writer.save_scores(&History::default()).unwrap();
    let file = temporary.path().join(name);
    fs::write(&file, text).unwrap();
    let listing = || fs::read_dir(temporary.path()).unwrap().count();
    let files_before = listing();

    let error = writer
        .load()
        .and_then(|_| writer.load_scores())
        .unwrap_err();
    assert!(
        error.is_newer() && error.to_string().contains(unknown),
        "{error}"
    );
    assert!(
        writer
            .import(&Profile::new(2).into())
            .unwrap_err()
            .is_newer()
    );
    if name == "save.json" {
        assert!(writer.save(&Profile::new(2)).unwrap_err().is_newer());
        assert!(
            Import::parse(&file, text.as_bytes())
                .unwrap_err()
                .is_newer()
        );
    }
    assert_eq!(fs::read_to_string(&file).unwrap(), text);
    assert_eq!(listing(), files_before);
}

fn with(sample: &str, pointer: &str, value: Value) -> String {
    let mut json: Value = serde_json::from_str(sample).unwrap();
    let (parent, key) = pointer.rsplit_once('/').unwrap();
    json.pointer_mut(parent).unwrap()[key] = value;
    json.to_string()
}

#[test]
fn a_save_with_an_unknown_upgrade_is_newer() {
    let text = include_str!("samples/save-unknown-upgrade.json");
    check_left_untouched("save.json", text, "farm.levels: `new_thing` is unknown");
}

#[test]
fn so_is_one_with_any_other_unknown_id_or_key() {
    let goal = json!({ "steps_met": 0, "progress": 0, "total": 0, "unclaimed": 0.0 });
    let cooldown =
        json!({ "kind": "novel", "key": "", "began": "2026-01-01T00:00:00Z", "seconds": 1 });
    for (pointer, value) in [
        ("/novel", json!({})),
        ("/farm/novel", json!(1)),
        ("/farm/goals/novel", goal),
        ("/farm/mail", json!(["novel"])),
        ("/learned", json!(["novel"])),
        ("/garden/novel", json!(1)),
        ("/garden/worn", json!(["novel"])),
        ("/garden/notes_read", json!(["novel"])),
        (
            "/garden/plans/1",
            json!([{ "crop": "novel", "column": 0, "row": 0 }]),
        ),
        ("/settings/novel", json!(true)),
        ("/settings/stomp_mode", json!("novel")),
        ("/valley/player/novel", json!(1)),
        (
            "/valley/player/equipped",
            json!([{ "slot": "novel", "item": "hat", "copy": null }]),
        ),
        ("/valley/player/cooldowns", json!([cooldown])),
        ("/ranch/job/held", json!("novel")),
        ("/ranch/job/mood", json!("novel")),
    ] {
        check_left_untouched("save.json", &with(SAVE, pointer, value), "`novel`");
    }
    check_left_untouched(
        "save.json",
        &with(SAVE, "/ranch/stars/200", json!(3)),
        "`200`",
    );
    check_left_untouched(
        "save.json",
        &with(SAVE, "/ranch/job/level", json!(200)),
        "`200`",
    );
    let scores = with(include_str!("samples/scores-v1.json"), "/novel", json!(1));
    check_left_untouched("scores.json", &scores, "`novel`");
}

#[test]
fn what_no_game_would_write_is_damage_and_a_backup_stands_in() {
    let misspelt = |key: &str| SAVE.replacen(&format!("\"{key}\""), "\"slip\"", 1);
    let misspelt_keys = ["farm", "coins", "shake", "trips", "wear", "facing"].map(misspelt);
    let no_levels = ["/ranch/stars/0", "/ranch/stars/x"].map(|key| with(SAVE, key, json!(3)));
    for text in misspelt_keys.iter().chain(&no_levels) {
        let temporary = tempfile::tempdir().unwrap();
        let folder = Folder::at(temporary.path());
        folder.lock().unwrap().save(&Profile::new(1)).unwrap();
        fs::write(temporary.path().join("save.json"), text).unwrap();
        assert_eq!(folder.peek().unwrap().value, Some(Profile::new(1)));
    }
    let parse = |text: &str| Import::parse(Path::new("save.json"), text.as_bytes());
    assert_eq!(
        parse(&misspelt("coins")).unwrap_err().to_string(),
        "save.json: is damaged: farm.slip: is unknown, and `coins` is missing"
    );
    assert!(parse(&with(SAVE, "/ranch/job/level", json!(0))).is_ok());
}

#[test]
fn an_export_with_a_newer_replay_is_newer_and_a_broken_replay_is_counted() {
    let parse = |text: &str| Import::parse(Path::new("profile.json"), text.as_bytes());
    let holding = |replay: &str| parse(&with(EXPORT, "/replays", json!([replay])));
    let export: Value = serde_json::from_str(EXPORT).unwrap();
    let replay = export["replays"][0].as_str().unwrap();

    let newer = replay.replacen("REPLAY.1.", "REPLAY.9.", 1);
    assert!(holding(&newer).unwrap_err().is_newer());
    assert_eq!(holding(&replay[..100]).unwrap().broken_replays, 1);
    assert_eq!(holding(replay).unwrap().broken_replays, 0);
    let misspelt = EXPORT.replacen("\"scores\"", "\"slip\"", 1);
    assert_eq!(
        parse(&misspelt).unwrap_err().to_string(),
        "profile.json: is damaged: `scores` is missing"
    );
}

#[test]
fn an_older_backup_does_not_stand_in_for_a_newer_one() {
    let temporary = tempfile::tempdir().unwrap();
    let folder = Folder::at(temporary.path());
    folder.lock().unwrap().save(&Profile::new(1)).unwrap();
    fs::write(
        temporary.path().join("backups/save-000002.json"),
        with(SAVE, "/novel", json!(1)),
    )
    .unwrap();
    fs::write(temporary.path().join("save.json"), "{").unwrap();
    assert!(folder.peek().unwrap_err().is_newer());
}

#[test]
fn the_first_profile_export_opens_whole_and_an_unknown_key_in_one_is_newer() {
    let parse = |text: &str| Import::parse(Path::new("profile.json"), text.as_bytes());
    let import = parse(EXPORT).unwrap();
    let temporary = tempfile::tempdir().unwrap();
    let folder = Folder::at(temporary.path());
    folder.lock().unwrap().import(&import).unwrap();
    assert_eq!(
        folder.peek().unwrap().value,
        Some(parse(SAVE_V3).unwrap().profile)
    );
    assert!(!folder.peek_scores().unwrap().value.unwrap().days.is_empty());
    assert!(folder.replay(Challenge::Arcade(Level::FIRST)).is_some());

    for pointer in ["/novel", "/save/farm/levels/novel", "/scores/novel"] {
        assert!(
            parse(&with(EXPORT, pointer, json!(1)))
                .unwrap_err()
                .is_newer(),
            "{pointer}"
        );
    }
}

/// The keys of the parts that `save::fields` shows as one object or array, from a save that has
/// one of each.
fn inner_keys() -> Vec<String> {
    let worn = json!([{ "slot": "weapon", "item": "tin_pick", "copy": 1 }]);
    let text = with(SAVE, "/valley/player/equipped", worn);
    let text = with(&text, "/arcade/1", json!({ "stars": 1, "ticks": 1 }));
    let import = Import::parse(Path::new("save.json"), text.as_bytes()).unwrap();
    let temporary = tempfile::tempdir().unwrap();
    let export = Folder::at(temporary.path()).export(&import.profile, &History::default());
    let export: Value = serde_json::from_str(&export).unwrap();
    let keys_of = |part: &'static str| {
        let object = export["save"].pointer(part).and_then(Value::as_object);
        object
            .unwrap()
            .keys()
            .map(move |key| format!("{part}/{key}"))
    };
    let parts = [
        "/arcade/1",
        "/farm/goals/weed",
        "/garden/plans/2/0",
        "/valley/player",
        "/valley/player/copies/0",
        "/valley/player/equipped/0",
        "/valley/player/cooldowns/0",
        "/ranch/job",
    ];
    parts.into_iter().flat_map(keys_of).collect()
}

/// Every id and key that this build can write into `save.json`.
fn stored_ids() -> BTreeSet<String> {
    fn list(group: &str, ids: impl IntoIterator<Item = impl Display>) -> Vec<String> {
        ids.into_iter().map(|id| format!("{group} {id}")).collect()
    }
    let fields = json!(save::fields());
    let keys = fields
        .as_array()
        .unwrap()
        .iter()
        .filter(|field| field["file"] == "save.json");
    let groups = [
        list("key", keys.map(|field| field["key"].as_str().unwrap())),
        list("inner_key", inner_keys()),
        list("upgrade", Upgrade::ALL),
        list("letter", Letter::VARIANTS),
        list("note", Note::VARIANTS),
        list("crop", Crop::ALL),
        list("pest", Pest::ALL),
        list("keepsake", Keepsake::ALL),
        list("site", weeding::Site::ALL),
        list("produce", weeding::Produce::all()),
        list("contest", weeding::Contest::ALL),
        list("ribbon", weeding::Ribbon::ALL),
        list("look", weeding::Look::ALL),
        list("source", weeding::day::Source::ALL),
        list("ranch_mood", ranch::Mood::VARIANTS),
        list("kind", Kind::ALL),
        list("hint", Hint::VARIANTS),
        list("stomp_mode", StompMode::VARIANTS),
        list("number_style", NumberStyle::VARIANTS),
        list("mouse_button", MouseBinding::VARIANTS),
        list("slot", valley::Slot::ALL),
        list(
            "ranch_level",
            ranch::LevelNumber::ALL.map(ranch::LevelNumber::get),
        ),
        list("ranch_tool", ranch::Tool::VARIANTS),
    ];
    groups.concat().into_iter().collect()
}

/// The game that wrote version 3 calls a save with an id that it does not know damaged, and only a
/// higher version keeps its hands off.
#[test]
fn the_stored_ids_change_only_with_the_saves_version() {
    let version = json!(save::LIMITS)["version"].as_u64().unwrap();
    let listed = |version| -> BTreeSet<String> {
        let text =
            fs::read_to_string(format!("tests/samples/ids-v{version}.txt")).unwrap_or_default();
        text.lines().map(String::from).collect()
    };
    let current = stored_ids();
    let unlisted: Vec<String> = current.difference(&listed(version)).cloned().collect();
    assert!(
        unlisted.is_empty(),
        "tests/samples/ids-v{version}.txt lacks these. If version {version} is released, raise it and \
         start the next list from a copy of that one:\n{}",
        unlisted.join("\n")
    );
    for released in 3..=version {
        let gone: Vec<String> = listed(released).difference(&current).cloned().collect();
        assert!(gone.is_empty(), "saves of version {released} need {gone:?}");
    }
}
