//! The hero, as a paper doll. Measures are those of `valley/hero/body.svg`, from its middle.

use bevy::prelude::*;
use valley::{ItemKey, Player, Slot};

use super::labels::PackLabels;
use crate::graphics::theme::space;
use crate::ui::{Kept, Ui};

const CANVAS: Vec2 = Vec2::new(300.0, 400.0);
const SHOULDER: Vec2 = Vec2::new(30.0, 25.0);
const ARM_SIDE: f32 = 300.0;
/// From the shoulder: the middle of a tool whose handle is in the fist, and its far end.
const TOOL: Vec2 = Vec2::new(119.0, -44.0);
const TOOL_TIP: Vec2 = Vec2::new(158.0, -100.0);
const TOOL_SIDE: f32 = 170.0;
/// Clockwise from straight ahead, in radians.
const ARM_HOLDING: f32 = 0.35;
const ARM_IDLE: f32 = 1.15;

#[derive(Clone, Default)]
pub(super) struct Outfit {
    armour: Option<ItemKey>,
    cape: Option<ItemKey>,
    pub(super) held: Option<ItemKey>,
}

#[derive(Clone, Copy, PartialEq, strum::Display)]
#[strum(serialize_all = "snake_case")]
pub(super) enum Face {
    Calm,
    Glad,
    Hurt,
}

impl Outfit {
    /// With the weapon in hand.
    pub(super) fn of(player: &Player) -> Self {
        Self {
            armour: player.equipped(Slot::Armour).cloned(),
            cape: player.equipped(Slot::Cape).cloned(),
            held: player.equipped(Slot::Weapon).cloned(),
        }
    }

    pub(super) fn has(&self, key: &ItemKey) -> bool {
        [&self.armour, &self.cape, &self.held]
            .into_iter()
            .flatten()
            .any(|it| it == key)
    }

    pub(super) fn holding(self, held: Option<ItemKey>) -> Self {
        Self { held, ..self }
    }
}

/// Where the end of the tool is, for a hero this tall whose arm is straight ahead.
pub(super) fn tool_tip(height: f32) -> Vec2 {
    (SHOULDER + TOOL_TIP) * height / CANVAS.y
}

/// At ease, and breathing.
pub(super) fn standing<'a>(
    ui: &'a mut Ui,
    labels: &PackLabels,
    outfit: &Outfit,
    height: f32,
) -> Ui<'a> {
    let rest = if outfit.held.is_some() {
        ARM_HOLDING
    } else {
        ARM_IDLE
    };
    let sway =
        move |world: &World| rest + 0.05 * (2.0 * world.resource::<Time>().elapsed_secs()).sin();
    acting(ui, labels, outfit, height, sway, |_| Face::Calm)
}

/// `arm` is how far it is turned, clockwise from straight ahead.
pub(super) fn acting<'a>(
    ui: &'a mut Ui,
    labels: &PackLabels,
    outfit: &Outfit,
    height: f32,
    arm: impl Fn(&World) -> f32 + Kept,
    face: impl Fn(&World) -> Face + Kept,
) -> Ui<'a> {
    let scale = height / CANVAS.y;
    let layer = move |ui: &mut Ui, name: &str| {
        ui.picture(&format!("valley/hero/{name}"), height)
            .placed(Vec2::ZERO);
    };
    // A pack's gear looks like the built-in gear whose icon it has, or else plain.
    let garment = |ui: &mut Ui, key: &Option<ItemKey>, plain: &str| {
        let Some(item) = key.as_ref().and_then(|key| labels.catalogue.items.get(key)) else {
            return;
        };
        let icon = item
            .icon
            .as_deref()
            .and_then(|icon| icon.rsplit('/').next());
        let is_drawn =
            |icon: &&str| valley::pack::built_in_picture(&format!("valley/hero/{icon}")).is_some();
        layer(ui, icon.filter(is_drawn).unwrap_or(plain));
    };
    ui.child().size(CANVAS * scale).with(|ui| {
        garment(ui, &outfit.cape, "cape");
        layer(ui, "body");
        garment(ui, &outfit.armour, "armour");
        ui.cover()
            .follow(face, move |ui, face| layer(ui, &format!("head_{face}")));
        let limb = ui
            .row(space::NONE)
            .square(ARM_SIDE * scale)
            .placed(SHOULDER * scale);
        let mut limb =
            limb.moving(move |world| UiTransform::from_rotation(Rot2::radians(arm(world))));
        if let Some(key) = &outfit.held {
            labels
                .item_icon(&mut limb, key, TOOL_SIDE * scale)
                .placed(TOOL * scale);
        }
        limb.picture("valley/hero/arm", ARM_SIDE * scale)
            .placed(Vec2::ZERO);
    })
}
