//! The hero's own card: stats, bonuses on the farm, perks and titles.

use bevy::prelude::*;
use valley::Player;
use valley::pack::Perk;

use super::labels::PackLabels;
use super::{gear, visit};
use crate::graphics::theme::{color, font, size, space};
use crate::ui::{Style, Ui};

const MAX_LISTED: usize = 40;

pub(super) fn card(ui: &mut Ui, labels: &PackLabels, player: &Player) {
    let words = &labels.words;
    let name = player
        .title()
        .map_or_else(|| words.get("valley-you"), |title| labels.title(title));
    ui.title(name, font::SUBHEADING).rigid();
    ui.scroll("traveller", false, space::XS, |ui| {
        stats(ui);
        next_perk(ui, labels, player);
        if !player.in_crate().is_empty() {
            let mut inset = ui.inset(space::XXS);
            inset.remark("icons/crate", words.get("valley-crate"));
            for (key, &qty) in player.in_crate().iter().take(MAX_LISTED) {
                inset.note(labels.items(key, qty));
            }
        }
        titles(ui, labels, player);
    });
}

pub(super) fn stats(ui: &mut Ui) {
    let words = &ui.data.words;
    let stats = visit::preview(ui.world, |visit, _| visit.stats());
    if stats.story.is_empty() {
        ui.inset(space::NONE)
            .fill(color::PANEL_GOOD)
            .remark("icons/sprout", words.get("valley-no-bonus"));
    }
    gear::farm_bonuses(ui, &Vec::from_iter(stats.story));
    let health = words.progress("number-of", stats.hp.into(), stats.max_hp.into());
    ui.fact("icons/heart", words.get("valley-health"), health);
    ui.fact(
        "icons/sword",
        words.get("valley-damage"),
        words.count(stats.damage),
    );
    ui.fact(
        "icons/shield",
        words.get("valley-defence"),
        words.count(stats.defense),
    );
}

pub(super) fn next_perk(ui: &mut Ui, labels: &PackLabels, player: &Player) {
    let words = &labels.words;
    let standing = labels.catalogue.standing(player.xp());
    let Some(next) = standing.next else {
        return;
    };
    let (earned, needed) = standing.progress;
    let mut inset = ui.inset(space::XXS).pad(space::M, space::S);
    inset.caption(&words.counted("valley-at-level", standing.level + 1));
    perk(&mut inset, labels, next);
    inset.bar(color::REWARD, size::BAR_SLIM, move |_| {
        earned as f64 / needed as f64
    });
    inset.note(words.counted("valley-xp-to-go", needed - earned));
}

pub(super) fn perk(ui: &mut Ui, labels: &PackLabels, perk: &Perk) {
    ui.title(labels.name(&perk.name), font::PROSE);
    gear::gifts(ui, &perk.gifts);
}

fn titles(ui: &mut Ui, labels: &PackLabels, player: &Player) {
    if !player.titles().is_empty() {
        ui.caption(&labels.words.get("valley-titles"));
    }
    for title in player.titles().iter().take(MAX_LISTED) {
        let wanted = Some(title.clone()).filter(|title| player.title() != Some(title));
        let style = if wanted.is_some() {
            Style::Plain
        } else {
            Style::Good
        };
        let button = ui.button_with(&format!("title/{title}"), style, |ui| {
            ui.icon("icons/ribbon", size::ICON_M);
            ui.label(labels.title(title), style, font::LABEL);
        });
        button.on_press(move |world| {
            visit::perform(world, |visit, _| visit.wear_title(wanted.as_deref()));
        });
    }
}
