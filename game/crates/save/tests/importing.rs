//! An import is all or nothing, and can be taken back.

use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Instant;
use std::{env, fs};

use replay::Replay;
use save::{Error, Folder, Import, Milestone, Profile};
use weeding::{Challenge, Contest, History, Level, Rng, Today, Tuning};

fn run_of(level: u32) -> Replay {
    run_in(Challenge::Arcade(Level::new(level)))
}

fn run_in(challenge: Challenge) -> Replay {
    let tuning = Tuning::parse("tuning.toml", content::TUNING).unwrap();
    Replay::record(challenge, challenge.setup(&tuning), Vec::new())
}

/// Its farm, its scores, its replays and its pack all differ from another number's.
fn export_number(number: u32) -> String {
    let home = tempfile::tempdir().unwrap();
    let folder = Folder::at(home.path());
    let mut writer = folder.lock().unwrap();
    for level in number..number + 3 {
        writer.keep_replay(&run_of(level)).unwrap();
    }
    let pack = format!(r#"{{ "name": "Pack {number}" }}"#);
    folder.write_pack("a.json", Some(pack.as_bytes())).unwrap();
    let mut scores = History::default();
    let date = jiff::civil::date(2026, 1, 1);
    scores.enter(Today { date, offset: 0 }, number.into());
    folder.export(&Profile::new(number.into()), &scores)
}

fn parse(text: &str) -> Result<Import, Error> {
    Import::parse(Path::new("p.json"), text.as_bytes())
}

fn import(folder: &Folder, export: &str) -> Result<(), Error> {
    folder.lock()?.import(&parse(export)?)
}

/// All that the folder holds of a profile.
fn contents(folder: &Folder) -> String {
    let profile = folder.peek().unwrap();
    let scores = folder.peek_scores().unwrap();
    assert!(profile.damage.is_none() && scores.damage.is_none());
    folder.export(&profile.value.unwrap(), &scores.value.unwrap())
}

/// Whatever is hidden, or waits in the stage.
fn leftovers(folder: &Path) -> Vec<PathBuf> {
    let mut found = Vec::new();
    for entry in fs::read_dir(folder).unwrap().flatten() {
        let name = entry.file_name().into_string().unwrap();
        if name.starts_with('.') || name == "importing" {
            found.push(entry.path());
        } else if entry.path().is_dir() {
            found.extend(leftovers(&entry.path()));
        }
    }
    found
}

/// `KILLS=1000 cargo test --workspace --test importing` is the long trial.
#[test]
fn a_kill_during_an_import_leaves_all_of_the_old_profile_or_all_of_the_new() {
    const NAME: &str = "a_kill_during_an_import_leaves_all_of_the_old_profile_or_all_of_the_new";
    const VICTIM: &str = "IMPORT_FOR_EVER_IN";
    if let Some(home) = env::var_os(VICTIM) {
        import_for_ever(Path::new(&home));
    }
    let home = tempfile::tempdir().unwrap();
    let folder = Folder::at(home.path().join("profile"));
    let exports = [1, 2].map(export_number);
    for (index, export) in exports.iter().enumerate() {
        fs::write(home.path().join(index.to_string()), export).unwrap();
        import(&folder, export).unwrap();
    }

    let mut rng = Rng::new(1);
    let mut left = [0, 0];
    let kills: u32 = env::var("KILLS").map_or(60, |count| count.parse().unwrap());
    for kill in 0..kills {
        let mut victim = Command::new(env::current_exe().unwrap())
            .args([NAME, "--exact"])
            .env(VICTIM, home.path())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let mut lines = BufReader::new(victim.stdout.take().unwrap()).lines();
        let [first, second] = [(); 2].map(|()| {
            assert!(lines.any(|line| line.unwrap().ends_with("importing")));
            Instant::now()
        });
        // Anywhere in the second import, or just after it.
        std::thread::sleep((second - first).mul_f64(rng.between(0.0, 1.3)));
        assert!(victim.try_wait().unwrap().is_none(), "it ended by itself");
        victim.kill().unwrap();
        victim.wait().unwrap();

        let found = contents(&folder);
        let which = exports.iter().position(|export| *export == found);
        left[which.unwrap_or_else(|| panic!("kill {kill} left a mixture:\n{found}"))] += 1;
        drop(folder.lock().unwrap());
        assert_eq!(leftovers(folder.path()), [] as [PathBuf; 0]);
        for grown in ["backups", "packs/replaced"] {
            fs::remove_dir_all(folder.path().join(grown)).unwrap_or_default();
        }
    }
    assert!(left[0] > 0 && left[1] > 0, "the kills missed: {left:?}");
}

fn import_for_ever(home: &Path) -> ! {
    let imports = ["0", "1"].map(|name| parse(&fs::read_to_string(home.join(name)).unwrap()));
    let imports = imports.map(Result::unwrap);
    let mut writer = Folder::at(home.join("profile")).lock().unwrap();
    loop {
        for import in &imports {
            plumbing::answer!("importing");
            writer.import(import).unwrap();
        }
    }
}

#[test]
fn an_import_that_fails_at_its_last_file_changes_nothing() {
    let home = tempfile::tempdir().unwrap();
    let folder = Folder::at(home.path());
    let old = export_number(1);
    import(&folder, &old).unwrap();
    fs::create_dir(home.path().join("replays/arcade-4.txt")).unwrap();

    let error = import(&folder, &export_number(2)).unwrap_err();
    assert!(error.to_string().contains("arcade-4.txt"), "{error}");
    assert_eq!(contents(&folder), old);
    assert!(folder.backups().is_empty() && leftovers(home.path()).is_empty());
}

#[test]
fn restoring_what_an_import_replaced_brings_back_its_scores_and_replays() {
    let home = tempfile::tempdir().unwrap();
    let folder = Folder::at(home.path());
    let [old, new] = [1, 2].map(export_number);
    import(&folder, &old).unwrap();
    import(&folder, &new).unwrap();
    assert_eq!(contents(&folder), new);

    let [backup] = folder.backups().try_into().unwrap();
    assert_eq!(backup.before, Some(Milestone::Import));
    let mut writer = folder.lock().unwrap();
    writer.import(&backup.to_import()).unwrap();
    assert_eq!(contents(&folder), old.replace("Pack 1", "Pack 2"));

    let count = || fs::read_dir(home.path().join("backups")).unwrap().count();
    let before = count();
    writer.remove_backup(&backup).unwrap();
    assert_eq!(count(), before - 2);
}

#[test]
fn damage_after_an_import_is_mended_from_the_new_profile() {
    let home = tempfile::tempdir().unwrap();
    let folder = Folder::at(home.path());
    for number in [1, 2] {
        import(&folder, &export_number(number)).unwrap();
    }
    for name in ["save.json", "scores.json"] {
        fs::write(home.path().join(name), "{").unwrap();
    }
    assert_eq!(folder.peek().unwrap().value, Some(Profile::new(2)));
    let scores = folder.peek_scores().unwrap().value.unwrap();
    assert_eq!(scores.best_ever().unwrap().1, 2);
}

#[test]
fn going_back_a_day_keeps_the_replays_of_the_records_that_stay() {
    let home = tempfile::tempdir().unwrap();
    let folder = Folder::at(home.path());
    let mut writer = folder.lock().unwrap();
    let mut profile = Profile::new(1);
    for level in [1, 2] {
        let record = run_of(level).outcome().record();
        profile.arcade.0.insert(Level::new(level), record);
        profile.farm.days_played = level;
        writer.save(&profile).unwrap();
        writer.keep_replay(&run_of(level)).unwrap();
    }
    let [yesterday] = folder.backups().try_into().unwrap();
    assert_eq!(yesterday.profile.farm.days_played, 1);
    writer.import(&yesterday.to_import()).unwrap();
    let is_kept = |level| folder.replay(run_of(level).challenge()).is_some();
    assert_eq!([1, 2].map(is_kept), [true, false]);
}

#[test]
fn a_farm_that_comes_back_finds_its_contests_replay_and_stores_no_second_copy() {
    let home = tempfile::tempdir().unwrap();
    let folder = Folder::at(home.path());
    let mut writer = folder.lock().unwrap();
    let run = run_in(Challenge::Contest(Contest::OneChain));
    let mut old = Profile::new(1);
    old.farm.fair.insert(Contest::OneChain, run.outcome().score);
    writer.keep_replay(&run).unwrap();
    writer.save(&Profile::new(2)).unwrap();

    writer.import(&old.into()).unwrap();
    assert_eq!(folder.replay(run.challenge()), Some(run));
    assert_eq!(folder.backups()[0].to_import(), Profile::new(2).into());
}

#[test]
fn an_export_has_the_runs_that_could_not_be_saved() {
    let home = tempfile::tempdir().unwrap();
    let (profile, run) = (Profile::new(1), run_of(7));
    let export = Folder::at(home.path()).export_with(&profile, &History::default(), &[&run]);
    let there = Folder::at(home.path().join("there"));
    import(&there, &export.text).unwrap();
    assert_eq!(there.replay(run.challenge()), Some(run));
}

#[test]
fn temporary_files_are_cleared_and_an_editors_are_not() {
    let home = tempfile::tempdir().unwrap();
    fs::create_dir(home.path().join("packs")).unwrap();
    let names = [
        ".save.json.x3Fq9a",
        "packs/.a.b.json.QQQQQQ",
        "packs/.a.json.swp",
    ];
    let files = names.map(|name| home.path().join(name));
    files.iter().for_each(|file| fs::write(file, "").unwrap());
    Folder::at(home.path()).lock().unwrap();
    assert_eq!(files.map(|file| file.exists()), [false, false, true]);
}

#[test]
fn a_profile_is_found_inside_a_message() {
    let fenced = include_str!("samples/profile-in-a-fence.txt");
    assert_eq!(parse(fenced).unwrap().profile.farm.days_played, 21);
    let export = export_number(1);
    let message = format!("Here is my farm :{{)\r\n```json\r\n{export}```\r\nHave fun :}}");
    assert!(Import::is_meant(&message));
    assert_eq!(parse(&message).unwrap(), parse(&export).unwrap());
    assert_eq!(
        parse("Hello!\n\n{ oops").unwrap_err().to_string(),
        "p.json: is damaged: key must be a string at line 3 column 3"
    );
}

#[test]
fn curly_quotes_are_blamed_on_the_editor_or_the_chat() {
    let error = parse(include_str!("samples/profile-curly-quotes.txt")).unwrap_err();
    assert_eq!(
        error.to_string(),
        "p.json:2: an editor or a chat app has made its straight quotes curly: send it as a file instead"
    );
}

#[test]
fn the_games_own_files_are_known_under_any_spelling() {
    let home = tempfile::tempdir().unwrap();
    let folder = Folder::at(home.path());
    folder.lock().unwrap().save(&Profile::new(1)).unwrap();
    let owns = |name: &str| folder.owns(&home.path().join(name));
    let own = [
        "save.json",
        "backups/../save.json",
        "slots/2/scores.json",
        "packs/a.json",
    ];
    assert_eq!(own.map(owns), [true; 4]);
    assert_eq!(["mine.json", "exports/save.json"].map(owns), [false; 2]);
}
