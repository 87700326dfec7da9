//! One area: its levels, what each needs, and the odds of what it gives.

use bevy::prelude::*;
use valley::pack::{Area, Level, Reward};
use valley::{AreaKey, ItemKey, Plan};

use super::lore::{Lore, area_icon};
use super::{Browsing, Choice, Trip, choose, panes, visit};
use crate::action::Action;
use crate::calendar::Calendar;
use crate::look::palette::{FADED_INK, LEAF};
use crate::profile::ValleyProgress;
use crate::ui::{Style, Ui};

const LEVELS_SHOWN: usize = 5;
/// Of a longer table, the likeliest.
const ROWS_SHOWN: usize = 40;

pub(super) fn draw(ui: &mut Ui, key: &AreaKey, number: u32) {
    let (lore, compact) = (Lore::of(ui.world), ui.kit.viewport.is_compact());
    let (area, words) = (&lore.catalogue.areas[key], &lore.words);
    let level = area.levels.iter().find(|it| it.level == number);
    let about = |ui: &mut Ui| {
        ui.scroll("area", false, if compact { 8.0 } else { 14.0 }, |ui| {
            ui.row(14.0).with(|ui| {
                area_icon(ui, area, if compact { 52.0 } else { 116.0 });
                let mut text = ui.column(4.0).grow();
                text.title(lore.name(&area.name), if compact { 23.0 } else { 33.0 });
                text.text(
                    lore.prose(&area.config.description),
                    if compact { 15.0 } else { 17.0 },
                )
                .color(FADED_INK);
            });
            levels(ui, area, number);
            match level {
                Some(level) => demands(ui, &lore, level),
                None => _ = ui.note(words.get("valley-no-levels")),
            }
        });
    };
    panes(ui, about, |ui| {
        if let Some(level) = level {
            odds(ui, &lore, level);
            let tool = ui.world.resource::<Browsing>().tool.clone();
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
    let next = area
        .levels
        .iter()
        .map(|it| it.level)
        .find(|&level| level > record);
    let mut row = ui.grid(LEVELS_SHOWN as u16, 8.0);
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
        let (style, choice) = (
            if number == chosen {
                Style::Main
            } else {
                Style::Plain
            },
            Choice::Level(area.key.clone(), number),
        );
        let button = row.button_with(Action::named(&format!("level/{number}")), style, |ui| {
            ui.icon(icon, 22.0);
            ui.label(ui.kit.words.count(number), style, 23.0).one_line();
        });
        button.does(move |world| choose(world, Some(choice.clone())));
    }
}

fn demands(ui: &mut Ui, lore: &Lore, level: &Level) {
    let words = &lore.words;
    let mut needs = ui.inset(4.0);
    needs.caption(&words.get("valley-needs"));
    needs
        .row(10.0)
        .wrapping()
        .with(|ui| match level.tool_needed() {
            None => {
                _ = ui
                    .remark("icons/hand", words.get("valley-bare-hands"))
                    .grow()
            }
            Some(need) => {
                ui.remark("icons/pickaxe", lore.need(need))
                    .grow()
                    .node(|node| node.min_width = px(150));
                let mut tools: Vec<(Option<u64>, ItemKey)> =
                    visit::rehearse(ui.world, |visit, _| {
                        let fit = visit
                            .find("", "")
                            .into_iter()
                            .filter(|item| need.is_met_by(item));
                        fit.map(|item| (item.props.tool.map(|tool| tool.tier), item.key.clone()))
                            .collect()
                    });
                tools.sort();
                let picked = ui
                    .world
                    .resource::<Browsing>()
                    .tool
                    .clone()
                    .or(tools.last().map(|it| it.1.clone()));
                for (_, key) in tools.into_iter().rev().take(8) {
                    let style = if picked.as_ref() == Some(&key) {
                        Style::Good
                    } else {
                        Style::Plain
                    };
                    let button =
                        ui.button_with(Action::named(&format!("tool/{key}")), style, |ui| {
                            _ = lore.item_icon(ui, &key, 36.0);
                        });
                    button.does(move |world| {
                        world.resource_mut::<Browsing>().tool = Some(key.clone())
                    });
                }
            }
        });
    if let Some(dates) = lore.window(level.available()) {
        needs.remark("icons/calendar", dates);
    }
    if level.mobs.draws == 0 || level.mobs.rows.is_empty() {
        return;
    }
    let mut mobs = ui.inset(2.0);
    mobs.caption(&words.counted("valley-fights", level.mobs.draws));
    if visit::rehearse(mobs.world, |visit, _| visit.stats().damage) == 0 {
        mobs.remark("icons/warning", words.get("valley-unarmed"));
    }
    for (met, chance) in level.mobs.odds().take(ROWS_SHOWN) {
        let (mut row, stats) = (mobs.row(6.0), lore.catalogue.mobs[&met.mob_key].stats);
        let side = if row.kit.viewport.room().x < 860.0 {
            28.0
        } else {
            48.0
        };
        lore.mob_icon(&mut row, &met.mob_key, side);
        row.text(lore.mob(&met.mob_key), 17.0).grow();
        for (icon, value) in [
            ("icons/sword", stats.attack),
            ("icons/shield", stats.defense),
            ("icons/heart", stats.hp),
        ] {
            row.icon(icon, 20.0);
            row.row(0.0)
                .node(|node| node.min_width = px(28))
                .bold(words.count(value), 15.0)
                .one_line();
        }
        row.row(0.0)
            .justify(JustifyContent::End)
            .width(56.0)
            .note(words.percent(chance))
            .one_line();
    }
}

fn odds(ui: &mut Ui, lore: &Lore, level: &Level) {
    let words = &lore.words;
    let now = ui.world.resource::<Calendar>().now();
    // What is out of its dates is not drawn, and the rest share its chance.
    let is_in_season = |reward: &Reward| !matches!(reward, Reward::Item { item_key, .. } if !lore.catalogue.items[item_key].available().holds(now));
    let possible = || level.rewards.odds().filter(|it| is_in_season(it.0));
    let total: f64 = possible().map(|it| it.1).sum();
    let mut odds: Vec<_> = possible()
        .map(|(reward, chance)| (reward, chance / total))
        .collect();
    odds.sort_by(|a, b| b.1.total_cmp(&a.1));
    ui.caption(&words.counted("valley-draws", level.rewards.draws))
        .rigid();
    ui.scroll("odds", false, 6.0, |ui| {
        for &(reward, chance) in odds.iter().take(ROWS_SHOWN) {
            let mut row = ui.row(8.0);
            lore.reward_icon(&mut row, reward, 42.0);
            row.column(2.0).grow().with(|ui| {
                ui.text(lore.reward(reward), 17.0);
                ui.bar(LEAF, 11.0, move |_| chance);
            });
            row.row(0.0)
                .justify(JustifyContent::End)
                .width(58.0)
                .bold(words.percent(chance), 17.0)
                .one_line();
        }
    });
}

fn ways_in(ui: &mut Ui, plan: Plan) {
    let (checked, is_finished) = (
        plan.clone(),
        ui.world
            .resource::<ValleyProgress>()
            .player
            .record(&plan.area)
            >= plan.level,
    );
    let refusal =
        move |world: &World| visit::rehearse(world, |visit, _| visit.can_go(&checked)).err();
    ui.column(4.0).rigid().follow(refusal, move |ui, refusal| {
        visit::reason(ui, refusal.as_ref());
        let style = |open| {
            if refusal.is_some() {
                Style::Unavailable
            } else {
                open
            }
        };
        let (mut row, played, quick) = (
            ui.grid(1 + u16::from(is_finished), 8.0)
                .node(|node| node.min_height = px(56)),
            plan.clone(),
            plan.clone(),
        );
        if is_finished {
            row.key_button("valley-quick-run", style(Style::Plain), None)
                .does(move |world| Trip::set_out(world, quick.clone(), true));
        }
        row.key_button("valley-go", style(Style::Main), None)
            .main()
            .does(move |world| Trip::set_out(world, played.clone(), false));
    });
}
