//! Narrowing a long list to what is typed.

use bevy::prelude::*;

use super::Prompt;
use crate::services::locale::Words;
use crate::ui::{Style, Ui, scroll_to_top};

const MAX_QUOTED_LETTERS: usize = 30;

/// It is lit while a search hides part of the list.
pub(crate) fn find_button(ui: &mut Ui, search: &str, set_search: fn(&mut World, String)) {
    let style = if search.is_empty() {
        Style::Plain
    } else {
        Style::Main
    };
    let search = search.to_owned();
    let accept = move |world: &mut World, text: &str| {
        set_search(world, text.trim().into());
        scroll_to_top(world);
        Ok(())
    };
    ui.brief_button("valley-find", style, "icons/eye")
        .on_press(move |world| {
            let title = world.resource::<Words>().get("valley-find");
            Prompt::new(title, &search, accept).open(world);
        });
}

/// Says why a list shows nothing: the search, or else the text with the key `when_empty`.
pub(crate) fn explain_empty_list(ui: &mut Ui, search: &str, when_empty: &str) {
    let words = &ui.data.words;
    let text = if search.is_empty() {
        words.get(when_empty)
    } else {
        let quoted = words.brief(search, MAX_QUOTED_LETTERS);
        words.with("valley-no-match", &[("name", &quoted)])
    };
    ui.advice(text);
}
