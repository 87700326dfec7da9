//! The goals tab: a card for each kind that has been pulled.

use bevy::prelude::*;
use weeding::{Goal, Kind};

use crate::action::Action;
use crate::look::palette::{CREAM, LEAF, MINT, TAN, WOOD};
use crate::profile::Story;
use crate::screens::{field_heading, plant_icon};
use crate::ui::{Style, Ui, revision};

pub(super) fn draw(ui: &mut Ui) {
    let gap = if ui.kit.viewport.is_compact() {
        10.0
    } else {
        16.0
    };
    ui.cover()
        .as_column(0.0)
        .pad(gap + 4.0, gap + 4.0)
        .follow(revision::<Story>, move |ui, _| {
            ui.scroll("goals", false, gap, |ui| {
                let (farm, words) = (&ui.kit.farm, &ui.kit.words);
                let columns = if ui.kit.viewport.room().x >= 1180.0 {
                    2
                } else {
                    1
                };
                let mut cards = ui.grid(columns, gap).node(|node| {
                    (node.grid_auto_rows, node.flex_grow) =
                        (GridTrack::flex(1.0), f32::from(farm.goals.len() >= 4));
                });
                for (&kind, goal) in &farm.goals {
                    card(&mut cards, kind, goal);
                }
                for &kind in Kind::ALL
                    .iter()
                    .filter(|kind| !farm.goals.contains_key(kind))
                    .take(1)
                {
                    let mut blank = cards
                        .row(12.0)
                        .round(18.0)
                        .border(3.0, WOOD.darker(0.08))
                        .pad(14.0, 14.0);
                    blank
                        .icon(&plant_icon(kind), 96.0)
                        .tinted(Color::BLACK.with_alpha(0.45));
                    blank
                        .bold(
                            words.get(if farm.goals.is_empty() {
                                "goals-none"
                            } else {
                                "goals-more"
                            }),
                            17.0,
                        )
                        .color(TAN)
                        .grow();
                }
            });
        });
}

fn card(ui: &mut Ui, kind: Kind, goal: &Goal) {
    let (words, rules, compact) = (&ui.kit.words, &ui.kit.rules, ui.kit.viewport.is_compact());
    let (asked, progress) = (Goal::asked(rules, kind, goal.steps_met), goal.progress);
    let reward = ui.kit.farm.goal_reward(rules, kind, goal.steps_met);
    let mut card = ui
        .card(0.0)
        .as_row(8.0)
        .pad(14.0, 10.0)
        .fill(if goal.is_ready() { MINT } else { CREAM });
    card.icon(&plant_icon(kind), if compact { 76.0 } else { 100.0 });
    let mut body = card.column(5.0).grow();
    body.title(words.plant(kind), 23.0);
    body.row(8.0)
        .justify(JustifyContent::SpaceBetween)
        .with(|ui| {
            ui.note(words.counted("goal-step", u64::from(goal.steps_met) + 1));
            ui.note(words.progress("number-of", progress, asked))
                .one_line();
        });
    body.bar(LEAF, 20.0, move |_| progress as f64 / asked as f64);
    if goal.is_ready() {
        body.button_with(Action::Claim(kind), Style::Good, |ui| {
            ui.label(
                words.about("goal-claim", &words.coins(goal.unclaimed)),
                Style::Good,
                20.0,
            );
            ui.icon("icons/coin", 26.0);
        });
    } else {
        let mut row = body.row(6.0).height(44.0);
        row.text(words.about("goal-reward", &words.coins(reward)), 17.0);
        row.icon("icons/coin", 24.0);
    }
}

/// The side panel: the field that the goals are being pulled in.
pub(super) fn side(ui: &mut Ui) {
    let (words, farm, rules) = (&ui.kit.words, &ui.kit.farm, &ui.kit.rules);
    let (pulled, goal) = (farm.pulled, farm.field_goal(rules));
    ui.scroll("field", true, 6.0, |ui| {
        field_heading(ui, 27.0);
        ui.bar(LEAF, 22.0, move |_| pulled as f64 / goal as f64);
        ui.row(0.0)
            .justify(JustifyContent::End)
            .note(words.progress("field-progress", pulled.min(goal), goal));
        ui.inset(2.0).with(|ui| {
            ui.caption(&words.get("goals-growing-here"));
            let mut kinds = ui.grid(3, 0.0);
            for (kind, share) in farm.biome(rules).mix.shares() {
                let mut cell = kinds.column(0.0).centred();
                cell.icon(&plant_icon(kind), 54.0);
                cell.note(words.percent((share * 100.0).round() / 100.0))
                    .one_line();
            }
        });
        ui.spacer();
        ui.text(words.get("goals-about"), 17.0);
    });
}
