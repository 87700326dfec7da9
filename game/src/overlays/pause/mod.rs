//! The pause menu: Status, How to play and Settings.

mod help;
mod setting;
mod settings;
mod status;

use bevy::prelude::*;
pub(crate) use setting::Setting;

use super::{Overlay, add_view, dialog};
use crate::action::Action;
use crate::challenge::Attempt;
use crate::rewind::Lingering;
use crate::screens::{Run, Screen, Shift, job_help, job_status, restart_job};
use crate::ui::{Style, Tab, Ui};

pub(super) fn plugin(app: &mut App) {
    app.init_lingering::<PauseTab>()
        .add_plugins(setting::plugin);
    add_view(app, Overlay::Pause, draw);
}

#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum PauseTab {
    #[default]
    Status,
    Help,
    Settings,
}

fn draw(ui: &mut Ui) {
    let (screen, compact) = (
        *ui.world.resource::<State<Screen>>().get(),
        ui.kit.viewport.is_compact(),
    );
    let tab = |world: &World| *world.resource::<PauseTab>();
    dialog(ui, 1060.0, |ui| {
        ui.row(0.0).centred().rigid().follow(tab, |ui, &open| {
            let all = [
                (PauseTab::Status, "icons/status", "status"),
                (PauseTab::Help, "icons/help", "help"),
                (PauseTab::Settings, "icons/gear", "settings"),
            ];
            let label = |name| ui.kit.words.get(&format!("pause-tab-{name}"));
            let tabs = all.map(|(tab, icon, name)| Tab {
                action: Action::Pause(tab),
                icon,
                label: label(name),
                open: tab == open,
                badge: None,
            });
            ui.tabs(tabs, true);
        });
        // One height for every tab, so that the tabs stay under the pointer.
        ui.column(0.0)
            .height(if compact { 640.0 } else { 484.0 })
            .yielding()
            .follow(tab, |ui, tab| match tab {
                PauseTab::Status if ui.world.contains_resource::<Shift>() => job_status(ui),
                PauseTab::Help
                    if matches!(
                        ui.world.resource::<State<Screen>>().get(),
                        Screen::Ranch | Screen::Job
                    ) =>
                {
                    job_help(ui);
                }
                PauseTab::Status => status::draw(ui),
                PauseTab::Help => help::draw(ui),
                PauseTab::Settings => settings::draw(ui),
            });
        let mut buttons = ui
            .row(12.0)
            .rigid()
            .align(AlignItems::Stretch)
            .node(|node| node.min_height = px(if compact { 44 } else { 54 }));
        ways_out(&mut buttons, screen);
        buttons.spacer();
        let resume = buttons.button(
            Action::Close,
            Style::Main,
            None,
            if screen == Screen::Title {
                "button-back"
            } else {
                "pause-resume"
            },
        );
        resume
            .width(240.0)
            .node(|node| node.flex_shrink = 1.0)
            .main()
            .way_back();
    });
}

fn ways_out(ui: &mut Ui, screen: Screen) {
    let run = ui
        .world
        .get_resource::<Run>()
        .filter(|_| screen == Screen::Day);
    let (home, under_way) = (
        run.and_then(|run| run.attempt.as_ref()).map(Attempt::home),
        run.and_then(Run::story_so_far).is_some(),
    );
    let at_dawn = run.is_some_and(|run| run.day.ticks() == 0) && ui.kit.farm.days_played > 0;
    if screen == Screen::Job {
        ui.button(
            Action::Go(Screen::Ranch),
            Style::Plain,
            Some("icons/door"),
            "pause-leave",
        );
        ui.key_button("pause-restart", Style::Plain, Some("icons/undo"))
            .does(restart_job);
        return;
    }
    let mut add = |action, icon, key| _ = ui.button(action, Style::Plain, Some(icon), key);
    match (screen, home) {
        (Screen::Title, _) => {}
        (_, Some(home)) => {
            add(Action::Go(home), "icons/door", "pause-leave");
            add(Action::Retry, "icons/undo", "pause-restart");
        }
        (_, None) if under_way => {
            add(
                Action::Go(Screen::Title),
                "icons/door",
                "pause-end-and-title",
            );
            add(Action::EndDay, "icons/moon", "pause-end-day");
        }
        // Before the clock starts, leaving costs no day.
        (Screen::Day, None) if at_dawn => {
            add(Action::Go(Screen::Title), "icons/door", "pause-to-title");
            add(Action::Go(Screen::Barn), "icons/home", "summary-to-barn");
        }
        (_, None) => add(Action::Go(Screen::Title), "icons/door", "pause-to-title"),
    }
}
