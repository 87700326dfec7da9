//! Hides whatever is inside something hidden. The engine's plugin for this also culls meshes, and
//! brings their code.

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, inherit);
}

fn inherit(
    roots: Query<Entity, (With<Visibility>, Without<ChildOf>)>,
    nodes: Query<(&Visibility, Option<&Children>)>,
    mut inherited: Query<&mut InheritedVisibility>,
) {
    let mut waiting: Vec<_> = roots.iter().map(|root| (root, true)).collect();
    while let Some((entity, is_in_view)) = waiting.pop() {
        let Ok((visibility, children)) = nodes.get(entity) else {
            continue;
        };
        let is_shown = match visibility {
            Visibility::Inherited => is_in_view,
            Visibility::Hidden => false,
            Visibility::Visible => true,
        };
        if let Ok(mut inherited) = inherited.get_mut(entity) {
            inherited.set_if_neq(if is_shown {
                InheritedVisibility::VISIBLE
            } else {
                InheritedVisibility::HIDDEN
            });
        }
        waiting.extend(children.into_iter().flatten().map(|&it| (it, is_shown)));
    }
}
