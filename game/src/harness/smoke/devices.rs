//! The whole game with only touch, and with only a gamepad.

use anyhow::{Result, ensure};
use bevy::input::gamepad::{GamepadConnection, GamepadConnectionEvent};
use bevy::input::touch::TouchPhase::{self, Canceled, Ended, Moved, Started};
use bevy::prelude::*;
use strum::VariantArray;
use weeding::{Coins, Upgrade};

use crate::core::{Overlay, Screen};
use crate::harness::driver::Driver;
use crate::modes::farm::barn::tree::TreeView;
use crate::modes::farm::day::run::Run;
use crate::services::system::Platform;
use crate::services::viewport::{SafeArea, TOUCH_TARGET, Viewport};
use crate::state::{Prefs, Story};

/// One way of doing everything.
struct Device {
    press: fn(&mut Driver, &str) -> Result<()>,
    /// Moves the circle up and to the right, and stomps.
    work: fn(&mut Driver),
    pause: fn(&mut Driver) -> Result<()>,
    /// How many presses on a node buy it.
    presses_to_buy: u32,
}

fn tour(game: &mut Driver, device: &Device) -> Result<()> {
    let mut reached = vec![game.place()];
    let mut press = |game: &mut Driver, names: &[&str]| {
        names.iter().try_for_each(|&name| {
            game.frames(12);
            reached.push(game.place());
            (device.press)(game, name).inspect(|()| reached.push(game.place()))
        })
    };
    press(game, &["continue", "confirm"])?;
    game.until("dawn", |game| game.get::<Run>().day.ticks() > 0)?;
    (device.work)(game);
    let day = &game.get::<Run>().day;
    ensure!(
        day.circle().x > 30.0 && day.circle().y > 30.0 && day.tally().stomps > 0,
        "the circle did not move and stomp"
    );
    (device.pause)(game)?;
    press(
        game,
        &["pause/help", "pause/settings", "setting/damage-numbers"],
    )?;
    ensure!(
        !game.get::<Prefs>().damage_numbers,
        "a setting far down the list cannot be changed"
    );
    press(
        game,
        &["setting/first-attack", "close", "open/start_over", "close"],
    )?;
    press(
        game,
        &[
            "profile-export",
            "close",
            "import",
            "close",
            "open/backups",
            "close",
        ],
    )?;
    game.world().insert_resource(Platform::Browser);
    press(game, &["import", "close"])?;
    game.world().insert_resource(Platform::Desktop);
    press(game, &["pause-end-day"])?;
    game.wait_for(Screen::Summary)?;

    game.world().resource_mut::<Story>().coins = Coins::new(100.0);
    press(game, &["continue"])?;
    for presses in 1..=device.presses_to_buy {
        press(game, &["upgrade/sharp_hoe"])?;
        ensure!(
            game.farm().levels.get(Upgrade::SharpHoe) == presses / device.presses_to_buy,
            "press {presses} on a node did the wrong thing"
        );
    }
    press(game, &["tab/goals", "tab/bank", "pause/status", "go/title"])?;

    press(game, &["open/news", "close", "go/arcade", "play-level"])?;
    game.let_a_bot_play(bots::Player::Expert)?;
    press(game, &["go/arcade", "level/1"])?;
    press(game, &["replay-best", "close"])?;
    press(game, &["go/title", "go/daily", "play-daily"])?;
    game.let_a_bot_play(bots::Player::Novice)?;
    press(
        game,
        &[
            "replay-title",
            "close",
            "open/share",
            "close",
            "go/daily",
            "go/title",
        ],
    )?;

    game.load_valley();
    game.world().resource_mut::<Prefs>().creator_mode = true;
    game.go(Screen::Title, Overlay::None);
    press(
        game,
        &[
            "go/valley",
            "area/allotments",
            "level/3",
            "level/1",
            "valley-go",
        ],
    )?;
    game.until("the way home", |game| game.find("go/valley").is_ok())?;
    press(
        game,
        &[
            "go/valley",
            "tab/shop",
            "offer/bread",
            "more",
            "buy",
            "to-map",
            "go/title",
        ],
    )?;
    press(
        game,
        &[
            "go/workshop",
            "workshop-new",
            "template/food",
            "key/q",
            "confirm",
            "field/name",
            "key/w",
            "confirm",
        ],
    )?;
    press(game, &["button-cancel", "confirm", "go/title", "go/ranch"])?;
    for name in ["ranch-levels", "door/1", "button-skip"] {
        game.until("a way on", |game| game.find(name).is_ok())?;
        press(game, &[name])?;
    }
    game.frames(30);
    (device.pause)(game)?;
    press(game, &["go/ranch", "to-porch", "go/title"])?;

    game.load_farm(|farm, _| farm.field.number() == 3);
    game.world().resource_mut::<Story>().tin.offers = 1;
    press(
        game,
        &[
            "continue",
            "take/2",
            "tab/garden",
            "planner-clear",
            "crop/leek",
            "plot/5/6",
        ],
    )?;
    let tin = game.farm().tin.clone();
    press(game, &[&format!("keepsake/{}", tin.worn[0])])?;
    ensure!(
        tin.plans[&game.farm().field].0.len() == 1 && game.farm().tin.worn.len() < tin.worn.len(),
        "the planner did not plant a bed, or put a keepsake on the shelf"
    );
    press(game, &["tab/upgrades", "pause/status", "go/title"])?;

    game.load_victorious();
    press(
        game,
        &[
            "open/slots",
            "close",
            "open/wardrobe",
            "look/straw_hat",
            "close",
        ],
    )?;
    press(
        game,
        &["go/homestead", "site/mill", "tab/fair", "contest/gauntlet"],
    )?;
    press(
        game,
        &[
            "tab/ribbons",
            "tab/almanac",
            "almanac-plants/1",
            "tab/statistics",
        ],
    )?;
    press(game, &["go/title"])?;
    for _ in 0..8 {
        game.frames(20);
        press(game, &["continue"])?;
    }
    game.world().resource_mut::<Run>().skip(u16::MAX.into());
    game.wait_for(Screen::Title)?;

    game.load_farm(|farm, _| farm.ending_due);
    press(
        game,
        &["continue", "open/replant", "close", "ending-keep-going"],
    )?;
    for screen in Screen::VARIANTS {
        ensure!(
            reached.iter().any(|place| place.0 == *screen),
            "{screen:?} was not reached"
        );
    }
    for overlay in Overlay::VARIANTS {
        ensure!(
            reached.iter().any(|place| place.1 == *overlay),
            "{overlay:?} was not reached"
        );
    }
    Ok(())
}

fn finger(game: &mut Driver, id: u64, phase: TouchPhase, position: Vec2) {
    game.touch(id, phase, position);
    game.frames(1);
}

fn swipe(game: &mut Driver, from: Vec2, by: Vec2) {
    [(Started, from), (Moved, from + by), (Ended, from + by)]
        .into_iter()
        .for_each(|(phase, at)| finger(game, 0, phase, at));
    game.frames(5);
}

/// Drags a list until the control is in view, checks that a thumb can hit it, and taps it.
fn tap(game: &mut Driver, name: &str) -> Result<()> {
    let viewport = *game.get::<Viewport>();
    for _ in 0..20 {
        let area = game.find(name)?;
        let middle = viewport.window / 2.0;
        if game.is_in_view(name) {
            let safe = Rect::from_corners(
                viewport.safe.top_left,
                viewport.window - viewport.safe.bottom_right,
            );
            ensure!(
                safe.union(area) == safe,
                "`{name}` is outside the safe area"
            );
            ensure!(
                !viewport.touch || area.size().min_element() >= TOUCH_TARGET - 1.0,
                "`{name}` is only {} px",
                area.size()
            );
            swipe(game, area.center(), Vec2::ZERO);
            return Ok(());
        }
        swipe(
            game,
            Vec2::new(180.0, middle.y),
            Vec2::Y * (middle.y - area.center().y).clamp(-120.0, 120.0),
        );
    }
    anyhow::bail!("`{name}` cannot be dragged into view")
}

pub(super) fn touch(mut game: Driver) -> Result<()> {
    game.world().insert_resource(SafeArea {
        top_left: Vec2::new(44.0, 0.0),
        bottom_right: Vec2::new(0.0, 8.0),
    });
    game.resize(UVec2::new(800, 360));
    let work = |game: &mut Driver| {
        swipe(game, Vec2::new(100.0, 300.0), Vec2::new(40.0, -40.0));
        swipe(game, Vec2::new(700.0, 300.0), Vec2::ZERO);
    };
    tour(
        &mut game,
        &Device {
            press: tap,
            work,
            pause: |game| tap(game, "pause/status"),
            presses_to_buy: 2,
        },
    )?;

    game.frames(12);
    let zoom = game.get::<TreeView>().zoom;
    let centre = Vec2::new(280.0, 200.0);
    finger(&mut game, 0, Started, centre);
    finger(&mut game, 1, Started, centre + Vec2::X * 60.0);
    finger(&mut game, 1, Moved, centre + Vec2::X * 90.0);
    ensure!(
        (game.get::<TreeView>().zoom / zoom - 1.5).abs() < 0.01,
        "a pinch does not zoom the tree"
    );
    Ok(())
}

pub(super) fn fingers(mut game: Driver) -> Result<()> {
    game.start_a_day()?;
    let near = Vec2::new(200.0, 500.0);
    let far = Vec2::new(1100.0, 400.0);
    let step = Vec2::new(10.0, 0.0);
    let script = [
        (0, Started, near, false, "landing"),
        (0, Moved, near + step, true, "dragging"),
        (1, Started, far, false, "a second finger"),
        (
            1,
            Moved,
            far - 9.0 * step,
            false,
            "the second finger moving",
        ),
        (0, Ended, near + step, false, "lifting the first finger"),
        (
            1,
            Moved,
            far - 8.0 * step,
            false,
            "the stomping finger sliding",
        ),
        (2, Started, near, false, "the steering thumb coming back"),
        (2, Moved, near + step, true, "that thumb dragging"),
        (1, Canceled, Vec2::ZERO, false, "a cancelled touch"),
        (2, Canceled, Vec2::ZERO, false, "cancelling the last touch"),
    ];
    for (id, phase, at, moves, what) in script {
        let before = game.get::<Run>().cursor;
        finger(&mut game, id, phase, at);
        let moved = game.get::<Run>().cursor.distance(before);
        ensure!(
            if moves {
                (10.0..20.0).contains(&moved)
            } else {
                moved == 0.0
            },
            "{what} moved the circle by {moved}"
        );
    }
    game.frames(15);
    ensure!(
        game.get::<Run>().day.tally().stomps > 0 && game.stomps_in_a_second() == 0,
        "a second finger must stomp, and a cancelled one let go"
    );
    Ok(())
}

fn pad_entity(game: &mut Driver) -> Entity {
    let world = game.world();
    world
        .query_filtered::<Entity, With<Gamepad>>()
        .single(world)
        .expect("one gamepad is connected")
}

fn button(game: &mut Driver, button: GamepadButton) {
    let pad = pad_entity(game);
    game.tap_pad(pad, button);
}

fn lean(game: &mut Driver, toward: Vec2, frames: u32) {
    let pad = pad_entity(game);
    for (stick, frames) in [(toward, frames), (Vec2::ZERO, 3)] {
        for (axis, value) in [
            (GamepadAxis::LeftStickX, stick.x),
            (GamepadAxis::LeftStickY, stick.y),
        ] {
            game.lean(pad, axis, value);
        }
        game.frames(frames);
    }
}

pub(super) fn gamepad(mut game: Driver) -> Result<()> {
    let pad = game.connect_pad();
    let device = Device {
        press: |game, name| {
            game.walk_to(name, |game, direction| lean(game, *direction, 2))?;
            button(game, GamepadButton::South);
            Ok(())
        },
        work: |game| {
            lean(game, Vec2::splat(0.7), 8);
            button(game, GamepadButton::RightTrigger2);
        },
        pause: |game| {
            button(game, GamepadButton::Start);
            Ok(())
        },
        presses_to_buy: 1,
    };
    tour(&mut game, &device)?;

    button(&mut game, GamepadButton::North);
    game.world().write_message(GamepadConnectionEvent::new(
        pad,
        GamepadConnection::Disconnected,
    ));
    game.frames(5);
    game.expect(Screen::Day, Overlay::Pause)
}

pub(super) fn azerty(mut game: Driver) -> Result<()> {
    game.start_a_day()?;
    let layout = [
        (KeyCode::KeyW, "z", Vec2::Y),
        (KeyCode::KeyA, "q", Vec2::NEG_X),
        (KeyCode::KeyS, "s", Vec2::NEG_Y),
        (KeyCode::KeyD, "d", Vec2::X),
    ];
    for (place, printed, direction) in layout.into_iter().chain([
        (KeyCode::KeyZ, "w", Vec2::ZERO),
        (KeyCode::KeyQ, "a", Vec2::ZERO),
    ]) {
        let before = game.get::<Run>().cursor;
        for down in [true, false] {
            game.set_key(place, Some(printed), down);
            game.frames(3);
        }
        ensure!(
            (game.get::<Run>().cursor - before)
                .normalize_or_zero()
                .abs_diff_eq(direction, 1e-3),
            "the key marked {printed} steers the wrong way"
        );
    }
    game.press(KeyCode::Escape);
    game.press(KeyCode::Tab);
    ensure!(
        game.shows("Z\u{a0}Q\u{a0}S\u{a0}D"),
        "the help does not show the layout's own labels"
    );
    Ok(())
}
