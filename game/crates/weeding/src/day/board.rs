//! The grid of plots and what stands on it.

use super::{Id, Setup};
use crate::garden::Spot;
use crate::{Kind, Point};

/// A plot, counted row by row from the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Plot(pub(super) u32);

#[derive(Clone, Debug, PartialEq)]
pub struct Plant {
    pub id: Id,
    pub kind: Kind,
    pub plot: Plot,
    pub at: Point,
    pub health: f64,
    pub full_health: f64,
    /// Whether it came with the boss.
    pub swarm: bool,
    /// The second of the day until which the Cracked Teapot's water is on it.
    pub soaked_until: f64,
    /// The Soap Dish's, which the next Leap pops.
    pub has_bubble: bool,
    /// By bindweed.
    pub is_tied: bool,
    /// Seconds under the watering can.
    pub(super) watered_for: f64,
    /// For an anthill, seconds until its next ant.
    pub(super) ant_wait: f64,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Board {
    size: f64,
    grid: u32,
    usual_grid: u32,
    /// In the order of their ids.
    pub(super) plants: Vec<Plant>,
}

impl Board {
    pub(super) fn new(setup: &Setup) -> Self {
        let rules = &setup.rules.board;
        Self {
            size: rules.size,
            grid: setup.grid,
            usual_grid: rules.grid,
            plants: Vec::new(),
        }
    }

    pub fn plants(&self) -> &[Plant] {
        &self.plants
    }

    pub fn plant(&self, id: Id) -> Option<&Plant> {
        self.index_of(id).map(|index| &self.plants[index])
    }

    pub fn half_side(&self) -> f64 {
        self.size / 2.0
    }

    pub fn plot_side(&self) -> f64 {
        self.size / f64::from(self.grid)
    }

    /// How large plots and plants are, against the usual board's.
    pub fn scale(&self) -> f64 {
        f64::from(self.usual_grid) / f64::from(self.grid)
    }

    /// A count for the usual board, in proportion to this one's plots.
    pub(super) fn in_proportion(&self, count: f64) -> u32 {
        libm::round(count * f64::from(self.grid.pow(2)) / f64::from(self.usual_grid.pow(2))) as u32
    }

    pub(super) fn plots(&self) -> impl Iterator<Item = Plot> + use<> {
        (0..self.grid.pow(2)).map(Plot)
    }

    pub(super) fn centre_of(&self, plot: Plot) -> Point {
        let offset = |index: u32| (f64::from(index) + 0.5) * self.plot_side() - self.half_side();
        Point::new(offset(plot.0 % self.grid), -offset(plot.0 / self.grid))
    }

    pub(super) fn plot(&self, spot: Spot) -> Plot {
        Plot(u32::from(spot.1) * self.grid + u32::from(spot.0))
    }

    /// The centre of a garden's plot.
    pub fn place_of(&self, spot: Spot) -> Point {
        self.centre_of(self.plot(spot))
    }

    pub fn spot_at(&self, at: Point) -> Spot {
        let index = |along: f64| ((along / self.plot_side()) as u32).min(self.grid - 1) as u8;
        Spot(
            index(self.half_side() + at.x),
            index(self.half_side() - at.y),
        )
    }

    pub(super) fn index_on(&self, plot: Plot) -> Option<usize> {
        self.plants.iter().position(|plant| plant.plot == plot)
    }

    /// A boss covers the middle plot, or on an even grid the middle four.
    pub(super) fn is_middle(&self, plot: Plot) -> bool {
        let middle = (self.grid - 1) / 2..=self.grid / 2;
        middle.contains(&(plot.0 % self.grid)) && middle.contains(&(plot.0 / self.grid))
    }

    pub(super) fn middle_plots(&self) -> usize {
        if self.grid.is_multiple_of(2) { 4 } else { 1 }
    }

    /// The height of the plants in the row that a height falls in.
    pub(super) fn row_at(&self, y: f64) -> f64 {
        self.place_of(self.spot_at(Point::new(0.0, y))).y
    }

    pub(super) fn index_of(&self, plant: Id) -> Option<usize> {
        self.plants
            .binary_search_by_key(&plant, |plant| plant.id)
            .ok()
    }
}
