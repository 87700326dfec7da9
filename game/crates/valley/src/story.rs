//! What joins the Valley to the farm.

use jiff::Timestamp;
use weeding::{Farm, Rng, Seeds};

use crate::pack::Reward;
use crate::{Board, Catalogue, Player, Stock};

/// The Valley opens once this field is cleared.
pub const OPENS_AFTER_FIELD: u32 = 2;
/// What each of the story's bosses drops.
pub const BOSS_CHEST: &str = "garden_box";

/// One farm's part in the Valley.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Traveller {
    pub player: Player,
    pub stock: Stock,
    pub board: Board,
    pub trips: u64,
    /// The farm's own counts, as far as the Valley has paid for them.
    pub days_seen: u32,
    pub bosses_seen: u32,
}

/// It stays open through replanting.
pub fn is_open(farm: &Farm) -> bool {
    farm.records.furthest_field.number() > OPENS_AFTER_FIELD
}

impl Traveller {
    /// Whether [`Traveller::keep_up`] has anything to do.
    pub fn is_behind(&self, farm: &Farm) -> bool {
        let counts = (farm.days_played, farm.records.bosses_beaten);
        is_open(farm) && counts != (self.days_seen, self.bosses_seen) || self.player.seeds > 0
    }

    /// A new day heals, each new boss leaves a chest, and Rare Seeds go to the farm.
    pub fn keep_up(&mut self, catalogue: &Catalogue, farm: &mut Farm, now: Timestamp) {
        farm.seeds += Seeds::new(self.player.take_seeds());
        if !is_open(farm) {
            return;
        }
        let mut visit = catalogue.visit(&mut self.player, now);
        if farm.days_played > self.days_seen {
            visit.adjust_hp(i64::MAX);
        }
        let qty = farm
            .records
            .bosses_beaten
            .saturating_sub(self.bosses_seen)
            .into();
        visit.grant(&Reward::Item {
            item_key: BOSS_CHEST.into(),
            qty,
        });
        self.days_seen = farm.days_played;
        self.bosses_seen = farm.records.bosses_beaten;
    }

    /// A failed one costs nothing, so it must not reroll the foes and the loot.
    pub fn count_trip(&mut self, grade: crate::Grade) {
        self.trips = self
            .trips
            .wrapping_add((grade != crate::Grade::Failed).into());
    }

    /// The same until a trip is made, so that leaving halfway rerolls nothing.
    pub fn dice(&self, farm: &Farm) -> Rng {
        Rng::new(farm.world_seed.rotate_left(24) ^ self.trips)
    }
}
