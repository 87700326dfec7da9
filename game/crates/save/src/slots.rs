//! Three farms side by side. The first is the folder itself, and the others are folders inside it.

use crate::{Error, Folder, disk, document};

/// Names the slot that was last played. It holds nothing of any farm, so it may be lost.
const LAST_SLOT: &str = "slot.txt";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slot(u8);

impl Slot {
    pub const FIRST: Self = Self(1);
    pub const ALL: [Self; 3] = [Self::FIRST, Self(2), Self(3)];

    pub fn number(self) -> u8 {
        self.0
    }
}

impl Folder {
    /// A whole profile's folder, with its own scores, replays, packs and backups.
    pub fn slot(&self, slot: Slot) -> Self {
        match slot {
            Slot::FIRST => self.clone(),
            Slot(number) => Self::at(self.path().join("slots").join(number.to_string())),
        }
    }

    /// The first, unless another has been remembered.
    pub fn last_slot(&self) -> Slot {
        let bytes = disk::read(&self.path().join(LAST_SLOT), 64).unwrap_or_default();
        let text = plumbing::text::decode_lossy(&bytes);
        let mut slots = Slot::ALL.into_iter();
        slots
            .find(|slot| text.trim() == slot.0.to_string())
            .unwrap_or(Slot::FIRST)
    }

    pub fn remember_slot(&self, slot: Slot) -> Result<(), Error> {
        document::write(&self.path().join(LAST_SLOT), format!("{}\n", slot.0))
    }
}
