//! What a button does. All of it is in the button's id, so buttons outlive the program.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use valley::workshop::Editor;
use valley::{CopyId, ShortId};

use crate::commands::{Command, Who};
use crate::ids::{self, UserId};
use crate::store::Measure;

/// Old messages hold these by name, so a variant is never renamed or reshaped. A `usize` is a page.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Action {
    /// With no options.
    Run(Command, usize),
    Go(Destination),
    QuickRun(Destination),
    Pick {
        seed: u32,
        round: usize,
        spot: usize,
    },
    Item(ShortId, Option<CopyId>),
    Offer(ShortId),
    /// With what stands for the terms that the card showed.
    Deal(Deal, ShortId),
    Recipe(ShortId),
    Open(ShortId),
    Eat(ShortId),
    /// Takes it off, if it is on.
    Equip(ShortId, Option<CopyId>),
    Mutations(CopyId, usize),
    PutOff(ShortId),
    WearTitle(Option<ShortId>),
    /// Each with the seller, and the trade's number.
    Accept(UserId, u32),
    EndTrade(UserId, u32),
    Top(Measure, usize),
    Daily(Date, usize),
    Race(Date, UserId),
    ScoreForm,
    Forget,
    Entries(Editor, usize),
    /// With a level's number.
    EditEntry(Editor, ShortId, Option<u32>),
    NewOffer(ShortId),
    /// One of a draft's forms, by its place among them.
    DraftForm(DraftId, usize),
    SaveDraft(DraftId),
    CancelDraft(DraftId),
    ResetForm,
}

/// An exchange with the village. A `u64` is how many.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Deal {
    Buy(ShortId, u64),
    Sell(ShortId, u64),
    SellCopy(CopyId),
    Craft(ShortId),
    Mutate(CopyId, ShortId),
    Repair(CopyId),
    Deliver(ShortId),
}

/// The id of the interaction that opened it.
pub(crate) type DraftId = u64;

/// An area, a level and perhaps a tool.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Destination(
    pub(crate) ShortId,
    pub(crate) u32,
    pub(crate) Option<ShortId>,
);

impl Action {
    pub(crate) fn run(command: Command) -> Self {
        Self::Run(command, 0)
    }

    /// No two are alike, which is how a second press of one button is told from a new button.
    pub(crate) fn id_for(&self, owner: UserId) -> String {
        let action = serde_json::json!(self);
        format!("{:x} {:x} {action}", owner.get(), ids::random() >> 24)
    }

    pub(crate) fn from_id(id: &str) -> Option<(UserId, Self)> {
        let (owner, rest) = id.split_once(' ')?;
        let (_, action) = rest.split_once(' ')?;
        let owner = UserId::new_checked(u64::from_str_radix(owner, 16).ok()?)?;
        Some((owner, serde_json::from_str(action).ok()?))
    }

    pub(crate) fn who(&self) -> Who {
        match self {
            Self::Run(command, _) => command.who(),
            Self::Forget => Who::Anybody,
            Self::Entries(..)
            | Self::EditEntry(..)
            | Self::NewOffer(_)
            | Self::DraftForm(..)
            | Self::SaveDraft(_)
            | Self::CancelDraft(_)
            | Self::ResetForm => Who::Staff,
            _ => Who::Players,
        }
    }

    /// Whether a double click would otherwise do it twice.
    pub(crate) fn counts_once(&self) -> bool {
        matches!(
            self,
            Self::Run(Command::Eat | Command::Open, _)
                | Self::QuickRun(_)
                | Self::Deal(..)
                | Self::Open(_)
                | Self::Eat(_)
                | Self::Equip(..)
                | Self::PutOff(_)
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_longest_ids_fit_in_a_button_and_read_back() {
        let owner = UserId::new(u64::MAX);
        let key = || ShortId::of(&"é".repeat(64));
        let copy: CopyId = serde_json::from_str("1000000000000000").unwrap();
        for action in [
            Action::Run(Command::Create(Editor::Mutation), 1_000_000),
            Action::QuickRun(Destination(key(), 1000, Some(key()))),
            Action::Deal(Deal::Sell(key(), u64::MAX), key()),
            Action::Deal(Deal::Mutate(copy, key()), key()),
            Action::Equip(key(), Some(copy)),
            Action::Race(Date::MAX, owner),
            Action::EditEntry(Editor::Mutation, key(), Some(1000)),
            Action::DraftForm(u64::MAX, 10),
        ] {
            let id = action.id_for(owner);
            assert!(id.len() <= 100, "{id}");
            assert_eq!(Action::from_id(&id), Some((owner, action)));
        }
    }
}
