//! The field, the kit and the records.

use bevy::prelude::*;
use weeding::Stat;

use crate::look::palette::LEAF;
use crate::screens::{Run, Screen, field_heading, record_facts};
use crate::ui::Ui;

const KIT: [(Stat, &str); 14] = [
    (Stat::Damage, "upgrades/sharp_hoe"),
    (Stat::StrikeInterval, "upgrades/rhythm"),
    (Stat::Radius, "upgrades/wide_swing"),
    (Stat::CritChance, "upgrades/true_strike"),
    (Stat::StompDamage, "upgrades/stomp"),
    (Stat::StompCooldown, "upgrades/steel_boots"),
    (Stat::MagnetRadius, "upgrades/horseshoe_magnet"),
    (Stat::Breath, "icons/breath"),
    (Stat::SpawnRate, "upgrades/wild_soil"),
    (Stat::GoldenChance, "upgrades/golden_mushroom"),
    (Stat::CoinMultiplier, "upgrades/basket"),
    (Stat::InfestationChance, "upgrades/pest_nose"),
    (Stat::Hens, "upgrades/hens"),
    (Stat::Crows, "upgrades/crows"),
];

pub(super) fn draw(ui: &mut Ui) {
    let (words, farm, rules) = (&ui.kit.words, &ui.kit.farm, &ui.kit.rules);
    let in_day = *ui.world.resource::<State<Screen>>().get() == Screen::Day;
    let today = ui
        .world
        .get_resource::<Run>()
        .filter(|_| in_day)
        .and_then(Run::tally_so_far)
        .map_or(0, |tally| tally.total_pulled());
    let (situation, goal) = (farm.situation(rules), farm.field_goal(rules));
    let pulled = farm.pulled.saturating_add(today.into()).min(goal);
    ui.scroll("status", true, 0.0, |ui| {
        let mut columns = ui.grid(2, 16.0);
        columns.column(12.0).with(|ui| {
            ui.inset(5.0).with(|ui| {
                field_heading(ui, 27.0);
                ui.bar(LEAF, 22.0, move |_| pulled as f64 / goal as f64);
                ui.row(8.0).with(|ui| {
                    ui.note(words.counted("status-harvest", farm.harvest.number())).grow();
                    ui.note(words.progress("field-progress", pulled, goal));
                });
                ui.fact(
                    "plants/stump",
                    words.stat_name(Stat::Difficulty),
                    words.stat(Stat::Difficulty, situation.stat(rules, Stat::Difficulty)),
                );
            });
            ui.inset(8.0).node(|node| node.flex_grow = 1.0).with(|ui| {
                ui.caption(&words.get("status-records"));
                record_facts(ui);
                ui.fact("icons/star", words.get("status-best-day"), words.coins(farm.records.best_day));
                ui.fact(
                    "icons/flag",
                    words.get("status-furthest"),
                    words.count(farm.records.furthest_field.number()),
                );
            });
        });
        let mut kit = columns.inset(1.0);
        kit.caption(&words.get("status-kit"));
        for (stat, icon) in KIT {
            kit.fact(icon, words.stat_name(stat), words.stat(stat, situation.stat(rules, stat)));
        }
    });
}
