//! Asks before something is thrown away.

use bevy::prelude::*;

use super::{Overlay, add_view, choice, dialog, heading, on_confirm};
use crate::ui::{Deed, Kept, Style, Ui};

pub(super) fn plugin(app: &mut App) {
    add_view(app, Overlay::Question, draw);
    on_confirm(app, Overlay::Question, |world: &mut World| {
        world
            .resource_mut::<NextState<Overlay>>()
            .set(Overlay::None);
        world.resource::<Question>().yes.clone().perform(world);
    });
}

#[derive(Resource)]
pub(crate) struct Question {
    /// Its texts are `question-NAME`, with `-title` and `-yes`.
    name: &'static str,
    about: String,
    yes: Deed,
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
            yes: Deed::new(yes),
        });
        world
            .resource_mut::<NextState<Overlay>>()
            .set(Overlay::Question);
    }

    pub(crate) fn is(&self, name: &str) -> bool {
        self.name == name
    }
}

fn draw(ui: &mut Ui) {
    let (words, Question { name, about, .. }) = (&ui.kit.words, ui.world.resource());
    let (name, text) = (
        *name,
        words.with(
            &format!("question-{name}"),
            &[("name", &words.verbatim(about))],
        ),
    );
    dialog(ui, 620.0, |ui| {
        heading(
            ui,
            "icons/warning",
            words.get(&format!("question-{name}-title")),
        );
        ui.text(text, 19.0);
        choice(
            ui,
            "button-cancel",
            &format!("question-{name}-yes"),
            Style::Danger,
        );
    });
}
