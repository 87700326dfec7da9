//! The pause menu: Status, How to play and Settings.

pub(super) mod pages;
pub(super) mod setting;
pub(crate) mod settings;

use bevy::prelude::*;
use pages::{PausePage, PausePages, set_pause_page, set_usual_pause_page};

use super::dialog::dialog;
use crate::core::{Overlay, Screen, Step};
use crate::graphics::theme::{Length, size, space};
use crate::services::audio::Sound;
use crate::state::SaveNow;
use crate::ui::{Handler, PauseRequested, Shortcut, Style, Tab, Ui, add_overlay};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<PauseTab>()
        .init_resource::<PausePages>();
    add_overlay(app, Overlay::Pause, default(), draw);
    set_usual_pause_page(app, PausePage::Settings, settings::page);
    set_usual_pause_page(app, PausePage::Exits, exit_to_title);
    set_pause_page(app, Screen::Title, PausePage::Exits, |_| {});
    app.add_systems(
        OnEnter(Overlay::Pause),
        |mut requests: MessageWriter<SaveNow>| {
            requests.write(SaveNow);
        },
    );
    app.add_systems(
        Update,
        answer_request
            .run_if(on_message::<PauseRequested>)
            .in_set(Step::Act),
    );
}

/// On a compact screen it takes all that there is.
const PAGE_HEIGHT: Length = Length::new(484.0, 640.0);
const BUTTONS_HEIGHT: Length = Length::new(54.0, 44.0);

#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum PauseTab {
    #[default]
    Status,
    Help,
    Settings,
}

fn open_pause(world: &mut World, tab: PauseTab) {
    world.insert_resource(tab);
    NextState::set_if_neq(&mut world.resource_mut(), Overlay::Pause);
}

fn answer_request(world: &mut World) {
    world.write_message(Sound::of(synth::Effect::Click));
    open_pause(world, PauseTab::Status);
}

impl Ui<'_> {
    /// For a control that only opens the pause menu.
    pub(crate) fn opens_pause(self, tab: PauseTab) -> Self {
        self.named(&format!("pause/{tab}"))
            .on_press(move |world| open_pause(world, tab))
    }
}

fn draw(ui: &mut Ui) {
    let screen = *ui.world.resource::<State<Screen>>().get();
    let tab = |world: &World| *world.resource::<PauseTab>();
    dialog(ui, size::DIALOG_XXL, |ui| {
        ui.row(space::NONE)
            .centred()
            .rigid()
            .follow(tab, |ui, &open| {
                let all = [
                    (PauseTab::Status, "icons/status"),
                    (PauseTab::Help, "icons/help"),
                    (PauseTab::Settings, "icons/gear"),
                ];
                let tabs = all.map(|(tab, icon)| Tab {
                    name: format!("pause/{tab}"),
                    icon,
                    label: ui.data.words.get(&format!("pause-tab-{tab}")),
                    open: tab == open,
                    badge: None,
                    on_press: Handler::new(move |world| open_pause(world, tab)),
                });
                ui.tabs(tabs, true);
            });
        // One height for every tab, so that the tabs stay under the pointer.
        ui.column(space::NONE)
            .height(PAGE_HEIGHT)
            .yielding()
            .follow(tab, |ui, tab| match tab {
                PauseTab::Status => pages::draw(ui, PausePage::Status),
                PauseTab::Help => pages::draw(ui, PausePage::Help),
                PauseTab::Settings => pages::draw(ui, PausePage::Settings),
            });
        let mut buttons = ui
            .row(space::L)
            .rigid()
            .align(AlignItems::Stretch)
            .min_height(BUTTONS_HEIGHT);
        pages::draw(&mut buttons, PausePage::Exits);
        buttons.spacer();
        let resume = buttons
            .button(
                if screen == Screen::Title {
                    "button-back"
                } else {
                    "pause-resume"
                },
                Style::Main,
                None,
            )
            .closes_dialog();
        resume
            .width(size::BUTTON_WIDE)
            .node(|node| node.flex_shrink = 1.0)
            .main()
            .way_back()
            .shortcut(Shortcut::Pause);
    });
}

pub(crate) fn exit_to_title(ui: &mut Ui) {
    ui.button("pause-to-title", Style::Plain, Some("icons/door"))
        .leads_to(Screen::Title);
}
