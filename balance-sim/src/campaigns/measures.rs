//! What can be read off one campaign, by name: for `compare`, `sweep` and targets of one's own.

use std::fmt;
use std::str::FromStr;

use plumbing::suggest;
use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, VariantArray};
use weeding::{Field, Harvest, Tuning, Upgrade};

use super::{DayRecord, Novelty, Plan, Run};

/// A number that each day has.
#[derive(Clone, Copy, PartialEq, Display, EnumString, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Daily {
    Harvest,
    Field,
    Position,
    Pulled,
    Income,
    Wallet,
    Purchases,
    StompDamage,
    Health,
    ToAnts,
    ToDusk,
    Seconds,
}

impl Daily {
    pub(crate) fn of(self, day: &DayRecord) -> f64 {
        match self {
            Self::Harvest => day.harvest.number().into(),
            Self::Field => day.field.number().into(),
            Self::Position => day.position,
            Self::Pulled => day.pulled.into(),
            Self::Income => day.income,
            Self::Wallet => day.wallet,
            Self::Purchases => day.purchases.into(),
            Self::StompDamage => day.stomp_damage,
            Self::Health => day.health,
            Self::ToAnts => day.to_ants,
            Self::ToDusk => day.to_dusk,
            Self::Seconds => day.seconds,
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum RunMeasure {
    DaysToFinish,
    MinutesPlayed,
    LongestWait,
    LongestLull,
    /// In the first harvest.
    DaysToGoalOfField(u32),
    DaysToBuy(Upgrade),
    ADay(Daily),
    OnDay(Daily, u32),
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Reading {
    pub(crate) value: f64,
    /// The run stopped first, so the value is that of its last day.
    pub(crate) cut_off: bool,
}

impl Reading {
    /// For percentiles, where a run that never got there is the slowest.
    pub(crate) fn or_never(self) -> f64 {
        if self.cut_off {
            f64::INFINITY
        } else {
            self.value
        }
    }
}

impl RunMeasure {
    /// Those that `compare` gives unasked.
    pub(crate) fn usual(tuning: &Tuning) -> Vec<Self> {
        let fields = 1..=tuning.infestation.king.field.number().min(10);
        let means = [Daily::Income, Daily::Pulled, Daily::Purchases].map(Self::ADay);
        [Self::DaysToFinish]
            .into_iter()
            .chain(fields.map(Self::DaysToGoalOfField))
            .chain([Self::MinutesPlayed])
            .chain(means)
            .chain([Self::LongestWait])
            .collect()
    }

    /// Every one, with this for its field or its day.
    pub(crate) fn all(number: u32) -> impl Iterator<Item = Self> {
        let daily = Daily::VARIANTS.iter();
        [
            Self::DaysToFinish,
            Self::MinutesPlayed,
            Self::LongestWait,
            Self::LongestLull,
            Self::DaysToGoalOfField(number),
        ]
        .into_iter()
        .chain(Upgrade::ALL.iter().copied().map(Self::DaysToBuy))
        .chain(daily.flat_map(move |&it| [Self::ADay(it), Self::OnDay(it, number)]))
    }

    /// All that a misspelt name may have meant.
    pub(crate) fn names_like(name: &str) -> Vec<String> {
        Self::all(number_in(name))
            .map(|it| it.to_string())
            .collect()
    }

    pub(crate) fn read(self, run: &Run, plan: Plan) -> Reading {
        let played = run.days.len() as f64;
        let on = |daily: Daily, day: Option<&DayRecord>| day.map(|day| daily.of(day));
        let reached = match self {
            Self::DaysToFinish => Some(run.length(plan)).filter(|days| days.is_finite()),
            Self::MinutesPlayed => Some(run.minutes),
            Self::LongestWait => Some(run.longest_wait().0.into()),
            Self::LongestLull => Some(run.longest_lull().0),
            Self::DaysToGoalOfField(number) => {
                let field = (Harvest::FIRST, Field::new(number));
                run.goals_met.get(&field).copied()
            }
            Self::DaysToBuy(upgrade) => {
                let first = run.firsts.get(&Novelty::Upgrade(upgrade));
                first.map(|moment| moment.day.into())
            }
            Self::ADay(daily) => Some(run.days.iter().map(|day| daily.of(day) / played).sum()),
            Self::OnDay(daily, day) => on(daily, run.days.get(day as usize - 1)),
        };
        let so_far = match self {
            Self::OnDay(daily, _) => on(daily, run.days.last()).unwrap_or_default(),
            _ => played,
        };
        Reading {
            value: reached.unwrap_or(so_far),
            cut_off: reached.is_none(),
        }
    }
}

/// The field or the day that ends a name.
fn number_in(name: &str) -> u32 {
    let number = name.rsplit('_').next().and_then(|it| it.parse().ok());
    number.unwrap_or(1).clamp(1, 10_000)
}

impl fmt::Display for RunMeasure {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::DaysToFinish => write!(out, "days_to_finish"),
            Self::MinutesPlayed => write!(out, "minutes_played"),
            Self::LongestWait => write!(out, "longest_wait"),
            Self::LongestLull => write!(out, "longest_lull"),
            Self::DaysToGoalOfField(number) => write!(out, "days_to_goal_of_field_{number}"),
            Self::DaysToBuy(upgrade) => write!(out, "days_to_buy_{upgrade}"),
            Self::ADay(daily) => write!(out, "{daily}_a_day"),
            Self::OnDay(daily, day) => write!(out, "{daily}_on_day_{day}"),
        }
    }
}

impl FromStr for RunMeasure {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        let mut all = Self::all(number_in(name));
        all.find(|it| it.to_string() == name).ok_or_else(|| {
            let meant = suggest::nearest(name, Self::names_like(name));
            let hint = meant.map(|it| suggest::hint(&it)).unwrap_or_default();
            format!("`{name}` is no measure{hint}")
        })
    }
}
