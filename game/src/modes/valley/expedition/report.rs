//! What a trip brought.

use bevy::prelude::*;
use valley::Grade;
use valley::pack::Reward;

use super::trip::Trip;
use crate::graphics::theme::{color, font, motion, size, space};
use crate::modes::valley::labels::PackLabels;
use crate::modes::valley::{ValleyTab, frame, hero, traveller};
use crate::state::ValleyProgress;
use crate::ui::{Style, Ui, news_pills, report_page};

const LOOT_WIDTH: f32 = 142.0;
const MAX_SHOWN: usize = 60;

pub(super) fn draw(ui: &mut Ui) {
    let words = &ui.data.words;
    let trip = ui.world.resource::<Trip>();
    let (labels, report) = (trip.labels.clone(), trip.report.clone());
    let (icon, title) = match report.grade {
        Grade::Failed => ("icons/cross", "valley-grade-failed"),
        _ if !report.won => ("icons/heart", "valley-defeat"),
        Grade::Passed => ("icons/check", "valley-grade-passed"),
        Grade::Well => ("icons/star", "valley-grade-well"),
    };
    let content = |ui: &mut Ui| {
        ui.note(labels.place(&report.area, report.level))
            .text_centred();
        if !report.won {
            setback(ui, &labels, report.grade);
        }
        loot(ui, &labels, &report.loot, report.won);
        news(ui, &labels);
        new_perks(ui, &labels);
    };
    report_page(ui, icon, words.get(title), content, |ui| {
        let is_calm = |world: &World| world.resource::<Trip>().is_calm;
        let row = ui
            .row(space::L)
            .align(AlignItems::Stretch)
            .min_height(size::MAIN_BUTTON);
        row.follow(is_calm, |ui, &is_calm| _ = is_calm.then(|| ways_on(ui)));
    });
}

fn ways_on(ui: &mut Ui) {
    let trip = ui.world.resource::<Trip>();
    let (home, plan) = (trip.home(), trip.plan.clone());
    if trip.report.grade == Grade::Failed && !trip.is_trial {
        ui.button("valley-back", Style::Plain, Some("icons/door"))
            .leads_to(home)
            .way_back();
        ui.main_button("valley-try-again")
            .on_press(move |world| Trip::set_out(world, plan.clone(), false));
    } else {
        ui.main_button("summary-onward")
            .leads_to(home)
            .width(size::BUTTON_WIDEST)
            .way_back();
    }
}

fn setback(ui: &mut Ui, labels: &PackLabels, grade: Grade) {
    let trip = ui.world.resource::<Trip>();
    let outfit = trip.outfit();
    let key = match grade {
        Grade::Failed if !trip.was_knocked_out() => {
            format!(
                "valley-failed-{}",
                crate::modes::valley::labels::looks(trip.kind).game
            )
        }
        _ => "valley-defeat-about".into(),
    };
    let height = ui.units(size::PICTURE_XL);
    let mut row = ui.row(space::XXXL);
    hero::acting(
        &mut row,
        labels,
        &outfit,
        height,
        |_| 1.0,
        |_| hero::Face::Hurt,
    );
    row.advice(labels.words.get(&key))
        .fill(color::PANEL_BAD)
        .grow();
}

fn loot(ui: &mut Ui, labels: &PackLabels, loot: &[Reward], is_kept: bool) {
    let mut row = ui
        .row(space::M)
        .centred()
        .align(AlignItems::Stretch)
        .wrapping();
    for (order, reward) in Reward::heaped(loot).iter().take(MAX_SHOWN).enumerate() {
        let cell = row
            .inset(space::XXS)
            .width(LOOT_WIDTH)
            .pad(space::S, space::M);
        let cell = cell
            .align(AlignItems::Center)
            .popping_after(motion::in_turn(order));
        let mut cell = cell.fill(if is_kept {
            color::INSET
        } else {
            color::PANEL_BAD
        });
        labels.reward_icon(&mut cell, reward, size::ICON_XXXL);
        cell.bold(labels.reward(reward), font::SMALL).text_centred();
    }
}

fn news(ui: &mut Ui, labels: &PackLabels) {
    let words = &labels.words;
    let trip = ui.world.resource::<Trip>();
    let report = &trip.report;
    let is_kept = report.won && !trip.is_trial;
    let hurt = report
        .fights
        .last()
        .filter(|_| report.won)
        .map_or(0, |it| trip.stats.hp - it.hp);
    let waiting = ui.world.resource::<ValleyProgress>().player.in_crate();
    let is_crated =
        |it: &Reward| matches!(it, Reward::Item { item_key, .. } if waiting.contains_key(item_key));
    let tool = report
        .tool
        .as_ref()
        .map(|key| labels.item(key))
        .unwrap_or_default();
    let opened = trip.opened.unwrap_or_default();
    let news = [
        (
            trip.opened.is_some(),
            "icons/flag",
            words.counted("valley-level-open", opened),
            color::REWARD,
        ),
        (
            report.won && report.grade == Grade::Well,
            "icons/chest",
            words.counted("valley-extra-finds", trip.extra_draws),
            color::REWARD,
        ),
        (
            report.xp > 0,
            "icons/star",
            words.counted("valley-xp", report.xp),
            color::PANEL_GOOD,
        ),
        (
            is_kept && frame::has_news(ui.world, ValleyTab::Board),
            "icons/letter",
            words.get("valley-request-ready"),
            color::PANEL_GOOD,
        ),
        (
            hurt > 0,
            "icons/heart",
            words.counted("valley-hurt", hurt),
            color::PANEL_BAD,
        ),
        (
            report.tool_broke,
            "icons/wrench",
            words.with("valley-tool-broke", &[("item", &tool)]),
            color::PANEL_BAD,
        ),
        (
            is_kept && report.loot.iter().any(is_crated),
            "icons/crate",
            words.get("valley-crated"),
            color::INSET,
        ),
        (
            trip.is_trial,
            "icons/wrench",
            words.get("workshop-trial"),
            color::INSET,
        ),
    ];
    news_pills(ui, news);
}

fn new_perks(ui: &mut Ui, labels: &PackLabels) {
    let trip = ui.world.resource::<Trip>();
    let before = trip.player_before().xp();
    let after = before + if trip.is_trial { 0 } else { trip.report.xp };
    for perk in labels.catalogue.perks_between(before, after) {
        let level = labels.catalogue.standing(perk.xp).level;
        let mut panel = ui.inset(space::XXS).border(size::BORDER, color::REWARD);
        panel.caption(&labels.words.counted("valley-level-up", level));
        traveller::perk(&mut panel, labels, perk);
    }
}
