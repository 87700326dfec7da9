//! A strip, one panel at a time.

use bevy::prelude::*;
use synth::Effect;

use super::shift::{JobPhase, Shift};
use crate::graphics::spring;
use crate::graphics::theme::{Length, color, font, size, space};
use crate::services::audio::Sound;
use crate::ui::{Edges, Style, Ui};

const MAX_PANEL_WIDTH: f32 = 500.0;

/// The height that the panels must leave.
const WORDS_AND_BUTTONS: Length = Length::new(290.0, 200.0);
/// Height over width.
const PANEL_SHAPE: f32 = 0.75;

/// So that a button still held from the job turns no page.
const MIN_LOOK: f32 = 0.3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Strip {
    Opening,
    /// Of the room at this place in the level's list.
    Flashback(usize),
    Won,
    Lost,
}

impl Strip {
    /// Its pictures' names, in order.
    fn panels(self, shift: &Shift) -> Vec<String> {
        let level = shift.number.get();
        let start = match self {
            Self::Opening => format!("{level}_opening"),
            Self::Flashback(room) => shift.job.level().layout.rooms[room].id.clone(),
            Self::Won => format!("{level}_won"),
            Self::Lost => format!("{level}_lost"),
        };
        let is_drawn = |name: &String| {
            content::art()
                .iter()
                .any(|file| file.name.strip_prefix("ranch/comics/") == Some(name))
        };
        (1..)
            .map(|panel| format!("{start}_{panel}"))
            .take_while(is_drawn)
            .collect()
    }

    fn close(self, world: &mut World) {
        world
            .resource_mut::<Shift>()
            .fade_to(if matches!(self, Self::Won | Self::Lost) {
                JobPhase::Verdict
            } else {
                JobPhase::Playing
            });
    }
}

pub(super) fn draw(ui: &mut Ui, strip: Strip) {
    let words = &ui.data.words;
    let shift = ui.world.resource::<Shift>();
    let room = ui.data.viewport.room();
    let panels = strip.panels(shift);
    let compact = ui.data.viewport.is_compact();
    let (title, paper) = match strip {
        Strip::Opening => (
            words.get(&format!("ranch-level-{}", shift.number.get())),
            color::STAGE,
        ),
        Strip::Flashback(_) => (
            words.get("ranch-flashback"),
            color::STAGE_FLASHBACK.darker(0.2),
        ),
        Strip::Won => (words.get("ranch-happy-ending"), color::STAGE),
        Strip::Lost => (words.get("ranch-bad-ending"), color::STAGE),
    };
    let count = panels.len();
    let width = (room.x - 24.0) / panels.len().max(1) as f32 - 12.0;
    let width = width
        .min(MAX_PANEL_WIDTH)
        .min((room.y - ui.units(WORDS_AND_BUTTONS)) / PANEL_SHAPE)
        .floor();
    let picture_width = width - 2.0 * ui.units(size::BORDER_THICK);
    // Text narrower than its box would wrap onto more lines than were measured.
    let caption_width = picture_width - 2.0 * ui.units(space::L);
    ui.cover().bleeding(Edges::All).fill(paper);
    let mut page = ui
        .cover()
        .as_column(space::XXL)
        .centred()
        .pad(space::NONE, space::S);
    if !compact {
        page.title(title, font::BANNER)
            .outlined(color::REWARD)
            .text_centred();
    }
    let mut row = page.row(space::L).align(AlignItems::Stretch);
    for (index, name) in (0..).zip(panels) {
        let mut panel = row
            .column(space::NONE)
            .width(width)
            .fill(color::PANEL)
            .border(size::BORDER_THICK, color::OUTLINE);
        panel.picture(&format!("ranch/comics/{name}"), picture_width * PANEL_SHAPE);
        let mut caption = panel
            .column(space::NONE)
            .pad(space::L, space::M_SQUEEZED)
            .insert(BorderColor::all(color::OUTLINE))
            .node(|node| node.border.top = px(3));
        caption
            .text(words.get(&format!("ranch-comic-{name}")), font::CAPTION)
            .width(caption_width)
            .text_centred();
        panel.moving(move |world| {
            let &Shift {
                panels_shown: (shown, since),
                age,
                ..
            } = world.resource();
            let grown = if index + 1 == shown {
                spring((age - since) / 0.3)
            } else {
                f32::from(index < shown)
            };
            UiTransform::from_scale(Vec2::splat(grown))
        });
    }
    let mut buttons = page
        .row(space::L)
        .rigid()
        .align(AlignItems::Stretch)
        .min_height(size::BUTTON_ROW);
    buttons
        .button("button-skip", Style::Plain, Some("icons/speed"))
        .way_back()
        .on_press(move |world| strip.close(world));
    buttons
        .button("ranch-next", Style::Main, Some("icons/arrow_right"))
        .width(size::BUTTON_WIDE)
        .main()
        .on_press(move |world| {
            let mut shift = world.resource_mut::<Shift>();
            match shift.panels_shown {
                (_, since) if shift.age - since < MIN_LOOK => {}
                (shown, _) if usize::from(shown) >= count => strip.close(world),
                (shown, _) => {
                    shift.panels_shown = (shown + 1, shift.age);
                    world.write_message(Sound::of(Effect::Swish));
                }
            }
        });
}
