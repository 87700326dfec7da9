//! One upgrade as a medal: its tier's rim and stars, and a halo when it is affordable.

use bevy::prelude::*;
use weeding::{Lock, Offer, Tier, Upgrade};

use super::shopping::Selection;
use crate::graphics::arch;
use crate::graphics::theme::{color, font, motion, size, space};
use crate::ui::{Ui, ViewData};

/// Each is a share of the node's side.
const ICON_SHARE: f32 = 0.68;
const SHINE_SHARE: f32 = 1.75;
const HALO_SHARE: f32 = 1.42;
const STAR_SHARE: f32 = 0.3;

pub(super) fn tier_color(tier: Option<Tier>) -> Color {
    match tier {
        None => color::INACTIVE,
        Some(Tier::Bronze) => color::TIER_BRONZE,
        Some(Tier::Silver) => color::TIER_SILVER,
        Some(Tier::Gold) => color::TIER_GOLD,
    }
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

/// Fills a square node of this side.
pub(super) fn draw(ui: &mut Ui, upgrade: Upgrade, side: f32) {
    let offer = ui.data.farm.offer(&ui.data.rules, upgrade);
    let tier = tier_of(ui.data, upgrade);
    let icon = format!("upgrades/{upgrade}");
    if let Offer::Locked(lock) = offer {
        let mut disc = ui
            .child()
            .square(side)
            .round(size::CORNER_ROUND)
            .fill(color::STAGE.darker(0.008))
            .border(size::BORDER_THICK, color::STAGE_OUTLINE.darker(0.1))
            .centred();
        match lock {
            Lock::Field(_) | Lock::Harvest(_) => disc.icon("icons/lock", side * 0.52),
            Lock::Rival(_) => disc
                .icon(&icon, side * ICON_SHARE)
                .tinted(color::TINT_RULED_OUT),
            Lock::Parent(_) => disc
                .icon(&icon, side * ICON_SHARE)
                .tinted(color::TINT_LOCKED),
        };
        return;
    }
    if tier == Some(Tier::Gold) {
        ui.icon("fx/shine", side * SHINE_SHARE)
            .placed(Vec2::ZERO)
            .animated(|age| UiTransform::from_rotation(Rot2::radians(0.6 * age)));
    }
    if matches!(offer, Offer::Affordable(_)) {
        ui.icon("fx/halo", side * HALO_SHARE)
            .tinted(Color::WHITE.with_alpha(0.62))
            .placed(Vec2::ZERO)
            .pulsing(motion::PULSE_STRONG);
    }
    ui.medal(&icon, side, tier_color(tier));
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

/// A dark pill with "7/10", or with the field or the harvest that opens it.
pub(super) fn tag(ui: &mut Ui, upgrade: Upgrade) {
    let data = ui.data;
    let level = data.words.count(data.farm.levels.get(upgrade));
    let mut pill = ui
        .row(space::XXS)
        .centred()
        .fill(color::DARKNESS.darker(0.008))
        .round(size::CORNER_M)
        .pad(space::M, space::XXS)
        .rigid();
    let (text, endless) = match (
        data.farm.offer(&data.rules, upgrade),
        data.rules.max_level(upgrade),
    ) {
        (Offer::Locked(Lock::Field(field)), _) => {
            (data.words.counted("field-number", field.number()), false)
        }
        (Offer::Locked(Lock::Harvest(harvest)), _) => (
            data.words.counted("status-harvest", harvest.number()),
            false,
        ),
        (Offer::Locked(Lock::Rival(_)), _) => ("—".into(), false),
        (_, Some(max)) => (format!("{level}/{}", data.words.count(max)), false),
        (_, None) => (format!("{level}/"), true),
    };
    pill.bold(text, font::SMALL)
        .color(color::TEXT_ON_DARK)
        .one_line();
    if endless {
        pill.icon("icons/infinity", size::ICON_XS);
    }
}
