//! Pictures that are too many, or too large, for the atlas: each is drawn when it is first shown,
//! at its size.

use std::collections::BTreeMap;
use std::io::Cursor;

use art::Picture;
use bevy::prelude::*;

use super::builder::Ui;
use crate::core::Host;
use crate::graphics::image_of;
use crate::graphics::theme::Length;
use crate::state::{Packs, PacksReread, Store};

/// Past this many, those that are not on screen are let go.
const MAX_KEPT: usize = 200;
/// In pixels, for a pack's own.
const LARGEST_SIDE: u32 = valley::pack::Picture::MAX_SIDE;

/// A pack's icon, and the picture to show where it names none that there is.
#[derive(Clone, PartialEq)]
pub(crate) struct Icon {
    pub(crate) name: String,
    pub(crate) fallback: String,
}

impl Icon {
    pub(crate) fn new(name: Option<&str>, fallback: &str) -> Self {
        Self {
            name: name.unwrap_or_default().into(),
            fallback: fallback.into(),
        }
    }

    pub(crate) fn draw<'a>(&self, ui: &'a mut Ui, side: impl Into<Length>) -> Ui<'a> {
        ui.emblem(&self.name, &self.fallback, side)
    }
}

/// By name and height in pixels, each with its width over its height.
#[derive(Resource, Default)]
pub(crate) struct Gallery(BTreeMap<(String, u32), Option<(Handle<Image>, f32)>>);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Gallery>();
    // No built-in name has an extension.
    app.add_observer(|_: On<PacksReread>, mut gallery: ResMut<Gallery>| {
        gallery.0.retain(|(name, _), _| !name.contains('.'));
    });
}

impl Ui<'_> {
    /// An SVG file of the game's, this tall.
    pub(crate) fn picture(&mut self, name: &str, height: impl Into<Length>) -> Ui<'_> {
        let height = self.units(height);
        let Some((image, shape)) = self.fetch(name, height) else {
            // The atlas lacks it too, and has a placeholder for that.
            return self.icon(name, height);
        };
        self.showing(image, Vec2::new(shape * height, height))
    }

    /// A pack's icon in a square, or `fallback` where it names no picture that there is.
    pub(crate) fn emblem(&mut self, icon: &str, fallback: &str, side: impl Into<Length>) -> Ui<'_> {
        let side = self.units(side);
        let found = self
            .fetch(icon, side)
            .or_else(|| self.fetch(fallback, side));
        self.child().square(side).centred().with(|ui| {
            if let Some((image, shape)) = found {
                ui.showing(image, Vec2::new(shape, 1.0) * side / shape.max(1.0));
            }
        })
    }

    /// A square that `draw` makes, given its side in pixels. It is drawn again with its view.
    pub(crate) fn drawing(
        &mut self,
        side: impl Into<Length>,
        draw: impl FnOnce(u32) -> Option<Picture>,
    ) -> Ui<'_> {
        let side = self.units(side);
        let image = draw(self.pixels(side)).map(|it| image_of(vec![it]));
        let image = image.map(|it| self.world.resource_mut::<Assets<Image>>().add(it));
        self.showing(image.unwrap_or_default(), Vec2::splat(side))
    }

    fn pixels(&self, height: f32) -> u32 {
        let viewport = self.data.viewport;
        let is_seen = *self.world.resource::<Host>() != Host::Headless;
        let pixels = if is_seen {
            (height * viewport.ui_scale * viewport.density).round() as u32
        } else {
            48
        };
        pixels.clamp(2, LARGEST_SIDE)
    }

    fn showing(&mut self, image: Handle<Image>, size: Vec2) -> Ui<'_> {
        self.child()
            .size(size)
            .insert(ImageNode::new(image).with_mode(NodeImageMode::Stretch))
    }

    fn fetch(&mut self, name: &str, height: f32) -> Option<(Handle<Image>, f32)> {
        let key = (name.to_owned(), self.pixels(height));
        if let Some(known) = self.world.resource::<Gallery>().0.get(&key) {
            return known.clone();
        }
        let built_in = valley::pack::built_in_picture(name)
            .and_then(|name| art::sprite_of_height(name, key.1).ok());
        let picture = built_in.or_else(|| {
            match self
                .world
                .resource::<Packs>()
                .catalogue()
                .pictures
                .get(name)
            {
                Some(inside) => decoded(inside.png(), key.1),
                None => decoded(
                    &self.world.resource::<Store>().folder.pack_picture(name)?,
                    key.1,
                ),
            }
        });
        let made = picture.map(|picture| {
            let shape = picture.width as f32 / picture.height as f32;
            (
                self.world
                    .resource_mut::<Assets<Image>>()
                    .add(image_of(vec![picture])),
                shape,
            )
        });
        let mut gallery = self.world.resource_mut::<Gallery>();
        if gallery.0.len() >= MAX_KEPT {
            gallery.0.clear();
        }
        gallery.0.insert(key, made.clone());
        made
    }
}

fn decoded(png: &[u8], height: u32) -> Option<Picture> {
    let mut reader = image::ImageReader::with_format(Cursor::new(png), image::ImageFormat::Png);
    let mut limits = image::Limits::default();
    limits.max_image_width = Some(LARGEST_SIDE);
    limits.max_image_height = Some(LARGEST_SIDE);
    reader.limits(limits);
    let whole = reader.decode().ok()?.into_rgba8();
    let mut picture = Picture {
        width: whole.width(),
        height: whole.height(),
        pixels: whole.as_chunks().0.into(),
    };
    while picture.width.min(picture.height) >= 2 * height {
        picture = picture.halved();
    }
    Some(picture)
}
