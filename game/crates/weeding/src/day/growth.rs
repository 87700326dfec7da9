//! When plants sprout, which, and where.

use noise::{NoiseFn, Simplex};

use super::{Board, Day, Event, Plant, Plot, Setup, TICK, wait_is_over};
use crate::rng::{Rng, Stream};
use crate::{Kind, Point};

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Growth {
    kinds: Rng,
    times: Rng,
    places: Rng,
    /// Each plot's noise: plants gather where it is high.
    fertility: Vec<f64>,
    wait: f64,
}

impl Growth {
    pub(super) fn new(setup: &Setup) -> Self {
        let mut places = Rng::stream(setup.seed, Stream::Places, 0);
        let noise = Simplex::new(places.bits());
        // Simplex noise is 0 at the origin, which would leave the board's middle always average.
        let (x, y) = (places.between(0.0, 64.0), places.between(0.0, 64.0));
        let board = Board::new(setup);
        let fertility = board.plots().map(|plot| {
            let at = board.centre_of(plot) * (1.0 / setup.rules.board.patch_size);
            noise.get([x + at.x, y + at.y])
        });
        let mut growth = Self {
            kinds: Rng::stream(setup.seed, Stream::Kinds, 0),
            times: Rng::stream(setup.seed, Stream::SpawnTimes, 0),
            places,
            fertility: fertility.collect(),
            wait: 0.0,
        };
        growth.draw_wait(setup);
        growth
    }

    fn draw_wait(&mut self, setup: &Setup) {
        let jitter = setup.rules.board.spawn_jitter * self.times.between(-1.0, 1.0);
        self.wait += ((1.0 + jitter) / setup.kit.spawn_rate).max(TICK);
    }
}

impl Day {
    pub(super) fn sow(&mut self) {
        let wanted = self.board.in_proportion(self.setup.kit.dawn_plants.into());
        for _ in self.board.plots().take(wanted as usize) {
            self.sprout_usual();
        }
    }

    pub(super) fn grow(&mut self) {
        if wait_is_over(&mut self.growth.wait) {
            self.growth.draw_wait(&self.setup);
            if !self.swarm_has_the_board() {
                self.sprout_usual();
            }
        }
    }

    pub(super) fn sprout_usual(&mut self) {
        if self.has_room()
            && let Some(plot) = self.draw_plot()
        {
            self.sprout_any(plot);
        }
    }

    /// On the free plot nearest to a place, which it gives.
    pub(super) fn sprout_near(&mut self, place: Point) -> Option<Point> {
        let free = if self.has_room() {
            self.free_plots()
        } else {
            Vec::new()
        };
        let plot = place.nearest(
            free.into_iter()
                .map(|plot| (plot, self.board.centre_of(plot))),
        )?;
        self.sprout_any(plot);
        Some(self.board.centre_of(plot))
    }

    fn has_room(&self) -> bool {
        let most = self.board.in_proportion(self.setup.kit.max_plants.into());
        self.board
            .plants
            .iter()
            .filter(|plant| !plant.swarm)
            .count()
            < most as usize
    }

    /// A kind is drawn only for a plant that does sprout, so a slow player meets the same ones.
    fn sprout_any(&mut self, plot: Plot) {
        let kind = self
            .setup
            .mix
            .draw_with_luck(self.setup.kit.golden_chance, &mut self.growth.kinds);
        self.sprout(kind, plot, false);
    }

    fn free_plots(&self) -> Vec<Plot> {
        let mut taken = vec![false; self.growth.fertility.len()];
        for plant in &self.board.plants {
            taken[plant.plot.0 as usize] = true;
        }
        for plot in self.garden_plots() {
            taken[plot.0 as usize] = true;
        }
        let is_free = |&plot: &Plot| {
            !(taken[plot.0 as usize] || self.boss.is_some() && self.board.is_middle(plot))
        };
        let mut free = Vec::with_capacity(taken.len());
        free.extend(self.board.plots().filter(is_free));
        free
    }

    /// The most fertile of a few free plots; `None` on a full board.
    pub(super) fn draw_plot(&mut self) -> Option<Plot> {
        // A swarm that waits for room asks every tick.
        let under_boss = if self.boss.is_some() {
            self.board.middle_plots()
        } else {
            0
        };
        let taken = self.board.plants.len() + under_boss + self.garden_plots().count();
        if taken >= self.growth.fertility.len() {
            return None;
        }
        let mut free = self.free_plots();
        let Growth {
            places, fertility, ..
        } = &mut self.growth;
        let draws = self.setup.rules.board.patch_draws.min(free.len() as u32);
        (0..draws)
            .map(|_| free.swap_remove(places.below(free.len() as u32) as usize))
            .max_by(|a, b| fertility[a.0 as usize].total_cmp(&fertility[b.0 as usize]))
    }

    pub(super) fn sprout(&mut self, kind: Kind, plot: Plot, swarm: bool) {
        let id = self.new_id();
        let at = self.board.centre_of(plot);
        let health = self.setup.plants[&kind].health;
        let ant_wait = self.setup.rules.ants.interval;
        self.board.plants.push(Plant {
            id,
            kind,
            plot,
            at,
            health,
            full_health: health,
            swarm,
            soaked_until: 0.0,
            has_bubble: false,
            is_tied: false,
            watered_for: 0.0,
            ant_wait,
        });
        self.events.push(Event::Sprouted {
            plant: id,
            kind,
            at,
        });
    }
}
