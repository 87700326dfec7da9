//! A profile's folder: anybody may look, and one running copy may write.

use std::collections::BTreeMap;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use weeding::History;

use crate::document::{self, Document};
use crate::{Error, Milestone, Profile, backups, disk};

#[derive(Clone, Debug)]
pub struct Folder(PathBuf);

/// What loading found.
#[derive(Debug)]
pub struct Loaded<T> {
    /// `None` if there was never a file, or if neither it nor any backup can be read.
    pub value: Option<T>,
    pub damage: Option<Damage>,
}

/// The file itself was damaged or gone, so any value came from a backup.
#[derive(Debug)]
pub struct Damage {
    pub cause: Error,
    /// Where a [`Writer`] moved the damaged file.
    pub set_aside: Option<PathBuf>,
}

impl Folder {
    pub fn at(path: impl Into<PathBuf>) -> Self {
        Self(path.into())
    }

    /// The platform's data folder; `None` for a user with no home.
    pub fn usual() -> Option<Self> {
        disk::data_folder().map(|data| Self(data.join("grandpas-farm")))
    }

    /// Writes a file for the player to take away, under a name that is not yet used, and says
    /// where.
    pub fn hand_over(&self, name: &str, extension: &str, bytes: &[u8]) -> Result<PathBuf, Error> {
        let folder = self.for_exports();
        disk::create_dir_all(&folder).map_err(Error::io(&folder))?;
        let file = unused_name(&folder, name, extension);
        disk::hand_over(&file, bytes)
            .map_err(Error::io(&file))
            .map(|()| file)
    }

    fn for_exports(&self) -> PathBuf {
        let is_usual = Self::usual().is_some_and(|usual| self.0.starts_with(usual.0));
        disk::downloads_folder()
            .filter(|_| is_usual)
            .unwrap_or_else(|| self.0.join("exports"))
    }

    pub fn path(&self) -> &Path {
        &self.0
    }

    /// Loads as the game would, but changes nothing, unless there is an import to finish.
    pub fn peek(&self) -> Result<Loaded<Profile>, Error> {
        self.look_once_whole()
    }

    pub fn peek_scores(&self) -> Result<Loaded<History>, Error> {
        self.look_once_whole()
    }

    pub fn crash_log(&self) -> PathBuf {
        self.0.join("crash.txt")
    }

    /// Replaces the last one.
    pub fn log_crash(&self, text: &str) -> Result<(), Error> {
        let file = self.crash_log();
        disk::make_room_for(&file).map_err(Error::io(&file))?;
        document::write(&file, text)
    }

    /// Becomes the folder's one writer, until the result is dropped or the process ends.
    pub fn lock(&self) -> Result<Writer, Error> {
        disk::create_dir_all(&self.0).map_err(Error::io(&self.0))?;
        let path = self.0.join("lock");
        let lock = disk::lock(&path)
            .map_err(Error::io(&path))?
            .ok_or(Error::InUse {
                folder: self.0.clone(),
            })?;
        self.finish_changes()?;
        self.clear_leftovers();
        Ok(Writer {
            folder: self.clone(),
            _lock: lock,
            written: BTreeMap::new(),
        })
    }

    pub(crate) fn file<D: Document>(&self) -> PathBuf {
        self.0.join(format!("{}.json", D::NAME))
    }

    fn look_once_whole<D: Document>(&self) -> Result<Loaded<D>, Error> {
        if self.has_unfinished_changes() {
            self.lock()?;
        }
        self.look()
    }

    fn look<D: Document>(&self) -> Result<Loaded<D>, Error> {
        let cause = match document::read(&self.file::<D>()) {
            Ok(value) => {
                return Ok(Loaded {
                    value: Some(value),
                    damage: None,
                });
            }
            Err(error) if is_missing(&error) || matches!(error, Error::Damaged { .. }) => error,
            Err(error) => return Err(error),
        };
        let mut value = None;
        for backup in backups::newest_first(&self.0, D::NAME) {
            match document::read(&backup.file) {
                Ok(good) => {
                    value = Some(good);
                    break;
                }
                // An older backup would throw away what the newer game saved.
                Err(error) if error.is_newer() => return Err(error),
                Err(_) => {}
            }
        }
        let is_new = value.is_none() && is_missing(&cause);
        Ok(Loaded {
            value,
            damage: (!is_new).then_some(Damage {
                cause,
                set_aside: None,
            }),
        })
    }
}

pub(crate) fn unused_name(folder: &Path, name: &str, extension: &str) -> PathBuf {
    let mut names = (1..u64::MAX).map(|number| folder.join(format!("{name}-{number}.{extension}")));
    names
        .find(|path| !disk::exists(path))
        .expect("no folder holds that many files")
}

fn is_missing(error: &Error) -> bool {
    matches!(error, Error::Io { cause, .. } if cause.kind() == ErrorKind::NotFound)
}

#[derive(Debug)]
pub struct Writer {
    pub(crate) folder: Folder,
    _lock: disk::Lock,
    /// The text last stored, by document.
    written: BTreeMap<&'static str, String>,
}

impl Writer {
    /// Loads the profile, and moves a damaged file out of harm's way.
    pub fn load(&mut self) -> Result<Loaded<Profile>, Error> {
        self.recover()
    }

    pub fn save(&mut self, profile: &Profile) -> Result<(), Error> {
        self.store(profile)
    }

    pub fn load_scores(&mut self) -> Result<Loaded<History>, Error> {
        self.recover()
    }

    pub fn save_scores(&mut self, scores: &History) -> Result<(), Error> {
        self.store(scores)
    }

    /// Keeps a copy for good, before a step that cannot be undone.
    pub fn back_up(&mut self, profile: &Profile, before: Milestone) -> Result<(), Error> {
        self.folder.finish_changes()?;
        let text = document::encode(&profile.to_json());
        backups::add(&self.folder.0, Profile::NAME, &text, Some(before))
    }

    pub(crate) fn forget_what_was_written(&mut self) {
        self.written.clear();
    }

    fn recover<D: Document>(&mut self) -> Result<Loaded<D>, Error> {
        self.folder.finish_changes()?;
        let mut loaded = self.folder.look::<D>()?;
        if let Some(damage) = &mut loaded.damage
            && !is_missing(&damage.cause)
        {
            let file = self.folder.file::<D>();
            let aside = unused_name(&self.folder.0, &format!("{}-damaged", D::NAME), "json");
            disk::rename(&file, &aside).map_err(Error::io(&file))?;
            damage.set_aside = Some(aside);
        }
        Ok(loaded)
    }

    fn store<D: Document>(&mut self, value: &D) -> Result<(), Error> {
        let text = document::encode(&value.to_json());
        if self.written.get(D::NAME) == Some(&text) {
            return Ok(());
        }
        // Whatever is there now, this must not be the write that destroys a newer or damaged file.
        self.recover::<D>()?;
        document::write(&self.folder.file::<D>(), &text)?;
        // The newest backup equals the file, so recovering from it loses nothing. The save itself
        // is done, so a backup that cannot be written is no failure, and the next save tries again.
        if backups::mirror(&self.folder.0, value, &text).is_ok() {
            self.written.insert(D::NAME, text);
        } else {
            self.written.remove(D::NAME);
        }
        Ok(())
    }
}
