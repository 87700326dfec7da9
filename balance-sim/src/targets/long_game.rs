//! The measures of the whole road to the finale, for the casual player.

use std::cell::OnceCell;

use bots::Player;
use weeding::Farm;
use weeding::garden::Keepsake;

use super::garden::{Measured, least_gain};
use crate::campaigns::{Plan, Run};
use crate::lab::Lab;
use crate::statistics::Spread;
use crate::studies::garden::{Dawns, heeding_on, overlap};
use crate::table::{figure, percent};

/// These are fixed, so that a target means the same with any `--runs`.
const PEST_PAIRS: u32 = 120;
const KEEPSAKE_DAYS: u32 = 120;
/// A set that earns this share of the best one's coins is as good a build.
const AS_GOOD: f64 = 0.85;
/// The work of comparing sets doubles with each.
const MAX_COMPARED: usize = 16;

/// A name, its keepsakes, and their coins against random ones'.
type Rated<'a> = (&'a str, &'a [Keepsake], f64);

pub(super) struct LongTrial<'a> {
    lab: &'a Lab,
    runs: OnceCell<Vec<Run>>,
    sets: OnceCell<Vec<Rated<'a>>>,
}

impl<'a> LongTrial<'a> {
    pub(super) fn new(lab: &'a Lab) -> Self {
        Self {
            lab,
            runs: OnceCell::new(),
            sets: OnceCell::new(),
        }
    }

    pub(super) fn runs(&self) -> &[Run] {
        self.runs.get_or_init(|| to_the_finale(self.lab))
    }

    pub(super) fn minutes(&self) -> Measured {
        let minutes = self.runs().iter().map(|run| {
            if run.is_complete {
                run.minutes
            } else {
                f64::INFINITY
            }
        });
        let Spread { p10, p50, p90 } = Spread::of(minutes);
        (
            p50,
            format!("10% to 90%: {} to {}", figure(p10), figure(p90)),
        )
    }

    pub(super) fn pests_heeded(&self) -> Measured {
        let farms: Vec<&Farm> = self.runs().iter().flat_map(|run| &run.farms).collect();
        let pests = self
            .lab
            .tuning
            .homestead
            .iter()
            .flat_map(|it| it.pests_from.keys());
        least_gain(&heeding_on(self.lab, &farms, pests, PEST_PAIRS))
    }

    /// The best first.
    fn sets(&self) -> &[Rated<'a>] {
        self.sets.get_or_init(|| {
            let Some(dawns) = Dawns::of(self.lab, self.runs(), KEEPSAKE_DAYS) else {
                return Vec::new();
            };
            let sets = self.lab.models.keepsake_sets().iter();
            let fitting = sets.filter(|(_, set)| set.len() <= dawns.slots);
            let mut rated: Vec<Rated> = fitting
                .map(|(name, set)| (name.as_str(), set.as_slice(), dawns.merit(set)))
                .collect();
            rated.sort_by(|a, b| b.2.total_cmp(&a.2));
            rated
        })
    }

    pub(super) fn keepsake_gain(&self) -> Measured {
        let each = self
            .sets()
            .iter()
            .map(|it| format!("{} {}", it.0, percent(it.2 - 1.0)));
        (
            self.sets().first().map_or(0.0, |best| best.2 - 1.0),
            each.collect::<Vec<_>>().join(", "),
        )
    }

    pub(super) fn keepsake_builds(&self) -> Measured {
        let best = self.sets().first().map_or(0.0, |it| it.2);
        let good = self.sets().iter().filter(|it| it.2 >= AS_GOOD * best);
        let builds = most_apart(&good.copied().take(MAX_COMPARED).collect::<Vec<_>>());
        let names: Vec<&str> = builds.iter().map(|it| it.0).collect();
        (builds.len() as f64, names.join(", "))
    }
}

/// The most of these of which no two share more than one keepsake.
fn most_apart<'a>(sets: &[Rated<'a>]) -> Vec<Rated<'a>> {
    let [first, rest @ ..] = sets else {
        return Vec::new();
    };
    let apart = rest.iter().filter(|it| overlap(it.1, first.1) <= 1);
    let mut with_first = most_apart(&apart.copied().collect::<Vec<_>>());
    with_first.insert(0, *first);
    std::cmp::max_by_key(most_apart(rest), with_first, Vec::len)
}

pub(crate) fn to_the_finale(lab: &Lab) -> Vec<Run> {
    let skill = lab.models.skill(Player::Casual);
    lab.each("finales", lab.runs, |run| {
        Run::play(
            &mut lab.campaign(skill, run),
            &lab.tuning,
            Plan::finale(&lab.tuning),
        )
    })
}
