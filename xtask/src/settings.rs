//! Where to publish: the flags, and behind them `release.toml`.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, anyhow, ensure};
use plumbing::{files, suggest, text};
use serde::Deserialize;
use toml::Spanned;

use crate::publish::{Destination, Route};

const MAX_BYTES: u64 = 64 << 10;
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
    /// A TOML file with `to`, `port` and `ssh_config` [default: release.toml in the checkout,
    /// without --to]
    #[arg(long, value_name = "FILE")]
    settings: Option<PathBuf>,
}

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
struct Stored {
    to: Option<Spanned<String>>,
    port: Option<std::num::NonZeroU16>,
    ssh_config: Option<PathBuf>,
}

impl Server {
    pub(crate) fn route(self, root: &Path) -> anyhow::Result<Route> {
        // The usual file's port is for its own server, and not for one named by a flag.
        let usual =
            Some(root.join("release.toml")).filter(|file| self.to.is_none() && file.exists());
        let (to, stored) = self
            .settings
            .or(usual)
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
    let parse = |to: Spanned<String>| {
        to.get_ref()
            .parse()
            .map_err(|cause| anyhow!("{}: to: {cause}", place(to.span().start)))
    };
    Ok((stored.to.take().map(parse).transpose()?, stored))
}
