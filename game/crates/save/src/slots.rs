//! Three farms side by side. The first is the folder itself, and the others are folders inside it.

use crate::{Error, Folder, Memo};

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
        let number = self.recall(Memo::Slot);
        let mut slots = Slot::ALL.into_iter();
        slots
            .find(|slot| number == Some(slot.0))
            .unwrap_or(Slot::FIRST)
    }

    pub fn remember_slot(&self, slot: Slot) -> Result<(), Error> {
        self.remember(Memo::Slot, slot.0)
    }
}
