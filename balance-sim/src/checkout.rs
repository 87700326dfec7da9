//! Finds the project's own files.

use std::path::{Path, PathBuf};

use anyhow::Context;

/// The checkout that the caller is in, or else the one that this program was built from.
pub(crate) fn holding(file: &str) -> anyhow::Result<PathBuf> {
    let here = std::env::current_dir().unwrap_or_default();
    let built_in = Path::new(env!("CARGO_MANIFEST_DIR")).parent();
    let mut folders = here.ancestors().chain(built_in);
    let found = folders.find(|folder| folder.join(file).exists());
    found.map(PathBuf::from).with_context(|| {
        format!("run this inside a checkout of the game: no folder above this one has {file}")
    })
}
