//! What whole screens are built from.

use bevy::prelude::*;

use super::builder::Ui;
use super::placing::Edges;
use super::toast::Footer;
use crate::core::{Overlay, current_overlay};
use crate::graphics::theme::{Length, color, font, motion, size, space};

const SCREEN_MARGIN: f32 = 12.0;
const REPORT_WIDTH: f32 = 830.0;

/// The red band across the top of a screen.
pub(crate) fn header(ui: &mut Ui, content: impl FnOnce(&mut Ui)) {
    let mut band = ui.column(space::NONE).rigid().blocking();

    band.cover()
        .bleeding(Edges::AllButBottom)
        .fill(color::HEADER)
        .insert(BorderColor::all(color::OUTLINE))
        .lip(size::BORDER)
        .with(|ui| {
            ui.child()
                .along_bottom(space::NONE)
                .fill(color::PANEL)
                .height(space::M_SQUEEZED);
        });

    band.row(space::L)
        .pad(space::XXL, space::L)
        .margin_bottom(space::L)
        .with(content);
}

/// The dark band across the bottom. It holds no control, so a toast shows there.
pub(crate) fn footer(ui: &mut Ui, content: impl FnOnce(&mut Ui)) {
    let mut band = ui.column(space::NONE).rigid().insert(Footer);
    let sides = band.data.viewport.insets(-1.0);
    band.child()
        .pinned(UiRect {
            top: px(0),
            ..sides
        })
        .fill(color::STAGE);
    band.row(space::M)
        .height(size::FOOTER)
        .pad(space::XXL, space::NONE)
        .with(content);
}

/// A title over a card, with a row of buttons at its foot.
pub(crate) fn report_page(
    ui: &mut Ui,
    icon: &str,
    title: String,
    content: impl FnOnce(&mut Ui),
    buttons: impl FnOnce(&mut Ui),
) {
    let mut page = ui
        .page()
        .as_column(space::L)
        .centred()
        .pad(space::L, space::M);
    page.row(space::L)
        .rigid()
        .entering(motion::FROM_ABOVE)
        .with(|ui| {
            ui.icon(icon, size::PICTURE_S);
            ui.title(title, font::DISPLAY).outlined(color::TEXT_ON_DARK);
        });
    let width = page.width_within_screen(REPORT_WIDTH);
    let card = page
        .card(space::L)
        .pad(space::XXL, space::XXL)
        .width(width)
        .yielding();
    let mut card = card.entering(motion::FROM_BELOW);
    card.scroll("summary", true, space::L, content);
    card.row(space::L)
        .centred()
        .align(AlignItems::Stretch)
        .rigid()
        .with(buttons);
}

/// Each item is whether it applies, an icon, a text and a colour.
pub(crate) fn news_pills<const N: usize>(ui: &mut Ui, items: [(bool, &str, String, Color); N]) {
    let mut shown = items
        .into_iter()
        .filter(|item| item.0)
        .enumerate()
        .peekable();
    if shown.peek().is_some() {
        let mut row = ui.row(space::M).centred().wrapping();
        for (order, (_, icon, text, color)) in shown {
            let mut pill = row
                .pill(space::S)
                .fill(color)
                .pad(space::L, space::XXS)
                .popping_after(motion::in_turn(order + 1));
            pill.icon(icon, size::ICON_S);
            pill.title(text, font::LABEL).one_line();
        }
    }
}

impl Ui<'_> {
    /// This, or less where it would come too near the screen's sides.
    pub(crate) fn width_within_screen(&self, width: impl Into<Length>) -> f32 {
        self.units(width)
            .min(self.data.viewport.room().x - 2.0 * SCREEN_MARGIN)
    }

    /// A cover that steps aside for any dialog, because a huge title peeping round one is only
    /// clutter.
    pub(crate) fn page(&mut self) -> Ui<'_> {
        self.cover().bind(
            |world| current_overlay(world) == Overlay::None,
            |&is_alone, page| {
                page.insert(if is_alone {
                    Visibility::Inherited
                } else {
                    Visibility::Hidden
                });
            },
        )
    }
}
