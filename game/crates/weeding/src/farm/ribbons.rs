//! Counting feats, and pinning ribbons on the barn door.

use std::collections::BTreeMap;

use super::Farm;
use crate::garden::Pest;
use crate::{Feat, Gadget, Medal, Ribbon, Seeds, Tuning};

/// The feats of the other modes, which a farm cannot see for itself. One that is absent is 0.
pub type Deeds = BTreeMap<Feat, u64>;

impl Farm {
    pub fn feat(&self, tuning: &Tuning, elsewhere: &Deeds, feat: Feat) -> u64 {
        let Self {
            records, journal, ..
        } = self;
        let medals = |least: Medal| {
            let won = self.fair.keys().map(|&it| self.medal(tuning, it));
            won.filter(|&medal| medal >= Some(least)).count() as u64
        };
        let owned = Gadget::ALL
            .iter()
            .filter(|it| self.levels.get(it.upgrade()) > 0);
        match feat {
            Feat::Pulled => (self.goals.values()).fold(0, |all, it| all.saturating_add(it.total)),
            Feat::Field => records.furthest_field.number().into(),
            Feat::Bosses => records.bosses_beaten.into(),
            Feat::Lords => journal.lords_beaten.len() as u64,
            Feat::Kings => records.kings_beaten.into(),
            Feat::Harvest => self.harvest.number().into(),
            Feat::Chain => self.tin.best_chain.into(),
            Feat::Crops => journal.crops_burst.values().copied().map(u64::from).sum(),
            Feat::CropKinds => journal.crops_burst.len() as u64,
            Feat::Moles => journal
                .pests_beaten
                .get(&Pest::Mole)
                .map_or(0, |&it| it.into()),
            Feat::PestKinds => self.tin.pests_met.len() as u64,
            Feat::Crowns => journal.crowns.into(),
            Feat::Keepsakes => journal.keepsakes_found.len() as u64,
            Feat::BestDay => records.best_day.get() as u64,
            Feat::Contraptions => owned.count() as u64,
            Feat::Leaps => journal.leaps.into(),
            Feat::Mended => self.homestead.stages_mended().into(),
            Feat::FairMedals => medals(Medal::Bronze),
            Feat::FairGolds => medals(Medal::Gold),
            Feat::Finale => self.finale.won.into(),
            Feat::HardYears => self.finale.hard_years_won.into(),
            _ => elsewhere.get(&feat).copied().unwrap_or(0),
        }
    }

    /// Those that are earned and not yet on the door.
    pub fn ribbons_due(&self, tuning: &Tuning, elsewhere: &Deeds) -> Vec<Ribbon> {
        let asks = tuning.ribbons.iter().flat_map(|it| &it.asks);
        let due = asks.filter(|&(ribbon, &asked)| {
            !self.ribbons.contains(ribbon)
                && self.feat(tuning, elsewhere, ribbon.feat()) >= asked.into()
        });
        due.map(|(&ribbon, _)| ribbon).collect()
    }

    /// A ribbon and its pay are both the farm's, so they are saved together or not at all.
    pub fn pin_ribbons(&mut self, tuning: &Tuning, elsewhere: &Deeds) -> Vec<Ribbon> {
        let due = self.ribbons_due(tuning, elsewhere);
        let each = tuning.ribbons.as_ref().map_or(0, |it| it.seeds);
        self.seeds += Seeds::new(u64::from(each) * due.len() as u64);
        self.ribbons.extend(&due);
        due
    }
}
