//! Profiles, packs and replays go out to a file and the clipboard, and come in by drop or paste.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use bevy::prelude::*;
use replay::Replay;
use save::Import;
use valley::Problem;
use valley::pack::Picture;

use super::replace_profile::Incoming;
use super::typing::Prompt;
use crate::core::{Overlay, Step, current_overlay, set_overlay};
use crate::services::input::{Intent, Signal};
use crate::services::locale::Words;
use crate::services::system::{self, Platform};
use crate::state::{Handed, Notice, Packs, Scores, Store, current_profile, notify};
use crate::ui::Toast;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<PasteRequest>();
    app.add_systems(Update, receive.in_set(Step::Act));
}

/// What a paste is expected to bring, which decides the complaint when it is something else.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Expected {
    Profile,
    Replay,
    Pack,
}

#[derive(Resource, Default)]
struct PasteRequest(Option<Expected>);

/// Somebody's replay has come in, and has been played through.
#[derive(Event)]
pub(crate) struct ReplayGiven {
    pub(crate) replay: Arc<Replay>,
    /// `None` for the clipboard.
    pub(crate) file: Option<PathBuf>,
}

/// A PNG file has come in.
#[derive(Event, Clone)]
pub(crate) struct PictureGiven {
    pub(crate) file_stem: String,
    pub(crate) picture: Result<Picture, Problem>,
}

pub(crate) fn request_paste(world: &mut World, expected: Expected) {
    world.resource_mut::<PasteRequest>().0 = Some(expected);
}

pub(super) fn export_profile(world: &mut World) {
    let export = world
        .resource::<Store>()
        .folder
        .export_all(&current_profile(world), world.resource::<Scores>());
    hand_out(
        world,
        Handed::Profile,
        "grandpas-farm-profile",
        "json",
        &export.text,
    );
    if !export.left_out.is_empty() {
        notify(world, Notice::PacksLeftOut(export.left_out.join("\n")));
    }
}

/// To the share sheet on a phone, and elsewhere to a file and the clipboard. The player is told
/// where.
pub(crate) fn hand_out(world: &mut World, what: Handed, name: &str, extension: &str, text: &str) {
    if *world.resource::<Platform>() == Platform::Phone {
        return share_text(world, text);
    }
    let written = world
        .resource::<Store>()
        .folder
        .hand_over(name, extension, text.as_bytes());
    let copied = system::copy(world, text);
    notify(world, Notice::handed(what, written, copied));
}

/// Only on a phone.
pub(crate) fn share_text(world: &mut World, text: &str) {
    if let Err(error) = system::share(world, text) {
        notify(world, Notice::ExportFailed(error.to_string()));
    }
}

fn receive(world: &mut World) {
    let expected = world.resource_mut::<PasteRequest>().0.take();
    let signals = &world.resource::<Intent>().signals;
    let is_asked = expected.is_some() || signals.contains(&Signal::Paste);
    let dropped = signals.iter().find_map(|signal| match signal {
        Signal::Dropped(file) => Some(file.clone()),
        _ => None,
    });
    let pasted = system::paste(world, is_asked);

    let (file, bytes) = match (&dropped, pasted) {
        (Some(file), _) => match save::read_given(file) {
            Ok(bytes) => (dropped.clone(), bytes),
            Err(error) => return notify(world, Notice::cannot_import(&error)),
        },
        (None, Some(given)) => (given.file, given.text.into_bytes()),
        (None, None) => return,
    };
    if let Some(picture) = Picture::given(&bytes) {
        let stem = file
            .as_deref()
            .and_then(Path::file_stem)
            .unwrap_or_default();
        let file_stem = stem.to_string_lossy().into();
        world.trigger(PictureGiven { file_stem, picture });
    } else if current_overlay(world) != Overlay::Typing {
        open(world, file, bytes, expected);
    } else if dropped.is_none() {
        world
            .resource_mut::<Prompt>()
            .insert(&plumbing::text::decode_lossy(&bytes));
    }
}

/// All three come in the same way: a pack has its lists, and a profile is the other one that is
/// JSON.
fn open(world: &mut World, file: Option<PathBuf>, bytes: Vec<u8>, expected: Option<Expected>) {
    let text = plumbing::text::decode_lossy(&bytes);
    if expected == Some(Expected::Pack) && !text.contains('{') {
        let text = world.resource::<Words>().get("workshop-no-pack-given");
        world.write_message(Toast::new("icons/import", text));
    } else if Packs::is_one(&text) {
        install_pack(world, file.as_deref(), bytes);
    } else if expected == Some(Expected::Profile) || text.trim_ascii_start().starts_with('{') {
        match Import::parse(&file.unwrap_or("clipboard".into()), &bytes) {
            Ok(import) => {
                world.insert_resource(Incoming(import));
                set_overlay(world, Overlay::Import);
            }
            Err(error) => notify(world, Notice::cannot_import(&error)),
        }
    } else {
        match Replay::parse(&bytes) {
            Ok(replay) => world.trigger(ReplayGiven {
                replay: replay.into(),
                file,
            }),
            Err(refusal) => notify(world, Notice::ReplayRefused(refusal)),
        }
    }
}

fn install_pack(world: &mut World, file: Option<&Path>, bytes: Vec<u8>) {
    Packs::refresh(world);
    let (key, name) = match Packs::twin_of(world, &bytes) {
        Some(twin) => ("workshop-had-already", Some(twin)),
        None => ("workshop-installed", Packs::install(world, file, bytes)),
    };
    if let Some(name) = name {
        let words = world.resource::<Words>();
        let text = words.with(key, &[("pack", &words.verbatim(&name))]);
        world.write_message(Toast::new("icons/crate", text));
    }
}
