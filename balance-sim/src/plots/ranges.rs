//! Named rows, each a bar with a dot.

use plotters::prelude::*;
use plotters::style::text_anchor::{HPos, Pos, VPos};

use super::axis::Ruler;
use super::{COLOURS, Drawn, GRID, INK, PAPER, Plot, Sheet, hover};
use crate::statistics::Spread;

pub(super) const ROW: u32 = 19;
const NAMES: i32 = 200;

pub(super) fn draw<B: DrawingBackend>(
    sheet: &Sheet<B>,
    plot: &Plot,
    rows: &[(String, Spread)],
) -> Drawn<B> {
    let unit = sheet.scale;
    let colour = COLOURS[0];
    let ruler = Ruler::fitted(
        plot.x.scale,
        rows.iter().flat_map(|(_, it)| [it.p10, it.p50, it.p90]),
    );
    let mut chart = ChartBuilder::on(&sheet.area)
        .margin_left(NAMES * unit)
        .x_label_area_size(48 * unit)
        .build_cartesian_2d(ruler.clone(), rows.len() as f64 - 0.4..-0.6)?;
    (chart.configure_mesh())
        .x_labels(10)
        .disable_y_mesh()
        .max_light_lines(0)
        .bold_line_style(GRID.stroke_width(unit as u32))
        .axis_style(INK.stroke_width(unit as u32))
        .label_style(sheet.font(17))
        .x_desc(&plot.x.label)
        .x_label_formatter(&|&place| ruler.label(place, &plot.texts))
        .draw()?;

    let area = &sheet.area;
    let origin = sheet.area.get_base_pixel();
    for (index, (name, spread)) in rows.iter().enumerate() {
        let [low, (x, y), high] = [spread.p10, spread.p50, spread.p90].map(|value| {
            let at = chart.backend_coord(&(ruler.place(value), index as f64));
            (at.0 - origin.0, at.1 - origin.1)
        });
        area.draw_text(
            name,
            &sheet.font(17).pos(Pos::new(HPos::Right, VPos::Center)),
            ((NAMES - 10) * unit, y),
        )?;
        area.draw(&PathElement::new(
            [(NAMES * unit, y), low],
            GRID.stroke_width(unit as u32),
        ))?;
        area.draw(&Rectangle::new(
            [(low.0, y - 4 * unit), (high.0, y + 4 * unit)],
            colour.mix(0.3).filled(),
        ))?;
        area.draw(&Circle::new((x, y), 5 * unit, colour.filled()))?;
        let half = ROW as i32 * unit / 2;
        let right = area.dim_in_pixel().0 as i32;
        let values = format!("{name}: {}", hover::spread(*spread, plot.x.scale));
        sheet.on_hover([(0, y - half), (right, y + half + unit)], vec![values]);
        // A hollow dot at the far end is "never".
        if spread.p50.is_infinite() {
            area.draw(&Circle::new((x, y), 3 * unit, PAPER.filled()))?;
        }
    }
    Ok(())
}
