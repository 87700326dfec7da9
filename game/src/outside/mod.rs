//! The clipboard, the browser and the share sheet. A rehearsal gets stand-ins, and never touches the real ones.

#[cfg_attr(desktop, path = "desktop.rs")]
#[cfg_attr(target_os = "android", path = "android.rs")]
#[cfg_attr(target_arch = "wasm32", path = "web.rs")]
mod system;

use std::io;
use std::path::PathBuf;

use bevy::clipboard::Clipboard;
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use crate::app::Host;

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<StandIns>()
        .insert_resource(system::PLATFORM);
}

/// Decides which buttons make sense.
#[derive(Resource, Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Platform {
    Desktop,
    /// It has a share sheet and a Back button, and no folder that a player can open.
    Phone,
    /// A page cannot close itself.
    Browser,
}

#[derive(Resource, Default)]
pub(crate) struct StandIns {
    pub(crate) clipboard: String,
    pub(crate) opened: Vec<String>,
    pub(crate) shared: Vec<String>,
}

/// Text that the player has brought in.
pub(crate) struct Given {
    /// `None` for the clipboard.
    pub(crate) file: Option<PathBuf>,
    pub(crate) text: String,
}

#[derive(SystemParam)]
pub(crate) struct Outside<'w> {
    host: Res<'w, Host>,
    pub(crate) platform: Res<'w, Platform>,
    clipboard: ResMut<'w, Clipboard>,
    stand_ins: ResMut<'w, StandIns>,
}

impl Outside<'_> {
    /// Says whether it worked.
    pub(crate) fn copy(&mut self, text: &str) -> bool {
        if *self.host != Host::Live {
            self.stand_ins.clipboard = text.into();
            return true;
        }
        system::copy(&mut self.clipboard, text)
            .inspect_err(|error| warn!("cannot copy: {error}"))
            .is_ok()
    }

    /// Call it every frame: a browser answers a later one than it was asked in.
    pub(crate) fn paste(&mut self, is_asked: bool) -> Option<Given> {
        if *self.host != Host::Live {
            return is_asked.then(|| Given {
                file: None,
                text: self.stand_ins.clipboard.clone(),
            });
        }
        system::paste(&mut self.clipboard, is_asked)
    }

    pub(crate) fn open(&mut self, link: &str) -> io::Result<()> {
        if *self.host != Host::Live {
            self.stand_ins.opened.push(link.into());
            return Ok(());
        }
        webbrowser::open(link)
    }

    /// Only on a [`Platform::Phone`].
    pub(crate) fn share(&mut self, text: &str) -> io::Result<()> {
        #[cfg(target_os = "android")]
        if *self.host == Host::Live {
            return system::share(text);
        }
        self.stand_ins.shared.push(text.into());
        Ok(())
    }
}

/// To the share sheet on a phone. Elsewhere to the clipboard, and it says whether that worked.
pub(crate) fn hand_out(world: &mut World, text: String) -> Option<bool> {
    let hand = |In(text): In<String>, mut outside: Outside| match *outside.platform {
        Platform::Phone => outside.share(&text).err().map(|_| false),
        _ => Some(outside.copy(&text)),
    };
    world.run_system_cached_with(hand, text).ok().flatten()
}
