//! The side panel: an upgrade's effect now and after buying, its tier and its price.

use bevy::prelude::*;
use weeding::{Lock, Offer, Price, Purchases, Stat, Tier, Upgrade};

use super::node::{branch_color, tier_color, tier_of};
use super::shopping::buy_upgrade;
use crate::graphics::theme::{Length, TextSize, color, font, motion, size, space};
use crate::ui::{Style, Ui};

/// A window this tall has room for a large picture of the upgrade.
const SHOWS_OFF_FROM: f32 = 860.0;
const LARGE_HALO: f32 = 230.0;

/// However cheap a tuning file makes an endless upgrade.
const MAX_AT_ONCE: u32 = 99;

const BUY_HEIGHT: Length = Length::new(64.0, 44.0);

pub(super) fn draw(ui: &mut Ui, upgrade: Upgrade) {
    let data = ui.data;
    let offer = data.farm.offer(&data.rules, upgrade);
    ui.scroll("upgrade", true, space::M_SQUEEZED, |ui| {
        heading(ui, upgrade);
        let about = data.words.get(&format!("upgrade-{upgrade}-about"));
        // With little room, the numbers come first.
        if data.viewport.is_compact() {
            effects(ui, upgrade, offer, font::LABEL);
            rivals(ui, upgrade, offer);
            ui.text(about, font::BODY);
        } else {
            ui.text(about, font::LABEL);
            effects(ui, upgrade, offer, font::TITLE);
            rivals(ui, upgrade, offer);
            let mut spare = ui.row(space::NONE).centred().stretching();

            if data.viewport.room().y >= SHOWS_OFF_FROM {
                spare
                    .icon("fx/halo", LARGE_HALO)
                    .pulsing(motion::PULSE_FAINT)
                    .centred()
                    .icon(&format!("upgrades/{upgrade}"), size::PICTURE_XL);
            }
            next_tier(ui, upgrade);
        }
    });
    let mut buttons = ui.row(space::S).align(AlignItems::Stretch).rigid();
    buy_button(&mut buttons, upgrade, offer);
    bulk_buttons(&mut buttons, upgrade);
}

/// Ten levels, and the most that the wallet allows, where those are more than one.
fn bulk_buttons(ui: &mut Ui, upgrade: Upgrade) {
    let data = ui.data;
    let most =
        Purchases::default().buy_up_to(&mut data.farm.clone(), &data.rules, upgrade, MAX_AT_ONCE);
    for (name, levels, is_offered) in [("buy/ten", 10, most > 10), ("buy/most", most, most > 1)] {
        if is_offered {
            let text = data.words.factor(levels.into());
            ui.button_with(name, Style::Good, |ui| {
                _ = ui.label(text, Style::Good, font::BODY).one_line();
            })
            .without_click()
            .on_press(move |world| buy_upgrade(world, upgrade, levels));
        }
    }
}

fn heading(ui: &mut Ui, upgrade: Upgrade) {
    let words = &ui.data.words;
    let tier = tier_of(ui.data, upgrade);
    let level = words.count(ui.data.farm.levels.get(upgrade));
    let level = match ui.data.rules.max_level(upgrade) {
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
    let branch = ui.data.rules.branch_of(upgrade);
    let mut row = ui.row(space::L);
    row.medal(
        &format!("upgrades/{upgrade}"),
        size::PICTURE_M,
        branch_color(branch),
    );
    let mut names = row.column(space::XXS).grow();
    if let Some(branch) = branch {
        names.caption(&words.get(&format!("branch-{branch}")));
    }
    names.title(words.upgrade(upgrade), font::HEADING);
    names.note(tier.map_or(level.clone(), with_tier));
}

fn effects(ui: &mut Ui, upgrade: Upgrade, offer: Offer, size: TextSize) {
    let words = &ui.data.words;
    let rules = &ui.data.rules;
    let now = ui.data.farm.situation(rules);
    let after = now
        .clone()
        .with_level(upgrade, now.levels.get(upgrade).saturating_add(1));
    let has_garden = ui.data.farm.has_garden(rules);
    let mut inset = ui.inset(space::NONE).pad(space::L, space::M_SQUEEZED);
    let stats: Vec<Stat> = rules
        .stats_changed_by(upgrade)
        .filter(|stat| has_garden || !stat.needs_tin())
        .collect();
    // Several must fit where one large one does.
    let size = if stats.len() > 1 { font::BODY } else { size };
    for stat in stats {
        inset.caption(&words.stat_name(stat));
        let mut row = inset.row(space::M);
        row.bold(words.stat(stat, now.stat(rules, stat)), size)
            .one_line();
        if offer != Offer::Maxed {
            row.icon("icons/arrow_right", size.height());
            row.bold(words.stat(stat, after.stat(rules, stat)), size)
                .color(color::TEXT_GOOD)
                .one_line();
        }
    }
}

/// Said while the choice is still to be made.
fn rivals(ui: &mut Ui, upgrade: Upgrade, offer: Offer) {
    let words = &ui.data.words;
    let rules = &ui.data.rules;
    let names: Vec<String> = rules
        .rivals(upgrade)
        .map(|rival| words.upgrade(rival))
        .collect();
    let is_made =
        ui.data.farm.levels.get(upgrade) > 0 || matches!(offer, Offer::Locked(Lock::Rival(_)));
    if !names.is_empty() && !is_made {
        ui.bold(
            words.with("upgrade-rules-out", &[("names", &names.join(", "))]),
            font::BODY,
        )
        .color(color::TEXT_BAD);
    }
}

fn next_tier(ui: &mut Ui, upgrade: Upgrade) {
    let words = &ui.data.words;
    let rules = &ui.data.rules;
    let level = ui.data.farm.levels.get(upgrade);
    let text = Tier::after(rules, upgrade, level).map_or(words.get("tier-top"), |tier| {
        words.counted_with(
            "tier-next",
            tier.level(rules, upgrade) - level,
            &[("tier", &words.get(&format!("tier-{tier}")))],
        )
    });
    let share = f64::from(level) / f64::from(Tier::Gold.level(rules, upgrade));
    let color = tier_of(ui.data, upgrade).map_or(color::PROGRESS, |tier| tier_color(Some(tier)));
    let mut block = ui.column(space::XS);
    block.note(text);
    block.bar(color, size::BAR_SLIM, move |_| share);
}

fn buy_button(ui: &mut Ui, upgrade: Upgrade, offer: Offer) {
    let words = &ui.data.words;
    let style = if matches!(offer, Offer::Affordable(_)) {
        Style::Good
    } else {
        Style::Unavailable
    };
    let (text, icon, size) = match offer {
        Offer::Affordable(price) | Offer::TooDear(price) => (
            words.with("buy", &[("price", &words.price(price))]),
            price_icon(price),
            font::SUBHEADING,
        ),
        Offer::Locked(Lock::Field(field)) => (
            words.counted("buy-needs-field", field.number()),
            "icons/lock",
            font::LABEL,
        ),
        Offer::Locked(Lock::Parent(parent)) => (
            words.with("buy-needs-parent", &[("name", &words.upgrade(parent))]),
            "icons/lock",
            font::LABEL,
        ),
        Offer::Locked(Lock::Harvest(harvest)) => (
            words.counted("buy-needs-harvest", harvest.number()),
            "icons/lock",
            font::LABEL,
        ),
        Offer::Locked(Lock::Rival(rival)) => (
            words.with("buy-ruled-out", &[("name", &words.upgrade(rival))]),
            "icons/lock",
            font::LABEL,
        ),
        Offer::Maxed => (words.get("buy-maxed"), "icons/star", font::LABEL),
    };
    let button = ui.button_with("buy", style, |ui| {
        ui.label(text, style, size);
        ui.icon(icon, size::ICON_M);
    });
    let button = button
        .without_click()
        .on_press(move |world| buy_upgrade(world, upgrade, 1))
        .grow();
    let min_height = button.units(BUY_HEIGHT).max(button.data.viewport.target());
    button.min_height(min_height);
}

pub(super) fn price_icon(price: Price) -> &'static str {
    match price {
        Price::Coins(_) => "icons/coin",
        Price::Seeds(_) => "icons/seed",
    }
}
