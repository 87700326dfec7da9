//! Pictures of a board, to share and for the manuals, drawn without the engine.

use weeding::day::Day;
use weeding::{Biome, Point};

use crate::backdrop::Field;
use crate::canvas::Canvas;
use crate::{Error, INK, Picture, glyphs};

const SIDE: f32 = 800.0;
const PIXELS: f32 = 1080.0;
const DROP: f32 = 4.0;

/// The day as it stands, with a line of text above the board and one below.
pub fn postcard(day: &Day, biome: &Biome, above: &str, below: &str) -> Result<Picture, Error> {
    let mut canvas = Canvas::new(SIDE, SIDE, PIXELS / SIDE);
    draw_board(&mut canvas, day, biome)?;
    let circle = day.circle();
    let radius = day.setup().kit.radius;
    canvas.draw(&format!(
        r##"<g transform="translate({} {})" fill="none"><circle r="{radius}" stroke="{INK}" stroke-opacity=".5" stroke-width="7.5"/><circle r="{radius}" stroke="#fff" stroke-width="4"/></g>{}{}"##,
        circle.x,
        f64::from(DROP) - circle.y,
        glyphs::line(above, "#ffc83d", 50.0, SIDE - 60.0, -332.0),
        glyphs::line(below, "#fff6e0", 38.0, SIDE - 60.0, 372.0),
    ))?;
    Ok(canvas.finish_opaque())
}

/// The day as it stands, in the screen's shape and this many pixels wide.
pub fn landscape(day: &Day, biome: &Biome, width: u32) -> Result<Picture, Error> {
    let mut canvas = Canvas::new(1280.0, 720.0, width as f32 / 1280.0);
    draw_board(&mut canvas, day, biome)?;
    Ok(canvas.finish_opaque())
}

fn draw_board(canvas: &mut Canvas, day: &Day, biome: &Biome) -> Result<(), Error> {
    let board = day.board();
    let setup = day.setup();
    let board_side = setup.rules.board.size as f32;
    Field {
        seed: setup.seed,
        name: biome.name,
        fence: None,
        scenery: biome.scenery,
        palette: biome.palette,
        grid: setup.grid,
        board_side,
        board_drop: DROP,
    }
    .draw(canvas)?;

    let scale = board.scale() as f32;
    // Each is a sprite, its centre, how far its box reaches below that, and its size.
    let mut things: Vec<(String, Point, f32, f32)> = board
        .plants()
        .iter()
        .map(|plant| {
            (
                format!("plants/{}", plant.kind),
                plant.at,
                38.0,
                1.1 * scale,
            )
        })
        .collect();
    things.extend(day.boss().map(|boss| {
        (
            format!("bosses/{}", boss.kind),
            Point::CENTRE,
            64.0,
            1.1 * scale,
        )
    }));
    things.sort_by(|a, b| (f64::from(a.2) - a.1.y).total_cmp(&(f64::from(b.2) - b.1.y)));
    things.extend(
        day.coins()
            .iter()
            .map(|coin| ("icons/coin".into(), coin.at, 24.0, 0.52)),
    );
    for (sprite, at, reach, size) in things {
        canvas.stand(
            &sprite,
            at.x as f32,
            DROP - at.y as f32 + reach * size,
            size,
        )?;
    }
    Ok(())
}
