//! What players of daily games complain of.

use jiff::Timestamp;
use jiff::civil::date;
use jiff::tz::TimeZone;
use weeding::{History, Today};

const NEW_YORK: &str = "EST5EDT,M3.2.0,M11.1.0";
const LOS_ANGELES: &str = "PST8PDT,M3.2.0,M11.1.0";
const SYDNEY: &str = "AEST-10AEDT,M10.1.0,M4.1.0/3";

fn at((instant, zone): (&str, &str)) -> Today {
    Today::from(
        &instant
            .parse::<Timestamp>()
            .unwrap()
            .to_zoned_datetime(TimeZone::posix(zone).unwrap()),
    )
}

/// Plays at each moment, scoring less every time, and gives the streak seen at the last.
#[track_caller]
fn streak(moments: &[(&str, &str)]) -> u32 {
    let mut history = History::default();
    for (&moment, score) in moments.iter().zip((0..1000).rev()) {
        let before = history.days.clone();
        history.enter(at(moment), score);
        assert!(
            before
                .iter()
                .all(|(date, record)| history.days[date].best == record.best),
            "a record was erased"
        );
    }
    history.streak(at(moments[moments.len() - 1]))
}

#[test]
fn daylight_saving_breaks_nothing() {
    let spring = [
        "2026-03-07T23:59-05:00",
        "2026-03-08T23:30-04:00",
        "2026-03-09T00:01-04:00",
    ];
    let autumn = [
        "2026-10-31T00:01-04:00",
        "2026-11-01T23:59-05:00",
        "2026-11-02T23:59-05:00",
    ];
    assert_eq!(
        [spring, autumn].map(|days| streak(&days.map(|instant| (instant, NEW_YORK)))),
        [3, 3]
    );
}

#[test]
fn a_leap_day_is_a_day_like_any_other() {
    let noon = |days: &[&str]| {
        streak(
            &days
                .iter()
                .map(|&instant| (instant, "UTC0"))
                .collect::<Vec<_>>(),
        )
    };
    assert_eq!(
        noon(&[
            "2028-02-28T12:00Z",
            "2028-02-29T12:00Z",
            "2028-03-01T12:00Z"
        ]),
        3
    );
    assert_eq!(noon(&["2028-02-28T12:00Z", "2028-03-01T12:00Z"]), 1);
    assert_eq!(noon(&["2027-02-28T12:00Z", "2027-03-01T12:00Z"]), 2);
}

#[test]
fn a_flight_across_the_date_line_breaks_nothing_either_way() {
    let monday = ("2026-12-21T09:00-08:00", LOS_ANGELES);
    let wednesday = ("2026-12-23T21:00+11:00", SYDNEY);
    assert_eq!(streak(&[monday, wednesday]), 2);
    assert_eq!(
        streak(&[monday, ("2026-12-23T21:00-08:00", LOS_ANGELES)]),
        1,
        "staying home, Tuesday was missed"
    );
    assert_eq!(
        streak(&[monday, ("2026-12-24T09:00+11:00", SYDNEY)]),
        1,
        "Wednesday was there to be played"
    );
    assert_eq!(
        streak(&[
            wednesday,
            ("2026-12-23T07:00-08:00", LOS_ANGELES),
            ("2026-12-24T07:00-08:00", LOS_ANGELES)
        ]),
        2
    );

    let mut history = History::default();
    history.enter(at(monday), 5);
    assert_eq!(
        history.streak(at(wednesday)),
        1,
        "the streak is alive on landing, before playing"
    );
}

#[test]
fn a_clock_set_back_or_once_set_forward_breaks_nothing() {
    let with = |more: &[&'static str]| {
        let days = [
            "2026-12-23T12:00Z",
            "2026-12-24T12:00Z",
            "2026-12-25T12:00Z",
        ];
        streak(
            &days
                .iter()
                .chain(more)
                .map(|&instant| (instant, "UTC0"))
                .collect::<Vec<_>>(),
        )
    };
    assert_eq!(with(&["2026-12-24T12:00Z"]), 3);
    assert_eq!(with(&["2001-01-01T12:00Z"]), 3);
    assert_eq!(with(&["2001-01-01T12:00Z", "2026-12-26T12:00Z"]), 4);
    assert_eq!(with(&["2040-01-01T12:00Z", "2026-12-26T12:00Z"]), 4);
}

#[test]
fn the_best_of_a_day_counts_and_a_missed_day_ends_the_streak() {
    let on = |day| Today {
        date: date(2026, 12, day),
        offset: 0,
    };
    let mut history = History::default();
    assert_eq!(
        [50, 80, 60].map(|score| history.enter(on(1), score)),
        [true, true, false]
    );
    history.enter(on(2), 80);
    assert_eq!(
        (history.days[&on(1).date].attempts, history.best_ever()),
        (3, Some((on(1).date, 80)))
    );
    assert_eq!([2, 3, 4].map(|day| history.streak(on(day))), [2, 2, 0]);
}

#[test]
fn a_streak_that_was_kept_by_utc_goes_on_in_every_zone_and_at_every_hour() {
    for (hours_east, hour) in (-12..=14).flat_map(|east| (0..24).map(move |hour| (east, hour))) {
        let zone = TimeZone::fixed(jiff::tz::Offset::constant(hours_east));
        let local = |day| {
            date(2026, 12, day)
                .at(hour, 30, 0, 0)
                .to_zoned_datetime(zone.clone())
        };
        let mut history = History::default();
        for day in 1..=3 {
            let then = local(day)
                .unwrap()
                .timestamp()
                .to_zoned_datetime(TimeZone::UTC);
            history.enter(Today::from(&then), 1);
        }
        let today = Today::from(&local(4).unwrap());
        history.leave_utc(today.offset);
        assert_eq!(history.streak(today), 3, "{today:?} at {hour}");
        assert_eq!(history.streak(Today::from(&local(7).unwrap())), 0);
        for day in 4..=5 {
            history.enter(Today::from(&local(day).unwrap()), 1);
        }
        assert!(history.longest_streak() >= 4, "{today:?} at {hour}");
    }
}
