//! The interface toolkit: a builder, widgets in the theme, and controls driven by the intent.

mod binding;
pub(crate) mod builder;
mod buttons;
mod controls;
mod focus;
mod pages;
pub(crate) mod pictures;
mod placing;
pub(crate) mod press;
mod screens;
pub(crate) mod scroll;
pub(crate) mod toast;
pub(crate) mod widgets;
mod wrapping;

use bevy::prelude::*;
pub(crate) use binding::{Kept, revision};
pub(crate) use builder::{Ui, ViewData};
pub(crate) use buttons::{Style, Tab};
pub(crate) use controls::{Control, Focus, Shortcut, Surface, bounds};
pub(crate) use pages::{footer, header, news_pills, report_page};
pub(crate) use pictures::Icon;
pub(crate) use placing::{Corner, Edges};
pub(crate) use press::{ControlId, Handler, PauseRequested, Slide};
pub(crate) use screens::{Prepare, add_overlay, add_screen};
pub(crate) use scroll::scroll_to_top;
pub(crate) use toast::Toast;
pub(crate) use widgets::stars;

pub(crate) fn plugin(app: &mut App) {
    let mut fonts = app.world_mut().resource_mut::<Assets<Font>>();
    let [title, text, bold] = content::fonts().map(|bytes| fonts.add(Font::from_bytes(bytes)));
    app.insert_resource(Fonts { title, text, bold });
    app.add_plugins((
        binding::plugin,
        controls::plugin,
        buttons::plugin,
        pictures::plugin,
        press::plugin,
        scroll::plugin,
        toast::plugin,
        wrapping::plugin,
    ));
}

#[derive(Resource, Clone)]
struct Fonts {
    title: Handle<Font>,
    text: Handle<Font>,
    bold: Handle<Font>,
}
