//! The catalogue's entries for Ranch Trouble.

use bevy::prelude::*;
use bots::{Handyman, Player};
use ranch::{Input, Job, Lesson, Level, LevelNumber, Look, Mood, Spot, Target};

use save::Hint;

use super::catalogue::{Entry, entry, is_into};
use super::driver::Driver;
use crate::core::{Overlay, Screen};
use crate::menus::PauseTab;
use crate::modes::ranch::comic::Strip;
use crate::modes::ranch::porch::Porch;
use crate::modes::ranch::shift::{JobPhase, Shift};
use crate::state::{Learned, RanchProgress};

pub(super) const ENTRIES: &[Entry] = &[
    entry("barn-neighbours", Driver::be_sent_next_door),
    entry("ranch-fire", |game| game.visit_ranch(Porch::default())),
    entry("ranch-door", |game| game.visit_ranch(Porch::at_the_door())),
    entry("ranch-hall", |game| game.visit_ranch(Porch::in_the_hall())),
    entry("ranch-living-room", |game| {
        game.show_job(1, new_job(1).with_lessons(), JobPhase::Playing);
    }),
    entry("ranch-lesson", |game| {
        let mut job = new_job(1).with_lessons();
        while job.lesson() == Some(Lesson::Walk) {
            job.step(Input {
                look: job.look(),
                walk: [0, 127],
                ..default()
            });
        }
        game.show_job(1, job, JobPhase::Playing);
    }),
    entry("ranch-living-room-mended", |game| {
        game.tour(1, LIVING_ROOM, true);
    }),
    entry("ranch-bedroom", |game| game.tour(2, BEDROOM, false)),
    entry("ranch-bedroom-mended", |game| game.tour(2, BEDROOM, true)),
    entry("ranch-kitchen", |game| game.tour(3, KITCHEN, false)),
    entry("ranch-kitchen-mended", |game| game.tour(3, KITCHEN, true)),
    entry("ranch-patio", |game| game.tour(3, PATIO, false)),
    entry("ranch-patio-mended", |game| game.tour(3, PATIO, true)),
    entry("ranch-bathroom", |game| game.tour(3, BATHROOM, false)),
    entry("ranch-bathroom-mended", |game| game.tour(3, BATHROOM, true)),
    entry("ranch-warning", |game| {
        game.watch(1, |job| matches!(job.trouble().mood, Mood::Warning(_)));
    }),
    entry("ranch-stunned", |game| {
        game.watch(2, |job| job.trouble().mood == Mood::Stunned);
    }),
    entry("ranch-pause", |game| {
        game.watch(3, |job| job.broken().count() < 24);
        game.world().insert_resource(PauseTab::Status);
        game.world()
            .resource_mut::<NextState<Overlay>>()
            .set(Overlay::Pause);
    }),
    entry("ranch-help", |game| {
        game.world().insert_resource(Porch::at_the_door());
        game.world().insert_resource(PauseTab::Help);
        game.go(Screen::Ranch, Overlay::Pause);
    }),
    entry("ranch-verdict", |game| {
        game.show_job(1, played_until(1, |_| false), JobPhase::Verdict);
    }),
    entry("ranch-1-opening", |game| game.read(1, Strip::Opening)),
    entry("ranch-1-won", |game| game.read(1, Strip::Won)),
    entry("ranch-1-lost", |game| game.read(1, Strip::Lost)),
    entry("ranch-2-opening", |game| game.read(2, Strip::Opening)),
    entry("ranch-2-won", |game| game.read(2, Strip::Won)),
    entry("ranch-2-lost", |game| game.read(2, Strip::Lost)),
    entry("ranch-3-opening", |game| game.read(3, Strip::Opening)),
    entry("ranch-3-won", |game| game.read(3, Strip::Won)),
    entry("ranch-3-lost", |game| game.read(3, Strip::Lost)),
    entry("ranch-flashback-kitchen", |game| {
        game.read(3, Strip::Flashback(0));
    }),
    entry("ranch-flashback-patio", |game| {
        game.read(3, Strip::Flashback(1));
    }),
    entry("ranch-flashback-bathroom", |game| {
        game.read(3, Strip::Flashback(2));
    }),
];

/// Where to stand, and the facing and the pitch in degrees.
type View = [f32; 4];

const LIVING_ROOM: View = [4.0, 5.6, 0.0, -10.0];
const BEDROOM: View = [4.5, 6.6, 0.0, -6.0];
pub(super) const BUSIEST: View = [5.4, 6.9, 10.0, -3.0];
const KITCHEN: View = [6.0, 5.6, 290.0, -8.0];
const PATIO: View = [6.0, 8.3, 195.0, -5.0];
const BATHROOM: View = [11.2, 2.5, 285.0, -15.0];

fn number(level: u8) -> LevelNumber {
    LevelNumber::new(level).unwrap_or(LevelNumber::FIRST)
}

fn new_job(level: u8) -> Job {
    Job::new(Level::built_in(number(level)), 3)
}

fn played_until(level: u8, wanted: fn(&Job) -> bool) -> Job {
    let mut job = new_job(level);
    let mut handyman = Handyman::new(Player::Casual, 3);
    while !wanted(&job) && job.outcome().is_none() {
        job.step(handyman.input(&job));
    }
    job
}

/// A level seen from a place: as it begins, or as it is when it has been won.
pub(super) fn viewed(level: u8, [x, z, facing, pitch]: View, is_mended: bool) -> Shift {
    let job = if is_mended {
        played_until(level, |_| false)
    } else {
        new_job(level)
    };
    let job = job.seen_from(
        Spot { x, z },
        Look::from_radians(facing.to_radians(), pitch.to_radians()),
    );
    Shift::new(number(level), job).showing(JobPhase::Playing)
}

impl Driver {
    pub(super) fn be_sent_next_door(&mut self) {
        self.load_farm(is_into(2));
        self.world()
            .resource_mut::<Learned>()
            .remove(&Hint::Neighbours);
        self.go(Screen::Barn, Overlay::None);
    }

    fn visit_ranch(&mut self, porch: Porch) {
        self.world()
            .resource_mut::<RanchProgress>()
            .stars
            .extend([(number(1), 3), (number(2), 1)]);
        self.world().insert_resource(porch);
        self.go(Screen::Ranch, Overlay::None);
    }

    fn show_job(&mut self, level: u8, job: Job, phase: JobPhase) {
        Shift::new(number(level), job)
            .showing(phase)
            .begin(self.world());
        self.frames(1);
    }

    fn tour(&mut self, level: u8, view: View, is_mended: bool) {
        self.world()
            .resource_mut::<RanchProgress>()
            .stars
            .insert(number(1), 1);
        viewed(level, view, is_mended).begin(self.world());
        self.frames(1);
    }

    /// Plays up to a moment, and turns to the troublemaker.
    fn watch(&mut self, level: u8, wanted: fn(&Job) -> bool) {
        self.world()
            .resource_mut::<RanchProgress>()
            .stars
            .insert(number(1), 1);
        let mut job = played_until(level, wanted);
        // From a few steps back.
        for _ in 0..120 {
            let look = Look::toward(job.eye(), job.ball(Target::Troublemaker).0);
            let gap = job.at().distance(job.trouble().at);
            job.step(Input {
                look,
                walk: [0, if gap < 1.9 { -127 } else { 0 }],
                ..default()
            });
        }
        self.show_job(level, job, JobPhase::Playing);
    }

    fn read(&mut self, level: u8, strip: Strip) {
        self.show_job(level, new_job(level), JobPhase::Comic(strip));
    }
}
