//! The atlas, as Bevy sprites and interface images.

use std::collections::BTreeMap;
use std::sync::Arc;

use art::{Atlas, Detail, Frame, Picture};
use bevy::asset::RenderAssetUsages;
use bevy::image::{ImageFilterMode, ImageSampler, ImageSamplerDescriptor};
use bevy::prelude::*;
use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat};
use bevy::sprite::Anchor;

use crate::app::Step;
use crate::viewport::Viewport;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        sharpen
            .run_if(resource_changed::<Viewport>)
            .after(Step::Draw),
    );
}

/// Up to this many pixels to a unit, the atlas's half-size copy is all that is ever seen. Holding
/// only that takes a fifth of the memory, and is quicker to read.
const HALF_SIZE_UP_TO: f32 = 1.3;

#[derive(Resource, Clone)]
pub(crate) struct Sprites {
    texture: Handle<Image>,
    /// The texture's size against the atlas's.
    detail: f32,
    frames: Arc<BTreeMap<String, Frame>>,
    advances: Arc<BTreeMap<char, f32>>,
}

/// One picture of something in the world, looked up once.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Pose {
    rect: Rect,
    anchor: Anchor,
}

/// Swaps the full atlas in, once, when the window first grows large enough to show it.
fn sharpen(
    mut sprites: ResMut<Sprites>,
    viewport: Res<Viewport>,
    mut images: ResMut<Assets<Image>>,
    (mut in_world, mut in_interface): (Query<&mut Sprite>, Query<&mut ImageNode>),
) -> Result {
    if sprites.detail == 1.0
        || viewport
            .sharpness()
            .max(viewport.ui_scale * viewport.density)
            <= HALF_SIZE_UP_TO
    {
        return Ok(());
    }
    let (old, detail) = (
        std::mem::replace(
            &mut sprites.texture,
            images.add(image_of(Atlas::bake(Detail::Full)?.mipmaps)),
        ),
        std::mem::replace(&mut sprites.detail, 1.0),
    );
    let update = |image: &mut Handle<Image>, rect: &mut Option<Rect>| {
        if *image == old {
            (*image, *rect) = (
                sprites.texture.clone(),
                rect.map(|rect| scaled(rect, 1.0 / detail)),
            );
        }
    };
    in_world
        .iter_mut()
        .map(Mut::into_inner)
        .for_each(|sprite| update(&mut sprite.image, &mut sprite.rect));
    in_interface
        .iter_mut()
        .map(Mut::into_inner)
        .for_each(|node| update(&mut node.image, &mut node.rect));
    Ok(())
}

fn scaled(rect: Rect, factor: f32) -> Rect {
    Rect {
        min: rect.min * factor,
        max: rect.max * factor,
    }
}

impl Sprites {
    pub(crate) fn install(world: &mut World) -> Result<(), art::Error> {
        let Atlas {
            mipmaps,
            frames,
            advances,
        } = Atlas::bake(Detail::Half)?;
        let texture = world.resource_mut::<Assets<Image>>().add(image_of(mipmaps));
        world.insert_resource(Self {
            texture,
            detail: 0.5,
            frames: frames.into(),
            advances: advances.into(),
        });
        Ok(())
    }

    pub(crate) fn put_on(&self, pose: Pose, sprite: &mut Sprite, anchor: &mut Anchor) {
        sprite.rect = Some(scaled(pose.rect, self.detail));
        sprite.custom_size = Some(pose.rect.size() / Atlas::SCALE);
        *anchor = pose.anchor;
    }

    /// `drop` is how far below the middle of the SVG's box it stands and turns.
    pub(crate) fn pose(&self, name: &str, drop: f32) -> Pose {
        let (rect, whole) = self.frame(name);
        let pivot = whole.center() + Vec2::Y * drop * Atlas::SCALE;
        Pose {
            rect,
            anchor: Anchor((pivot - rect.center()) / rect.size() * Vec2::new(1.0, -1.0)),
        }
    }

    pub(crate) fn posed(&self, pose: Pose, color: Color) -> (Sprite, Anchor) {
        let (mut sprite, mut anchor) = (
            Sprite {
                image: self.texture.clone(),
                color,
                ..default()
            },
            default(),
        );
        self.put_on(pose, &mut sprite, &mut anchor);
        (sprite, anchor)
    }

    pub(crate) fn sprite(&self, name: &str) -> (Sprite, Anchor) {
        self.posed(self.pose(name, 0.0), Color::WHITE)
    }

    /// The size of the SVG's box, in units.
    pub(crate) fn size(&self, name: &str) -> Vec2 {
        self.frame(name).1.size() / Atlas::SCALE
    }

    /// A node as large as the SVG's box at this scale. Its padding stands for what was trimmed.
    pub(crate) fn image(&self, name: &str, scale: f32) -> (ImageNode, Node) {
        let (rect, whole) = self.frame(name);
        let [before, after, size] = [rect.min - whole.min, whole.max - rect.max, whole.size()]
            .map(|pixels| pixels * scale / Atlas::SCALE);
        let image = ImageNode {
            visual_box: VisualBox::ContentBox,
            ..ImageNode::new(self.texture.clone())
        };
        let padding = UiRect::px(before.x, after.x, before.y, after.y);
        (
            image
                .with_rect(scaled(rect, self.detail))
                .with_mode(NodeImageMode::Stretch),
            Node {
                width: px(size.x),
                height: px(size.y),
                padding,
                flex_shrink: 0.0,
                ..default()
            },
        )
    }

    /// Each character's pose and its place along a line that is centred on 0.
    pub(crate) fn lettering(&self, text: &str) -> Vec<(Pose, f32)> {
        // The outline needs a little more room than the font leaves.
        let drawn = || {
            text.chars()
                .filter_map(|c| Some((c, self.advances.get(&c)? + 1.0)))
        };
        let mut pen = -drawn().map(|(_, advance)| advance).sum::<f32>() / 2.0;
        let place = |(character, advance): (char, f32)| {
            pen += advance;
            (
                self.pose(&format!("glyphs/{character}"), 0.0),
                pen - advance / 2.0,
            )
        };
        drawn().map(place).collect()
    }

    /// Where the sprite is in the atlas, and where its whole box would be.
    fn frame(&self, name: &str) -> (Rect, Rect) {
        let frame = self
            .frames
            .get(name)
            .unwrap_or_else(|| panic!("game/assets/art/{name}.svg is not in the atlas"));
        let corners = |[left, top, right, bottom]: [u32; 4]| {
            (
                UVec2::new(left, top).as_vec2(),
                UVec2::new(right, bottom).as_vec2(),
            )
        };
        let ((min, max), (before, after)) = (corners(frame.place), corners(frame.margins));
        (
            Rect { min, max },
            Rect {
                min: min - before,
                max: max + after,
            },
        )
    }
}

/// A texture from a picture and any smaller copies of it. The pixels are kept only on the GPU.
pub(crate) fn image_of(mipmaps: Vec<Picture>) -> Image {
    let size = Extent3d {
        width: mipmaps[0].width,
        height: mipmaps[0].height,
        depth_or_array_layers: 1,
    };
    let mut image = Image::new_uninit(
        size,
        TextureDimension::D2,
        TextureFormat::Rgba8UnormSrgb,
        RenderAssetUsages::RENDER_WORLD,
    );
    image.texture_descriptor.mip_level_count = mipmaps.len() as u32;
    // Blending two mipmaps doubles a weak device's work.
    image.sampler = ImageSampler::Descriptor(ImageSamplerDescriptor {
        mipmap_filter: ImageFilterMode::Nearest,
        ..ImageSamplerDescriptor::linear()
    });
    let levels = mipmaps
        .into_iter()
        .map(|picture| picture.pixels.into_flattened());
    image.data = levels.reduce(|mut all, mut level| {
        all.append(&mut level);
        all
    });
    image
}
