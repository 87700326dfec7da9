//! Scatters a biome's trees, bushes and ground cover.

use weeding::{Rng, Scenery};

use super::between;
use crate::Error;
use crate::canvas::Canvas;

/// One size of scenery.
struct Layer {
    name: &'static str,
    variants: u32,
    /// The room that each one needs round it.
    radius: f32,
    /// How many to aim for on a 1280×720 screen's worth of open ground.
    count: f32,
}

const LAYERS: [Layer; 3] = [
    Layer {
        name: "large",
        variants: 2,
        radius: 74.0,
        count: 13.0,
    },
    Layer {
        name: "medium",
        variants: 2,
        radius: 42.0,
        count: 15.0,
    },
    Layer {
        name: "small",
        variants: 3,
        radius: 17.0,
        count: 110.0,
    },
];

struct Prop {
    sprite: String,
    x: f32,
    y: f32,
    radius: f32,
    size: f32,
}

/// `open` is the share of the canvas that is open ground, and `is_blocked` takes x, y and a radius.
pub(super) fn scatter(
    canvas: &mut Canvas,
    scenery: Scenery,
    rng: &mut Rng,
    open: f32,
    is_blocked: impl Fn(f32, f32, f32) -> bool,
) -> Result<(), Error> {
    let (width, height) = (canvas.half_width, canvas.half_height);
    let mut props: Vec<Prop> = Vec::new();
    for layer in &LAYERS {
        let wanted = (layer.count * open * width * height / (640.0 * 360.0)) as u32;
        let mut placed = 0;
        for _ in 0..wanted * 30 {
            let x = between(rng, -width, width);
            let y = between(rng, -height, height);
            let size = between(rng, 0.82, 1.08);
            let radius = layer.radius * size;
            let is_crowded = || {
                props
                    .iter()
                    .any(|other| (other.x - x).hypot(other.y - y) < 1.08 * (other.radius + radius))
            };
            if placed < wanted && !is_blocked(x, y, radius) && !is_crowded() {
                let sprite = format!(
                    "scenery/{scenery}_{}{}",
                    layer.name,
                    placed % layer.variants + 1
                );
                props.push(Prop {
                    sprite,
                    x,
                    y,
                    radius,
                    size: if rng.chance(0.5) { size } else { -size },
                });
                placed += 1;
            }
        }
    }
    props.sort_by(|a, b| (a.y + a.radius).total_cmp(&(b.y + b.radius)));
    props
        .into_iter()
        .try_for_each(|prop| canvas.stand(&prop.sprite, prop.x, prop.y + prop.radius, prop.size))
}
