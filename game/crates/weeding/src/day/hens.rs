//! Hens: each reserves a plant and a side of it, and keeps both until the plant is gone.

use super::{Blow, Board, Day, Id, TICK, is_due};
use crate::Point;

#[derive(Clone, Debug, PartialEq)]
pub struct Hen {
    pub at: Point,
    pub plant: Option<Id>,
    /// The side of her plant that she stands on.
    pub side: Side,
    /// Seconds until her next peck; `None` until she is in place.
    pub peck_wait: Option<f64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Left,
    Right,
}

/// The hens start in a row along the bottom fence.
pub(super) fn flock(count: u32, board: &Board) -> Vec<Hen> {
    let place = |index: u32| {
        let across = 2.0 * f64::from(index + 1) / f64::from(count + 1) - 1.0;
        Point::new(
            across * board.half_side(),
            board.plot_side() / 4.0 - board.half_side(),
        )
    };
    (0..count)
        .map(|index| Hen {
            at: place(index),
            plant: None,
            side: Side::Left,
            peck_wait: None,
        })
        .collect()
}

impl Day {
    pub(super) fn move_hens(&mut self) {
        for hen in 0..self.hens.len() {
            if self.chase_raider(hen) {
                continue;
            }
            let reserved = self.hens[hen]
                .plant
                .and_then(|plant| self.board.index_of(plant));
            if let Some(plant) = reserved.or_else(|| self.reserve_plant(hen)) {
                self.work_on(hen, plant);
            }
        }
    }

    fn reserve_plant(&mut self, hen: usize) -> Option<usize> {
        let eats = &self.setup.rules.hens.eats;
        let free = self.board.plants.iter().enumerate().filter(|(_, plant)| {
            eats.contains(&plant.kind)
                && self.hens.iter().all(|other| other.plant != Some(plant.id))
        });
        let chosen = self.hens[hen]
            .at
            .nearest(free.map(|(index, plant)| (index, plant.at)));
        let plant = chosen.map(|index| &self.board.plants[index]);
        let hen = &mut self.hens[hen];
        hen.peck_wait = None;
        hen.plant = plant.map(|plant| plant.id);
        if let Some(plant) = plant {
            hen.side = if hen.at.x <= plant.at.x {
                Side::Left
            } else {
                Side::Right
            };
        }
        chosen
    }

    fn work_on(&mut self, hen: usize, plant: usize) {
        let hen = &mut self.hens[hen];
        let rules = &self.setup.rules.hens;
        let stand_off = rules.stand_off * self.board.scale();
        let offset = if hen.side == Side::Left {
            -stand_off
        } else {
            stand_off
        };
        if hen.at.approach(
            self.board.plants[plant].at + Point::new(offset, 0.0),
            rules.speed * TICK,
        ) && is_due(
            hen.peck_wait.get_or_insert(rules.peck_interval),
            rules.peck_interval,
        ) {
            self.hurt_plant(plant, self.setup.kit.peck_damage, Blow::Peck, false);
        }
    }
}
