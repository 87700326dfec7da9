//! Text, icons, cards and bars.

use bevy::prelude::*;
use bevy::text::LineHeight;
use weeding::day::Stars;

use super::binding::Kept;
use super::builder::Ui;
use crate::graphics::drawing::TextOutline;
use crate::graphics::theme::{Length, TextSize, color, font, motion, size, space};

const BADGE_SIDE: f32 = 29.0;
/// A compact header has no room above its tabs.
const BADGE_TOP: Length = Length::new(-15.0, -6.0);

impl Ui<'_> {
    /// Fredoka, for names and titles.
    pub(crate) fn title(&mut self, text: impl Into<String>, size: TextSize) -> Ui<'_> {
        let font = self.data.fonts.title.clone();
        self.lettered(text.into(), font, size, 1.12)
    }

    pub(crate) fn text(&mut self, text: impl Into<String>, size: TextSize) -> Ui<'_> {
        let font = self.data.fonts.text.clone();
        self.lettered(text.into(), font, size, 1.3)
    }

    /// Nunito, whose digits are all one width, for counters.
    pub(crate) fn bold(&mut self, text: impl Into<String>, size: TextSize) -> Ui<'_> {
        let font = self.data.fonts.bold.clone();
        self.lettered(text.into(), font, size, 1.2)
    }

    pub(crate) fn note(&mut self, text: impl Into<String>) -> Ui<'_> {
        self.bold(text, font::BODY).color(color::TEXT_MUTED)
    }

    /// Small capitals over a group.
    pub(crate) fn caption(&mut self, text: &str) -> Ui<'_> {
        self.bold(text.to_uppercase(), font::SMALL)
            .color(color::TEXT_MUTED)
    }

    fn lettered(
        &mut self,
        text: String,
        font: Handle<Font>,
        size: TextSize,
        leading: f32,
    ) -> Ui<'_> {
        let font_size = FontSize::Px(self.units(size.height()));
        let font = TextFont {
            font: font.into(),
            font_size,
            ..default()
        };
        self.child().insert((
            Text(text),
            font,
            TextColor(color::TEXT),
            LineHeight::RelativeToFont(leading),
        ))
    }

    pub(crate) fn color(self, color: Color) -> Self {
        self.insert(TextColor(color))
    }

    /// Light letters with an ink outline, readable on anything.
    pub(crate) fn outlined(self, color: Color) -> Self {
        let Some(&TextFont {
            font_size: FontSize::Px(size),
            ..
        }) = self.world.get(self.entity)
        else {
            return self;
        };
        self.color(color)
            .insert(TextOutline(font::outline_width(size)))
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
    pub(crate) fn icon(&mut self, name: &str, height: impl Into<Length>) -> Ui<'_> {
        let height = self.units(height);
        let sprites = &self.data.sprites;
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
    pub(crate) fn medal(&mut self, icon: &str, side: impl Into<Length>, rim: Color) -> Ui<'_> {
        let side = self.units(side);
        self.child()
            .square(side)
            .round(size::CORNER_ROUND)
            .border(size::BORDER, color::OUTLINE)
            .fill(rim)
            .centred()
            .with(|ui| {
                let mut face = ui
                    .child()
                    .square(side * 0.78)
                    .round(size::CORNER_ROUND)
                    .fill(color::PANEL)
                    .centred();
                face.icon(icon, side * 0.72);
            })
    }

    pub(crate) fn card(&mut self, gap: impl Into<Length>) -> Ui<'_> {
        let card = self
            .column(gap)
            .fill(color::PANEL)
            .round(size::CORNER_XL)
            .border(size::BORDER, color::OUTLINE)
            .pad(space::XL, space::L);
        card.lip(size::LIP)
    }

    /// A tinted panel on a card.
    pub(crate) fn inset(&mut self, gap: impl Into<Length>) -> Ui<'_> {
        self.column(gap)
            .fill(color::INSET)
            .round(size::CORNER_M)
            .pad(space::L, space::M)
    }

    pub(crate) fn pill(&mut self, gap: impl Into<Length>) -> Ui<'_> {
        self.row(gap)
            .fill(color::PANEL)
            .round(size::CORNER_ROUND)
            .border(size::BORDER, color::OUTLINE)
            .pad(space::L, space::XS)
    }

    /// A red dot with a count or a mark, on the parent's top right corner.
    pub(crate) fn badge(&mut self, text: &str) {
        let top = self.px(BADGE_TOP);
        let corner = UiRect {
            right: px(-13),
            top,
            ..UiRect::AUTO
        };
        let dot = self
            .child()
            .pinned(corner)
            .square(BADGE_SIDE)
            .round(size::CORNER_ROUND)
            .fill(color::DANGER)
            .border(size::BORDER_THIN, color::PANEL);
        dot.centred()
            .pulsing(motion::PULSE_STRONG)
            .bold(text, font::BODY)
            .color(color::TEXT_ON_COLOR)
            .one_line();
    }

    /// A bar filled to a share that is read each frame.
    pub(crate) fn bar(
        &mut self,
        color: Color,
        height: impl Into<Length>,
        mut share: impl FnMut(&World) -> f64 + Kept,
    ) -> Ui<'_> {
        let height = self.units(height);
        self.child()
            .height(height)
            .round(size::CORNER_ROUND)
            .fill(color::INACTIVE)
            .border(size::BORDER_THIN, color::OUTLINE)
            .rigid()
            .with(|ui| {
                let steps =
                    move |world: &World| (share(world).clamp(0.0, 1.0) * 400.0).ceil() as u16;
                let mut filled = ui.child().round(size::CORNER_ROUND).fill(color).bind(
                    steps,
                    move |&steps, node| {
                        if let Some(mut layout) = node.get_mut::<Node>() {
                            layout.width = percent(f32::from(steps) / 4.0);
                            layout.min_width = px(if steps > 0 { height * 0.5 } else { 0.0 });
                        }
                    },
                );
                let shine = UiRect {
                    left: px(5),
                    right: px(5),
                    top: percent(16),
                    bottom: percent(58),
                };
                filled
                    .child()
                    .pinned(shine)
                    .round(size::CORNER_ROUND)
                    .fill(color::TINT_FAINT);
            })
    }

    /// An icon, a name, and a value at the far end.
    pub(crate) fn fact(
        &mut self,
        icon: &str,
        name: impl Into<String>,
        value: impl Into<String>,
    ) -> Ui<'_> {
        self.row(space::M).with(|ui| {
            ui.row(space::NONE)
                .centred()
                .width(size::ICON_M)
                .icon(icon, size::ICON_M);
            ui.text(name, font::BODY).grow();
            ui.bold(value, font::BODY).one_line();
        })
    }

    /// An icon and a line or two beside it.
    pub(crate) fn remark(&mut self, icon: &str, text: impl Into<String>) -> Ui<'_> {
        self.row(space::M).with(|ui| {
            ui.icon(icon, size::ICON_M);
            ui.text(text, font::BODY).grow();
        })
    }

    /// Grandpa, saying something.
    pub(crate) fn advice(&mut self, text: impl Into<String>) -> Ui<'_> {
        self.card(space::NONE)
            .as_row(space::M)
            .pad(space::L, space::S)
            .with(|ui| {
                ui.icon("people/grandpa_portrait", size::PICTURE_S);
                ui.bold(text, font::BODY).grow();
            })
    }
}

/// Three stars, of which this many are earned.
pub(crate) fn stars<'a>(ui: &'a mut Ui, earned: Stars, size: impl Into<Length>) -> Ui<'a> {
    let size = size.into();
    ui.row(size.times(0.04)).rigid().with(|ui| {
        for star in 0..Stars::ALL.count() {
            let name = if star < earned.count() {
                "icons/star"
            } else {
                "icons/star_empty"
            };
            // The atlas's would be blurred at this size.
            if ui.units(size) > ui.units(size::ICON_XXXL) {
                ui.picture(name, size);
            } else {
                ui.icon(name, size);
            }
        }
    })
}
