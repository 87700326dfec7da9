//! The farm from the gate, behind the title and the ending. The middle is left clear for menus.

use noise::{NoiseFn, Simplex};
use weeding::Rng;

use super::between;
use crate::Error;
use crate::canvas::Canvas;

/// Where the game turns the sails, in units from the picture's centre with y down.
pub const WINDMILL_HUB: (f32, f32) = (WINDMILL.0, WINDMILL.1 - 190.0 * WINDMILL.2);
/// Its foot, and its size.
const WINDMILL: (f32, f32, f32) = (-545.0, 105.0, 0.9);

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Hour {
    Morning,
    Sunset,
}

pub(crate) fn draw(canvas: &mut Canvas, hour: Hour) -> Result<(), Error> {
    let (width, height) = (canvas.half_width, canvas.half_height);
    let (sky, hills) = match hour {
        Hour::Morning => (
            ["#58b7e8", "#d6f1fb"],
            ["#a5d6a0", "#93cc68", "#86c456", "#76b84b"],
        ),
        Hour::Sunset => (
            ["#7d6fc4", "#ffc98a"],
            ["#c2b08a", "#9fb85e", "#8cb350", "#79a544"],
        ),
    };
    canvas.draw(&format!(
        r#"<linearGradient id="sky" gradientUnits="userSpaceOnUse" x2="0" y1="-{height}" y2="30">
           <stop stop-color="{}"/><stop offset="1" stop-color="{}"/></linearGradient>
           <rect x="-{width}" y="-{height}" width="{}" height="{}" fill="url(#sky)"/>"#,
        sky[0],
        sky[1],
        2.0 * width,
        height + 120.0,
    ))?;
    canvas.stand(
        "farm/sun",
        520.0,
        if hour == Hour::Sunset { -70.0 } else { -190.0 },
        1.0,
    )?;
    canvas.draw(&hill(canvas, 1, 0.0, 90.0, hills[0]))?;
    canvas.draw(&hill(canvas, 2, 60.0, 50.0, hills[1]))?;

    let mut rng = Rng::new(11);
    for step in 0..(width / 95.0) as u32 {
        for side in [-1.0, 1.0] {
            let (x, y) = (
                side * (60.0 + 95.0 * step as f32 + between(&mut rng, 0.0, 60.0)),
                between(&mut rng, 92.0, 116.0),
            );
            let tree = *rng.pick(&[
                "scenery/meadow_large1",
                "scenery/meadow_large2",
                "scenery/marsh_large2",
            ]);
            let size = between(&mut rng, 0.4, 0.62);
            if (x - WINDMILL.0).abs() > 80.0 && x.abs() > 250.0 {
                canvas.stand(tree, x, y, size)?;
            }
        }
    }
    canvas.stand("farm/windmill", WINDMILL.0, WINDMILL.1, WINDMILL.2)?;
    canvas.draw(&hill(canvas, 3, 135.0, 26.0, hills[2]))?;
    canvas.draw(&hill(canvas, 5, 275.0, 40.0, hills[3]))?;
    canvas.draw(&format!(
        r##"<path d="M372 190C330 250 120 250 40 330S-60 {0} -90 {0}H250C230 380 250 340 330 300S450 240 440 190Z" fill="#e3c48a" stroke="#cfa968" stroke-width="5"/>"##,
        height + 60.0
    ))?;
    for _ in 0..(width * (height - 150.0) / 2600.0) as u32 {
        let (x, y) = (
            between(&mut rng, -width, width),
            between(&mut rng, 175.0, height + 10.0),
        );
        let flower = format!("scenery/meadow_small{}", rng.below(3) + 1);
        let on_path = (x - (410.0 - (y - 190.0) * 1.7).max(90.0)).abs() < 190.0;
        if !on_path {
            canvas.stand(&flower, x, y, 1.0)?;
        }
    }
    foreground(canvas, hour)
}

fn foreground(canvas: &mut Canvas, hour: Hour) -> Result<(), Error> {
    for step in 0..(canvas.half_width / 140.0) as u32 {
        canvas.stand("farm/fence", -300.0 - 140.0 * step as f32, 205.0, 1.0)?;
        canvas.stand("farm/fence", 690.0 + 140.0 * step as f32, 205.0, 1.0)?;
    }
    let props = [
        ("farm/barn", 445.0, 215.0, 1.0),
        ("scenery/meadow_large1", -790.0, 290.0, 1.35),
        ("scenery/meadow_large2", 820.0, 300.0, 1.35),
        ("farm/sunflower", -600.0, 290.0, 1.0),
        ("farm/sunflower", -560.0, 305.0, -0.85),
        ("farm/mailbox", -255.0, 300.0, 1.0),
        ("scenery/meadow_medium2", 585.0, 300.0, 1.1),
        ("scenery/meadow_medium1", 520.0, 350.0, 1.0),
    ];
    props
        .into_iter()
        .try_for_each(|(name, x, y, size)| canvas.stand(name, x, y, size))?;
    if hour == Hour::Sunset {
        let strings = (canvas.half_width / 410.0).ceil() as i32;
        for step in -strings..=strings {
            canvas.stand(
                "farm/bunting",
                410.0 * step as f32,
                62.0 - canvas.half_height,
                1.0,
            )?;
        }
    }
    Ok(())
}

/// A band of ground from a rolling skyline down to the bottom.
fn hill(canvas: &Canvas, seed: u32, level: f32, roll: f32, colour: &str) -> String {
    let noise = Simplex::new(seed);
    let steps = (canvas.half_width / 8.0) as i32 + 1;
    let point = |step: i32| {
        let x = step as f32 * 8.0;
        format!(
            "L{x} {}",
            level + roll * noise.get([f64::from(x) / 900.0, 0.37]) as f32
        )
    };
    let edge = steps * 8;
    let bottom = canvas.half_height + 1.0;
    format!(
        r#"<path d="M-{edge} {bottom}{}V{bottom}Z" fill="{colour}"/>"#,
        (-steps..=steps).map(point).collect::<String>()
    )
}
