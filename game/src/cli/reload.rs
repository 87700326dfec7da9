//! Reloads `--locales`, `--art` and `--tuning` into the running game when they change.

use std::path::{Path, PathBuf};
use std::time::Duration;

use bevy::prelude::*;
use bevy::time::common_conditions::on_real_timer;
use overrides::Overrides;
use plumbing::{files, say};

use crate::core::{Overlay, Step, current_overlay};
use crate::graphics::{CurrentBackdrop, Sprites};
use crate::menus::dialog::close_dialog;
use crate::services::locale::{LanguageFlag, Words, choose_language};
use crate::services::viewport::Viewport;
use crate::state::{Notice, Notices, Packs, Rules, notify};
use crate::ui::Toast;
use crate::ui::pictures::Gallery;

const POLL: Duration = Duration::from_millis(250);

type Reload = fn(&mut World, &Path) -> anyhow::Result<()>;

struct Watched {
    path: PathBuf,
    reload: Reload,
    /// Its fingerprints: when it was last loaded, and when it was last looked at.
    loaded: u64,
    seen: u64,
    /// What the player has been told is wrong with it.
    fault: Option<Notice>,
}

pub(super) fn watch(app: &mut App, overrides: &Overrides) {
    let all: [(_, Reload); 3] = [
        (&overrides.locales, reload_texts),
        (&overrides.art, reload_art),
        (&overrides.tuning, reload_tuning),
    ];
    for (path, reload) in all {
        if let Some(path) = path.clone() {
            let loaded = files::fingerprint(&path, usize::MAX);
            let mut watched = Watched {
                path,
                reload,
                loaded,
                seen: loaded,
                fault: None,
            };
            let poll = move |world: &mut World| watched.poll(world);
            app.add_systems(Update, poll.run_if(on_real_timer(POLL)).in_set(Step::Sense));
        }
    }
}

impl Watched {
    fn poll(&mut self, world: &mut World) {
        let now = files::fingerprint(&self.path, usize::MAX);
        // An editor may save in several steps, so a change must first hold still.
        let is_still = std::mem::replace(&mut self.seen, now) == now;
        if !is_still || std::mem::replace(&mut self.loaded, now) == now {
            return;
        }
        if let Some(old) = self.fault.take() {
            withdraw(world, &old);
        }
        match (self.reload)(world, &self.path) {
            Ok(()) => {
                let text = world.resource::<Words>().get("toast-reloaded");
                world.write_message(Toast::new("icons/check", text));
            }
            Err(error) => {
                say!("error: {error:#}");
                let fault = Notice::ReloadFailed(format!("{error:#}"));
                notify(world, fault.clone());
                self.fault = Some(fault);
            }
        }
    }
}

/// A fault that is no longer there needs no answer.
fn withdraw(world: &mut World, fault: &Notice) {
    let is_showing = current_overlay(world) == Overlay::Notice
        && world.resource::<Notices>().front() == Some(fault);
    if is_showing {
        close_dialog(world);
    } else {
        world
            .resource_mut::<Notices>()
            .retain(|notice| notice != fault);
    }
}

fn reload_texts(world: &mut World, folder: &Path) -> anyhow::Result<()> {
    overrides::apply_locales(folder)?;
    let flag = world.resource::<LanguageFlag>().0;
    choose_language(world, flag);
    // The base pack's names are texts too.
    Packs::refresh(world);
    Ok(())
}

fn reload_art(world: &mut World, folder: &Path) -> anyhow::Result<()> {
    overrides::apply_art(folder)?;
    Sprites::install(world)?;
    world.insert_resource(Gallery::default());
    world.resource_mut::<CurrentBackdrop>().set_changed();
    // The Arcade's map is baked again for a new window.
    world.resource_mut::<Viewport>().set_changed();
    Ok(())
}

/// A day that is under way keeps its set-up.
fn reload_tuning(world: &mut World, file: &Path) -> anyhow::Result<()> {
    world.insert_resource(Rules(overrides::read_tuning(file)?.into()));
    world.resource_mut::<Viewport>().set_changed();
    Ok(())
}

#[cfg(test)]
mod tests {
    use weeding::Upgrade;

    use super::*;
    use crate::core::Host;
    use crate::harness::driver::Driver;
    use crate::state::official;

    #[test]
    fn an_edit_is_played_and_a_fault_is_shown_until_it_is_mended() {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("mine.toml");
        std::fs::write(&file, content::TUNING).unwrap();
        let mut game = Driver::new(Host::Headless, &official().clone().into()).unwrap();
        let overrides = Overrides {
            tuning: Some(file.clone()),
            ..default()
        };
        watch(&mut game.app, &overrides);

        let mut set_cost = |cost: &str| {
            let edited =
                content::TUNING.replacen("{ base_cost = 4,", &format!("{{ base_cost = {cost},"), 1);
            std::fs::write(&file, edited).unwrap();
            game.frames(30);
            let played = game.get::<Rules>().upgrades[&Upgrade::SharpHoe].base_cost;
            let is_showing = current_overlay(game.app.world()) == Overlay::Notice;
            let notice = game.get::<Notices>().front().filter(|_| is_showing);
            (played, notice.cloned())
        };
        assert_eq!(set_cost("80"), (80.0, None));

        let (played, Some(Notice::ReloadFailed(fault))) = set_cost("-800") else {
            panic!("no fault is shown");
        };
        let offset = content::TUNING.find("{ base_cost = 4,").unwrap();
        let line = plumbing::text::line_at(content::TUNING, offset);
        assert!(fault.contains(&format!("mine.toml:{line}: ")), "{fault}");
        assert_eq!(played, 80.0);

        assert_eq!(set_cost("9"), (9.0, None));
    }
}
