use std::f32::consts::{PI, TAU};

use anyhow::{Result, ensure};
use bevy::input::mouse::MouseMotion;
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use bevy::window::{CursorGrabMode, CursorOptions};
use bots::{Handyman, Player};
use ranch::{Job, Level, LevelNumber, Outcome, Tool};

use crate::core::{Overlay, Screen};
use crate::harness::driver::Driver;
use crate::modes::ranch::comic::Strip;
use crate::modes::ranch::shift::{JobPhase, Shift};
use crate::state::RanchProgress;

const DIGITS: [KeyCode; 7] = [
    KeyCode::Digit1,
    KeyCode::Digit2,
    KeyCode::Digit3,
    KeyCode::Digit4,
    KeyCode::Digit5,
    KeyCode::Digit6,
    KeyCode::Digit7,
];
const RADIANS_A_PIXEL: f32 = 0.0024;

impl Driver {
    fn job(&self) -> &Job {
        &self.get::<Shift>().job
    }

    fn click_when_there(&mut self, name: &str) -> Result<()> {
        self.until(name, |game| game.find(name).is_ok())?;
        self.frames(15);
        self.click(name)
    }

    fn wait_for_phase(&mut self, phase: JobPhase) -> Result<()> {
        self.until(&format!("{phase:?}"), |game| {
            game.world()
                .get_resource::<Shift>()
                .is_some_and(|it| it.phase == phase)
        })?;
        self.frames(15);
        Ok(())
    }

    fn enter_job(&mut self, door: &'static str) -> Result<()> {
        ["go/ranch", "ranch-new-game", door]
            .into_iter()
            .try_for_each(|it| self.click_when_there(it))?;
        (0..3).try_for_each(|_| self.click_when_there("ranch-next"))?;
        self.wait_for_phase(JobPhase::Playing)
    }

    fn is_pointer_held(&mut self) -> bool {
        let window = self.window();
        self.world()
            .get::<CursorOptions>(window)
            .is_some_and(|it| it.grab_mode == CursorGrabMode::Locked && !it.visible)
    }

    /// A bot decides, and the mouse and the keys do it.
    fn work_until(&mut self, is_done: impl Fn(&Job) -> bool) {
        let mut handyman = Handyman::new(Player::Expert, 1);
        let mut was_using = false;
        let mut were_down = [false; 4];
        self.set_frame_time(1.0 / 60.0);
        while !is_done(self.job()) && self.job().outcome().is_none() {
            let input = handyman.input(self.job());
            let now = self.job().look().radians();
            let wanted = input.look.radians();
            let turn = Vec2::new(
                (now.0 - wanted.0 + PI).rem_euclid(TAU) - PI,
                now.1 - wanted.1,
            );
            self.send(|_| MouseMotion {
                delta: turn / RADIANS_A_PIXEL,
            });
            let [right, forward] = input.walk;
            let wanted = [forward > 48, forward < -48, right > 48, right < -48];
            for (index, key) in [KeyCode::KeyW, KeyCode::KeyS, KeyCode::KeyD, KeyCode::KeyA]
                .into_iter()
                .enumerate()
            {
                if std::mem::replace(&mut were_down[index], wanted[index]) != wanted[index] {
                    self.set_key(key, None, wanted[index]);
                }
            }
            if let Some(slot) = self
                .job()
                .level()
                .slots()
                .iter()
                .position(|&tool| Some(tool) == input.take_out)
            {
                [true, false]
                    .into_iter()
                    .for_each(|down| self.set_key(DIGITS[slot], None, down));
            }
            if std::mem::replace(&mut was_using, input.using) != input.using {
                self.set_button(MouseButton::Left, input.using);
            }
            self.frames(1);
        }
        [KeyCode::KeyW, KeyCode::KeyA, KeyCode::KeyS, KeyCode::KeyD]
            .into_iter()
            .for_each(|key| self.set_key(key, None, false));
        self.set_button(MouseButton::Left, false);
        self.set_frame_time(1.0 / 30.0);
    }
}

pub(super) fn winning(mut game: Driver) -> Result<()> {
    game.enter_job("door/1")?;
    ensure!(
        game.shows("Walk with") && game.shows("2:00"),
        "the tutorial or the clock is missing"
    );
    for round in 0..2 {
        game.work_until(|_| false);
        ensure!(
            game.job().outcome() == Some(Outcome::Won { stars: 3 }),
            "it ended {:?}",
            game.job().outcome()
        );
        game.wait_for_phase(JobPhase::Comic(Strip::Won))?;
        game.click("button-skip")?;
        game.wait_for_phase(JobPhase::Verdict)?;
        let saved = game.saved()?;
        ensure!(
            saved.farm.seeds.get() == 3 + saved.farm.ribbons.len() as u64
                && saved.ranch.unfinished.is_none(),
            "round {round} left {:?}",
            saved.farm.seeds
        );
        game.click("pause-restart")?;
        game.click_when_there("button-skip")?;
        game.wait_for_phase(JobPhase::Playing)?;
    }
    Ok(())
}

pub(super) fn losing(mut game: Driver) -> Result<()> {
    game.enter_job("door/1")?;
    game.work_until(|job| job.broken().count() < 6);
    ensure!(game.is_pointer_held(), "the pointer is loose");
    game.set_focus(false);
    game.expect(Screen::Job, Overlay::Pause)?;
    ensure!(
        !game.is_pointer_held(),
        "the pointer is held in the pause menu"
    );
    let left = game.get::<Shift>().saved();
    game.frames(60);

    let mut game = game.restart(|_| Ok(()))?;
    ["go/ranch", "title-continue"]
        .into_iter()
        .try_for_each(|it| game.click_when_there(it))?;
    game.wait_for_phase(JobPhase::Playing)?;
    ensure!(
        left.is_some() && game.get::<Shift>().saved() == left,
        "the job is not as it was left"
    );
    game.press(KeyCode::Escape);
    game.click_when_there("close")?;
    game.press(KeyCode::Space);
    game.set_frame_time(0.1);
    game.wait_for_phase(JobPhase::Comic(Strip::Lost))?;
    game.click("button-skip")?;
    game.click_when_there("go/ranch")?;
    ensure!(
        game.get::<RanchProgress>().0 == default() && game.farm().seeds.get() == 0,
        "a lost job left something behind"
    );
    Ok(())
}

pub(super) fn devices(mut game: Driver) -> Result<()> {
    Shift::new(
        LevelNumber::FIRST,
        Job::new(Level::built_in(LevelNumber::FIRST), 1),
    )
    .showing(JobPhase::Playing)
    .begin(game.world());
    game.frames(5);
    let start = game.job().clone();
    let thumb = Vec2::new(200.0, 500.0);
    let finger = Vec2::new(900.0, 300.0);
    for (id, at, by) in [
        (1, thumb, Vec2::new(0.0, -60.0)),
        (2, finger, Vec2::new(0.0, 70.0)),
    ] {
        game.touch(id, TouchPhase::Started, at);
        game.touch(id, TouchPhase::Moved, at + by);
    }
    game.until("something to mend", |game| {
        game.job().target().is_some() || game.job().seconds() > 5.0
    })?;
    [(1, thumb), (2, finger)]
        .into_iter()
        .for_each(|(id, at)| game.touch(id, TouchPhase::Ended, at));
    ensure!(
        game.job().at().z < start.at().z && game.job().look().pitch < start.look().pitch,
        "two fingers did not walk and look"
    );
    game.touch(3, TouchPhase::Started, Vec2::new(1204.0, 570.0));
    game.frames(120);
    ensure!(
        game.job().broken().count() == start.broken().count() - 1,
        "the round button mended nothing"
    );
    game.touch(3, TouchPhase::Ended, Vec2::new(1204.0, 570.0));

    game.work_until(|job| job.held() != Tool::Hands);
    let tool = game.job().held();
    let hands = game.find("slot/hands")?.center();
    [TouchPhase::Started, TouchPhase::Ended]
        .into_iter()
        .for_each(|phase| game.touch(4, phase, hands));
    game.frames(5);
    ensure!(
        game.job().held() == Tool::Hands,
        "a tap did not change tools"
    );
    let pad = game.connect_pad();
    let before = game.job().clone();
    game.tap_pad(pad, GamepadButton::RightTrigger);
    game.lean(pad, GamepadAxis::LeftStickY, -1.0);
    game.lean(pad, GamepadAxis::RightStickX, 1.0);
    game.frames(8);
    let turned = game.job().look().facing.wrapping_sub(before.look().facing) as i16;
    ensure!(
        game.job().held() == tool && game.job().at() != before.at() && turned < 0,
        "the gamepad did not switch, walk and turn right"
    );

    let last = LevelNumber::ALL[2];
    Shift::new(last, Job::new(Level::built_in(last), 1))
        .showing(JobPhase::Playing)
        .begin(game.world());
    game.wait_for_phase(JobPhase::Comic(Strip::Flashback(0)))?;
    game.frames(60);
    ensure!(
        game.job().seconds() < 0.1,
        "the clock ran through the flashback"
    );
    game.tap_pad(pad, GamepadButton::East);
    game.wait_for_phase(JobPhase::Playing)
}

pub(super) fn practice(mut game: Driver) -> Result<()> {
    game.be_sent_next_door();
    let helps = ["ranch-practice-untimed", "setting-auto-tool"];
    let way_in = ["go/ranch", "ranch-levels"]
        .into_iter()
        .chain(helps)
        .chain(["door/1", "button-skip"]);
    way_in
        .into_iter()
        .try_for_each(|it| game.click_when_there(it))?;
    game.wait_for_phase(JobPhase::Playing)?;
    let seeds = game.farm().seeds;
    game.work_until(|_| false);
    game.wait_for_phase(JobPhase::Comic(Strip::Won))?;
    game.click("button-skip")?;
    ["go/ranch", "to-porch", "go/barn"]
        .into_iter()
        .try_for_each(|it| game.click_when_there(it))?;
    let saved = game.saved()?;
    ensure!(
        saved.ranch == default() && saved.farm.seeds == seeds && saved.settings.comfort.auto_tool,
        "practice paid, or the setting was not kept"
    );
    ensure!(game.find("go/ranch").is_err(), "Grandpa is still asking");
    Ok(())
}
