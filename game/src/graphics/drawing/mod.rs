//! Ends each frame by handing the world and the interface to the `canvas` crate, which stands in
//! for the engine's renderer.

mod interface;
mod textures;
mod window;
mod world;

use bevy::app::MainScheduleOrder;
use bevy::ecs::schedule::ScheduleLabel;
use bevy::prelude::*;
use canvas::{Area, Canvas, Frame};
pub(crate) use interface::TextOutline;
use textures::Textures;

use super::solids::Solids;
use super::theme::color;
use crate::core::Host;

pub(super) fn plugin(app: &mut App) {
    let mut order = app.world_mut().resource_mut::<MainScheduleOrder>();
    order.insert_after(Last, Drawing);
    app.add_plugins(textures::plugin);
    if *app.world().resource::<Host>() == Host::Live {
        app.add_plugins(window::plugin);
    }
}

#[derive(ScheduleLabel, Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Drawing;

/// There is none until there is something to draw on, and none in a headless game.
#[derive(Resource, Deref, DerefMut)]
pub(crate) struct Graphics(pub(crate) Canvas);

/// Everything that the last update left on show.
fn compose(world: &mut World) -> Result<Frame> {
    let window = world.query::<&Window>().single(world)?;
    let mut frame = Frame::new(window.physical_size(), srgb(color::DARKNESS).truncate());
    frame.scene = world.resource::<Solids>().0.clone();
    world.run_system_cached_with::<_, (), _, _>(world::add_sprites, &mut frame)?;
    world.run_system_cached_with::<_, (), _, _>(interface::add_nodes, &mut frame)?;
    Ok(frame)
}

/// Red, green and blue, row by row.
#[cfg(desktop)]
pub(crate) fn photograph(world: &mut World) -> Result<image::RgbImage> {
    let frame = compose(world)?;
    let pixels = world.resource_mut::<Graphics>().photograph(&frame)?;
    let size = frame.size();
    Ok(image::RgbImage::from_raw(size.x, size.y, pixels).ok_or("the picture is cut short")?)
}

pub(super) fn srgb(color: Color) -> Vec4 {
    color.to_srgba().to_vec4()
}

fn area(Rect { min, max }: Rect) -> Area {
    Area { min, max }
}
