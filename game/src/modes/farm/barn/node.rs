//! One upgrade as a medal. What can be bought is the brightest thing in the barn, and what is
//! finished is quiet.

use bevy::prelude::*;
use weeding::tuning::Branch;
use weeding::{Lock, Offer, Tier, Upgrade};

use super::panel::price_icon;
use super::shopping::Selection;
use crate::graphics::arch;
use crate::graphics::theme::{color, font, motion, size, space};
use crate::ui::{Ui, ViewData};

/// Each is a share of the node's side.
const ICON_SHARE: f32 = 0.68;
const SHINE_SHARE: f32 = 1.75;
const HALO_SHARE: f32 = 1.42;
const STAR_SHARE: f32 = 0.3;
const LOCK_SHARE: f32 = 0.34;
const FINISHED_SHARE: f32 = 0.84;
/// How much of the ground's colour is mixed into what is not for now.
const DULLED: f32 = 0.45;

pub(super) fn tier_color(tier: Option<Tier>) -> Color {
    match tier {
        None => color::INACTIVE,
        Some(Tier::Bronze) => color::TIER_BRONZE,
        Some(Tier::Silver) => color::TIER_SILVER,
        Some(Tier::Gold) => color::TIER_GOLD,
    }
}

/// The bank's jars have no branch, and take the colour of seeds.
pub(super) fn branch_color(branch: Option<Branch>) -> Color {
    match branch {
        None => color::TEXT_SEEDS,
        Some(Branch::Hoe) => color::BRANCH_HOE,
        Some(Branch::Yard) => color::BRANCH_YARD,
        Some(Branch::Boots) => color::BRANCH_BOOTS,
        Some(Branch::Pantry) => color::BRANCH_PANTRY,
        Some(Branch::Market) => color::BRANCH_MARKET,
    }
}

pub(super) fn dulled(color: Color) -> Color {
    color.mix(&color::STAGE, DULLED)
}

pub(super) fn tier_of(data: &ViewData, upgrade: Upgrade) -> Option<Tier> {
    Tier::at(&data.rules, upgrade, data.farm.levels.get(upgrade))
}

/// How far through its jump a node is, from 0 up to 1 and back.
pub(super) fn jump(world: &World, upgrade: Upgrade) -> f32 {
    let bought = world
        .resource::<Selection>()
        .bought
        .filter(|bought| bought.0 == upgrade);
    bought.map_or(0.0, |(_, then)| {
        arch((world.resource::<Time>().elapsed_secs() - then) / 0.3)
    })
}

fn disc<'a>(ui: &'a mut Ui, side: f32, fill: Color, rim: Color) -> Ui<'a> {
    ui.child()
        .square(side)
        .placed(Vec2::ZERO)
        .round(size::CORNER_ROUND)
        .fill(fill)
        .border(size::BORDER_THICK, rim)
        .centred()
}

/// Fills a square node of this side.
pub(super) fn draw(ui: &mut Ui, upgrade: Upgrade, side: f32) {
    let rim = branch_color(ui.data.rules.branch_of(upgrade));
    let icon = format!("upgrades/{upgrade}");
    match ui.data.farm.offer(&ui.data.rules, upgrade) {
        Offer::Locked(lock) => {
            disc(ui, side, color::STAGE_CARD, color::STAGE.darker(0.008))
                .icon(&icon, side * ICON_SHARE)
                .tinted(color::TINT_OUTLINE);
            let mark = if matches!(lock, Lock::Rival(_)) {
                "icons/cross"
            } else {
                "icons/lock"
            };
            ui.icon(mark, side * LOCK_SHARE)
                .placed(Vec2::new(0.34, -0.34) * side);
            return;
        }
        Offer::Maxed => {
            let side = side * FINISHED_SHARE;
            disc(ui, side, color::STAGE_CARD, dulled(rim))
                .icon(&icon, side * ICON_SHARE)
                .tinted(color::TINT_LOCKED);
            return;
        }
        Offer::TooDear(_) => {
            disc(ui, side, dulled(color::PANEL), rim).icon(&icon, side * ICON_SHARE);
        }
        Offer::Affordable(_) => {
            ui.icon("fx/shine", side * SHINE_SHARE)
                .placed(Vec2::ZERO)
                .animated(|age| UiTransform::from_rotation(Rot2::radians(0.6 * age)));
            ui.icon("fx/halo", side * HALO_SHARE)
                .placed(Vec2::ZERO)
                .pulsing(motion::PULSE_STRONG);
            ui.medal(&icon, side, rim);
        }
    }
    stars(ui, tier_of(ui.data, upgrade), side);
}

fn stars(ui: &mut Ui, tier: Option<Tier>, side: f32) {
    let (stars, star) = match tier {
        None => return,
        Some(tier @ Tier::Bronze) => (tier.stars(), "icons/star_bronze"),
        Some(tier @ Tier::Silver) => (tier.stars(), "icons/star_silver"),
        Some(tier @ Tier::Gold) => (tier.stars(), "icons/star"),
    };
    for index in 0..stars {
        let angle = 0.48 * (index as f32 - (stars - 1) as f32 / 2.0);
        ui.icon(star, side * STAR_SHARE)
            .placed(Vec2::new(angle.sin(), -angle.cos()) * side * 0.52);
    }
}

fn pill<'a>(ui: &'a mut Ui, fill: Color) -> Ui<'a> {
    ui.row(space::XXS)
        .centred()
        .fill(fill)
        .round(size::CORNER_M)
        .pad(space::S, space::XXS)
        .rigid()
}

/// A pill with the price, or with the field or the harvest that opens it. A tick once it is finished.
pub(super) fn price_tag(ui: &mut Ui, upgrade: Upgrade) {
    let words = &ui.data.words;
    let dark = color::DARKNESS.darker(0.008);
    let (fill, ink, price) = match ui.data.farm.offer(&ui.data.rules, upgrade) {
        Offer::Affordable(price) => (color::PANEL, color::TEXT_GOOD, price),
        Offer::TooDear(price) => (dark, color::TEXT_MUTED_ON_DARK, price),
        Offer::Maxed => {
            ui.icon("icons/check", size::ICON_XS)
                .tinted(color::TINT_LOCKED);
            return;
        }
        Offer::Locked(lock) => {
            let text = match lock {
                Lock::Field(field) => words.counted("field-number", field.number()),
                Lock::Harvest(harvest) => words.counted("status-harvest", harvest.number()),
                Lock::Parent(_) | Lock::Rival(_) => return,
            };
            pill(ui, dark)
                .bold(text, font::SMALL)
                .color(color::TEXT_MUTED_ON_DARK)
                .one_line();
            return;
        }
    };
    let mut pill = pill(ui, fill);
    pill.icon(price_icon(price), font::SMALL.height());
    pill.bold(words.price(price), font::SMALL)
        .color(ink)
        .one_line();
}

/// A pill with "7/10".
pub(super) fn level_tag(ui: &mut Ui, upgrade: Upgrade) {
    let data = ui.data;
    let level = data.words.count(data.farm.levels.get(upgrade));
    let max = data
        .rules
        .max_level(upgrade)
        .map(|max| data.words.count(max));
    let mut pill = pill(ui, color::DARKNESS.darker(0.008));
    pill.bold(
        format!("{level}/{}", max.as_deref().unwrap_or_default()),
        font::SMALL,
    )
    .color(color::TEXT_ON_DARK)
    .one_line();
    if max.is_none() {
        pill.icon("icons/infinity", size::ICON_XS);
    }
}
