//! Bindweed ties three plants in a line. They share every stomp, and a burst on one pulls all.

use super::{GardenSetup, Visitor};
use crate::Kind;
use crate::day::{Blow, Day, Event, Plant, Target};
use crate::garden::Spot;

impl Day {
    /// Across a burst's way, and out of the boot's reach. It sows any of the three that is bare.
    pub(super) fn place_bindweed(&mut self, setup: &GardenSetup, vine: &mut Visitor) -> Option<()> {
        let covers = self.reach(self.setup.kit.stomp_radius);
        let held: Vec<Spot> = self.garden.held_spots().collect();
        let is_open = |&spot: &Spot| {
            let plant = self.board.index_on(self.board.plot(spot));
            let is_taken = |at: usize| self.board.plants[at].swarm || self.board.plants[at].is_tied;
            setup.ground.is_free(spot)
                && !held.contains(&spot)
                && !plant.is_some_and(is_taken)
                && !covers(self.board.place_of(spot))
        };
        let swept = self.swept_spots();
        let lines = setup.ground.spots().flat_map(|Spot(column, row)| {
            let across = [0, 1, 2].map(|step| Spot(column + step, row));
            [across, [0, 1, 2].map(|step| Spot(column, row + step))]
        });
        let lines: Vec<[Spot; 3]> = lines
            .filter(|line| line.iter().any(|it| swept.contains(it)) && line.iter().all(is_open))
            .collect();
        if lines.is_empty() || !self.setup.plants.contains_key(&Kind::Weed) {
            return None;
        }
        let line = *self.garden.rng.pick(&lines);
        for plot in line.map(|spot| self.board.plot(spot)) {
            if self.board.index_on(plot).is_none() {
                self.sprout(Kind::Weed, plot, false);
            }
            let plant = self.board.index_on(plot)?;
            self.board.plants[plant].is_tied = true;
            vine.tied.push(self.board.plants[plant].id);
        }
        vine.at = self.board.place_of(line[1]);
        vine.goal = self.board.place_of(line[2]);
        Some(())
    }

    /// In place of hurting a tied plant. The vine gives way on its next turn, since whoever dealt
    /// the blow may be going through the list of plants.
    pub(in crate::day) fn hurt_vine(&mut self, plant: usize, damage: f64, blow: Blow) {
        let Plant { id, at, .. } = self.board.plants[plant];
        let mut vines = self.garden.visitors.iter_mut();
        let Some(vine) = vines.find(|vine| vine.tied.contains(&id)) else {
            return;
        };
        match blow {
            Blow::Burst => vine.has_burst = true,
            // A Leap spares it, since it may be for a bed close by.
            Blow::Stomp => vine.blows += 1,
            _ => return,
        }
        self.events.push(Event::Hit {
            target: Target::Plant(id),
            at,
            blow,
            damage: damage / vine.tied.len() as f64,
            critical: false,
        });
    }

    pub(super) fn tend_bindweed(&mut self, setup: &GardenSetup, index: usize, is_done: bool) {
        let vine = &self.garden.visitors[index];
        let tied = vine.tied.clone();
        let blow = if vine.has_burst {
            self.beat_pest(setup, index, 1.0);
            Blow::Burst
        } else if f64::from(vine.blows) >= setup.rules.habits.bindweed_stomps {
            self.spoil_pest(setup, index);
            Blow::Stomp
        } else {
            if is_done {
                self.let_pest_go(index);
            }
            return;
        };
        for id in tied {
            if let Some(plant) = self.board.index_of(id) {
                self.hurt_plant(plant, self.board.plants[plant].health, blow, false);
            }
        }
    }
}
