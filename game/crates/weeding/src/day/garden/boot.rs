//! Lifting the boot, and the Leap that brings it down.

use super::{GardenEvent, GardenSetup, Touch};
use crate::day::{Blow, Day, TICK, wait_is_over};
use crate::garden::Keepsake;

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Boot {
    /// Seconds with no stomp asked for.
    pub(super) up_for: f64,
    /// Plain stomps since the last Leap.
    steps: u32,
    /// Seconds until the Pogo Spring lands again.
    bounce: Option<f64>,
}

impl Day {
    /// From 0, just after a stomp, to 1, when the circle waters and the next stomp is a Leap.
    pub fn lift(&self) -> f64 {
        self.lifts().min(1.0)
    }

    pub fn is_lifted(&self) -> bool {
        self.lifts() >= 1.0
    }

    /// How many times over the boot has been up for long enough.
    fn lifts(&self) -> f64 {
        let lift = self.setup.garden.as_ref().and_then(|garden| garden.lift);
        lift.map_or(0.0, |lift| {
            (self.garden.boot.up_for + 1e-9) / lift.max(TICK)
        })
    }

    /// For a tick in which no stomp is asked for.
    pub(in crate::day) fn raise_boot(&mut self) {
        let was_lifted = self.is_lifted();
        self.garden.boot.up_for += TICK;
        if self.is_lifted() && !was_lifted {
            self.tell(GardenEvent::Lifted);
        }
    }

    pub(in crate::day) fn bring_boot_down(&mut self) {
        let Some(setup) = self.garden.setup.clone() else {
            return self.land(Blow::Stomp, 1.0);
        };
        self.garden.boot.steps += 1;
        let steps = f64::from(self.garden.boot.steps);
        let dances = setup
            .keepsake(Keepsake::DanceCard)
            .is_some_and(|every| steps >= every);
        if self.is_lifted() || dances {
            let further = libm::floor(self.lifts() - 1.0).max(0.0);
            let extra = setup
                .keepsake(Keepsake::PianoLeg)
                .map_or(0.0, |most| further.min(most));
            self.leap(&setup, f64::from(setup.rules.leap_blows) + extra);
            self.garden.boot.steps = 0;
            self.garden.boot.bounce = setup.keepsake(Keepsake::PogoSpring);
        } else {
            self.land(Blow::Stomp, 1.0);
            let kit = self.setup.kit;
            self.touch(
                &setup,
                Touch::Stomp,
                kit.stomp_damage,
                &self.reach(kit.stomp_radius),
            );
        }
        if let Some(share) = setup.keepsake(Keepsake::WetWellies) {
            self.water_beds(&setup, self.reach(share * self.setup.kit.stomp_radius));
        }
        self.garden.boot.up_for = 0.0;
    }

    fn leap(&mut self, setup: &GardenSetup, blows: f64) {
        let kit = self.setup.kit;
        self.tell(GardenEvent::Leapt { at: self.circle.at });
        if let Some(seconds) = setup.keepsake(Keepsake::DinnerBell) {
            self.garden.frozen = seconds;
        }
        // A guard that this breaks must not soak it up.
        let covers = self.reach(kit.stomp_radius);
        self.touch(setup, Touch::Leap, blows * kit.stomp_damage, &covers);
        self.land(Blow::Leap, blows);
        self.tally.garden.leaps += 1;
        let suds = f64::from(self.pop_bubbles(setup)) * setup.rules.burst.bubble_links;
        match self.bed_in_reach() {
            Some(bed) => {
                let force = blows / f64::from(setup.rules.leap_blows);
                self.start_chain(bed, force).suds = suds as u32;
            }
            None => self.hop_scotch(setup),
        }
    }

    pub(super) fn bounce(&mut self, setup: &GardenSetup) {
        if self.garden.boot.bounce.take_if(wait_is_over).is_some() {
            self.leap(setup, setup.rules.leap_blows.into());
        }
    }

    pub(in crate::day) fn strike_garden(&mut self) {
        if let Some(setup) = self.garden.setup.clone() {
            let kit = self.setup.kit;
            self.touch(&setup, Touch::Strike, kit.damage, &self.reach(kit.radius));
        }
    }
}
