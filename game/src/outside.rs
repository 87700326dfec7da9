//! The clipboard and the browser. A rehearsal gets stand-ins, and never touches the real ones.

use bevy::clipboard::Clipboard;
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use crate::app::Host;

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<StandIns>();
}

#[derive(Resource, Default)]
pub(crate) struct StandIns {
    pub(crate) clipboard: String,
    pub(crate) opened: Vec<String>,
}

#[derive(SystemParam)]
pub(crate) struct Outside<'w> {
    host: Res<'w, Host>,
    clipboard: ResMut<'w, Clipboard>,
    stand_ins: ResMut<'w, StandIns>,
}

impl Outside<'_> {
    /// Says whether it worked.
    pub(crate) fn copy(&mut self, text: &str) -> bool {
        if *self.host != Host::Desktop {
            self.stand_ins.clipboard = text.into();
            return true;
        }
        self.clipboard.set_text(text).inspect_err(|error| warn!("cannot copy: {error}")).is_ok()
    }

    /// Empty if the clipboard holds no text.
    pub(crate) fn paste(&mut self) -> String {
        if *self.host != Host::Desktop {
            return self.stand_ins.clipboard.clone();
        }
        self.clipboard.fetch_text().poll_result().and_then(Result::ok).unwrap_or_default()
    }

    pub(crate) fn open(&mut self, link: &str) -> std::io::Result<()> {
        if *self.host != Host::Desktop {
            self.stand_ins.opened.push(link.into());
            return Ok(());
        }
        webbrowser::open(link)
    }
}
