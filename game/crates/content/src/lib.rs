//! The game's assets and text, embedded in every profile so that the executable stands alone.

mod folder;
pub mod languages;
pub mod notes;

use std::sync::LazyLock;

use folder::Folder;

/// An embedded text file.
#[derive(Clone, Copy, Debug)]
pub struct File {
    /// Its path without the extension, such as `plants/weed` or `pt/barn`.
    pub name: &'static str,
    pub text: &'static str,
}

static ART: LazyLock<Folder> =
    LazyLock::new(|| Folder::unpack(include_bytes!(concat!(env!("OUT_DIR"), "/art"))));
static TEXTS: LazyLock<Folder> =
    LazyLock::new(|| Folder::unpack(include_bytes!(concat!(env!("OUT_DIR"), "/texts"))));
static NOTES: LazyLock<Folder> =
    LazyLock::new(|| Folder::unpack(include_bytes!(concat!(env!("OUT_DIR"), "/notes"))));
static RANCH: LazyLock<Folder> =
    LazyLock::new(|| Folder::unpack(include_bytes!(concat!(env!("OUT_DIR"), "/ranch"))));

pub const TUNING: &str = include_str!("../../../assets/tuning.toml");
pub const VALLEY: &str = include_str!("../../../assets/valley/base.json");

pub const TEMPLATES: &str = include_str!("../../../assets/valley/templates.json");

pub const TITLE_FONT: &[u8] = include_bytes!("../../../assets/fonts/Fredoka-SemiBold.ttf");
pub const TEXT_FONT: &[u8] = include_bytes!("../../../assets/fonts/Nunito-Bold.ttf");
pub const BOLD_FONT: &[u8] = include_bytes!("../../../assets/fonts/Nunito-ExtraBold.ttf");

/// The game's licence and its fonts', which must travel with them.
pub const LICENCES: [&str; 3] = [
    include_str!("../../../../LICENSE"),
    include_str!("../../../assets/fonts/Fredoka-OFL.txt"),
    include_str!("../../../assets/fonts/Nunito-OFL.txt"),
];

/// The title, text and bold fonts. The last two come from deflated copies, so a program that
/// names neither constant is smaller.
pub fn fonts() -> [Vec<u8>; 3] {
    let inflate = |bytes| {
        miniz_oxide::inflate::decompress_to_vec(bytes).expect("the build script deflated it")
    };
    [
        TITLE_FONT.into(),
        inflate(include_bytes!(concat!(env!("OUT_DIR"), "/Nunito-Bold.ttf"))),
        inflate(include_bytes!(concat!(
            env!("OUT_DIR"),
            "/Nunito-ExtraBold.ttf"
        ))),
    ]
}

/// Every SVG file.
pub fn art() -> &'static [File] {
    ART.files()
}

/// Every SVG file, whatever lies over them.
pub fn built_in_art() -> &'static [File] {
    ART.built_in()
}

/// A file of `game/assets/ranch`, such as `levels/1`.
pub fn ranch(name: &str) -> Option<&'static str> {
    RANCH
        .files()
        .iter()
        .find(|file| file.name == name)
        .map(|file| file.text)
}

/// The Fluent files of one language, by its folder in `locales/`.
pub fn texts(language: &str) -> impl Iterator<Item = &'static File> {
    TEXTS
        .files()
        .iter()
        .filter(move |file| languages::code_of(file.name) == language)
}

/// The newest release notes in one language: their version, and their Fluent file.
pub fn newest_notes(language: &str) -> Option<(&'static str, &'static str)> {
    NOTES.files().iter().find_map(|file| {
        let (code, version) = file.name.split_once('/')?;
        (code == language).then_some((version, file.text))
    })
}

/// The folder of each Fluent file, built in or laid over.
pub fn language_codes() -> impl Iterator<Item = &'static str> {
    let files = TEXTS.files().iter();
    files.map(|file| languages::code_of(file.name))
}

/// The Fluent files of every language, whatever lies over them.
pub fn built_in_texts() -> &'static [File] {
    TEXTS.built_in()
}

/// From now on, for the whole program, these pictures lie over the built-in ones. Each is a name
/// and a text.
pub fn replace_art(files: Vec<(String, String)>) {
    ART.overlay(files);
}

/// As [`replace_art`], for Fluent files.
pub fn replace_texts(files: Vec<(String, String)>) {
    TEXTS.overlay(files);
}

/// Differs after each [`replace_texts`].
pub fn texts_revision() -> u64 {
    TEXTS.revision()
}
