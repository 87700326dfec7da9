//! What opens over a screen. While anything does, the day stands still.

mod letter;
mod notice;
mod pause;
mod profile;
mod question;
mod rebind;
mod replant;
mod replay;
mod share;
mod typing;

pub(crate) use self::replay::Opened;
use bevy::prelude::*;
pub(crate) use notice::{Handed, Notice, Notices};
pub(crate) use pause::{PauseTab, Setting};
pub(crate) use question::Question;
pub(crate) use share::Channel;
use strum::VariantArray;
pub(crate) use typing::{Prompt, Suggestion};
use weeding::Letter;

use crate::action::{Action, Pressed};
use crate::app::Step;
use crate::look::palette::SCRIM;
use crate::profile::Story;
use crate::screens::Screen;
use crate::ui::{Edges, Layer, Style, Ui, view};

pub(crate) fn plugin(app: &mut App) {
    app.init_state::<Overlay>().init_resource::<Beneath>();
    app.add_plugins((
        letter::plugin,
        notice::plugin,
        pause::plugin,
        profile::plugin,
        rebind::plugin,
        replant::plugin,
        replay::plugin,
        share::plugin,
        question::plugin,
        typing::plugin,
    ));
    app.add_systems(Update, open_and_close.in_set(Step::Act));
    app.add_systems(Update, deliver.in_set(Step::Derive));
}

#[derive(
    States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash, VariantArray, serde::Serialize,
)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Overlay {
    #[default]
    None,
    Pause,
    Letter,
    Replant,
    Rebind,
    StartOver,
    Import,
    Replay,
    Share,
    Notice,
    Question,
    Typing,
}

/// What closing a dialog goes back to.
#[derive(Resource, Default)]
struct Beneath(Overlay);

/// On opening an overlay, sets up what it draws.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Prepare;

fn add_view(app: &mut App, overlay: Overlay, draw: fn(&mut Ui)) {
    let open = move |world: &mut World| view(world, Layer::Overlay, DespawnOnExit(overlay), draw);
    app.add_systems(OnEnter(overlay), open.after(Prepare));
}

/// Whether the open dialog was answered yes this frame.
fn confirmed(mut pressed: MessageReader<Pressed>) -> bool {
    pressed
        .read()
        .filter(|pressed| pressed.0 == Action::Confirm)
        .count()
        > 0
}

/// Runs `answer` on a yes to this dialog.
fn on_confirm<M>(
    app: &mut App,
    overlay: Overlay,
    answer: impl IntoScheduleConfigs<bevy::ecs::system::ScheduleSystem, M>,
) {
    app.add_systems(
        Update,
        answer
            .run_if(confirmed)
            .run_if(in_state(overlay))
            .in_set(Step::Act),
    );
}

fn open_and_close(
    mut pressed: MessageReader<Pressed>,
    (overlay, screen): (Res<State<Overlay>>, Res<State<Screen>>),
    (mut next, mut beneath, mut tab): (
        ResMut<NextState<Overlay>>,
        ResMut<Beneath>,
        ResMut<PauseTab>,
    ),
    mut interrupted: Local<Option<Overlay>>,
) {
    match overlay.get() {
        // A dialog that broke into a day closes to the pause menu, not straight into play.
        Overlay::None => {
            beneath.0 = if matches!(screen.get(), Screen::Day | Screen::Job) {
                Overlay::Pause
            } else {
                Overlay::None
            }
        }
        Overlay::Pause => beneath.0 = Overlay::Pause,
        _ => {}
    }
    if !matches!(overlay.get(), Overlay::Notice | Overlay::Question) {
        *interrupted = Some(*overlay.get())
            .filter(|open| matches!(open, Overlay::Replay | Overlay::Share | Overlay::Typing));
    }
    for &Pressed(action) in pressed.read() {
        match action {
            Action::Open(dialog) => next.set(dialog),
            Action::Pause(chosen) => {
                *tab = chosen;
                NextState::set_if_neq(&mut next, Overlay::Pause);
            }
            Action::Close => next.set(match overlay.get() {
                Overlay::Pause => Overlay::None,
                Overlay::Notice | Overlay::Question => interrupted.unwrap_or(beneath.0),
                _ => beneath.0,
            }),
            _ => {}
        }
    }
}

/// Opens waiting notices anywhere, and letters where there is time to read them.
fn deliver(
    (overlay, screen, next_screen): (
        Res<State<Overlay>>,
        Res<State<Screen>>,
        Res<NextState<Screen>>,
    ),
    (notices, story): (Res<Notices>, Res<Story>),
    mut next: ResMut<NextState<Overlay>>,
) {
    if !matches!(
        (&*next, &*next_screen),
        (NextState::Unchanged, NextState::Unchanged)
    ) {
        return;
    }
    let has_mail = match screen.get() {
        Screen::Barn => story.next_letter().is_some(),
        Screen::Ending => story.mail.contains(&Letter::Farewell),
        _ => false,
    };
    match overlay.get() {
        Overlay::Notice => {}
        _ if !notices.is_empty() => next.set(Overlay::Notice),
        Overlay::None if has_mail => next.set(Overlay::Letter),
        _ => {}
    }
}

/// Dims the screen, and gives a card in the middle of it.
fn dialog(ui: &mut Ui, width: f32, content: impl FnOnce(&mut Ui)) {
    let (compact, room) = (ui.kit.viewport.is_compact(), ui.kit.viewport.room());
    ui.cover().bleeding(Edges::All).fill(SCRIM);
    let mut scrim = ui
        .cover()
        .as_column(0.0)
        .centred()
        .pad(0.0, if compact { 8.0 } else { 24.0 });
    let card = scrim
        .card(if compact { 10.0 } else { 16.0 })
        .width(width.min(room.x - 24.0))
        .yielding();
    card.pad(
        if compact { 18.0 } else { 28.0 },
        if compact { 12.0 } else { 22.0 },
    )
    .entering(Vec2::new(0.0, 70.0))
    .with(content);
}

fn heading(ui: &mut Ui, icon: &str, text: String) {
    let compact = ui.kit.viewport.is_compact();
    let mut row = ui.row(14.0).rigid();
    row.icon(icon, if compact { 36.0 } else { 54.0 });
    row.title(text, if compact { 26.0 } else { 33.0 }).grow();
}

/// The no, which Enter and Esc both give, and the yes.
fn choice(ui: &mut Ui, no: &str, yes: &str, style: Style) {
    let mut row = ui
        .grid(2, 16.0)
        .rigid()
        .node(|node| node.min_height = px(58));
    row.button(Action::Close, Style::Plain, None, no)
        .main()
        .way_back();
    row.button(Action::Confirm, style, None, yes);
}
