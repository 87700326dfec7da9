//! The farm from the gate, behind the title and the ending. The middle is left clear for menus.

use noise::{NoiseFn, Simplex};
use weeding::{Homestead, Rng, Site};

use super::between;
use crate::Error;
use crate::canvas::Canvas;

/// Where the game turns the sails, in units from the picture's centre with y down.
pub const WINDMILL_HUB: (f32, f32) = (MILL.0, MILL.1 - 156.0 * MILL.2);
pub const SAILS_SIZE: f32 = 0.85 * MILL.2;

/// A foot and a size.
type Stand = (f32, f32, f32);

const MILL: Stand = (-385.0, 55.0, 0.75);
const BARN: Stand = (545.0, 58.0, 0.48);
/// From the back.
const SITES: [(Site, Stand); 6] = [
    (Site::Mill, MILL),
    (Site::Bandstand, (368.0, 58.0, 0.6)),
    (Site::Porch, (-535.0, 190.0, 0.8)),
    (Site::Greenhouse, (545.0, 214.0, 0.68)),
    (Site::Shed, (380.0, 300.0, 0.74)),
    (Site::KitchenGarden, (-538.0, 356.0, 0.8)),
];
/// Trees and fences keep this far to the sides, clear of the sites.
const YARD: f32 = 690.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Hour {
    Morning,
    Sunset,
}

/// Each site's stage.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Stages([u8; Site::ALL.len()]);

impl Stages {
    pub const WHOLE: Self = Self([Site::STAGES; Site::ALL.len()]);

    pub fn of(homestead: &Homestead) -> Self {
        Self(std::array::from_fn(|site| homestead.stage(Site::ALL[site])))
    }

    /// If so, the picture leaves the sails out, for the game to turn.
    pub fn mill_turns(self) -> bool {
        self.0[Site::Mill as usize] >= 2
    }
}

pub(crate) fn draw(canvas: &mut Canvas, stages: Stages, hour: Hour) -> Result<(), Error> {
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
    canvas.draw(&hill(canvas, 1, -60.0, 70.0, hills[0]))?;
    canvas.draw(&hill(canvas, 2, -10.0, 40.0, hills[1]))?;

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
            if x.abs() > YARD {
                canvas.stand(tree, x, y, size)?;
            }
        }
    }
    canvas.draw(&hill(canvas, 3, 135.0, 26.0, hills[2]))?;
    canvas.draw(&hill(canvas, 5, 275.0, 40.0, hills[3]))?;
    canvas.draw(&format!(
        r##"<path d="M505 54C450 100 250 90 130 180S-50 330 -90 {0}H190C130 330 160 240 240 185S500 120 545 54Z" fill="#e3c48a" stroke="#cfa968" stroke-width="5"/>"##,
        height + 60.0
    ))?;
    for _ in 0..(width * (height - 150.0) / 2600.0) as u32 {
        let (x, y) = (
            between(&mut rng, -width, width),
            between(&mut rng, 175.0, height + 10.0),
        );
        let flower = format!("scenery/meadow_small{}", rng.below(3) + 1);
        let on_path = (x - (400.0 - (y - 110.0) * 2.4).max(50.0)).abs() < 140.0;
        if !on_path {
            canvas.stand(&flower, x, y, 1.0)?;
        }
    }
    foreground(canvas, stages, hour)
}

fn foreground(canvas: &mut Canvas, stages: Stages, hour: Hour) -> Result<(), Error> {
    for step in 0..(canvas.half_width / 140.0) as u32 {
        for side in [-1.0, 1.0] {
            canvas.stand(
                "farm/fence",
                side * (YARD + 30.0 + 140.0 * step as f32),
                205.0,
                1.0,
            )?;
        }
    }
    canvas.stand("scenery/meadow_large1", -600.0, 48.0, 0.5)?;
    canvas.stand("farm/barn", BARN.0, BARN.1, BARN.2)?;
    for (site, (x, y, size)) in SITES {
        let is_bare = site == Site::Mill && stages.mill_turns();
        let suffix = if is_bare { "_bare" } else { "" };
        let name = format!("homestead/{site}_{}{suffix}", stages.0[site as usize]);
        canvas.stand(&name, x, y, size)?;
    }
    let props = [
        ("scenery/meadow_large1", -790.0, 290.0, 1.35),
        ("scenery/meadow_large2", 820.0, 300.0, 1.35),
        ("farm/mailbox", -250.0, 352.0, 0.75),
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
