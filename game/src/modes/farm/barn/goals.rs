//! The goals tab: a card for each kind that has been pulled.

use bevy::prelude::*;
use weeding::{Goal, Kind};

use super::shopping::{claim_control, claim_goal};
use crate::graphics::theme::{color, font, size, space};
use crate::modes::farm::widgets::{field_heading, plant_icon};
use crate::state::Story;
use crate::ui::{Style, Ui, revision};

const TWO_COLUMNS_FROM: f32 = 1180.0;

pub(super) fn draw(ui: &mut Ui) {
    ui.cover()
        .as_column(space::NONE)
        .pad(space::XXL, space::XXL)
        .follow(revision::<Story>, move |ui, _| {
            ui.scroll("goals", false, space::XL, |ui| {
                let farm = &ui.data.farm;
                let words = &ui.data.words;
                let columns = if ui.data.viewport.room().x >= TWO_COLUMNS_FROM {
                    2
                } else {
                    1
                };
                let mut cards = ui.grid(columns, space::XL).node(|node| {
                    node.grid_auto_rows = GridTrack::flex(1.0);
                    node.flex_grow = f32::from(farm.goals.len() >= 4);
                });
                for (&kind, goal) in &farm.goals {
                    card(&mut cards, kind, goal);
                }
                for &kind in cards
                    .data
                    .rules
                    .plants
                    .keys()
                    .filter(|kind| !farm.goals.contains_key(kind))
                    .take(1)
                {
                    let mut blank = cards
                        .row(space::L)
                        .round(size::CORNER_XL)
                        .border(size::BORDER, color::STAGE_OUTLINE.darker(0.08))
                        .pad(space::L, space::L);
                    blank
                        .icon(&plant_icon(kind), size::PICTURE_L)
                        .tinted(color::TINT_SILHOUETTE);
                    blank
                        .bold(
                            words.get(if farm.goals.is_empty() {
                                "goals-none"
                            } else {
                                "goals-more"
                            }),
                            font::BODY,
                        )
                        .color(color::TEXT_MUTED_ON_DARK)
                        .grow();
                }
            });
        });
}

fn card(ui: &mut Ui, kind: Kind, goal: &Goal) {
    let words = &ui.data.words;
    let rules = &ui.data.rules;
    let asked = Goal::asked(rules, kind, goal.steps_met);
    let progress = goal.progress;
    let reward = ui.data.farm.goal_reward(rules, kind, goal.steps_met);
    let mut card = ui
        .card(space::NONE)
        .as_row(space::M)
        .pad(space::L, space::M)
        .fill(if goal.is_ready() {
            color::PANEL_GOOD
        } else {
            color::PANEL
        });
    card.icon(&plant_icon(kind), size::PICTURE_L);
    let mut body = card.column(space::XS).grow();
    body.title(words.plant(kind), font::SUBHEADING);
    body.row(space::M)
        .justify(JustifyContent::SpaceBetween)
        .with(|ui| {
            ui.note(words.counted("goal-step", u64::from(goal.steps_met) + 1));
            ui.note(words.progress("number-of", progress, asked))
                .one_line();
        });
    body.bar(color::PROGRESS, size::BAR_MEDIUM, move |_| {
        progress as f64 / asked as f64
    });
    if goal.is_ready() {
        body.button_with(&claim_control(kind), Style::Good, |ui| {
            ui.label(
                words.about("goal-claim", &words.coins(goal.unclaimed)),
                Style::Good,
                font::LABEL,
            );
            ui.icon("icons/coin", size::ICON_S);
        })
        .without_click()
        .on_press(move |world| claim_goal(world, kind));
    } else {
        let mut row = body.row(space::S).height(size::ROW);
        row.text(words.about("goal-reward", &words.coins(reward)), font::BODY);
        row.icon("icons/coin", size::ICON_S);
    }
}

/// The side panel: the field that the goals are being pulled in.
pub(super) fn side(ui: &mut Ui) {
    let words = &ui.data.words;
    let farm = &ui.data.farm;
    let rules = &ui.data.rules;
    let pulled = farm.pulled;
    let goal = farm.field_goal(rules);
    ui.scroll("field", true, space::S, |ui| {
        field_heading(ui, font::HEADING);
        ui.bar(color::PROGRESS, size::BAR_MEDIUM, move |_| {
            pulled as f64 / goal as f64
        });
        ui.row(space::NONE)
            .justify(JustifyContent::End)
            .note(words.progress("field-progress", pulled.min(goal), goal));
        ui.inset(space::XXS).with(|ui| {
            ui.caption(&words.get("goals-growing-here"));
            let mut kinds = ui.grid(3, space::NONE);
            for (kind, share) in farm.biome(rules).mix.shares() {
                let mut cell = kinds.column(space::NONE).centred();
                cell.icon(&plant_icon(kind), size::ICON_XXL);
                cell.note(words.percent((share * 100.0).round() / 100.0))
                    .one_line();
            }
        });
        ui.spacer();
        ui.text(words.get("goals-about"), font::BODY);
    });
}
