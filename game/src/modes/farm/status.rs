//! In the story: the field, the kit and the records. In a challenge: the mission and its kit.

use bevy::prelude::*;
use weeding::day::{Kit, Setup};
use weeding::{Challenge, Stat};

use super::day::run::Run;
use super::widgets::{deadlines, field_heading, mission_line, record_facts};
use crate::core::Screen;
use crate::graphics::theme::{color, font, size, space};
use crate::state::{boosted_rules, valley_bonuses};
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
    let rules = &boosted_rules(ui.world);
    let words = &ui.data.words;
    let situation = ui.data.farm.situation(rules);
    ui.scroll("status", true, space::NONE, |ui| {
        let mut columns = ui.grid(2, space::XL).stretching();
        if let Some((challenge, setup)) = &challenge {
            columns
                .inset(space::M)
                .justify(JustifyContent::SpaceBetween)
                .with(|ui| mission(ui, *challenge, setup));
            kit(
                &mut columns
                    .inset(space::XXS)
                    .justify(JustifyContent::SpaceBetween),
                "arcade-kit",
                &setup.kit,
            );
        } else {
            columns.column(space::L).with(|ui| story(ui, today));
            let mut inset = columns.inset(space::XXS);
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
    let words = &ui.data.words;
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

fn from_the_valley(ui: &mut Ui) {
    let words = &ui.data.words;
    let bonuses = valley_bonuses(ui.world);
    if bonuses.is_empty() {
        return;
    }
    let mut inset = ui.inset(space::XXS).fill(color::PANEL_GOOD);
    inset.caption(&words.get("status-valley"));
    for (stat, percent) in bonuses {
        inset.fact(
            "icons/valley",
            words.stat_name(stat),
            words.signed_percent(percent),
        );
    }
}

fn story(ui: &mut Ui, pulled_today: u32) {
    let words = &ui.data.words;
    let farm = &ui.data.farm;
    let rules = &ui.data.rules;
    let goal = farm.field_goal(rules);
    let difficulty = farm.situation(rules).stat(rules, Stat::Difficulty);
    let pulled = farm.pulled.saturating_add(pulled_today.into()).min(goal);
    ui.inset(space::XS).with(|ui| {
        field_heading(ui, font::HEADING);
        ui.bar(color::PROGRESS, size::BAR_MEDIUM, move |_| {
            pulled as f64 / goal as f64
        });
        ui.row(space::M).with(|ui| {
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
    from_the_valley(ui);
    ui.inset(space::M).stretching().with(|ui| {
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
    let words = &ui.data.words;
    let day = &ui.world.resource::<Run>().day;
    let progress = day.mission_progress();
    let score = day.score();
    ui.caption(&words.get("mission-title"));
    match challenge {
        Challenge::Arcade(level) => {
            ui.title(words.counted("arcade-level", level.number()), font::TITLE);
            mission_line(ui, setup, font::TITLE);
            ui.bar(color::PROGRESS, size::BAR_THICK, move |_| {
                progress.map_or(0.0, |(done, asked)| {
                    f64::from(done) / f64::from(asked.max(1))
                })
            });
            ui.column(space::M).with(|ui| deadlines(ui, setup));
            ui.text(words.get("arcade-about"), font::BODY);
        }
        Challenge::Contest(contest) => {
            ui.title(words.get(&format!("contest-{contest}")), font::TITLE);
            ui.fact("icons/tent", words.get("daily-score"), words.count(score));
            ui.text(words.get(&format!("contest-{contest}-about")), font::BODY);
        }
        Challenge::Daily(date) => {
            ui.title(words.date(date, "date-medium"), font::TITLE);
            ui.fact("icons/coin", words.get("daily-score"), words.count(score));
            if let Some(boss) = setup.infestation {
                ui.fact(
                    "icons/crown",
                    words.boss(boss.kind, boss.king),
                    words.seconds(boss.starts),
                );
                ui.row(space::NONE)
                    .centred()
                    .icon(&format!("bosses/{}", boss.kind), size::PICTURE_XL);
            }
            ui.text(words.get("daily-about"), font::BODY);
        }
    }
}
