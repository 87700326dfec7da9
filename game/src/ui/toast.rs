//! A line of news that comes and goes by itself, and a standing warning while nothing is saved.

use bevy::prelude::*;

use super::binding::revision;
use super::builder::{Ui, view};
use crate::core::{Current, InputMode, Step};
use crate::graphics::Layer;
use crate::graphics::theme::{color, font, size, space};
use crate::services::locale::Words;
use crate::services::pace::Pace;
use crate::state::{SavedAgain, Store};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Toast>().init_resource::<CurrentToast>();
    app.add_systems(Startup, |world: &mut World| {
        view(world, Layer::Toasts, (), draw);
    });
    let announce = announce_saving.run_if(on_message::<SavedAgain>);
    app.add_systems(Update, (announce, take_turns).chain().in_set(Step::Show));
}

const BELOW_HEADER: f32 = 104.0;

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

/// Marks a screen's footer.
#[derive(Component)]
pub(super) struct Footer;

/// The latest toast, and when it goes.
#[derive(Resource, Default)]
pub(crate) struct CurrentToast(Option<(Toast, f32)>);

fn announce_saving(mut toasts: MessageWriter<Toast>, words: Res<Words>) {
    toasts.write(Toast::new("icons/check", words.get("toast-saved-again")));
}

fn take_turns(
    mut toasts: MessageReader<Toast>,
    (mut showing, mut pace): (ResMut<CurrentToast>, ResMut<Pace>),
    current: Current,
    time: Res<Time>,
) {
    let now = time.elapsed_secs();
    let in_the_way =
        current.screen.is_changed() && current.screen_spec().input == InputMode::Steering;
    if let Some(toast) = toasts.read().last() {
        showing.0 = Some((toast.clone(), now + SECONDS));
        pace.wake();
    } else if showing
        .0
        .as_ref()
        .is_some_and(|&(_, until)| now > until || in_the_way)
    {
        showing.0 = None;
    }
}

fn draw(ui: &mut Ui) {
    let mut footers = ui.world.query::<&Footer>();
    let state = move |world: &World| {
        (
            revision::<CurrentToast>(world),
            footers.iter(world).next().is_some(),
        )
    };
    ui.cover().follow(state, |ui, &(_, has_footer)| {
        let Some((Toast { icon, text }, _)) = ui.world.resource::<CurrentToast>().0.clone() else {
            return;
        };
        let band = ui.row(space::M).centred().insert(Name::new("toast"));
        if has_footer {
            let mut band = band
                .along_bottom(space::NONE)
                .height(size::FOOTER)
                .fill(color::REWARD);
            band.icon(&icon, size::ICON_S);
            band.title(text, font::PROSE).one_line();
        } else {
            let mut band = band.along_top(BELOW_HEADER);
            let mut pill = band.pill(space::M).pad(space::XXL, space::M).popping();
            pill.icon(&icon, size::ICON_L);
            pill.title(text, font::SUBHEADING);
        }
    });
    let bottom = ui.row(space::NONE).centred().along_bottom(space::XXS);
    bottom.follow(
        |world| world.resource::<Store>().is_saving(),
        |ui, &saving| {
            if !saving {
                let text = ui.data.words.get("toast-not-saving");
                let mut pill = ui
                    .pill(space::S)
                    .pad(space::M, space::NONE)
                    .fill(color::PANEL_BAD);
                pill.icon("icons/warning", size::ICON_XS);
                pill.note(text).color(color::TEXT_BAD);
            }
        },
    );
}
