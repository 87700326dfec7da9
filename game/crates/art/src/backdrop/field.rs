//! A field: its ground, the scenery scattered round the board, and the board.

use weeding::{BiomeName, Look, Palette, Rng, Scenery};

use super::{board, ground, props};
use crate::Error;
use crate::canvas::Canvas;

#[derive(Clone, Debug, PartialEq)]
pub struct Field {
    /// Decides where the scenery stands.
    pub seed: u64,
    /// A generated one has a landmark on each side, and a light and creatures of its own.
    pub name: BiomeName,
    pub fence: Option<Look>,
    pub scenery: Scenery,
    pub palette: Palette,
    pub grid: u32,
    pub board_side: f32,
    /// How far below the picture's centre the board's is.
    pub board_drop: f32,
}

/// The HUD's cards hang about this far down, and a tree behind them would only be clutter.
const HUD_DEPTH: f32 = 270.0;
/// The size of `scenery/place_*` and of `scenery/light_*`.
const LANDMARK: (f32, f32) = (320.0, 720.0);
const LIGHT: (f32, f32) = (1600.0, 900.0);
/// Where a mood's creatures stand: out from the board, and down from the centre.
const HAUNTS: [(f32, f32); 2] = [(265.0, 190.0), (58.0, 345.0)];

impl Field {
    pub(crate) fn draw(&self, canvas: &mut Canvas) -> Result<(), Error> {
        let mut rng = Rng::new(self.seed);
        ground::paint(canvas, self.palette.ground, rng.bits(), 0.05);
        let width = canvas.half_width;
        let height = canvas.half_height;
        let board = self.board_side / 2.0 + board::FENCE;
        let wild = match self.name {
            BiomeName::Generated(place, mood) => Some((place, mood)),
            BiomeName::Designed(_) => None,
        };
        let landmark = board + wild.map_or(0.0, |_| LANDMARK.0);
        for ((place, _), side) in wild.into_iter().cycle().zip([1.0, -1.0]) {
            let x = -side * (board + LANDMARK.0 / 2.0);
            canvas.stand(&format!("scenery/place_{place}"), x, LANDMARK.1 / 2.0, side)?;
        }
        props::scatter(
            canvas,
            self.scenery,
            &mut rng,
            1.0 - board * board / (width * height),
            |x, y, radius| {
                let on_board = x.abs().max((y - self.board_drop).abs()) < board + radius + 6.0;
                let under_cards = y - radius < HUD_DEPTH - height && x.abs() > width - 400.0;
                let under_breath = (-board - 90.0..0.0).contains(&y) && x.abs() < board;
                let on_landmark = wild.is_some()
                    && x.abs() < landmark + radius / 2.0
                    && y.abs() < LANDMARK.1 / 2.0;
                on_board || on_landmark || radius > 20.0 && (under_cards || under_breath)
            },
        )?;
        if let Some((_, mood)) = wild {
            let size = (2.0 * width / LIGHT.0).max(2.0 * height / LIGHT.1);
            canvas.stand(
                &format!("scenery/light_{mood}"),
                0.0,
                size * LIGHT.1 / 2.0,
                size,
            )?;
            for ((out, down), side) in HAUNTS.into_iter().flat_map(|it| [(it, 1.0), (it, -1.0)]) {
                canvas.stand(
                    &format!("scenery/mood_{mood}"),
                    -side * (board + out),
                    down,
                    side * 0.9,
                )?;
            }
        }
        canvas.draw(&board::svg(self, &mut rng))
    }
}
