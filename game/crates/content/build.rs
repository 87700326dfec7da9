//! Packs the art, the texts and the Ranch, so that a new file is embedded without a change to the
//! code, and deflates the two large fonts.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

use plumbing::{files, text};

const MAX_MEBIBYTES: u64 = 4;

fn main() -> io::Result<()> {
    let variable = |name| PathBuf::from(env::var_os(name).expect("Cargo sets this"));
    let root = variable("CARGO_MANIFEST_DIR").join("../../..");
    let folders = [
        ("art", "game/assets/art", "svg"),
        ("texts", "locales", "ftl"),
        ("ranch", "game/assets/ranch", "toml"),
    ];
    let deflate = |name, bytes: &[u8]| {
        let deflated = miniz_oxide::deflate::compress_to_vec(bytes, 7);
        fs::write(variable("OUT_DIR").join(name), deflated)
    };
    for (name, folder, extension) in folders {
        deflate(name, joined(&root.join(folder), extension)?.as_bytes())?;
    }
    for name in ["Nunito-Bold.ttf", "Nunito-ExtraBold.ttf"] {
        let font = root.join("game/assets/fonts").join(name);
        println!("cargo::rerun-if-changed={}", font.display());
        deflate(name, &fs::read(font)?)?;
    }
    Ok(())
}

/// Each file's name and text, with a NUL after each.
fn joined(folder: &Path, extension: &str) -> io::Result<String> {
    println!("cargo::rerun-if-changed={}", folder.display());
    let mut files = Vec::new();
    let mut joined = String::new();
    collect(folder, extension, &mut files)?;
    files.sort();
    for file in files {
        let relative = file.strip_prefix(folder).expect("found under the folder");
        let key = relative
            .with_extension("")
            .to_string_lossy()
            .replace('\\', "/");
        let text = files::read_text(&file, MAX_MEBIBYTES)
            .map_err(|error| io::Error::other(error.to_string()))?;
        let text = text::normalise(&text).replace('\0', "");
        joined.extend([&key, "\0", &text, "\0"]);
    }
    Ok(joined)
}

fn collect(folder: &Path, extension: &str, files: &mut Vec<PathBuf>) -> io::Result<()> {
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        // A `manual` folder is for the manuals' prose, which is no part of the game.
        if path.is_dir() && !path.ends_with("manual") {
            collect(&path, extension, files)?;
        } else if path.extension().is_some_and(|found| found == extension) {
            files.push(path);
        }
    }
    Ok(())
}
