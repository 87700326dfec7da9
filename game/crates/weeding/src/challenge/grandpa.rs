//! Grandpa's ghost. He draws no dice, so his run is the same on every device.
//!
//! He sets the Daily's medals, past ones too: any change here changes which a player has won.

use crate::Point;
use crate::day::{CoinState, Day, Input, Setup, TICK};

/// Ticks between two looks at the board, and pixels a second.
const LOOKS_EVERY: u32 = 30;
const SPEED: f64 = 520.0;
/// Seconds that a spot keeps him busy, against which the walk there is weighed.
const STAY: f64 = 0.6;
/// What the boss is worth to him, in coins a stomp; and a coin on the ground, against its value.
const BOSS_APPEAL: f64 = 3.0;
const GREED: f64 = 0.4;

#[derive(Clone, Debug, PartialEq)]
pub struct GrandpasRun {
    /// One for each tick.
    pub inputs: Vec<Input>,
    pub score: u64,
}

impl GrandpasRun {
    pub fn on(setup: Setup) -> Self {
        let mut day = Day::new(setup);
        let mut inputs = Vec::new();
        let mut at = Point::CENTRE;
        let mut goal = at;
        while !day.is_over() {
            if day.ticks().is_multiple_of(LOOKS_EVERY) {
                goal = best_spot(&day, at);
            }
            at.approach(goal, SPEED * TICK);
            let input = Input {
                aim: at.into(),
                stomp: true,
            };
            day.step(input);
            inputs.push(input);
        }
        let score = day.score();
        Self { inputs, score }
    }
}

fn best_spot(day: &Day, from: Point) -> Point {
    let Setup { kit, plants, .. } = day.setup();
    let growing = day.board().plants();
    let lying = || {
        day.coins()
            .iter()
            .filter(|it| it.state == CoinState::Ground)
    };
    let appeal = |spot: Point| {
        let reached = growing
            .iter()
            .filter(|it| it.at.is_within(kit.stomp_radius, spot));
        let weeding = reached.map(|plant| {
            let stomps = libm::ceil(plant.health / kit.stomp_damage).max(1.0);
            plants[&plant.kind].coins.get() / stomps
        });
        let near = lying().filter(|coin| coin.at.is_within(kit.magnet_radius, spot));
        let gathering: f64 = near.map(|coin| coin.value.get()).sum();
        let is_at_boss = day.boss().is_some() && spot.is_within(kit.stomp_radius, Point::CENTRE);
        let boss = if is_at_boss { BOSS_APPEAL } else { 0.0 };
        (weeding.sum::<f64>() + GREED * gathering + boss) / (STAY + from.distance(spot) / SPEED)
    };
    let spots = growing.iter().map(|plant| plant.at);
    let spots = spots
        .chain(lying().map(|coin| coin.at))
        .chain([Point::CENTRE]);
    let rated = spots.map(|spot| (spot, appeal(spot)));
    rated
        .max_by(|a, b| a.1.total_cmp(&b.1))
        .map_or(from, |it| it.0)
}
