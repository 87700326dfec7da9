//! The pause menu's ways out of a day.

use bevy::prelude::*;

use super::outing::Outing;
use super::run::Run;
use crate::core::{Overlay, Screen, set_overlay};
use crate::menus::exit_to_title;
use crate::modes::farm::attempt::{Attempt, retry};
use crate::ui::{Style, Ui};

pub(super) fn draw(ui: &mut Ui) {
    let run = ui.world.resource::<Run>();
    let home = run.attempt.as_ref().map(Attempt::home);
    let is_under_way = run.is_live();
    // Before the clock starts, leaving costs no day.
    let is_at_dawn = run.day.ticks() == 0 && ui.data.farm.days_played > 0;
    if let Some(home) = home {
        ui.button("pause-leave", Style::Plain, Some("icons/door"))
            .leads_to(home);
        ui.button("pause-restart", Style::Plain, Some("icons/undo"))
            .named("retry")
            .on_press(retry);
    } else if run.outing != Outing::Field {
        ui.button("pause-leave", Style::Plain, Some("icons/door"))
            .leads_to(Screen::Homestead);
    } else if is_under_way {
        ui.button("pause-end-and-title", Style::Plain, Some("icons/door"))
            .leads_to(Screen::Title);
        ui.button("pause-end-day", Style::Plain, Some("icons/moon"))
            .on_press(end_day);
    } else {
        exit_to_title(ui);
        if is_at_dawn {
            ui.button("summary-to-barn", Style::Plain, Some("icons/home"))
                .leads_to(Screen::Barn);
        }
    }
}

fn end_day(world: &mut World) {
    world.resource_mut::<Run>().day.end();
    set_overlay(world, Overlay::None);
}
