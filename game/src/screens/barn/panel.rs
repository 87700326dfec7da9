//! The side panel: an upgrade's effect now and after buying, its tier and its price.

use bevy::prelude::*;
use weeding::{Lock, Offer, Price, Tier, Upgrade};

use super::node::{tier_color, tier_of};
use crate::action::Action;
use crate::look::palette::{DEEP_LEAF, DEEP_RED, LEAF};
use crate::ui::{Style, Ui};

pub(super) fn draw(ui: &mut Ui, upgrade: Upgrade) {
    let (kit, compact) = (ui.kit, ui.kit.viewport.is_compact());
    let offer = kit.farm.offer(&kit.rules, upgrade);
    ui.scroll("upgrade", true, if compact { 6.0 } else { 8.0 }, |ui| {
        heading(ui, upgrade, compact);
        let about = kit.words.get(&format!("upgrade-{upgrade}-about"));
        // With little room, the numbers come first.
        if compact {
            effects(ui, upgrade, offer, 21.0);
            rivals(ui, upgrade, offer);
            ui.text(about, 16.0);
        } else {
            ui.text(about, 19.0);
            effects(ui, upgrade, offer, 32.0);
            rivals(ui, upgrade, offer);
            let mut spare = ui.row(0.0).centred().node(|node| node.flex_grow = 1.0);
            // A tall window has room to show it off.
            if kit.viewport.room().y >= 860.0 {
                spare
                    .icon("fx/halo", 230.0)
                    .pulsing(0.02)
                    .centred()
                    .icon(&format!("upgrades/{upgrade}"), 150.0);
            }
            next_tier(ui, upgrade);
        }
    });
    buy_button(ui, offer, compact);
}

fn heading(ui: &mut Ui, upgrade: Upgrade, compact: bool) {
    let (words, tier) = (&ui.kit.words, tier_of(ui.kit, upgrade));
    let level = words.count(ui.kit.farm.levels.get(upgrade));
    let level = match ui.kit.rules.max_level(upgrade) {
        Some(max) => words.with("level-of", &[("level", &level), ("max", &words.count(max))]),
        None => words.with("level-endless", &[("level", &level)]),
    };
    let with_tier = |tier| {
        words.with(
            "level-and-tier",
            &[
                ("level", &level),
                ("tier", &words.get(&format!("tier-{tier}"))),
            ],
        )
    };
    let mut row = ui.row(12.0);
    row.medal(
        &format!("upgrades/{upgrade}"),
        if compact { 54.0 } else { 78.0 },
        tier_color(tier),
    );
    let mut names = row.column(2.0).grow();
    names.title(words.upgrade(upgrade), if compact { 22.0 } else { 27.0 });
    names.note(tier.map_or(level.clone(), with_tier));
}

fn effects(ui: &mut Ui, upgrade: Upgrade, offer: Offer, size: f32) {
    let (words, rules) = (&ui.kit.words, &ui.kit.rules);
    let now = ui.kit.farm.situation(rules);
    let after = now
        .clone()
        .with_level(upgrade, now.levels.get(upgrade).saturating_add(1));
    let mut inset = ui.inset(0.0).pad(14.0, size * 0.3);
    for stat in rules.stats_changed_by(upgrade) {
        inset.caption(&words.stat_name(stat));
        let mut row = inset.row(10.0);
        row.bold(words.stat(stat, now.stat(rules, stat)), size)
            .one_line();
        if offer != Offer::Maxed {
            row.icon("icons/arrow_right", size);
            row.bold(words.stat(stat, after.stat(rules, stat)), size)
                .color(DEEP_LEAF)
                .one_line();
        }
    }
}

/// Said while the choice is still to be made.
fn rivals(ui: &mut Ui, upgrade: Upgrade, offer: Offer) {
    let (words, rules) = (&ui.kit.words, &ui.kit.rules);
    let names: Vec<String> = rules
        .rivals(upgrade)
        .map(|rival| words.upgrade(rival))
        .collect();
    let is_made =
        ui.kit.farm.levels.get(upgrade) > 0 || matches!(offer, Offer::Locked(Lock::Rival(_)));
    if !names.is_empty() && !is_made {
        ui.bold(
            words.with("upgrade-rules-out", &[("names", &names.join(", "))]),
            16.0,
        )
        .color(DEEP_RED);
    }
}

fn next_tier(ui: &mut Ui, upgrade: Upgrade) {
    let (words, rules, level) = (
        &ui.kit.words,
        &ui.kit.rules,
        ui.kit.farm.levels.get(upgrade),
    );
    let text = Tier::after(rules, upgrade, level).map_or(words.get("tier-top"), |tier| {
        words.counted_with(
            "tier-next",
            tier.level(rules, upgrade) - level,
            &[("tier", &words.get(&format!("tier-{tier}")))],
        )
    });
    let share = f64::from(level) / f64::from(Tier::Gold.level(rules, upgrade));
    let color = tier_of(ui.kit, upgrade).map_or(LEAF, |tier| tier_color(Some(tier)));
    let mut block = ui.column(4.0);
    block.note(text);
    block.bar(color, 18.0, move |_| share);
}

fn buy_button(ui: &mut Ui, offer: Offer, compact: bool) {
    let words = &ui.kit.words;
    let style = if matches!(offer, Offer::Affordable(_)) {
        Style::Good
    } else {
        Style::Unavailable
    };
    let (text, icon, size) = match offer {
        Offer::Affordable(price) | Offer::TooDear(price) => (
            words.with("buy", &[("price", &words.price(price))]),
            price_icon(price),
            if compact { 21.0 } else { 25.0 },
        ),
        Offer::Locked(Lock::Field(field)) => (
            words.counted("buy-needs-field", field.number()),
            "icons/lock",
            19.0,
        ),
        Offer::Locked(Lock::Parent(parent)) => (
            words.with("buy-needs-parent", &[("name", &words.upgrade(parent))]),
            "icons/lock",
            19.0,
        ),
        Offer::Locked(Lock::Harvest(harvest)) => (
            words.counted("buy-needs-harvest", harvest.number()),
            "icons/lock",
            19.0,
        ),
        Offer::Locked(Lock::Rival(rival)) => (
            words.with("buy-ruled-out", &[("name", &words.upgrade(rival))]),
            "icons/lock",
            19.0,
        ),
        Offer::Maxed => (words.get("buy-maxed"), "icons/star", 21.0),
    };
    let button = ui.button_with(Action::BuySelected, style, |ui| {
        ui.label(text, style, size);
        ui.icon(icon, 30.0);
    });
    if !compact {
        button.node(|node| node.min_height = px(64));
    }
}

pub(super) fn price_icon(price: Price) -> &'static str {
    match price {
        Price::Coins(_) => "icons/coin",
        Price::Seeds(_) => "icons/seed",
    }
}
