//! What works by the clock: the sprinkler, the scarecrow, the tractor, the cloud and the windmill.

use super::{Machine, Reach, Stance, Turn};
use crate::Point;
use crate::day::{TICK, is_due, wait_is_over};

impl Turn<'_> {
    /// It rides the fence beside the circle, so the player aims it.
    pub(super) fn sprinkler(&mut self, sprinkler: &mut Machine) {
        let row = self.day.board.row_at(self.day.circle().y);
        sprinkler.at.y = row;
        if is_due(&mut sprinkler.wait, self.rules.sprinkler.interval) {
            self.show(sprinkler, sprinkler.at, Reach::Row);
            self.hit(sprinkler, |at, body| (at.y - row).abs() <= body);
            self.day.sprinkle_beds(|at| at.y == row);
        }
    }

    /// A stomp plants it, and once it has stood long enough the next stomp moves it.
    pub(super) fn scarecrow(&mut self, scarecrow: &mut Machine) {
        let rules = self.rules.scarecrow;
        if let (true, Some(at)) = (wait_is_over(&mut scarecrow.count), self.stomp) {
            let from = std::mem::replace(&mut scarecrow.at, at);
            scarecrow.count = rules.stays;
            scarecrow.stance = Stance::Resting;
            self.show(scarecrow, at, Reach::From(from));
        }
        if scarecrow.stance != Stance::Away && is_due(&mut scarecrow.wait, rules.interval) {
            self.blast(scarecrow, scarecrow.at, rules.reach);
            self.gather(scarecrow, rules.reach);
        }
    }

    /// It mows the fullest row from fence to fence, and picks up the coins in it.
    pub(super) fn tractor(&mut self, tractor: &mut Machine) {
        let rules = self.rules.tractor;
        let board = &self.day.board;
        let half_side = board.half_side();
        let half_plot = board.plot_side() / 2.0;
        if tractor.stance == Stance::Away {
            let in_row = |y: f64| board.plants.iter().filter(|plant| plant.at.y == y).count();
            if wait_is_over(&mut tractor.wait)
                && let Some(y) = board
                    .plants
                    .iter()
                    .map(|plant| plant.at.y)
                    .max_by_key(|&y| in_row(y))
            {
                tractor.at = Point::new(-half_side, y);
                tractor.stance = Stance::Moving;
                self.show(tractor, tractor.at, Reach::Spot);
            }
            return;
        }
        let Point { x: from, y } = tractor.at;
        tractor.at.x += rules.speed * TICK;
        let passed = from..tractor.at.x;
        self.hit(tractor, |at, body| {
            passed.contains(&at.x) && (at.y - y).abs() <= body
        });
        self.gather(tractor, half_plot);
        if tractor.at.x >= half_side {
            tractor.wait = rules.interval;
            tractor.stance = Stance::Away;
        }
    }

    /// It trails after the circle, and plants come up under it.
    pub(super) fn cloud(&mut self, cloud: &mut Machine) {
        cloud
            .at
            .approach(self.day.circle(), self.rules.rain_cloud.speed * TICK);
        cloud.stance = Stance::Moving;
        let shade = self.day.board.plot_side();
        self.day.sprinkle_beds(|at| at.is_within(shade, cloud.at));
        if is_due(&mut cloud.wait, 1.0 / cloud.power)
            && let Some(at) = self.day.sprout_near(cloud.at)
        {
            self.show(cloud, at, Reach::From(cloud.at));
        }
    }

    /// A gust blows every coin on the ground to the player, and seeds into the field.
    pub(super) fn windmill(&mut self, windmill: &mut Machine) {
        if is_due(&mut windmill.wait, self.rules.windmill.interval) {
            self.show(windmill, windmill.at, Reach::Board);
            self.day.draw_in_coins();
            self.sow(windmill.power);
        }
    }
}
