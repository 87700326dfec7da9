//! The `backups` folder. Files are `NAME-NUMBER.json`, and the highest number is the newest.

use std::path::{Path, PathBuf};

use strum::{Display, EnumString};

use crate::document::{self, Document};
use crate::{Error, Folder, Import, Profile, Writer, disk};

pub(crate) const ROTATING: usize = 10;

/// A moment whose backup is kept for good, as `NAME-NUMBER-before-MILESTONE.json`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum Milestone {
    Replant,
    Import,
    NewGame,
}

/// A profile that the player can go back to.
#[derive(Clone, Debug)]
pub struct Backup {
    file: PathBuf,
    /// `None` for the end of a day.
    pub before: Option<Milestone>,
    pub profile: Profile,
}

impl Backup {
    /// With the scores and the replays, where those were replaced too and can be read.
    pub fn to_import(&self) -> Import {
        let whole = whole_twin(&self.file);
        document::read_bytes(&whole)
            .and_then(|bytes| Import::parse(&whole, &bytes))
            .unwrap_or_else(|_| self.profile.clone().into())
    }
}

impl Folder {
    /// Those that can be read, the newest first, without the one that mirrors the save.
    pub fn backups(&self) -> Vec<Backup> {
        let files = newest_first(self.path(), Profile::NAME);
        let mirrors = files.first().is_some_and(|newest| newest.rotates);
        let read = |BackupFile { file, before, .. }| {
            let profile = document::read(&file).ok()?;
            Some(Backup {
                file,
                before,
                profile,
            })
        };
        let earlier = files.into_iter().skip(mirrors.into());
        let mut backups = Vec::from_iter(earlier.filter_map(read));
        // A milestone's comes just after the day's own, and says more.
        backups.dedup_by(|older, newer| older.before.is_none() && older.profile == newer.profile);
        backups
    }
}

impl Writer {
    pub fn remove_backup(&mut self, backup: &Backup) -> Result<(), Error> {
        [whole_twin(&backup.file), backup.file.clone()]
            .iter()
            .filter(|file| disk::exists(file))
            .try_for_each(|file| disk::remove_file(file).map_err(Error::io(file)))
    }
}

/// Beside `save-NUMBER-before-import.json`, an export of all that the import replaced.
pub(crate) fn whole_twin(file: &Path) -> PathBuf {
    let name = file.file_name().unwrap_or_default().to_string_lossy();
    file.with_file_name(name.replacen(Profile::NAME, "profile", 1))
}

pub(crate) struct BackupFile {
    pub(crate) file: PathBuf,
    number: u64,
    rotates: bool,
    before: Option<Milestone>,
}

pub(crate) fn newest_first(profile_folder: &Path, name: &str) -> Vec<BackupFile> {
    let recognise = |file: PathBuf| {
        let file_name = file.file_name()?.to_str()?.to_owned();
        let mut parts = file_name
            .strip_suffix(".json")?
            .strip_prefix(name)?
            .strip_prefix('-')?
            .splitn(2, '-');
        let number = parts.next()?.parse().ok()?;
        let reason = parts.next();
        Some(BackupFile {
            number,
            rotates: reason.is_none(),
            before: reason.and_then(|it| it.strip_prefix("before-")?.parse().ok()),
            file,
        })
    };
    let mut backups: Vec<BackupFile> = disk::files_in(&profile_folder.join("backups"))
        .into_iter()
        .filter_map(recognise)
        .collect();
    backups.sort_by_key(|backup| std::cmp::Reverse(backup.number));
    backups
}

/// Where the next backup goes, once `skipped` others have been made.
pub(crate) fn next_file(
    profile_folder: &Path,
    name: &str,
    skipped: u64,
    before: Option<Milestone>,
) -> PathBuf {
    let older = newest_first(profile_folder, name);
    let newest = older.first().map_or(0, |newest| newest.number);
    let number = newest.saturating_add(1 + skipped);
    let reason = before.map(|milestone| format!("-before-{milestone}"));
    let file = format!("{name}-{number:06}{}.json", reason.unwrap_or_default());
    profile_folder.join("backups").join(file)
}

/// Makes the newest backup equal `text`: in place if it is of the same era, and otherwise as a new
/// one.
pub(crate) fn mirror<D: Document>(
    profile_folder: &Path,
    value: &D,
    text: &str,
) -> Result<(), Error> {
    let is_same_era = |backup: &BackupFile| {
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
    let older = newest_first(profile_folder, name);
    let file = next_file(profile_folder, name, 0, before);
    disk::make_room_for(&file).map_err(Error::io(&file))?;
    document::write(&file, text)?;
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
