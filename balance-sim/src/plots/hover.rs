//! Values that show under the pointer, or a finger, with no script.

use serde_json::json;

use super::{Scale, WIDTH};
use crate::statistics::Spread;
use crate::table::{figure, percent};

/// A little more than the average letter's.
const LETTER_WIDTH: i32 = 9;
const LINE_HEIGHT: i32 = 21;
const PADDING: i32 = 10;

pub(super) struct Spot {
    pub(super) corners: [(i32, i32); 2],
    pub(super) lines: Vec<String>,
}

pub(super) fn value(value: f64, scale: Scale) -> String {
    match scale {
        Scale::Percent => percent(value),
        _ => figure(value),
    }
}

/// Its middle, and its band if it has one.
pub(super) fn spread(spread: Spread, scale: Scale) -> String {
    let [low, middle, high] = [spread.p10, spread.p50, spread.p90].map(|it| value(it, scale));
    if low == high {
        middle
    } else {
        format!("{middle} ({low} to {high})")
    }
}

pub(super) fn laid_over(svg: &str, spots: &[Spot], plot_height: u32) -> anyhow::Result<String> {
    let placed = |Spot {
                      corners: [from, to],
                      lines,
                  }: &Spot| {
        let longest = lines.iter().map(|it| it.chars().count()).max().unwrap_or(0);
        let width = longest as i32 * LETTER_WIDTH + 2 * PADDING;
        let height = lines.len() as i32 * LINE_HEIGHT + PADDING;
        // Beside the spot where there is room, or else under it.
        let (x, y) = if to.0 + PADDING + width < WIDTH as i32 {
            (to.0 + PADDING, from.1)
        } else if from.0 > width + PADDING {
            (from.0 - PADDING - width, from.1)
        } else {
            (((WIDTH as i32 - width) / 2).max(0), to.1)
        };
        json!({
            "area": [from.0, from.1, to.0 - from.0, to.1 - from.1],
            "card": [x, y.min(plot_height as i32 - height), width, height],
            "lines": lines,
        })
    };
    let mut context = tera::Context::new();
    context.insert("spots", &Vec::from_iter(spots.iter().map(placed)));
    context.insert("line_height", &LINE_HEIGHT);
    context.insert("padding", &PADDING);
    let layer = tera::Tera::one_off(include_str!("../../templates/values.svg"), &context, true)?;
    Ok(svg.replace("</svg>", &format!("{layer}</svg>")))
}
