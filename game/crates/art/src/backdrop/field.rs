//! A field: its ground, the scenery scattered round the board, and the board.

use weeding::{Palette, Rng, Scenery};

use super::{board, ground, props};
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

/// The HUD's cards hang about this far down, and a tree behind them would only be clutter.
const HUD_DEPTH: f32 = 270.0;

impl Field {
    pub(crate) fn draw(&self, canvas: &mut Canvas) -> Result<(), Error> {
        let mut rng = Rng::new(self.seed);
        ground::paint(canvas, self.palette.ground, rng.bits(), 0.05);
        let width = canvas.half_width;
        let height = canvas.half_height;
        let board = self.board_side / 2.0 + board::FENCE;
        props::scatter(
            canvas,
            self.scenery,
            &mut rng,
            1.0 - board * board / (width * height),
            |x, y, radius| {
                let on_board = x.abs().max((y - self.board_drop).abs()) < board + radius + 6.0;
                let under_cards = y - radius < HUD_DEPTH - height && x.abs() > width - 400.0;
                let under_breath = (-board - 90.0..0.0).contains(&y) && x.abs() < board;
                on_board || radius > 20.0 && (under_cards || under_breath)
            },
        )?;
        canvas.draw(&board::svg(self, &mut rng))
    }
}
