use anyhow::{Context, Result, anyhow, ensure};
use bevy::prelude::*;
use i18n::Language;
use save::Percent;
use strum::VariantArray;

use crate::core::{Host, Overlay, Screen};
use crate::harness::audit::{Fault, Finding};
use crate::harness::capture_language::CaptureLanguage;
use crate::harness::catalogue::entries;
use crate::harness::driver::Driver;
use crate::harness::flow::WAYS;
use crate::services::viewport::{SafeArea, Viewport};
use crate::state::Prefs;
use crate::ui::press::SlideHandler;
use crate::ui::{Control, Handler};

/// The base, 4:3, a wide phone in pixels, 32:9, the largest interface, the smallest window, and a
/// phone in dp with a notch. Each has its interface size, and whether it is a phone.
const SHAPES: [(UVec2, u32, bool); 7] = [
    (UVec2::new(1280, 720), 100, false),
    (UVec2::new(1024, 768), 100, false),
    (UVec2::new(1800, 810), 100, false),
    (UVec2::new(2560, 720), 80, false),
    (UVec2::new(1280, 720), 150, false),
    (UVec2::new(640, 360), 100, false),
    (UVec2::new(800, 360), 100, true),
];

/// Of every other entry from the `first`: the faults, and the places that were reached.
fn audit_half(mut game: Driver, first: usize) -> (Vec<String>, Vec<(Screen, Overlay)>) {
    let mut faults = Vec::new();
    let mut reached = Vec::new();
    for entry in entries().skip(first).step_by(2) {
        for language in CaptureLanguage::spoken() {
            game.stage(entry, language);
            reached.push(game.place());
            faults.extend(
                idle_controls(game.world())
                    .map(|name| format!("{}: `{name}` has no handler", entry.name)),
            );
            for (shape, size, phone) in SHAPES {
                game.world().resource_mut::<Prefs>().interface_size = Percent(size);
                game.world().resource_mut::<Viewport>().touch = phone;
                game.world().insert_resource(SafeArea {
                    top_left: Vec2::X * 44.0 * f32::from(phone),
                    ..default()
                });
                game.resize(shape);
                let place = format!(
                    "{} in {language} at {}x{}, {size}%",
                    entry.name, shape.x, shape.y
                );
                faults.extend(
                    audit_at_rest(&mut game)
                        .iter()
                        .map(|it| format!("{place}: {} {:?}: {}", it.fault, it.key, it.detail)),
                );
            }
        }
    }
    (faults, reached)
}

/// The clock runs on between the shapes, and a fade or a card that slides in covers things on
/// its way.
fn audit_at_rest(game: &mut Driver) -> Vec<Finding> {
    let mut findings = game.audit();
    if findings.iter().any(|it| it.fault == Fault::Covered) {
        findings.retain(|it| it.fault != Fault::Covered);
        game.frames(30);
        findings.extend(game.audit());
    }
    findings
}

/// It takes longer than all the other scenes together, so two games share it.
pub(super) fn layouts(game: Driver) -> Result<()> {
    let tuning = game.tuning.clone();
    let other = std::thread::spawn(move || {
        Driver::new(Host::Headless, &tuning).map(|it| audit_half(it, 1))
    });
    let (mut faults, mut reached) = audit_half(game, 0);
    let (more_faults, more_reached) = other
        .join()
        .map_err(|_| anyhow!("the second game panicked"))??;
    faults.extend(more_faults);
    reached.extend(more_reached);
    ensure!(faults.is_empty(), "\n  {}", faults.join("\n  "));
    for screen in Screen::VARIANTS {
        ensure!(
            reached.iter().any(|place| place.0 == *screen),
            "the catalogue has no entry for {screen:?}"
        );
    }
    for overlay in Overlay::VARIANTS {
        ensure!(
            reached.iter().any(|place| place.1 == *overlay),
            "the catalogue has no entry for {overlay:?}"
        );
    }
    Ok(())
}

pub(super) fn ways(mut game: Driver) -> Result<()> {
    for way in WAYS {
        let entry = entries()
            .find(|entry| entry.name == way.entry)
            .context(way.entry)?;
        game.rewind()?;
        game.stage(entry, Language::English.into());
        if game.place().0 != way.from {
            game.go(way.from, Overlay::None);
            game.frames(12);
        }
        way.presses.iter().try_for_each(|&name| game.click(name))?;
        game.until("another screen", |game| game.place().0 != way.from)?;
        ensure!(
            game.place().0 == way.to,
            "{} leads to {:?}, not {:?}",
            way.entry,
            game.place().0,
            way.to
        );
    }
    for screen in Screen::VARIANTS {
        ensure!(
            WAYS.iter().any(|way| way.to == *screen),
            "harness/flow.rs has no way to {screen:?}"
        );
    }
    Ok(())
}

fn idle_controls(world: &mut World) -> impl Iterator<Item = String> + use<> {
    let mut idle =
        world.query_filtered::<&Name, (With<Control>, Without<Handler>, Without<SlideHandler>)>();
    idle.iter(world)
        .map(Name::to_string)
        .collect::<Vec<_>>()
        .into_iter()
}
