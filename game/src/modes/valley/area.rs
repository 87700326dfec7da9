//! One area: its levels, what each needs, and the odds of what it gives.

use bevy::prelude::*;
use valley::pack::{Area, Level};
use valley::{AreaKey, ItemKey, Plan};

use super::expedition::trip::Trip;
use super::labels::{PackLabels, area_icon};
use super::{Browsing, Choice, choose, panes, visit};
use crate::graphics::theme::{color, font, size, space};
use crate::services::viewport::MIN_ROOM;
use crate::state::ValleyProgress;
use crate::ui::{Style, Ui};

const MIN_NEED_WIDTH: f32 = 150.0;

const LEVELS_SHOWN: usize = 5;
const TOOLS_SHOWN: usize = 8;
/// Of a longer table, the likeliest.
const ROWS_SHOWN: usize = 40;

pub(super) fn draw(ui: &mut Ui, key: &AreaKey, number: u32) {
    let labels = PackLabels::of(ui.world);
    let area = &labels.catalogue.areas[key];
    let words = &labels.words;
    let level = area.levels.iter().find(|it| it.level == number);
    let about = |ui: &mut Ui| {
        ui.scroll("area", false, space::L, |ui| {
            ui.row(space::L).with(|ui| {
                area_icon(ui, area, size::PICTURE_L);
                let mut text = ui.column(space::XS).grow();
                text.title(labels.name(&area.name), font::TITLE);
                text.text(labels.prose(&area.config.description), font::DETAIL)
                    .color(color::TEXT_MUTED);
            });
            levels(ui, area, number);
            match level {
                Some(level) => demands(ui, &labels, level),
                None => _ = ui.note(words.get("valley-no-levels")),
            }
        });
    };
    panes(ui, about, |ui| {
        if let Some(level) = level {
            odds(ui, &labels, level);
            let tool = tool_to_take(ui.world, level);
            ways_in(
                ui,
                Plan {
                    area: key.clone(),
                    level: number,
                    tool,
                    played_well: false,
                },
            );
        }
    });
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
    let mut row = ui.grid(LEVELS_SHOWN as u16, space::M);
    for number in area
        .levels
        .iter()
        .skip(first)
        .take(LEVELS_SHOWN)
        .map(|it| it.level)
    {
        let icon = if number <= record {
            "icons/check"
        } else if Some(number) == next {
            "icons/flag"
        } else {
            "icons/lock"
        };
        let style = if number == chosen {
            Style::Main
        } else {
            Style::Plain
        };
        let choice = Choice::Level(area.key.clone(), number);
        let button = row.button_with(&format!("level/{number}"), style, |ui| {
            ui.icon(icon, size::ICON_XS);
            ui.label(ui.data.words.count(number), style, font::SUBHEADING)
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

/// The one that is highlighted, and the one that the plan names. A pick that has since broken
/// counts for nothing.
fn tool_to_take(world: &World, level: &Level) -> Option<ItemKey> {
    let tools = tools(world, level);
    let picked = world.resource::<Browsing>().tool.clone();
    picked
        .filter(|key| tools.contains(key))
        .or(tools.into_iter().next())
}

fn demands(ui: &mut Ui, labels: &PackLabels, level: &Level) {
    let words = &labels.words;
    let mut needs = ui.inset(space::XS);
    needs.caption(&words.get("valley-needs"));
    needs
        .row(space::M)
        .wrapping()
        .with(|ui| match level.tool_needed() {
            None => {
                _ = ui
                    .remark("icons/hand", words.get("valley-bare-hands"))
                    .grow();
            }
            Some(need) => {
                ui.remark("icons/pickaxe", labels.need(need))
                    .grow()
                    .min_width(MIN_NEED_WIDTH);
                let picked = tool_to_take(ui.world, level);
                for key in tools(ui.world, level).into_iter().take(TOOLS_SHOWN) {
                    let style = if picked.as_ref() == Some(&key) {
                        Style::Good
                    } else {
                        Style::Plain
                    };
                    let button = ui.button_with(&format!("tool/{key}"), style, |ui| {
                        _ = labels.item_icon(ui, &key, size::ICON_L);
                    });
                    button.on_press(move |world| {
                        world.resource_mut::<Browsing>().tool = Some(key.clone());
                    });
                }
            }
        });
    if let Some(dates) = labels.window(level.available()) {
        needs.remark("icons/calendar", dates);
    }
    if level.mobs.draws == 0 || level.mobs.rows.is_empty() {
        return;
    }
    let mut mobs = ui.inset(space::XXS);
    mobs.caption(&words.counted("valley-fights", level.mobs.draws));
    if visit::preview(mobs.world, |visit, _| visit.stats().damage) == 0 {
        mobs.remark("icons/warning", words.get("valley-unarmed"));
    }
    for (met, chance) in level.mobs.odds().take(ROWS_SHOWN) {
        let mut row = mobs.row(space::S);
        let stats = labels.catalogue.mobs[&met.mob_key].stats;
        let side = if row.data.viewport.room().x < MIN_ROOM.x {
            size::ICON_M
        } else {
            size::ICON_XL
        };
        labels.mob_icon(&mut row, &met.mob_key, side);
        row.text(labels.mob(&met.mob_key), font::BODY).grow();
        for (icon, value) in [
            ("icons/sword", stats.attack),
            ("icons/shield", stats.defense),
            ("icons/heart", stats.hp),
        ] {
            row.icon(icon, size::ICON_XS);
            row.row(space::NONE)
                .min_width(size::ICON_M)
                .bold(words.count(value), font::SMALL)
                .one_line();
        }
        row.row(space::NONE)
            .justify(JustifyContent::End)
            .width(size::PERCENT_COLUMN)
            .note(words.percent(chance))
            .one_line();
    }
}

fn odds(ui: &mut Ui, labels: &PackLabels, level: &Level) {
    let words = &labels.words;
    let odds = visit::preview(ui.world, |visit, _| visit.odds(&level.rewards));
    ui.caption(&words.counted("valley-draws", level.rewards.draws))
        .rigid();
    ui.scroll("odds", false, space::S, |ui| {
        for &(reward, chance) in odds.iter().take(ROWS_SHOWN) {
            let mut row = ui.row(space::M);
            labels.reward_icon(&mut row, reward, size::ICON_XL);
            row.column(space::XXS).grow().with(|ui| {
                ui.text(labels.reward(reward), font::BODY);
                ui.bar(color::PROGRESS, size::BAR_THIN, move |_| chance);
            });
            row.row(space::NONE)
                .justify(JustifyContent::End)
                .width(size::PERCENT_COLUMN)
                .bold(words.percent(chance), font::BODY)
                .one_line();
        }
    });
}

fn ways_in(ui: &mut Ui, plan: Plan) {
    let is_finished = visit::preview(ui.world, |visit, _| {
        visit.may_run_quickly(&plan.area, plan.level)
    });
    let checked = plan.clone();
    let refusal =
        move |world: &World| visit::preview(world, |visit, _| visit.can_go(&checked)).err();
    ui.column(space::XS)
        .rigid()
        .follow(refusal, move |ui, refusal| {
            visit::reason(ui, refusal.as_ref());
            let style = |open| {
                if refusal.is_some() {
                    Style::Unavailable
                } else {
                    open
                }
            };
            let mut row = ui
                .grid(1 + u16::from(is_finished), space::M)
                .min_height(size::BUTTON_ROW);
            let played = plan.clone();
            let quick = plan.clone();
            if is_finished {
                row.button("valley-quick-run", style(Style::Plain), None)
                    .on_press(move |world| Trip::set_out(world, quick.clone(), true));
            }
            row.button("valley-go", style(Style::Main), None)
                .main()
                .on_press(move |world| Trip::set_out(world, played.clone(), false));
        });
}
