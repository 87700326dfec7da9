//! A line of news that comes and goes by itself, and a standing warning while nothing is saved.

use bevy::prelude::*;

use super::{Layer, Ui, revision, view};
use crate::app::Step;
use crate::look::palette::{BLUSH, DEEP_RED};
use crate::profile::Store;
use crate::rewind::Lingering;
use crate::screens::Screen;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Toast>().init_lingering::<Showing>();
    app.add_systems(Startup, |world: &mut World| {
        view(world, Layer::Toasts, (), draw)
    });
    app.add_systems(Update, take_turns.in_set(Step::Show));
}

const SECONDS: f32 = 2.4;

#[derive(Message, Clone)]
pub(crate) struct Toast {
    icon: String,
    text: String,
}

impl Toast {
    pub(crate) fn new(icon: impl Into<String>, text: String) -> Self {
        Self {
            icon: icon.into(),
            text,
        }
    }
}

/// The latest toast, and when it goes.
#[derive(Resource, Default)]
struct Showing(Option<(Toast, f32)>);

fn take_turns(
    mut toasts: MessageReader<Toast>,
    mut showing: ResMut<Showing>,
    screen: Res<State<Screen>>,
    time: Res<Time>,
) {
    let now = time.elapsed_secs();
    let in_the_way = screen.is_changed() && *screen.get() == Screen::Day;
    if let Some(toast) = toasts.read().last() {
        showing.0 = Some((toast.clone(), now + SECONDS));
    } else if showing
        .0
        .as_ref()
        .is_some_and(|&(_, until)| now > until || in_the_way)
    {
        showing.0 = None;
    }
}

fn draw(ui: &mut Ui) {
    let top = ui.row(0.0).centred().pinned(UiRect {
        top: px(104),
        bottom: Val::Auto,
        ..UiRect::ZERO
    });
    top.follow(revision::<Showing>, |ui, _| {
        if let Some((Toast { icon, text }, _)) = ui.world.resource::<Showing>().0.clone() {
            let mut pill = ui.pill(10.0).pad(20.0, 8.0).popping(0.0);
            pill.icon(&icon, 36.0);
            pill.title(text, 23.0);
        }
    });
    let bottom = ui.row(0.0).centred().pinned(UiRect {
        bottom: px(2),
        top: Val::Auto,
        ..UiRect::ZERO
    });
    bottom.follow(
        |world| world.resource::<Store>().is_saving(),
        |ui, &saving| {
            if !saving {
                let text = ui.kit.words.get("toast-not-saving");
                let mut pill = ui.pill(6.0).pad(10.0, 0.0).fill(BLUSH);
                pill.icon("icons/warning", 20.0);
                pill.note(text).color(DEEP_RED);
            }
        },
    );
}
