//! Does things in the Valley for the player, and keeps the farm and the Valley in step.

use bevy::prelude::*;
use synth::Effect;
use valley::{Board, Refusal, Stock, Visit};

use super::labels::PackLabels;
use crate::core::{Calendar, Step};
use crate::graphics::theme::{color, font, space};
use crate::services::audio::Sound;
use crate::state::{Packs, Story, ValleyProgress};
use crate::ui::{Kept, Style, Toast, Ui};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, keep_up.in_set(Step::Derive));
}

fn keep_up(
    (mut progress, mut story, packs, calendar): (
        ResMut<ValleyProgress>,
        ResMut<Story>,
        Res<Packs>,
        Res<Calendar>,
    ),
) {
    if progress.is_behind(&story) || progress.player.is_ahead_of(calendar.now) {
        progress.keep_up(packs.catalogue(), &mut story, calendar.now);
    }
}

/// What an operation may change besides the player.
pub(super) struct Ledgers<'a> {
    pub(super) stock: &'a mut Stock,
    pub(super) board: &'a mut Board,
}

/// On a copy of the player, to see what would come of it.
pub(super) fn preview<T>(world: &World, operation: impl FnOnce(&mut Visit, Ledgers) -> T) -> T {
    let mut copy = world.resource::<ValleyProgress>().0.clone();
    let now = world.resource::<Calendar>().now;
    operation(
        &mut world
            .resource::<Packs>()
            .catalogue()
            .visit(&mut copy.player, now),
        Ledgers {
            stock: &mut copy.stock,
            board: &mut copy.board,
        },
    )
}

/// Tells the player of a refusal.
pub(super) fn perform<T>(
    world: &mut World,
    operation: impl FnOnce(&mut Visit, Ledgers) -> Result<T, Refusal>,
) -> Option<T> {
    let catalogue = Packs::catalogue_of(world);
    let now = world.resource::<Calendar>().now;
    let progress = &mut world.resource_mut::<ValleyProgress>().into_inner().0;
    let mut visit = catalogue.visit(&mut progress.player, now);
    let ledgers = Ledgers {
        stock: &mut progress.stock,
        board: &mut progress.board,
    };
    let result = visit.perform(|visit| operation(visit, ledgers));
    result.inspect_err(|refusal| refuse(world, refusal)).ok()
}

pub(super) fn refuse(world: &mut World, refusal: &Refusal) {
    let text = PackLabels::of(world).refusal(refusal);
    world.write_message(Toast::new("icons/cross", text));
    world.write_message(Sound::of(Effect::Refuse));
}

pub(super) fn celebrate(world: &mut World, effect: Effect, icon: &str, text: String) {
    world.write_message(Toast::new(icon, text));
    world.write_message(Sound::of(effect));
}

/// A button for an operation. While it would be refused it is dull, and says why, unless the price
/// beside it shows that already. `done` is told what came of it.
pub(super) fn attempt<'a, T>(
    ui: &'a mut Ui,
    name: &str,
    label: String,
    operation: impl Fn(&mut Visit, Ledgers) -> Result<T, Refusal> + Clone + Kept,
    done: impl Fn(&mut World, T) + Clone + Kept,
) -> Ui<'a> {
    let name = name.to_owned();
    let check = operation.clone();
    ui.column(space::XS).rigid().follow(
        move |world| preview(world, &check).err(),
        move |ui, refusal| {
            let operation = operation.clone();
            let done = done.clone();
            let is_the_price = |refusal: &&Refusal| {
                matches!(
                    refusal,
                    Refusal::TooPoor { .. } | Refusal::Missing { .. } | Refusal::MissingSeveral(_)
                )
            };
            reason(ui, refusal.as_ref().filter(|it| !is_the_price(it)));
            let style = if refusal.is_some() {
                Style::Unavailable
            } else {
                Style::Good
            };
            ui.button_with(&name, style, |ui| {
                _ = ui.label(label.clone(), style, font::LABEL);
            })
            .on_press(move |world| {
                if let Some(outcome) = perform(world, &operation) {
                    done(world, outcome);
                }
            });
        },
    )
}

fn reason(ui: &mut Ui, refusal: Option<&Refusal>) {
    if let Some(text) = refusal.map(|refusal| PackLabels::of(ui.world).refusal(refusal)) {
        ui.bold(text, font::SMALL)
            .color(color::TEXT_BAD)
            .text_centred();
    }
}
