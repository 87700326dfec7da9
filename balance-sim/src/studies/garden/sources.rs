//! Where a first harvest's coins, damage and pulls come from.

use serde::Serialize;
use weeding::day::{Credit, Source};

use super::Harvests;

/// Shares of a day's whole, averaged over the days, so that the last field does not outweigh all.
#[derive(Serialize)]
pub(crate) struct SourceRow {
    pub(crate) source: Source,
    pub(crate) coins: f64,
    pub(crate) damage: f64,
    pub(crate) pulls: f64,
}

pub(crate) fn sources(harvests: &Harvests) -> Vec<SourceRow> {
    let share = |source: Source, amount: fn(&Credit) -> f64| {
        let shares = harvests.days().map(|day| {
            let credits = &day.tally.by_source;
            let whole: f64 = Source::ALL.iter().map(|&it| amount(&credits[it])).sum();
            amount(&credits[source]) / whole.max(f64::MIN_POSITIVE)
        });
        shares.sum::<f64>() / harvests.days().count().max(1) as f64
    };
    let row = |&source: &Source| SourceRow {
        source,
        coins: share(source, |it| it.coins.get()),
        damage: share(source, |it| it.damage),
        pulls: share(source, |it| it.pulls.into()),
    };
    Source::ALL.iter().map(row).collect()
}
