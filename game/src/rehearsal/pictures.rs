//! Draws the catalogue with the real renderer, into an image instead of a window.

use std::path::Path;
use std::sync::{Arc, mpsc};

use anyhow::Context;
use bevy::camera::RenderTarget;
use bevy::prelude::*;
use bevy::render::render_resource::TextureFormat;
use bevy::render::view::screenshot::{Screenshot, ScreenshotCaptured};
use i18n::Language;
use weeding::Tuning;

use super::catalogue::CATALOGUE;
use super::driver::Driver;
use crate::app::Host;
use crate::viewport::{BASE, SafeArea, Viewport};

pub(crate) fn pictures(
    tuning: &Arc<Tuning>,
    language: Option<Language>,
    size: Option<UVec2>,
    safe_area: SafeArea,
    only: &str,
    folder: &Path,
) -> anyhow::Result<()> {
    let size = size.unwrap_or(BASE.as_uvec2());
    let mut game = Driver::new(Host::Offscreen, tuning)?;
    let target = game.world().resource_mut::<Assets<Image>>().add(Image::new_target_texture(
        size.x,
        size.y,
        TextureFormat::Rgba8UnormSrgb,
        None,
    ));
    let world = game.world();
    let camera = world.query_filtered::<Entity, With<Camera>>().single(world)?;
    world.entity_mut(camera).insert(RenderTarget::from(target.clone()));
    game.world().insert_resource(safe_area);
    game.resize(size);
    // A window this small is a phone.
    game.world().resource_mut::<Viewport>().touch = size.y < 480;

    for language in Language::ALL.into_iter().filter(|&found| language.is_none_or(|wanted| wanted == found)) {
        let folder = folder.join(language.to_string());
        std::fs::create_dir_all(&folder)
            .with_context(|| format!("{}: cannot be made a folder", folder.display()))?;
        for entry in CATALOGUE.iter().filter(|entry| entry.name.contains(only)) {
            // Only the frames that are kept need drawing.
            set_drawing(&mut game, camera, false);
            game.stage(entry, language);
            set_drawing(&mut game, camera, true);
            game.frames(2);
            let file = folder.join(format!("{}.png", entry.name));
            let picture = capture(&mut game, &target)?.try_into_dynamic()?.to_rgb8();
            picture.save(&file).with_context(|| format!("{}: cannot be written", file.display()))?;
            eprintln!("{}", file.display());
        }
    }
    Ok(())
}

fn set_drawing(game: &mut Driver, camera: Entity, on: bool) {
    if let Some(mut camera) = game.world().get_mut::<Camera>(camera) {
        camera.is_active = on;
    }
}

fn capture(game: &mut Driver, target: &Handle<Image>) -> anyhow::Result<Image> {
    let (sender, receiver) = mpsc::channel();
    game.world().spawn(Screenshot::image(target.clone())).observe(move |captured: On<ScreenshotCaptured>| {
        let _ = sender.send(captured.image.clone());
    });
    let mut image = None;
    game.until("the picture", |_| {
        image = receiver.try_recv().ok();
        image.is_some()
    })?;
    image.context("the renderer gave no picture")
}
