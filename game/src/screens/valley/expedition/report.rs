//! What a trip brought.

use bevy::prelude::*;
use valley::pack::Reward;

use super::Trip;
use crate::action::Action;
use crate::look::palette::{BLUSH, GOLD, MINT, STRAW};
use crate::profile::ValleyProgress;
use crate::screens::Screen;
use crate::screens::summary::{frame, news_pills};
use crate::ui::Ui;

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
    let (words, trip) = (&ui.kit.words, ui.world.resource::<Trip>());
    let (lore, report, played_well, is_trial) = (
        trip.lore.clone(),
        trip.report.clone(),
        trip.plan.played_well,
        trip.is_trial,
    );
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
            &[("area", &lore.name(&lore.catalogue.areas[&report.area].name))],
        );
        ui.note(place).text_centred();
        if !report.won {
            ui.advice(words.get("valley-defeat-about")).fill(BLUSH);
        }
        ui.row(8.0)
            .centred()
            .align(AlignItems::Stretch)
            .wrapping()
            .with(|ui| {
                for (order, reward) in heaped(&report.loot).iter().take(60).enumerate() {
                    let mut cell = ui
                        .inset(2.0)
                        .width(142.0)
                        .pad(6.0, 8.0)
                        .align(AlignItems::Center)
                        .fill(if report.won { STRAW } else { BLUSH });
                    cell = cell.popping(0.15 + 0.1 * order.min(8) as f32);
                    lore.reward_icon(&mut cell, reward, 64.0);
                    cell.bold(lore.reward(reward), 15.0).text_centred();
                }
            });
        let broke = words.with(
            "valley-tool-broke",
            &[(
                "item",
                &report
                    .tool
                    .as_ref()
                    .map(|key| lore.item(key))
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
                    GOLD,
                ),
                (
                    report.xp > 0,
                    "icons/paw",
                    words.counted("valley-xp", report.xp),
                    MINT,
                ),
                (
                    hurt > 0,
                    "icons/heart",
                    words.counted("valley-hurt", hurt),
                    BLUSH,
                ),
                (report.tool_broke, "icons/wrench", broke, BLUSH),
                (
                    is_crated && report.won,
                    "icons/crate",
                    words.get("valley-crated"),
                    STRAW,
                ),
                (is_trial, "icons/wrench", words.get("workshop-trial"), STRAW),
            ],
        );
    };
    let (icon, title) = if report.won {
        ("icons/bag", "valley-home")
    } else {
        ("icons/heart", "valley-defeat")
    };
    frame(ui, icon, words.get(title), content, |ui| {
        ui.main_button(
            Action::Go(if is_trial {
                Screen::Workshop
            } else {
                Screen::Valley
            }),
            "summary-onward",
        )
        .width(330.0)
        .way_back();
    });
}
