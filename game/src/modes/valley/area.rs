//! One area, seen from its threshold: the hero, the levels, and what the chosen one holds.

use bevy::prelude::*;
use valley::pack::{Area, Level};
use valley::{AreaKey, ItemKey, Plan};

use super::expedition::trip::Trip;
use super::hero::{self, Outfit};
use super::labels::PackLabels;
use super::{Browsing, Choice, choose, prospects, visit};
use crate::graphics::theme::{Length, color, font, size, space};
use crate::state::ValleyProgress;
use crate::ui::{Style, Ui};

const SIDE_WIDTH: Length = Length::new(300.0, 200.0);
const HERO_HEIGHT: Length = Length::new(330.0, 150.0);
const LEVELS_SHOWN: usize = 5;

pub(super) fn draw(ui: &mut Ui, browsing: &Browsing, key: &AreaKey, number: u32) {
    let labels = PackLabels::of(ui.world);
    let area = &labels.catalogue.areas[key];
    let level = area.levels.iter().find(|it| it.level == number);
    let tools = level
        .map(|level| tools(ui.world, level))
        .unwrap_or_default();
    // A pick that has since broken counts for nothing.
    let picked = browsing.tool.clone().filter(|key| tools.contains(key));
    let tool = picked.or(tools.first().cloned());

    let mut side = ui
        .column(space::S)
        .width(SIDE_WIDTH)
        .justify(JustifyContent::End);
    let outfit = Outfit::of(&side.world.resource::<ValleyProgress>().player).holding(tool.clone());
    let height = side.units(HERO_HEIGHT);
    hero::standing(
        &mut side.row(space::NONE).centred(),
        &labels,
        &outfit,
        height,
    );
    if let Some(level) = level {
        equipment(&mut side, &labels, level, &tools, tool.as_ref());
    }

    let mut main = ui.column(space::M).grow();
    let mut top = main.row(space::M).rigid();
    (top.title(labels.name(&area.name), font::TITLE)
        .outlined(color::TEXT_ON_DARK))
    .breaking_anywhere()
    .grow();
    levels(&mut top, area, number);
    main.scroll("area", false, space::M, |ui| {
        let Some(level) = level else {
            ui.advice(labels.words.get("valley-no-levels"));
            return;
        };
        let mut plates = ui.row(space::M).align(AlignItems::Start);
        prospects::loot(&mut plates, &labels, level, browsing.shows_odds);
        prospects::foes(&mut plates, &labels, level, browsing.shows_odds);
        prospects::notes(&mut ui.row(space::NONE), &labels, area.kind, level);
        let about = labels.prose(&area.config.description);
        if !about.is_empty() && !ui.data.viewport.is_compact() {
            ui.spacer();
            ui.advice(about);
        }
    });
    if level.is_some() {
        let plan = Plan {
            area: key.clone(),
            level: number,
            tool,
            played_well: false,
        };
        ways_in(&mut main, plan, browsing.shows_odds);
    }
}

fn levels(ui: &mut Ui, area: &Area, chosen: u32) {
    let record = ui
        .world
        .resource::<ValleyProgress>()
        .player
        .record(&area.key);
    let index = area
        .levels
        .iter()
        .position(|it| it.level == chosen)
        .unwrap_or(0);
    let first = index
        .saturating_sub(LEVELS_SHOWN / 2)
        .min(area.levels.len().saturating_sub(LEVELS_SHOWN));
    let next = area.level_after(record);
    for number in area
        .levels
        .iter()
        .skip(first)
        .take(LEVELS_SHOWN)
        .map(|it| it.level)
    {
        let (icon, style) = match number {
            _ if number <= record => ("icons/check", Style::Plain),
            _ if Some(number) == next => ("icons/flag", Style::Plain),
            _ => ("icons/lock", Style::Unavailable),
        };
        let style = if number == chosen { Style::Main } else { style };
        let choice = Choice::Level(area.key.clone(), number);
        let button = ui.button_with(&format!("level/{number}"), style, |ui| {
            let mut face = ui.row(space::NONE);
            face.icon(icon, size::ICON_XS);
            face.label(face.data.words.count(number), style, font::SUBHEADING)
                .one_line();
        });
        button.on_press(move |world| choose(world, Some(choice.clone())));
    }
}

/// Those that will do, the best first.
fn tools(world: &World, level: &Level) -> Vec<ItemKey> {
    let Some(need) = level.tool_needed() else {
        return Vec::new();
    };
    visit::preview(world, |visit, _| {
        visit
            .tools_for(need)
            .iter()
            .map(|tool| tool.key.clone())
            .collect()
    })
}

/// What the level takes; where to get it, or a way to take another.
fn equipment(
    ui: &mut Ui,
    labels: &PackLabels,
    level: &Level,
    tools: &[ItemKey],
    held: Option<&ItemKey>,
) {
    let words = &labels.words;
    let is_unarmed = visit::preview(ui.world, |visit, _| visit.stats().damage) == 0;
    let mut card = ui.card(space::XS).pad(space::M, space::S).rigid();
    prospects::need(&mut card, labels, level);
    let lacking = level.tool_needed().filter(|_| tools.is_empty());
    let humblest = lacking.and_then(|need| labels.catalogue.tools_meeting(need).first().copied());
    let warning = match humblest.and_then(|tool| labels.sources(&tool.key)) {
        Some(places) => Some(words.with("valley-found-in", &[("places", &places)])),
        None => (is_unarmed && level.mobs.draws > 0).then(|| words.get("valley-unarmed")),
    };
    if let Some(text) = warning {
        card.bold(text, font::SMALL).color(color::TEXT_BAD);
    }
    let index = tools.iter().position(|key| Some(key) == held).unwrap_or(0);
    if tools.len() > 1 {
        let next = tools[(index + 1) % tools.len()].clone();
        (card.button("valley-other-tool", Style::Plain, None))
            .on_press(move |world| world.resource_mut::<Browsing>().tool = Some(next.clone()));
    }
}

fn ways_in(ui: &mut Ui, plan: Plan, shows_odds: bool) {
    let is_finished = visit::preview(ui.world, |visit, _| {
        visit.may_run_quickly(&plan.area, plan.level)
    });
    let checked = plan.clone();
    let refusal =
        move |world: &World| visit::preview(world, |visit, _| visit.can_go(&checked)).err();
    let row = ui.row(space::M).rigid().align(AlignItems::Stretch);
    row.min_height(size::BUTTON_ROW)
        .follow(refusal, move |ui, refusal| {
            let style = if shows_odds {
                Style::Good
            } else {
                Style::Plain
            };
            (ui.brief_button("valley-odds", style, "icons/chart"))
                .on_press(|world| world.resource_mut::<Browsing>().shows_odds ^= true);
            let mut middle = ui.row(space::NONE).grow().justify(JustifyContent::End);
            if let Some(refusal) = refusal {
                let text = PackLabels::of(middle.world).refusal(refusal);
                prospects::plate(&mut middle)
                    .bold(text, font::DETAIL)
                    .color(color::TEXT_BAD_ON_DARK);
            }
            let style = |open| {
                if refusal.is_some() {
                    Style::Unavailable
                } else {
                    open
                }
            };
            let (played, quick) = (plan.clone(), plan.clone());
            if is_finished {
                (ui.button("valley-quick-run", style(Style::Plain), None))
                    .on_press(move |world| Trip::set_out(world, quick.clone(), true));
            }
            (ui.button("valley-go", style(Style::Main), Some("icons/play")))
                .main()
                .on_press(move |world| Trip::set_out(world, played.clone(), false));
        });
}
