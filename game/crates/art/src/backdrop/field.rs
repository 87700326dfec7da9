//! A field: its ground, the scenery scattered round the board, and the board.

use weeding::{Palette, Rng, Scenery};

use super::{between, board, ground};
use crate::Error;
use crate::canvas::Canvas;

#[derive(Clone, Debug, PartialEq)]
pub struct Field {
    /// Decides where the scenery stands.
    pub seed: u64,
    pub scenery: Scenery,
    pub palette: Palette,
    pub grid: u32,
    pub board_side: f32,
    /// How far below the picture's centre the board's is.
    pub board_drop: f32,
}

/// One size of scenery.
struct Layer {
    name: &'static str,
    variants: u32,
    /// The room that each one needs round it.
    radius: f32,
    /// How many to aim for on a 1280×720 screen's worth of ground.
    count: f32,
}

const LAYERS: [Layer; 3] = [
    Layer { name: "large", variants: 2, radius: 74.0, count: 13.0 },
    Layer { name: "medium", variants: 2, radius: 42.0, count: 15.0 },
    Layer { name: "small", variants: 3, radius: 17.0, count: 110.0 },
];

/// The HUD's cards hang about this far down, and a tree behind them would only be clutter.
const HUD_DEPTH: f32 = 270.0;

struct Prop {
    sprite: String,
    x: f32,
    y: f32,
    radius: f32,
    size: f32,
}

impl Field {
    pub(super) fn draw(&self, canvas: &mut Canvas) -> Result<(), Error> {
        let mut rng = Rng::new(self.seed);
        ground::paint(canvas, self.palette.ground, rng.bits());
        let mut props = Vec::new();
        for layer in &LAYERS {
            self.scatter(layer, canvas, &mut rng, &mut props);
        }
        props.sort_by(|a, b| (a.y + a.radius).total_cmp(&(b.y + b.radius)));
        for prop in props {
            canvas.stand(&prop.sprite, prop.x, prop.y + prop.radius, prop.size)?;
        }
        canvas.draw(&board::svg(self, &mut rng))
    }

    fn scatter(&self, layer: &Layer, canvas: &Canvas, rng: &mut Rng, props: &mut Vec<Prop>) {
        let (width, height) = (canvas.half_width, canvas.half_height);
        let board = self.board_side / 2.0 + board::FENCE;
        let wanted = (layer.count * (width * height - board * board).max(0.0) / (640.0 * 360.0)) as u32;
        let mut placed = 0;
        for _ in 0..wanted * 30 {
            let (x, y, size) =
                (between(rng, -width, width), between(rng, -height, height), between(rng, 0.82, 1.08));
            let radius = layer.radius * size;
            let on_board = x.abs().max((y - self.board_drop).abs()) < board + radius + 6.0;
            let under_hud = layer.radius > 20.0
                && (y - radius < HUD_DEPTH - height && x.abs() > width - 400.0
                    || y < 0.0 && x.abs() < board && y > -board - 90.0);
            let crowded =
                props.iter().any(|other| (other.x - x).hypot(other.y - y) < 1.08 * (other.radius + radius));
            if placed < wanted && !on_board && !under_hud && !crowded {
                let sprite =
                    format!("scenery/{}_{}{}", self.scenery, layer.name, placed % layer.variants + 1);
                props.push(Prop { sprite, x, y, radius, size: if rng.chance(0.5) { size } else { -size } });
                placed += 1;
            }
        }
    }
}
