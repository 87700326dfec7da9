//! The areas, side by side.

use bevy::prelude::*;
use valley::pack::{Area, AreaType};
use valley::{AreaKey, Plan, Refusal};

use super::lore::{Lore, area_icon};
use super::{Choice, Trip, choose, visit};
use crate::action::Action;
use crate::look::palette::{CREAM, DEEP_LEAF, GOLD, INK, MINT, TAN};
use crate::profile::ValleyProgress;
use crate::screens::Screen;
use crate::ui::{Style, Ui};

pub(super) fn draw(ui: &mut Ui) {
    let (lore, viewport) = (Lore::of(ui.world), ui.kit.viewport);
    let mut areas: Vec<&Area> = lore.catalogue.areas.values().collect();
    // As the picture behind has them.
    areas.sort_by_key(|area| area.kind as u8);
    let keys: Vec<AreaKey> = areas.into_iter().map(|area| area.key.clone()).collect();
    let (columns, height) = (
        if keys.len() > 4 && viewport.room().x >= 1200.0 {
            5
        } else {
            4
        },
        if viewport.is_compact() { 236.0 } else { 300.0 },
    );
    let rows = keys.len().div_ceil(columns);
    let mut page = ui.column(8.0).grow();
    let margin = if rows == 1 {
        ((viewport.room().y - 250.0 - height) / 2.0).max(0.0)
    } else {
        0.0
    };
    page.child().height(margin).rigid();
    page.rows("areas", rows, height, move |ui, row| {
        let mut line = ui.row(14.0).grow().centred().align(AlignItems::Stretch);
        keys.iter()
            .skip(row * columns)
            .take(columns)
            .for_each(|key| card(&mut line, &lore, &lore.catalogue.areas[key], columns));
    });
    foot(&mut page);
}

/// The first that is not finished, or else the last.
fn next_level(area: &Area, record: u32) -> u32 {
    area.levels
        .iter()
        .find(|it| it.level > record)
        .or(area.levels.last())
        .map_or(0, |it| it.level)
}

fn card(ui: &mut Ui, lore: &Lore, area: &Area, columns: usize) {
    let (words, compact) = (&ui.kit.words, ui.kit.viewport.is_compact());
    let (key, record) = (
        area.key.clone(),
        ui.world
            .resource::<ValleyProgress>()
            .player
            .record(&area.key),
    );
    let (choice, width) = (
        Choice::Level(key.clone(), next_level(area, record)),
        (ui.kit.viewport.room().x - 44.0) / columns as f32 - 14.0,
    );
    let card = ui
        .card(4.0)
        .width(width.min(250.0))
        .pad(8.0, 8.0)
        .align(AlignItems::Center)
        .justify(JustifyContent::SpaceBetween);
    let mut card = card
        .control(Action::named(&format!("area/{key}")))
        .does(move |world| choose(world, Some(choice.clone())));
    area_icon(&mut card, area, if compact { 84.0 } else { 140.0 });
    card.title(lore.name(&area.name), if compact { 20.0 } else { 23.0 })
        .text_centred();
    let done = area.levels.iter().filter(|it| it.level <= record).count();
    if area.levels.len() <= 8 {
        let mut pips = card.row(4.0);
        for index in 0..area.levels.len() {
            pips.child()
                .size(Vec2::splat(18.0))
                .round(9.0)
                .border(2.0, INK)
                .fill(if index < done { GOLD } else { TAN });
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
    let state = move |world: &World| visit::rehearse(world, |visit, _| visit.can_go(&plan)).err();
    card.column(0.0)
        .justify(JustifyContent::Center)
        .width(width.min(250.0) - 22.0)
        .height(56.0)
        .follow(state, |ui, refusal: &Option<Refusal>| match refusal {
            None => {
                _ = ui
                    .bold(ui.kit.words.get("valley-ready"), 17.0)
                    .color(DEEP_LEAF)
                    .text_centred()
            }
            refusal => visit::reason(ui, refusal.as_ref()),
        });
}

fn foot(ui: &mut Ui) {
    let (words, compact, progress) = (
        &ui.kit.words,
        ui.kit.viewport.is_compact(),
        ui.world.resource::<ValleyProgress>(),
    );
    let (is_new, catalogue) = (progress.trips < 3, Lore::of(ui.world).catalogue);
    let is_known = |kind| {
        catalogue
            .areas
            .values()
            .any(|area| area.kind == kind && progress.player.record(&area.key) > 0)
    };
    let quick = [
        (AreaType::Mine, "icons/pickaxe", "valley-best-mine"),
        (AreaType::Lagoon, "icons/speed", "valley-best-lagoon"),
    ];
    let quick: Vec<_> = quick.into_iter().filter(|it| is_known(it.0)).collect();
    let mut row = ui.row(10.0).rigid().justify(JustifyContent::End);
    if is_new && (quick.is_empty() || !compact) {
        row.advice(words.get("valley-welcome"))
            .grow()
            .fill(MINT.mix(&CREAM, 0.3));
    }
    for (kind, icon, key) in quick {
        row.key_button(key, Style::Plain, Some(icon))
            .does(move |world| Trip::to_best(world, kind));
    }
    if row.kit.prefs.creator_mode {
        row.button(
            Action::Go(Screen::Workshop),
            Style::Plain,
            Some("icons/wrench"),
            "workshop-title",
        );
    }
}
