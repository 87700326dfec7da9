//! Packs the art, the texts, the newest release notes and the Ranch, so that a new file is embedded without a change to the
//! code, and deflates the two large fonts.

#[expect(dead_code, unreachable_pub, reason = "the library uses the rest")]
#[path = "src/languages.rs"]
mod languages;
#[expect(dead_code, unreachable_pub, reason = "the library uses the rest")]
#[path = "src/notes.rs"]
mod notes;

use std::error::Error;
use std::path::{Path, PathBuf};
use std::{env, fs};

use plumbing::{files, text};

const MAX_MEBIBYTES: u64 = 4;

fn main() -> Result<(), Box<dyn Error>> {
    pack().map_err(|error| error.to_string().into())
}

fn pack() -> Result<(), Box<dyn Error>> {
    let variable = |name| PathBuf::from(env::var_os(name).expect("Cargo sets this"));
    let root = variable("CARGO_MANIFEST_DIR").join("../../..");
    let watched = |name: &str| {
        let path = root.join(name);
        println!("cargo::rerun-if-changed={}", path.display());
        path
    };
    let deflate = |name, bytes: &[u8]| {
        let deflated = miniz_oxide::deflate::compress_to_vec(bytes, 7);
        fs::write(variable("OUT_DIR").join(name), deflated)
    };
    let folders = [
        ("art", read(&watched("game/assets/art"), ".svg")?),
        ("texts", languages::shipped_texts(&watched("locales"))?),
        ("notes", newest_notes(&watched("locales"))?),
        ("ranch", read(&watched("game/assets/ranch"), ".toml")?),
    ];
    for (name, files) in folders {
        deflate(name, joined(&files).as_bytes())?;
    }
    for name in ["Nunito-Bold.ttf", "Nunito-ExtraBold.ttf"] {
        let font = watched(&format!("game/assets/fonts/{name}"));
        deflate(name, &fs::read(font)?)?;
    }
    Ok(())
}

/// In each language that has them, by a name such as `pt/1.2.0`.
fn newest_notes(locales: &Path) -> Result<Vec<(String, String)>, files::Error> {
    let version = notes::newest(locales)?.unwrap_or_default();
    let found = read(locales, &format!("/{}{version}.ftl", notes::FOLDER))?;
    let named = |(code, text)| (format!("{code}/{version}"), text);
    Ok(found.into_iter().map(named).collect())
}

/// Each file's name without its ending, and its text.
fn read(folder: &Path, ending: &str) -> Result<Vec<(String, String)>, files::Error> {
    let mut found = Vec::new();
    for (name, path) in files::under(folder)? {
        if let Some(name) = name.strip_suffix(ending) {
            let text = files::read_text(&path, MAX_MEBIBYTES)?;
            found.push((name.into(), text::normalise(&text)));
        }
    }
    Ok(found)
}

/// With a NUL after each name and each text.
fn joined(files: &[(String, String)]) -> String {
    let entry = |(name, text): &(String, String)| format!("{name}\0{}\0", text.replace('\0', ""));
    files.iter().map(entry).collect()
}
