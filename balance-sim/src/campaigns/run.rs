//! One campaign, and what is noted of it.

use std::collections::BTreeMap;

use bots::Campaign;
use weeding::garden::{Crop, Keepsake, Pest};
use weeding::{Contest, Farm, Field, Harvest, Offer, Site, Stat, Tuning, Upgrade};

use super::saves::Saves;

/// A harvest that lasts this long will never end.
pub(crate) const MAX_DAYS_A_HARVEST: u32 = 300;
const MAX_DAYS_TO_FINALE: usize = 1000;
/// What a visit to the barn is taken to last.
pub(crate) const BARN_SECONDS: f64 = 20.0;
/// With nothing new left to buy, a player replants once a field has taken this many days.
const DAYS_TO_TIRE: usize = 10;

/// How far a campaign goes. It replants at each ending until its last harvest.
#[derive(Clone, Copy)]
pub(crate) struct Plan {
    pub(crate) harvests: u32,
    pub(crate) until: Until,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Until {
    Ending,
    Days(u32),
    /// On entering it.
    Field(Field),
    /// Each harvest goes past the King, and on until all that it opens has been bought.
    Everything,
    /// The same, and then on until the Old Bramble has fallen.
    Finale,
}

impl Plan {
    pub(crate) const STORY: Self = Self {
        harvests: 1,
        until: Until::Ending,
    };

    /// A run that is stopped early might yet have finished.
    pub(crate) fn write_days(self, days: f64) -> String {
        match self.until {
            Until::Days(most) if days.is_infinite() => format!("over {most}"),
            _ => crate::table::figure(days),
        }
    }

    pub(crate) fn finale(tuning: &Tuning) -> Self {
        Self {
            until: Until::Finale,
            ..Self::everything(tuning)
        }
    }

    pub(crate) fn everything(tuning: &Tuning) -> Self {
        let last = tuning
            .upgrades
            .values()
            .map(|node| node.harvest.number())
            .max();
        Self {
            harvests: last.unwrap_or(1).min(100),
            until: Until::Everything,
        }
    }
}

/// Something met for the first time in any harvest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Novelty {
    Field(Field),
    Upgrade(Upgrade),
    King,
    Tin,
    Pest(Pest),
    Keepsake(Keepsake),
    Crop(Crop),
    Stage(Site, u8),
    Contest(Contest),
    Bramble,
}

#[derive(Clone, Copy)]
pub(crate) struct Moment {
    pub(crate) day: u32,
    /// With the visits to the barn.
    pub(crate) minutes: f64,
}

pub(crate) struct DayRecord {
    pub(crate) harvest: Harvest,
    pub(crate) field: Field,
    /// The field and how far through it, at dusk.
    pub(crate) position: f64,
    pub(crate) pulled: u32,
    pub(crate) income: f64,
    /// After shopping.
    pub(crate) wallet: f64,
    pub(crate) purchases: u32,
    pub(crate) is_ending: bool,
    pub(crate) stomp_damage: f64,
    /// Of the day's average plant.
    pub(crate) health: f64,
    /// Shares of the coins dropped.
    pub(crate) to_ants: f64,
    pub(crate) to_dusk: f64,
    pub(crate) seconds: f64,
}

#[derive(Default)]
pub(crate) struct Run {
    pub(crate) days: Vec<DayRecord>,
    pub(crate) firsts: BTreeMap<Novelty, Moment>,
    /// What was on sale, at whatever price.
    pub(crate) offered: bots::UpgradeSet,
    /// When each field's goal was met, in days and parts of a day.
    pub(crate) goals_met: BTreeMap<(Harvest, Field), f64>,
    /// The farm on its last dawn in each field, but for the King's.
    pub(crate) farms: Vec<Farm>,
    pub(crate) minutes: f64,
    /// Whether it got as far as its plan.
    pub(crate) is_complete: bool,
}

impl Run {
    pub(crate) fn play(campaign: &mut Campaign, tuning: &Tuning, plan: Plan) -> Self {
        Self::play_saving(campaign, tuning, plan, None).expect("only saving can fail")
    }

    pub(crate) fn play_saving(
        campaign: &mut Campaign,
        tuning: &Tuning,
        plan: Plan,
        mut saves: Option<Saves>,
    ) -> Result<Self, save::Error> {
        let mut run = Self::default();
        let mut days_this_harvest = 0;
        let mut save = |step: fn(&mut Saves, &Farm) -> Result<(), save::Error>, farm: &Farm| {
            saves.as_mut().map_or(Ok(()), |saves| step(saves, farm))
        };
        campaign.read_mail();
        save(Saves::save, &campaign.farm)?;
        loop {
            run.is_complete = run.has_reached(plan, &campaign.farm, tuning);
            if run.is_complete
                || plan.until == Until::Finale && run.days.len() >= MAX_DAYS_TO_FINALE
                || days_this_harvest >= MAX_DAYS_A_HARVEST && !matches!(plan.until, Until::Days(_))
            {
                run.note_farm(campaign.farm.clone(), tuning);
                return Ok(run);
            }
            let farm = &campaign.farm;
            let is_done_here = match plan.until {
                Until::Finale if farm.harvest.number() >= plan.harvests => {
                    run.has_bought_all(farm, tuning) && run.days_in(farm) >= DAYS_TO_TIRE
                }
                Until::Everything | Until::Finale => {
                    farm.field > tuning.infestation.king.field && run.has_bought_all(farm, tuning)
                }
                _ => farm.ending_due,
            };
            if is_done_here
                && (farm.harvest.number() < plan.harvests || plan.until == Until::Finale)
                && farm.replant_offer(tuning).is_some()
            {
                campaign.read_mail();
                save(Saves::before_replanting, &campaign.farm)?;
                campaign.replant();
                days_this_harvest = 0;
                save(Saves::save, &campaign.farm)?;
            } else if farm.ending_due {
                campaign.keep_going();
                save(Saves::save, &campaign.farm)?;
            }
            run.play_day(campaign, tuning);
            run.visit_fair(campaign);
            days_this_harvest += 1;
            save(Saves::save, &campaign.farm)?;
        }
    }

    fn has_reached(&self, plan: Plan, farm: &Farm, tuning: &Tuning) -> bool {
        let is_last_harvest = farm.harvest.number() >= plan.harvests;
        match plan.until {
            Until::Ending => {
                farm.ending_due && (is_last_harvest || farm.replant_offer(tuning).is_none())
            }
            Until::Finale => farm.finale.won,
            Until::Days(days) => self.days.len() >= days as usize,
            Until::Field(field) => is_last_harvest && farm.field >= field,
            Until::Everything => {
                is_last_harvest
                    && farm.field > tuning.infestation.king.field
                    && self.has_bought_all(farm, tuning)
            }
        }
    }

    /// The days running that it has spent in the farm's field.
    fn days_in(&self, farm: &Farm) -> usize {
        let here = |day: &&DayRecord| (day.harvest, day.field) == (farm.harvest, farm.field);
        self.days.iter().rev().take_while(here).count()
    }

    /// One try a day: at a contest in which it has no medal, or else at the Old Bramble.
    fn visit_fair(&mut self, campaign: &mut Campaign) {
        let is_tried = |it: &Contest| self.firsts.contains_key(&Novelty::Contest(*it));
        let contest = campaign.contests_to_win().min_by_key(is_tried);
        let bramble = (!campaign.farm.finale.won).then(|| campaign.fight_bramble());
        let (novelty, tally) = match (bramble.flatten(), contest) {
            (Some(tally), _) => (Novelty::Bramble, tally),
            (None, Some(contest)) => (Novelty::Contest(contest), campaign.enter(contest)),
            (None, None) => return,
        };
        self.minutes += (tally.seconds + BARN_SECONDS) / 60.0;
        let now = self.now();
        self.firsts.entry(novelty).or_insert(now);
    }

    fn now(&self) -> Moment {
        Moment {
            day: self.days.len() as u32,
            minutes: self.minutes,
        }
    }

    /// Of the tree's nodes that this harvest opens, but for those that its choices rule out.
    fn has_bought_all(&self, farm: &Farm, tuning: &Tuning) -> bool {
        let mut open = tuning
            .upgrades
            .iter()
            .filter(|(_, node)| node.harvest <= farm.harvest);
        open.all(|(&it, _)| {
            self.firsts.contains_key(&Novelty::Upgrade(it))
                || tuning.rivals(it).any(|rival| farm.levels.get(rival) > 0)
        })
    }

    fn note_farm(&mut self, farm: Farm, tuning: &Tuning) {
        if !farm.king_is_due(tuning) && !farm.ending_due {
            self.farms
                .pop_if(|last| (last.harvest, last.field) == (farm.harvest, farm.field));
            self.farms.push(farm);
        }
    }

    fn play_day(&mut self, campaign: &mut Campaign, tuning: &Tuning) {
        let dawn = campaign.farm.clone();
        let situation = dawn.situation(tuning);
        let goal = dawn.field_goal(tuning) as f64;
        let log = campaign.play_day();
        let tally = &log.tally;
        let farm = &campaign.farm;
        let pulled = log.tally.total_pulled();
        let (before, after) = (dawn.pulled as f64, dawn.pulled as f64 + f64::from(pulled));
        if after >= goal {
            let part = ((goal - before) / f64::from(pulled.max(1))).max(0.0);
            self.goals_met
                .entry((log.harvest, log.field))
                .or_insert(self.days.len() as f64 + part);
        }
        let health: f64 = dawn
            .biome(tuning)
            .mix
            .shares()
            .map(|(kind, share)| share * tuning.plants[&kind].health)
            .sum();
        let share =
            |coins: weeding::Coins| coins.get() / tally.dropped.get().max(f64::MIN_POSITIVE);
        self.days.push(DayRecord {
            harvest: log.harvest,
            field: log.field,
            position: f64::from(log.field.number()) + (after / goal).min(1.0),
            pulled,
            income: tally.collected.get().floor(),
            wallet: farm.coins.get().floor(),
            purchases: log.bought.len() as u32,
            is_ending: tally.king_beaten,
            stomp_damage: situation.stat(tuning, Stat::StompDamage),
            health: (health * situation.stat(tuning, Stat::Difficulty)).min(1e300),
            to_ants: share(tally.carried_off),
            to_dusk: share(tally.lost),
            seconds: tally.seconds,
        });

        // A new pest has its card at the start of its day.
        let at_dawn = self.now();
        for &pest in &farm.tin.pests_met {
            self.firsts.entry(Novelty::Pest(pest)).or_insert(at_dawn);
        }
        self.minutes += (tally.seconds + BARN_SECONDS) / 60.0;
        let now = self.now();
        let stages = farm.homestead.stages.iter();
        let crops = farm.tin.notes_read.iter().filter_map(|note| match *note {
            weeding::Note::Crop(crop) => Some(Novelty::Crop(crop)),
            _ => None,
        });
        let keepsakes = farm.journal.keepsakes_found.iter().copied();
        let owned = farm
            .levels
            .iter()
            .map(|(upgrade, _)| Novelty::Upgrade(upgrade));
        for novelty in owned
            .chain([Novelty::Field(farm.field)])
            .chain(farm.tin.found.then_some(Novelty::Tin))
            .chain(keepsakes.map(Novelty::Keepsake))
            .chain(stages.map(|(&site, &stage)| Novelty::Stage(site, stage)))
            .chain(crops)
            .chain(dawn.king_is_due(tuning).then_some(Novelty::King))
        {
            self.firsts.entry(novelty).or_insert(now);
        }
        for upgrade in tuning.for_sale() {
            if !self.offered.has(upgrade)
                && !matches!(farm.offer(tuning, upgrade), Offer::Locked(_))
            {
                self.offered = self.offered.with(upgrade);
            }
        }
        self.note_farm(dawn, tuning);
    }

    /// To the first ending; infinity if there was none.
    pub(crate) fn days_to_finish(&self) -> f64 {
        self.days
            .iter()
            .position(|day| day.is_ending)
            .map_or(f64::INFINITY, |index| index as f64 + 1.0)
    }

    /// To the first ending, or all that were played if there was none.
    pub(crate) fn minutes_to_finish(&self) -> f64 {
        let days = self.days.iter().take(self.days_to_finish() as usize);
        days.map(|day| (day.seconds + BARN_SECONDS) / 60.0).sum()
    }

    /// To the ending, or to the end of the last harvest where the plan has several; infinity if it
    /// never came.
    pub(crate) fn length(&self, plan: Plan) -> f64 {
        match plan.until {
            Until::Ending | Until::Everything | Until::Finale if plan.harvests > 1 => {
                if self.is_complete {
                    self.days.len() as f64
                } else {
                    f64::INFINITY
                }
            }
            _ => self.days_to_finish(),
        }
    }

    /// From the start of that harvest.
    pub(crate) fn days_to_reach(&self, harvest: Harvest, field: Field) -> f64 {
        let days = || self.days.iter().filter(|day| day.harvest == harvest);
        days()
            .position(|day| day.field >= field)
            .map_or(f64::INFINITY, |days| days as f64)
    }

    /// The most days running with no purchase, and the last of them. An ending comes instead of the
    /// barn.
    pub(crate) fn longest_wait(&self) -> (u32, u32) {
        let mut longest = (0, 0);
        let mut wait = 0;
        for (day, number) in self.days.iter().zip(1..) {
            wait = if day.purchases == 0 && !day.is_ending {
                wait + 1
            } else {
                0
            };
            longest = if wait > longest.0 {
                (wait, number)
            } else {
                longest
            };
        }
        longest
    }

    /// The longest stretch with nothing new, in minutes, and when it began.
    pub(crate) fn longest_lull(&self) -> (f64, f64) {
        self.longest_lull_before(self.minutes)
    }

    pub(crate) fn longest_lull_before(&self, end: f64) -> (f64, f64) {
        let mut times: Vec<f64> = self
            .firsts
            .values()
            .map(|first| first.minutes)
            .filter(|&minutes| minutes < end)
            .chain([0.0, end])
            .collect();
        times.sort_by(f64::total_cmp);
        times
            .windows(2)
            .map(|pair| (pair[1] - pair[0], pair[0]))
            .max_by(|a, b| a.0.total_cmp(&b.0))
            .unwrap_or_default()
    }
}
