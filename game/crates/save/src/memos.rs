//! One-line files about this device. They hold nothing of any farm, so they may be lost, and no
//! export carries them.

use std::fmt::Display;
use std::path::PathBuf;
use std::str::FromStr;

use crate::{Error, Folder, disk, document};

const MAX_BYTES: u64 = 256;

/// Its file is `NAME.txt`.
#[derive(Clone, Copy, Debug, strum::Display)]
#[strum(serialize_all = "kebab-case")]
pub enum Memo {
    /// The one that was played last.
    Slot,
    /// Its size.
    Window,
    /// How much had been played when the player last exported, or was reminded to.
    Exported,
    /// When the game crashed, if the player could not be told then.
    UntoldCrash,
    /// The version whose highlights need not be shown again.
    News,
}

impl Folder {
    /// `None` if there is none that makes sense.
    pub fn recall<T: FromStr>(&self, memo: Memo) -> Option<T> {
        let bytes = disk::read(&self.memo_file(memo), MAX_BYTES).ok()?;
        plumbing::text::decode_lossy(&bytes).trim().parse().ok()
    }

    pub fn remember(&self, memo: Memo, value: impl Display) -> Result<(), Error> {
        document::write(&self.memo_file(memo), format!("{value}\n"))
    }

    pub fn forget(&self, memo: Memo) -> Result<(), Error> {
        let file = self.memo_file(memo);
        disk::remove_file(&file).map_err(Error::io(&file))
    }

    fn memo_file(&self, memo: Memo) -> PathBuf {
        self.path().join(format!("{memo}.txt"))
    }
}
