//! The ways between screens. The manuals draw them, and the smoke test takes every one.

use crate::core::Screen;
use crate::core::Screen::*;

pub(crate) struct Way {
    pub(crate) from: Screen,
    pub(crate) to: Screen,
    /// The catalogue's entry whose farm it starts with.
    pub(super) entry: &'static str,
    /// With none, the way is taken by playing on.
    pub(super) presses: &'static [&'static str],
}

const fn way(
    from: Screen,
    to: Screen,
    entry: &'static str,
    presses: &'static [&'static str],
) -> Way {
    Way {
        from,
        to,
        entry,
        presses,
    }
}

pub(crate) const WAYS: &[Way] = &[
    way(Title, Day, "letter", &["confirm"]),
    way(Title, Barn, "title", &["continue"]),
    way(Title, Ending, "ending", &["continue"]),
    way(Title, Arcade, "title", &["go/arcade"]),
    way(Title, Daily, "title", &["go/daily"]),
    way(Day, Summary, "day", &[]),
    way(Day, Results, "arcade-level", &[]),
    way(Day, Title, "pause-status", &["go/title"]),
    way(Day, Arcade, "pause-mission", &["go/arcade"]),
    way(Day, Daily, "daily-run", &["pause/status", "go/daily"]),
    way(Summary, Barn, "summary", &["continue"]),
    way(Summary, Day, "summary", &["new-day"]),
    way(Summary, Ending, "summary-king", &["continue"]),
    way(Barn, Day, "barn-upgrades", &["new-day"]),
    way(Barn, Title, "barn-upgrades", &["pause/status", "go/title"]),
    way(Ending, Barn, "ending", &["open/replant", "confirm"]),
    way(Arcade, Day, "arcade", &["play-level"]),
    way(Arcade, Title, "arcade", &["go/title"]),
    way(Daily, Day, "daily", &["play-daily"]),
    way(Daily, Title, "daily", &["go/title"]),
    way(Results, Day, "daily-results", &["retry"]),
    way(Results, Arcade, "arcade-results", &["go/arcade"]),
    way(Results, Daily, "daily-results", &["go/daily"]),
    way(Title, Homestead, "title", &["go/homestead"]),
    way(Barn, Homestead, "barn-upgrades", &["go/homestead"]),
    way(Homestead, Title, "homestead", &["go/title"]),
    way(Homestead, Day, "fair", &["contest-enter"]),
    way(Results, Homestead, "contest-results", &["go/homestead"]),
    way(Day, Evening, "bramble", &[]),
    way(
        Evening,
        Day,
        "evening",
        &["continue", "continue", "continue", "continue"],
    ),
    way(Title, Valley, "valley-map", &["go/valley"]),
    way(Barn, Valley, "barn-goals", &["go/valley"]),
    way(Valley, Title, "valley-map", &["go/title"]),
    way(Valley, Expedition, "valley-area", &["valley-go"]),
    way(Expedition, Valley, "valley-report", &["go/valley"]),
    way(Title, Workshop, "workshop", &["go/workshop"]),
    way(Workshop, Title, "workshop", &["go/title"]),
    way(Title, Ranch, "title", &["go/ranch"]),
    way(Ranch, Title, "ranch-door", &["go/title"]),
    way(Ranch, Job, "ranch-hall", &["door/1"]),
    way(Job, Ranch, "ranch-verdict", &["go/ranch"]),
];
