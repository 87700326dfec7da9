//! A job as the game shows it: loading, comics, play and the verdict.

use bevy::prelude::*;
use diorama::Set;
use ranch::{Event, Job, LevelNumber, Outcome, SavedJob, Spot, TICKS_PER_SECOND, Target};
use synth::Effect;
use weeding::Seeds;

use super::comic::Strip;
use super::controls::Controls;
use super::reactions::Reactions;
use super::tutorial::Lessons;
use super::{cast, fire};
use crate::core::{InputMode, Screen};
use crate::services::audio::Sound;
use crate::services::input::Intent;
use crate::state::{Prefs, RanchProgress, Story};
use crate::ui::Focus;

const TICK: f32 = 1.0 / TICKS_PER_SECOND as f32;
/// In seconds.
pub(crate) const PHASE_FADE: f32 = 0.35;
const ANNOUNCED: f32 = 2.2;
/// A tab that is closed gives no time to save.
const SAVED_EVERY: f32 = 5.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum JobPhase {
    Loading,
    Comic(Strip),
    Playing,
    /// The room stands still, to be cheered or booed.
    Over,
    Verdict,
}

#[derive(Resource)]
pub(crate) struct Shift {
    pub(crate) number: LevelNumber,
    pub(crate) job: Job,
    pub(crate) phase: JobPhase,
    /// Of the phase, in seconds.
    pub(crate) age: f32,
    /// The phase that a fade to black leads to, and how long it has gone on.
    fading: Option<(JobPhase, f32)>,
    pub(crate) set: Option<Set>,
    /// Of the comic, and when the last of them came.
    pub(crate) panels_shown: (u8, f32),
    pub(super) controls: Controls,
    pub(super) reactions: Reactions,
    pub(super) lessons: Lessons,
    /// The clock waits for the player's first move.
    pub(super) is_under_way: bool,
    /// Where the player and the troublemaker were a tick ago, and the time since the last tick.
    before: [Spot; 2],
    spare: f32,
    pub(super) paid: Seeds,

    is_abandoned: bool,
}

impl Shift {
    pub(crate) fn new(number: LevelNumber, job: Job) -> Self {
        Self {
            number,
            phase: JobPhase::Loading,
            age: 0.0,
            fading: None,
            set: None,
            panels_shown: (1, 0.0),
            controls: Controls::new(&job),
            reactions: Reactions::default(),
            lessons: Lessons::default(),
            is_under_way: false,
            before: [job.at(), job.trouble().at],
            spare: 0.0,
            paid: Seeds::ZERO,

            is_abandoned: false,
            job,
        }
    }

    pub(crate) fn begin(self, world: &mut World) {
        world.insert_resource(self);
        NextState::set_if_neq(&mut world.resource_mut(), Screen::Job);
    }

    /// `None` unless there is something to continue.
    pub(crate) fn saved(&self) -> Option<SavedJob> {
        let is_open =
            !self.is_abandoned && self.job.outcome().is_none() && self.job.seconds() > 0.0;
        (is_open && !self.job.is_practice()).then(|| SavedJob::of(self.number, &self.job))
    }

    /// It belongs to a profile that has been replaced.
    pub(crate) fn abandon(&mut self) {
        self.is_abandoned = true;
    }

    pub(super) fn fade_to(&mut self, phase: JobPhase) {
        self.fading.get_or_insert((phase, 0.0));
    }

    pub(super) fn darkness(&self) -> f32 {
        let lifting = if self.phase == JobPhase::Over {
            0.0
        } else {
            1.0 - self.age / PHASE_FADE
        };
        self.fading
            .map_or(lifting, |(_, seconds)| seconds / PHASE_FADE)
    }

    /// The player and the troublemaker, between ticks.
    pub(super) fn places(&self) -> [Vec3; 2] {
        let between = |from: Spot, to: Spot| {
            Vec3::from(from.at_height(0.0)).lerp(to.at_height(0.0).into(), self.spare / TICK)
        };
        [
            between(self.before[0], self.job.at()),
            between(self.before[1], self.job.trouble().at),
        ]
    }

    pub(super) fn advance(&mut self, world: &mut World) {
        let seconds = world.resource::<Time>().delta_secs().min(0.1);
        self.age += seconds;
        match (self.fading, self.phase) {
            (Some((next, spent)), _) if spent >= PHASE_FADE => {
                self.phase = next;
                self.age = 0.0;
                self.fading = None;
                self.panels_shown = (1, 0.0);
                world.resource_mut::<Focus>().forget();
            }
            (Some((next, spent)), _) => self.fading = Some((next, spent + seconds)),
            (_, JobPhase::Loading) if self.set.is_none() && self.age > PHASE_FADE => {
                self.set = Some(cast::set_of(self.number));
            }
            // A level may have changed since the job was saved.
            (_, JobPhase::Loading)
                if self.set.is_some()
                    && let Some(outcome) = self.job.outcome() =>
            {
                self.heed(world, Event::Ended(outcome));
            }
            (_, JobPhase::Loading) if self.age > fire::SECONDS / 2.0 => {
                self.fade_to(if self.job.seconds() > 0.0 {
                    JobPhase::Playing
                } else {
                    JobPhase::Comic(Strip::Opening)
                });
            }
            (_, JobPhase::Playing) => self.play(world, seconds),
            (_, JobPhase::Over) if self.age > ANNOUNCED => {
                self.fade_to(JobPhase::Comic(
                    if self.job.outcome() == Some(Outcome::Lost) {
                        Strip::Lost
                    } else {
                        Strip::Won
                    },
                ));
            }
            _ => {}
        }
        self.reactions.follow(&self.job, seconds);
        world.resource_mut::<Intent>().mode =
            if matches!(self.phase, JobPhase::Playing | JobPhase::Over) {
                InputMode::FirstPerson
            } else {
                InputMode::Menus
            };
    }

    fn play(&mut self, world: &mut World, seconds: f32) {
        self.is_under_way |= self.controls.read(world, &self.job);
        self.job
            .choose_tools(world.resource::<Prefs>().comfort.auto_tool);
        self.spare += if self.is_under_way { seconds } else { 0.0 };
        while self.spare >= TICK && self.phase == JobPhase::Playing && self.fading.is_none() {
            self.spare -= TICK;
            self.before = [self.job.at(), self.job.trouble().at];
            let input = self.controls.take();
            let events = self.job.step(input);

            let walked = self.before[0].distance(self.job.at());
            self.lessons.learn(input, &events);
            self.reactions.tick(world, &self.job, walked, input.using);
            events.into_iter().for_each(|event| self.heed(world, event));
            // A toggle that stayed on would swallow the press that picks it up.
            if input.using && matches!(self.job.target(), Some(Target::Tool(_))) {
                self.controls.let_go();
            }
            if self.job.lesson().is_none() && self.job.seconds() % SAVED_EVERY < TICK {
                world.resource_mut::<RanchProgress>().set_changed();
            }
        }
        self.spare = self.spare.min(TICK);
    }

    fn heed(&mut self, world: &mut World, event: Event) {
        self.reactions.react(world, &self.job, event);
        match event {
            Event::Entered(room) if self.job.level().layout.rooms[room].flashback => {
                self.controls.let_go();
                self.fade_to(JobPhase::Comic(Strip::Flashback(room)));
            }
            Event::Advanced { .. } | Event::Found(_) | Event::Stunned | Event::WrongTool(_) => {
                self.controls.let_go();
                // So that it is saved.
                world.resource_mut::<RanchProgress>().set_changed();
            }
            Event::Ended(outcome) if !self.is_abandoned => {
                self.phase = JobPhase::Over;
                self.age = 0.0;
                self.paid = world
                    .resource_mut::<RanchProgress>()
                    .finish(self.number, outcome);
                world.resource_mut::<Story>().seeds += self.paid;
                world.write_message(Sound::of(if outcome == Outcome::Lost {
                    Effect::Booing
                } else {
                    Effect::Applause
                }));
            }
            _ => {}
        }
    }
}
