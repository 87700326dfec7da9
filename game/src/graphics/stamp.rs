//! Copies the backdrop into the frame whenever it lies texel on pixel, untinted. A copy needs no
//! clear, no shader and no blending, and on a software renderer saves a quarter of the frame.

use bevy::core_pipeline::{Core2d, Core2dSystems};
use bevy::prelude::*;
use bevy::render::RenderApp;
use bevy::render::extract_resource::{ExtractResource, ExtractResourcePlugin};
use bevy::render::render_asset::RenderAssets;
use bevy::render::render_resource::{Origin3d, TexelCopyTextureInfo};
use bevy::render::renderer::{RenderContext, ViewQuery};
use bevy::render::texture::GpuImage;
use bevy::render::view::ViewTarget;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Stamp>();
    if let Some(render) = app.get_sub_app_mut(RenderApp) {
        render.add_systems(Core2d, copy.in_set(Core2dSystems::Prepass));
        app.add_plugins(ExtractResourcePlugin::<Stamp>::default());
    }
}

/// The image, and its texel that is the window's top left pixel.
#[derive(Resource, ExtractResource, Clone, Default, PartialEq)]
pub(super) struct Stamp(pub(super) Option<(AssetId<Image>, UVec2)>);

fn copy(
    view: ViewQuery<&ViewTarget>,
    stamp: Res<Stamp>,
    images: Res<RenderAssets<GpuImage>>,
    mut context: RenderContext,
) {
    let Some((image, corner)) = stamp
        .0
        .and_then(|(id, corner)| Some((&images.get(id)?.texture, corner)))
    else {
        return;
    };
    let frame = view.into_inner().main_texture();
    // For a frame, a window being resized can be larger than the game believes.
    if corner.x + frame.width() <= image.width()
        && corner.y + frame.height() <= image.height()
        && image.format() == frame.format()
    {
        let source = TexelCopyTextureInfo {
            origin: Origin3d {
                x: corner.x,
                y: corner.y,
                z: 0,
            },
            ..image.as_image_copy()
        };
        context.command_encoder().copy_texture_to_texture(
            source,
            frame.as_image_copy(),
            frame.size(),
        );
    }
}
