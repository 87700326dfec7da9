//! `bench`: frame times of several scenes in a real window, start-up time, memory, and the
//! processor time of a day and of a pause.

mod chain;
mod power;
mod report;
mod scenes;
mod screens;

use std::sync::mpsc::{self, Sender};
use std::time::Instant;

use anyhow::Context;
use bevy::prelude::*;
use bevy::window::PresentMode;
use bevy::winit::WinitSettings;
use clap::{Args, value_parser};
use power::Power;
use report::{Report, Sample};
use scenes::{Soak, Workload};

use crate::app::{self, Launch};
use crate::core::Step;
use crate::services::display;
use crate::services::pace::Pace;
use crate::ui::Focus;

#[derive(Args)]
pub(crate) struct Benchmark {
    /// Print one JSON document instead of a table
    #[arg(long)]
    json: bool,
    /// How many frames to measure in each scene
    #[arg(
        long,
        value_name = "N",
        default_value_t = 400,
        value_parser = value_parser!(u32).range(10..=100_000),
    )]
    frames: u32,
    /// Also measure the infestation without its interface, and with only its backdrop
    #[arg(long)]
    breakdown: bool,
    /// Also hurry through this many story days, and report the memory along the way
    #[arg(
        long,
        value_name = "N",
        default_value_t = 0,
        value_parser = value_parser!(u32).range(..=5_000),
    )]
    days: u32,
    /// Instead, time every screen against an infestation, with no window; try it with --frames 20
    #[arg(long, conflicts_with_all = ["breakdown", "days"])]
    screens: bool,
}

/// Frames for a scene to settle and for its pipelines to compile.
const WARM_UP: u32 = 60;
/// The first frames compile pipelines, and may show nothing yet.
const FIRST_SEEN_FRAME: u32 = 3;

#[derive(Resource)]
struct Session {
    frames: u32,
    scenes: Vec<Workload>,
    soak: Soak,
    power: Power,
    launched: Instant,
    /// The scene being measured, by index, and the frames since it began.
    scene: Option<usize>,
    age: u32,
    report: Report,
    finished: Sender<Report>,
}

/// When this frame's parts began, and what the last frame's took.
#[derive(Resource)]
struct Stopwatch {
    frame: Instant,
    update: Instant,
    last: Sample,
}

impl Benchmark {
    pub(crate) fn run(self, launch: Launch) -> anyhow::Result<String> {
        if self.screens {
            return screens::compare(&launch.tuning, self.frames, self.json);
        }
        display::require()?;
        let launched = Instant::now();
        let (finished, report) = mpsc::channel();
        let mut app = app::build(launch)?;
        // Or the screen's refresh rate, and an unfocused window's limit, are all that is measured.
        app.insert_resource(WinitSettings::continuous());
        let world = app.world_mut();
        world.resource_mut::<Pace>().is_kept = false;
        world.query::<&mut Window>().single_mut(world)?.present_mode = PresentMode::AutoNoVsync;

        let soak = Soak::new(self.days);
        app.insert_resource(Session {
            frames: self.frames,
            scenes: Workload::all(self.breakdown),
            soak,
            power: default(),
            launched,
            scene: None,
            age: 0,
            report: default(),
            finished,
        });
        app.insert_resource(Stopwatch {
            frame: launched,
            update: launched,
            last: default(),
        });
        let milliseconds = |since: Instant| since.elapsed().as_secs_f64() * 1000.0;
        let start_frame = move |mut watch: ResMut<Stopwatch>| {
            watch.last.frame = milliseconds(std::mem::replace(&mut watch.frame, Instant::now()));
        };
        app.add_systems(First, (start_frame, direct).chain());
        app.add_systems(
            Update,
            (
                (|mut watch: ResMut<Stopwatch>| watch.update = Instant::now()).before(Step::Sense),
                (move |mut watch: ResMut<Stopwatch>| {
                    watch.last.update = milliseconds(watch.update);
                })
                .after(Step::Draw),
            ),
        );
        app.add_systems(Last, move |mut watch: ResMut<Stopwatch>| {
            watch.last.main = milliseconds(watch.frame);
        });
        app.add_plugins(scenes::plugin).run();

        let report = report
            .try_recv()
            .context("the window was closed before the benchmark ended")?;
        Ok(if self.json {
            format!("{:#}\n", report.json())
        } else {
            report.table()
        })
    }
}

fn direct(world: &mut World) {
    world.resource_scope(|world, mut session: Mut<Session>| {
        let session = &mut *session;
        session.age += 1;
        let Some(index) = session.scene else {
            if session.age > FIRST_SEEN_FRAME && world.resource::<Focus>().layer.is_some() {
                session.report.startup = session.launched.elapsed();
                session.scene = Some(0);
                session.age = 0;
            }
            return;
        };
        if let Some(&scene) = session.scenes.get(index) {
            // The days come before the large pack, which would count in their memory.
            if (scene, session.age) == (Workload::Workshop, 1) {
                if session.soak.step(world, &mut session.report) {
                    session.age = 0;
                    return;
                }
                session.report.note_peak();
            }
            scene.hold(world, session.age);
            if session.age > WARM_UP {
                session
                    .report
                    .add(scene, world.resource::<Stopwatch>().last);
            }
            if session.age == WARM_UP + session.frames {
                session.scene = Some(index + 1);
                session.age = 0;
            }
        } else if !session.power.step(world, &mut session.report) {
            // The receiver waits in `run`, below this on the stack.
            let _ = session.finished.send(session.report.clone());
            world.write_message(AppExit::Success);
        }
    });
}
