//! The title screen.

use bevy::prelude::*;
use weeding::Farm;

use super::homestead::{self, Occasion};
use super::pause::PauseTab;
use super::pause::setting::{Setting, step_setting};
use super::quit::request_quit;
use crate::core::{Calendar, Overlay, Screen, ScreenSpec, WayBack, go_to, set_overlay};
use crate::graphics::theme::{color, font, motion, size, space};
use crate::services::locale::Words;
use crate::services::system::Platform;
use crate::state::{Prefs, Scores, Slots, Story};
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

const MENU_WIDTH: f32 = 560.0;
/// Raises the menu clear of the farmyard.
const LIFT: f32 = 40.0;

/// Goes wherever the story is: the first letter, the first day, an ending or the barn.
pub(crate) fn continue_story(world: &mut World) {
    let story = world.resource::<Story>();
    if story.days_played == 0 && story.next_letter().is_some() {
        set_overlay(world, Overlay::Letter);
    } else if story.finale.last_weed_due {
        go_to(world, Screen::Evening);
    } else if story.ending_due {
        go_to(world, Screen::Ending);
    } else if story.days_played > 0 {
        go_to(world, Screen::Barn);
    } else {
        go_to(world, Screen::Day);
    }
}

/// Such as "Harvest 2 · Field 3 · Day 41".
pub(super) fn progress_line(words: &Words, farm: &Farm) -> String {
    words.with(
        "title-progress",
        &[
            ("harvest", &words.count(farm.harvest.number())),
            ("field", &words.count(farm.field.number())),
            ("day", &words.count(u64::from(farm.days_played) + 1)),
        ],
    )
}

fn story_button(ui: &mut Ui) {
    let words = &ui.data.words;
    let farm = &ui.data.farm;
    let (name, about) = if farm.days_played == 0 {
        ("title-play", words.get("title-story-about"))
    } else {
        ("title-continue", progress_line(words, farm))
    };
    ui.button_with("continue", Style::Main, |ui| {
        let mut lines = ui.column(space::NONE).align(AlignItems::Center);
        lines.label(words.get(name), Style::Main, font::HEADING);
        lines.bold(about, font::DETAIL).text_centred();
    })
    .main()
    .min_height(size::MAIN_BUTTON)
    .on_press(continue_story);
}

/// A mode's name, over a few words on what it is.
fn mode_button<'a>(ui: &'a mut Ui, name: &str, about: &str, style: Style, icon: &str) -> Ui<'a> {
    let words = &ui.data.words;
    ui.button_with(name, style, |ui| {
        ui.icon(icon, size::ICON_L);
        let mut lines = ui.column(space::NONE).grow().align(AlignItems::Center);
        lines.label(words.get(name), style, font::LABEL);
        lines.bold(words.get(about), font::SMALL).text_centred();
    })
}

fn modes(ui: &mut Ui) {
    mode_button(
        ui,
        "arcade-title",
        "title-arcade-about",
        Style::Good,
        "icons/star",
    )
    .leads_to(Screen::Arcade);
    mode_button(
        ui,
        "daily-title",
        "title-daily-about",
        Style::Good,
        "icons/calendar",
    )
    .leads_to(Screen::Daily)
    .with(|ui| {
        // A streak that today's board would keep alive.
        let scores = ui.world.resource::<Scores>();
        let today = ui.world.resource::<Calendar>().today;
        if scores.streak(today) > 0 && !scores.days.contains_key(&today.date) {
            ui.badge("!");
        }
    });
    if valley::story::is_open(&ui.data.farm) {
        mode_button(
            ui,
            "valley-title",
            "title-valley-about",
            Style::Good,
            "icons/valley",
        )
        .leads_to(Screen::Valley);
    } else {
        mode_button(
            ui,
            "valley-title",
            "title-valley-about",
            Style::Unavailable,
            "icons/lock",
        )
        .on_press(|world| {
            let words = world.resource::<Words>();
            let text = words.counted("valley-shut", valley::story::OPENS_AFTER_FIELD);
            world.write_message(Toast::new("icons/lock", text));
        });
    }
    mode_button(
        ui,
        "ranch-title",
        "title-ranch-about",
        Style::Good,
        "icons/house",
    )
    .leads_to(Screen::Ranch);
}

fn draw(ui: &mut Ui) {
    let words = &ui.data.words;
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
            if !compact {
                ui.title(words.get("title-tagline"), font::HEADING)
                    .outlined(color::TEXT_ON_DARK)
                    .text_centred();
            }
        });
    let mut menu = page
        .column(space::L)
        .width(MENU_WIDTH)
        .entering(motion::FROM_BELOW);
    story_button(&mut menu);
    menu.grid(2, space::L).with(modes);
    menu.grid(if compact { 4 } else { 2 }, space::L).with(|ui| {
        ui.brief_button("homestead-title", Style::Plain, "icons/ribbon")
            .leads_to(Screen::Homestead);
        ui.brief_button("wardrobe-title", Style::Plain, "icons/hat")
            .opens(Overlay::Wardrobe);
        ui.brief_button("pause-tab-help", Style::Plain, "icons/help")
            .opens_pause(PauseTab::Help);
        ui.brief_button("pause-tab-settings", Style::Plain, "icons/gear")
            .opens_pause(PauseTab::Settings);
    });
    if !compact {
        page.child().height(LIFT);
    }

    let slot = words.counted("slot-name", ui.world.resource::<Slots>().current.number());
    ui.button_with("slots", Style::Plain, |ui| {
        ui.icon("icons/slots", size::ICON_M);
        if !compact {
            ui.label(slot, Style::Plain, font::LABEL);
        }
    })
    .opens(Overlay::Slots)
    .in_corner(Corner::TopLeft, space::XL);

    let is_creator = |world: &World| world.resource::<Prefs>().creator_mode;
    ui.column(space::M)
        .in_corner(Corner::BottomRight, space::XL)
        .follow(is_creator, move |ui, &is_creator| {
            if is_creator {
                ui.brief_button("workshop-title", Style::Plain, "icons/wrench")
                    .leads_to(Screen::Workshop);
            }
            ui.brief_button("news-title", Style::Plain, "icons/sparkle")
                .opens(Overlay::News);
            ui.brief_button("language-name", Style::Plain, "icons/globe")
                .on_press(|world| step_setting(world, Setting::Language, 1));
            if platform != Platform::Browser {
                let quit = ui
                    .brief_button("button-quit", Style::Plain, "icons/door")
                    .on_press(request_quit);
                // Back leaves an app from its first screen, but Esc must not.
                if platform == Platform::Phone {
                    quit.way_back();
                }
            }
        });
}
