//! The `packs` folder: the player's own content for the Valley.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use crate::{Error, Folder, disk, document};

const DRAFT: &str = "draft.json";
const MAX_PICTURE_BYTES: u64 = 4 << 20;

impl Folder {
    pub fn packs_folder(&self) -> PathBuf {
        self.path().join("packs")
    }

    /// Each `.json` file's contents by its name, and the files that cannot be read.
    pub fn packs(&self) -> (BTreeMap<String, Vec<u8>>, BTreeMap<String, Error>) {
        let mut packs = BTreeMap::new();
        let mut unread = BTreeMap::new();
        for file in disk::files_in(&self.packs_folder()) {
            let name = file
                .file_name()
                .unwrap_or_default()
                .to_string_lossy()
                .into_owned();
            // macOS leaves a hidden twin beside every file on some disks.
            if name.to_lowercase().ends_with(".json") && !name.starts_with('.') {
                match disk::read(&file, valley::MAX_BYTES as u64 + 1) {
                    Ok(bytes) => drop(packs.insert(name, bytes)),
                    Err(cause) => drop(unread.insert(name, Error::io(&file)(cause))),
                }
            }
        }
        (packs, unread)
    }

    /// `None` removes it.
    pub fn write_pack(&self, name: &str, bytes: Option<&[u8]>) -> Result<(), Error> {
        let folder = self.packs_folder();
        let file = inside(&folder, name)
            .ok_or_else(|| Error::damaged(Path::new(name), "it is no name for a pack"))?;
        disk::create_dir_all(&folder).map_err(Error::io(&folder))?;
        bytes.map_or_else(
            || disk::remove_file(&file).map_err(Error::io(&file)),
            |bytes| document::write(&file, bytes),
        )
    }

    /// The Workshop's unsaved entry, if the game ended with one open.
    pub fn draft(&self) -> Option<Vec<u8>> {
        disk::read(&self.path().join(DRAFT), valley::MAX_BYTES as u64).ok()
    }

    /// `None` removes it.
    pub fn keep_draft(&self, draft: Option<&str>) -> Result<(), Error> {
        let file = self.path().join(DRAFT);
        match draft {
            Some(text) => document::write(&file, text.as_bytes()),
            None if disk::exists(&file) => disk::remove_file(&file).map_err(Error::io(&file)),
            None => Ok(()),
        }
    }

    /// A picture that a pack names. Nothing outside the folder is read, not even through a link.
    pub fn pack_picture(&self, name: &str) -> Option<Vec<u8>> {
        let folder = self.packs_folder();
        let real = inside(&folder, name)?
            .canonicalize()
            .ok()
            .filter(|file| file.is_file())?;
        real.starts_with(folder.canonicalize().ok()?)
            .then(|| disk::read(&real, MAX_PICTURE_BYTES).ok())?
    }
}

/// The same names are refused on every system, so that a pack means the same on each.
fn inside(folder: &Path, name: &str) -> Option<PathBuf> {
    let is_plain = |step: &str| {
        !step.is_empty() && !step.starts_with('.') && !step.contains(['\\', ':', '\0'])
    };
    name.split('/').all(is_plain).then(|| folder.join(name))
}
