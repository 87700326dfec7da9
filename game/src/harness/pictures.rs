//! `smoke --pictures`: plain pictures from the game's own executable, under any tuning.

use std::path::Path;

use anyhow::Context;
use i18n::Language;
use plumbing::say;

use super::studio::{Studio, screens};

pub(crate) fn pictures(
    mut studio: Studio,
    language: Option<Language>,
    only: &str,
    folder: &Path,
) -> anyhow::Result<()> {
    for language in Language::spoken()
        .into_iter()
        .filter(|&found| language.is_none_or(|wanted| wanted == found))
    {
        let folder = folder.join(language.to_string());
        std::fs::create_dir_all(&folder)
            .with_context(|| format!("{}: cannot be made a folder", folder.display()))?;
        for name in screens().filter(|name| name.contains(only)) {
            let file = folder.join(format!("{name}.png"));
            let shot = studio.shoot(name, language.into())?;
            shot.picture
                .save(&file)
                .with_context(|| format!("{}: cannot be written", file.display()))?;
            say!("{}", file.display());
        }
    }
    Ok(())
}
