//! A strip, one panel at a time.

use bevy::prelude::*;
use synth::Effect;

use super::{Scene, Shift};
use crate::audio::Sound;
use crate::look::palette::{CREAM, GOLD, INK, LOFT, PLUM};
use crate::ui::{Edges, Style, Ui};

/// So that a button still held from the job turns no page.
const LEAST_LOOK: f32 = 0.3;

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
                Scene::Verdict
            } else {
                Scene::Playing
            });
    }
}

pub(super) fn draw(ui: &mut Ui, strip: Strip) {
    let (words, shift, room) = (
        &ui.kit.words,
        ui.world.resource::<Shift>(),
        ui.kit.viewport.room(),
    );
    let (panels, compact) = (strip.panels(shift), ui.kit.viewport.is_compact());
    let (title, paper) = match strip {
        Strip::Opening => (
            words.get(&format!("ranch-level-{}", shift.number.get())),
            LOFT,
        ),
        Strip::Flashback(_) => (words.get("ranch-flashback"), PLUM.darker(0.2)),
        Strip::Won => (words.get("ranch-happy-ending"), LOFT),
        Strip::Lost => (words.get("ranch-bad-ending"), LOFT),
    };
    let (count, width) = (
        panels.len(),
        (room.x - 24.0) / panels.len().max(1) as f32 - 12.0,
    );
    let width = width
        .min(500.0)
        .min((room.y - if compact { 200.0 } else { 290.0 }) * 4.0 / 3.0)
        .floor();
    ui.cover().bleeding(Edges::All).fill(paper);
    let mut page = ui
        .cover()
        .as_column(if compact { 6.0 } else { 22.0 })
        .centred()
        .pad(0.0, 6.0);
    if !compact {
        page.title(title, 42.0).outlined(GOLD, 3.5).text_centred();
    }
    let mut row = page.row(12.0).align(AlignItems::Stretch);
    for (index, name) in (0..).zip(panels) {
        let mut panel = row.column(0.0).width(width).fill(CREAM).border(4.0, INK);
        panel.picture(&format!("ranch/comics/{name}"), (width - 8.0) * 0.75);
        let mut caption = panel
            .column(0.0)
            .pad(12.0, if compact { 4.0 } else { 10.0 })
            .insert(BorderColor::all(INK))
            .node(|node| node.border.top = px(3));
        caption
            .text(
                words.get(&format!("ranch-comic-{name}")),
                if compact { 15.0 } else { 20.0 },
            )
            .width(width - 32.0)
            .text_centred();
        panel.moving(move |world| {
            let &Shift {
                panels_shown: (shown, since),
                age,
                ..
            } = world.resource();
            let grown = if index + 1 == shown {
                crate::look::spring((age - since) / 0.3)
            } else {
                f32::from(index < shown)
            };
            UiTransform::from_scale(Vec2::splat(grown))
        });
    }
    let mut buttons = page
        .row(14.0)
        .rigid()
        .align(AlignItems::Stretch)
        .node(|node| node.min_height = px(56));
    buttons
        .key_button("button-skip", Style::Plain, Some("icons/speed"))
        .way_back()
        .does(move |world| strip.close(world));
    buttons
        .key_button("ranch-next", Style::Main, Some("icons/arrow_right"))
        .width(260.0)
        .main()
        .does(move |world| {
            let mut shift = world.resource_mut::<Shift>();
            match shift.panels_shown {
                (_, since) if shift.age - since < LEAST_LOOK => {}
                (shown, _) if usize::from(shown) >= count => strip.close(world),
                (shown, _) => {
                    shift.panels_shown = (shown + 1, shift.age);
                    world.write_message(Sound::of(Effect::Swish));
                }
            }
        });
}
