//! Asks before something is thrown away.

use bevy::prelude::*;

use super::dialog::{dialog, dialog_heading, yes_or_no};
use crate::core::{Overlay, set_overlay};
use crate::graphics::theme::{font, size};
use crate::ui::{Handler, Kept, Style, Ui, add_overlay};

pub(super) fn plugin(app: &mut App) {
    add_overlay(app, Overlay::Question, default(), draw);
}

fn answer_yes(world: &mut World) {
    set_overlay(world, Overlay::None);
    world.resource::<Question>().yes.clone().run(world);
}

#[derive(Resource)]
pub(crate) struct Question {
    /// Its texts are `question-NAME`, with `-title` and `-yes`.
    name: &'static str,
    about: String,
    yes: Handler,
}

impl Question {
    /// `about` fills the text's `$name`.
    pub(crate) fn ask(
        world: &mut World,
        name: &'static str,
        about: &str,
        yes: impl Fn(&mut World) + Kept,
    ) {
        world.insert_resource(Self {
            name,
            about: about.into(),
            yes: Handler::new(yes),
        });
        set_overlay(world, Overlay::Question);
    }

    pub(crate) fn is(&self, name: &str) -> bool {
        self.name == name
    }
}

fn draw(ui: &mut Ui) {
    let words = &ui.data.words;
    let Question { name, about, .. } = ui.world.resource();
    let (name, text) = (
        *name,
        words.with(
            &format!("question-{name}"),
            &[("name", &words.verbatim(about))],
        ),
    );
    dialog(ui, size::DIALOG_S, |ui| {
        dialog_heading(
            ui,
            "icons/warning",
            words.get(&format!("question-{name}-title")),
        );
        ui.text(text, font::LABEL);
        yes_or_no(
            ui,
            "button-cancel",
            &format!("question-{name}-yes"),
            Style::Danger,
            answer_yes,
        );
    });
}
