//! Sums up any number of campaigns in the same memory.

use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;
use weeding::{Farm, Field, Harvest, Tuning, Upgrade};

use super::run::{Novelty, Run};
use crate::statistics::{Sketch, Spread};

/// The studies start from the farms of this many runs.
const SAMPLES: usize = 8;

/// Over the runs that played one day.
#[derive(Default)]
pub(crate) struct DaySummary {
    harvest: Sketch,
    field: Sketch,
    pub(crate) pulled: Sketch,
    purchases: Sketch,
    pub(crate) position: Sketch,
    pub(crate) income: Sketch,
    pub(crate) wallet: Sketch,
    pub(crate) stomp_damage: Sketch,
    pub(crate) health: Sketch,
    pub(crate) to_ants: Sketch,
    pub(crate) to_dusk: Sketch,
    /// Runs that bought nothing.
    pub(crate) empty_handed: u32,
}

#[derive(Default)]
pub(crate) struct Summary {
    pub(crate) runs: u32,
    pub(crate) incomplete: u32,
    pub(crate) days: Vec<DaySummary>,
    /// Where the runs that ended on each day stood.
    ends: BTreeMap<usize, Sketch>,
    pub(crate) days_to_finish: Sketch,
    pub(crate) days_in_field: BTreeMap<(Harvest, Field), Sketch>,
    /// The day, and the minute.
    pub(crate) firsts: BTreeMap<Novelty, [Sketch; 2]>,
    pub(crate) offered: BTreeSet<Upgrade>,
    pub(crate) minutes: Sketch,
    pub(crate) simulated_seconds: f64,
    pub(crate) longest_wait: (u32, u32),
    pub(crate) longest_lull: (f64, f64),
    pub(crate) samples: Vec<Vec<Farm>>,
}

/// Medians over the runs that played this day.
#[derive(Serialize)]
pub(crate) struct DayRow {
    pub(crate) day: u32,
    pub(crate) runs: u32,
    pub(crate) harvest: f64,
    pub(crate) field: f64,
    pub(crate) pulled: f64,
    pub(crate) income: f64,
    pub(crate) wallet: f64,
    pub(crate) purchases: f64,
}

impl Summary {
    pub(crate) fn add(&mut self, run: Run, tuning: &Tuning) {
        self.runs += 1;
        self.incomplete += u32::from(!run.is_complete);
        self.days
            .resize_with(self.days.len().max(run.days.len()), DaySummary::default);
        for (sum, day) in self.days.iter_mut().zip(&run.days) {
            sum.harvest.add(day.harvest.number().into());
            sum.field.add(day.field.number().into());
            sum.pulled.add(day.pulled.into());
            sum.purchases.add(day.purchases.into());
            sum.position.add(day.position);
            sum.income.add(day.income);
            sum.wallet.add(day.wallet);
            sum.stomp_damage.add(day.stomp_damage);
            sum.health.add(day.health);
            // To a tenth of a percent, or the small shares would fill buckets without end.
            sum.to_ants.add((day.to_ants * 1000.0).round() / 1000.0);
            sum.to_dusk.add((day.to_dusk * 1000.0).round() / 1000.0);
            sum.empty_handed += u32::from(day.purchases == 0 && !day.is_ending);
            self.simulated_seconds += day.seconds;
        }
        for stay in run
            .days
            .chunk_by(|a, b| (a.harvest, a.field) == (b.harvest, b.field))
        {
            self.days_in_field
                .entry((stay[0].harvest, stay[0].field))
                .or_default()
                .add(stay.len() as f64);
        }
        for (&novelty, moment) in &run.firsts {
            let [days, minutes] = self.firsts.entry(novelty).or_default();
            days.add(moment.day.into());
            minutes.add(moment.minutes);
        }
        self.offered.extend(
            tuning
                .for_sale()
                .filter(|&upgrade| run.offered.has(upgrade)),
        );
        self.days_to_finish.add(run.days_to_finish());
        self.minutes.add(run.minutes);
        self.ends
            .entry(run.days.len())
            .or_default()
            .add(run.days.last().map_or(1.0, |day| day.position));
        self.longest_wait = self.longest_wait.max(run.longest_wait());
        self.longest_lull = [self.longest_lull, run.longest_lull()]
            .into_iter()
            .max_by(|a, b| a.0.total_cmp(&b.0))
            .unwrap_or_default();
        if self.samples.len() < SAMPLES {
            self.samples.push(run.farms);
        }
    }

    /// The days that at least half of the runs played: the rest are of the slow runs only.
    pub(crate) fn by_day(&self, value: impl Fn(&DaySummary) -> Spread) -> Vec<(f64, Spread)> {
        let days = self.days.iter();
        let common = days.take_while(|day| 2 * day.income.count >= self.runs);
        let point = |(day, number)| (f64::from(number), value(day));
        common.zip(1..).map(point).collect()
    }

    pub(crate) fn progress(&self) -> Vec<(f64, Spread)> {
        let days = self.by_day(|day| day.position.spread()).into_iter();
        let point = |((day, _), all): (_, Sketch)| (day, all.spread());
        days.zip(self.positions()).map(point).collect()
    }

    /// By day. A run that has ended stays where it got to, or progress would seem to fall as the
    /// quickest leave.
    fn positions(&self) -> impl Iterator<Item = Sketch> {
        self.days
            .iter()
            .enumerate()
            .scan(Sketch::default(), |ended, (earlier_days, day)| {
                self.ends
                    .get(&earlier_days)
                    .into_iter()
                    .for_each(|more| ended.merge(more));
                let mut all = day.position.clone();
                all.merge(ended);
                Some(all)
            })
    }

    /// Of all days played, the share after which the barn sold something.
    pub(crate) fn days_with_a_purchase(&self) -> f64 {
        let total = |count: fn(&DaySummary) -> u32| {
            self.days
                .iter()
                .map(|day| f64::from(count(day)))
                .sum::<f64>()
        };
        1.0 - total(|day| day.empty_handed) / total(|day| day.income.count).max(1.0)
    }

    pub(crate) fn rows(&self) -> Vec<DayRow> {
        let row = |(sum, day): (&DaySummary, u32)| {
            let [harvest, field, pulled, income, wallet, purchases] = [
                &sum.harvest,
                &sum.field,
                &sum.pulled,
                &sum.income,
                &sum.wallet,
                &sum.purchases,
            ]
            .map(|it| it.percentile(50));
            DayRow {
                day,
                runs: sum.income.count,
                harvest,
                field,
                pulled,
                income,
                wallet,
                purchases,
            }
        };
        self.days.iter().zip(1..).map(row).collect()
    }
}
