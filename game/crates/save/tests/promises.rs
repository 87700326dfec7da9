//! What saving promises, on real folders.

use std::fs;
use std::path::{Path, PathBuf};

use bots::{Campaign, Player};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use save::{Error, Folder, Import, Milestone, Profile};
use tempfile::TempDir;
use weeding::{Coins, Field, Harvest, History, Tuning};

const SAMPLE_V1: &str = include_str!("samples/save-v1.json");

fn on_day(days_played: u32) -> Profile {
    let mut profile = Profile::new(1);
    profile.farm.days_played = days_played;
    profile
}

/// A folder in which these days were saved, and its `save.json`.
fn saved(days: impl IntoIterator<Item = u32>) -> (TempDir, Folder, PathBuf) {
    let temporary = tempfile::tempdir().unwrap();
    let folder = Folder::at(temporary.path().join("fazenda do vovô"));
    let mut writer = folder.lock().unwrap();
    days.into_iter()
        .for_each(|day| writer.save(&on_day(day)).unwrap());
    let file = folder.path().join("save.json");
    (temporary, folder, file)
}

/// As this build writes it.
fn version_line() -> String {
    format!(
        "\"version\": {}",
        serde_json::json!(save::LIMITS)["version"]
    )
}

fn backups(folder: &Folder) -> Vec<PathBuf> {
    let mut files: Vec<_> = fs::read_dir(folder.path().join("backups"))
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .collect();
    files.sort();
    files
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 24,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    })]

    #[test]
    fn a_save_survives_a_round_trip(
        seed: u64,
        days in 0..25,
        coins in prop::num::f64::ANY,
        field in 1..3000_u32,
        harvest in 1..3000_u32,
    ) {
        let tuning = Tuning::parse("tuning.toml", content::TUNING).unwrap();
        let mut campaign = Campaign::new(&tuning, Player::Casual.skill(), seed);
        (0..days).for_each(|_| drop(campaign.play_day()));
        let mut profile = Import::parse(Path::new("sample"), SAMPLE_V1.as_bytes())
            .unwrap()
            .profile;
        profile.farm = campaign.farm;
        profile.farm.coins = Coins::new(coins);
        profile.farm.field = Field::new(field);
        profile.farm.harvest = Harvest::new(harvest);

        let (_temporary, folder, _) = saved([]);
        folder.lock().unwrap().save(&profile).unwrap();
        prop_assert_eq!(folder.peek().unwrap().value, Some(profile.clone()));
        prop_assert_eq!(
            Import::parse(
                Path::new("export"),
                folder.export(&profile, &History::default()).as_bytes(),
            )
            .unwrap()
            .profile,
            profile,
        );
    }
}

#[test]
fn version_1_opens_whole_even_as_an_editor_leaves_it() {
    let (_temporary, folder, file) = saved([]);
    fs::write(
        &file,
        format!("\u{feff}{}", SAMPLE_V1.trim_end().replace('\n', "\r\n")),
    )
    .unwrap();
    let loaded = folder.peek().unwrap();
    assert!(loaded.damage.is_none());
    insta::assert_debug_snapshot!(loaded.value.unwrap());
}

#[test]
fn version_3_opens_with_its_valley_and_its_job_and_loses_nothing_when_written_back() {
    const SAMPLE: &str = include_str!("samples/save-v3.json");
    let (_temporary, folder, file) = saved([]);
    let profile = Import::parse(Path::new("sample"), SAMPLE.as_bytes())
        .unwrap()
        .profile;
    let job = profile.ranch.unfinished.as_ref().unwrap().resume();
    assert!(
        profile.settings.creator_mode
            && !profile.valley.player.copies().is_empty()
            && job.seconds() > 0.0
    );
    folder.lock().unwrap().save(&profile).unwrap();
    let written = fs::read_to_string(file).unwrap();
    let mut written: serde_json::Value = serde_json::from_str(&written).unwrap();
    written["version"] = 3.into();
    for added in ["garden", "board", "auto_tool", "day_log", "frame_cap"]
        .into_iter()
        .chain(LONG_GAME_KEYS)
    {
        written.as_object_mut().unwrap().remove(added);
    }
    assert_eq!(format!("{written:#}\n"), SAMPLE);
}

#[test]
fn version_4_opens_with_its_garden_and_is_written_back_the_same() {
    const SAMPLE: &str = include_str!("samples/save-v4.json");
    let (_temporary, folder, file) = saved([]);
    let profile = Import::parse(Path::new("sample"), SAMPLE.as_bytes())
        .unwrap()
        .profile;
    insta::assert_debug_snapshot!(profile.farm.tin);
    assert!(
        profile.settings.comfort.auto_tool && profile.valley.board.delivered(&"kite".into()) == 1
    );
    folder.lock().unwrap().save(&profile).unwrap();
    let written = fs::read_to_string(file).unwrap();
    let mut written: serde_json::Value = serde_json::from_str(&written).unwrap();
    written["version"] = 4.into();
    for added in LONG_GAME_KEYS {
        written.as_object_mut().unwrap().remove(added);
    }
    assert_eq!(format!("{written:#}\n"), SAMPLE);
}

/// A save of version 4 may lack these.
const LONG_GAME_KEYS: [&str; 3] = ["long_game", "looks", "move_keys"];

#[test]
fn version_4_opens_with_its_homestead_and_is_written_back_the_same() {
    const SAMPLE: &str = include_str!("samples/save-v4-homestead.json");
    let (_temporary, folder, file) = saved([]);
    let profile = Import::parse(Path::new("sample"), SAMPLE.as_bytes())
        .unwrap()
        .profile;
    insta::assert_debug_snapshot!((&profile.farm.homestead, &profile.farm.fair));
    folder.lock().unwrap().save(&profile).unwrap();
    let written = fs::read_to_string(file).unwrap();
    assert_eq!(written.replace(&version_line(), "\"version\": 4"), SAMPLE);
}

#[test]
fn an_older_farm_at_any_stage_gets_the_tin_and_plays_on() {
    let tuning = Tuning::parse("tuning.toml", content::TUNING).unwrap();
    let samples = [
        SAMPLE_V1,
        include_str!("samples/save-v2.json"),
        include_str!("samples/save-v3.json"),
    ];
    for (sample, field, days) in samples
        .into_iter()
        .flat_map(|it| [(it, 1, 1), (it, 5, 40), (it, 2000, 9000)])
    {
        let mut json: serde_json::Value = serde_json::from_str(sample).unwrap();
        json["farm"]["field"] = field.into();
        json["farm"]["days_played"] = days.into();
        let mut campaign = Campaign::new(&tuning, Player::Casual.skill(), 1);
        campaign.farm = Import::parse(Path::new("old"), json.to_string().as_bytes())
            .unwrap()
            .profile
            .farm;
        assert_eq!(campaign.farm.next_note(&tuning), Some(weeding::Note::Tin));
        let chains = [(); 3].map(|()| campaign.play_day().tally.garden.chains);
        assert_ne!(chains, [0; 3], "field {field}");
    }
}

#[test]
fn version_2_opens_with_its_contraptions() {
    let (_temporary, folder, file) = saved([]);
    fs::write(&file, include_str!("samples/save-v2.json")).unwrap();
    let loaded = folder.peek().unwrap();
    assert!(loaded.damage.is_none());
    let levels = loaded.value.unwrap().farm.levels;
    assert_eq!(
        [weeding::Upgrade::Goat, weeding::Upgrade::Grandpa].map(|it| levels.get(it)),
        [2, 1]
    );
}

#[test]
fn a_new_folder_has_no_profile_and_no_damage() {
    let (_temporary, folder, _) = saved([]);
    let loaded = folder.lock().unwrap().load().unwrap();
    assert!(loaded.value.is_none() && loaded.damage.is_none());
}

#[test]
fn a_damaged_save_is_set_aside_and_nothing_is_lost() {
    let (_temporary, folder, file) = saved(1..=3);
    let good = fs::read_to_string(&file).unwrap();
    let damages = [
        String::new(),
        good[..good.len() / 2].into(),
        "\0".repeat(good.len()),
        "[]".into(),
        good.replace("\"coins\": 0.0", "\"coins\": -5"),
        good.replace("\"field\": 1", "\"field\": 0"),
        good.replace(&version_line(), "\"version\": \"3\""),
    ];
    let mut kept = Vec::new();
    for damaged in &damages {
        fs::write(&file, damaged).unwrap();
        assert_eq!(folder.peek().unwrap().value, Some(on_day(3)));
        assert_eq!(
            &fs::read_to_string(&file).unwrap(),
            damaged,
            "looking changes nothing"
        );
        let loaded = folder.lock().unwrap().load().unwrap();
        assert_eq!(loaded.value, Some(on_day(3)));
        kept.push(loaded.damage.unwrap().set_aside.unwrap());
    }
    assert_eq!(
        kept.iter()
            .map(|file| fs::read_to_string(file).unwrap())
            .collect::<Vec<_>>(),
        damages
    );
}

#[test]
fn a_damaged_backup_gives_way_to_the_next() {
    let (_temporary, folder, file) = saved(1..=3);
    fs::remove_file(file).unwrap();
    fs::write(backups(&folder).last().unwrap(), "{").unwrap();
    let loaded = folder.peek().unwrap();
    assert_eq!(
        (loaded.value, loaded.damage.is_some()),
        (Some(on_day(2)), true)
    );
}

#[test]
fn saving_never_overwrites_damage_that_came_after_loading() {
    let (_temporary, folder, file) = saved([1]);
    let mut writer = folder.lock().unwrap();
    writer.load().unwrap();
    fs::write(file, "half an edit").unwrap();
    writer.save(&on_day(2)).unwrap();
    assert_eq!(
        fs::read_to_string(folder.path().join("save-damaged-1.json")).unwrap(),
        "half an edit"
    );
}

#[test]
fn a_newer_save_is_left_untouched_and_no_backup_stands_in() {
    let (_temporary, folder, file) = saved(1..=2);
    let newer = r#"{ "version": 99, "anything": "else" }"#;
    fs::write(&file, newer).unwrap();
    let mut writer = folder.lock().unwrap();
    assert!(matches!(writer.load(), Err(Error::Newer { found: 99, .. })));
    assert!(matches!(writer.save(&on_day(3)), Err(Error::Newer { .. })));
    assert_eq!(fs::read_to_string(file).unwrap(), newer);
}

#[test]
fn backups_rotate_but_milestones_stay() {
    let (_temporary, folder, _) = saved([]);
    let mut writer = folder.lock().unwrap();
    writer.back_up(&on_day(0), Milestone::Replant).unwrap();
    (1..=30).for_each(|day| writer.save(&on_day(day)).unwrap());
    let files = backups(&folder);
    assert_eq!(files.len(), 11);
    assert!(files[0].ends_with("save-000001-before-replant.json"));
}

#[test]
fn a_second_copy_can_look_but_not_write_until_the_first_is_gone() {
    let (_temporary, folder, _) = saved([1]);
    let first = folder.lock().unwrap();
    assert!(matches!(folder.lock(), Err(Error::InUse { .. })));
    assert_eq!(folder.peek().unwrap().value, Some(on_day(1)));
    drop(first);
    folder.lock().unwrap();
}

#[test]
#[cfg_attr(windows, ignore = "Windows does not rename a folder with an open file")]
fn a_failed_write_is_reported_and_tried_again() {
    let (_temporary, folder, _) = saved([1]);
    let mut writer = folder.lock().unwrap();
    let away = folder.path().with_extension("unplugged");
    fs::rename(folder.path(), &away).unwrap();
    assert!(matches!(writer.save(&on_day(2)), Err(Error::Io { .. })));
    fs::rename(&away, folder.path()).unwrap();
    assert_eq!(folder.peek().unwrap().value, Some(on_day(1)));
    writer.save(&on_day(2)).unwrap();
    assert_eq!(folder.peek().unwrap().value, Some(on_day(2)));
}

#[test]
fn a_bad_import_is_refused_with_its_cause() {
    let check = |text: &str, expected: &str| {
        assert_eq!(
            Import::parse(Path::new("p.json"), text.as_bytes())
                .unwrap_err()
                .to_string(),
            expected
        );
    };
    let good = saved([]).1.export(&on_day(4), &History::default());
    check(
        "{}",
        "p.json: is damaged: it is not a Grandpa's Farm profile",
    );
    check(
        "{\n\"format\":",
        "p.json: is damaged: EOF while parsing a value at line 2 column 9",
    );
    check(
        &good.replace("\"coins\": 0.0", "\"coins\": -1"),
        "p.json: is damaged: farm.coins: must be 0 or more, but is -1",
    );
    check(
        &good.replace("\"version\": 1", "\"version\": 7"),
        "p.json: is from a newer version of the game (format 7; this one reads up to 1)",
    );
}

#[test]
fn scores_version_1_opens_whole_and_is_recovered_like_a_save() {
    let (_temporary, folder, _) = saved([]);
    let file = folder.path().join("scores.json");
    fs::write(&file, include_str!("samples/scores-v1.json")).unwrap();
    let scores = folder.peek_scores().unwrap().value.unwrap();
    insta::assert_snapshot!(format!("{scores:?}"));

    folder.lock().unwrap().save_scores(&scores).unwrap();
    fs::write(&file, "{").unwrap();
    let loaded = folder.lock().unwrap().load_scores().unwrap();
    assert_eq!(
        (loaded.value, loaded.damage.is_some()),
        (Some(scores), true)
    );
}

#[test]
fn many_saves_and_launches_on_one_day_do_not_flush_the_backups_of_earlier_days() {
    let (_temporary, folder, _) = saved(1..=3);
    let mut profile = on_day(4);
    for coins in 0..20 {
        profile.farm.coins = Coins::new(coins.into());
        folder.lock().unwrap().save(&profile).unwrap();
    }
    assert_eq!(backups(&folder).len(), 4);
    assert_eq!(
        fs::read(backups(&folder).last().unwrap()).unwrap(),
        fs::read(folder.path().join("save.json")).unwrap()
    );
}
