//! A desktop's window opens at the size that it had, or else at one that fits the screen.

use std::fmt;
use std::str::FromStr;

use bevy::ecs::system::NonSendMarker;
use bevy::prelude::*;
use bevy::window::{WindowMode, WindowResized};
use bevy::winit::WINIT_WINDOWS;
use save::Memo;

use super::viewport::{self, BASE, SMALLEST_WINDOW};
use crate::core::Opening;
use crate::state::{Prefs, Slots};

/// For a window whose size nobody has asked for.
pub(crate) fn plugin(app: &mut App) {
    let world = app.world_mut();
    for mut window in world.query::<&mut Window>().iter_mut(world) {
        window.visible = false;
    }
    app.add_systems(Opening::Measure, open);
    let remember = remember.run_if(on_message::<AppExit>);
    let follow = follow.run_if(on_message::<WindowResized>);
    app.add_systems(Last, (follow, remember).chain());
}

/// In logical pixels, since no system that winit knows says how much of a screen is free: a title
/// bar and a task bar, and some air round the window.
const BARS: Vec2 = Vec2::new(0.0, 90.0);
const AIR: Vec2 = Vec2::splat(30.0);

#[derive(Resource, Clone, Copy, Debug, PartialEq)]
struct Shape {
    /// In logical pixels, when it is not maximised.
    size: UVec2,
    is_maximised: bool,
}

impl Shape {
    fn fitting(screen: Vec2, remembered: Option<Self>) -> Self {
        let share = ((screen - BARS - AIR) / BASE).min_element().min(1.0);
        let fits = |size: &UVec2| size.as_vec2().cmple(screen).all();
        let size = remembered.map(|it| it.size).filter(fits);
        let size = size.unwrap_or((BASE * share).round().as_uvec2());
        Self {
            size: size.max(SMALLEST_WINDOW),
            is_maximised: remembered.is_some_and(|it| it.is_maximised),
        }
    }
}

impl fmt::Display for Shape {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let state = if self.is_maximised { " maximised" } else { "" };
        write!(out, "{}x{}{state}", self.size.x, self.size.y)
    }
}

impl FromStr for Shape {
    type Err = std::num::ParseIntError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let size = text.trim_end_matches(" maximised");
        let (width, height) = size.split_once('x').unwrap_or_default();
        Ok(Self {
            size: UVec2::new(width.parse()?, height.parse()?),
            is_maximised: size != text,
        })
    }
}

fn open(world: &mut World) -> Result {
    let remembered = world.resource::<Slots>().home.recall(Memo::Window);
    let is_full_screen = world.resource::<Prefs>().full_screen;
    let mut window = world.query::<&mut Window>().single_mut(world)?;
    window.visible = true;
    let monitor = WINIT_WINDOWS.with_borrow(|all| {
        let own = all.windows.values().next()?;
        own.current_monitor().or(own.primary_monitor())
    });
    let Some(monitor) = monitor else {
        return Ok(());
    };
    let density = window.scale_factor();
    let screen = UVec2::from(<[u32; 2]>::from(monitor.size())).as_vec2() / density;
    let shape = Shape::fitting(screen, remembered);
    let size = shape.size.as_vec2();
    let margin = ((screen - BARS - size) / 2.0).max(Vec2::ZERO) * density;
    let corner = IVec2::from(<[i32; 2]>::from(monitor.position()));
    window.resolution.set(size.x, size.y);
    window.position = WindowPosition::At(corner + margin.as_ivec2());
    if shape.is_maximised {
        window.set_maximized(true);
    }
    let fills_screen = is_full_screen || shape.is_maximised;
    viewport::foresee(world, if fills_screen { screen } else { size }, density);
    world.insert_resource(shape);
    Ok(())
}

fn follow(_main_thread: NonSendMarker, window: Single<&Window>, mut shape: If<ResMut<Shape>>) {
    // A minimised window has no size.
    if window.mode == WindowMode::Windowed && window.size().min_element() >= 1.0 {
        shape.is_maximised =
            WINIT_WINDOWS.with_borrow(|all| all.windows.values().any(|it| it.is_maximized()));
        if !shape.is_maximised {
            shape.size = window.size().round().as_uvec2();
        }
    }
}

fn remember(shape: If<Res<Shape>>, slots: Res<Slots>) {
    if let Err(error) = slots.home.remember(Memo::Window, **shape) {
        warn!("cannot remember the window's size: {error}");
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_window_fits_the_screen_and_keeps_a_size_that_does() {
        let opens = |screen: [f32; 2], memo: &str| {
            Shape::fitting(screen.into(), memo.parse().ok()).to_string()
        };
        assert_eq!(opens([1920.0, 1080.0], ""), "1280x720");
        assert_eq!(opens([1366.0, 768.0], ""), "1152x648");
        assert_eq!(opens([1920.0 / 1.5, 1080.0 / 1.5], "junk"), "1067x600");
        assert_eq!(
            opens([1366.0, 768.0], "900x700 maximised"),
            "900x700 maximised"
        );
        assert_eq!(opens([1366.0, 768.0], "2400x1300"), "1152x648");
        assert_eq!(opens([1366.0, 768.0], "0x0"), "640x360");
    }
}
