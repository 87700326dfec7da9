//! Ways round the furniture: for each goal, how far it is from every cell of a grid.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::layout::Room;
use crate::{Spot, WALKER};

const CELL: f32 = 0.15;
const FAR: u16 = u16::MAX;
/// Each with its cost, in fifths of a cell.
const STEPS: [(isize, isize, u16); 8] = [
    (1, 0, 5),
    (-1, 0, 5),
    (0, 1, 5),
    (0, -1, 5),
    (1, 1, 7),
    (1, -1, 7),
    (-1, 1, 7),
    (-1, -1, 7),
];

#[derive(Debug, Default)]
pub(crate) struct Grid {
    corner: Spot,
    columns: usize,
    /// A walker fits anywhere in an open cell, so one that heads for an open neighbour never snags.
    open: Vec<bool>,
}

#[derive(Debug)]
pub(crate) struct Route(Vec<u16>);

impl Grid {
    /// `has_room` is for a square of a half-width.
    pub(crate) fn new(rooms: &[Room], has_room: impl Fn(Spot, f32) -> bool) -> Self {
        let least = |side: fn(&Room) -> f32| rooms.iter().map(side).fold(f32::MAX, f32::min) - CELL;
        let corner = Spot {
            x: least(|room| room.from.x),
            z: least(|room| room.from.z),
        };
        let cells = |length: f32| (length / CELL) as usize + 2;
        let (columns, rows) = (
            cells(-least(|room| -room.to.x) - corner.x),
            cells(-least(|room| -room.to.z) - corner.z),
        );
        let mut grid = Self {
            corner,
            columns,
            open: Vec::new(),
        };
        grid.open = (0..columns * rows)
            .map(|cell| has_room(grid.centre(cell), WALKER + CELL / 2.0 + 0.002))
            .collect();
        grid
    }

    fn centre(&self, cell: usize) -> Spot {
        let along = |index: usize| (index as f32 + 0.5) * CELL;
        Spot {
            x: self.corner.x + along(cell % self.columns),
            z: self.corner.z + along(cell / self.columns),
        }
    }

    fn beside(&self, cell: usize, x: isize, z: isize) -> Option<usize> {
        cell.checked_add_signed(x + z * self.columns as isize)
            .filter(|&cell| self.open.get(cell) == Some(&true))
    }

    /// The open cell that a walker is in, or the nearest, for one that brushes a wall.
    fn cell_of(&self, spot: Spot) -> Option<usize> {
        let cell = ((spot.x - self.corner.x) / CELL) as usize
            + ((spot.z - self.corner.z) / CELL) as usize * self.columns;
        let around = (0..25).filter_map(|index| self.beside(cell, index % 5 - 2, index / 5 - 2));
        self.beside(cell, 0, 0)
            .or_else(|| around.min_by_key(|&cell| self.centre(cell).distance(spot).to_bits()))
    }

    fn neighbours(&self, cell: usize) -> impl Iterator<Item = (usize, u16)> {
        STEPS.into_iter().filter_map(move |(x, z, cost)| {
            self.beside(cell, x, 0)
                .and(self.beside(cell, 0, z))
                .and(self.beside(cell, x, z))
                .zip(Some(cost))
        })
    }

    /// Closes every cell that cannot be walked to from here.
    pub(crate) fn keep_joined_to(&mut self, start: Spot) {
        let Route(costs) = self.spread(self.cell_of(start));
        self.open = costs.iter().map(|&cost| cost != FAR).collect();
    }

    pub(crate) fn is_near_open(&self, spot: Spot) -> bool {
        self.cell_of(spot).is_some()
    }

    /// To the nearest places within reach of a goal, out of those that will do. `None` if there are
    /// none.
    pub(crate) fn route(
        &self,
        goal: Spot,
        reach: f32,
        will_do: impl Fn(Spot) -> bool,
    ) -> Option<Route> {
        let open = (0..self.open.len())
            .filter(|&cell| self.open[cell])
            .map(|cell| (cell, self.centre(cell).distance(goal)));
        let fit: Vec<_> = open
            .filter(|&(cell, gap)| gap <= reach && will_do(self.centre(cell)))
            .collect();
        let near_enough = fit.iter().map(|it| it.1).reduce(f32::min)?.max(0.4) + 0.25;
        Some(
            self.spread(
                fit.into_iter()
                    .filter(|it| it.1 <= near_enough)
                    .map(|it| it.0),
            ),
        )
    }

    fn spread(&self, goals: impl IntoIterator<Item = usize>) -> Route {
        let mut costs = vec![FAR; self.open.len()];
        let mut edge: BinaryHeap<Reverse<(u16, usize)>> =
            goals.into_iter().map(|cell| Reverse((0, cell))).collect();
        edge.iter().for_each(|it| costs[it.0.1] = 0);
        while let Some(Reverse((cost, cell))) = edge.pop() {
            for (next, step) in self.neighbours(cell) {
                if cost.saturating_add(step) < costs[next] {
                    costs[next] = cost + step;
                    edge.push(Reverse((cost + step, next)));
                }
            }
        }
        Route(costs)
    }

    /// Where to head for, and the metres that are left. `None` at the end.
    pub(crate) fn lead(&self, Route(costs): &Route, from: Spot) -> Option<(Spot, f32)> {
        let cell = self.cell_of(from)?;
        let is_inside = self.centre(cell).distance(from) < CELL * 0.75;
        let best = self
            .neighbours(cell)
            .min_by_key(|&(next, step)| costs[next].saturating_add(step));
        let next = if is_inside {
            best.filter(|_| costs[cell] > 0)?.0
        } else {
            cell
        };
        Some((self.centre(next), f32::from(costs[cell]) * CELL / 5.0))
    }
}
