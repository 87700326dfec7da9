//! The atlas, as Bevy sprites and interface images.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Arc, Mutex, PoisonError};

use art::{Atlas, Detail, Frame, Picture};
use bevy::asset::RenderAssetUsages;
use bevy::image::ToExtents;
use bevy::prelude::*;
use bevy::sprite::Anchor;

use crate::core::Step;
use crate::services::viewport::Viewport;

pub(super) fn plugin(app: &mut App) {
    let sharpen = sharpen.run_if(resource_changed::<Viewport>);
    let pose_again = pose_again.run_if(resource_changed::<Sprites>);
    app.add_systems(Update, (sharpen, pose_again).chain().after(Step::Draw));
}

/// Up to this many pixels to a unit, the atlas's half-size copy is all that is ever seen. Holding
/// only that takes a fifth of the memory, and is quicker to read.
const HALF_SIZE_UP_TO: f32 = 1.3;

/// Drawn in place of a sprite that does not exist.
const PLACEHOLDER: &str = "icons/help";

#[derive(Resource, Clone, Default)]
pub(crate) struct Sprites {
    texture: Handle<Image>,
    is_full_size: bool,
    /// Each name's place in `frames`, which it keeps when the atlas is baked again.
    indices: Arc<BTreeMap<String, usize>>,
    frames: Arc<Vec<Frame>>,
    advances: Arc<BTreeMap<char, f32>>,
    /// The names that were asked for in vain.
    pub(crate) missing: Arc<Mutex<BTreeSet<String>>>,
}

/// One picture of something in the world, looked up once.
#[derive(Component, Clone, Copy, PartialEq)]
pub(crate) struct Pose {
    index: usize,
    drop: f32,
}

fn is_dense(viewport: &Viewport) -> bool {
    let interface = viewport.ui_scale * viewport.density;
    viewport.sharpness().max(interface) > HALF_SIZE_UP_TO
}

/// Swaps the full atlas in, once, when the window first grows large enough to show it.
fn sharpen(
    mut sprites: ResMut<Sprites>,
    viewport: Res<Viewport>,
    mut images: ResMut<Assets<Image>>,
) -> Result {
    if !sprites.is_full_size && is_dense(&viewport) {
        *sprites = sprites.baked_again(true, &mut images)?;
    }
    Ok(())
}

/// The interface needs no such help: it is drawn again whole.
fn pose_again(sprites: Res<Sprites>, mut posed: Query<(&Pose, &mut Sprite, &mut Anchor)>) {
    for (&pose, mut sprite, mut anchor) in &mut posed {
        sprites.put_on(pose, &mut sprite, &mut anchor);
    }
}

impl Sprites {
    /// Bakes the atlas from the art as it is now.
    pub(crate) fn install(world: &mut World) -> Result<(), art::Error> {
        let old = world.get_resource::<Self>().cloned().unwrap_or_default();
        let is_full_size = old.is_full_size || world.get_resource().is_some_and(is_dense);
        let new = old.baked_again(is_full_size, &mut world.resource_mut())?;
        world.insert_resource(new);
        Ok(())
    }

    fn baked_again(
        &self,
        is_full_size: bool,
        images: &mut Assets<Image>,
    ) -> Result<Self, art::Error> {
        let atlas = Atlas::bake(if is_full_size {
            Detail::Full
        } else {
            Detail::Half
        })?;
        let mut indices = BTreeMap::clone(&self.indices);
        let mut frames = self.frames.to_vec();
        for (name, frame) in atlas.frames {
            match indices.get(&name) {
                Some(&index) => frames[index] = frame,
                None => {
                    indices.insert(name, frames.len());
                    frames.push(frame);
                }
            }
        }
        Ok(Self {
            texture: images.add(image_of(atlas.mipmaps)),
            is_full_size,
            indices: indices.into(),
            frames: frames.into(),
            advances: atlas.advances.into(),
            missing: self.missing.clone(),
        })
    }

    pub(crate) fn put_on(&self, pose: Pose, sprite: &mut Sprite, anchor: &mut Anchor) {
        let (rect, whole) = self.frame(pose.index);
        let pivot = whole.center() + Vec2::Y * pose.drop * Atlas::SCALE;
        if sprite.image != self.texture {
            sprite.image = self.texture.clone();
        }
        sprite.rect = Some(self.in_texture(rect));
        sprite.custom_size = Some(rect.size() / Atlas::SCALE);
        *anchor = Anchor((pivot - rect.center()) / rect.size() * Vec2::new(1.0, -1.0));
    }

    /// `drop` is how far below the middle of the SVG's box it stands and turns.
    pub(crate) fn pose(&self, name: &str, drop: f32) -> Pose {
        Pose {
            index: self.index_of(name),
            drop,
        }
    }

    pub(crate) fn posed(&self, pose: Pose, color: Color) -> (Sprite, Anchor, Pose) {
        let mut sprite = Sprite { color, ..default() };
        let mut anchor = Anchor::default();
        self.put_on(pose, &mut sprite, &mut anchor);
        (sprite, anchor, pose)
    }

    pub(crate) fn sprite(&self, name: &str) -> (Sprite, Anchor, Pose) {
        self.posed(self.pose(name, 0.0), Color::WHITE)
    }

    /// The size of the SVG's box, in units.
    pub(crate) fn size(&self, name: &str) -> Vec2 {
        self.frame(self.index_of(name)).1.size() / Atlas::SCALE
    }

    /// A node as large as the SVG's box at this scale. Its padding stands for what was trimmed.
    pub(crate) fn image(&self, name: &str, scale: f32) -> (ImageNode, Node) {
        let (rect, whole) = self.frame(self.index_of(name));
        let [before, after, size] = [rect.min - whole.min, whole.max - rect.max, whole.size()]
            .map(|pixels| pixels * scale / Atlas::SCALE);
        let image = ImageNode {
            visual_box: VisualBox::ContentBox,
            ..ImageNode::new(self.texture.clone())
        };
        let padding = UiRect::px(before.x, after.x, before.y, after.y);
        (
            image
                .with_rect(self.in_texture(rect))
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

    /// A picture that does not exist must not end anybody's game. The audit reports it.
    fn note_missing(&self, name: &str) {
        if self
            .missing
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .insert(name.into())
        {
            error!("there is no picture `{name}`");
        }
    }

    fn index_of(&self, name: &str) -> usize {
        self.indices.get(name).copied().unwrap_or_else(|| {
            self.note_missing(name);
            self.indices.get(PLACEHOLDER).copied().unwrap_or_default()
        })
    }

    fn in_texture(&self, rect: Rect) -> Rect {
        let factor = if self.is_full_size { 1.0 } else { 0.5 };
        Rect {
            min: rect.min * factor,
            max: rect.max * factor,
        }
    }

    /// Where the sprite is in the atlas, and where its whole box would be.
    fn frame(&self, index: usize) -> (Rect, Rect) {
        let frame = self.frames[index];
        let corners = |[left, top, right, bottom]: [u32; 4]| {
            (
                UVec2::new(left, top).as_vec2(),
                UVec2::new(right, bottom).as_vec2(),
            )
        };
        let (min, max) = corners(frame.place);
        let (before, after) = corners(frame.margins);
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
    let mut image = Image {
        asset_usage: RenderAssetUsages::RENDER_WORLD,
        ..default()
    };
    image.texture_descriptor.size = UVec2::new(mipmaps[0].width, mipmaps[0].height).to_extents();
    image.texture_descriptor.mip_level_count = mipmaps.len() as u32;
    let levels = mipmaps
        .into_iter()
        .map(|picture| picture.pixels.into_flattened());
    image.data = levels.reduce(|mut all, mut level| {
        all.append(&mut level);
        all
    });
    image
}
