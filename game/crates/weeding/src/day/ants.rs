//! Ants: they leave anthills for ground coins, and carry them home. A stomp makes them let go.

use super::{Day, Event, Id, TICK, is_due};
use crate::{Coins, Kind, Point};

#[derive(Clone, Debug, PartialEq)]
pub struct Ant {
    pub id: Id,
    pub at: Point,
    pub load: Option<Coins>,
    /// Its tunnel outlasts the anthill.
    home: Point,
    coin: Option<Id>,
    /// The bed that it has set out to rob.
    bed: Option<usize>,
}

impl Ant {
    /// Whether it is on its way to a crop.
    pub fn is_raiding(&self) -> bool {
        self.bed.is_some()
    }
}

impl Day {
    pub(super) fn move_ants(&mut self) {
        self.send_ants_out();
        for index in (0..self.ants.len()).rev() {
            self.move_ant(index);
        }
    }

    fn send_ants_out(&mut self) {
        for index in 0..self.board.plants.len() {
            let hill = &mut self.board.plants[index];
            let rules = &self.setup.rules.ants;
            if hill.kind != Kind::Anthill || !is_due(&mut hill.ant_wait, rules.interval) {
                continue;
            }
            let home = hill.at;
            if self.ants.len() < rules.most as usize
                && let Some(coin) = self.coin_for_ant(home)
            {
                self.add_ant(home, Some(self.coins[coin].id), None);
            }
        }
    }

    pub(super) fn add_ant(&mut self, home: Point, coin: Option<Id>, bed: Option<usize>) {
        let id = self.new_id();
        self.ants.push(Ant {
            id,
            at: home,
            load: None,
            home,
            coin,
            bed,
        });
    }

    fn coin_for_ant(&self, at: Point) -> Option<usize> {
        self.nearest_ground_coin(at, |coin| {
            self.ants.iter().any(|ant| ant.coin == Some(coin))
        })
    }

    fn move_ant(&mut self, index: usize) {
        let Ant { at, coin, bed, .. } = self.ants[index];
        let step = self.setup.rules.ants.speed * TICK;
        if let Some(bed) = bed {
            match self.ripe_bed(bed) {
                Some(crop) if !self.ants[index].at.approach(crop, step) => return,
                Some(_) => self.ants[index].load = self.carry_off_crop(bed),
                None => {}
            }
            self.ants[index].bed = None;
        }
        // An ant whose coin is gone tries the next nearest, and goes home when there is none.
        let target = coin.and_then(|coin| self.ground_coin(coin).or_else(|| self.coin_for_ant(at)));
        let ant = &mut self.ants[index];
        ant.coin = target.map(|coin| self.coins[coin].id);
        if let Some(coin) = target {
            if ant.at.approach(self.coins[coin].at, step) {
                ant.coin = None;
                ant.load = Some(self.coins.remove(coin).value);
            }
        } else if ant.at.approach(ant.home, step)
            && let Ant {
                at,
                load: Some(load),
                ..
            } = self.ants.remove(index)
            && !self.take_from_ant(at, load)
        {
            self.tally.carried_off += load;
            self.events.push(Event::CarriedOff { at });
        }
    }

    pub(super) fn squash_ants(&mut self, radius: f64) {
        let centre = self.circle.at;
        let squashed: Vec<Ant> = self
            .ants
            .extract_if(.., |ant| ant.at.is_within(radius, centre))
            .collect();
        for Ant { at, load, .. } in squashed {
            self.events.push(Event::AntSquashed { at });
            if let Some(load) = load {
                self.toss_coin(at, at, load);
            }
        }
    }
}
