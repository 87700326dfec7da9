//! A room's floor, walls and ceiling, shaded where they meet each other and the furniture.

use glam::Vec3;
use ranch::layout::Pattern;
use ranch::{Level, WALL};

use crate::mesh::lit;
use crate::solids::Solid;
use crate::{Mesh, Models, Vertex};

const CEILING: f32 = 2.7;
const GARDEN_WALL: f32 = 1.7;
const LINTEL: f32 = 2.1;
const SKIRTING: f32 = 0.12;
/// How far a contact shadow reaches.
const SHADOW: f32 = 0.45;

pub(crate) fn shell(level: &Level, index: usize, models: &Models) -> Result<Mesh, String> {
    let room = &level.layout.rooms[index];
    let mut mesh = Mesh::default();
    let paint = models.color(&room.wall)?;
    let trim = models.color(&room.trim)?;
    let (from, to) = (
        Vec3::from(room.from.at_height(0.0)),
        Vec3::from(room.to.at_height(0.0)),
    );
    let height = if room.outdoor { GARDEN_WALL } else { CEILING };
    for wall in level.walls.iter().filter(|wall| wall.room == index) {
        let (low, high) = (Vec3::from(wall.block.min), Vec3::from(wall.block.max));
        let (along, across) = if wall.axis == 0 {
            (Vec3::X, Vec3::Z)
        } else {
            (Vec3::Z, Vec3::X)
        };
        let mut band = |low: Vec3, high: Vec3, bottom: f32, top: f32, proud: f32, color: Vec3| {
            slab(
                &mut mesh,
                low.with_y(bottom) - across * proud,
                high.with_y(top) + across * proud,
                color,
            );
        };
        // A moulding stands out only on this room's side.
        let inward = across * (from.midpoint(to) - low).dot(across).signum() * 0.011;
        if !wall.is_doorway {
            band(low, high, 0.0, height, 0.0, paint);
            band(low + inward, high + inward, 0.0, SKIRTING, 0.01, trim);
        } else {
            band(
                low + inward,
                high + inward,
                LINTEL - 0.01,
                LINTEL + 0.1,
                0.01,
                trim,
            );
            for side in [low, low + along * (high - low).dot(along)] {
                band(
                    side - along * 0.05 + inward,
                    side + along * 0.05 + across * WALL + inward,
                    0.0,
                    LINTEL,
                    0.01,
                    trim,
                );
            }
            if !room.outdoor {
                band(low, high, LINTEL, height, 0.0, paint);
            }
        }
        if !(wall.is_doorway && room.outdoor) {
            band(
                low + inward,
                high + inward,
                height - 0.08,
                height + 0.01,
                0.01,
                trim,
            );
        }
    }
    let colors = room
        .floor_colors
        .iter()
        .map(|name| models.color(name))
        .collect::<Result<Vec<_>, _>>()?;
    let solid_walls = level
        .walls
        .iter()
        .filter(|wall| !wall.is_doorway)
        .map(|wall| &wall.block);
    let casters: Vec<_> = solid_walls.chain(&level.obstacles).collect();
    let daylight = |at: Vec3| {
        let gap = casters
            .iter()
            .map(|block| block.distance(at.into()))
            .fold(SHADOW, f32::min);
        0.72 + 0.28 * (gap / SHADOW).sqrt()
    };
    let cell = if room.floor == Pattern::Boards {
        (0.4, 0.25)
    } else {
        (0.3, 0.3)
    };
    sheet(&mut mesh, (from, to), cell, true, &|column, row, at| {
        // Boards end at staggered places, and no two neighbours are quite alike.
        let (pick, grain) = match room.floor {
            Pattern::Boards => (row, ((column + row * 2) / 5 * 7 + row * 3) % 5),
            Pattern::Tiles => (column / 2 + row / 2, 2),
            Pattern::Plain => (0, (column * 7 + row * 3 + column * row) % 3 + 1),
        };
        colors[pick % colors.len()] * (0.96 + 0.012 * grain as f32) * daylight(at)
    });
    if !room.outdoor {
        let glow = |at: Vec3| {
            0.8 + 0.14 * ((at - from).min(to - at).with_y(9.0).min_element() / 1.5).min(1.0)
        };
        sheet(
            &mut mesh,
            (from.with_y(CEILING), to),
            (1.2, 1.2),
            false,
            &|_, _, at| trim * glow(at),
        );
    }
    Ok(mesh)
}

fn slab(mesh: &mut Mesh, low: Vec3, high: Vec3, color: Vec3) {
    for [a, b, c] in Solid::Box(high - low).triangles(0.0) {
        let color = lit(color, (b - a).cross(c - a).normalize_or_zero());
        let shaded = |at: Vec3| Vertex {
            at,
            color: color * (0.96 + 0.12 * (at.y / CEILING)),
        };
        mesh.add([a, b, c].map(|it| shaded(it + low.midpoint(high))));
    }
}

/// A level grid at the height of `from`. `color` has a cell's column and row, and one of its
/// corners.
fn sheet(
    mesh: &mut Mesh,
    (from, to): (Vec3, Vec3),
    cell: (f32, f32),
    faces_up: bool,
    color: &dyn Fn(usize, usize, Vec3) -> Vec3,
) {
    let size = to - from;
    let (columns, rows) = ((size.x / cell.0).ceil(), (size.z / cell.1).ceil());
    for (column, row) in
        (0..columns as usize).flat_map(|column| (0..rows as usize).map(move |row| (column, row)))
    {
        let [a, b, c, d] = [(0, 0), (0, 1), (1, 1), (1, 0)].map(|(x, z)| {
            let at = from
                + size * Vec3::new((column + x) as f32 / columns, 0.0, (row + z) as f32 / rows);
            Vertex {
                at,
                color: color(column, row, at),
            }
        });
        let halves = if faces_up {
            [[a, b, c], [a, c, d]]
        } else {
            [[c, b, a], [d, c, a]]
        };
        halves.into_iter().for_each(|triangle| mesh.add(triangle));
    }
}
