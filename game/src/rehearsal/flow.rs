//! The ways between screens. The manuals draw them, and the smoke test takes every one.

use weeding::Level;

use crate::action::Action::{self, *};
use crate::overlays::{Overlay, PauseTab};
use crate::screens::Screen::{self, *};

pub(crate) struct Way {
    pub(crate) from: Screen,
    pub(crate) to: Screen,
    /// The catalogue's entry whose farm it starts with.
    pub(super) entry: &'static str,
    /// With none, the way is taken by playing on.
    pub(super) presses: &'static [Action],
}

const fn way(from: Screen, to: Screen, entry: &'static str, presses: &'static [Action]) -> Way {
    Way {
        from,
        to,
        entry,
        presses,
    }
}

const PAUSE: Action = Pause(PauseTab::Status);

pub(crate) const WAYS: &[Way] = &[
    way(Title, Day, "letter", &[Confirm]),
    way(Title, Barn, "title", &[Continue]),
    way(Title, Ending, "ending", &[Continue]),
    way(Title, Arcade, "title", &[Go(Arcade)]),
    way(Title, Daily, "title", &[Go(Daily)]),
    way(Day, Summary, "day", &[]),
    way(Day, Results, "arcade-level", &[]),
    way(Day, Title, "pause-status", &[Go(Title)]),
    way(Day, Arcade, "pause-mission", &[Go(Arcade)]),
    way(Day, Daily, "daily-run", &[PAUSE, Go(Daily)]),
    way(Summary, Barn, "summary", &[Continue]),
    way(Summary, Day, "summary", &[NewDay]),
    way(Summary, Ending, "summary-king", &[Continue]),
    way(Barn, Day, "barn-upgrades", &[NewDay]),
    way(Barn, Title, "barn-upgrades", &[PAUSE, Go(Title)]),
    way(Ending, Barn, "ending", &[Open(Overlay::Replant), Confirm]),
    way(Arcade, Day, "arcade", &[PlayLevel(Level::new(16))]),
    way(Arcade, Title, "arcade", &[Go(Title)]),
    way(Daily, Day, "daily", &[PlayDaily]),
    way(Daily, Title, "daily", &[Go(Title)]),
    way(Results, Day, "daily-results", &[Retry]),
    way(Results, Arcade, "arcade-results", &[Go(Arcade)]),
    way(Results, Daily, "daily-results", &[Go(Daily)]),
    way(Title, Valley, "valley-map", &[Go(Valley)]),
    way(Barn, Valley, "barn-goals", &[Go(Valley)]),
    way(Valley, Title, "valley-map", &[Go(Title)]),
    way(Valley, Expedition, "valley-area", &[Named("valley-go")]),
    way(Expedition, Valley, "valley-report", &[Go(Valley)]),
    way(Title, Workshop, "workshop", &[Go(Workshop)]),
    way(Workshop, Title, "workshop", &[Go(Title)]),
    way(Title, Ranch, "title", &[Go(Ranch)]),
    way(Ranch, Title, "ranch-door", &[Go(Title)]),
    way(Ranch, Job, "ranch-hall", &[Named("door/1")]),
    way(Job, Ranch, "ranch-verdict", &[Go(Ranch)]),
];
