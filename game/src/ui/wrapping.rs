//! The engine measures a text at its exact width, but draws it at that width rounded. A last word
//! that only just fits then drops to a line that there is no room for.

use bevy::prelude::*;
use bevy::text::TextLayoutInfo;

use crate::core::Step;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, make_room.in_set(Step::Show));
}

/// In interface units: a pixel at the smallest scale.
const NARROWING: f32 = 1.25;

#[derive(Component)]
struct Narrowed;

/// A little narrower, it is measured with that line too.
fn make_room(
    mut texts: Query<
        (Entity, &TextLayoutInfo, &ComputedNode, &mut Node),
        (Changed<TextLayoutInfo>, Without<Narrowed>),
    >,
    mut commands: Commands,
) {
    for (entity, layout, computed, mut node) in &mut texts {
        let is_rounded_down = computed.size.x < computed.unrounded_size.x;
        let last = layout.glyphs.last();
        if is_rounded_down && last.is_some_and(|glyph| glyph.position.y > computed.size.y) {
            let margin = if let Val::Px(margin) = node.margin.right {
                margin
            } else {
                0.0
            };
            node.margin.right = px(margin + NARROWING);
            commands.entity(entity).try_insert(Narrowed);
        }
    }
}
