//! Puts the game at moments that a player only passes through.

use bevy::prelude::*;
use bots::Hand;
use weeding::day::Day;

use crate::modes::farm::day::run::{Phase, Pilot, Run};
use crate::modes::ranch::cast::set_of;
use crate::modes::ranch::porch::{PORCH_FADE, Place, Porch};
use crate::modes::ranch::shift::{JobPhase, PHASE_FADE, Shift};
use crate::modes::valley::expedition::trip::{Stage, Trip, VERDICT};
use crate::services::input::Intent;

impl Run {
    /// From now on a bot moves the circle.
    pub(super) fn hand_over(&mut self, mut hand: Hand) {
        self.pilot = Pilot::Script(Box::new(move |day: &Day| Some(hand.input(day))));
    }

    /// Starts the clock, and has the pilot play this many ticks unseen.
    pub(super) fn skip(&mut self, ticks: u32) {
        self.phase = Phase::Work;
        let until = self.day.ticks().saturating_add(ticks);
        while self.day.ticks() < until && !self.day.is_over() {
            self.tick(&Intent::default());
        }
    }
}

impl Trip {
    /// For a picture: a game that is over goes on at once, and any other is held where it is.
    pub(super) fn hurry(&mut self) {
        self.age = if self.game.score().is_over {
            self.lead_in + VERDICT
        } else {
            -60.0
        };
    }

    pub(super) fn is_home(&self) -> bool {
        self.stage == Stage::Home
    }
}

impl Shift {
    /// Straight into a phase, for pictures and benchmarks.
    pub(super) fn showing(mut self, phase: JobPhase) -> Self {
        self.phase = phase;
        self.age = PHASE_FADE;
        self.set = Some(set_of(self.number));
        self.panels_shown = (u8::MAX, 0.0);
        self
    }
}

impl Porch {
    pub(super) fn at_the_door() -> Self {
        Self {
            place: Place::Door,
            age: PORCH_FADE,
        }
    }
}
