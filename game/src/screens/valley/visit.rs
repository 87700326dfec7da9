//! Does things in the Valley for the player, and keeps the farm and the Valley in step.

use std::collections::BTreeSet;

use bevy::prelude::*;
use synth::Effect;
use valley::{Refusal, Shelf, Slot, Stock, Visit};
use weeding::Tuning;

use super::lore::Lore;
use crate::action::{Action, Pressed};
use crate::app::Step;
use crate::audio::Sound;
use crate::calendar::Calendar;
use crate::look::palette::DEEP_RED;
use crate::profile::{Packs, Story, ValleyProgress};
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
    (mut pressed, mut commands): (MessageReader<Pressed>, Commands),
) {
    if progress.is_behind(&story) || progress.player.is_ahead_of(calendar.now()) {
        progress.keep_up(packs.catalogue(), &mut story, calendar.now());
    }
    for &Pressed(action) in pressed.read() {
        if let Action::ValleyTab(tab) = action {
            commands.queue(move |world: &mut World| super::open_tab(world, tab));
        }
    }
}

/// The story's numbers, with what the player wears added. Arcade and the Daily never see them.
pub(crate) fn boosted_rules(
    rules: &Tuning,
    progress: &ValleyProgress,
    shelf: &Shelf,
    calendar: &Calendar,
) -> Tuning {
    rules.boosted(
        &shelf
            .catalogue()
            .visit(&mut progress.player.clone(), calendar.now())
            .stats()
            .story,
    )
}

/// On a copy of the player, to see what would come of it.
pub(super) fn rehearse<T>(world: &World, operation: impl FnOnce(&mut Visit, &mut Stock) -> T) -> T {
    let (mut copy, now) = (
        world.resource::<ValleyProgress>().0.clone(),
        world.resource::<Calendar>().now(),
    );
    operation(
        &mut world
            .resource::<Packs>()
            .catalogue()
            .visit(&mut copy.player, now),
        &mut copy.stock,
    )
}

/// Tells the player of a refusal.
pub(super) fn perform<T>(
    world: &mut World,
    operation: impl FnOnce(&mut Visit, &mut Stock) -> Result<T, Refusal>,
) -> Option<T> {
    let (catalogue, now) = (
        Packs::catalogue_of(world),
        world.resource::<Calendar>().now(),
    );
    let progress = &mut world.resource_mut::<ValleyProgress>().into_inner().0;
    let mut visit = catalogue.visit(&mut progress.player, now);
    let before: BTreeSet<_> = visit
        .find("", "")
        .into_iter()
        .map(|item| &item.key)
        .collect();
    let result = operation(&mut visit, &mut progress.stock);
    // Whatever was spent may have made room.
    visit.unpack_crate();
    // New gear goes into an empty slot: a sword that stays in the bag does no damage.
    for item in visit
        .find("", "")
        .into_iter()
        .filter(|item| !before.contains(&item.key))
    {
        let is_free = |slot: &Slot| item.fits(*slot) && visit.player().equipped(*slot).is_none();
        if let Some(slot) = Slot::ALL.into_iter().find(is_free) {
            _ = visit.equip(slot, &item.key, None);
        }
    }
    result.inspect_err(|refusal| refuse(world, refusal)).ok()
}

pub(super) fn refuse(world: &mut World, refusal: &Refusal) {
    let text = Lore::of(world).refusal(refusal);
    world.write_message(Toast::new("icons/cross", text));
    world.write_message(Sound::of(Effect::Refuse));
}

pub(super) fn celebrate(world: &mut World, effect: Effect, icon: &str, text: String) {
    world.write_message(Toast::new(icon, text));
    world.write_message(Sound::of(effect));
}

/// A button for an operation. While it would be refused it is dull, and says why. `done` is told what came of it.
pub(super) fn attempt<'a, T>(
    ui: &'a mut Ui,
    name: &str,
    label: String,
    operation: impl Fn(&mut Visit, &mut Stock) -> Result<T, Refusal> + Clone + Kept,
    done: impl Fn(&mut World, T) + Clone + Kept,
) -> Ui<'a> {
    let (action, check) = (Action::named(name), operation.clone());
    ui.column(4.0).rigid().follow(
        move |world| rehearse(world, &check).err(),
        move |ui, refusal| {
            let (operation, done) = (operation.clone(), done.clone());
            reason(ui, refusal.as_ref());
            let style = if refusal.is_some() {
                Style::Unavailable
            } else {
                Style::Good
            };
            ui.button_with(action, style, |ui| _ = ui.label(label.clone(), style, 20.0))
                .does(move |world| {
                    if let Some(outcome) = perform(world, &operation) {
                        done(world, outcome);
                    }
                });
        },
    )
}

pub(super) fn reason(ui: &mut Ui, refusal: Option<&Refusal>) {
    if let Some(text) = refusal.map(|refusal| Lore::of(ui.world).refusal(refusal)) {
        ui.bold(text, 15.0).color(DEEP_RED).text_centred();
    }
}
