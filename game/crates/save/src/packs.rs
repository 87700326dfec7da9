//! The `packs` folder: the player's own content for the Valley.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use valley::Shelf;
use valley::pack::{Picture, is_plain_path};

use crate::staging::Changes;
use crate::{Error, Folder, Import, disk, document};

const DRAFT: &str = "draft.json";
/// Inside the packs' folder, where the game passes it over.
const REPLACED: &str = "replaced";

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
            if is_a_packs_name(&name) {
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

    /// One pack as text, with the pictures that lie beside it put inside it. `None` if it is not
    /// text.
    pub fn pack_to_share(&self, shelf: &Shelf, name: &str) -> Option<String> {
        let bytes = shelf.travelling(name, &|picture| self.pack_picture(picture))?;
        plumbing::text::decode(&bytes).ok().map(String::from)
    }

    /// Of an import's packs, those that are not here already.
    pub(crate) fn new_packs<'a>(&self, import: &'a Import) -> Vec<(&'a String, &'a String)> {
        let files = self.packs().0;
        let names: Vec<String> = files.keys().cloned().collect();
        let shelf = Shelf::of(files);
        let here: Vec<_> = (names.iter())
            .filter_map(|name| Some((portable(name), self.pack_to_share(&shelf, name)?)))
            .collect();
        let is_new = |pack: &(&String, &String)| here.iter().all(|it| (&it.0, &it.1) != *pack);
        import.packs.iter().filter(is_new).collect()
    }

    /// The packs here that an import would put aside, since it has different ones of their names.
    pub fn packs_replaced_by(&self, import: &Import) -> Vec<String> {
        let names = self
            .new_packs(import)
            .into_iter()
            .map(|pack| pack.0.clone());
        names
            .filter(|name| disk::exists(&self.packs_folder().join(name)))
            .collect()
    }

    /// A pack that has the name is copied aside.
    pub(crate) fn bring_in_pack(
        &self,
        name: &str,
        text: &str,
        changes: &mut Changes,
    ) -> Result<(), Error> {
        let file = self.packs_folder().join(name);
        if disk::exists(&file) {
            let old = disk::read(&file, valley::MAX_BYTES as u64).map_err(Error::io(&file))?;
            let folder = self.packs_folder().join(REPLACED);
            let mut spare = (1..u32::MAX).map(|number| folder.join(format!("{number}-{name}")));
            changes.put(spare.find(|it| !disk::exists(it)).unwrap_or_default(), old);
        }
        changes.put(file, text);
        Ok(())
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
            .then(|| disk::read(&real, Picture::MAX_BYTES as u64).ok())?
    }
}

fn inside(folder: &Path, name: &str) -> Option<PathBuf> {
    is_plain_path(name).then(|| folder.join(name))
}

/// macOS leaves a hidden twin beside every file on some disks, which this passes over.
pub(crate) fn is_a_packs_name(name: &str) -> bool {
    name.to_lowercase().ends_with(".json") && !name.starts_with('.')
}

/// A file's name without what some system refuses in one.
pub(crate) fn portable(name: &str) -> String {
    name.replace(|c: char| c.is_control() || r#"/\:*?"<>|"#.contains(c), "-")
}
