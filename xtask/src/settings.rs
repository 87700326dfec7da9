//! Where to publish: the flags, and behind them `release.toml`.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, anyhow, ensure};
use serde::Deserialize;
use toml::Spanned;

use crate::publish::{Destination, Route};

const MOST_BYTES: u64 = 64 << 10;
const KEYS: [&str; 3] = ["to", "port", "ssh_config"];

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
    /// A TOML file with `to`, `port` and `ssh_config` [default: release.toml in the checkout, without --to]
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
    let (name, unreadable) = (file.display(), || {
        format!("{}: cannot be read", file.display())
    });
    ensure!(
        fs::metadata(file).with_context(unreadable)?.len() <= MOST_BYTES,
        "{name}: is over 64 KiB, the limit"
    );
    let text = fs::read_to_string(file).with_context(unreadable)?;
    let text = text.trim_start_matches('\u{feff}');
    let place = |offset: usize| format!("{name}:{}", 1 + text[..offset].matches('\n').count());
    let mut stored: Stored = toml::from_str(text).map_err(|error| {
        let unknown = error
            .message()
            .strip_prefix("unknown field `")
            .and_then(|rest| rest.split('`').next());
        let nearest = unknown.and_then(|key| {
            KEYS.into_iter()
                .min_by_key(|known| strsim::damerau_levenshtein(key, known))
        });
        let hint = nearest
            .map(|key| format!("; did you mean `{key}`?"))
            .unwrap_or_default();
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
