//! One player in one guild. This is the stored form too: add only fields with defaults.

use std::collections::BTreeSet;

use jiff::Timestamp;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use valley::games::Spotting;
use valley::{Board, CopyId, Plan, Player};
use weeding::Rng;

use crate::ids::{self, RoleId};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Member {
    pub(crate) player: Player,
    pub(crate) board: Board,
    /// As Discord last said, for text commands.
    pub(crate) language: Option<String>,
    pub(crate) last_gift: Option<Date>,
    pub(crate) gift_streak: u32,
    /// The Discord roles that have been put in the queue for granting.
    pub(crate) roles_won: BTreeSet<RoleId>,
    /// The latest, finished or not.
    pub(crate) trip: Option<Trip>,
    /// Their one open offer. Only its buttons name the buyer, who may ask to be forgotten.
    pub(crate) trade: Option<Trade>,
    /// Of the next loot. It stays until a trip is passed, so that leaving rerolls nothing.
    luck: u64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Trip {
    pub(crate) area: String,
    pub(crate) level: u32,
    pub(crate) tool: Option<String>,
    /// Of its game. It also tells this trip's buttons from an earlier one's.
    pub(crate) seed: u32,
    pub(crate) picks: Vec<usize>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Trade {
    /// Tells its buttons from an earlier offer's.
    pub(crate) number: u32,
    pub(crate) item: String,
    pub(crate) copy: Option<CopyId>,
    pub(crate) qty: u64,
    pub(crate) price: u64,
    /// A digest of the goods' wear and mutations, as they were shown.
    pub(crate) condition: String,
    pub(crate) ends: Timestamp,
}

impl Member {
    pub(crate) fn newcomer() -> Self {
        Self {
            luck: ids::random(),
            ..Self::default()
        }
    }

    pub(crate) fn dice(&self) -> Rng {
        Rng::new(self.luck)
    }

    pub(crate) fn change_luck(&mut self) {
        self.luck = ids::random();
    }
}

impl Trip {
    pub(crate) fn new(plan: &Plan) -> Self {
        Self {
            area: plan.area.to_string(),
            level: plan.level,
            tool: plan.tool.as_ref().map(ToString::to_string),
            seed: ids::random() as u32,
            picks: Vec::new(),
        }
    }

    pub(crate) fn plan(&self) -> Plan {
        Plan {
            area: self.area.as_str().into(),
            level: self.level,
            tool: self.tool.as_deref().map(Into::into),
            played_well: false,
        }
    }

    pub(crate) fn game(&self) -> Spotting {
        Spotting::new(self.level, &mut Rng::new(self.seed.into()))
    }
}
