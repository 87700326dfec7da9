//! A PNG file that is dropped on the game goes into the pack, as the open entry's icon.

use bevy::prelude::*;
use synth::Effect;
use valley::workshop::Edit;

use super::workbench::{Workbench, say};
use crate::core::{Overlay, Screen, current_screen, set_overlay};
use crate::menus::PictureGiven;
use crate::services::locale::Words;
use crate::ui::Toast;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(|given: On<PictureGiven>, mut commands: Commands| {
        let given = given.clone();
        commands.queue(move |world: &mut World| take_in(world, given));
    });
}

fn take_in(world: &mut World, PictureGiven { file_stem, picture }: PictureGiven) {
    let draft = world.resource::<Workbench>().draft.as_ref();
    let draft = draft.filter(|_| current_screen(world) == Screen::Workshop);
    let place = draft.and_then(|it| Some((it.pack().to_owned(), it.editor().icon_pointer()?)));
    let Some((pack, pointer)) = place else {
        return say(
            world,
            Effect::Refuse,
            "icons/warning",
            "workshop-picture-needs-entry",
            "",
        );
    };
    set_overlay(world, Overlay::None);
    let picture = match picture {
        Ok(picture) => picture,
        Err(problem) => {
            let text = problem.in_words(world.resource::<Words>(), None);
            world.write_message(Toast::new("icons/warning", text));
            return;
        }
    };
    let name = picture.name_for(&file_stem);
    if Workbench::change(world, &pack, &|shelf| {
        shelf.adding_picture(&pack, &name, &picture)
    }) {
        Workbench::with_draft(world, |draft, shelf| {
            draft.edit(shelf, pointer, Edit::Set(&name))
        });
        say(
            world,
            Effect::Sparkle,
            "icons/check",
            "workshop-picture-added",
            &pack,
        );
    }
}
