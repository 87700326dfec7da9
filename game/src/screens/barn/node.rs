//! One upgrade as a medal: its tier's rim and stars, and a halo when it is affordable.

use bevy::prelude::*;
use weeding::{Lock, Offer, Tier, Upgrade};

use super::Selection;
use crate::look::arch;
use crate::look::palette::{BRONZE, CREAM, GOLD, INK, LOFT, SILVER, TAN, WOOD};
use crate::ui::{Kit, Ui};

pub(super) fn tier_color(tier: Option<Tier>) -> Color {
    match tier {
        None => TAN,
        Some(Tier::Bronze) => BRONZE,
        Some(Tier::Silver) => SILVER,
        Some(Tier::Gold) => GOLD,
    }
}

pub(super) fn tier_of(kit: &Kit, upgrade: Upgrade) -> Option<Tier> {
    Tier::at(&kit.rules, upgrade, kit.farm.levels.get(upgrade))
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
    let (offer, tier) = (
        ui.kit.farm.offer(&ui.kit.rules, upgrade),
        tier_of(ui.kit, upgrade),
    );
    let icon = format!("upgrades/{upgrade}");
    if let Offer::Locked(lock) = offer {
        let mut disc = ui
            .child()
            .size(Vec2::splat(side))
            .round(side)
            .fill(LOFT.darker(0.008))
            .border(5.0, WOOD.darker(0.1))
            .centred();
        match lock {
            Lock::Field(_) | Lock::Harvest(_) => disc.icon("icons/lock", side * 0.52),
            Lock::Rival(_) => disc
                .icon(&icon, side * 0.68)
                .tinted(Color::srgba(0.5, 0.45, 0.4, 0.35)),
            Lock::Parent(_) => disc
                .icon(&icon, side * 0.68)
                .tinted(Color::srgba(0.9, 0.8, 0.7, 0.6)),
        };
        return;
    }
    if tier == Some(Tier::Gold) {
        ui.icon("fx/shine", side * 1.75)
            .placed(Vec2::ZERO)
            .animated(|age| UiTransform::from_rotation(Rot2::radians(0.6 * age)));
    }
    if matches!(offer, Offer::Affordable(_)) {
        ui.icon("fx/halo", side * 1.42)
            .tinted(Color::WHITE.with_alpha(0.62))
            .placed(Vec2::ZERO)
            .pulsing(0.06);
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
        ui.icon(star, side * 0.3)
            .placed(Vec2::new(angle.sin(), -angle.cos()) * side * 0.52);
    }
}

/// A dark pill with "7/10", or with the field or the harvest that opens it.
pub(super) fn tag(ui: &mut Ui, upgrade: Upgrade) {
    let kit = ui.kit;
    let level = kit.words.count(kit.farm.levels.get(upgrade));
    let mut pill = ui
        .row(2.0)
        .centred()
        .fill(INK.darker(0.008))
        .round(12.0)
        .pad(10.0, 1.0)
        .rigid();
    let (text, endless) = match (
        kit.farm.offer(&kit.rules, upgrade),
        kit.rules.max_level(upgrade),
    ) {
        (Offer::Locked(Lock::Field(field)), _) => {
            (kit.words.counted("field-number", field.number()), false)
        }
        (Offer::Locked(Lock::Harvest(harvest)), _) => {
            (kit.words.counted("status-harvest", harvest.number()), false)
        }
        (Offer::Locked(Lock::Rival(_)), _) => ("—".into(), false),
        (_, Some(max)) => (format!("{level}/{}", kit.words.count(max)), false),
        (_, None) => (format!("{level}/"), true),
    };
    pill.bold(text, 15.0).color(CREAM).one_line();
    if endless {
        pill.icon("icons/infinity", 18.0);
    }
}
