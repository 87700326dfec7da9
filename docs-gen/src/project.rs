//! Where the sources are.

use std::path::{Path, PathBuf};

use anyhow::Context;

#[derive(clap::Args)]
pub(crate) struct Inputs {
    /// The game's export [default: docs/game_data.json]
    #[arg(long, global = true, value_name = "FILE")]
    data: Option<PathBuf>,
    /// The folder with en/ and the other languages [default: locales]
    #[arg(long, global = true, value_name = "DIR")]
    locales: Option<PathBuf>,
    /// The templates [default: docs-gen/templates]
    #[arg(long, global = true, value_name = "DIR")]
    templates: Option<PathBuf>,
    /// The art and the captures [default: docs/pictures]
    #[arg(long, global = true, value_name = "DIR")]
    pictures: Option<PathBuf>,
}

pub(crate) struct Project {
    pub(crate) root: PathBuf,
    pub(crate) docs: PathBuf,
    pub(crate) data: PathBuf,
    pub(crate) locales: PathBuf,
    pub(crate) templates: PathBuf,
    pub(crate) pictures: PathBuf,
    /// Whether a flag names a source other than the project's own.
    pub(crate) is_what_if: bool,
}

const TEMPLATES: &str = "docs-gen/templates";

impl Project {
    /// What `farm-bot commands --guide` prints.
    pub(crate) fn bot_commands(&self) -> PathBuf {
        self.docs.join("bot_commands.json")
    }

    /// What `shots texts` writes.
    pub(crate) fn text_places(&self) -> PathBuf {
        self.docs.join("text_places.json")
    }

    /// The checkout that the caller is in, or else the one that this program was built from.
    pub(crate) fn find(inputs: Inputs) -> anyhow::Result<Self> {
        let here = std::env::current_dir().unwrap_or_default();
        let built_in = Path::new(env!("CARGO_MANIFEST_DIR")).parent();
        let root = (here.ancestors().chain(built_in).find(|folder| folder.join(TEMPLATES).is_dir()))
            .context(
                "run this inside a checkout of the game: no folder above this one has docs-gen/templates",
            )?;
        // Short paths in messages, where that is possible.
        let root = root.strip_prefix(&here).unwrap_or(root);
        let mut is_what_if = false;
        let mut place = |given: Option<PathBuf>, usual: &str| {
            let usual = root.join(usual);
            is_what_if |= given
                .as_ref()
                .is_some_and(|given| given.canonicalize().ok() != usual.canonicalize().ok());
            given.unwrap_or(usual)
        };
        Ok(Self {
            docs: root.join("docs"),
            data: place(inputs.data, "docs/game_data.json"),
            locales: place(inputs.locales, "locales"),
            templates: place(inputs.templates, TEMPLATES),
            pictures: place(inputs.pictures, "docs/pictures"),
            root: root.into(),
            is_what_if,
        })
    }
}
