//! The measures of a first harvest: whether looking, planning and fighting a boss pay.

use std::cell::OnceCell;

use bots::Player;
use weeding::Field;
use weeding::garden::Pest;

use crate::lab::Lab;
use crate::statistics::{Estimate, Spread};
use crate::studies::garden::{
    Bosses, Harvests, Layouts, PlayerRow, against_casual, heeding, layouts,
};
use crate::table::{figure, percent};

/// These are fixed, so that a target means the same with any `--runs`.
const CASUAL_RUNS: u32 = 48;
const OTHER_RUNS: u32 = 16;
const PAIRED_RUNS: usize = 12;
const PEST_PAIRS: u32 = 240;

pub(super) type Measured = (f64, String);

pub(super) struct GardenTrial<'a> {
    lab: &'a Lab,
    harvests: [OnceCell<Harvests>; 3],
    players: OnceCell<Vec<PlayerRow>>,
    layouts: OnceCell<Option<Layouts>>,
}

impl<'a> GardenTrial<'a> {
    pub(super) fn new(lab: &'a Lab) -> Self {
        Self {
            lab,
            harvests: Default::default(),
            players: OnceCell::new(),
            layouts: OnceCell::new(),
        }
    }

    fn harvests(&self, player: Player) -> &Harvests {
        let runs = if player == Player::Casual {
            CASUAL_RUNS
        } else {
            OTHER_RUNS
        };
        let play = || Harvests::play(self.lab, self.lab.models.skill(player), runs);
        self.harvests[player as usize].get_or_init(play)
    }

    fn paired(&self) -> Harvests {
        Harvests(self.harvests(Player::Casual).0[..PAIRED_RUNS].to_vec())
    }

    fn bosses(&self, player: Player) -> Bosses<'_> {
        Bosses::of(self.harvests(player), &self.lab.tuning)
    }

    /// The field in which the share is the `worst`.
    pub(super) fn by_field(
        &self,
        share: fn(&PlayerRow) -> f64,
        worst: fn(f64, f64) -> f64,
    ) -> Measured {
        let rows = self
            .players
            .get_or_init(|| against_casual(self.lab, &self.paired()));
        let each: Vec<String> = rows.iter().map(|row| percent(share(row))).collect();
        let value = rows.iter().map(share).reduce(worst).unwrap_or(f64::NAN);
        (value, format!("from field 2: {}", each.join(", ")))
    }

    pub(super) fn holder_days(&self) -> Measured {
        let runs = Harvests::play(self.lab, self.lab.models.holder(), OTHER_RUNS);
        let days = runs.0.iter().map(|run| match run.last() {
            Some(day) if day.tally.king_beaten => run.len() as f64,
            _ => f64::INFINITY,
        });
        let Spread { p10, p50, p90 } = Spread::of(days);
        (
            p50,
            format!("10% to 90%: {} to {}", figure(p10), figure(p90)),
        )
    }

    pub(super) fn first_field_days(&self) -> Measured {
        let runs = self.harvests(Player::Casual).0.iter();
        let days = runs.map(|run| {
            run.iter()
                .filter(|day| day.farm.field == Field::FIRST)
                .count() as f64
        });
        (
            Estimate::of(days).mean,
            format!("the mean of {CASUAL_RUNS} runs"),
        )
    }

    pub(super) fn boss_life(&self) -> Measured {
        let bosses = self.bosses(Player::Casual);
        let rows = bosses.rows();
        let each = rows
            .iter()
            .map(|it| format!("{} {}", it.boss, figure(it.median_life)));
        (
            bosses.lords().median_life,
            each.collect::<Vec<_>>().join(", "),
        )
    }

    pub(super) fn king_first_try(&self) -> Measured {
        let king = self.bosses(Player::Casual).kings_first_day();
        (king.wins, format!("of {} runs", king.fights))
    }

    pub(super) fn king_life(&self) -> Measured {
        let firsts = self.harvests(Player::Casual).0.iter().filter_map(|run| {
            run.iter()
                .find(|day| day.farm.king_is_due(&self.lab.tuning))
        });
        let lives = firsts
            .filter(|day| day.tally.king_beaten)
            .map(|day| day.tally.boss_life);
        let Spread { p10, p50, .. } = Spread::of(lives);
        (
            if p10.is_finite() { p10 } else { 0.0 },
            format!(
                "the quickest tenth of first tries; the median is {}",
                figure(p50)
            ),
        )
    }

    pub(super) fn guards_broken(&self, player: Player) -> Measured {
        let bosses = self.bosses(player);
        let rows = bosses.rows();
        let each = rows
            .iter()
            .map(|it| format!("{} {:.0}%", it.boss, 100.0 * it.guards_broken));
        (
            bosses.lords().guards_broken,
            each.collect::<Vec<_>>().join(", "),
        )
    }

    pub(super) fn layouts(&self, share: fn(&Layouts) -> f64) -> Measured {
        let found = self
            .layouts
            .get_or_init(|| layouts(self.lab, &self.paired()));
        (
            found.as_ref().map_or(0.0, share),
            "the mean over the fields".into(),
        )
    }

    pub(super) fn pests_heeded(&self) -> Measured {
        least_gain(&heeding(
            self.lab,
            self.harvests(Player::Casual),
            PEST_PAIRS,
        ))
    }
}

pub(super) fn least_gain(gains: &[(Pest, Estimate)]) -> Measured {
    let gains = || gains.iter().map(|(pest, ratio)| (pest, ratio.mean - 1.0));
    let each: Vec<String> = gains()
        .map(|(pest, gain)| format!("{pest} {}", percent(gain)))
        .collect();
    // A pest that was never met has no gain to show, and must not be passed over.
    let least = gains()
        .map(|it| if it.1.is_nan() { 0.0 } else { it.1 })
        .reduce(f64::min);
    (least.unwrap_or(0.0), each.join(", "))
}
