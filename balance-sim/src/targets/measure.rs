//! Each thing that a target is about, and how it is measured.

use std::cell::OnceCell;

use bots::Player;
use weeding::day::Stars;
use weeding::{Farm, Harvest, Upgrade};

use super::garden::GardenTrial;
use super::long_game::LongTrial;
use crate::campaigns::{Novelty, Plan, Run};
use crate::lab::Lab;
use crate::statistics::{Estimate, Spread};
use crate::story::names;
use crate::studies::{self, Part, Payback};
use crate::table::{figure, percent};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::Display, clap::ValueEnum)]
#[strum(serialize_all = "snake_case")]
#[value(rename_all = "snake_case")]
pub(crate) enum Measure {
    CasualDays,
    ExpertLead,
    NoviceDays,
    LongestWait,
    SecondHarvest,
    MinutesToSeeAll,
    LongestLull,
    BuildSpread,
    BuildGain,
    SlowestPayback,
    UnbeatenOrders,
    ArcadeExpert,
    ArcadeCasual,
    BlindShare,
    ExpertShare,
    LeastOverHolder,
    MostOverHolder,
    HolderDays,
    FirstFieldDays,
    BossLife,
    KingFirstTry,
    KingLife,
    NoviceGuards,
    CasualGuards,
    ExpertGuards,
    LayoutGain,
    LayoutElsewhere,
    PestsHeeded,
    WeakestPart,
    FirstHarvestLull,
    MinutesToFinale,
    FinaleLull,
    LatePestsHeeded,
    KeepsakeGain,
    KeepsakeBuilds,
}

/// These are fixed, so that a target means the same with any `--runs`.
const ARCADE_ATTEMPTS: u32 = 20;
const ORDER_RUNS: u32 = 32;
/// An upgrade whose gain is lost in the noise is tried again, on more days and where plants are
/// toughest.
const PAYBACK_ROUNDS: [(Player, Fields, u32); 4] = [
    (Player::Casual, Fields::All, 16),
    (Player::Casual, Fields::LastOfEachHarvest, 100),
    (Player::Novice, Fields::LastOfEachHarvest, 200),
    (Player::Novice, Fields::LastOfEachHarvest, 1000),
];
/// An upgrade that pays back within this many days is looked at no further.
const QUICK_PAYBACK: f64 = 12.0;

#[derive(Clone, Copy)]
enum Fields {
    All,
    LastOfEachHarvest,
}

impl Fields {
    fn of(self, run: &Run) -> Vec<Farm> {
        match self {
            Self::All => run.farms.clone(),
            Self::LastOfEachHarvest => run
                .farms
                .chunk_by(|a, b| a.harvest == b.harvest)
                .filter_map(<[Farm]>::last)
                .cloned()
                .collect(),
        }
    }
}

impl Measure {
    /// Whether it needs only whole campaigns, and so is quick enough to search with.
    pub(super) fn is_pacing(self) -> bool {
        self <= Self::LongestLull
    }
}

/// Plays what a measure needs once, however many need it.
pub(super) struct Trial<'a> {
    lab: &'a Lab,
    runs: [OnceCell<Vec<Run>>; 3],
    builds: OnceCell<Vec<(String, Estimate)>>,
    garden: GardenTrial<'a>,
    long: LongTrial<'a>,
}

impl<'a> Trial<'a> {
    pub(super) fn new(lab: &'a Lab) -> Self {
        Self {
            lab,
            runs: Default::default(),
            builds: OnceCell::new(),
            garden: GardenTrial::new(lab),
            long: LongTrial::new(lab),
        }
    }

    fn runs(&self, player: Player) -> &[Run] {
        let lab = self.lab;
        let plan = Plan::everything(&self.lab.tuning);
        let plan = Plan {
            harvests: plan.harvests.max(2),
            ..plan
        };
        let play = |run| {
            Run::play(
                &mut lab.campaign(lab.models.skill(player), run),
                &lab.tuning,
                plan,
            )
        };
        self.runs[player as usize].get_or_init(|| lab.each("campaigns", lab.runs, play))
    }

    fn days(&self, player: Player) -> Spread {
        Spread::of(self.runs(player).iter().map(Run::days_to_finish))
    }

    /// Its value, which is infinite for "never", and a few words on it.
    pub(super) fn measure(&self, measure: Measure) -> (f64, String) {
        let with_range = |it: Spread| {
            (
                it.p50,
                format!("10% to 90%: {} to {}", figure(it.p10), figure(it.p90)),
            )
        };
        let garden = &self.garden;
        match measure {
            Measure::CasualDays => with_range(self.days(Player::Casual)),
            Measure::NoviceDays => with_range(self.days(Player::Novice)),
            Measure::ExpertLead => {
                let [casual, expert] =
                    [Player::Casual, Player::Expert].map(|player| self.days(player).p50);
                (
                    if expert.is_finite() {
                        casual - expert
                    } else {
                        0.0
                    },
                    format!("the expert takes {}", figure(expert)),
                )
            }
            Measure::LongestWait => {
                let waits = Player::ALL.into_iter().flat_map(|it| {
                    self.runs(it)
                        .iter()
                        .map(move |run| (run.longest_wait(), it))
                });
                let ((wait, day), player) = waits.max().expect("there is at least one run");
                (wait.into(), format!("the {player} player, up to day {day}"))
            }
            Measure::SecondHarvest => self.second_harvest(),
            Measure::MinutesToSeeAll => {
                let has_seen_all = |run: &Run| {
                    self.lab
                        .tuning
                        .for_sale()
                        .all(|it| run.firsts.contains_key(&Novelty::Upgrade(it)))
                };
                with_range(Spread::of(self.runs(Player::Casual).iter().map(|run| {
                    if has_seen_all(run) {
                        run.minutes
                    } else {
                        f64::INFINITY
                    }
                })))
            }
            Measure::LongestLull => longest_lull(self.runs(Player::Casual), |run| run.minutes),
            Measure::BuildSpread | Measure::BuildGain => self.builds(measure),
            Measure::SlowestPayback => self.slowest_payback(),
            Measure::UnbeatenOrders => self.unbeaten_orders(),
            Measure::ArcadeExpert => self.three_starred(Player::Expert),
            Measure::ArcadeCasual => self.three_starred(Player::Casual),
            Measure::BlindShare => garden.by_field(|it| it.blind, f64::max),
            Measure::ExpertShare => garden.by_field(|it| it.expert, f64::min),
            Measure::LeastOverHolder => garden.by_field(|it| 1.0 / it.holder, f64::min),
            Measure::MostOverHolder => garden.by_field(|it| 1.0 / it.holder, f64::max),
            Measure::HolderDays => garden.holder_days(),
            Measure::FirstFieldDays => garden.first_field_days(),
            Measure::BossLife => garden.boss_life(),
            Measure::KingFirstTry => garden.king_first_try(),
            Measure::KingLife => garden.king_life(),
            Measure::NoviceGuards => garden.guards_broken(Player::Novice),
            Measure::CasualGuards => garden.guards_broken(Player::Casual),
            Measure::ExpertGuards => garden.guards_broken(Player::Expert),
            Measure::LayoutGain => garden.layouts(|it| it.over_random),
            Measure::LayoutElsewhere => garden.layouts(|it| it.elsewhere),
            Measure::PestsHeeded => garden.pests_heeded(),
            Measure::WeakestPart => self.weakest_part(),
            Measure::FirstHarvestLull => {
                longest_lull(self.runs(Player::Casual), Run::minutes_to_finish)
            }
            Measure::MinutesToFinale => self.long.minutes(),
            Measure::FinaleLull => longest_lull(self.long.runs(), |run| run.minutes),
            Measure::LatePestsHeeded => self.long.pests_heeded(),
            Measure::KeepsakeGain => self.long.keepsake_gain(),
            Measure::KeepsakeBuilds => self.long.keepsake_builds(),
        }
    }

    fn weakest_part(&self) -> (f64, String) {
        let runs = self.runs(Player::Casual).iter().take(8);
        let farms: Vec<Farm> = runs.flat_map(|run| run.farms.clone()).collect();
        let parts = Part::of_the_barn(&self.lab.tuning);
        let skill = self.lab.models.skill(Player::Casual);
        let mut rows = studies::ablations(self.lab, skill, &farms, &parts);
        if let Some(part) = parts
            .iter()
            .find(|it| rows.iter().all(|row| row.part != it.to_string()))
        {
            return (0.0, format!("no run has {part}"));
        }
        rows.sort_by(|a, b| a.sure_change().total_cmp(&b.sure_change()));
        let weakest = rows
            .iter()
            .take(4)
            .map(|it| format!("{} {}", it.part, percent(it.change)));
        (
            rows[0].sure_change(),
            weakest.collect::<Vec<_>>().join(", "),
        )
    }

    fn second_harvest(&self) -> (f64, String) {
        let runs = self.runs(Player::Casual);
        let field = self.lab.tuning.infestation.king.field;
        let [first, second] = [1, 2].map(|it| {
            runs.iter()
                .map(|run| run.days_to_reach(Harvest::new(it), field))
                .sum::<f64>()
                / runs.len() as f64
        });
        (
            if second.is_finite() {
                second / first
            } else {
                second
            },
            format!("{} days, against {}", figure(second), figure(first)),
        )
    }

    fn builds(&self, measure: Measure) -> (f64, String) {
        let all = self
            .builds
            .get_or_init(|| studies::builds(self.lab, self.lab.runs));
        let ((_, none), builds) = all.split_last().expect("`none` is always there");
        let days = || builds.iter().map(|(_, days)| days.mean);
        let quickest = days().fold(f64::INFINITY, f64::min);
        let slowest = days().fold(0.0, f64::max);
        let listed: Vec<String> = builds
            .iter()
            .map(|(name, days)| format!("{name} {}", figure(days.mean)))
            .collect();
        match measure {
            Measure::BuildSpread => (
                slowest / quickest - 1.0,
                format!("days: {}", listed.join(", ")),
            ),
            _ => (
                none.mean / slowest - 1.0,
                format!("days with none: {}", figure(none.mean)),
            ),
        }
    }

    fn slowest_payback(&self) -> (f64, String) {
        // At the bank any sure gain will do: seeds buy nothing else.
        let days = |it: &Payback| {
            if it.gain.low > 0.0 {
                it.days.map_or(0.0, |days| days.p50)
            } else {
                f64::INFINITY
            }
        };
        let mut best: Vec<(Upgrade, f64)> = self
            .lab
            .tuning
            .for_sale()
            .map(|it| (it, f64::INFINITY))
            .collect();
        for (player, fields, pairs) in PAYBACK_ROUNDS {
            let samples: Vec<Vec<Farm>> = self
                .runs(player)
                .iter()
                .take(8)
                .map(|run| fields.of(run))
                .collect();
            let doubtful = best.iter().filter(|it| it.1 > QUICK_PAYBACK).map(|it| it.0);
            for found in studies::paybacks(
                self.lab,
                self.lab.models.skill(player),
                &samples,
                doubtful,
                pairs,
            ) {
                best.iter_mut()
                    .filter(|it| it.0 == found.upgrade)
                    .for_each(|it| it.1 = it.1.min(days(&found)));
            }
        }
        best.sort_by(|a, b| b.1.total_cmp(&a.1));
        let never = names(best.iter().filter(|it| it.1.is_infinite()).map(|it| it.0));
        let slowest: Vec<String> = best
            .iter()
            .take(3)
            .map(|(upgrade, days)| format!("{upgrade} {}", figure(*days)))
            .collect();
        (
            best[0].1,
            never.map_or(slowest.join(", "), |names| format!("no sure gain: {names}")),
        )
    }

    fn unbeaten_orders(&self) -> (f64, String) {
        let orders = studies::unbeaten_orders(self.lab, ORDER_RUNS);
        let told = orders.iter().map(|(name, beaten)| match beaten {
            Some((field, by)) => format!("{name} loses field {} to {by}", field.number()),
            None => format!("{name} never loses"),
        });
        (
            orders.iter().filter(|it| it.1.is_none()).count() as f64,
            told.collect::<Vec<_>>().join("; "),
        )
    }

    fn three_starred(&self, player: Player) -> (f64, String) {
        let levels = studies::arcade(
            self.lab,
            self.lab.models.skill(player),
            1..=100,
            ARCADE_ATTEMPTS,
        );
        let missed: Vec<String> = levels
            .iter()
            .filter(|it| it.best_stars < Stars::ALL)
            .map(|it| it.level.number().to_string())
            .collect();
        let first = if missed.is_empty() {
            String::new()
        } else {
            format!(
                "; the first missed: {}",
                missed[..missed.len().min(5)].join(", ")
            )
        };
        (
            (levels.len() - missed.len()) as f64,
            format!("best of {ARCADE_ATTEMPTS} attempts{first}"),
        )
    }
}

fn longest_lull(runs: &[Run], until: fn(&Run) -> f64) -> (f64, String) {
    let lulls = runs.iter().map(|run| run.longest_lull_before(until(run)));
    let (lull, from) = lulls.max_by(|a, b| a.0.total_cmp(&b.0)).unwrap_or_default();
    (lull, format!("from minute {from:.0} of the worst run"))
}
