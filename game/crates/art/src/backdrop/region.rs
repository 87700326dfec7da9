//! One stretch of the Arcade map. A river runs down each edge, so any two stretches join.

use std::f32::consts::TAU;

use weeding::{Palette, Rng, Scenery};

use super::{ground, props, shade};
use crate::canvas::Canvas;
use crate::{Error, INK, Picture};

const LEVEL_SPACING: f32 = 150.0;

#[derive(Clone, Debug, PartialEq)]
pub struct Region {
    pub seed: u64,
    pub scenery: Scenery,
    pub palette: Palette,
    pub levels: u32,
}

impl Region {
    /// In units, for a region of this many levels.
    pub fn width(levels: u32) -> f32 {
        LEVEL_SPACING * (levels + 1) as f32
    }

    /// Where the level at this index is on the road, from the region's centre with y down.
    pub fn stop(levels: u32, index: u32) -> (f32, f32) {
        let x = LEVEL_SPACING * (index + 1) as f32 - Self::width(levels) / 2.0;
        (x, road(x, Self::width(levels)))
    }

    pub fn bake(&self, height: f32, scale: f32) -> Result<Picture, Error> {
        let width = Self::width(self.levels);
        let mut canvas = Canvas::new(width, height, scale);
        let mut rng = Rng::new(self.seed);
        ground::paint(&mut canvas, self.palette.ground, rng.bits(), 0.0);
        canvas.draw(&self.river_and_road(width, height))?;
        props::scatter(&mut canvas, self.scenery, &mut rng, 1.0, |x, y, radius| {
            let by_road = (-8..=8)
                .map(|step| x + 16.0 * step as f32)
                .any(|along| (along - x).hypot(road(along, width) - y) < radius + 52.0);
            by_road || x.abs() > width / 2.0 - 62.0 - radius
        })?;
        Ok(canvas.finish_opaque())
    }

    fn river_and_road(&self, width: f32, height: f32) -> String {
        let line = |points: &mut dyn Iterator<Item = (f32, f32)>| {
            points.map(|(x, y)| format!("{x} {y} ")).collect::<String>()
        };
        let half = width / 2.0;
        let steps = (width / 12.0) as i32 + 4;
        let way = line(
            &mut (-steps..=steps)
                .map(|step| 6.0 * step as f32)
                .map(|x| (x, road(x, width))),
        );
        let rows = (height / 20.0) as i32 + 2;
        let bend = line(
            &mut (-rows..=rows)
                .map(|step| 10.0 * step as f32)
                .map(|y| (14.0 * (y / 70.0).sin(), y)),
        );
        let bank = shade(self.palette.ground, 0.78);
        let wood = shade(self.palette.fence, 1.2);
        let crossing = road(half, width);
        let at_edges = |svg: String| {
            [-half, half]
                .map(|x| format!(r#"<g transform="translate({x} 0)">{svg}</g>"#))
                .concat()
        };
        let river = at_edges(format!(
            r##"<g fill="none"><polyline points="{bend}" stroke="{bank}" stroke-width="84"/>
                <polyline points="{bend}" stroke="#58b7e8" stroke-width="68"/>
                <polyline points="{bend}" stroke="#c9ecfb" stroke-width="4" stroke-dasharray="26 70" transform="translate(-13 0)"/>
                <polyline points="{bend}" stroke="#c9ecfb" stroke-width="4" stroke-dasharray="18 95" transform="translate(15 30)"/></g>"##
        ));
        let bridge = at_edges(format!(
            r#"<g transform="translate(0 {crossing})" stroke="{INK}" stroke-width="3" fill="{wood}">
               <rect x="-60" y="-32" width="120" height="64" rx="6"/><path d="M-40 -32V32M-20 -32V32M0 -32V32M20 -32V32M40 -32V32" stroke-width="2" opacity=".5"/>
               <rect x="-66" y="-40" width="132" height="12" rx="6"/><rect x="-66" y="28" width="132" height="12" rx="6"/></g>"#
        ));
        format!(
            r##"{river}<g fill="none"><polyline points="{way}" stroke="#b98a4e" stroke-width="56"/>
                <polyline points="{way}" stroke="#f0d9a6" stroke-width="46"/>
                <polyline points="{way}" stroke="#cfa968" stroke-width="5" stroke-dasharray="12 18"/></g>{bridge}"##
        )
    }
}

/// The road's height. It is level at each edge, where it crosses a bridge.
fn road(x: f32, width: f32) -> f32 {
    let turn = TAU * x / width;
    let away_from_edges = (turn / 2.0).cos().abs().min(0.5) * 2.0;
    40.0 + (135.0 * (3.0 * turn).sin() + 40.0 * turn.sin())
        * away_from_edges
        * away_from_edges
        * (3.0 - 2.0 * away_from_edges)
}
