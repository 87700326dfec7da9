//! The engine's images, each sent to the graphics device when it is first drawn.

use bevy::asset::RenderAssetUsages;
use bevy::ecs::system::SystemParam;
use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use canvas::Texture;

use super::Graphics;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Uploaded>()
        .add_systems(Last, forget_the_outdated);
}

#[derive(Resource, Default)]
struct Uploaded(HashMap<AssetId<Image>, Texture>);

fn forget_the_outdated(mut events: MessageReader<AssetEvent<Image>>, mut all: ResMut<Uploaded>) {
    for event in events.read() {
        if let AssetEvent::Modified { id } | AssetEvent::Removed { id } = event {
            all.0.remove(id);
        }
    }
}

#[derive(SystemParam)]
pub(super) struct Textures<'w> {
    uploaded: ResMut<'w, Uploaded>,
    images: ResMut<'w, Assets<Image>>,
    graphics: Res<'w, Graphics>,
}

impl Textures<'_> {
    pub(super) fn get(&mut self, id: AssetId<Image>) -> Option<&Texture> {
        if !self.uploaded.0.contains_key(&id) {
            let image = self.images.get_mut_untracked(id)?;
            let levels = image.texture_descriptor.mip_level_count;
            // Only a font's atlas is written to again.
            let pixels = if image.asset_usage.contains(RenderAssetUsages::MAIN_WORLD) {
                image.data.clone()?
            } else {
                image.data.take()?
            };
            let texture = self.graphics.upload(image.size(), levels, pixels);
            self.uploaded.0.insert(id, texture);
        }
        self.uploaded.0.get(&id)
    }
}
