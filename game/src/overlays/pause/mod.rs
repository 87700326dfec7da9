//! The pause menu: Status, How to play and Settings.

mod help;
mod setting;
mod settings;
mod status;

use bevy::prelude::*;
pub(crate) use setting::Setting;

use super::{Overlay, add_view, dialog};
use crate::action::Action;
use crate::screens::Screen;
use crate::ui::{Style, Tab, Ui};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<PauseTab>().add_plugins(setting::plugin);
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
    let (screen, compact) = (*ui.world.resource::<State<Screen>>().get(), ui.kit.viewport.is_compact());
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
        ui.column(0.0).height(if compact { 640.0 } else { 484.0 }).yielding().follow(
            tab,
            |ui, tab| match tab {
                PauseTab::Status => status::draw(ui),
                PauseTab::Help => help::draw(ui),
                PauseTab::Settings => settings::draw(ui),
            },
        );
        let mut buttons = ui
            .row(12.0)
            .rigid()
            .align(AlignItems::Stretch)
            .node(|node| node.min_height = px(if compact { 44 } else { 54 }));
        if screen != Screen::Title {
            buttons.button(Action::ToTitle, Style::Plain, Some("icons/home"), "pause-to-title");
        }
        if screen == Screen::Day {
            buttons.button(Action::EndDay, Style::Plain, Some("icons/moon"), "pause-end-day");
        }
        buttons.spacer();
        let resume = buttons.button(
            Action::Close,
            Style::Main,
            None,
            if screen == Screen::Title { "button-back" } else { "pause-resume" },
        );
        resume.width(240.0).main().way_back();
    });
}
