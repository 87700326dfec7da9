//! The title screen.

use bevy::prelude::*;

use super::homestead::{self, Occasion};
use super::pause::PauseTab;
use super::pause::setting::{Setting, step_setting};
use super::quit::request_quit;
use crate::core::{Calendar, Overlay, Screen, ScreenSpec, WayBack, go_to, set_overlay};
use crate::graphics::theme::{color, font, motion, size, space};
use crate::services::locale::Words;
use crate::services::system::Platform;
use crate::state::{Prefs, Scores, Story};
use crate::ui::{Corner, Style, Toast, Ui, add_screen};

pub(super) fn plugin(app: &mut App) {
    add_screen(
        app,
        Screen::Title,
        ScreenSpec {
            way_back: WayBack::Nothing,
            ..default()
        },
        draw,
    );
    app.add_systems(
        OnEnter(Screen::Title),
        (|| Occasion::Everyday).pipe(homestead::populate),
    );
}

const MENU_WIDTH: f32 = 430.0;
/// Raises the menu clear of the farmyard.
const LIFT: f32 = 70.0;

/// Goes wherever the story is: the first letter, the first day, the ending or the barn.
pub(crate) fn continue_story(world: &mut World) {
    let story = world.resource::<Story>();
    if story.days_played == 0 && story.next_letter().is_some() {
        set_overlay(world, Overlay::Letter);
    } else if story.ending_due {
        go_to(world, Screen::Ending);
    } else if story.days_played > 0 {
        go_to(world, Screen::Barn);
    } else {
        go_to(world, Screen::Day);
    }
}

fn draw(ui: &mut Ui) {
    let words = &ui.data.words;
    let farm = &ui.data.farm;
    let compact = ui.data.viewport.is_compact();
    let platform = *ui.world.resource::<Platform>();
    let mut page = ui.page().as_column(space::XXXL).centred();
    page.column(space::NONE)
        .centred()
        .entering(motion::FROM_ABOVE)
        .with(|ui| {
            ui.title(words.get("game-title"), font::LOGO)
                .outlined(color::REWARD)
                .text_centred();
            ui.title(words.get("title-tagline"), font::HEADING)
                .outlined(color::TEXT_ON_DARK)
                .text_centred();
        });
    let mut menu = page
        .column(space::L)
        .width(MENU_WIDTH)
        .entering(motion::FROM_BELOW);
    menu.main_button(if farm.days_played == 0 {
        "title-play"
    } else {
        "title-continue"
    })
    .named("continue")
    .on_press(continue_story);
    menu.grid(2, space::L)
        .min_height(size::BUTTON_ROW)
        .with(|ui| {
            ui.button("arcade-title", Style::Good, Some("icons/star"))
                .leads_to(Screen::Arcade);
            ui.button("daily-title", Style::Good, Some("icons/calendar"))
                .leads_to(Screen::Daily)
                .with(|ui| {
                    // A streak that today's board would keep alive.
                    let scores = ui.world.resource::<Scores>();
                    let today = ui.world.resource::<Calendar>().today;
                    if scores.streak(today) > 0 && !scores.days.contains_key(&today.date) {
                        ui.badge("!");
                    }
                });
        });
    menu.grid(2, space::L)
        .min_height(size::BUTTON_ROW)
        .with(|ui| {
            if valley::story::is_open(farm) {
                ui.button("valley-title", Style::Good, Some("icons/valley"))
                    .leads_to(Screen::Valley);
            } else {
                ui.button("valley-title", Style::Unavailable, Some("icons/lock"))
                    .on_press(|world| {
                        let text = world
                            .resource::<Words>()
                            .counted("valley-shut", valley::story::OPENS_AFTER_FIELD);
                        world.write_message(Toast::new("icons/lock", text));
                    });
            }
            ui.button("ranch-title", Style::Good, Some("icons/house"))
                .leads_to(Screen::Ranch);
        });
    menu.grid(2, space::L).with(|ui| {
        ui.button("pause-tab-help", Style::Plain, Some("icons/help"))
            .opens_pause(PauseTab::Help);
        ui.button("pause-tab-settings", Style::Plain, Some("icons/gear"))
            .opens_pause(PauseTab::Settings);
    });
    if !compact {
        page.child().height(LIFT);
    }

    let is_creator = |world: &World| world.resource::<Prefs>().creator_mode;
    ui.column(space::M)
        .in_corner(Corner::BottomRight, space::XL)
        .follow(is_creator, move |ui, &is_creator| {
            if is_creator {
                ui.button("workshop-title", Style::Plain, Some("icons/wrench"))
                    .leads_to(Screen::Workshop);
            }
            ui.button("language-name", Style::Plain, Some("icons/globe"))
                .on_press(|world| step_setting(world, Setting::Language, 1));
            if platform != Platform::Browser {
                let quit = ui
                    .button("button-quit", Style::Plain, Some("icons/door"))
                    .on_press(request_quit);
                // Back leaves an app from its first screen, but Esc must not.
                if platform == Platform::Phone {
                    quit.way_back();
                }
            }
        });

    ui.bold(concat!("v", env!("CARGO_PKG_VERSION")), font::SMALL)
        .outlined(color::TEXT_ON_DARK)
        .in_corner(Corner::BottomLeft, space::L);
}
