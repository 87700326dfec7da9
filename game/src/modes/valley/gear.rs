//! What gear, mutations and perks do: in a fight, and on the farm.

use std::collections::BTreeSet;

use bevy::prelude::*;
use valley::pack::{Gifts, PassiveEffect};
use valley::{Comparison, Stats};
use weeding::Stat;

use super::labels::PackLabels;
use crate::graphics::theme::{color, font, size, space};
use crate::ui::Ui;

const MAX_EFFECTS: usize = 12;
const FIGHTING: [(&str, &str); 3] = [
    ("icons/sword", "valley-damage"),
    ("icons/shield", "valley-defence"),
    ("icons/heart", "valley-health"),
];

fn signed(value: f64, number: String) -> String {
    format!("{}{number}", if value < 0.0 { '-' } else { '+' })
}

/// Damage, defence and health, where they are not 0.
pub(crate) fn bonuses(ui: &mut Ui, values: [i64; 3]) {
    let words = &ui.data.words;
    for ((icon, key), value) in FIGHTING.into_iter().zip(values).filter(|it| it.1 != 0) {
        ui.fact(
            icon,
            words.get(key),
            signed(value as f64, words.count(value.unsigned_abs())),
        );
    }
}

fn farm_panel<'a>(ui: &'a mut Ui) -> Ui<'a> {
    let caption = ui.data.words.get("valley-on-farm");
    let panel = ui
        .inset(space::XXS)
        .fill(color::PANEL_GOOD)
        .pad(space::M, space::S);
    panel.with(|ui| _ = ui.caption(&caption).color(color::TEXT_GOOD))
}

pub(super) fn farm_bonuses(ui: &mut Ui, effects: &[(Stat, f64)]) {
    let words = &ui.data.words;
    if !effects.is_empty() {
        let mut panel = farm_panel(ui);
        for &(stat, percent) in effects.iter().take(MAX_EFFECTS) {
            panel.fact(
                "icons/sprout",
                words.stat_name(stat),
                words.signed_percent(percent),
            );
        }
    }
}

pub(super) fn passive_effects(ui: &mut Ui, effects: &[PassiveEffect]) {
    farm_bonuses(
        ui,
        &Vec::from_iter(effects.iter().map(|it| (it.stat, it.percent))),
    );
}

pub(crate) fn gifts(ui: &mut Ui, gifts: &Gifts) {
    let words = &ui.data.words;
    bonuses(
        ui,
        [gifts.damage_bonus, gifts.defense_bonus, gifts.max_hp_bonus].map(i64::from),
    );
    if gifts.extra_draws > 0 {
        let more = signed(1.0, words.count(gifts.extra_draws));
        ui.fact("icons/star", words.get("valley-gift-finds"), more);
    }
    for (icon, key, percent) in [
        (
            "icons/clock",
            "valley-gift-rest",
            -f64::from(gifts.rest_percent),
        ),
        (
            "icons/acorn",
            "valley-gift-sell",
            f64::from(gifts.sell_percent),
        ),
        (
            "icons/wrench",
            "valley-gift-repair",
            -f64::from(gifts.repair_percent),
        ),
    ] {
        if percent != 0.0 {
            ui.fact(icon, words.get(key), words.signed_percent(percent));
        }
    }
    passive_effects(ui, &gifts.passive_effects);
}

/// Each number that it would change, as it is and as it would be.
pub(super) fn against_worn(
    ui: &mut Ui,
    labels: &PackLabels,
    Comparison { worn, now, then }: &Comparison,
) {
    let words = &labels.words;
    let stats: BTreeSet<&Stat> = now.story.keys().chain(then.story.keys()).collect();
    let on_farm = |&stat: &Stat| {
        (
            stat,
            [now, then].map(|it| it.story.get(&stat).copied().unwrap_or(0.0)),
        )
    };
    let on_farm: Vec<_> = stats
        .into_iter()
        .map(on_farm)
        .filter(|(_, [a, b])| a != b)
        .collect();
    if !on_farm.is_empty() {
        let mut panel = farm_panel(ui);
        for (stat, percents) in on_farm.into_iter().take(MAX_EFFECTS) {
            let say = |percent| words.signed_percent(percent);
            change(
                &mut panel,
                "icons/sprout",
                words.stat_name(stat),
                percents,
                say,
            );
        }
    }
    let [now, then] = [now, then].map(|it: &Stats| [it.damage, it.defense, it.max_hp]);
    for (index, (icon, key)) in FIGHTING
        .into_iter()
        .enumerate()
        .filter(|it| now[it.0] != then[it.0])
    {
        let values = [now[index], then[index]].map(f64::from);
        change(ui, icon, words.get(key), values, |value| words.exact(value));
    }
    if let Some(worn) = worn {
        ui.bold(
            words.with("valley-instead-of", &[("item", &labels.item(worn))]),
            font::SMALL,
        )
        .color(color::TEXT_MUTED);
    }
}

fn change(
    ui: &mut Ui,
    icon: &str,
    name: String,
    [now, then]: [f64; 2],
    say: impl Fn(f64) -> String,
) {
    let mut row = ui.row(space::XS);
    row.icon(icon, size::ICON_M);
    row.text(name, font::DETAIL).grow();
    row.bold(say(now), font::SMALL)
        .color(color::TEXT_MUTED)
        .one_line();
    row.icon("icons/chevron_right", size::ICON_XS);
    let color = if then > now {
        color::TEXT_GOOD
    } else {
        color::TEXT_BAD
    };
    row.bold(say(then), font::BODY).color(color).one_line();
}
