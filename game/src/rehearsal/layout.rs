//! Finds text that is cut, tiny or on top of other text, in the real layout.

use bevy::prelude::*;
use bevy::text::TextLayoutInfo;
use bevy::ui::CalculatedClip;

use super::driver::Driver;
use crate::ui::{Layer, bounds};
use crate::viewport::Viewport;

const SMALLEST_PIXELS: f32 = 12.0;
/// Line boxes are taller than their letters, and layout rounds to whole pixels.
const SLACK: f32 = 3.0;

struct Seen {
    text: String,
    area: Rect,
}

impl Driver {
    pub(super) fn layout_faults(&mut self) -> Vec<String> {
        let viewport = *self.get::<Viewport>();
        let front = if self.place().1 == default() { Layer::Screen } else { Layer::Overlay };
        let world = self.world();
        let mut texts = world.query::<(
            Entity,
            &Text,
            &TextFont,
            &TextLayoutInfo,
            &ComputedNode,
            &UiGlobalTransform,
            Option<&CalculatedClip>,
        )>();
        let (mut faults, mut seen) = (Vec::new(), Vec::<Seen>::new());
        for (entity, text, font, layout, node, transform, clip) in texts.iter(world) {
            let ancestors = || {
                std::iter::successors(Some(entity), |&inner| world.get::<ChildOf>(inner).map(ChildOf::parent))
                    .skip(1)
            };
            let area = bounds(node, transform, &viewport);
            if ancestors().last().and_then(|root| world.get::<GlobalZIndex>(root)) != Some(&front.z())
                || text.is_empty()
                || transform.matrix2.determinant() < 0.01
            {
                continue;
            }
            let mut fault = |what: &str| faults.push(format!("{:?} {what}", text.0));
            if matches!(font.font_size, FontSize::Px(size) if size * viewport.ui_scale < SMALLEST_PIXELS - 0.01)
            {
                fault("is under 12 px");
            }
            let reach = layout
                .glyphs
                .iter()
                .map(|glyph| glyph.position + glyph.atlas_info.rect.size() / 2.0)
                .fold(Vec2::ZERO, Vec2::max);
            if node.size.min_element() == 0.0
                || reach.x > node.size.x + SLACK
                || reach.y > node.size.y + 2.0 * SLACK
            {
                fault("spills out of its box");
            }
            // What pans or scrolls may be out of sight; everything else must be inside its card.
            let paper = ancestors()
                .find(|&outer| world.get::<BackgroundColor>(outer).is_some_and(|fill| fill.0.alpha() == 1.0));
            let frame = paper.and_then(|paper| Some(bounds(world.get(paper)?, world.get(paper)?, &viewport)));
            let moves_with_it =
                clip.is_none() || paper.is_some_and(|paper| world.get::<CalculatedClip>(paper).is_some());
            let window = Rect::from_corners(Vec2::ZERO, viewport.window);
            let mut limits =
                frame.into_iter().chain(clip.is_none().then_some(window)).map(|limit| limit.inflate(SLACK));
            let is_outside = |limit: Rect| {
                area.min.x < limit.min.x
                    || area.max.x > limit.max.x
                    || moves_with_it && limit.union(area) != limit
            };
            if limits.any(is_outside) {
                fault("is outside its card or the window");
            }
            let area = clip.map_or(area, |clip| {
                area.intersect(Rect::from_corners(
                    clip.clip.min / viewport.density,
                    clip.clip.max / viewport.density,
                ))
            });
            let pans = ancestors()
                .any(|outer| world.get::<Node>(outer).is_some_and(|node| node.overflow == Overflow::clip()));
            let is_spread = area.size().min_element() > 0.0;
            if !pans && is_spread {
                if let Some(other) =
                    seen.iter().find(|other| other.area.intersect(area).size().min_element() > SLACK)
                {
                    fault(&format!("overlaps {:?}", other.text));
                }
                seen.push(Seen { text: text.0.clone(), area });
            }
        }
        faults
    }
}
