//! Medians as lines, each in a band from 10% to 90%.

use plotters::prelude::*;
use plotters::style::text_anchor::{HPos, Pos, VPos};

use super::axis::{Axis, Ruler};
use super::{COLOURS, Drawn, GRID, INK, PAPER, Plot, Series, Sheet, hover};

/// A dash and a gap for each series; the first is solid.
const DASHES: [Option<(i32, i32)>; COLOURS.len()] = [
    None,
    Some((9, 5)),
    Some((2, 4)),
    Some((14, 4)),
    Some((5, 5)),
    Some((2, 8)),
];
const MAX_MARKS: usize = 18;
/// More than this many points could not be told apart.
const MAX_POINTS: usize = 800;
/// Nor could a pointer pick among more than this.
const MAX_SPOTS: usize = 180;

pub(super) fn draw<B: DrawingBackend>(
    sheet: &Sheet<B>,
    plot: &Plot,
    y: &Axis,
    series: &[Series],
) -> Drawn<B> {
    let unit = sheet.scale;
    let points = || series.iter().flat_map(|it| &it.points);
    let across = Ruler::fitted(plot.x.scale, points().map(|it| it.0));
    let up = Ruler::fitted(
        y.scale,
        points().flat_map(|(_, it)| [it.p10, it.p50, it.p90]),
    );
    let legend_height = if series.len() > 1 {
        28 * unit
    } else {
        4 * unit
    };
    let mut chart = ChartBuilder::on(&sheet.area)
        .margin_top(legend_height)
        .x_label_area_size(48 * unit)
        .y_label_area_size(92 * unit)
        .build_cartesian_2d(across.clone(), up.clone())?;
    (chart.configure_mesh())
        .x_labels(12)
        .y_labels(8)
        .max_light_lines(0)
        .bold_line_style(GRID.stroke_width(unit as u32))
        .axis_style(INK.stroke_width(unit as u32))
        .label_style(sheet.font(17))
        .x_desc(&plot.x.label)
        .y_desc(&y.label)
        .x_label_formatter(&|&place| across.label(place, &plot.texts))
        .y_label_formatter(&|&place| up.label(place, &plot.texts))
        .draw()?;

    let origin = sheet.area.get_base_pixel();
    let mut legend_x = 92 * unit;
    let place = |x: f64, y: f64| {
        let at = chart.backend_coord(&(across.place(x), up.place(y)));
        (at.0 - origin.0, at.1 - origin.1)
    };
    let shown = |series: &'_ Series| -> Vec<_> {
        let finite = series
            .points
            .iter()
            .filter(|it| it.1.p50.is_finite())
            .copied();
        finite
            .step_by(series.points.len().div_ceil(MAX_POINTS).max(1))
            .collect()
    };
    for (series, colour) in series.iter().zip(COLOURS) {
        let points = shown(series);
        let lows = points.iter().map(|it| place(it.0, it.1.p10));
        let highs = points.iter().rev().map(|it| place(it.0, it.1.p90));
        sheet.area.draw(&Polygon::new(
            lows.chain(highs).collect::<Vec<_>>(),
            colour.mix(0.17),
        ))?;
    }
    for (index, one) in series.iter().enumerate() {
        let line: Vec<(i32, i32)> = shown(one).iter().map(|it| place(it.0, it.1.p50)).collect();
        let every = line.len().div_ceil(MAX_MARKS).max(1);
        // Staggered, so that one series' marks do not hide another's.
        stroke(
            sheet,
            index,
            &line,
            line.iter()
                .copied()
                .skip(index * every / series.len())
                .step_by(every),
        )?;
        if series.len() > 1 {
            let y = 10 * unit;
            let font = sheet.font(18).pos(Pos::new(HPos::Left, VPos::Center));
            stroke(
                sheet,
                index,
                &[(legend_x, y), (legend_x + 48 * unit, y)],
                [(legend_x + 24 * unit, y)].into_iter(),
            )?;
            sheet
                .area
                .draw_text(&one.label, &font, (legend_x + 56 * unit, y))?;
            legend_x += (85 + 8 * one.label.chars().count() as i32) * unit;
        }
    }

    let mut places = Vec::from_iter(points().map(|it| it.0));
    places.sort_by(f64::total_cmp);
    places.dedup();
    let every = places.len().div_ceil(MAX_SPOTS).max(1);
    let places = Vec::from_iter(places.into_iter().step_by(every));
    for (index, &x) in places.iter().enumerate() {
        // Each reaches half way to its neighbours, or else to the frame.
        let edge = |neighbour: Option<&f64>, end: f64, y: f64| {
            place(neighbour.map_or(end, |it| it.midpoint(x)), y)
        };
        let before = index.checked_sub(1).map(|it| &places[it]);
        let corners = [
            edge(before, f64::NEG_INFINITY, f64::INFINITY),
            edge(places.get(index + 1), f64::INFINITY, f64::NEG_INFINITY),
        ];
        sheet.on_hover(corners, values_at(x, plot, y, series));
    }
    Ok(())
}

fn values_at(x: f64, plot: &Plot, y: &Axis, series: &[Series]) -> Vec<String> {
    let value = |one: &Series| {
        let (_, spread) = one.points.iter().find(|it| it.0 == x)?;
        let label = if one.label.is_empty() {
            &y.label
        } else {
            &one.label
        };
        Some(format!("{label}: {}", hover::spread(*spread, y.scale)))
    };
    let heading = format!("{}: {}", plot.x.label, hover::value(x, plot.x.scale));
    [heading]
        .into_iter()
        .chain(series.iter().filter_map(value))
        .collect()
}

fn stroke<B: DrawingBackend>(
    sheet: &Sheet<B>,
    index: usize,
    line: &[(i32, i32)],
    marks: impl Iterator<Item = (i32, i32)>,
) -> Drawn<B> {
    let unit = sheet.scale;
    let colour = COLOURS[index];
    let pen = colour.stroke_width(2 * unit as u32);
    match DASHES[index] {
        None => sheet.area.draw(&PathElement::new(line, pen))?,
        Some((dash, gap)) => sheet.area.draw(&plotters::element::DashedPathElement::new(
            line.iter().copied(),
            dash * unit,
            gap * unit,
            pen,
        ))?,
    }
    let size = 4 * unit;
    for (x, y) in marks {
        let square = [(x - size, y - size), (x + size, y + size)];
        match index % 3 {
            0 => sheet
                .area
                .draw(&Circle::new((x, y), size, colour.filled()))?,
            1 => [PAPER.filled(), pen]
                .into_iter()
                .try_for_each(|style| sheet.area.draw(&Rectangle::new(square, style)))?,
            _ => sheet.area.draw(&TriangleMarker::new(
                (x, y),
                size + 2 * unit,
                colour.filled(),
            ))?,
        }
    }
    Ok(())
}
