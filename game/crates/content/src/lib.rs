//! The game's assets and text, embedded in every profile so that the executable stands alone.

use std::sync::LazyLock;

/// An embedded text file.
#[derive(Clone, Copy, Debug)]
pub struct File {
    /// Its path without the extension, such as `plants/weed` or `pt/barn`.
    pub name: &'static str,
    pub text: &'static str,
}

static ART: LazyLock<Vec<File>> =
    LazyLock::new(|| unpack(include_bytes!(concat!(env!("OUT_DIR"), "/art"))));
static TEXTS: LazyLock<Vec<File>> =
    LazyLock::new(|| unpack(include_bytes!(concat!(env!("OUT_DIR"), "/texts"))));
static RANCH: LazyLock<Vec<File>> =
    LazyLock::new(|| unpack(include_bytes!(concat!(env!("OUT_DIR"), "/ranch"))));

fn unpack(packed: &[u8]) -> Vec<File> {
    let text = miniz_oxide::inflate::decompress_to_vec(packed)
        .ok()
        .and_then(|it| String::from_utf8(it).ok());
    let mut parts = text.expect("build.rs packed it").leak().split('\0');
    std::iter::from_fn(|| {
        Some(File {
            name: parts.next()?,
            text: parts.next()?,
        })
    })
    .collect()
}

pub const TUNING: &str = include_str!("../../../assets/tuning.toml");
pub const VALLEY: &str = include_str!("../../../assets/valley/base.json");

pub const TITLE_FONT: &[u8] = include_bytes!("../../../assets/fonts/Fredoka-SemiBold.ttf");
pub const TEXT_FONT: &[u8] = include_bytes!("../../../assets/fonts/Nunito-Bold.ttf");
pub const BOLD_FONT: &[u8] = include_bytes!("../../../assets/fonts/Nunito-ExtraBold.ttf");

/// The game's licence and its fonts', which must travel with them.
pub const LICENCES: [&str; 3] = [
    include_str!("../../../../LICENSE"),
    include_str!("../../../assets/fonts/Fredoka-OFL.txt"),
    include_str!("../../../assets/fonts/Nunito-OFL.txt"),
];

/// Every SVG file.
pub fn art() -> &'static [File] {
    &ART
}

/// A file of `game/assets/ranch`, such as `levels/1`.
pub fn ranch(name: &str) -> Option<&'static str> {
    RANCH
        .iter()
        .find(|file| file.name == name)
        .map(|file| file.text)
}

/// The Fluent files of one language, by its folder in `locales/`.
pub fn texts(language: &str) -> impl Iterator<Item = &'static File> {
    TEXTS
        .iter()
        .filter(move |file| file.name.split('/').next() == Some(language))
}
