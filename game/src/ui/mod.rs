//! The interface toolkit: a builder, widgets over the palette, and controls driven by the intent.

mod binding;
mod borders;
mod builder;
mod buttons;
mod controls;
mod deeds;
mod focus;
mod outline;
mod pictures;
mod scroll;
mod toast;
mod widgets;

use bevy::prelude::*;
pub(crate) use binding::{Kept, revision};
pub(crate) use builder::{Edges, Kit, Ui, view};
pub(crate) use buttons::{Style, Tab};
pub(crate) use controls::{Control, Focus, Surface, bounds};
pub(crate) use deeds::Deed;
pub(crate) use pictures::Gallery;
pub(crate) use scroll::scroll_to_top;
pub(crate) use toast::Toast;
pub(crate) use widgets::TYPE_SCALE;

use crate::action::{Pressed, Slid};

pub(crate) fn plugin(app: &mut App) {
    app.add_message::<Pressed>().add_message::<Slid>();
    let mut fonts = app.world_mut().resource_mut::<Assets<Font>>();
    let [title, text, bold] = [content::TITLE_FONT, content::TEXT_FONT, content::BOLD_FONT]
        .map(|bytes| fonts.add(Font::from_bytes(bytes.into())));
    app.insert_resource(Fonts { title, text, bold });
    app.add_plugins((
        binding::plugin,
        borders::plugin,
        controls::plugin,
        buttons::plugin,
        deeds::plugin,
        outline::plugin,
        scroll::plugin,
        toast::plugin,
    ));
}

#[derive(Resource, Clone)]
struct Fonts {
    title: Handle<Font>,
    text: Handle<Font>,
    bold: Handle<Font>,
}

/// What is in front of what. Only the frontmost layer with controls takes input.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Layer {
    Screen,
    Effects,
    Overlay,
    Toasts,
    Curtain,
}

impl Layer {
    pub(crate) fn z(self) -> GlobalZIndex {
        GlobalZIndex(self as i32)
    }
}
