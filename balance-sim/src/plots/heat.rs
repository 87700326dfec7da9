//! A grid of medians, each shaded by its size and holding its figure.

use plotters::prelude::*;
use plotters::style::text_anchor::{HPos, Pos, VPos};

use super::{COLOURS, Drawn, GRID, INK, PAPER, Plot, Scale, Sheet, hover};
use crate::statistics::Spread;
use crate::table::figure;

/// Room for the two axes' marks and names.
const LEFT: i32 = 92;
const BOTTOM: i32 = 52;
const PALEST: RGBColor = RGBColor(0xf3, 0xf0, 0xdc);

pub(crate) struct Grid {
    /// Of the upright axis.
    label: String,
    /// Each with its value across, and up.
    cells: Vec<([f64; 2], Spread)>,
}

impl Grid {
    pub(crate) fn of(label: &str, cells: impl Iterator<Item = ([f64; 2], Spread)>) -> Self {
        Self {
            label: label.into(),
            cells: cells.collect(),
        }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.medians().next().is_none()
    }

    fn medians(&self) -> impl Iterator<Item = f64> {
        let medians = self.cells.iter().map(|(_, spread)| spread.p50);
        medians.filter(|it| it.is_finite())
    }

    /// In order, along one axis.
    fn values(&self, axis: usize) -> Vec<f64> {
        let mut values = Vec::from_iter(self.cells.iter().map(|(at, _)| at[axis]));
        values.sort_by(f64::total_cmp);
        values.dedup();
        values
    }

    /// The cell's fill, and the colour of its figure.
    fn colours(&self, median: f64) -> (RGBColor, RGBColor) {
        if !median.is_finite() {
            return (GRID, COLOURS[1]);
        }
        let least = self.medians().fold(f64::INFINITY, f64::min);
        let span = self.medians().fold(0.0, f64::max) - least;
        let depth = if span > 0.0 {
            (median - least) / span
        } else {
            0.0
        };
        let mixed =
            |pale: u8, dark: u8| (f64::from(pale) * (1.0 - depth) + f64::from(dark) * depth) as u8;
        let darkest = COLOURS[0];
        let fill = RGBColor(
            mixed(PALEST.0, darkest.0),
            mixed(PALEST.1, darkest.1),
            mixed(PALEST.2, darkest.2),
        );
        (fill, if depth > 0.6 { PAPER } else { INK })
    }
}

pub(super) fn draw<B: DrawingBackend>(sheet: &Sheet<B>, plot: &Plot, grid: &Grid) -> Drawn<B> {
    let Sheet {
        area, scale: unit, ..
    } = sheet;
    let [columns, rows] = [0, 1].map(|axis| grid.values(axis));
    let (width, height) = area.dim_in_pixel();
    let (left, bottom) = (LEFT * unit, height as i32 - BOTTOM * unit);
    let x_of = |column: usize| left + (width as i32 - left) * column as i32 / columns.len() as i32;
    let y_of = |row: usize| bottom - bottom * row as i32 / rows.len() as i32;
    let font = |across| sheet.font(17).pos(Pos::new(across, VPos::Center));

    for &([x, y], spread) in &grid.cells {
        let column = columns.partition_point(|&it| it < x);
        let row = rows.partition_point(|&it| it < y);
        let corners = [(x_of(column), y_of(row + 1)), (x_of(column + 1), y_of(row))];
        let [from, to] = corners;
        let (fill, ink) = grid.colours(spread.p50);
        let inside = [(from.0 + unit, from.1 + unit), (to.0 - unit, to.1 - unit)];
        area.draw(&Rectangle::new(inside, fill.filled()))?;
        let middle = ((from.0 + to.0) / 2, (from.1 + to.1) / 2);
        area.draw_text(&figure(spread.p50), &font(HPos::Center).color(&ink), middle)?;
        if row == 0 {
            area.draw_text(
                &figure(x),
                &font(HPos::Center),
                (middle.0, bottom + 14 * unit),
            )?;
        }
        if column == 0 {
            area.draw_text(&figure(y), &font(HPos::Right), (left - 8 * unit, middle.1))?;
        }
        let lines = vec![
            format!("{}: {x}", plot.x.label),
            format!("{}: {y}", grid.label),
            hover::spread(spread, Scale::Free),
        ];
        sheet.on_hover(corners, lines);
    }
    let under = ((left + width as i32) / 2, bottom + 40 * unit);
    area.draw_text(&plot.x.label, &font(HPos::Center), under)?;
    let upright = font(HPos::Center).transform(FontTransform::Rotate270);
    area.draw_text(&grid.label, &upright, (12 * unit, bottom / 2))
}
