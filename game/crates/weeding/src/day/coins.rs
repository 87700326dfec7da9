//! Coins, from the plant that drops them to the purse, the ants or the night.

use super::{Collector, Day, Event, Id, TICK};
use crate::{Coins, Point};

/// Keeps a coin clear of the fence.
const MARGIN: f64 = 12.0;
/// Further coins join the last, so that no set-up can make a tick slow.
const MAX_COINS: usize = 1000;

#[derive(Clone, Debug, PartialEq)]
pub struct Coin {
    pub id: Id,
    pub at: Point,
    pub value: Coins,
    pub state: CoinState,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum CoinState {
    /// On its way down; `flown` goes from 0 to 1.
    Airborne {
        from: Point,
        to: Point,
        flown: f64,
    },
    Ground,
    /// Caught by the magnet, which never lets go.
    Drawn {
        speed: f64,
    },
}

impl Day {
    pub(super) fn drop_coins(&mut self, from: Point, total: Coins, pieces: u32, furthest: f64) {
        self.tally.dropped += total;
        for _ in 0..pieces {
            let angle = self.scatter.angle();
            let length = self
                .scatter
                .between(self.setup.rules.coins.scatter_min, furthest);
            let to =
                (from + Point::polar(angle, length)).kept_within(self.board.half_side() - MARGIN);
            self.toss_coin(from, to, total * (1.0 / f64::from(pieces)));
        }
    }

    pub(super) fn toss_coin(&mut self, from: Point, to: Point, value: Coins) {
        if let Some(last) = self.coins.get_mut(MAX_COINS - 1) {
            last.value += value;
            return;
        }
        let id = self.new_id();
        self.coins.push(Coin {
            id,
            at: from,
            value,
            state: CoinState::Airborne {
                from,
                to,
                flown: 0.0,
            },
        });
    }

    pub(super) fn move_coins(&mut self) {
        let rules = &self.setup.rules.coins;
        let circle = self.circle.at;
        let magnet = self.setup.kit.magnet_radius;
        self.coins.retain_mut(|coin| {
            match &mut coin.state {
                CoinState::Airborne { from, to, flown } => {
                    *flown = (*flown + TICK / rules.flight).min(1.0);
                    coin.at = *from + (*to - *from) * *flown;
                    if *flown == 1.0 {
                        coin.state = CoinState::Ground;
                    }
                }
                CoinState::Ground if coin.at.is_within(magnet, circle) => {
                    coin.state = CoinState::Drawn {
                        speed: rules.magnet_speed,
                    };
                }
                CoinState::Ground => {}
                CoinState::Drawn { speed } => {
                    *speed += rules.magnet_acceleration * TICK;
                    if coin.at.approach(circle, *speed * TICK) {
                        self.tally.collected += coin.value;
                        self.events.push(Event::Collected {
                            at: coin.at,
                            value: coin.value,
                            by: Collector::Magnet,
                        });
                        return false;
                    }
                }
            }
            true
        });
    }

    /// Where in the list this coin is, if it still lies on the ground.
    pub(super) fn ground_coin(&self, id: Id) -> Option<usize> {
        let index = self.coins.binary_search_by_key(&id, |coin| coin.id).ok()?;
        (self.coins[index].state == CoinState::Ground).then_some(index)
    }

    pub(super) fn nearest_ground_coin(
        &self,
        to: Point,
        is_taken: impl Fn(Id) -> bool,
    ) -> Option<Id> {
        let free = self
            .coins
            .iter()
            .filter(|coin| coin.state == CoinState::Ground && !is_taken(coin.id));
        to.nearest(free.map(|coin| (coin.id, coin.at)))
    }

    pub(super) fn settle_coins(&mut self) {
        for coin in self.coins.drain(..) {
            let kept = match coin.state {
                CoinState::Drawn { .. } => coin.value,
                _ => coin.value * self.setup.kit.dusk_rescue,
            };
            self.tally.collected += kept;
            self.tally.lost += coin.value - kept;
        }
        self.tally.carried_off += self.ants.drain(..).filter_map(|ant| ant.load).sum();
    }
}
