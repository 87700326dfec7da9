//! Hands the game's packages to `butler`, itch.io's own uploader.

use std::path::{Path, PathBuf};
use std::str::FromStr;

use anyhow::{Context, ensure};
use plumbing::say;
use xshell::{Shell, cmd};

use super::guards::is_prerelease;
use super::site::Site;

/// Each target's channel. itch.io reads the platform from its name.
const CHANNELS: [(&str, &str); 4] = [
    ("web", "html5"),
    ("windows", "windows"),
    ("linux", "linux"),
    ("android", "android"),
];

/// `USER/GAME`, as in the page's address.
#[derive(Clone, Debug)]
pub(crate) struct Page(String);

impl FromStr for Page {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let is_plain = |name: &str| {
            name.starts_with(|c: char| c.is_ascii_alphanumeric())
                && name
                    .chars()
                    .all(|c| c.is_ascii_alphanumeric() || "-_".contains(c))
        };
        match text.split_once('/') {
            Some((user, game)) if is_plain(user) && is_plain(game) => Ok(Self(text.to_lowercase())),
            _ => Err("write USER/GAME, as in https://USER.itch.io/GAME"),
        }
    }
}

pub(super) fn require_butler() -> anyhow::Result<()> {
    let shell = Shell::new()?;
    let asked = cmd!(shell, "butler version").quiet().ignore_stdout();
    asked.ignore_stderr().run().ok().context(
        "butler is not on the path: install it from https://itch.io/docs/butler/, and run `butler login`",
    )
}

impl Page {
    /// A prerelease goes to channels of its own, whose names end in `-beta`.
    pub(super) fn push(&self, site: &Site) -> anyhow::Result<()> {
        let shell = Shell::new()?;
        let version = &site.candidate.version;
        let ending = if is_prerelease(version) { "-beta" } else { "" };
        let found = |(target, channel)| Some((site.download(target)?, channel));
        let packages: Vec<_> = CHANNELS.into_iter().filter_map(found).collect();
        ensure!(
            !packages.is_empty(),
            "{} has no package of the game",
            site.folder.display()
        );
        let scratch = shell.create_temp_dir()?;
        for (file, channel) in packages {
            let source = as_butler_wants(&shell, file, scratch.path())?;
            let place = format!("{}:{channel}{ending}", self.0);
            let pushed = cmd!(
                shell,
                "butler push {source} {place} --userversion {version}"
            );
            pushed.quiet().run().ok().with_context(|| {
                format!(
                    "butler could not push {place}: see above. To carry on, run `cargo xtask publish --itch {}`",
                    self.0
                )
            })?;
            say!("Version {version} is pushed to {place}");
        }
        Ok(())
    }
}

/// It unpacks a zip by itself, but would send a tarball as one file, which the itch app cannot patch.
fn as_butler_wants(shell: &Shell, file: PathBuf, scratch: &Path) -> anyhow::Result<PathBuf> {
    let file = std::path::absolute(file)?;
    if file.extension().is_none_or(|it| it != "gz") {
        return Ok(file);
    }
    cmd!(shell, "tar -xzf {file} -C {scratch} --strip-components=1")
        .quiet()
        .run()?;
    Ok(scratch.into())
}
