//! An ink outline round text, which Bevy lacks: its glyphs again, in a ring behind it.

use bevy::math::Affine2;
use bevy::prelude::*;
use bevy::render::sync_world::TemporaryRenderEntity;
use bevy::render::{Extract, RenderApp};
use bevy::text::TextLayoutInfo;
use bevy::ui::{CalculatedClip, ComputedStackIndex};
use bevy::ui_render::{
    ExtractedGlyph, ExtractedUiItem, ExtractedUiNode, ExtractedUiNodes, RenderUiSystems,
    UiCameraMap, stack_z_offsets,
};

use crate::graphics::theme::color;

pub(super) fn plugin(app: &mut App) {
    if let Some(render) = app.get_sub_app_mut(RenderApp) {
        render.add_systems(
            ExtractSchedule,
            extract.in_set(RenderUiSystems::ExtractTextShadows),
        );
    }
}

/// Its width in interface units.
#[derive(Component)]
pub(super) struct TextOutline(pub(super) f32);

fn extract(
    mut commands: Commands,
    mut extracted: ResMut<ExtractedUiNodes>,
    texts: Extract<
        Query<(
            (Entity, &TextOutline, &TextLayoutInfo, &InheritedVisibility),
            (
                &ComputedNode,
                &ComputedStackIndex,
                &UiGlobalTransform,
                &ComputedUiTargetCamera,
                Option<&CalculatedClip>,
            ),
        )>,
    >,
    cameras: Extract<UiCameraMap>,
) {
    let mut cameras = cameras.get_mapper();
    for ((entity, outline, layout, visibility), (node, stack, transform, target, clip)) in &texts {
        let Some(camera) = cameras
            .map(target)
            .filter(|_| visibility.get() && !node.is_empty())
        else {
            continue;
        };
        let width = outline.0 / node.inverse_scale_factor;
        let copies = (width * 3.0).clamp(8.0, 24.0).ceil();
        // A little lower than the letters, like the lip of a button.
        let ring = (0..copies as u8).map(|step| {
            (Vec2::from_angle(f32::from(step) / copies * std::f32::consts::TAU) + Vec2::Y * 0.25)
                * width
        });
        for run in layout
            .glyphs
            .chunk_by(|a, b| a.atlas_info.texture == b.atlas_info.texture)
        {
            let start = extracted.glyphs.len();
            for offset in ring.clone() {
                let copy = run.iter().map(|glyph| ExtractedGlyph {
                    color: color::OUTLINE.into(),
                    translation: glyph.position + offset,
                    rect: glyph.atlas_info.rect,
                });
                extracted.glyphs.extend(copy);
            }
            let range = start..extracted.glyphs.len();
            extracted.uinodes.push(ExtractedUiNode {
                z_order: stack.0 as f32 + stack_z_offsets::TEXT - 0.005,
                image: run[0].atlas_info.texture,
                clip: clip.map(|clip| clip.clip),
                extracted_camera_entity: camera,
                item: ExtractedUiItem::Glyphs { range },
                main_entity: entity.into(),
                render_entity: commands.spawn(TemporaryRenderEntity).id(),
                transform: Affine2::from(*transform)
                    * Affine2::from_translation(node.content_box().min),
            });
        }
    }
}
