//! Stretches of time, which include both their ends.

use jiff::civil::{Date, Time};
use jiff::tz::TimeZone;
use jiff::{Timestamp, ToSpan};
use serde::Deserialize;

/// A date alone is its first instant, in UTC.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(try_from = "String")]
pub struct Start(pub Timestamp);

/// A date alone is its last instant, in UTC.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(try_from = "String")]
pub struct End(pub Timestamp);

fn instant(text: &str, time_of_a_date: Time) -> Result<Timestamp, &'static str> {
    let without_offset = || {
        let has_time = text.contains(['T', 't', ' ']);
        let civil = if has_time {
            text.parse().ok()?
        } else {
            text.parse::<Date>().ok()?.to_datetime(time_of_a_date)
        };
        TimeZone::UTC.to_timestamp(civil).ok()
    };
    text.parse()
        .ok()
        .or_else(without_offset)
        .ok_or("is not an ISO 8601 date, such as 2027-03-31 or 2027-03-31T18:00:00Z")
}

impl TryFrom<String> for Start {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        instant(&text, Time::MIN).map(Self)
    }
}

impl TryFrom<String> for End {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        instant(&text, Time::MAX).map(Self)
    }
}

/// An absent end is no limit.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Window {
    pub from: Option<Start>,
    pub to: Option<End>,
}

impl Window {
    pub fn holds(self, now: Timestamp) -> bool {
        self.from.is_none_or(|from| from.0 <= now) && self.to.is_none_or(|to| now <= to.0)
    }

    pub(crate) fn has_ended(self, now: Timestamp) -> bool {
        self.to.is_some_and(|to| to.0 < now)
    }

    /// In its own year and every later one.
    pub(crate) fn holds_yearly(self, now: Timestamp) -> bool {
        let Some(from) = self.from else {
            return self.holds(now);
        };
        let civil = |at| TimeZone::UTC.to_datetime(at);
        let moved = |at, years: i16| {
            TimeZone::UTC
                .to_timestamp(civil(at).checked_add(years.years()).ok()?)
                .ok()
        };
        let years = civil(now).year() - civil(from.0).year();
        // One that began last year may run into this one.
        [years, years - 1]
            .into_iter()
            .filter(|&years| years >= 0)
            .any(|years| {
                let (from, to) = (
                    moved(from.0, years),
                    self.to.and_then(|to| moved(to.0, years)),
                );
                from.is_some()
                    && Self {
                        from: from.map(Start),
                        to: to.map(End),
                    }
                    .holds(now)
            })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn window(from: &str, to: &str) -> Window {
        Window {
            from: Some(from.to_owned().try_into().unwrap()),
            to: Some(to.to_owned().try_into().unwrap()),
        }
    }

    #[test]
    fn both_ends_are_inside_and_a_last_date_is_whole() {
        let march = window("2027-03-01T09:00:00-03:00", "2027-03-31");
        let instants = [
            "2027-03-01T11:59:59Z",
            "2027-03-01T12:00:00Z",
            "2027-03-31T23:59:59Z",
            "2027-04-01T00:00:00Z",
        ];
        assert_eq!(
            instants.map(|now| march.holds(now.parse().unwrap())),
            [false, true, true, false]
        );
    }

    #[test]
    fn a_yearly_window_comes_back_across_the_new_year() {
        let winter = window("2026-12-20", "2027-01-06");
        let days = [
            "2026-01-02",
            "2026-12-20",
            "2031-01-06",
            "2031-01-07",
            "2031-12-19",
            "2031-12-31",
        ];
        assert_eq!(
            days.map(|day| winter.holds_yearly(format!("{day}T12:00:00Z").parse().unwrap())),
            [false, true, true, false, false, true]
        );
    }
}
