//! What every dialog is built from, and what closing one goes back to.

use bevy::prelude::*;

use crate::core::{Current, Overlay, Step, current_overlay, set_overlay};
use crate::graphics::theme::{Length, color, font, motion, size, space};
use crate::ui::{Edges, Kept, Style, Ui};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Beneath>();
    app.add_systems(Update, remember_beneath.in_set(Step::Sense));
}

const SIDE_PADDING: Length = Length::new(28.0, 18.0);

#[derive(Resource, Default)]
struct Beneath {
    /// What closing a dialog goes back to.
    usual: Overlay,
    /// The dialog that a notice or a question broke into, if it is to come back.
    interrupted: Option<Overlay>,
}

fn is_interruption(overlay: Overlay) -> bool {
    matches!(overlay, Overlay::Notice | Overlay::Question)
}

fn remember_beneath(current: Current, mut beneath: ResMut<Beneath>) {
    let overlay = *current.overlay.get();
    match overlay {
        Overlay::None if !current.screen_spec().resumes_through_pause => {
            beneath.usual = Overlay::None;
        }
        Overlay::None | Overlay::Pause => beneath.usual = Overlay::Pause,
        _ => {}
    }
    if !is_interruption(overlay) {
        let survives = current
            .overlay_spec()
            .is_some_and(|spec| spec.survives_interruption);
        beneath.interrupted = survives.then_some(overlay);
    }
}

pub(crate) fn close_dialog(world: &mut World) {
    let &Beneath { usual, interrupted } = world.resource();
    let next = match current_overlay(world) {
        Overlay::Pause => Overlay::None,
        open if is_interruption(open) => interrupted.unwrap_or(usual),
        _ => usual,
    };
    set_overlay(world, next);
}

impl Ui<'_> {
    /// For a control that only closes its dialog.
    pub(crate) fn closes_dialog(self) -> Self {
        self.named("close").on_press(close_dialog)
    }
}

/// Dims the screen, and gives a card in the middle of it.
pub(crate) fn dialog(ui: &mut Ui, width: impl Into<Length>, content: impl FnOnce(&mut Ui)) {
    let width = ui.width_within_screen(width);
    ui.cover().bleeding(Edges::All).fill(color::SCRIM);
    let mut scrim = ui
        .cover()
        .as_column(space::NONE)
        .centred()
        .pad(space::NONE, space::XXL);
    let card = scrim.card(space::XL).width(width).yielding();
    card.pad(SIDE_PADDING, space::XXL)
        .entering(motion::FROM_JUST_BELOW)
        .with(content);
}

pub(crate) fn dialog_heading(ui: &mut Ui, icon: &str, text: String) {
    let mut row = ui.row(space::L).rigid();
    row.icon(icon, size::PICTURE_S);
    row.title(text, font::TITLE).grow();
}

/// The no, which Enter and Esc both give, and the yes.
pub(crate) fn yes_or_no(
    ui: &mut Ui,
    no: &str,
    yes: &str,
    style: Style,
    on_yes: impl Fn(&mut World) + Kept,
) {
    let mut row = ui.grid(2, space::XL).rigid().min_height(size::BUTTON_ROW);
    row.button(no, Style::Plain, None)
        .closes_dialog()
        .main()
        .way_back();
    row.button(yes, style, None)
        .named("confirm")
        .on_press(on_yes);
}
