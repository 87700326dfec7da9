//! What a set of keepsakes is worth on a late farm with every slot, and a search for the best.

use bots::Player;
use weeding::day::Setup;
use weeding::garden::Keepsake;
use weeding::{Farm, Rng, Site};

use super::coins;
use crate::campaigns::Run;
use crate::lab::Lab;

/// Of each run, the farms of so many last fields are played on.
const LAST_FIELDS: usize = 10;

/// The same dawns for every set.
pub(crate) struct Dawns<'a> {
    lab: &'a Lab,
    setups: Vec<Setup>,
    pub(crate) slots: usize,
    /// Each dawn's coins with keepsakes drawn at random.
    at_random: Vec<f64>,
}

/// Sets that are one build, or two.
pub(crate) fn overlap(a: &[Keepsake], b: &[Keepsake]) -> usize {
    a.iter().filter(|it| b.contains(it)).count()
}

impl<'a> Dawns<'a> {
    /// `None` without a garden.
    pub(crate) fn of(lab: &'a Lab, runs: &[Run], days: u32) -> Option<Self> {
        let pool: Vec<Keepsake> = lab
            .tuning
            .garden
            .as_ref()?
            .keepsakes
            .keys()
            .copied()
            .collect();
        let late = runs
            .iter()
            .flat_map(|run| run.farms.iter().rev().take(LAST_FIELDS));
        let mut farms: Vec<Farm> = late.filter(|it| it.tin.found).cloned().collect();
        for farm in &mut farms {
            farm.homestead.stages.insert(Site::Porch, Site::STAGES);
        }
        let slots = farms.first()?.keepsake_slots(&lab.tuning).min(pool.len());
        let dawn = |(farm, day): (&Farm, u32)| {
            let days_played = farm.days_played + day;
            Farm {
                days_played,
                ..farm.clone()
            }
            .plan_day(&lab.tuning)
        };
        let mut dawns = Self {
            lab,
            setups: farms.iter().cycle().zip(0..days).map(dawn).collect(),
            slots,
            at_random: Vec::new(),
        };
        dawns.at_random = lab.each("keepsakes", days, |day| {
            let mut rng = Rng::new(lab.seed_of(day));
            let mut pool = pool.clone();
            let drawn: Vec<Keepsake> = (0..slots)
                .map(|_| pool.swap_remove(rng.below(pool.len() as u32) as usize))
                .collect();
            dawns.coins(day, &drawn)
        });
        Some(dawns)
    }

    /// In plants, so that every field counts alike.
    fn coins(&self, day: u32, set: &[Keepsake]) -> f64 {
        let mut setup = self.setups[day as usize].clone();
        let (Some(garden), Some(tables)) = (&mut setup.garden, &self.lab.tuning.garden) else {
            return 0.0;
        };
        let worn = tables.keepsakes.iter().filter(|it| set.contains(it.0));
        garden.keepsakes = worn.map(|(&it, &number)| (it, number)).collect();
        let worth = garden.plant_worth.get().max(1e-9);
        let skill = self.lab.models.skill(Player::Casual);
        coins(setup, skill, self.lab.seed_of(day)) / worth
    }

    /// Its coins, against those of sets drawn at random.
    pub(crate) fn merit(&self, set: &[Keepsake]) -> f64 {
        let days = self.setups.len() as u32;
        let earned = self.lab.each("keepsakes", days, |day| self.coins(day, set));
        earned.iter().sum::<f64>() / self.at_random.iter().sum::<f64>().max(1e-9)
    }

    /// Adds the best next keepsake until the slots are full, and then tries once to better each.
    /// It shares at most one with each of the `others`.
    pub(crate) fn search(&self, others: &[Vec<Keepsake>]) -> Vec<Keepsake> {
        let pool = self
            .lab
            .tuning
            .garden
            .iter()
            .flat_map(|it| it.keepsakes.keys());
        let mut set: Vec<Keepsake> = Vec::new();
        for _ in 0..2 * self.slots {
            if set.len() == self.slots {
                set.remove(0);
            }
            let sets = pool.clone().filter(|it| !set.contains(it));
            let sets = sets.map(|&next| [&set[..], &[next]].concat());
            let apart = sets.filter(|set| others.iter().all(|it| overlap(it, set) <= 1));
            let rated = apart.map(|set| (self.merit(&set), set));
            if let Some((_, best)) = rated.max_by(|a, b| a.0.total_cmp(&b.0)) {
                set = best;
            }
        }
        set
    }
}
