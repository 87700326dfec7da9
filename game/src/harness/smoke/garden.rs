//! The garden: the first chain on every device, and the planner.

use anyhow::{Result, ensure};
use bevy::input::touch::TouchPhase::{Ended, Moved, Started};
use bevy::prelude::*;
use save::{Hint, StompMode};
use weeding::Field;
use weeding::day::{Day, Stage};
use weeding::garden::{Crop, Plan, Planting, Spot};

use crate::core::{Overlay, Screen};
use crate::harness::driver::Driver;
use crate::modes::farm::day::BOARD_CENTRE;
use crate::modes::farm::day::run::Run;
use crate::services::viewport::Viewport;
use crate::state::{Learned, Prefs, Story};

/// Near enough, in world units, for the smallest circle to touch a bed.
const ARRIVED: f32 = 30.0;

/// One way of playing a day.
struct Hands {
    name: &'static str,
    mode: StompMode,
    /// Takes the circle some of this way, in world units.
    nudge: fn(&mut Driver, Entity, Vec2),
    stomp: fn(&mut Driver, Entity),
}

const MOUSE: Hands = Hands {
    name: "the mouse",
    mode: StompMode::Hold,
    nudge: |game, _, way| {
        let goal = game.get::<Run>().cursor + way;
        game.point_at(game.get::<Viewport>().world_to_pixel(goal));
        game.frames(1);
    },
    stomp: |game, _| {
        game.set_button(MouseButton::Left, true);
        game.frames(1);
        game.set_button(MouseButton::Left, false);
    },
};

const ALL_HANDS: [Hands; 5] = [
    MOUSE,
    Hands {
        name: "the stomp on toggle",
        mode: StompMode::Toggle,
        ..MOUSE
    },
    Hands {
        name: "keys",
        mode: StompMode::Hold,
        nudge: |game, _, way| {
            let key = match (way.x.abs() > way.y.abs(), way.x > 0.0, way.y > 0.0) {
                (true, true, _) => KeyCode::ArrowRight,
                (true, false, _) => KeyCode::ArrowLeft,
                (false, _, true) => KeyCode::ArrowUp,
                (false, _, false) => KeyCode::ArrowDown,
            };
            game.set_key(key, None, true);
            game.frames(1);
            game.set_key(key, None, false);
        },
        stomp: |game, _| game.press(KeyCode::Space),
    },
    Hands {
        name: "one thumb",
        mode: StompMode::Hold,
        nudge: |game, _, way| {
            let to = THUMB + way.clamp_length(25.0, 60.0) * Vec2::new(1.0, -1.0);
            for (phase, at) in [(Started, THUMB), (Moved, to), (Ended, to)] {
                game.touch(0, phase, at);
                game.frames(1);
            }
        },
        stomp: |game, _| {
            for phase in [Started, Ended] {
                game.touch(0, phase, THUMB);
                game.frames(1);
            }
        },
    },
    Hands {
        name: "a gamepad",
        mode: StompMode::Hold,
        nudge: |game, pad, way| {
            for lean in [way.normalize(), Vec2::ZERO] {
                game.lean(pad, GamepadAxis::LeftStickX, lean.x);
                game.lean(pad, GamepadAxis::LeftStickY, lean.y);
                game.frames(1);
            }
        },
        stomp: |game, pad| game.tap_pad(pad, GamepadButton::South),
    },
];

const THUMB: Vec2 = Vec2::new(1100.0, 560.0);

impl Driver {
    fn day(&self) -> &Day {
        &self.get::<Run>().day
    }

    fn go_to_bed(&mut self, hands: &Hands, pad: Entity, bed: usize) -> Result<()> {
        self.until("the circle to reach a bed", |game| {
            let at = game.day().garden().beds()[bed].at;
            let way = BOARD_CENTRE + Vec2::new(at.x as f32, at.y as f32) - game.get::<Run>().cursor;
            if way.length() > ARRIVED {
                (hands.nudge)(game, pad, way);
            }
            way.length() <= ARRIVED && game.day().garden().beds()[bed].is_wet()
        })
    }
}

pub(super) fn first_chain(mut game: Driver) -> Result<()> {
    let pad = game.connect_pad();
    for hands in &ALL_HANDS {
        let name = hands.name;
        game.load_farm(|farm, _| farm.tin.found);
        game.world().resource_mut::<Prefs>().stomp_mode = hands.mode;
        game.world()
            .resource_mut::<Learned>()
            .retain(|it| ![Hint::Water, Hint::Leap].contains(it));
        game.world()
            .resource_mut::<Story>()
            .levels
            .set(weeding::Upgrade::Lunchbox, 4);
        game.go(Screen::Day, Overlay::None);
        game.until("dawn", |game| game.day().ticks() > 0)?;
        ensure!(game.shows("pours water"), "{name}: watering is not taught");

        game.go_to_bed(hands, pad, 1)?;
        game.go_to_bed(hands, pad, 0)?;
        game.until("the crops", |game| {
            game.day()
                .garden()
                .beds()
                .iter()
                .all(|it| it.stage == Stage::Ripe)
        })?;
        game.frames(2);
        ensure!(
            game.shows("stomp here to Leap"),
            "{name}: the Leap is not taught"
        );
        (hands.stomp)(&mut game, pad);
        game.until("the chain", |game| {
            game.day().tally().garden.chains > 0 || game.day().is_over()
        })?;
        game.frames(2);
        ensure!(
            game.day().tally().garden.best_chain == 2,
            "{name}: there was no chain of two"
        );
        ensure!(
            game.get::<Learned>().contains(&Hint::Leap),
            "{name}: the lesson stays"
        );

        if hands.mode == StompMode::Toggle {
            (hands.stomp)(&mut game, pad);
        }
        game.frames(40);
        ensure!(
            game.day().is_lifted(),
            "{name}: the boot cannot be lifted again"
        );
    }
    Ok(())
}

pub(super) fn planning(mut game: Driver) -> Result<()> {
    game.load_farm(|farm, _| farm.field > Field::FIRST);
    let tuning = game.tuning.clone();
    let allotment = game
        .farm()
        .allotment(&tuning)
        .expect("the tin comes in the first field");
    let under_a_tree = Planting {
        crop: Crop::Carrot,
        at: allotment.ground.features[0].1,
    };
    let mut story = game.world().resource_mut::<Story>();
    story.set_plan(Plan(vec![under_a_tree]));
    story
        .tin
        .notes_read
        .remove(&weeding::Note::Field(Field::new(2)));
    story.tin.offers = 1;
    let owned = story.tin.worn.len();

    game.go(Screen::Barn, Overlay::None);
    game.frames(12);
    game.expect(Screen::Barn, Overlay::Letter)?;
    game.click("confirm")?;
    game.frames(14);
    game.expect(Screen::Barn, Overlay::Keepsake)?;
    game.click("take/1")?;
    game.frames(14);
    ensure!(
        game.saved()?.farm.tin.worn.len() == owned + 1,
        "the keepsake was not kept"
    );
    ensure!(
        game.shows("Beds moved: 1"),
        "the mended plan was not mentioned"
    );

    let plan = |game: &Driver| game.farm().plan(&tuning);
    let Spot(column, row) = allotment
        .ground
        .free_spots()
        .find(|&it| plan(&game).crop_at(it).is_none())
        .expect("there is room");
    let plot = format!("plot/{column}/{row}");
    let mut crops = Vec::new();
    for control in ["crop/leek", &plot, "crop/radish", &plot, &plot, "plot/3/3"] {
        game.click(control)?;
        crops.push(plan(&game).crop_at(Spot(column, row)));
    }
    let [leek, radish] = [Crop::Leek, Crop::Radish].map(Some);
    ensure!(
        crops == [None, leek, leek, radish, None, None],
        "presses on a plot gave {crops:?}"
    );
    ensure!(game.shows("Bosses land here"), "a refusal gave no reason");

    game.click("planner-suggest")?;
    let suggested = plan(&game);
    ensure!(
        suggested.0.len() == allotment.beds,
        "a suggestion left a bed out"
    );
    let mut game = game.restart(|_| Ok(()))?;
    game.go(Screen::Day, Overlay::None);
    let planted = game.day().garden().beds().iter().map(|bed| bed.crop);
    ensure!(
        planted.eq(suggested.0.iter().map(|bed| bed.crop)),
        "the plan was not planted"
    );
    Ok(())
}
