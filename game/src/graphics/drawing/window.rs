//! Keeps the canvas on the window, which Android takes away and gives back, and shows each frame.

use bevy::prelude::*;
use bevy::window::{PresentMode, RawHandleWrapper};
use canvas::Canvas;

use super::{Drawing, Graphics, compose};
use crate::services::crash;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Drawing, show);
}

fn show(world: &mut World, mut has_failed: Local<bool>) -> Result {
    if *has_failed {
        return Ok(());
    }
    let outcome = match follow_the_window(world) {
        Ok(true) if world.query::<&Camera>().single(world)?.is_active => {
            let frame = compose(world)?;
            let waits =
                world.query::<&Window>().single(world)?.present_mode != PresentMode::AutoNoVsync;
            world.resource_mut::<Graphics>().show(&frame, waits)
        }
        other => other.map(drop),
    };
    if let Err(error) = outcome {
        *has_failed = true;
        crash::graphics_failed(world, &error);
    }
    Ok(())
}

/// Says whether there is one.
fn follow_the_window(world: &mut World) -> Result<bool, canvas::Error> {
    let handle = world.query::<&RawHandleWrapper>().single(world).ok();
    let window = handle.map(drawable::window);
    let is_there = window.is_some();
    match (window, world.get_resource_mut::<Graphics>()) {
        (Some(window), None) => {
            let canvas = Canvas::in_window(window)?;
            crash::note_graphics(canvas.description());
            world.insert_resource(Graphics(canvas));
        }
        (Some(window), Some(mut canvas)) if !canvas.has_window() => canvas.enter_window(window)?,
        (None, Some(mut canvas)) => canvas.leave_window(),
        _ => {}
    }
    Ok(is_there)
}
