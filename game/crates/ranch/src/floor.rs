//! What stops walkers and sight: boxes along the axes.

use serde::Deserialize;

use crate::layout::{Layout, Room};

/// Half a walker's width.
pub const WALKER: f32 = 0.24;
/// How far each wall's face is inside its room's edge.
pub const WALL: f32 = 0.08;

/// A place on the floor plan.
#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
#[serde(try_from = "Vec<f32>")]
pub struct Spot {
    pub x: f32,
    pub z: f32,
}

impl TryFrom<Vec<f32>> for Spot {
    type Error = &'static str;

    fn try_from(numbers: Vec<f32>) -> Result<Self, Self::Error> {
        if let [x, z] = numbers[..] {
            Ok(Self { x, z })
        } else {
            Err("must be two numbers, x and z")
        }
    }
}

impl Spot {
    pub fn under([x, _, z]: [f32; 3]) -> Self {
        Self { x, z }
    }

    pub fn at_height(self, y: f32) -> [f32; 3] {
        [self.x, y, self.z]
    }

    pub fn distance(self, other: Self) -> f32 {
        let (x, z) = (other.x - self.x, other.z - self.z);
        (x * x + z * z).sqrt()
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Block {
    pub min: [f32; 3],
    pub max: [f32; 3],
}

impl Block {
    fn standing([x, y, z]: [f32; 3], turn: f32, [width, height, depth]: [f32; 3]) -> Self {
        let (sin, cos) = libm::sincosf(turn.to_radians());
        let across = (width * cos.abs() + depth * sin.abs()) / 2.0;
        let along = (width * sin.abs() + depth * cos.abs()) / 2.0;
        Self {
            min: [x - across, y, z - along],
            max: [x + across, y + height, z + along],
        }
    }

    /// Whether a square of this half-width overlaps it, on the floor plan.
    pub fn touches(&self, spot: Spot, half: f32) -> bool {
        spot.x + half > self.min[0]
            && spot.x - half < self.max[0]
            && spot.z + half > self.min[2]
            && spot.z - half < self.max[2]
    }

    pub fn distance(&self, point: [f32; 3]) -> f32 {
        let gap = |axis: usize| {
            (self.min[axis] - point[axis])
                .max(point[axis] - self.max[axis])
                .max(0.0)
        };
        (0..3).map(|axis| gap(axis) * gap(axis)).sum::<f32>().sqrt()
    }

    pub fn is_between(&self, from: [f32; 3], to: [f32; 3]) -> bool {
        let (mut enters, mut leaves) = (0.0_f32, 1.0_f32);
        for axis in 0..3 {
            let [near, far] = [self.min, self.max]
                .map(|corner| (corner[axis] - from[axis]) / (to[axis] - from[axis]));
            (enters, leaves) = (enters.max(near.min(far)), leaves.min(near.max(far)));
        }
        enters <= leaves
    }
}

/// A stretch of a room's side.
#[derive(Clone, Copy, Debug)]
pub struct Wall {
    pub room: usize,
    /// Taller than any eye.
    pub block: Block,
    /// The axis that it runs along: 0 or 2.
    pub axis: usize,
    /// It stops nobody.
    pub is_doorway: bool,
}

pub(crate) fn walls(layout: &Layout) -> Vec<Wall> {
    let mut walls = Vec::new();
    for (room, Room { from, to, .. }) in layout.rooms.iter().enumerate() {
        let (from, to) = (from.at_height(-1.0), to.at_height(10.0));
        for (axis, is_far) in [(0, false), (0, true), (2, false), (2, true)] {
            let across = 2 - axis;
            let mut side = Block { min: from, max: to };
            let edge = if is_far { to[across] } else { from[across] };
            (side.min[across], side.max[across]) = if is_far {
                (edge - WALL, edge)
            } else {
                (edge, edge + WALL)
            };
            let doors = layout
                .doorways
                .iter()
                .map(|door| (door.at.at_height(0.0), door.width / 2.0));
            let mut gaps: Vec<[f32; 2]> = doors
                .filter(|(at, _)| {
                    (at[across] - edge).abs() < 0.01 && (from[axis]..to[axis]).contains(&at[axis])
                })
                .map(|(at, half)| [at[axis] - half, at[axis] + half])
                .collect();
            gaps.sort_by(|a, b| a[0].total_cmp(&b[0]));
            let cuts = [&[from[axis]], gaps.as_flattened(), &[to[axis]]].concat();
            for (index, ends) in cuts
                .windows(2)
                .enumerate()
                .filter(|(_, ends)| ends[0] < ends[1])
            {
                side.min[axis] = ends[0];
                side.max[axis] = ends[1];
                walls.push(Wall {
                    room,
                    block: side,
                    axis,
                    is_doorway: index % 2 == 1,
                });
            }
        }
    }
    walls
}

/// Furniture and repairs that stop walkers, each with its id.
pub(crate) fn obstacles(layout: &Layout) -> impl Iterator<Item = (&str, Block)> {
    let furniture = layout
        .furniture
        .iter()
        .map(|it| (&it.id, it.at, it.turn, it.blocks));
    let repairs = layout
        .repairs
        .iter()
        .map(|it| (&it.id, it.at, it.turn, it.blocks));
    furniture
        .chain(repairs)
        .filter_map(|(id, at, turn, size)| Some((id.as_str(), Block::standing(at, turn, size?))))
}
