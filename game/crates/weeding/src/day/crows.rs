//! Crows: each flies to a different coin and collects it.

use super::{Board, Collector, Day, Event, Id, TICK, wait_is_over};
use crate::Point;

#[derive(Clone, Debug, PartialEq)]
pub struct Crow {
    pub at: Point,
    pub coin: Option<Id>,
    rest: f64,
}

/// The crows start in a row on the top fence.
pub(super) fn flock(count: u32, board: &Board) -> Vec<Crow> {
    let across = |index: u32| 2.0 * f64::from(index + 1) / f64::from(count + 1) - 1.0;
    let place = |index| {
        Point::new(
            across(index) * board.half_side(),
            board.half_side() - board.plot_side() / 2.0,
        )
    };
    (0..count)
        .map(|index| Crow {
            at: place(index),
            coin: None,
            rest: 0.0,
        })
        .collect()
}

impl Day {
    pub(super) fn move_crows(&mut self) {
        for index in 0..self.crows.len() {
            if !wait_is_over(&mut self.crows[index].rest) {
                continue;
            }
            let Crow { at, coin, .. } = self.crows[index];
            let wanted = coin.and_then(|coin| self.ground_coin(coin)).or_else(|| {
                self.nearest_ground_coin(at, |coin| {
                    self.crows.iter().any(|other| other.coin == Some(coin))
                })
            });
            self.crows[index].coin = wanted.map(|coin| self.coins[coin].id);
            let Some(coin) = wanted else {
                continue;
            };

            let crow = &mut self.crows[index];
            let rules = &self.setup.rules.crows;
            if crow.at.approach(self.coins[coin].at, rules.speed * TICK) {
                let coin = self.coins.remove(coin);
                crow.coin = None;
                crow.rest = rules.rest;
                self.tally.collected += coin.value;
                self.events.push(Event::Collected {
                    at: coin.at,
                    value: coin.value,
                    by: Collector::Crow,
                });
            }
        }
    }
}
