//! Every Daily played, and the streak that they make. Records are by date and only ever grow, so
//! no change of clock can erase one.

use std::collections::BTreeMap;

use jiff::ZonedDateTime;
use jiff::civil::Date;

const DATE_LINE: i32 = History::DATE_LINE_HOURS * 3600;

/// The player's calendar, read when a run starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Today {
    pub date: Date,
    /// Seconds east of UTC.
    pub offset: i32,
}

impl From<&ZonedDateTime> for Today {
    fn from(now: &ZonedDateTime) -> Self {
        Self {
            date: now.date(),
            offset: now.offset().seconds(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DayRecord {
    pub best: u64,
    pub attempts: u32,
    /// The furthest west and east that this date was played, in seconds east of UTC.
    pub offsets: (i32, i32),
}

/// One line of a ranking.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Standing {
    /// `None` is the player; a friend may have an empty name.
    pub guest: Option<String>,
    pub score: u64,
    /// The run's state hash, which tells two runs apart.
    pub run: u64,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct History {
    pub days: BTreeMap<Date, DayRecord>,
    /// What the local ranking keeps, best first.
    pub standings: BTreeMap<Date, Vec<Standing>>,
}

/// Whether no day that the player lived lies between the two.
fn follows(earlier: Today, later: Today) -> bool {
    let skipped = i32::from(later.offset.saturating_sub(earlier.offset) >= DATE_LINE);
    (later.date - earlier.date).get_days() <= 1 + skipped
}

impl History {
    /// A clock that jumps ahead by this much has crossed the date line, and skipped a day.
    pub const DATE_LINE_HOURS: i32 = 12;

    /// Counts an attempt, and says whether it is the date's best.
    pub fn enter(&mut self, Today { date, offset }: Today, score: u64) -> bool {
        let record = self.days.entry(date).or_insert(DayRecord {
            best: 0,
            attempts: 0,
            offsets: (offset, offset),
        });
        let is_best = record.attempts == 0 || score > record.best;
        record.best = record.best.max(score);
        record.attempts = record.attempts.saturating_add(1);
        record.offsets = (record.offsets.0.min(offset), record.offsets.1.max(offset));
        is_best
    }

    /// For records that may have been kept by UTC's date, though the player lives at this offset.
    /// East of UTC, a morning's run went under the day before, so the next run may skip a date.
    pub fn leave_utc(&mut self, offset: i32) {
        let last = self.days.values_mut().next_back();
        if let Some(record) = last.filter(|it| it.offsets == (0, 0) && offset > 0) {
            record.offsets.0 = (offset - DATE_LINE).min(0);
        }
    }

    /// The earliest date with the highest score.
    pub fn best_ever(&self) -> Option<(Date, u64)> {
        self.days
            .iter()
            .rev()
            .map(|(&date, record)| (date, record.best))
            .max_by_key(|&(_, best)| best)
    }

    /// The longest run of consecutive days that is not yet over. A run that ends after today, as
    /// when the clock has been set back, is not over.
    pub fn streak(&self, today: Today) -> u32 {
        self.longest_run(|last| follows(last, today))
    }

    pub fn longest_streak(&self) -> u32 {
        self.longest_run(|_| true)
    }

    /// Of the runs of consecutive days whose last day `counts`.
    fn longest_run(&self, counts: impl Fn(Today) -> bool) -> u32 {
        let mut longest = 0;
        let mut length = 0;
        let mut last = None;
        for (
            &date,
            &DayRecord {
                offsets: (west, east),
                ..
            },
        ) in &self.days
        {
            length = if last.is_some_and(|last| follows(last, Today { date, offset: east })) {
                length + 1
            } else {
                1
            };
            let left = Today { date, offset: west };
            if counts(left) {
                longest = longest.max(length);
            }
            last = Some(left);
        }
        longest
    }
}
