//! Coins, from the plant that drops them to the purse, the ants or the night.

use super::{Collector, Day, Event, Id, Source, TICK};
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
    /// It flies to the player as soon as it lands.
    homes: bool,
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
    pub(super) fn drop_coins(
        &mut self,
        from: Point,
        total: Coins,
        pieces: u32,
        furthest: f64,
        source: Source,
    ) {
        self.tally.note_dropped(total, source);
        for _ in 0..pieces {
            let to = self.landing_place(from, furthest);
            self.toss_coin(from, to, total * (1.0 / f64::from(pieces)));
        }
    }

    /// They spread wide, and then all fly to the player. After dusk they go straight to the purse.
    pub(super) fn shower_coins(&mut self, from: Point, total: Coins, pieces: u32, source: Source) {
        self.tally.note_dropped(total, source);
        if self.over {
            self.tally.collected += total;
            return;
        }
        for _ in 0..pieces {
            let to = self.landing_place(from, self.setup.rules.coins.boss_scatter);
            self.toss_coin(from, to, total * (1.0 / f64::from(pieces)));
            self.coins.last_mut().expect("one was just tossed").homes = true;
        }
    }

    fn landing_place(&mut self, from: Point, furthest: f64) -> Point {
        let angle = self.scatter.angle();
        let length = self
            .scatter
            .between(self.setup.rules.coins.scatter_min, furthest);
        (from + Point::polar(angle, length)).kept_within(self.board.half_side() - MARGIN)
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
            homes: false,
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
                CoinState::Ground if coin.homes || coin.at.is_within(magnet, circle) => {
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

    /// Every coin on the ground flies to the player.
    pub(super) fn draw_in_coins(&mut self) {
        let speed = self.setup.rules.coins.magnet_speed;
        let coins = self.coins.iter_mut();
        for coin in coins.filter(|coin| coin.state == CoinState::Ground) {
            coin.state = CoinState::Drawn { speed };
        }
    }

    /// Where in the list this coin is, if it still lies on the ground.
    pub(super) fn ground_coin(&self, id: Id) -> Option<usize> {
        let index = self.coins.binary_search_by_key(&id, |coin| coin.id).ok()?;
        (self.coins[index].state == CoinState::Ground).then_some(index)
    }

    /// Where in the list it is.
    pub(super) fn nearest_ground_coin(
        &self,
        to: Point,
        is_taken: impl Fn(Id) -> bool,
    ) -> Option<usize> {
        let coins = self.coins.iter().enumerate();
        let free = coins.filter(|(_, coin)| coin.state == CoinState::Ground && !is_taken(coin.id));
        to.nearest(free.map(|(index, coin)| (index, coin.at)))
    }

    pub(super) fn settle_coins(&mut self) {
        let gathers_all = self.is_triumph() || self.twists().dusk_gathers;
        for coin in self.coins.drain(..) {
            let kept = match coin.state {
                _ if gathers_all || coin.homes => coin.value,
                CoinState::Drawn { .. } => coin.value,
                _ => coin.value * self.setup.kit.dusk_rescue,
            };
            self.tally.collected += kept;
            self.tally.lost += coin.value - kept;
        }
        self.tally.carried_off += self.ants.drain(..).filter_map(|ant| ant.load).sum();
    }
}
