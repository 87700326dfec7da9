//! The woods' game: the hero against each beast in turn, with a sign for what to do.

use bevy::prelude::*;
use valley::Stance;
use valley::games::{Beat, Duel, Game, Move, Tell};

use super::fighters::{self, BEAST, BEAST_SIDE};
use super::hud;
use super::stage::{Pose, posed, spot, unit};
use super::trip::Trip;
use crate::graphics::theme::{Length, color, font, size, space};
use crate::ui::{Style, Ui};

const SIGN: Vec2 = Vec2::new(0.0, -120.0);
const SIGN_WIDTH: Length = Length::new(250.0, 190.0);
const BUTTON: Length = Length::new(230.0, 170.0);

fn game(trip: &Trip) -> Option<&Duel> {
    match &trip.game {
        Game::Duel(game) => Some(game),
        _ => None,
    }
}

fn tell(trip: &Trip) -> Option<Tell> {
    game(trip)?.sign().map(|sign| sign.0)
}

/// The sign and its button have one word, one icon and one colour.
fn looks(tell: Tell) -> (&'static str, &'static str, Style, Color) {
    match tell {
        Tell::Attack => ("valley-guard", "icons/shield", Style::Danger, color::DANGER),
        Tell::Opening => (
            "valley-strike",
            "icons/sword",
            Style::Good,
            color::BUTTON_GOOD,
        ),
        Tell::Feint => ("valley-wait", "icons/eye", Style::Main, color::BUTTON_MAIN),
    }
}

pub(super) fn draw(ui: &mut Ui) {
    fighters::hero(ui, |trip| game(trip).and_then(Duel::exchange));
    let foe = |world: &World| {
        game(world.resource()).map(|it| (it.foe(), it.fight().map(|it| it.mob.clone())))
    };
    ui.cover().follow(foe, |ui, foe| {
        let unit = unit(&ui.data.viewport);
        let labels = ui.world.resource::<Trip>().labels.clone();
        let mob = foe.as_ref().and_then(|foe| foe.1.as_ref());
        let mut beast = posed(spot(ui, BEAST, BEAST_SIDE), beast_pose);
        match mob {
            Some(mob) => labels.mob_icon(&mut beast, mob, BEAST_SIDE * unit),
            None => beast.picture("valley/props/dummy", BEAST_SIDE * unit),
        };
        let name = mob.map_or_else(|| labels.words.get("valley-dummy"), |mob| labels.mob(mob));
        let own = |trip: &Trip| {
            game(trip)
                .and_then(Duel::fight)
                .map_or(trip.stats.hp, |it| it.hp)
        };
        let theirs = |trip: &Trip| {
            let left = game(trip).and_then(Duel::fight).map(|it| it.mob_hp);
            (left, game(trip).map_or(0.0, Duel::foe_health))
        };
        fighters::health_bars(ui, name, own, theirs);
    });
    spot(ui, SIGN, BEAST_SIDE).follow(
        |world| tell(world.resource()),
        |ui, tell| {
            tell.inspect(|&tell| sign(ui, tell));
        },
    );
    let mut foot = ui
        .row(space::L)
        .centred()
        .align(AlignItems::End)
        .along_bottom(space::L);
    answer(&mut foot, Tell::Attack, Stance::Guard);
    let width = hud::width(&foot) - foot.units(BUTTON) - foot.units(space::XXXL);
    let mut card = foot
        .card(space::XXS)
        .width(width)
        .align(AlignItems::Center)
        .pad(space::M, space::S);
    hud::instruction(&mut card);
    hud::what_is_left(&mut card);
    answer(&mut foot, Tell::Opening, Stance::Strike);
}

fn beast_pose(trip: &Trip) -> Pose {
    let blow = game(trip).and_then(Duel::blow);
    let echo = trip.echo(Beat::Good).max(trip.echo(Beat::Bad));
    let struck = echo * f32::from(blow.is_some_and(|it| it.dealt > 0));
    let lunge = echo * f32::from(blow.is_some_and(|it| it.taken > 0));
    match tell(trip) {
        _ if game(trip).is_some_and(|it| it.foe_health() == 0.0) => fighters::routed(1.0 - echo),
        Some(Tell::Attack) => Pose(
            Vec2::new(5.0 * (trip.age * 60.0).sin(), -30.0),
            -0.15,
            Vec2::splat(1.2),
        ),
        Some(Tell::Opening) => Pose(
            Vec2::new(30.0, 25.0),
            0.22 + 0.05 * (trip.age * 5.0).sin(),
            Vec2::new(1.0, 0.9),
        ),
        Some(Tell::Feint) => Pose::at(Vec2::X * 60.0 * (trip.age * 12.0).sin()),
        None => fighters::trading_blows(trip, struck, lunge),
    }
}

fn sign(ui: &mut Ui, tell: Tell) {
    let (key, icon, _, color) = looks(tell);
    let word = ui.data.words.get(key);
    let mut sign = ui
        .card(space::XS)
        .min_width(SIGN_WIDTH)
        .rigid()
        .fill(color)
        .popping();
    let mut row = sign.row(space::M).centred();
    row.medal(icon, size::PICTURE_S, color::PANEL);
    row.title(word, font::TITLE)
        .outlined(color::TEXT_ON_COLOR)
        .one_line();
    sign.bar(color::TINT_NONE, size::BAR_SLIM, |world| {
        game(world.resource())
            .and_then(Duel::sign)
            .map_or(0.0, |it| it.1.into())
    });
}

fn answer(ui: &mut Ui, tell: Tell, stance: Stance) {
    let (key, icon, style, _) = looks(tell);
    let button = ui
        .button(key, style, Some(icon))
        .width(BUTTON)
        .min_height(size::PICTURE_M.times(1.2));
    button.on_press(move |world| world.resource_mut::<Trip>().asked = Move::Take(stance));
}
