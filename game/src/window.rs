//! The window's title, icon and mode, and closing it.

use bevy::ecs::system::NonSendMarker;
use bevy::prelude::*;
use bevy::window::{WindowCloseRequested, WindowCreated, WindowMode};
use bevy::winit::WINIT_WINDOWS;

use crate::action::{Action, Pressed};
use crate::app::Step;
use crate::locale::Words;
use crate::overlays::{Notice, Notices, Overlay, Prompt, Question};
use crate::profile::{Prefs, Store};
use crate::screens::Bench;

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(Update, quit.in_set(Step::Act));
    app.add_systems(
        Update,
        (
            follow_settings,
            set_icon.run_if(on_message::<WindowCreated>),
        )
            .in_set(Step::Show),
    );
}

/// While saving is failing, or the Workshop has a draft, it asks first. Closing the window a second time is an answer too.
fn quit(
    (mut pressed, mut closed): (MessageReader<Pressed>, MessageReader<WindowCloseRequested>),
    (store, mut notices): (Res<Store>, ResMut<Notices>),
    (bench, overlay, question): (Res<Bench>, Res<State<Overlay>>, Option<Res<Question>>),
    prompt: Option<Res<Prompt>>,
    (mut exit, mut commands): (MessageWriter<AppExit>, Commands),
) {
    let actions: Vec<Action> = pressed.read().map(|pressed| pressed.0).collect();
    let asked = closed.read().count() > 0 || actions.contains(&Action::Quit);
    let was_asked = *overlay.get() == Overlay::Question && question.is_some_and(|it| it.is("quit"));
    let typed = || {
        prompt
            .filter(|_| *overlay.get() == Overlay::Typing)?
            .unsaved()
    };
    if let Some(name) = (asked && !was_asked)
        .then(|| bench.unsaved().or_else(typed))
        .flatten()
    {
        commands.queue(move |world: &mut World| {
            Question::ask(world, "quit", &name, |world| {
                world.insert_resource(Bench::default());
                world.write_message(Pressed(Action::Quit));
            });
        });
    } else if asked && store.is_failing() && !notices.contains(&Notice::QuitUnsaved) {
        notices.push_back(Notice::QuitUnsaved);
    } else if asked || actions.contains(&Action::QuitAnyway) {
        exit.write(AppExit::Success);
    }
}

fn follow_settings(mut window: Single<&mut Window>, words: Res<Words>, prefs: Res<Prefs>) {
    if words.is_changed() {
        window.title = words.get("game-title");
    }
    let mode = if prefs.full_screen {
        WindowMode::BorderlessFullscreen(MonitorSelection::Current)
    } else {
        WindowMode::Windowed
    };
    if window.mode != mode {
        window.mode = mode;
    }
}

fn set_icon(_main_thread: NonSendMarker) {
    let picture = art::sprite("app_icon", 1.0).ok();
    let icon = picture.and_then(|icon| {
        winit::window::Icon::from_rgba(icon.pixels.into_flattened(), icon.width, icon.height).ok()
    });
    WINIT_WINDOWS.with_borrow(|all| {
        all.windows
            .values()
            .for_each(|window| window.set_window_icon(icon.clone()))
    });
}
