//! What follows from the player's own moves: chains, quakes, sweeps, popping burrs, and Grandpa.

use super::{Machine, Reach, Stance, Turn};
use crate::day::{Blow, Event, GardenEvent, Target};
use crate::{Kind, Point};

impl Turn<'_> {
    /// A stomp on a mushroom leaps on to the nearest that it missed, and from that to the next.
    pub(super) fn spore_chain(&mut self, chain: &Machine) {
        let (Some(_), day) = (self.stomp, &*self.day) else {
            return;
        };
        let is_mushroom = |kind| matches!(kind, Kind::Mushroom | Kind::Golden);
        let mut struck = Vec::new();
        let mut start = None;
        for event in &day.events {
            match *event {
                Event::Hit {
                    target: Target::Plant(id),
                    at,
                    blow: Blow::Stomp | Blow::Leap,
                    ..
                } => {
                    struck.push(id);
                    start = start.or(day
                        .board
                        .plant(id)
                        .filter(|plant| is_mushroom(plant.kind))
                        .map(|_| at));
                }
                Event::Pulled {
                    kind,
                    at,
                    blow: Blow::Stomp | Blow::Leap,
                } if is_mushroom(kind) => start = Some(at),
                _ => {}
            }
        }
        let Some(mut from) = start else { return };
        for _ in self.day.board.plots().take(chain.power as usize) {
            let plants = self.day.board.plants.iter().enumerate();
            let near = plants.filter(|(_, plant)| {
                is_mushroom(plant.kind)
                    && !struck.contains(&plant.id)
                    && plant.at.is_within(self.rules.spore_chain.reach, from)
            });
            let Some(index) = from.nearest(near.map(|(index, plant)| (index, plant.at))) else {
                return;
            };
            let plant = &self.day.board.plants[index];
            struck.push(plant.id);
            let leap = Reach::From(std::mem::replace(&mut from, plant.at));
            self.show(chain, from, leap);
            self.day.hurt_plant(
                index,
                self.day.setup.kit.stomp_damage,
                Blow::Gadget(chain.gadget),
                false,
            );
        }
    }

    pub(super) fn quake(&mut self, boots: &mut Machine) {
        let (Some(at), rules) = (self.stomp, self.rules.quake_boots) else {
            return;
        };
        boots.count += 1.0;
        if boots.count >= rules.stomps {
            boots.count = 0.0;
            self.blast(boots, at, rules.reach);
        }
    }

    /// It swings for every stretch that the circle travels, so sweeping beats standing.
    pub(super) fn scythe(&mut self, scythe: &mut Machine) {
        /// No more is counted in a tick, so that a pointer that jumps is no better than one that
        /// sweeps.
        const MAX_STEP: f64 = 12.0;
        let rules = self.rules.scythe;
        let circle = self.day.circle();
        scythe.count += std::mem::replace(&mut scythe.at, circle)
            .distance(circle)
            .min(MAX_STEP);
        if scythe.count >= rules.travel {
            scythe.count = 0.0;
            self.blast(scythe, circle, rules.reach);
        }
    }

    pub(super) fn pop(&mut self, burrs: &Machine, at: Point) {
        self.blast(
            burrs,
            at,
            self.rules.popping_burrs.reach * self.day.board.scale(),
        );
    }

    /// He keeps opposite the player, and stomps when they do.
    pub(super) fn grandpa(&mut self, grandpa: &mut Machine) {
        let opposite = self.day.circle() * -1.0;
        grandpa.stance = if std::mem::replace(&mut grandpa.at, opposite) == opposite {
            Stance::Resting
        } else {
            Stance::Moving
        };
        if self.stomp.is_some() {
            self.blast(grandpa, opposite, self.day.setup.kit.stomp_radius);
            self.gather(grandpa, self.day.setup.kit.magnet_radius);
            let is_leap = |it: &Event| matches!(it, Event::Garden(GardenEvent::Leapt { .. }));
            if self.day.events.iter().any(is_leap) {
                self.day.leap_along(opposite);
            }
        }
    }
}
