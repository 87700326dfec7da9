//! Lists the plugins, from the lowest layer up.

use std::sync::Arc;

use bevy::prelude::*;
use i18n::Language;
use save::Folder;
use weeding::Tuning;

use crate::core::{self, Host, Opening};
use crate::graphics::{self, Sprites};
use crate::services::locale::choose_language;
use crate::services::viewport::{self, SafeArea};
use crate::services::{self, engine};
use crate::state::{self, Rules, open_profile};
use crate::{menus, modes, ui};

pub(crate) struct Launch {
    pub(crate) host: Host,
    pub(crate) tuning: Arc<Tuning>,
    pub(crate) folder: Folder,
    pub(crate) language: Option<Language>,
    /// In physical pixels.
    pub(crate) resolution: Option<UVec2>,
    pub(crate) safe_area: SafeArea,
}

impl Launch {
    /// Where there are no flags to give.
    #[cfg(not(desktop))]
    pub(crate) fn usual(folder: Folder) -> Self {
        let tuning = state::official().clone().into();
        Self {
            host: Host::Live,
            tuning,
            folder,
            language: None,
            resolution: None,
            safe_area: default(),
        }
    }
}

pub(crate) fn build(launch: Launch) -> Result<App, art::Error> {
    let mut app = App::new();
    engine::add(&mut app, launch.host, launch.resolution);
    app.insert_resource(launch.host)
        .insert_resource(launch.safe_area)
        .insert_resource(Rules(launch.tuning));
    open_profile(app.world_mut(), launch.folder);
    choose_language(app.world_mut(), launch.language);
    if launch.host == Host::Live {
        // Only then is it known how sharp they must be.
        app.add_systems(Opening::Bake, |world: &mut World| -> Result {
            Ok(Sprites::install(world)?)
        });
    } else {
        Sprites::install(app.world_mut())?;
    }
    app.add_plugins((
        core::plugin,
        state::plugin,
        services::plugin,
        graphics::plugin,
        ui::plugin,
        menus::plugin,
        modes::plugin,
    ));
    if let Some(size) = launch.resolution.filter(|_| launch.host == Host::Live) {
        viewport::foresee(app.world_mut(), size.as_vec2(), 1.0);
    }
    engine::run_on_one_thread(&mut app);
    Ok(app)
}
