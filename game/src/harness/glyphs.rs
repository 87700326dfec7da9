//! Where a glyph lies in its atlas shifts its edge pixels by a shade, and that place depends on
//! every text shown before. So before a photograph the atlases are filled again, from its own
//! texts, in order.

use std::collections::{BTreeMap, BTreeSet};

use bevy::prelude::*;
use bevy::text::FontAtlasSet;

use super::driver::Driver;

impl Driver {
    /// The clock must be standing still.
    pub(super) fn refill_font_atlases(&mut self) {
        let world = self.world();
        let mut styles = BTreeMap::<_, (TextFont, BTreeSet<String>)>::new();
        for (text, font) in world.query::<(&Text, &TextFont)>().iter(world) {
            let style = styles.entry(format!("{:?} {:?}", font.font, font.font_size));
            style
                .or_insert_with(|| (font.clone(), default()))
                .1
                .insert(text.0.clone());
        }
        world.resource_mut::<FontAtlasSet>().clear();
        let specimen = |(font, texts)| {
            let apart = Node {
                position_type: PositionType::Absolute,
                ..default()
            };
            world
                .spawn((
                    Text(Vec::from_iter(texts).join("\n")),
                    font,
                    TextLayout::no_wrap(),
                    apart,
                ))
                .id()
        };
        let specimens: Vec<Entity> = styles.into_values().map(specimen).collect();
        self.frames(1);

        let world = self.world();
        specimens
            .into_iter()
            .for_each(|specimen| _ = world.despawn(specimen));
        world
            .query::<&mut Text>()
            .iter_mut(world)
            .for_each(|mut text| text.set_changed());
    }
}
