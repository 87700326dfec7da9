//! Plays whole campaigns, and sums them up.

mod measures;
mod run;
mod saves;
mod summary;

use std::ops::RangeInclusive;

use bots::{Campaign, Skill};
use clap::value_parser;
pub(crate) use measures::{Daily, Reading, RunMeasure};
pub(crate) use run::{DayRecord, MAX_DAYS_A_HARVEST, Novelty, Plan, Run, Until};
pub(crate) use saves::Saves;
pub(crate) use summary::{DaySummary, Summary};
use weeding::Tuning;

use crate::lab::Lab;

const DAYS: RangeInclusive<i64> = 1..=10_000;
const HARVESTS: RangeInclusive<i64> = 1..=100;

/// How far each campaign goes.
#[derive(Clone, Copy, PartialEq, clap::Args, serde::Serialize, serde::Deserialize)]
pub(crate) struct Length {
    /// Play exactly this many days, going on past the ending [default: stop at the ending]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(DAYS))]
    pub(crate) days: Option<u32>,
    /// Replant at each ending until this many harvests are played
    #[arg(
        long,
        value_name = "N",
        default_value_t = 1,
        value_parser = value_parser!(u32).range(HARVESTS),
    )]
    pub(crate) harvests: u32,
    /// Play on, through every harvest that opens something, until all of it has been bought
    #[arg(long, conflicts_with_all = ["days", "harvests"])]
    pub(crate) everything: bool,
    /// Play on from there, until the homestead is whole and the Old Bramble has fallen
    #[arg(long, conflicts_with_all = ["days", "harvests", "everything"])]
    pub(crate) finale: bool,
}

impl Length {
    /// With no flag given.
    pub(crate) const USUAL: Self = Self {
        days: None,
        harvests: 1,
        everything: false,
        finale: false,
    };

    /// For one that a file gives.
    pub(crate) fn is_within_limits(self) -> bool {
        self.days.is_none_or(|days| DAYS.contains(&days.into()))
            && HARVESTS.contains(&self.harvests.into())
    }

    pub(crate) fn plan(self, tuning: &Tuning) -> Plan {
        let usual = Plan {
            harvests: self.harvests,
            until: self.days.map_or(Until::Ending, Until::Days),
        };
        if self.finale {
            Plan::finale(tuning)
        } else if self.everything {
            Plan::everything(tuning)
        } else {
            usual
        }
    }
}

impl Lab {
    pub(crate) fn campaign(&self, skill: Skill, run: u32) -> Campaign<'_> {
        Campaign::new(&self.tuning, skill, self.seed_of(run))
    }

    pub(crate) fn play(&self, plan: Plan, run: u32) -> Run {
        Run::play(&mut self.campaign(self.skill(), run), &self.tuning, plan)
    }

    pub(crate) fn summary(&self, plan: Plan) -> Summary {
        self.summary_noting(plan, |_| {})
    }

    /// Shows each run to `note`, in order.
    pub(crate) fn summary_noting(&self, plan: Plan, mut note: impl FnMut(&Run)) -> Summary {
        let mut summary = Summary::default();
        let play = |run| self.play(plan, run);
        self.stream("campaigns", self.runs, play, |run| {
            note(&run);
            summary.add(run, &self.tuning);
        });
        summary
    }
}
