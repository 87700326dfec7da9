//! Brings a folder up to date, and never touches a file that it did not make.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::io::Write;
use std::path::{Component, Path, PathBuf};

use anyhow::{Context, bail, ensure};
use atomic_write_file::AtomicWriteFile;
use tempfile::TempDir;

/// Lists what was made last time, so that a page that is gone can be removed.
const LIST: &str = ".generated";

/// By their paths, written with `/`.
#[derive(Default)]
pub(crate) struct Files(BTreeMap<String, Vec<u8>>);

/// Changes that are written out, and have only to be renamed into place.
pub(crate) struct Staged {
    waiting_room: TempDir,
    targets: Vec<PathBuf>,
    obsolete: Vec<PathBuf>,
}

impl Files {
    pub(crate) fn add(&mut self, path: impl Into<String>, bytes: impl Into<Vec<u8>>) {
        self.0.insert(path.into(), bytes.into());
    }

    pub(crate) fn extend(&mut self, more: Self) {
        self.0.extend(more.0);
    }

    pub(crate) fn get(&self, path: &str) -> Option<&[u8]> {
        self.0.get(path).map(Vec::as_slice)
    }

    pub(crate) fn len(&self) -> usize {
        self.0.len()
    }

    /// The files there that are different, missing, or no longer made.
    pub(crate) fn stale_in(&self, folder: &Path) -> Vec<PathBuf> {
        self.changed_in(folder)
            .map(|(path, _)| path)
            .chain(self.obsolete_in(folder))
            .collect()
    }

    pub(crate) fn stage(&self, folder: &Path) -> anyhow::Result<Staged> {
        let unwritable = |path: &Path| format!("{}: cannot be written", path.display());
        self.refuse_strangers(folder)?;
        fs::create_dir_all(folder).with_context(|| unwritable(folder))?;
        let waiting_room = tempfile::tempdir_in(folder).with_context(|| unwritable(folder))?;
        let list: String = self.0.keys().map(|name| format!("{name}\n")).collect();
        let list =
            Some((folder.join(LIST), list.as_bytes())).filter(|(path, bytes)| differs(path, bytes));
        let mut targets = Vec::new();
        for (target, bytes) in self.changed_in(folder).chain(list) {
            ensure!(
                !target.is_dir(),
                "{}: a folder is in the way",
                target.display()
            );
            (target.parent().map_or(Ok(()), fs::create_dir_all))
                .and_then(|()| {
                    fs::write(waiting_room.path().join(targets.len().to_string()), bytes)
                })
                .with_context(|| unwritable(&target))?;
            targets.push(target);
        }
        Ok(Staged {
            waiting_room,
            targets,
            obsolete: self.obsolete_in(folder),
        })
    }

    fn refuse_strangers(&self, folder: &Path) -> anyhow::Result<()> {
        let own = BTreeSet::from_iter(listed_in(folder).into_iter().map(|it| folder.join(it)));
        let is_there = |path: &PathBuf| path.symlink_metadata().is_ok_and(|it| !it.is_dir());
        let mut targets = self.changed_in(folder).map(|(path, _)| path);
        match targets.find(|path| is_there(path) && !own.contains(path)) {
            Some(path) => bail!(
                "{}: docs-gen did not make this file, and will not replace it; \
                 move it, or choose another folder",
                path.display()
            ),
            None => Ok(()),
        }
    }

    fn changed_in<'a>(&'a self, folder: &'a Path) -> impl Iterator<Item = (PathBuf, &'a [u8])> {
        self.0
            .iter()
            .map(|(name, bytes)| (folder.join(name), &bytes[..]))
            .filter(|(path, bytes)| differs(path, bytes))
    }

    fn obsolete_in(&self, folder: &Path) -> Vec<PathBuf> {
        let listed = listed_in(folder).into_iter();
        let gone = listed.filter(|name| !self.0.contains_key(name));
        gone.map(|name| folder.join(name))
            .filter(|path| path.is_file())
            .collect()
    }
}

/// What an earlier build made there.
fn listed_in(folder: &Path) -> Vec<String> {
    let list = fs::read_to_string(folder.join(LIST)).unwrap_or_default();
    let is_inside = |name: &&str| {
        Path::new(name)
            .components()
            .all(|part| matches!(part, Component::Normal(_)))
    };
    list.lines().filter(is_inside).map(String::from).collect()
}

fn differs(path: &Path, bytes: &[u8]) -> bool {
    !fs::read(path).is_ok_and(|found| found == bytes)
}

impl Staged {
    /// Gives how many files changed.
    pub(crate) fn commit(self) -> anyhow::Result<usize> {
        for (index, target) in self.targets.iter().enumerate() {
            fs::rename(self.waiting_room.path().join(index.to_string()), target)
                .with_context(|| format!("{}: cannot be replaced", target.display()))?;
        }
        for path in &self.obsolete {
            fs::remove_file(path)
                .with_context(|| format!("{}: cannot be removed", path.display()))?;
        }
        Ok(self
            .targets
            .iter()
            .filter(|path| !path.ends_with(LIST))
            .count()
            + self.obsolete.len())
    }
}

/// Replaces scattered files, and none until all are written out.
pub(crate) fn replace<T: AsRef<[u8]>>(
    files: impl IntoIterator<Item = (PathBuf, T)>,
) -> anyhow::Result<()> {
    let unwritable = |path: &Path| format!("{}: cannot be written", path.display());
    let mut written = Vec::new();
    for (path, text) in files
        .into_iter()
        .filter(|(path, text)| !path.is_file() || differs(path, text.as_ref()))
    {
        // A device or a pipe must be written to, never renamed over.
        if path.exists() && !path.is_file() {
            fs::write(&path, text).with_context(|| unwritable(&path))?;
            continue;
        }
        let file = (path.parent().map_or(Ok(()), fs::create_dir_all))
            .and_then(|()| AtomicWriteFile::open(&path))
            .and_then(|mut file| file.write_all(text.as_ref()).map(|()| file));
        written.push((file.with_context(|| unwritable(&path))?, path));
    }
    written
        .into_iter()
        .try_for_each(|(file, path)| file.commit().with_context(|| unwritable(&path)))
}
