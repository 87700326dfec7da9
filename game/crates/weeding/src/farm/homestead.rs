//! The six ruined sites, and the baskets of produce that mend them a stage at a time.

use std::collections::BTreeMap;

use super::{Farm, Produce};
use crate::day::Tally;
use crate::garden::ids;
use crate::tuning::{GardenRules, HomesteadTuning, Modest};
use crate::{Situation, Stat, Tuning};

ids! {
    /// A place on the homestead.
    Site {
        KitchenGarden = 0,
        Porch = 1,
        Shed = 2,
        Greenhouse = 3,
        Mill = 4,
        Bandstand = 5,
    }
}

impl Site {
    pub const STAGES: u8 = 3;
    /// By the kitchen garden and the greenhouse, once they are whole.
    pub(crate) const BEDS_ADDED: u32 = Self::STAGES as u32 + 1;
}

/// What a stage gives, where that is not a bed, a slot or contests.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Boon {
    Loan,
    GoalsClaimed,
    Rebuy,
    Redraw,
    Heirloom,
    LastBed,
    Forecast,
    DuskGathers,
    Farmhand,
    Finale,
}

impl Boon {
    fn stage(self) -> (Site, u8) {
        match self {
            Self::Loan => (Site::Shed, 1),
            Self::GoalsClaimed => (Site::Shed, 2),
            Self::Rebuy => (Site::Shed, 3),
            Self::Redraw => (Site::Greenhouse, 1),
            Self::Heirloom => (Site::Greenhouse, 2),
            Self::LastBed => (Site::Greenhouse, 3),
            Self::Forecast => (Site::Mill, 1),
            Self::DuskGathers => (Site::Mill, 2),
            Self::Farmhand => (Site::Mill, 3),
            Self::Finale => (Site::Bandstand, 3),
        }
    }
}

/// It outlasts replanting.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Homestead {
    pub stages: BTreeMap<Site, u8>,
    /// What is in each site's basket. Turning to another site loses none of it.
    pub baskets: BTreeMap<Site, BTreeMap<Produce, u32>>,
    /// With none, or once that site must wait, the work goes on in the tuning's order.
    pub chosen: Option<Site>,
    /// Stages whose page of Grandma's almanac is yet to be read, oldest first.
    pub unread: Vec<(Site, u8)>,
    pub spell: super::Spell,
}

/// One line of a basket.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Need {
    pub produce: Produce,
    pub has: u32,
    pub asks: u32,
}

impl Need {
    fn share(&self) -> f64 {
        f64::from(self.has) / f64::from(self.asks)
    }
}

impl Homestead {
    /// From 0, a ruin.
    pub fn stage(&self, site: Site) -> u8 {
        self.stages.get(&site).copied().unwrap_or(0)
    }

    pub fn stages_mended(&self) -> u32 {
        self.stages.values().copied().map(u32::from).sum()
    }

    pub fn gives(&self, boon: Boon) -> bool {
        let (site, stage) = boon.stage();
        self.stage(site) >= stage
    }

    /// The stage that every site has reached.
    pub fn round(&self) -> u8 {
        let stages = Site::ALL.iter().map(|&site| self.stage(site));
        stages.min().unwrap_or(0)
    }

    /// No site gets two stages ahead of another, and the stage that opens the finale comes last.
    pub fn can_mend(&self, site: Site) -> bool {
        let stage = self.stage(site);
        let is_last = self.stages_mended() + 1 == Site::ALL.len() as u32 * u32::from(Site::STAGES);
        stage == self.round()
            && stage < Site::STAGES
            && ((site, stage + 1) != Boon::Finale.stage() || is_last)
    }
}

impl Farm {
    /// `None` until the tin is found, and under a tuning with no homestead.
    pub(super) fn homestead_tuning<'a>(&self, tuning: &'a Tuning) -> Option<&'a HomesteadTuning> {
        self.garden(tuning).and(tuning.homestead.as_ref())
    }

    pub fn has_homestead(&self, tuning: &Tuning) -> bool {
        self.homestead_tuning(tuning).is_some()
    }

    /// Each stage adds to what crops and crowns are worth. A crown is part of the royal bounty too.
    pub(super) fn enrich(&self, tuning: &Tuning, rules: &mut GardenRules) {
        let Some(homestead) = self.homestead_tuning(tuning) else {
            return;
        };
        let stages = f64::from(self.homestead.stages_mended());
        for crop in rules.crops.values_mut() {
            crop.worth *= libm::pow(homestead.richer, stages);
        }
        let bounty = |it: Situation| it.stat(tuning, Stat::BossBounty);
        let royal = bounty(self.situation(tuning)) / bounty(Situation::default()).max(1e-9);
        rules.guards.crown_worth *= (1.0 + homestead.crown_bonus * stages) * royal;
    }

    /// The site that the day's produce goes to.
    pub fn site_in_hand(&self, tuning: &Tuning) -> Option<Site> {
        let homestead = &self.homestead;
        let stages = self.homestead_tuning(tuning)?.stages.iter();
        let this_round = stages.skip(usize::from(homestead.round()) * Site::ALL.len());
        let mut sites = homestead
            .chosen
            .into_iter()
            .chain(this_round.map(|it| it.site));
        sites.find(|&site| homestead.can_mend(site))
    }

    /// For a site's next stage. Empty for one that is whole.
    pub fn basket(&self, tuning: &Tuning, site: Site) -> Vec<Need> {
        let stages = tuning.homestead.iter().flat_map(|it| &it.stages);
        let mut own = stages.filter(|stage| stage.site == site);
        let next = own.nth(self.homestead.stage(site).into());
        let held = self.homestead.baskets.get(&site);
        let need = |(&produce, &asks): (&Produce, &u32)| Need {
            produce,
            has: held
                .and_then(|it| it.get(&produce))
                .map_or(0, |&has| has.min(asks)),
            asks,
        };
        next.into_iter()
            .flat_map(|it| &it.basket)
            .map(need)
            .collect()
    }

    /// The lines of the basket in hand that are not yet full, the furthest behind first.
    pub fn needs(&self, tuning: &Tuning) -> Vec<Need> {
        let site = self.site_in_hand(tuning);
        let mut needs = site.map_or(Vec::new(), |site| self.basket(tuning, site));
        needs.retain(|need| need.has < need.asks);
        needs.sort_by(|a, b| a.share().total_cmp(&b.share()));
        needs
    }

    /// Whether the mending has come as far as so many stages, and a share of the next.
    pub(super) fn has_mended(&self, tuning: &Tuning, Modest(stages): Modest) -> bool {
        let whole = f64::from(self.homestead.stages_mended());
        if whole >= stages || whole + 1.0 <= stages {
            return whole >= stages;
        }
        let share = |&site: &Site| {
            let basket = self.basket(tuning, site);
            basket.iter().map(Need::share).reduce(f64::min)
        };
        let mut shares = Site::ALL.iter().filter_map(share);
        shares.any(|share| whole + share >= stages)
    }

    /// Says which site, if any, has reached its next stage.
    pub(super) fn fill_basket(&mut self, tuning: &Tuning, tally: &Tally) -> Option<Site> {
        let site = self.site_in_hand(tuning)?;
        for need in self.basket(tuning, site) {
            let has = need.has.saturating_add(need.produce.in_tally(tally));
            let basket = self.homestead.baskets.entry(site).or_default();
            basket.insert(need.produce, has.min(need.asks));
        }
        self.needs(tuning).is_empty().then(|| self.mend(site))
    }

    /// The neighbours finish the basket in hand, if enough of it is the player's own.
    pub(super) fn accept_help(&mut self, tuning: &Tuning) -> Option<Site> {
        let enough = self.homestead_tuning(tuning)?.helped_from;
        let site = self.site_in_hand(tuning)?;
        let basket = self.basket(tuning, site);
        let filled = basket.iter().map(Need::share).sum::<f64>() / basket.len() as f64;
        (filled >= enough).then(|| self.mend(site))
    }

    fn mend(&mut self, site: Site) -> Site {
        let homestead = &mut self.homestead;
        let stage = homestead.stage(site) + 1;
        homestead.stages.insert(site, stage);
        homestead.baskets.remove(&site);
        homestead.chosen = None;
        homestead.unread.push((site, stage));
        site
    }
}
