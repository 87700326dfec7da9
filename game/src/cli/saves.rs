//! `save`: the profile, without the game.

use std::path::{Path, PathBuf};

use anyhow::{Context, bail};
use clap::Subcommand;
use plumbing::say;
use save::{Folder, Import, Loaded, Profile};
use serde_json::json;

use super::{deliver, print_json};

#[derive(Subcommand)]
pub(super) enum Command {
    /// Print the progress as JSON, changing nothing
    #[command(after_help = "Example:\n  grandpas-farm save show --save-dir ./profile")]
    Show,
    /// Write the whole profile as one file, for another device
    #[command(after_help = "Example:\n  grandpas-farm save export --out my-farm.json")]
    Export {
        /// Write to this file instead of standard output
        #[arg(long, value_name = "FILE")]
        out: Option<PathBuf>,
    },
    /// Check an exported profile, back up the current one, and replace it
    #[command(after_help = "Example:\n  grandpas-farm save import my-farm.json")]
    Import { file: PathBuf },
}

impl Command {
    pub(super) fn out(&self) -> Option<&Path> {
        match self {
            Self::Export { out } => out.as_deref(),
            Self::Show | Self::Import { .. } => None,
        }
    }

    pub(super) fn perform(self, folder: &Folder) -> anyhow::Result<()> {
        match self {
            Self::Show => {
                let (Profile { farm, .. }, recovered) = peek(folder)?;
                print_json(&json!({
                    "days_played": farm.days_played,
                    "coins": farm.coins,
                    "seeds": farm.seeds,
                    "field": farm.field,
                    "harvest": farm.harvest,
                    "levels": farm.levels.iter().collect::<std::collections::BTreeMap<_, _>>(),
                    "recovered": recovered,
                }))
            }
            Self::Export { out } => {
                let scores = folder.peek_scores()?.value.unwrap_or_default();
                let export = folder.export_all(&peek(folder)?.0, &scores);
                for pack in &export.left_out {
                    say!("warning: packs/{pack} is left out: it is too large, or cannot be read");
                }
                deliver(&export.text, out.as_deref())
            }
            Self::Import { file } => {
                let import = Import::parse(&file, &save::read_given(&file)?)?;
                let replaced = folder.packs_replaced_by(&import);
                let imported = folder.lock()?.import(&import);
                imported.context("nothing was replaced")?;
                if import.broken_replays > 0 {
                    let count = import.broken_replays;
                    say!("warning: {count} of its replays were damaged, and are left out");
                }
                for pack in replaced {
                    say!("warning: packs/{pack} is replaced: the old one is in packs/replaced");
                }
                Ok(())
            }
        }
    }
}

/// The profile, and whether it came from a backup.
fn peek(folder: &Folder) -> anyhow::Result<(Profile, bool)> {
    match folder.peek()? {
        Loaded {
            value: Some(profile),
            damage,
        } => {
            if let Some(damage) = &damage {
                say!("warning: {}; this is the newest good backup", damage.cause);
            }
            Ok((profile, damage.is_some()))
        }
        Loaded {
            damage: Some(damage),
            ..
        } => bail!("{}; there is no good backup", damage.cause),
        Loaded { .. } => bail!("{}: there is no save.json here", folder.path().display()),
    }
}
