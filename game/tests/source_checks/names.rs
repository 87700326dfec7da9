//! Every picture and every text that the game names exists.

use std::collections::BTreeSet;

use i18n::{Language, Notation, Texts};
use strum::VariantArray;
use weeding::{Kind, Mood, Place, Scenery, Stat, Upgrade};

use crate::source::{self, Source};

/// What follows one of these names a control or a scroll area, and no text or picture.
const NAMES_A_NODE: [&str; 9] = [
    ".named(",
    ".control(",
    ".button_with(",
    ".scroll(",
    ".rows(",
    ".stepper(",
    "ControlId::of(",
    "attempt(ui,",
    "Question::ask(world,",
];

/// What follows one of these is a text's key, however it begins.
const TAKES_A_KEY: [&str; 8] = [
    "words.get(",
    "words.with(",
    "words.counted(",
    "words.counted_with(",
    "words.progress(",
    "words.about(",
    ".button(",
    ".main_button(",
];

/// What follows one of these is a picture's name, however it begins.
const TAKES_A_PICTURE: [&str; 6] = [
    ".icon(",
    ".icon_button(",
    ".medal(",
    ".picture(",
    ".remark(",
    ".sprite(",
];

fn has_picture(name: &str) -> bool {
    content::art().iter().any(|file| file.name == name)
}

fn english() -> Texts {
    Texts::new(Language::English, Notation::Short)
}

/// The strings that are used or begin as a picture's name or a text's key, and are neither.
fn unknown_names(file: &Source) -> Vec<String> {
    let folders: BTreeSet<&str> = content::art()
        .iter()
        .filter_map(|file| Some(file.name.split_once('/')?.0))
        .collect();
    let lines = content::texts("en").flat_map(|file| file.text.lines());
    let keys: BTreeSet<&str> = lines
        .filter_map(|line| Some(line.split_once(" =")?.0))
        .collect();
    let topics: BTreeSet<&str> = keys
        .iter()
        .filter_map(|key| Some(key.split_once('-')?.0))
        .collect();

    let code: String = file.code.replace("\\\"", "").replace("'\"'", "");
    let parts: Vec<&str> = code.split('"').collect();
    let mut unknown = Vec::new();
    for [before, text] in parts.as_chunks().0 {
        let before: String = before.split_whitespace().collect();
        let is_whole = text.ends_with(char::is_alphanumeric)
            && text
                .chars()
                .all(|it| it.is_alphanumeric() || "-_/".contains(it));
        let follows = |calls: &[&str]| calls.iter().any(|call| before.ends_with(call));
        let is_known = match (text.split_once('/'), text.split_once('-')) {
            _ if follows(&TAKES_A_KEY) => keys.contains(text),
            _ if follows(&TAKES_A_PICTURE) => has_picture(text),
            _ if !is_whole || follows(&NAMES_A_NODE) => true,
            (Some((folder, _)), _) if folders.contains(folder) => has_picture(text),
            (None, Some((topic, _))) if topics.contains(topic) => keys.contains(text),
            _ => true,
        };
        if !is_known {
            unknown.push(format!("{}: {text}", file.name));
        }
    }
    unknown
}

#[test]
fn every_name_that_is_written_out_exists() {
    let played = source::all()
        .into_iter()
        .filter(|file| !["harness", "cli"].contains(&file.module[0].as_str()));
    let unknown: Vec<String> = played.flat_map(|file| unknown_names(&file)).collect();
    assert!(unknown.is_empty(), "\n{}", unknown.join("\n"));
}

#[test]
fn a_misspelt_name_is_found() {
    let code = r#"ui.button("barn-undoo", Style::Plain, Some("icons/coyn")).named("barn-x"); ui.icon("icons/coin")"#;
    assert_eq!(
        unknown_names(&Source::new("a.rs", code)),
        ["a.rs: barn-undoo", "a.rs: icons/coyn"]
    );
    let code = r#"words.get("bran-title"); ui.icon("icon/coin"); map.get("bran-title")"#;
    assert_eq!(
        unknown_names(&Source::new("a.rs", code)),
        ["a.rs: bran-title", "a.rs: icon/coin"]
    );
}

/// The names that the game puts together from an id. The smoke test's audit finds any others that
/// are shown.
#[test]
fn every_id_has_its_pictures_and_its_texts() {
    let mut pictures = Vec::new();
    let mut keys = Vec::new();
    for kind in Kind::ALL {
        for folder in ["plants", "bosses"] {
            pictures.extend([format!("{folder}/{kind}"), format!("{folder}/{kind}_hurt")]);
        }
        keys.extend([format!("plant-{kind}"), format!("boss-{kind}")]);
    }
    for upgrade in Upgrade::ALL {
        pictures.push(format!("upgrades/{upgrade}"));
        keys.extend([
            format!("upgrade-{upgrade}"),
            format!("upgrade-{upgrade}-about"),
        ]);
    }
    for tool in ranch::Tool::VARIANTS {
        pictures.push(format!("ranch/tools/{tool}"));
        keys.push(format!("ranch-tool-{tool}"));
    }
    for who in ranch::Troublemaker::VARIANTS {
        pictures.push(format!("ranch/faces/{who}"));
        keys.push(format!("ranch-who-{who}"));
    }
    keys.extend(Stat::ALL.iter().map(|stat| format!("stat-{stat}")));
    keys.extend(
        Scenery::VARIANTS
            .iter()
            .map(|scenery| format!("biome-{scenery}")),
    );
    keys.extend(Place::VARIANTS.iter().map(|place| format!("place-{place}")));
    keys.extend(Mood::VARIANTS.iter().map(|mood| format!("mood-{mood}")));

    let english = english();
    pictures.retain(|name| !has_picture(name));
    keys.retain(|key| !english.has(key));
    assert!(
        pictures.is_empty() && keys.is_empty(),
        "missing: {pictures:?} {keys:?}"
    );
}
