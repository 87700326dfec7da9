//! The goat, the bees and the butterflies: each picks a plant, goes to it, and works on it.

use super::{Machine, Reach, Stance, Turn};
use crate::day::{Blow, Plant, TICK, is_due, wait_is_over};
use crate::units::saturate;
use crate::{Kind, Point};

impl Turn<'_> {
    /// She goes for the toughest plant, which is a stump wherever there is one.
    pub(super) fn goat(&mut self, goat: &mut Machine) {
        let rules = self.rules.goat;
        let beside = Point::new(-self.day.board.plot_side() / 2.0, 0.0);
        let toughest = |plant: &Plant, distance: f64| (-plant.full_health, distance);
        if let Some(index) = self.reach_plant(goat, rules.speed, beside, toughest)
            && is_due(&mut goat.wait, rules.interval)
        {
            self.show(goat, self.day.board.plants[index].at, Reach::Spot);
            self.day
                .hurt_plant(index, goat.power, Blow::Gadget(goat.gadget), false);
        }
    }

    /// Bees finish off what is nearly pulled, and leave the player's circle to the player.
    pub(super) fn bee(&mut self, bee: &mut Machine) {
        let rules = self.rules.beehive;
        let circle = self.day.circle();
        let kit = &self.day.setup.kit;
        let damage = saturate(rules.damage * kit.stomp_damage);
        let radius = kit.stomp_radius;
        let weakest = |plant: &Plant, distance| {
            (
                f64::from(plant.at.is_within(radius, circle)),
                plant.health * (distance + radius),
            )
        };
        if let Some(index) = self.reach_plant(bee, rules.speed, Point::CENTRE, weakest)
            && is_due(&mut bee.wait, rules.interval)
        {
            self.show(bee, bee.at, Reach::Spot);
            self.day
                .hurt_plant(index, damage, Blow::Gadget(bee.gadget), false);
        }
    }

    /// It turns the plant that it lands on golden, and picks one far from the circle, to be gone
    /// after.
    pub(super) fn butterfly(&mut self, butterfly: &mut Machine) {
        let rules = self.rules.butterfly;
        let circle = self.day.circle();
        if !wait_is_over(&mut butterfly.wait) {
            return;
        }
        let is_spared = |plant: &Plant| plant.kind == Kind::Golden || plant.swarm || plant.is_tied;
        let farthest = |plant: &Plant, distance: f64| {
            (
                f64::from(is_spared(plant)),
                distance - plant.at.distance(circle),
            )
        };
        let Some(index) = self.reach_plant(butterfly, rules.speed, Point::CENTRE, farthest) else {
            return;
        };
        butterfly.plant = None;
        if !is_spared(&self.day.board.plants[index]) {
            let plant = self.day.board.plants.remove(index);
            self.day.sprout(Kind::Golden, plant.plot, false);
            self.show(butterfly, plant.at, Reach::Spot);
            butterfly.wait = rules.interval;
            butterfly.stance = Stance::Resting;
        }
    }

    /// Keeps to one plant, chosen as the least by `rank`, and gives it once the animal is there.
    fn reach_plant(
        &mut self,
        animal: &mut Machine,
        speed: f64,
        offset: Point,
        rank: impl Fn(&Plant, f64) -> (f64, f64),
    ) -> Option<usize> {
        let board = &self.day.board;
        if animal.plant.is_none() {
            let free = board
                .plants
                .iter()
                .filter(|plant| !self.taken.contains(&plant.id) && !plant.is_tied);
            let ranked = free.map(|plant| (rank(plant, plant.at.distance(animal.at)), plant.id));
            animal.plant = ranked
                .min_by(|(a, _), (b, _)| a.0.total_cmp(&b.0).then(a.1.total_cmp(&b.1)))
                .map(|it| it.1);
        }
        let Some(index) = animal.plant.and_then(|plant| board.index_of(plant)) else {
            animal.plant = None;
            animal.stance = Stance::Resting;
            return None;
        };
        let is_there = animal
            .at
            .approach(board.plants[index].at + offset, speed * TICK);
        animal.stance = if is_there {
            Stance::Working
        } else {
            Stance::Moving
        };
        is_there.then_some(index)
    }
}
