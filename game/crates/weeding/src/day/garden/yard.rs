//! The farm's animals join in: hens drive raiders off, and ants carry ripe crops away.

use super::{GardenSetup, Stage};
use crate::day::{Day, Side, Source, TICK, wait_is_over};
use crate::{Coins, Kind, Point};

impl Day {
    /// Says whether this hen has left her weeding for a mole or a snail.
    pub(in crate::day) fn chase_raider(&mut self, hen: usize) -> bool {
        if self.garden.visitors.is_empty() {
            return false;
        }
        let Some(setup) = self.garden.setup.clone() else {
            return false;
        };
        let habits = &setup.rules.habits;
        let at = self.hens[hen].at;
        let visitors = self.garden.visitors.iter().enumerate();
        let seen = visitors.filter(|(_, it)| {
            it.pest.raids() && it.warning == 0.0 && it.at.is_within(habits.hen_sight, at)
        });
        let Some(index) = at.nearest(seen.map(|(index, it)| (index, it.at))) else {
            return false;
        };
        let goal = self.garden.visitors[index].at;
        let hen = &mut self.hens[hen];
        hen.plant = None;
        hen.peck_wait = None;
        hen.side = if at.x <= goal.x {
            Side::Left
        } else {
            Side::Right
        };
        if hen.at.approach(goal, habits.hen_speed * TICK) {
            self.beat_pest(&setup, index, 1.0);
        }
        true
    }

    /// To a ripe crop that an anthill can smell.
    pub(super) fn send_ants_to_beds(&mut self, setup: &GardenSetup) {
        if !wait_is_over(&mut self.garden.ant_wait) {
            return;
        }
        for index in 0..self.garden.beds.len() {
            let bed = &self.garden.beds[index];
            if bed.stage != Stage::Ripe || self.ants.len() >= self.setup.rules.ants.most as usize {
                continue;
            }
            let hills = self.board.plants.iter().filter(|plant| {
                plant.kind == Kind::Anthill
                    && plant.at.is_within(setup.rules.habits.ant_nose, bed.at)
            });
            if let Some(home) = bed.at.nearest(hills.map(|hill| (hill.at, hill.at))) {
                self.add_ant(home, None, Some(index));
                self.garden.ant_wait = setup.rules.habits.ant_interval;
                return;
            }
        }
    }

    /// Where a bed is, while its crop is there for an ant to take.
    pub(in crate::day) fn ripe_bed(&self, index: usize) -> Option<Point> {
        let bed = &self.garden.beds[index];
        (bed.stage == Stage::Ripe).then_some(bed.at)
    }

    /// From then on the crop is coins, which a stomp on the ant wins back.
    pub(in crate::day) fn carry_off_crop(&mut self, index: usize) -> Option<Coins> {
        let setup = self.garden.setup.clone()?;
        let worth = self.rob_bed(&setup, index)?;
        self.tally.note_dropped(worth, Source::Crops);
        Some(worth)
    }
}
