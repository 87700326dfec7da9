//! Tells by content whether a step's inputs have changed since it last succeeded.

use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::Context;
use sha2::{Digest, Sha256};

pub(crate) fn hash_file(path: &Path) -> anyhow::Result<String> {
    let unreadable = || format!("{}: cannot be read", path.display());
    let mut file = File::open(path).with_context(unreadable)?;
    let mut hasher = Sha256::new();
    let mut block = vec![0; 1 << 16];
    loop {
        match file.read(&mut block).with_context(unreadable)? {
            0 => return Ok(format!("{:x}", hasher.finalize())),
            count => hasher.update(&block[..count]),
        }
    }
}

#[derive(Clone, Default)]
pub(crate) struct Fingerprint(Sha256);

impl Fingerprint {
    pub(crate) fn text(self, text: &str) -> Self {
        Self(self.0.chain_update(text).chain_update([0]))
    }

    /// Every file under these paths, but for those in a folder with one of the `skipped` names.
    pub(crate) fn files(
        mut self,
        root: &Path,
        paths: &[&str],
        skipped: &[&str],
    ) -> anyhow::Result<Self> {
        for path in paths {
            let walk = walkdir::WalkDir::new(root.join(path))
                .sort_by_file_name()
                .into_iter();
            for entry in walk.filter_entry(|entry| {
                entry.depth() == 0 || !skipped.iter().any(|name| entry.file_name() == *name)
            }) {
                let entry = entry?;
                if entry.file_type().is_file() {
                    self = self
                        .text(&entry.path().strip_prefix(root)?.to_string_lossy())
                        .text(&hash_file(entry.path())?);
                }
            }
        }
        Ok(self)
    }

    pub(crate) fn stamp(self, file: PathBuf) -> Stamp {
        Stamp {
            file,
            inputs: format!("{:x}", self.0.finalize()),
        }
    }
}

/// The note that a step leaves of its inputs.
#[derive(Debug, PartialEq)]
pub(crate) struct Stamp {
    file: PathBuf,
    inputs: String,
}

impl Stamp {
    pub(crate) fn is_fresh(&self) -> bool {
        fs::read_to_string(&self.file).is_ok_and(|noted| noted == self.inputs)
    }

    /// Says whether there was work to do. A step that fails leaves no note, since its output may be
    /// half made.
    pub(crate) fn unless_fresh(
        &self,
        step: impl FnOnce() -> anyhow::Result<()>,
    ) -> anyhow::Result<bool> {
        if self.is_fresh() {
            return Ok(false);
        }
        self.forget();
        step()?;
        self.file.parent().map_or(Ok(()), fs::create_dir_all)?;
        fs::write(&self.file, &self.inputs)
            .with_context(|| format!("{}: cannot be written", self.file.display()))?;
        Ok(true)
    }

    pub(crate) fn forget(&self) {
        let _ = fs::remove_file(&self.file);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_step_runs_again_only_after_a_change_or_a_failure() {
        let folder = tempfile::tempdir().unwrap();
        let write = |name: &str, text: &str| fs::write(folder.path().join(name), text).unwrap();
        let stamp = || {
            Fingerprint::default()
                .files(folder.path(), &["in"], &["tests"])
                .unwrap()
                .stamp(folder.path().join("stamp"))
        };
        let runs = || stamp().unless_fresh(|| Ok(())).unwrap();
        fs::create_dir_all(folder.path().join("in/tests")).unwrap();
        write("in/a", "1");
        assert!(runs() && !runs());
        write("in/a", "1");
        write("in/tests/b", "2");
        assert!(!runs());
        write("in/a", "3");
        assert!(stamp().unless_fresh(|| anyhow::bail!("no")).is_err());
        write("in/a", "1");
        assert!(runs());
    }
}
