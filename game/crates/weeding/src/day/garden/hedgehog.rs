//! The hedgehog: a friend who eats other pests, unless a stomp curls it up.

use super::{GardenEvent, GardenSetup, Visitor};
use crate::day::{Day, TICK};
use crate::garden::Pest;

impl Visitor {
    fn is_prey(&self) -> bool {
        (self.pest.raids() || self.pest == Pest::Dandelion) && self.warning == 0.0
    }

    fn is_hunting(&self) -> bool {
        self.pest == Pest::Hedgehog && self.warning == 0.0 && self.fright == 0.0
    }
}

impl Day {
    /// One that was never curled up leaves a present when it goes.
    pub(super) fn move_hedgehog(&mut self, setup: &GardenSetup, index: usize, is_done: bool) {
        let Visitor {
            at, goal, blows, ..
        } = self.garden.visitors[index];
        if is_done && blows == 0 {
            return self.beat_pest(setup, index, 1.0);
        } else if is_done {
            return self.let_pest_go(index);
        } else if !self.garden.visitors[index].is_hunting() {
            return;
        }
        let prey = self.garden.visitors.iter().filter(|it| it.is_prey());
        let goal = match at.nearest(prey.map(|it| (it.at, it.at))) {
            Some(prey) => prey,
            None if at == goal => self.draw_place_away(setup).unwrap_or(at),
            None => goal,
        };
        let hedgehog = &mut self.garden.visitors[index];
        hedgehog.goal = goal;
        let speed = setup.rules.pests[&Pest::Hedgehog].speed;
        hedgehog.at.approach(goal, speed * TICK);
    }

    pub(super) fn feed_hedgehogs(&mut self, setup: &GardenSetup) {
        let reach = self.board.plot_side() / 2.0;
        for index in (0..self.garden.visitors.len()).rev() {
            let visitors = &self.garden.visitors;
            let prey = &visitors[index];
            let catches = |it: &Visitor| it.is_hunting() && it.at.is_within(reach, prey.at);
            if prey.is_prey() && visitors.iter().any(catches) {
                self.beat_pest(setup, index, 1.0);
            }
        }
    }

    pub(super) fn curl_hedgehog(&mut self, setup: &GardenSetup, index: usize) {
        let hedgehog = &mut self.garden.visitors[index];
        let was_awake = hedgehog.fright == 0.0;
        hedgehog.fright = setup.rules.habits.hedgehog_curl;
        hedgehog.blows += 1;
        let (pest, at) = (hedgehog.pest, hedgehog.at);
        if was_awake {
            self.tell(GardenEvent::PestStirred { pest, at });
        }
    }
}
