//! The files of a release, as they lie in `dist/`.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use serde::Deserialize;

use super::Candidate;
use crate::fingerprint::hash_file;

const REMEDY: &str = "make the site with `cargo xtask release --dry-run`";

/// SHA-256 in hexadecimal, by path.
pub(super) type Hashes = BTreeMap<String, String>;

pub(super) struct Site {
    pub(super) folder: PathBuf,
    pub(super) candidate: Candidate,
    pub(super) files: Hashes,
    packages: Vec<Package>,
}

#[derive(Deserialize)]
struct Manifest {
    version: String,
    /// The files and folders at the top. Other tools keep their reports in `dist/` too.
    #[serde(default)]
    site: Vec<String>,
    #[serde(default)]
    commit: String,
    #[serde(default)]
    packages: Vec<Package>,
}

#[derive(Deserialize)]
struct Package {
    target: String,
    file: String,
    /// What a person downloads, under a name that every release has.
    link: Option<String>,
    #[serde(default)]
    debug_key: bool,
}

/// From the lines that `sha256sum` prints.
pub(super) fn parse_hashes<'a>(lines: impl Iterator<Item = &'a str>) -> Option<Hashes> {
    let entry = |line: &str| {
        let (hash, name) = line.split_once(' ').filter(|(hash, _)| hash.len() == 64)?;
        Some((
            name.get(1..)?.trim_start_matches("./").to_owned(),
            hash.to_lowercase(),
        ))
    };
    lines
        .filter(|line| !line.trim().is_empty())
        .map(entry)
        .collect()
}

/// It names a folder on the server.
pub(crate) fn plain_version(text: &str) -> Result<String, String> {
    let is_plain = text.starts_with(|c: char| c.is_ascii_alphanumeric())
        && text
            .chars()
            .all(|c| c.is_ascii_alphanumeric() || "._-+".contains(c));
    is_plain.then(|| text.into()).ok_or(format!(
        "`{}` is not a version, such as 1.2.0",
        text.escape_debug()
    ))
}

impl Site {
    pub(super) fn read(folder: &Path) -> anyhow::Result<Self> {
        let read = |name: &str| {
            let file = folder.join(name);
            let shown = file.display().to_string();
            let bytes =
                fs::read(&file).with_context(|| format!("{shown} cannot be read; {REMEDY}"))?;
            anyhow::Ok((plumbing::text::decode_lossy(&bytes).into_owned(), shown))
        };
        let (text, shown) = read("manifest.json")?;
        let manifest: Manifest =
            serde_json::from_str(&text).with_context(|| format!("{shown} is damaged; {REMEDY}"))?;
        let version = plain_version(&manifest.version)
            .map_err(anyhow::Error::msg)
            .context(shown)?;

        let mut files = Hashes::new();
        let is_listed = |entry: &walkdir::DirEntry| {
            entry.depth() > 1
                || manifest.site.is_empty()
                || manifest
                    .site
                    .iter()
                    .any(|name| entry.file_name() == name.as_str())
        };
        for entry in walkdir::WalkDir::new(folder)
            .min_depth(1)
            .into_iter()
            .filter_entry(is_listed)
        {
            let entry = entry?;
            ensure!(
                !entry.path_is_symlink(),
                "{}: a link is not published; put the file there",
                entry.path().display()
            );
            if entry.file_type().is_file() {
                let name = entry
                    .path()
                    .strip_prefix(folder)?
                    .to_str()
                    .filter(|name| !name.contains(['\n', '\r', '\\']));
                let name = name.with_context(|| {
                    format!("{}: give it a plainer name", entry.path().display())
                })?;
                files.insert(name.into(), hash_file(entry.path())?);
            }
        }
        for name in &manifest.site {
            ensure!(
                folder.join(name).exists(),
                "{} is missing; {REMEDY}",
                folder.join(name).display()
            );
        }
        let (text, shown) = read("SHA256SUMS")?;
        let promised = parse_hashes(text.lines()).filter(|hashes| !hashes.is_empty());
        for (name, hash) in promised.with_context(|| format!("{shown} is damaged; {REMEDY}"))? {
            ensure!(
                files.get(&name) == Some(&hash),
                "{} is missing, or does not match its checksum in SHA256SUMS; {REMEDY}",
                folder.join(name).display()
            );
        }
        Ok(Self {
            folder: folder.into(),
            candidate: Candidate {
                version,
                is_dirty: manifest.commit == "unknown" || manifest.commit.ends_with("-dirty"),
                has_debug_key: manifest.packages.iter().any(|it| it.debug_key),
            },
            files,
            packages: manifest.packages,
        })
    }

    /// The target's package, under the name that has its version where there is one.
    pub(super) fn download(&self, target: &str) -> Option<PathBuf> {
        let package = self.packages.iter().find(|it| it.target == target)?;
        let hash = self
            .files
            .get(package.link.as_ref().unwrap_or(&package.file))?;
        let mut twins = self.files.iter().filter(|(_, other)| *other == hash);
        let (name, _) = twins.find(|(name, _)| !name.contains('/'))?;
        Some(self.folder.join(name))
    }
}
