//! Shows a fight that the rules have settled, in a few blows however many rounds it took.

use bevy::prelude::*;
use valley::games::Beat;

use super::games::{BEAST, BEAST_SIDE, posed, spot};
use super::trip::{Stage, Trip};
use super::unit;
use crate::graphics::theme::{color, font, size, space};
use crate::ui::{Corner, Style, Ui};

const FIGHTER_CARD_WIDTH: f32 = 320.0;
const ENDS_AT: f32 = 1.75;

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
    let words = &ui.data.words;
    let trip = ui.world.resource::<Trip>();
    let unit = unit(&ui.data.viewport);
    let labels = trip.labels.clone();
    let fight = trip.report.fights[index].clone();
    let max_hp = trip.stats.max_hp;
    let hp_before = index
        .checked_sub(1)
        .map_or(trip.stats.hp, |last| trip.report.fights[last].hp);
    let mob_hp = labels.catalogue.mobs[&fight.mob].stats.hp;
    let is_won = fight.is_won();
    let mut beast = posed(spot(ui, BEAST, BEAST_SIDE), move |trip| {
        let struck = trip.echo(Beat::Good);
        let lunge = trip.echo(Beat::Bad);
        let end = ((trip.age - ENDS_AT) / 0.5).clamp(0.0, 1.0);
        let arriving = (1.0 - trip.age / 0.3).max(0.0);
        let flying = end * f32::from(is_won);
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
    labels.mob_icon(&mut beast, &fight.mob, BEAST_SIDE * unit);

    let mut top = ui.row(space::XL).centred().along_top(space::M);
    let sides = [
        (
            words.get("valley-you"),
            color::PROGRESS,
            [hp_before, fight.hp, max_hp],
            1,
        ),
        (
            labels.mob(&fight.mob),
            color::DANGER,
            [mob_hp, fight.mob_hp, mob_hp],
            0,
        ),
    ];
    for (name, color, [from, to, most], first_blow) in sides {
        let now = move |world: &World| {
            let blows = BLOWS.iter().skip(first_blow).step_by(2);
            let age = world.resource::<Trip>().age;
            from - (from - to) * blows.clone().filter(|&&at| at <= age).count() as u32
                / blows.count() as u32
        };
        let mut card = top
            .card(space::XS)
            .width(FIGHTER_CARD_WIDTH)
            .pad(space::L, space::M);
        card.row(space::M).with(|ui| {
            ui.title(name, font::LABEL).grow();
            ui.icon("icons/heart", size::ICON_S);
            ui.bold("", font::LABEL)
                .one_line()
                .saying(now, |words, &hp| words.count(hp));
        });
        card.bar(color, size::BAR_SLIM, move |world| {
            f64::from(now(world)) / f64::from(most)
        });
    }
    let skip = ui
        .button("button-skip", Style::Plain, Some("icons/speed"))
        .in_corner(Corner::BottomRight, space::XL);
    skip.way_back().on_press(|world| {
        world.resource_scope(|world, mut trip: Mut<Trip>| trip.enter(world, Stage::Home));
    });
}
