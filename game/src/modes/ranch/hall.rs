//! The hall: a door for each level, and the two ways to make a job easier.

use bevy::prelude::*;
use ranch::layout::Layout;
use ranch::{Level, LevelNumber};
use weeding::day::Stars;

use super::porch::{Errand, Place, go, resume};
use crate::graphics::theme::{font, size, space};
use crate::menus::Question;
use crate::state::{Prefs, RanchProgress};
use crate::ui::{Corner, Style, Ui, stars};

pub(super) fn draw(ui: &mut Ui) {
    let words = &ui.data.words;
    let progress = ui.world.resource::<RanchProgress>().0.clone();
    let room = ui.data.viewport.room();
    ui.icon_button("icons/arrow_left")
        .named("to-porch")
        .in_corner(Corner::TopLeft, space::XL)
        .way_back()
        .on_press(|world| go(world, Place::Door));
    let next = LevelNumber::ALL
        .into_iter()
        .find(|&it| progress.stars_of(it) == 0)
        .unwrap_or(LevelNumber::FIRST);
    let mut row = ui
        .row(space::L)
        .centred()
        .align(AlignItems::Stretch)
        .pinned(UiRect {
            top: percent(32),
            bottom: px(10),
            ..UiRect::ZERO
        });
    for number in LevelNumber::ALL {
        let (level, name) = (
            Level::built_in(number),
            words.get(&format!("ranch-level-{}", number.get())),
        );
        let &Layout {
            clock,
            ref troublemaker,
            ..
        } = &level.layout;
        // The door above the card is part of the control.
        let door = row
            .column(space::NONE)
            .width((0.39 * room.y).max(262.0).min((room.x - 36.0) / 3.0))
            .round(size::CORNER_XL)
            .justify(JustifyContent::End);
        let mut door = door
            .control(&format!("door/{}", number.get()))
            .on_press(move |world| choose(world, number));
        if number == next && progress.unfinished.is_none() {
            door = door.main();
        }
        let mut card = door
            .card(space::NONE)
            .as_row(space::M)
            .pad(space::M, space::M);
        card.picture(
            &format!("ranch/faces/{}", troublemaker.who),
            size::ICON_XXXL,
        );
        let mut lines = card.column(space::XXS).grow();
        lines.title(name, font::LABEL);
        lines
            .row(space::M)
            .justify(JustifyContent::SpaceBetween)
            .with(|ui| {
                stars(ui, Stars::new(progress.stars_of(number)), size::ICON_S);
                ui.note(super::hud::clock(clock as f32)).one_line();
            });
    }
    helps(ui);
}

fn choose(world: &mut World, number: LevelNumber) {
    match world.resource::<RanchProgress>().unfinished {
        // Practice leaves it alone.
        Some(_) if !world.resource::<Errand>().is_practice => {
            Question::ask(world, "abandon", "", move |world| {
                go(world, Place::Opening(number));
            });
        }
        _ => go(world, Place::Opening(number)),
    }
}

fn helps(ui: &mut Ui) {
    let both = |world: &World| {
        (
            world.resource::<Errand>().is_practice,
            world.resource::<Prefs>().comfort.auto_tool,
        )
    };
    let margin = ui.data.viewport.target() + 2.0 * ui.units(space::XL);
    let row = ui
        .row(space::M)
        .centred()
        .wrapping()
        .along_top(space::XL)
        .pad(margin, space::NONE);
    row.follow(both, |ui, &(is_practice, auto_tool)| {
        let mut help = |key: &str, icon, is_on, toggle: fn(&mut World)| {
            let mut pill = ui.pill(space::S).pad(space::M, space::NONE);
            pill.icon(icon, size::ICON_M);
            pill.title(pill.data.words.get(key), font::DETAIL)
                .one_line();
            pill.switch(key, is_on).on_press(toggle);
        };
        help(
            "ranch-practice-untimed",
            "icons/target",
            is_practice,
            |world| {
                world.resource_mut::<Errand>().is_practice ^= true;
            },
        );
        help("setting-auto-tool", "icons/wand", auto_tool, |world| {
            world.resource_mut::<Prefs>().comfort.auto_tool ^= true;
        });
        if ui.world.resource::<RanchProgress>().unfinished.is_some() {
            ui.button("title-continue", Style::Main, Some("icons/play"))
                .main()
                .on_press(resume);
        }
    });
}
