use crate::pack::{Amount, AreaType, ToolNeed};
use crate::{EventKey, ItemKey, MutationKey, Slot, Window};

/// Why an operation did nothing. The messages are for logs; [`crate::Wording`] has the player's.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Refusal {
    #[error("there is no {kind} `{key}`")]
    Unknown { kind: &'static str, key: String },
    #[error("the quantity must be at least 1")]
    Nothing,
    #[error("{short} more coins are needed")]
    TooPoor { short: u64 },
    #[error("the purse cannot hold that much")]
    PurseFull,
    #[error("{short} more of `{item}` are needed")]
    Missing { item: ItemKey, short: u64 },
    /// Each with how many more are needed.
    #[error("more of {} items are needed", .0.len())]
    MissingSeveral(Vec<Amount>),
    #[error("that copy is not in the bag")]
    NotOwned,
    #[error("the bag has room for only {room} more of `{item}`")]
    NoRoom { item: ItemKey, room: u64 },
    #[error("it is outside its dates")]
    Closed(Window),
    #[error("it is only for the event `{0}`")]
    EventOver(EventKey),
    #[error("it is not on sale")]
    NotOnSale,
    #[error("only {left} are left")]
    SoldOut { left: u64 },
    #[error("this player may buy only {left} more")]
    PastLimit { left: u64 },
    #[error("it is ready in {seconds} s")]
    CoolingDown { seconds: u64 },
    #[error("`{0}` is not a chest")]
    NotAChest(ItemKey),
    #[error("`{0}` is not food")]
    NotFood(ItemKey),
    #[error("there is nothing to heal")]
    Unhurt,
    #[error("`{item}` does not go in the {slot} slot")]
    WrongSlot { item: ItemKey, slot: Slot },
    #[error("`{item}` does not take `{mutation}`")]
    Incompatible {
        item: ItemKey,
        mutation: MutationKey,
    },
    #[error("it already has `{0}`")]
    AlreadyMutated(MutationKey),
    #[error("level {first} must be finished first")]
    Locked { first: u32 },
    #[error("it needs {0}")]
    NeedsTool(ToolNeed),
    #[error("there is no area of type {0}")]
    NoSuchPlace(AreaType),
    #[error("it needs level {level} of experience")]
    Inexperienced { level: u32 },
    #[error("the shop does not buy `{0}`")]
    NotWanted(ItemKey),
    #[error("`{0}` cannot be repaired")]
    PastRepair(ItemKey),
    #[error("there is nothing to repair")]
    Unworn,
    #[error("there is no chest to open")]
    NothingToOpen,
    #[error("that request is not on the board")]
    NotOnTheBoard,
    #[error("nobody else has a request")]
    NoOtherRequest,
}

impl Refusal {
    pub(crate) fn unknown(kind: &'static str, key: &impl ToString) -> Self {
        Self::Unknown {
            kind,
            key: key.to_string(),
        }
    }
}
