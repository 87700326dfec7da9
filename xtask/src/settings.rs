//! Where to publish, and the address that players reach it at: the flags, and behind them `release.toml`.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, anyhow, ensure};
use plumbing::{files, suggest, text};
use serde::Deserialize;
use toml::Spanned;

use crate::publish::{Allowed, Destination, Outlets, Page, Route};

const MAX_BYTES: u64 = 64 << 10;
/// The game's build reads the site's address from it.
pub(crate) const SITE: &str = "GRANDPAS_FARM_SITE";

#[derive(clap::Args)]
pub(crate) struct Site {
    /// Where players reach the download page, for the links that they share [default: `site` in
    /// the settings]
    #[arg(long, value_name = "URL", value_parser = address)]
    site: Option<String>,
}

impl Site {
    /// Empty where none is known. `file` is the settings, if there are any.
    pub(crate) fn address(self, file: Option<PathBuf>) -> anyhow::Result<String> {
        let stored = file.map(|file| read(&file)).transpose()?;
        let stored = stored.and_then(|(_, stored)| stored.site);
        Ok(self
            .site
            .or(stored.map(Spanned::into_inner))
            .unwrap_or_default())
    }
}

/// Without a slash at its end.
fn address(text: &str) -> Result<String, &'static str> {
    let rest = text
        .strip_prefix("https://")
        .or(text.strip_prefix("http://"));
    let is_plain = |c: char| c.is_ascii_alphanumeric() || "-._~:/%".contains(c);
    match rest.map(|rest| rest.trim_end_matches('/')) {
        Some(rest)
            if !rest.is_empty() && rest.chars().all(is_plain) && !rest.ends_with(".html") =>
        {
            Ok(text.trim_end_matches('/').into())
        }
        _ => Err("write the address of the site's folder, as in https://example.org/farm"),
    }
}

pub(crate) fn usual_file(root: &Path) -> Option<PathBuf> {
    Some(root.join("release.toml")).filter(|file| file.exists())
}

#[derive(clap::Args)]
pub(crate) struct Server {
    /// The site's folder on the server; there is no default
    #[arg(long, value_name = "USER@HOST:/PATH", allow_hyphen_values = true)]
    to: Option<Destination>,
    /// The server's ssh port
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..))]
    port: Option<u16>,
    /// An ssh configuration to use instead of your own
    #[arg(long, value_name = "FILE")]
    ssh_config: Option<PathBuf>,
    /// A TOML file with `to`, `port`, `ssh_config` and `site` [default: release.toml in the checkout,
    /// without --to]
    #[arg(long, value_name = "FILE")]
    settings: Option<PathBuf>,
}

#[derive(clap::Args)]
pub(crate) struct Publishing {
    #[command(flatten)]
    pub(crate) server: Server,
    /// Push to this itch.io page with butler; to the server as well only with --to or --settings
    #[arg(long, value_name = "USER/GAME", allow_hyphen_values = true)]
    itch: Option<Page>,
    #[command(flatten)]
    allowed: Allowed,
}

impl Publishing {
    pub(crate) fn outlets(self, root: &Path) -> anyhow::Result<Outlets> {
        let is_named = self.server.to.is_some() || self.server.settings.is_some();
        let has_server = is_named || self.itch.is_none();
        Ok(Outlets {
            route: has_server.then(|| self.server.route(root)).transpose()?,
            itch: self.itch,
            allowed: self.allowed,
        })
    }
}

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
struct Stored {
    to: Option<Spanned<String>>,
    port: Option<std::num::NonZeroU16>,
    ssh_config: Option<PathBuf>,
    site: Option<Spanned<String>>,
}

impl Server {
    pub(crate) fn file(&self, root: &Path) -> Option<PathBuf> {
        // The usual file is about its own server, and not one named by a flag.
        let usual = usual_file(root).filter(|_| self.to.is_none());
        self.settings.clone().or(usual)
    }

    pub(crate) fn route(self, root: &Path) -> anyhow::Result<Route> {
        let (to, stored) = self
            .file(root)
            .map(|file| read(&file))
            .transpose()?
            .unwrap_or_default();
        Ok(Route {
            destination: self.to.or(to).context(
                "there is no destination: pass --to user@host:/path, or put `to = \"user@host:/path\"` in release.toml",
            )?,
            port: self.port.or(stored.port.map(Into::into)),
            ssh_config: self.ssh_config.or(stored.ssh_config),
        })
    }
}

fn read(file: &Path) -> anyhow::Result<(Option<Destination>, Stored)> {
    let name = file.display();
    let size = fs::metadata(file)
        .with_context(|| format!("{name}: cannot be read"))?
        .len();
    ensure!(size <= MAX_BYTES, "{name}: is over 64 KiB, the limit");
    let text = files::read_text(file, 1)?;
    let place = |offset: usize| format!("{name}:{}", text::line_at(&text, offset));
    let mut stored: Stored = toml::from_str(&text).map_err(|error| {
        let hint = suggest::for_serde(error.message());
        anyhow!(
            "{}: {}{hint}",
            place(error.span().map_or(0, |span| span.start)),
            error.message()
        )
    })?;
    stored.ssh_config = stored
        .ssh_config
        .map(|config| match config.strip_prefix("~") {
            Ok(rest) => std::env::home_dir().unwrap_or_default().join(rest),
            Err(_) => file.with_file_name("").join(config),
        });
    if let Some(site) = &mut stored.site {
        let start = site.span().start;
        *site.get_mut() =
            address(site.get_ref()).map_err(|cause| anyhow!("{}: site: {cause}", place(start)))?;
    }
    let parse = |to: Spanned<String>| {
        to.get_ref()
            .parse()
            .map_err(|cause| anyhow!("{}: to: {cause}", place(to.span().start)))
    };
    Ok((stored.to.take().map(parse).transpose()?, stored))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_sites_address_comes_from_the_flag_or_the_file_and_is_a_folder() {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("release.toml");
        let known = |flag: Option<&str>, settings: &str| {
            fs::write(&file, settings).unwrap();
            let site = flag.map(String::from);
            Site { site }.address(Some(file.clone()))
        };
        let settings = "site = 'https://example.org/farm/'";
        assert_eq!(known(None, settings).unwrap(), "https://example.org/farm");
        assert_eq!(known(Some("http://a"), settings).unwrap(), "http://a");
        assert_eq!(known(None, "").unwrap(), "");
        for wrong in [
            "example.org",
            "https://",
            "https://a/en.html",
            "https://a/#b",
            "https://a b",
        ] {
            let error = known(None, &format!("\nsite = '{wrong}'")).unwrap_err();
            assert!(
                error.to_string().contains("release.toml:2: site: write"),
                "{error}"
            );
        }
    }
}
