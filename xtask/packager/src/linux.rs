//! The tarball.

use std::path::Path;
use std::process::Command;
use std::sync::Arc;

use anyhow::Context;
use art::IconShape;
use i18n::{Language, Texts};
use object::{Object, ObjectSection};
use plumbing::say;

use crate::archive::{self, Entry};
use crate::parcel::{Job, Label, write};
use crate::symbols::Stripped;
use crate::{NAME, VERSION, icons, licences, trials, words};

pub(crate) fn package(job: &Job) -> anyhow::Result<()> {
    let Stripped {
        program, symbols, ..
    } = Stripped::of(job, "")?;
    let folder = format!("{NAME}-{VERSION}");
    let glibc = glibc_needed(&program)?;
    let label = Label {
        program_bytes: program.len() as u64,
        needs: Some(glibc.clone()),
        ..Label::default()
    };
    let entries = [
        Entry::program(NAME, program),
        Entry::file(format!("{NAME}.desktop"), desktop_entry(Path::new("."))?),
        Entry::file(format!("{NAME}.png"), icons::icon(IconShape::Framed, 256)?),
        Entry::program("install.sh", include_str!("../templates/install.sh")),
        Entry::file("README.txt", read_me(&glibc)?),
        Entry::file("LICENSE.txt", content::LICENCES[0]),
        Entry::file(licences::FILE, licences::third_party(NAME, &[&job.triple])?),
    ];
    let tarball = archive::tarball(&folder, &entries)?;
    let file = format!("{folder}-linux.tar.gz");
    say!("    ok  it needs glibc {glibc}");

    let elsewhere = tempfile::Builder::new()
        .prefix("fazenda do vovô ")
        .tempdir()?;
    tar::Archive::new(flate2::read::GzDecoder::new(&tarball[..])).unpack(&elsewhere)?;
    trials::desktop("on Linux", &symbols, || {
        let mut game = Command::new(elsewhere.path().join(&folder).join(NAME));
        game.current_dir(&elsewhere);
        game
    })?;
    write(&job.out.join(&file), tarball)?;
    symbols.keep(job, "linux")?;
    job.label("linux", &file, label)
}

pub(crate) fn glibc_needed(program: &[u8]) -> anyhow::Result<String> {
    let names = object::File::parse(program)?
        .section_by_name(".dynstr")
        .context("it is not linked dynamically")?
        .data()?;
    oldest_glibc(names).context("it names no version of glibc")
}

/// The newest version among a program's dynamic names is the oldest glibc that can load it.
fn oldest_glibc(names: &[u8]) -> Option<String> {
    let versions = names
        .split(|&byte| byte == 0)
        .filter_map(|name| str::from_utf8(name).ok()?.strip_prefix("GLIBC_"));
    let numbers = |version: &str| {
        version
            .split('.')
            .map(str::parse)
            .collect::<Result<Vec<u32>, _>>()
            .ok()
    };
    versions
        .filter_map(|version| Some((numbers(version)?, version)))
        .max()
        .map(|(_, version)| version.into())
}

pub(crate) fn desktop_entry(root: &Path) -> anyhow::Result<String> {
    let mut entry = format!(
        "[Desktop Entry]\nType=Application\nExec={NAME}\nIcon={NAME}\nStartupWMClass={NAME}\nTerminal=false\nCategories=Game;ActionGame;\n"
    );
    for texts in words::shipped(root)? {
        let language = texts.language();
        let tag = if language == Language::English {
            String::new()
        } else {
            format!("[{language}]").replace('-', "_")
        };
        let [name, comment] = ["game-title", "title-tagline"]
            .map(|key| texts.get(key).replace('\\', r"\\").replace('\n', " "));
        entry += &format!("Name{tag}={name}\nComment{tag}={comment}\n");
    }
    Ok(entry)
}

fn read_me(glibc: &str) -> anyhow::Result<String> {
    let in_language = |texts: Arc<Texts>| {
        let needs = texts.with("download-linux-needs", &[("needs", glibc)]);
        let how = texts.get("download-linux-how");
        format!("{} {VERSION}\n\n{needs}\n{how}\n", texts.get("game-title"))
    };
    let parts = words::shipped(Path::new("."))?.into_iter().map(in_language);
    Ok(Vec::from_iter(parts).join("\n\n"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn glibc_versions_are_compared_as_numbers() {
        assert_eq!(
            oldest_glibc(b"GLIBC_2.9\0GLIBC_2.35\0GLIBC_2.2.5\0GLIBC_PRIVATE\0GCC_4.2\0").unwrap(),
            "2.35"
        );
    }

    #[test]
    fn the_desktop_entry_speaks_three_languages() {
        insta::assert_snapshot!(desktop_entry(Path::new("../..")).unwrap());
    }
}
