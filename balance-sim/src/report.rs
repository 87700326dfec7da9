//! Sums up campaigns as a table, JSON and CSV.

use std::fmt::Write as _;

use bots::Player;
use serde::Serialize;

use crate::cli::Shared;
use crate::story::Run;

#[derive(Serialize)]
pub(crate) struct Report {
    player: Player,
    seed: u64,
    runs: usize,
    /// To the first ending.
    days_to_finish: Percentiles,
    simulated_seconds: f64,
    /// Of all days played, the share after which the barn sold something.
    days_with_a_purchase: f64,
    longest_wait_for_a_purchase: usize,
    days: Vec<DayRow>,
}

/// `None` where that share of the runs never got there.
#[derive(Debug, PartialEq, Serialize)]
struct Percentiles {
    p10: Option<usize>,
    p50: Option<usize>,
    p90: Option<usize>,
}

/// Medians over the runs that played this day.
#[derive(Serialize)]
struct DayRow {
    day: usize,
    runs: usize,
    harvest: f64,
    field: f64,
    pulled: f64,
    income: f64,
    wallet: f64,
    purchases: f64,
}

impl Percentiles {
    fn of(mut days: Vec<Option<usize>>) -> Self {
        days.sort_by_key(|days| days.unwrap_or(usize::MAX));
        let at = |percent| days[nearest_rank(days.len(), percent)];
        Self { p10: at(10), p50: at(50), p90: at(90) }
    }
}

fn nearest_rank(count: usize, percent: usize) -> usize {
    (count * percent).div_ceil(100) - 1
}

impl DayRow {
    fn of(runs: &[Run], index: usize) -> Option<Self> {
        let playing: Vec<&Run> = runs.iter().filter(|run| index < run.days.len()).collect();
        let median = |value: &dyn Fn(&Run) -> f64| {
            let mut values: Vec<f64> = playing.iter().map(|run| value(run)).collect();
            values.sort_by(f64::total_cmp);
            values[nearest_rank(values.len(), 50)]
        };
        (!playing.is_empty()).then(|| Self {
            day: index + 1,
            runs: playing.len(),
            harvest: median(&|run| run.days[index].harvest.number().into()),
            field: median(&|run| run.days[index].field.number().into()),
            pulled: median(&|run| run.days[index].tally.total_pulled().into()),
            income: median(&|run| run.days[index].tally.collected.get().floor()),
            wallet: median(&|run| run.wallets[index].get().floor()),
            purchases: median(&|run| run.days[index].bought.len() as f64),
        })
    }
}

impl Report {
    pub(crate) fn new(shared: &Shared, runs: &[Run]) -> Self {
        let all_days = || runs.iter().flat_map(|run| &run.days);
        let ending = |run: &Run| run.days.iter().position(|day| day.tally.king_beaten).map(|index| index + 1);
        let waits = runs.iter().flat_map(|run| run.days.split(|day| !day.bought.is_empty()));
        Self {
            player: shared.player,
            seed: shared.seed,
            runs: runs.len(),
            days_to_finish: Percentiles::of(runs.iter().map(ending).collect()),
            simulated_seconds: all_days().map(|day| day.tally.seconds).sum(),
            days_with_a_purchase: all_days().filter(|day| !day.bought.is_empty()).count() as f64
                / all_days().count() as f64,
            longest_wait_for_a_purchase: waits.map(<[_]>::len).max().unwrap_or(0),
            days: (0..).map_while(|index| DayRow::of(runs, index)).collect(),
        }
    }

    pub(crate) fn publish(&self, shared: &Shared) -> anyhow::Result<()> {
        shared.publish("story", self, &self.days, &self.table()?)
    }

    fn table(&self) -> Result<String, std::fmt::Error> {
        let amount = |coins: f64| if coins < 1e9 { coins.to_string() } else { format!("{coins:.2e}") };
        let mut text = String::from("  day  harvest  field  pulled     income     wallet  purchases\n");
        for DayRow { day, harvest, field, pulled, income, wallet, purchases, .. } in &self.days {
            let (income, wallet) = (amount(*income), amount(*wallet));
            writeln!(
                text,
                "{day:5} {harvest:8} {field:6} {pulled:7} {income:>10} {wallet:>10} {purchases:10}"
            )?;
        }
        let days = |days: Option<usize>| days.map_or("not reached".into(), |days| days.to_string());
        let Percentiles { p10, p50, p90 } = self.days_to_finish;
        writeln!(
            text,
            "\nMedians of {} runs by the {} player, a model and not a measurement of people.",
            self.runs, self.player
        )?;
        writeln!(text, "Days to finish the story: {} (10%: {}, 90%: {})", days(p50), days(p10), days(p90))?;
        writeln!(text, "Days with a purchase: {:.1}%", 100.0 * self.days_with_a_purchase)?;
        writeln!(text, "Most days running with nothing to buy: {}", self.longest_wait_for_a_purchase)?;
        Ok(text)
    }
}

#[cfg(test)]
mod tests {
    use super::Percentiles;

    #[test]
    fn runs_that_never_finish_count_as_the_slowest() {
        let days =
            [None, Some(40), Some(31), None, Some(35), Some(33), Some(38), Some(36), Some(39), Some(32)];
        assert_eq!(Percentiles::of(days.into()), Percentiles { p10: Some(31), p50: Some(36), p90: None });
    }
}
