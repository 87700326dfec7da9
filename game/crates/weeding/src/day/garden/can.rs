//! The watering can that a lifted circle is, and what keepsakes make of its water.

use super::{GardenEvent, GardenSetup, Touch};
use crate::Kind;
use crate::day::{Blow, Day, Source, TICK, wait_is_over};
use crate::garden::Keepsake;
use crate::units::saturate;

/// Seconds of water that the Gold Pan needs on one plant.
const PANNING: f64 = 0.5;

impl Day {
    pub(super) fn pour(&mut self, setup: &GardenSetup) {
        let is_pan_ready = wait_is_over(&mut self.garden.pan_wait);
        if !self.is_lifted() {
            return;
        }
        let covers = self.reach(self.setup.kit.radius);
        self.water_beds(setup, &covers);
        self.touch(setup, Touch::Water, 0.0, &covers);
        let teapot = setup.keepsake(Keepsake::CrackedTeapot);
        let soaked_until = teapot.map(|seconds| self.elapsed() + seconds);
        let has_soap = setup.keepsake(Keepsake::SoapDish).is_some();
        for plant in self.board.plants.iter_mut().filter(|it| covers(it.at)) {
            plant.soaked_until = soaked_until.unwrap_or(plant.soaked_until);
            plant.has_bubble |= has_soap;
            plant.watered_for += TICK;
        }
        if let Some(wait) = setup.keepsake(Keepsake::GoldPan).filter(|_| is_pan_ready) {
            self.pan_for_gold(setup, wait, covers);
        }
    }

    fn pan_for_gold(
        &mut self,
        setup: &GardenSetup,
        wait: f64,
        covers: impl Fn(crate::Point) -> bool,
    ) {
        let washed = self.board.plants.iter().position(|plant| {
            let is_spared = plant.kind == Kind::Golden || plant.swarm || plant.is_tied;
            plant.watered_for >= PANNING && covers(plant.at) && !is_spared
        });
        if let Some(index) = washed.filter(|_| self.setup.plants.contains_key(&Kind::Golden)) {
            let plant = self.board.plants.remove(index);
            self.sprout(Kind::Golden, plant.plot, false);
            self.garden.pan_wait = wait;
            let nugget = setup.plant_worth * setup.rules.burst.nugget_worth;
            self.shower_coins(plant.at, nugget, 1, Source::Crops);
            let (keepsake, at) = (Keepsake::GoldPan, plant.at);
            self.tell(GardenEvent::KeepsakeWorked { keepsake, at });
        }
    }

    /// Says how many there were. A plant that its bubble pulls comes up again, as after a burst.
    pub(super) fn pop_bubbles(&mut self, setup: &GardenSetup) -> u32 {
        let keepsake = Keepsake::SoapDish;
        let Some(stomps) = setup.keepsake(keepsake) else {
            return 0;
        };
        let bubbles = self.board.plants.iter().filter(|it| it.has_bubble).count();
        let damage = saturate(stomps * self.setup.kit.stomp_damage);
        let before = self.board.plants.len();
        for index in (0..before).rev() {
            let plant = &mut self.board.plants[index];
            if std::mem::take(&mut plant.has_bubble) {
                let at = plant.at;
                self.tell(GardenEvent::KeepsakeWorked { keepsake, at });
                self.hurt_plant(index, damage, Blow::Leap, false);
            }
        }
        self.garden.regrowth += before.saturating_sub(self.board.plants.len()) as u32;
        bubbles as u32
    }
}
