//! In the story: the field, the kit and the records. In a challenge: the mission and its kit.

use bevy::prelude::*;
use weeding::day::{Kit, Setup};
use weeding::{Challenge, Stat};

use crate::look::palette::LEAF;
use crate::profile::{Packs, ValleyProgress};
use crate::screens::{
    Run, Screen, boosted_rules, deadlines, field_heading, mission_line, record_facts,
};
use crate::ui::Ui;

pub(super) fn draw(ui: &mut Ui) {
    let in_run = matches!(
        ui.world.resource::<State<Screen>>().get(),
        Screen::Day | Screen::Results
    );
    let run = ui.world.get_resource::<Run>().filter(|_| in_run);
    let challenge =
        run.and_then(|run| Some((run.attempt.as_ref()?.challenge, run.day.setup().clone())));
    let today = run
        .and_then(Run::story_so_far)
        .map_or(0, |tally| tally.total_pulled());
    let (valley, packs) = (
        ui.world.resource::<ValleyProgress>(),
        ui.world.resource::<Packs>(),
    );
    let rules = &boosted_rules(&ui.kit.rules, valley, packs, ui.world.resource());
    let (words, situation) = (&ui.kit.words, ui.kit.farm.situation(rules));
    ui.scroll("status", true, 0.0, |ui| {
        let mut columns = ui.grid(2, 16.0).node(|node| node.flex_grow = 1.0);
        if let Some((challenge, setup)) = &challenge {
            columns
                .inset(10.0)
                .justify(JustifyContent::SpaceBetween)
                .with(|ui| mission(ui, *challenge, setup));
            kit(
                &mut columns.inset(1.0).justify(JustifyContent::SpaceBetween),
                "arcade-kit",
                &setup.kit,
            );
        } else {
            columns.column(12.0).with(|ui| story(ui, today));
            let mut inset = columns.inset(1.0);
            kit(&mut inset, "status-kit", &Kit::new(rules, &situation));
            for (stat, icon) in [
                (Stat::CoinMultiplier, "upgrades/basket"),
                (Stat::InfestationChance, "upgrades/pest_nose"),
            ] {
                inset.fact(
                    icon,
                    words.stat_name(stat),
                    words.stat(stat, situation.stat(rules, stat)),
                );
            }
        }
    });
}

fn kit(ui: &mut Ui, caption: &str, kit: &Kit) {
    let words = &ui.kit.words;
    ui.caption(&words.get(caption));
    for (stat, icon, value) in [
        (Stat::Damage, "upgrades/sharp_hoe", kit.damage),
        (Stat::StrikeInterval, "upgrades/rhythm", kit.strike_interval),
        (Stat::Radius, "upgrades/wide_swing", kit.radius),
        (Stat::CritChance, "upgrades/true_strike", kit.crit_chance),
        (Stat::StompDamage, "upgrades/stomp", kit.stomp_damage),
        (
            Stat::StompCooldown,
            "upgrades/steel_boots",
            kit.stomp_cooldown,
        ),
        (
            Stat::MagnetRadius,
            "upgrades/horseshoe_magnet",
            kit.magnet_radius,
        ),
        (Stat::Breath, "icons/breath", kit.breath),
        (Stat::SpawnRate, "upgrades/wild_soil", kit.spawn_rate),
        (
            Stat::GoldenChance,
            "upgrades/golden_mushroom",
            kit.golden_chance,
        ),
        (Stat::Hens, "upgrades/hens", kit.hens.into()),
        (Stat::Crows, "upgrades/crows", kit.crows.into()),
    ] {
        ui.fact(icon, words.stat_name(stat), words.stat(stat, value));
    }
}

fn story(ui: &mut Ui, pulled_today: u32) {
    let (words, farm, rules) = (&ui.kit.words, &ui.kit.farm, &ui.kit.rules);
    let (goal, difficulty) = (
        farm.field_goal(rules),
        farm.situation(rules).stat(rules, Stat::Difficulty),
    );
    let pulled = farm.pulled.saturating_add(pulled_today.into()).min(goal);
    ui.inset(5.0).with(|ui| {
        field_heading(ui, 27.0);
        ui.bar(LEAF, 22.0, move |_| pulled as f64 / goal as f64);
        ui.row(8.0).with(|ui| {
            ui.note(words.counted("status-harvest", farm.harvest.number()))
                .grow();
            ui.note(words.progress("field-progress", pulled, goal));
        });
        ui.fact(
            "plants/stump",
            words.stat_name(Stat::Difficulty),
            words.stat(Stat::Difficulty, difficulty),
        );
    });
    ui.inset(8.0).node(|node| node.flex_grow = 1.0).with(|ui| {
        ui.caption(&words.get("status-records"));
        record_facts(ui);
        ui.fact(
            "icons/star",
            words.get("status-best-day"),
            words.coins(farm.records.best_day),
        );
        ui.fact(
            "icons/flag",
            words.get("status-furthest"),
            words.count(farm.records.furthest_field.number()),
        );
    });
}

fn mission(ui: &mut Ui, challenge: Challenge, setup: &Setup) {
    let (words, day) = (&ui.kit.words, &ui.world.resource::<Run>().day);
    let (progress, score) = (day.mission_progress(), day.score());
    ui.caption(&words.get("mission-title"));
    match challenge {
        Challenge::Arcade(level) => {
            ui.title(words.counted("arcade-level", level.number()), 30.0);
            mission_line(ui, setup, 30.0);
            ui.bar(LEAF, 28.0, move |_| {
                progress.map_or(0.0, |(done, asked)| {
                    f64::from(done) / f64::from(asked.max(1))
                })
            });
            ui.column(8.0).with(|ui| deadlines(ui, setup));
            ui.text(words.get("arcade-about"), 17.0);
        }
        Challenge::Daily(date) => {
            ui.title(words.date(date, "date-medium"), 30.0);
            ui.fact("icons/coin", words.get("daily-score"), words.count(score));
            if let Some(boss) = setup.infestation {
                ui.fact(
                    "icons/crown",
                    words.boss(boss.kind, boss.king),
                    words.seconds(boss.starts),
                );
                ui.row(0.0)
                    .centred()
                    .icon(&format!("bosses/{}", boss.kind), 150.0);
            }
            ui.text(words.get("daily-about"), 17.0);
        }
    }
}
