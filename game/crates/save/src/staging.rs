//! Changes many files as one. The new ones are written aside, and then a list of where they go.
//! Until the list exists nothing has happened. Once it does, all that is left needs no more space,
//! and whoever opens the folder next can finish it.

use std::path::{Component, PathBuf};

use serde::{Deserialize, Serialize};

use crate::{Error, Folder, disk, document};

pub(crate) const STAGE: &str = "importing";
const LIST: &str = "list.json";

/// Its paths start at the profile's folder, which may be moved before it is finished.
#[derive(Serialize, Deserialize)]
struct List {
    /// Each waits in the stage, with its place in this list for a name.
    added: Vec<PathBuf>,
    removed: Vec<PathBuf>,
}

pub(crate) struct Changes<'a> {
    pub(crate) folder: &'a Folder,
    added: Vec<(PathBuf, Vec<u8>)>,
    removed: Vec<PathBuf>,
}

impl<'a> Changes<'a> {
    pub(crate) fn new(folder: &'a Folder) -> Self {
        Self {
            folder,
            added: Vec::new(),
            removed: Vec::new(),
        }
    }

    pub(crate) fn put(&mut self, file: PathBuf, contents: impl Into<Vec<u8>>) {
        self.removed.retain(|removed| *removed != file);
        self.added.push((file, contents.into()));
    }

    pub(crate) fn remove(&mut self, file: PathBuf) {
        self.removed.push(file);
    }

    /// An error means that nothing has changed.
    pub(crate) fn make(self) -> Result<(), Error> {
        let staged = self.stage();
        let is_decided = self.folder.has_unfinished_changes();
        // What cannot be finished now is finished before the next write.
        let _ = self.folder.finish_changes();
        if is_decided { Ok(()) } else { staged }
    }

    fn stage(&self) -> Result<(), Error> {
        let home = self.folder.path();
        let stage = home.join(STAGE);
        disk::create_dir_all(&stage).map_err(Error::io(&stage))?;
        for (index, (file, contents)) in self.added.iter().enumerate() {
            disk::make_room_for(file)
                .and_then(|()| disk::write(&stage.join(index.to_string()), contents))
                .map_err(Error::io(file))?;
        }
        let inner = |file: &PathBuf| file.strip_prefix(home).unwrap_or(file).to_owned();
        let list = List {
            added: self.added.iter().map(|(file, _)| inner(file)).collect(),
            removed: self.removed.iter().map(inner).collect(),
        };
        let text = serde_json::to_vec(&list).map_err(|cause| Error::damaged(&stage, cause))?;
        document::write(&stage.join(LIST), text)
    }
}

impl Folder {
    pub(crate) fn has_unfinished_changes(&self) -> bool {
        disk::exists(&self.path().join(STAGE).join(LIST))
    }

    /// Finishes the changes that were decided, and drops those that were not. It needs the lock.
    pub(crate) fn finish_changes(&self) -> Result<(), Error> {
        let stage = self.path().join(STAGE);
        if self.has_unfinished_changes() {
            self.follow_list()?;
        }
        if disk::exists(&stage) {
            disk::remove_dir_all(&stage).map_err(Error::io(&stage))?;
        }
        Ok(())
    }

    /// Any part of this may have been done before.
    fn follow_list(&self) -> Result<(), Error> {
        let stage = self.path().join(STAGE);
        let source = stage.join(LIST);
        let List { added, removed } = serde_json::from_slice(&document::read_bytes(&source)?)
            .map_err(|cause| Error::damaged(&source, cause))?;
        let mut parts = added.iter().chain(&removed).flat_map(|it| it.components());
        if !parts.all(|part| matches!(part, Component::Normal(_))) {
            return Err(Error::damaged(&source, "it names a file in another folder"));
        }
        for file in removed.iter().map(|inner| self.path().join(inner)) {
            if disk::exists(&file) {
                disk::remove_file(&file).map_err(Error::io(&file))?;
            }
        }
        for (index, inner) in added.iter().enumerate() {
            let staged = stage.join(index.to_string());
            let file = self.path().join(inner);
            if disk::exists(&staged) {
                disk::rename(&staged, &file).map_err(Error::io(&file))?;
            }
        }
        // Or a power cut could keep the list's removal, and lose a rename.
        for folder in ["", "backups", "replays", "packs", "packs/replaced"] {
            disk::sync_folder(&self.path().join(folder));
        }
        disk::remove_file(&source).map_err(Error::io(&source))
    }
}
