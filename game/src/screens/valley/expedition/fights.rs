//! Shows a fight that the rules have settled, in a few blows however many rounds it took.

use bevy::prelude::*;
use valley::games::Beat;

use super::games::{BEAST, posed, spot};
use super::trip::Stage;
use super::{Trip, unit};
use crate::look::palette::{LEAF, RED};
use crate::ui::{Style, Ui};

pub(super) const SECONDS: f32 = 2.5;
/// When each blow lands. They are the player's and the beast's in turn.
const BLOWS: [f32; 5] = [0.45, 0.75, 1.05, 1.35, 1.65];

pub(super) fn exchange_blows(trip: &mut Trip, age_before: f32) {
    if let Some(index) = BLOWS
        .iter()
        .position(|at| (age_before..trip.age).contains(at))
    {
        trip.hear(
            if index.is_multiple_of(2) {
                Beat::Good
            } else {
                Beat::Bad
            },
            BEAST,
        );
    }
}

pub(super) fn draw(ui: &mut Ui, index: usize) {
    let (words, trip, unit) = (
        &ui.kit.words,
        ui.world.resource::<Trip>(),
        unit(&ui.kit.viewport),
    );
    let (lore, fight, max_hp) = (
        trip.lore.clone(),
        trip.report.fights[index].clone(),
        trip.stats.max_hp,
    );
    let hp_before = index
        .checked_sub(1)
        .map_or(trip.stats.hp, |last| trip.report.fights[last].hp);
    let (mob_hp, is_won) = (lore.catalogue.mobs[&fight.mob].stats.hp, fight.is_won());
    let mut beast = posed(spot(ui, BEAST, 340.0), move |trip| {
        let (struck, lunge, end) = (
            trip.echo(Beat::Good),
            trip.echo(Beat::Bad),
            ((trip.age - 1.75) / 0.5).clamp(0.0, 1.0),
        );
        let (arriving, flying) = ((1.0 - trip.age / 0.3).max(0.0), end * f32::from(is_won));
        let offset = Vec2::new(
            700.0 * arriving * arriving + 50.0 * struck + 500.0 * flying,
            50.0 * lunge - 420.0 * flying,
        );
        (
            offset,
            0.25 * struck + 7.0 * flying,
            Vec2::splat(1.0 + 0.3 * lunge + 0.5 * end - 1.5 * flying),
        )
    });
    lore.mob_icon(&mut beast, &fight.mob, 340.0 * unit);

    let mut top = ui.row(16.0).centred().pinned(UiRect {
        top: px(8),
        bottom: Val::Auto,
        ..UiRect::ZERO
    });
    let sides = [
        (
            words.get("valley-you"),
            LEAF,
            [hp_before, fight.hp, max_hp],
            1,
        ),
        (lore.mob(&fight.mob), RED, [mob_hp, fight.mob_hp, mob_hp], 0),
    ];
    for (name, color, [from, to, most], first_blow) in sides {
        let now = move |world: &World| {
            let (blows, age) = (
                BLOWS.iter().skip(first_blow).step_by(2),
                world.resource::<Trip>().age,
            );
            from - (from - to) * blows.clone().filter(|&&at| at <= age).count() as u32
                / blows.count() as u32
        };
        let mut card = top.card(4.0).width(320.0).pad(14.0, 8.0);
        card.row(8.0).with(|ui| {
            ui.title(name, 20.0).grow();
            ui.icon("icons/heart", 24.0);
            ui.bold("", 20.0)
                .one_line()
                .saying(now, |words, &hp| words.count(hp));
        });
        card.bar(color, 18.0, move |world| {
            f64::from(now(world)) / f64::from(most)
        });
    }
    let skip = ui
        .key_button("button-skip", Style::Plain, Some("icons/speed"))
        .pinned(UiRect {
            right: px(16),
            bottom: px(14),
            ..UiRect::AUTO
        });
    skip.way_back().does(|world| {
        world.resource_scope(|world, mut trip: Mut<Trip>| trip.enter(world, Stage::Home))
    });
}
