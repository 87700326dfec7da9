//! The fenced bed of plots.

use weeding::Rng;

use super::{Field, between, shade};
use crate::INK;

/// How far the fence reaches beyond the plots.
pub(super) const FENCE: f32 = 17.0;

pub(super) fn svg(field: &Field, rng: &mut Rng) -> String {
    let half = field.board_side / 2.0;
    let outer = field.board_side / 2.0 + FENCE;
    let soil = field.palette.soil;
    let wood = field.palette.fence;
    let square = |half: f32, paint: String| {
        format!(
            r#"<rect x="-{half}" y="-{half}" width="{0}" height="{0}" {paint}/>"#,
            2.0 * half
        )
    };
    let mut parts = vec![
        square(
            outer + 3.0,
            r#"rx="14" opacity=".2" transform="translate(0 7)""#.into(),
        ),
        square(
            outer,
            format!(
                r#"rx="10" fill="{}" stroke="{INK}" stroke-width="3.5""#,
                shade(wood, 1.0)
            ),
        ),
        square(
            outer - 5.0,
            format!(
                r#"rx="6" fill="none" stroke="{}" stroke-width="3""#,
                shade(wood, 1.17)
            ),
        ),
        square(
            half + 3.0,
            format!(
                r#"rx="5" fill="{}" stroke="{INK}" stroke-width="3""#,
                shade(soil, 0.68)
            ),
        ),
    ];
    let side = field.board_side / field.grid as f32;
    for index in 0..field.grid.pow(2) {
        let (column, row) = (index % field.grid, index / field.grid);
        let light = if (column + row) % 2 == 0 { 1.0 } else { 0.94 };
        let (x, y) = (column as f32 * side - half, row as f32 * side - half);
        parts.push(format!(
            r#"<g transform="translate({x} {y}) scale({})">{}</g>"#,
            side / 84.0,
            plot(field, light, rng)
        ));
    }
    if let Some(look) = field.fence {
        let middle = outer - 7.0;
        let rail = format!(
            r#"rect x="-{middle}" y="-{middle}" width="{0}" height="{0}""#,
            2.0 * middle
        );
        parts.push(crate::looks::outline(look, &rail));
    }
    for (x, y) in [(-1.0, -1.0), (1.0, -1.0), (-1.0, 1.0), (1.0, 1.0)] {
        parts.push(format!(
            r#"<g transform="translate({} {})"><circle cy="3" r="15" opacity=".2"/>
               <circle r="13.5" fill="{}" stroke="{INK}" stroke-width="3"/><circle r="6.5" fill="none" stroke="{}" stroke-width="2"/></g>"#,
            x * (outer - 7.0),
            y * (outer - 7.0),
            shade(wood, 1.25),
            shade(wood, 0.85),
        ));
    }
    format!(
        r#"<g transform="translate(0 {})">{}</g>"#,
        field.board_drop,
        parts.concat()
    )
}

/// One plot, 84 units square: a raised tile with furrows and the odd pebble.
fn plot(field: &Field, light: f32, rng: &mut Rng) -> String {
    let tone = |factor: f32| shade(field.palette.soil, light * factor);
    let furrows = [23.0, 42.0, 61.0].map(|y| {
        let (from, to) = (between(rng, 12.0, 24.0), between(rng, 58.0, 72.0));
        format!(
            "M{from} {y}Q{} {} {to} {y}",
            (from + to) / 2.0,
            y - between(rng, 2.0, 6.0)
        )
    });
    let (x, y) = (
        between(rng, 12.0, 72.0),
        *rng.pick(&[13.0, 32.0, 51.0, 70.0]),
    );
    let pebble = format!(
        r#"<ellipse cx="{x}" cy="{y}" rx="3.2" ry="2.2" fill="{}"/>"#,
        tone(1.22)
    );
    format!(
        r#"<rect x="2" y="2" width="80" height="80" rx="10" fill="{}"/><rect x="2" y="2" width="80" height="76.5" rx="10" fill="{}"/>
           <path d="{}" fill="none" stroke="{}" stroke-width="3"/>{}"#,
        tone(0.87),
        tone(1.0),
        furrows.concat(),
        tone(0.85),
        if rng.chance(0.4) { &pebble } else { "" },
    )
}
