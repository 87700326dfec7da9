//! What a trip brought.

use bevy::prelude::*;
use valley::pack::Reward;

use super::trip::Trip;
use crate::core::Screen;
use crate::graphics::theme::{color, font, motion, size, space};
use crate::state::ValleyProgress;
use crate::ui::{Ui, news_pills, report_page};

const LOOT_WIDTH: f32 = 142.0;

/// Like with like.
fn heaped(loot: &[Reward]) -> Vec<Reward> {
    let mut heaps: Vec<Reward> = Vec::new();
    for reward in loot {
        let count_of_like = heaps.iter_mut().find_map(|heap| match (heap, reward) {
            (Reward::Coins { amount }, Reward::Coins { amount: more })
            | (Reward::Seeds { amount }, Reward::Seeds { amount: more }) => Some((amount, more)),
            (
                Reward::Item { item_key, qty },
                Reward::Item {
                    item_key: other,
                    qty: more,
                },
            ) if item_key == other => Some((qty, more)),
            _ => None,
        });
        match count_of_like {
            Some((count, more)) => *count += more,
            None => heaps.push(reward.clone()),
        }
    }
    heaps
}

pub(super) fn draw(ui: &mut Ui) {
    let words = &ui.data.words;
    let trip = ui.world.resource::<Trip>();
    let labels = trip.labels.clone();
    let report = trip.report.clone();
    let played_well = trip.plan.played_well;
    let is_trial = trip.is_trial;
    let hurt = report
        .fights
        .last()
        .filter(|_| report.won)
        .map_or(0, |fight| trip.stats.hp - fight.hp);
    let waiting = ui.world.resource::<ValleyProgress>().player.in_crate();
    let is_crated = !is_trial
        && report.loot.iter().any(
            |it| matches!(it, Reward::Item { item_key, .. } if waiting.contains_key(item_key)),
        );
    let content = |ui: &mut Ui| {
        let place = words.counted_with(
            "valley-place",
            report.level,
            &[(
                "area",
                &labels.name(&labels.catalogue.areas[&report.area].name),
            )],
        );
        ui.note(place).text_centred();
        if !report.won {
            ui.advice(words.get("valley-defeat-about"))
                .fill(color::PANEL_BAD);
        }
        ui.row(space::M)
            .centred()
            .align(AlignItems::Stretch)
            .wrapping()
            .with(|ui| {
                for (order, reward) in heaped(&report.loot).iter().take(60).enumerate() {
                    let mut cell = ui
                        .inset(space::XXS)
                        .width(LOOT_WIDTH)
                        .pad(space::S, space::M)
                        .align(AlignItems::Center)
                        .fill(if report.won {
                            color::INSET
                        } else {
                            color::PANEL_BAD
                        });
                    cell = cell.popping_after(motion::in_turn(order));
                    labels.reward_icon(&mut cell, reward, size::ICON_XXXL);
                    cell.bold(labels.reward(reward), font::SMALL).text_centred();
                }
            });
        let broke = words.with(
            "valley-tool-broke",
            &[(
                "item",
                &report
                    .tool
                    .as_ref()
                    .map(|key| labels.item(key))
                    .unwrap_or_default(),
            )],
        );
        news_pills(
            ui,
            [
                (
                    played_well && report.won,
                    "icons/star",
                    words.get("valley-extra-draw"),
                    color::REWARD,
                ),
                (
                    report.xp > 0,
                    "icons/paw",
                    words.counted("valley-xp", report.xp),
                    color::PANEL_GOOD,
                ),
                (
                    hurt > 0,
                    "icons/heart",
                    words.counted("valley-hurt", hurt),
                    color::PANEL_BAD,
                ),
                (report.tool_broke, "icons/wrench", broke, color::PANEL_BAD),
                (
                    is_crated && report.won,
                    "icons/crate",
                    words.get("valley-crated"),
                    color::INSET,
                ),
                (
                    is_trial,
                    "icons/wrench",
                    words.get("workshop-trial"),
                    color::INSET,
                ),
            ],
        );
    };
    let (icon, title) = if report.won {
        ("icons/bag", "valley-home")
    } else {
        ("icons/heart", "valley-defeat")
    };
    report_page(ui, icon, words.get(title), content, |ui| {
        ui.main_button("summary-onward")
            .leads_to(if is_trial {
                Screen::Workshop
            } else {
                Screen::Valley
            })
            .width(size::BUTTON_WIDEST)
            .way_back();
    });
}
