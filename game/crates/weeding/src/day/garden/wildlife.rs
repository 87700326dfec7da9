//! The pests that run and fly: the magpie, the rabbit, the goose and the raccoon.

use std::sync::Arc;

use super::{GardenEvent, GardenSetup, Stage, Visitor};
use crate::day::{Blow, Coin, CoinState, Day, TICK};
use crate::garden::Pest;
use crate::{Coins, Point};

/// Coins this many plots from each other are one heap.
const HEAP: f64 = 1.0;
/// Only so many coins are tried as the middle of a heap, so that no set-up makes a tick slow.
const HEAPS_TRIED: usize = 24;

impl Day {
    /// From the fence on the far side from the circle, so that there is time to see her coming.
    pub(super) fn place_magpie(&mut self, setup: &GardenSetup, magpie: &mut Visitor) -> Option<()> {
        magpie.goal = self
            .largest_heap()
            .or_else(|| self.draw_place_away(setup))?;
        magpie.at = Point::new(
            -self.board.half_side().copysign(self.circle.at.x),
            magpie.goal.y,
        );
        Some(())
    }

    /// Of those that the player is not standing over.
    fn largest_heap(&self) -> Option<Point> {
        let is_watched = self.reach(self.setup.kit.stomp_radius);
        let radius = HEAP * self.board.plot_side();
        let lying = || self.coins.iter().filter(|it| it.state == CoinState::Ground);
        let heap = |middle: &Coin| {
            let near = lying().filter(|coin| coin.at.is_within(radius, middle.at));
            (middle.at, near.map(|coin| coin.value).sum::<Coins>().get())
        };
        let middles = lying().filter(|coin| !is_watched(coin.at));
        let heaps = middles.take(HEAPS_TRIED).map(heap);
        heaps.max_by(|a, b| a.1.total_cmp(&b.1)).map(|it| it.0)
    }

    /// To her heap, and then up or down to the nearer fence.
    pub(super) fn fly_magpie(&mut self, setup: &GardenSetup, index: usize) {
        let magpie = &mut self.garden.visitors[index];
        let speed = setup.rules.pests[&Pest::Magpie].speed;
        if !magpie.at.approach(magpie.goal, speed * TICK) {
            return;
        }
        if magpie.is_under_way {
            return self.let_pest_go(index);
        }
        let (pest, at) = (magpie.pest, magpie.at);
        let radius = HEAP * self.board.plot_side();
        let is_loot =
            |coin: &mut Coin| coin.state == CoinState::Ground && coin.at.is_within(radius, at);
        magpie.load = self.coins.extract_if(.., is_loot).map(|it| it.value).sum();
        magpie.is_under_way = true;
        let beyond = self.board.half_side() + self.board.plot_side();
        magpie.goal = Point::new(at.x, beyond.copysign(at.y));
        self.tell(GardenEvent::PestStirred { pest, at });
    }

    pub(super) fn place_wanderer(&mut self, setup: &GardenSetup, it: &mut Visitor) -> Option<()> {
        it.at = self.draw_place_away(setup)?;
        it.goal = it.at;
        Some(())
    }

    /// Away from any stomp, and toward a lifted circle.
    pub(super) fn move_rabbit(&mut self, setup: &GardenSetup, index: usize) {
        let circle = self.circle.at;
        let is_lured = self.is_lifted();
        let inside = self.board.half_side() - self.board.plot_side() / 2.0;
        let rabbit = &mut self.garden.visitors[index];
        rabbit.goal = if is_lured {
            circle
        } else if rabbit.fright > 0.0 {
            Point::new(-inside.copysign(circle.x), -inside.copysign(circle.y))
        } else {
            rabbit.at
        };
        let speed = setup.rules.pests[&Pest::Rabbit].speed;
        rabbit.at.approach(rabbit.goal, speed * TICK);
    }

    /// At the far end of the player's row.
    pub(super) fn place_goose(&self, goose: &mut Visitor) -> Option<()> {
        let end = self.board.half_side().copysign(self.circle.at.x);
        let row = self.board.row_at(self.circle.at.y);
        goose.at = Point::new(-end, row);
        goose.goal = Point::new(end, row);
        Some(())
    }

    /// She pays only if she gets to the other fence without running into the circle.
    pub(super) fn charge_goose(&mut self, setup: &GardenSetup, index: usize) {
        let goose = &mut self.garden.visitors[index];
        let from = goose.at;
        let speed = setup.rules.pests[&Pest::Goose].speed;
        let has_crossed = goose.at.approach(goose.goal, speed * TICK);
        let (pest, at) = (goose.pest, goose.at);
        if !std::mem::replace(&mut goose.is_under_way, true) {
            self.tell(GardenEvent::PestStirred { pest, at });
        }
        let passed = from.x.min(at.x)..=from.x.max(at.x);
        let is_passed = |place: Point| place.y == at.y && passed.contains(&place.x);
        for plant in (0..self.board.plants.len()).rev() {
            if is_passed(self.board.plants[plant].at) {
                self.hurt_plant(plant, self.board.plants[plant].health, Blow::Pest, false);
            }
        }
        for bed in 0..self.garden.beds.len() {
            if self.garden.beds[bed].stage == Stage::Ripe && is_passed(self.garden.beds[bed].at) {
                self.start_chain(bed, 1.0);
            }
        }
        if self.reach(self.setup.kit.radius)(at) {
            self.spoil_pest(setup, index);
        } else if has_crossed {
            self.beat_pest(setup, index, 1.0);
        }
    }

    /// One at a time, in the corner that is furthest from the circle.
    pub(super) fn place_raccoon(&mut self, raccoon: &mut Visitor) -> Option<()> {
        if self
            .garden
            .visitors
            .iter()
            .any(|it| it.pest == Pest::Raccoon)
        {
            return None;
        }
        let inside = self.board.half_side() - self.board.plot_side() / 4.0;
        let circle = self.circle.at;
        raccoon.at = Point::new(-inside.copysign(circle.x), -inside.copysign(circle.y));
        raccoon.goal = raccoon.at;
        let worn = &mut Arc::make_mut(self.garden.setup.as_mut()?).keepsakes;
        let which = self.garden.rng.below(worn.len() as u32) as usize;
        let keepsake = worn.keys().nth(which).copied();
        raccoon.stolen = keepsake.and_then(|it| worn.remove_entry(&it));
        Some(())
    }

    /// Clockwise, from corner to corner.
    pub(super) fn run_raccoon(&mut self, setup: &GardenSetup, index: usize) {
        let raccoon = &mut self.garden.visitors[index];
        let speed = setup.rules.pests[&Pest::Raccoon].speed;
        if raccoon.at.approach(raccoon.goal, speed * TICK) {
            raccoon.goal = Point::new(raccoon.at.y, -raccoon.at.x);
        }
    }

    pub(super) fn stomp_raccoon(&mut self, setup: &GardenSetup, index: usize) {
        let raccoon = &mut self.garden.visitors[index];
        raccoon.blows += 1;
        let (pest, at) = (raccoon.pest, raccoon.at);
        if raccoon.blows >= setup.rules.habits.raccoon_stomps {
            self.beat_pest(setup, index, 1.0);
        } else {
            self.tell(GardenEvent::PestStirred { pest, at });
        }
    }
}
