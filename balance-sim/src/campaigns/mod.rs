//! Plays whole campaigns, and sums them up.

mod run;
mod saves;
mod summary;

use bots::{Campaign, Skill};
use clap::value_parser;
pub(crate) use run::{DayRecord, MAX_DAYS_A_HARVEST, Novelty, Plan, Run, Until};
pub(crate) use saves::Saves;
pub(crate) use summary::{DaySummary, Summary};
use weeding::Tuning;

use crate::lab::Lab;

/// How far each campaign goes.
#[derive(Clone, Copy, clap::Args)]
pub(crate) struct Length {
    /// Play exactly this many days, going on past the ending [default: stop at the ending]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..=10_000))]
    days: Option<u32>,
    /// Replant at each ending until this many harvests are played
    #[arg(
        long,
        value_name = "N",
        default_value_t = 1,
        value_parser = value_parser!(u32).range(1..=100),
    )]
    harvests: u32,
    /// Play on, through every harvest that opens something, until all of it has been bought
    #[arg(long, conflicts_with_all = ["days", "harvests"])]
    everything: bool,
    /// Play on from there, until the homestead is whole and the Old Bramble has fallen
    #[arg(long, conflicts_with_all = ["days", "harvests", "everything"])]
    finale: bool,
}

impl Length {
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

    pub(crate) fn summary(&self, plan: Plan) -> Summary {
        let mut summary = Summary::default();
        let play = |run| Run::play(&mut self.campaign(self.skill(), run), &self.tuning, plan);
        self.stream("campaigns", self.runs, play, |run| {
            summary.add(run, &self.tuning);
        });
        summary
    }
}
