//! The `backups` folder. Files are `NAME-NUMBER.json`, and the highest number is the newest.

use std::path::{Path, PathBuf};

use strum::Display;

use crate::document::{self, Document};
use crate::{Error, disk};

pub(crate) const ROTATING: usize = 10;

/// A moment whose backup is kept for good, as `NAME-NUMBER-before-MILESTONE.json`.
#[derive(Clone, Copy, Debug, Display)]
#[strum(serialize_all = "kebab-case")]
pub enum Milestone {
    Replant,
    Import,
    NewGame,
}

pub(crate) struct Backup {
    pub(crate) file: PathBuf,
    number: u64,
    rotates: bool,
}

pub(crate) fn newest_first(profile_folder: &Path, name: &str) -> Vec<Backup> {
    let recognise = |file: PathBuf| {
        let file_name = file.file_name()?.to_str()?.to_owned();
        let mut parts = file_name
            .strip_suffix(".json")?
            .strip_prefix(name)?
            .strip_prefix('-')?
            .splitn(2, '-');
        Some(Backup {
            number: parts.next()?.parse().ok()?,
            rotates: parts.next().is_none(),
            file,
        })
    };
    let mut backups: Vec<Backup> = disk::files_in(&profile_folder.join("backups"))
        .into_iter()
        .filter_map(recognise)
        .collect();
    backups.sort_by_key(|backup| std::cmp::Reverse(backup.number));
    backups
}

/// Makes the newest backup equal `text`: in place if it is of the same era, and otherwise as a new
/// one.
pub(crate) fn mirror<D: Document>(
    profile_folder: &Path,
    value: &D,
    text: &str,
) -> Result<(), Error> {
    let is_same_era = |backup: &Backup| {
        document::read::<D>(&backup.file).is_ok_and(|kept| kept.era() == value.era())
    };
    match newest_first(profile_folder, D::NAME).first() {
        Some(newest) if newest.rotates && is_same_era(newest) => {
            document::write(&newest.file, text)
        }
        _ => add(profile_folder, D::NAME, text, None),
    }
}

pub(crate) fn add(
    profile_folder: &Path,
    name: &str,
    text: &str,
    before: Option<Milestone>,
) -> Result<(), Error> {
    let folder = profile_folder.join("backups");
    disk::create_dir_all(&folder).map_err(Error::io(&folder))?;
    let older = newest_first(profile_folder, name);
    let number = older
        .first()
        .map_or(1, |newest| newest.number.saturating_add(1));
    let reason = before
        .map(|milestone| format!("-before-{milestone}"))
        .unwrap_or_default();
    document::write(
        &folder.join(format!("{name}-{number:06}{reason}.json")),
        text,
    )?;
    // Only now that the new one is safe. One that cannot be removed goes next time.
    for stale in older
        .iter()
        .filter(|backup| backup.rotates)
        .skip(ROTATING - 1)
    {
        let _ = disk::remove_file(&stale.file);
    }
    Ok(())
}
