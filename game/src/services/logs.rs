//! Warnings and errors, to standard error or the browser's console. The engine's plugin for this
//! links a regular-expression engine, for filters that the game never uses.

use bevy::log::Level;
use bevy::prelude::*;

/// Only the engine knows the way to Android's log.
#[cfg(target_os = "android")]
pub(super) fn plugin(app: &mut App) {
    app.add_plugins(bevy::log::LogPlugin {
        level: Level::WARN,
        filter: "wgpu=error".into(),
        ..default()
    });
}

#[cfg(not(target_os = "android"))]
pub(super) fn plugin(_: &mut App) {
    use bevy::log::tracing_subscriber::filter::Targets;
    use bevy::log::tracing_subscriber::prelude::*;
    use bevy::log::tracing_subscriber::{fmt, registry};

    let usual = Targets::new()
        .with_default(Level::WARN)
        .with_target("wgpu", Level::ERROR)
        .with_target("calloop::loop_logic", Level::ERROR);
    let asked_for = std::env::var("RUST_LOG").ok();
    let wanted = asked_for.and_then(|it| it.parse::<Targets>().ok());
    // A browser has no clock of the kind that it would ask.
    let lines = fmt::layer().without_time().with_ansi(false);
    #[cfg(desktop)]
    let lines = lines.with_writer(std::io::stderr);
    #[cfg(not(desktop))]
    let lines = lines.with_writer(|| platform::web::Console);
    // It fails only where there is a logger already.
    let _ = registry()
        .with(wanted.unwrap_or(usual))
        .with(lines)
        .try_init();
}
