//! What a duel and a fight after any other game share: the two sides, and their health.

use bevy::prelude::*;
use valley::Stance;
use valley::games::Beat;

use super::hud;
use super::stage::{self, Pose, posed, spot, unit};
use super::trip::Trip;
use crate::graphics::theme::{color, font, size, space};
use crate::ui::{Kept, Ui};

pub(super) const BEAST: Vec2 = Vec2::new(290.0, 70.0);
pub(super) const BEAST_SIDE: f32 = 330.0;
const HERO: Vec2 = Vec2::new(-310.0, 50.0);
const HERO_HEIGHT: f32 = 380.0;
const SHIELD: Vec2 = Vec2::new(-130.0, 70.0);
const SHIELD_SIDE: f32 = 190.0;
/// How far a blow carries whoever deals it.
const LUNGE: f32 = 300.0;

/// `answering` is what the blow that is landing called for.
pub(super) fn hero(ui: &mut Ui, answering: impl Fn(&Trip) -> Option<Stance> + Copy + Kept) {
    let unit = unit(&ui.data.viewport);
    let doing = move |trip: &Trip, stance| {
        trip.echo(Beat::Good) * f32::from(answering(trip) == Some(stance))
    };
    let hero = stage::hero(ui, HERO, HERO_HEIGHT, move |trip| {
        -0.2 + 1.2 * doing(trip, Stance::Strike)
    });
    posed(hero, move |trip| {
        let reeling = trip.echo(Beat::Bad);
        Pose(
            Vec2::X * (LUNGE * doing(trip, Stance::Strike) - 50.0 * reeling),
            -0.2 * reeling,
            Vec2::ONE,
        )
    });
    let raised = move |trip: &Trip| {
        Pose(
            Vec2::ZERO,
            0.0,
            Vec2::splat((3.0 * doing(trip, Stance::Guard)).min(1.0)),
        )
    };
    posed(spot(ui, SHIELD, SHIELD_SIDE), raised).picture("icons/shield", SHIELD_SIDE * unit);
}

/// Of the beast. Each share falls from 1 to 0 after a blow.
pub(super) fn trading_blows(trip: &Trip, struck: f32, lunge: f32) -> Pose {
    let sway = 20.0 * (trip.age * 3.0).sin();
    Pose(
        Vec2::X * (60.0 * struck + sway - LUNGE * lunge),
        0.3 * struck,
        Vec2::ONE,
    )
}

/// Of a beaten beast, this share of its way out.
pub(super) fn routed(share: f32) -> Pose {
    Pose(
        Vec2::new(500.0, -420.0) * share,
        7.0 * share,
        Vec2::splat(1.0 - share),
    )
}

/// `theirs` gives the foe's health, if it has any to speak of, and the share that is left.
pub(super) fn health_bars(
    ui: &mut Ui,
    foe: String,
    own: impl Fn(&Trip) -> u32 + Copy + Kept,
    theirs: impl Fn(&Trip) -> (Option<u32>, f32) + Copy + Kept,
) {
    let you = ui.data.words.get("valley-you");
    let mut top = ui
        .row(space::XL)
        .centred()
        .align(AlignItems::Stretch)
        .along_top(space::M);
    let own = move |trip: &Trip| (Some(own(trip)), own(trip) as f32 / trip.stats.max_hp as f32);
    health_bar(&mut top, you, color::PROGRESS, own);
    health_bar(&mut top, foe, color::DANGER, theirs);
}

fn health_bar(
    ui: &mut Ui,
    name: String,
    color: Color,
    read: impl Fn(&Trip) -> (Option<u32>, f32) + Copy + Kept,
) {
    let width = hud::width(ui) / 2.0;
    let mut card = ui.card(space::XS).width(width).pad(space::L, space::M);
    let mut row = card.row(space::M).stretching();
    row.title(name, font::PROSE).grow();
    row.icon("icons/heart", size::ICON_S);
    row.bold("", font::LABEL).one_line().saying(
        move |world| read(world.resource()).0,
        |words, hp| hp.map(|hp| words.count(hp)).unwrap_or_default(),
    );
    card.bar(color, size::BAR_SLIM, move |world| {
        read(world.resource()).1.into()
    });
}
