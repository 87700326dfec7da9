//! Text, icons, cards and bars.

use bevy::prelude::*;
use bevy::text::LineHeight;

use super::Ui;
use super::binding::Kept;
use super::outline::TextOutline;
use crate::look::palette::{CREAM, FADED_INK, INK, RED, STRAW, TAN, WHITE};

/// Every text is set in one of these sizes, because each font at each size takes 2 MB of textures.
/// At the smallest interface scale the first is 12 pixels.
pub(crate) const TYPE_SCALE: [f32; 10] =
    [15.0, 17.0, 20.0, 23.0, 27.0, 33.0, 42.0, 52.0, 62.0, 96.0];

fn on_the_scale(size: f32) -> f32 {
    TYPE_SCALE
        .into_iter()
        .rev()
        .min_by(|a, b| (a - size).abs().total_cmp(&(b - size).abs()))
        .unwrap_or(size)
}

impl Ui<'_> {
    /// Fredoka, for names and titles.
    pub(crate) fn title(&mut self, text: impl Into<String>, size: f32) -> Ui<'_> {
        let font = self.kit.fonts.title.clone();
        self.lettered(text.into(), font, size, 1.12)
    }

    pub(crate) fn text(&mut self, text: impl Into<String>, size: f32) -> Ui<'_> {
        let font = self.kit.fonts.text.clone();
        self.lettered(text.into(), font, size, 1.3)
    }

    /// Nunito, whose digits are all one width, for counters.
    pub(crate) fn bold(&mut self, text: impl Into<String>, size: f32) -> Ui<'_> {
        let font = self.kit.fonts.bold.clone();
        self.lettered(text.into(), font, size, 1.2)
    }

    pub(crate) fn note(&mut self, text: impl Into<String>) -> Ui<'_> {
        self.bold(text, 16.0).color(FADED_INK)
    }

    /// Small capitals over a group.
    pub(crate) fn caption(&mut self, text: &str) -> Ui<'_> {
        self.bold(text.to_uppercase(), TYPE_SCALE[0])
            .color(FADED_INK)
    }

    fn lettered(&mut self, text: String, font: Handle<Font>, size: f32, leading: f32) -> Ui<'_> {
        let font = TextFont {
            font: font.into(),
            font_size: FontSize::Px(on_the_scale(size)),
            ..default()
        };
        self.child().insert((
            Text(text),
            font,
            TextColor(INK),
            LineHeight::RelativeToFont(leading),
        ))
    }

    pub(crate) fn color(self, color: Color) -> Self {
        self.insert(TextColor(color))
    }

    /// Light letters with an ink outline, readable on anything.
    pub(crate) fn outlined(self, color: Color, width: f32) -> Self {
        self.color(color).insert(TextOutline(width))
    }

    pub(crate) fn text_centred(self) -> Self {
        self.insert(TextLayout {
            justify: Justify::Center,
            ..default()
        })
    }

    /// For numbers, which must not break.
    pub(crate) fn one_line(self) -> Self {
        self.insert(TextLayout {
            linebreak: LineBreak::NoWrap,
            ..default()
        })
        .rigid()
    }

    /// For paths, which have no spaces to break at.
    pub(crate) fn breaking_anywhere(self) -> Self {
        self.insert(TextLayout {
            linebreak: LineBreak::WordOrCharacter,
            ..default()
        })
    }

    /// A sprite from the atlas, this tall.
    pub(crate) fn icon(&mut self, name: &str, height: f32) -> Ui<'_> {
        let sprites = &self.kit.sprites;
        self.child()
            .insert(sprites.image(name, height / sprites.size(name).y))
    }

    pub(crate) fn tinted(self, color: Color) -> Self {
        if let Some(mut image) = self.world.get_mut::<ImageNode>(self.entity) {
            image.color = color;
        }
        self
    }

    /// An icon on a cream disc with a coloured rim.
    pub(crate) fn medal(&mut self, icon: &str, side: f32, rim: Color) -> Ui<'_> {
        self.child()
            .size(Vec2::splat(side))
            .round(side)
            .border(3.0, INK)
            .fill(rim)
            .centred()
            .with(|ui| {
                let mut face = ui
                    .child()
                    .size(Vec2::splat(side * 0.78))
                    .round(side)
                    .fill(CREAM)
                    .centred();
                face.icon(icon, side * 0.72);
            })
    }

    pub(crate) fn card(&mut self, gap: f32) -> Ui<'_> {
        let card = self
            .column(gap)
            .fill(CREAM)
            .round(18.0)
            .border(3.0, INK)
            .pad(18.0, 14.0);
        card.node(|node| node.border.bottom = px(5))
    }

    /// A tinted panel on a card.
    pub(crate) fn inset(&mut self, gap: f32) -> Ui<'_> {
        self.column(gap).fill(STRAW).round(12.0).pad(14.0, 10.0)
    }

    pub(crate) fn pill(&mut self, gap: f32) -> Ui<'_> {
        self.row(gap)
            .fill(CREAM)
            .round(40.0)
            .border(3.0, INK)
            .pad(14.0, 5.0)
    }

    /// A red dot with a count or a mark, on the parent's top right corner.
    pub(crate) fn badge(&mut self, text: &str) {
        // A compact header has no room above its tabs.
        let top = px(if self.kit.viewport.is_compact() {
            -6
        } else {
            -15
        });
        let corner = UiRect {
            right: px(-13),
            top,
            ..UiRect::AUTO
        };
        let dot = self
            .child()
            .pinned(corner)
            .size(Vec2::splat(29.0))
            .round(15.0)
            .fill(RED)
            .border(2.5, CREAM);
        dot.centred()
            .pulsing(0.07)
            .bold(text, 16.0)
            .color(WHITE)
            .one_line();
    }

    /// A bar filled to a share that is read each frame.
    pub(crate) fn bar(
        &mut self,
        color: Color,
        height: f32,
        mut share: impl FnMut(&World) -> f64 + Kept,
    ) -> Ui<'_> {
        self.child()
            .height(height)
            .round(height)
            .fill(TAN)
            .border(2.5, INK)
            .rigid()
            .with(|ui| {
                let steps =
                    move |world: &World| (share(world).clamp(0.0, 1.0) * 400.0).ceil() as u16;
                let mut filled =
                    ui.child()
                        .round(height)
                        .fill(color)
                        .bind(steps, move |&steps, node| {
                            if let Some(mut layout) = node.get_mut::<Node>() {
                                layout.width = percent(f32::from(steps) / 4.0);
                                layout.min_width = px(if steps > 0 { height * 0.5 } else { 0.0 });
                            }
                        });
                let shine = UiRect {
                    left: px(5),
                    right: px(5),
                    top: percent(16),
                    bottom: percent(58),
                };
                filled
                    .child()
                    .pinned(shine)
                    .round(height)
                    .fill(WHITE.with_alpha(0.3));
            })
    }

    /// An icon, a name, and a value at the far end.
    pub(crate) fn fact(
        &mut self,
        icon: &str,
        name: impl Into<String>,
        value: impl Into<String>,
    ) -> Ui<'_> {
        self.row(10.0).with(|ui| {
            ui.row(0.0).centred().width(32.0).icon(icon, 30.0);
            ui.text(name, 17.0).grow();
            ui.bold(value, 18.0).one_line();
        })
    }

    /// An icon and a line or two beside it.
    pub(crate) fn remark(&mut self, icon: &str, text: impl Into<String>) -> Ui<'_> {
        self.row(10.0).with(|ui| {
            ui.icon(icon, 30.0);
            ui.text(text, 17.0).grow();
        })
    }

    /// Grandpa, saying something.
    pub(crate) fn advice(&mut self, text: impl Into<String>) -> Ui<'_> {
        self.card(0.0).as_row(10.0).pad(12.0, 6.0).with(|ui| {
            ui.icon(
                "people/grandpa_portrait",
                if ui.kit.viewport.is_compact() {
                    44.0
                } else {
                    54.0
                },
            );
            ui.bold(text, 17.0).grow();
        })
    }
}
