//! Finds what a player could not read or press, in the real layout.

mod covered;
pub(crate) mod layout;
mod targets;
#[cfg(test)]
mod tests;
mod wording;

use std::collections::BTreeMap;
use std::sync::PoisonError;

use bevy::prelude::*;
use i18n::Said;
use serde::{Deserialize, Serialize};

use super::driver::Driver;
use crate::graphics::{Layer, Sprites};
use crate::services::locale::Words;
use crate::services::viewport::Viewport;
use crate::ui::bounds;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::Display)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
pub enum Fault {
    Cut,
    Overlap,
    SmallText,
    Glyph,
    Untranslated,
    SmallTarget,
    Blank,
    /// The game asked for a picture that does not exist.
    MissingPicture,
    /// A picture or a panel is drawn over a text.
    Covered,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Finding {
    pub fault: Fault,
    /// Of the text in `locales/`, where it has one.
    pub key: Option<String>,
    pub detail: String,
    /// Left, top, right and bottom, in the picture's pixels.
    pub area: [i32; 4],
}

impl Finding {
    fn new(fault: Fault, key: Option<String>, detail: String, area: Rect) -> Self {
        let area = [area.min.x, area.min.y, area.max.x, area.max.y].map(|edge| edge.round() as i32);
        Self {
            fault,
            key,
            detail,
            area,
        }
    }
}

/// A text that is in front, and can be seen.
pub(super) struct Label {
    pub(super) entity: Entity,
    pub(super) text: String,
    area: Rect,
    pub(super) origin: wording::Origin,
}

impl Label {
    fn finding(&self, fault: Fault, what: &str) -> Finding {
        Finding::new(
            fault,
            self.origin.key.clone(),
            format!("“{}” {what}", self.text),
            self.area,
        )
    }
}

fn ancestors(world: &World, entity: Entity) -> impl Iterator<Item = Entity> {
    std::iter::successors(Some(entity), |&inner| {
        world.get::<ChildOf>(inner).map(ChildOf::parent)
    })
    .skip(1)
}

fn is_in(world: &World, entity: Entity, layer: Layer) -> bool {
    ancestors(world, entity)
        .last()
        .and_then(|root| world.get::<GlobalZIndex>(root))
        == Some(&layer.z())
}

/// Of the first text on a card or a control.
fn key_within(area: Rect, labels: &[Label]) -> Option<String> {
    labels
        .iter()
        .filter(|label| area.contains(label.area.center()))
        .find_map(|label| label.origin.key.clone())
}

impl Driver {
    /// Of the screen as it is now.
    pub(super) fn audit(&mut self) -> Vec<Finding> {
        let labels = self.labels();
        [
            self.layout_findings(&labels),
            wording::findings(self.app.world(), &labels),
            self.small_targets(&labels),
            self.missing_pictures(),
        ]
        .concat()
    }

    /// Whether every text fits, whatever it says. This is far quicker than an audit.
    pub(super) fn all_fits(&mut self) -> bool {
        let labels = self.labels_from(&BTreeMap::new());
        self.layout_findings(&labels).is_empty()
    }

    fn layout_findings(&mut self, labels: &[Label]) -> Vec<Finding> {
        let front = self.front();
        [
            layout::findings(self.world(), labels),
            layout::cut_boxes(self.world(), front, labels),
            covered::findings(self.world(), labels),
        ]
        .concat()
    }

    /// Since the last audit.
    fn missing_pictures(&self) -> Vec<Finding> {
        let mut missing = self
            .get::<Sprites>()
            .missing
            .lock()
            .unwrap_or_else(PoisonError::into_inner);
        let finding = |name| {
            Finding::new(
                Fault::MissingPicture,
                None,
                format!("there is no picture `{name}`"),
                default(),
            )
        };
        std::mem::take(&mut *missing)
            .into_iter()
            .map(finding)
            .collect()
    }

    fn front(&self) -> Layer {
        if self.place().1 == default() {
            Layer::Screen
        } else {
            Layer::Overlay
        }
    }

    pub(super) fn labels(&mut self) -> Vec<Label> {
        self.labels_from(&self.get::<Words>().said())
    }

    fn labels_from(&mut self, said: &BTreeMap<String, Said>) -> Vec<Label> {
        let viewport = *self.get::<Viewport>();
        let front = self.front();
        let world = self.world();
        let mut texts = world.query::<(Entity, &Text, &ComputedNode, &UiGlobalTransform)>();
        let mut labels = Vec::new();
        for (entity, text, node, transform) in texts.iter(world) {
            if is_in(world, entity, front)
                && !text.is_empty()
                && transform.matrix2.determinant() >= 0.01
            {
                let area = bounds(node, transform, &viewport);
                let origin = wording::Origin::of(text, said);
                labels.push(Label {
                    entity,
                    text: text.0.clone(),
                    area,
                    origin,
                });
            }
        }
        // In reading order, whatever order the entities are in.
        labels.sort_by_key(|label| (label.area.min.y as i32, label.area.min.x as i32));
        labels
    }
}
