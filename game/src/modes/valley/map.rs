//! The areas, side by side.

use bevy::prelude::*;
use valley::pack::{Area, AreaType};
use valley::{AreaKey, Plan, Refusal};

use super::expedition::trip::Trip;
use super::labels::{PackLabels, area_icon};
use super::{Choice, choose, visit};
use crate::core::Screen;
use crate::graphics::theme::{Length, color, font, size, space};
use crate::state::ValleyProgress;
use crate::ui::{Style, Ui};

const FIVE_COLUMNS_FROM: f32 = 1200.0;
const HEADER_AND_FOOT: f32 = 250.0;
const MAX_CARD_WIDTH: f32 = 250.0;
const PIP: f32 = 18.0;

const CARD_HEIGHT: Length = Length::new(300.0, 236.0);

pub(super) fn draw(ui: &mut Ui) {
    let labels = PackLabels::of(ui.world);
    let viewport = ui.data.viewport;
    let mut areas: Vec<&Area> = labels.catalogue.areas.values().collect();
    // As the picture behind has them.
    areas.sort_by_key(|area| area.kind as u8);
    let keys: Vec<AreaKey> = areas.into_iter().map(|area| area.key.clone()).collect();
    let columns = if keys.len() > 4 && viewport.room().x >= FIVE_COLUMNS_FROM {
        5
    } else {
        4
    };
    let height = ui.units(CARD_HEIGHT);
    let rows = keys.len().div_ceil(columns);
    let mut page = ui.column(space::M).grow();
    let margin = if rows == 1 {
        ((viewport.room().y - HEADER_AND_FOOT - height) / 2.0).max(0.0)
    } else {
        0.0
    };
    page.child().height(margin).rigid();
    page.rows("areas", rows, height, move |ui, row| {
        let mut line = ui.row(space::L).grow().centred().align(AlignItems::Stretch);
        keys.iter()
            .skip(row * columns)
            .take(columns)
            .for_each(|key| card(&mut line, &labels, &labels.catalogue.areas[key], columns));
    });
    foot(&mut page);
}

/// The first that is not finished, or else the last.
fn next_level(area: &Area, record: u32) -> u32 {
    area.level_after(record)
        .or(area.levels.last().map(|it| it.level))
        .unwrap_or(0)
}

fn card(ui: &mut Ui, labels: &PackLabels, area: &Area, columns: usize) {
    let words = &ui.data.words;
    let key = area.key.clone();
    let record = ui
        .world
        .resource::<ValleyProgress>()
        .player
        .record(&area.key);
    let choice = Choice::Level(key.clone(), next_level(area, record));
    let width = (ui.data.viewport.room().x - 2.0 * ui.units(space::XXL)) / columns as f32
        - ui.units(space::L);
    let card = ui
        .card(space::XS)
        .width(width.min(MAX_CARD_WIDTH))
        .pad(space::M, space::M)
        .align(AlignItems::Center)
        .justify(JustifyContent::SpaceBetween);
    let mut card = card
        .control(&format!("area/{key}"))
        .on_press(move |world| choose(world, Some(choice.clone())));
    area_icon(&mut card, area, size::PICTURE_XL);
    card.title(labels.name(&area.name), font::SUBHEADING)
        .text_centred();
    let done = area.levels.iter().filter(|it| it.level <= record).count();
    if area.levels.len() <= 8 {
        let mut pips = card.row(space::XS);
        for index in 0..area.levels.len() {
            pips.child()
                .square(PIP)
                .round(size::CORNER_ROUND)
                .border(size::BORDER_THIN, color::OUTLINE)
                .fill(if index < done {
                    color::REWARD
                } else {
                    color::INACTIVE
                });
        }
    } else {
        card.note(words.progress("number-of", done as u64, area.levels.len() as u64));
    }
    let plan = Plan {
        area: key,
        level: next_level(area, 0),
        tool: None,
        played_well: false,
    };
    let state = move |world: &World| visit::preview(world, |visit, _| visit.can_go(&plan)).err();
    card.column(space::NONE)
        .justify(JustifyContent::Center)
        .width(width.min(MAX_CARD_WIDTH) - 22.0)
        .height(size::BUTTON_ROW)
        .follow(state, |ui, refusal: &Option<Refusal>| match refusal {
            None => {
                _ = ui
                    .bold(ui.data.words.get("valley-ready"), font::BODY)
                    .color(color::TEXT_GOOD)
                    .text_centred();
            }
            refusal => visit::reason(ui, refusal.as_ref()),
        });
}

fn foot(ui: &mut Ui) {
    let words = &ui.data.words;
    let compact = ui.data.viewport.is_compact();
    let progress = ui.world.resource::<ValleyProgress>();
    let is_new = progress.trips < 3;
    let is_known = |kind| visit::preview(ui.world, |visit, _| visit.has_quick_run(kind));
    let quick = [
        (AreaType::Mine, "icons/pickaxe", "valley-best-mine"),
        (AreaType::Lagoon, "icons/speed", "valley-best-lagoon"),
    ];
    let quick: Vec<_> = quick.into_iter().filter(|it| is_known(it.0)).collect();
    let mut row = ui.row(space::M).rigid().justify(JustifyContent::End);
    if is_new && (quick.is_empty() || !compact) {
        row.advice(words.get("valley-welcome"))
            .grow()
            .fill(color::PANEL_GOOD.mix(&color::PANEL, 0.3));
    }
    for (kind, icon, key) in quick {
        row.button(key, Style::Plain, Some(icon))
            .on_press(move |world| Trip::to_best(world, kind));
    }
    if row.data.prefs.creator_mode {
        row.button("workshop-title", Style::Plain, Some("icons/wrench"))
            .leads_to(Screen::Workshop);
    }
}
