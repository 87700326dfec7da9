//! Shows a fight that the rules have settled, in a few blows however many rounds it took.

use bevy::prelude::*;
use valley::Stance;
use valley::games::Beat;

use super::fighters::{self, BEAST, BEAST_SIDE};
use super::stage::{Pose, posed, spot, unit};
use super::trip::{Stage, Trip};
use crate::graphics::theme::space;
use crate::ui::{Corner, Style, Ui};

pub(super) const SECONDS: f32 = 2.5;
const ARRIVES_BY: f32 = 0.3;
const ENDS_AT: f32 = 1.75;
/// When each blow lands. They are the player's and the beast's in turn.
const BLOWS: [f32; 5] = [0.45, 0.75, 1.05, 1.35, 1.65];

pub(super) fn exchange_blows(trip: &mut Trip, age_before: f32) {
    if let Some(index) = BLOWS
        .iter()
        .position(|at| (age_before..trip.age).contains(at))
    {
        let beat = if index.is_multiple_of(2) {
            Beat::Good
        } else {
            Beat::Bad
        };
        trip.hear(beat, BEAST);
    }
}

/// From one health to another, by every second blow from this one.
fn falling(trip: &Trip, [from, to]: [u32; 2], first_blow: usize) -> u32 {
    let blows = BLOWS.iter().skip(first_blow).step_by(2);
    let landed = blows.clone().filter(|&&at| at <= trip.age).count() as u32;
    from - (from - to) * landed / blows.count() as u32
}

pub(super) fn draw(ui: &mut Ui, index: usize) {
    let trip = ui.world.resource::<Trip>();
    let unit = unit(&ui.data.viewport);
    let labels = trip.labels.clone();
    let fight = trip.report.fights[index].clone();
    let hp_before = index
        .checked_sub(1)
        .map_or(trip.stats.hp, |last| trip.report.fights[last].hp);
    let mob_hp = labels.catalogue.mobs[&fight.mob].stats.hp;
    let is_won = fight.is_won();
    fighters::hero(ui, |_| Some(Stance::Strike));
    let mut beast = posed(spot(ui, BEAST, BEAST_SIDE), move |trip| match trip.age {
        age if age < ARRIVES_BY => Pose::at(Vec2::X * 700.0 * (1.0 - age / ARRIVES_BY).powi(2)),
        age if age > ENDS_AT && is_won => fighters::routed((2.0 * (age - ENDS_AT)).min(1.0)),
        _ => fighters::trading_blows(trip, trip.echo(Beat::Good), trip.echo(Beat::Bad)),
    });
    labels.mob_icon(&mut beast, &fight.mob, BEAST_SIDE * unit);
    let (own, theirs) = ([hp_before, fight.hp], [mob_hp, fight.mob_hp]);
    let theirs = move |trip: &Trip| {
        let left = falling(trip, theirs, 0);
        (Some(left), left as f32 / mob_hp as f32)
    };
    fighters::health_bars(
        ui,
        labels.mob(&fight.mob),
        move |trip| falling(trip, own, 1),
        theirs,
    );
    let skip = ui.button("button-skip", Style::Plain, Some("icons/speed"));
    skip.in_corner(Corner::BottomRight, space::XL)
        .way_back()
        .on_press(|world| {
            world.resource_scope(|world, mut trip: Mut<Trip>| trip.enter(world, Stage::Home));
        });
}
