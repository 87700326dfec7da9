//! An embedded folder, and the files that somebody is editing laid over it.

use std::sync::{PoisonError, RwLock};

use crate::File;

pub(crate) struct Folder {
    built_in: &'static [File],
    current: RwLock<Version>,
}

#[derive(Clone, Copy)]
struct Version {
    files: &'static [File],
    revision: u64,
}

impl Folder {
    pub(crate) fn unpack(packed: &[u8]) -> Self {
        let text = miniz_oxide::inflate::decompress_to_vec(packed)
            .ok()
            .and_then(|it| String::from_utf8(it).ok());
        let mut parts = text.expect("build.rs packed it").leak().split('\0');
        let files = std::iter::from_fn(|| {
            Some(File {
                name: parts.next()?,
                text: parts.next()?,
            })
        });
        let built_in = files.collect::<Vec<_>>().leak();
        Self {
            built_in,
            current: RwLock::new(Version {
                files: built_in,
                revision: 0,
            }),
        }
    }

    pub(crate) fn files(&self) -> &'static [File] {
        self.version().files
    }

    pub(crate) fn built_in(&self) -> &'static [File] {
        self.built_in
    }

    pub(crate) fn revision(&self) -> u64 {
        self.version().revision
    }

    fn version(&self) -> Version {
        *self.current.read().unwrap_or_else(PoisonError::into_inner)
    }

    /// The edited files come last, so that their keys win.
    pub(crate) fn overlay(&self, edited: Vec<(String, String)>) {
        let mut current = self.current.write().unwrap_or_else(PoisonError::into_inner);
        let is_edited = |file: &File| edited.iter().any(|(name, _)| name == file.name);
        let mut files: Vec<File> = self
            .built_in
            .iter()
            .copied()
            .filter(|file| !is_edited(file))
            .collect();
        for (name, text) in edited {
            // What has been handed out must stay, so only a file that has changed takes more
            // memory.
            let known = current
                .files
                .iter()
                .find(|file| file.name == name && file.text == text);
            files.push(known.copied().unwrap_or_else(|| File {
                name: name.leak(),
                text: text.leak(),
            }));
        }
        *current = Version {
            files: files.leak(),
            revision: current.revision + 1,
        };
    }
}
