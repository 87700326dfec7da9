//! A folder with one finished package, and a label that says what it is.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use plumbing::say;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

const LABEL: &str = ".label.json";

#[derive(clap::Args)]
pub(crate) struct Job {
    /// What the compiler made
    #[arg(long, value_name = "FILE")]
    pub(crate) program: PathBuf,
    /// What it was compiled for
    #[arg(long)]
    pub(crate) triple: String,
    #[arg(long, value_name = "DIR")]
    pub(crate) out: PathBuf,
    /// For what is worth keeping between runs
    #[arg(long, value_name = "DIR")]
    pub(crate) scratch: PathBuf,
}

/// Also its entry in the manifest.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Label {
    pub(crate) target: String,
    pub(crate) triple: String,
    /// From the top of the site.
    pub(crate) file: String,
    pub(crate) bytes: u64,
    pub(crate) sha256: String,
    /// The executable or the library, unpacked.
    pub(crate) program_bytes: u64,
    /// The oldest glibc, Windows or Android that it runs on.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) needs: Option<String>,
    /// Of the whole web game.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) gzipped_bytes: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) debug_key: Option<bool>,
    /// What a person downloads, where that is not `file`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) archive: Option<String>,
    /// A copy of that, under a name that is the same in every release.
    pub(crate) link: String,
}

pub(crate) fn read(file: &Path) -> anyhow::Result<Vec<u8>> {
    fs::read(file).with_context(|| format!("{}: cannot be read", file.display()))
}

pub(crate) fn write(file: &Path, bytes: impl AsRef<[u8]>) -> anyhow::Result<()> {
    let written = file
        .parent()
        .map_or(Ok(()), fs::create_dir_all)
        .and_then(|()| fs::write(file, bytes));
    written.with_context(|| format!("{}: cannot be written", file.display()))
}

pub(crate) fn sha256(bytes: &[u8]) -> String {
    format!("{:x}", Sha256::digest(bytes))
}

pub(crate) fn contains(bytes: &[u8], part: &[u8]) -> bool {
    bytes.windows(part.len()).any(|window| window == part)
}

pub(crate) fn within_budget(what: &str, bytes: usize, budget: usize) -> anyhow::Result<()> {
    let [size, most] = [bytes, budget].map(|bytes| bytes as f64 / 1e6);
    ensure!(
        bytes <= budget,
        "{what} is {size:.2} MB, over its budget of {most} MB: docs/release.md says how to find what grew"
    );
    say!("    ok  {what} is {size:.2} MB, of {most} MB allowed");
    Ok(())
}

impl Job {
    pub(crate) fn program(&self) -> anyhow::Result<Vec<u8>> {
        self.fit_to_ship(&self.program)
    }

    pub(crate) fn fit_to_ship(&self, file: &Path) -> anyhow::Result<Vec<u8>> {
        let bytes = read(file)?;
        if let Some(home) = std::env::home_dir().filter(|home| home.components().count() > 1) {
            let home = home.join(".");
            ensure!(
                !contains(&bytes, home.as_os_str().as_encoded_bytes()),
                "{}: it names the builder's home folder",
                self.program.display()
            );
        }
        Ok(bytes)
    }

    /// The last step: only a package that has passed every check has a label.
    pub(crate) fn label(&self, target: &str, file: &str, rest: Label) -> anyhow::Result<()> {
        let bytes = read(&self.out.join(file))?;
        let target = target.into();
        let triple = self.triple.clone();
        let file = file.into();
        let label = Label {
            link: lasting_name(rest.archive.as_ref().unwrap_or(&file)),
            target,
            triple,
            file,
            bytes: bytes.len() as u64,
            sha256: sha256(&bytes),
            ..rest
        };
        write(&self.out.join(LABEL), serde_json::to_vec(&label)?)
    }
}

fn lasting_name(file: &str) -> String {
    let name = file.replace(&format!("-{}", crate::VERSION), "");
    format!("download/{}", name.replace("-debug", ""))
}

impl Label {
    pub(crate) fn of(parcel: &Path) -> anyhow::Result<Self> {
        let label: Self = serde_json::from_slice(&read(&parcel.join(LABEL))?)?;
        let is_whole = sha256(&read(&parcel.join(&label.file))?) == label.sha256;
        ensure!(
            is_whole,
            "{}: it has changed since it was checked: delete this folder, and build again",
            parcel.display()
        );
        Ok(label)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_link_has_no_version_and_no_kind_of_key() {
        let file = format!("grandpas-farm-{}-debug-android.apk", crate::VERSION);
        assert_eq!(lasting_name(&file), "download/grandpas-farm-android.apk");
    }

    #[test]
    fn one_byte_over_the_budget_fails() {
        assert!(within_budget("it", 20_000_000, 20_000_000).is_ok());
        assert!(
            within_budget("it", 20_000_001, 20_000_000)
                .unwrap_err()
                .to_string()
                .contains("over its budget of 20 MB")
        );
    }
}
