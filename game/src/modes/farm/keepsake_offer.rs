//! The choice of one of Grandma's keepsakes, and how a keepsake is told.

use bevy::prelude::*;
use synth::Effect;
use weeding::garden::Keepsake;

use crate::core::{Overlay, set_overlay};
use crate::graphics::theme::{color, font, motion, size, space};
use crate::menus::{dialog, dialog_heading};
use crate::services::audio::Sound;
use crate::state::{Rules, Story};
use crate::ui::{Style, Ui, ViewData, add_overlay};

pub(super) fn plugin(app: &mut App) {
    add_overlay(app, Overlay::Keepsake, default(), draw);
}

/// In seconds. A press so soon was meant for the letter before it, and the choice is for good.
const TOO_SOON: f32 = 0.3;

pub(super) fn keepsake_icon(keepsake: Keepsake) -> String {
    format!("keepsakes/{keepsake}")
}

/// With the tuning's own numbers in it.
pub(super) fn about_keepsake(data: &ViewData, keepsake: Keepsake) -> String {
    let words = &data.words;
    let garden = data.rules.garden.as_ref();
    let number = garden
        .and_then(|it| it.keepsakes.get(&keepsake))
        .map_or(0.0, |it| it.0);
    let crops = garden.map_or(0, |it| it.day.burst.recipe_crops);
    words.with(
        &format!("keepsake-{keepsake}-about"),
        &[
            ("n", &words.in_unit(keepsake.unit(), number)),
            ("crops", &words.count(crops)),
        ],
    )
}

fn take(world: &mut World, keepsake: Keepsake) {
    let rules = world.resource::<Rules>().clone();
    world
        .resource_mut::<Story>()
        .take_keepsake(&rules, keepsake);
    world.write_message(Sound::of(Effect::Star));
    set_overlay(world, Overlay::None);
}

fn redraw(world: &mut World) {
    let rules = world.resource::<Rules>().clone();
    world.resource_mut::<Story>().redraw(&rules);
}

fn draw(ui: &mut Ui) {
    ui.cover().follow(
        |world| world.resource::<Story>().tin.redrawn,
        |ui, _| offer(ui),
    );
}

fn offer(ui: &mut Ui) {
    let data = ui.data;
    let offer = data.farm.keepsake_offer(&data.rules);
    dialog(ui, size::DIALOG_XXL, |ui| {
        dialog_heading(ui, "people/grandma_portrait", data.words.get("offer-title"));
        let mut cards = ui.row(space::XL).align(AlignItems::Stretch).yielding();
        for (order, &keepsake) in offer.iter().enumerate() {
            card(&mut cards, keepsake, order);
        }
        if data.farm.can_redraw(&data.rules) {
            let mut row = ui.row(space::NONE).centred().rigid();
            row.button("offer-redraw", Style::Plain, Some("icons/swap"))
                .on_press(redraw);
        }
        let worn = &data.farm.tin.worn;
        if let Some(oldest) = worn
            .first()
            .filter(|_| worn.len() >= data.farm.keepsake_slots(&data.rules))
        {
            let name = data.words.get(&format!("keepsake-{oldest}"));
            ui.bold(
                data.words.with("offer-full", &[("name", &name)]),
                font::DETAIL,
            )
            .color(color::TEXT_MUTED)
            .text_centred();
        }
    });
}

fn card(ui: &mut Ui, keepsake: Keepsake, order: usize) {
    let data = ui.data;
    let mut card = ui.inset(space::S).grow().pad(space::L, space::L);
    let mut picture = card
        .row(space::NONE)
        .centred()
        .rigid()
        .popping_after(motion::in_turn(order));
    picture
        .icon("fx/halo", size::PICTURE_XL)
        .centred()
        .icon(&keepsake_icon(keepsake), size::PICTURE_L);
    card.title(
        data.words.get(&format!("keepsake-{keepsake}")),
        font::SUBHEADING,
    )
    .text_centred();
    card.text(about_keepsake(data, keepsake), font::PROSE)
        .text_centred();
    card.spacer();
    let opened_at = card.opened_at();
    let button = card
        .button("offer-take", Style::Good, None)
        .named(&format!("take/{order}"))
        .without_click()
        .on_press(move |world| {
            if world.resource::<Time>().elapsed_secs() > opened_at + TOO_SOON {
                take(world, keepsake);
            }
        });
    // So that keys and a gamepad have somewhere to start.
    if order == 0 {
        button.main();
    }
}
