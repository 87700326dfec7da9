//! Profiles and replays go out to a file and the clipboard, and come in by drop or paste.

use std::path::Path;
use std::sync::Arc;

use bevy::prelude::*;
use replay::Replay;
use save::Import;
use weeding::{Challenge, Standing};

use super::{Packs, Scores, Store, WholeProfile, official};
use crate::action::{Action, Pressed};
use crate::app::Step;
use crate::input::{Intent, Signal};
use crate::outside::{Outside, Platform};
use crate::overlays::{Handed, Notice, Notices, Opened, Overlay, Prompt};
use crate::ranking::Rankings;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (export, receive).in_set(Step::Act));
}

/// A friend's name, taken from their file's, is cut to this many characters.
const NAME_LENGTH: usize = 16;

/// An import that waits for the player's yes.
#[derive(Resource)]
pub(crate) struct Incoming(pub(crate) Import);

fn export(
    mut pressed: MessageReader<Pressed>,
    (profile, store, opened): (WholeProfile, Res<Store>, Option<Res<Opened>>),
    mut outside: Outside,
    mut notices: ResMut<Notices>,
) {
    for &Pressed(action) in pressed.read() {
        let (what, name, extension, text) = match (action, &opened) {
            (Action::Export, _) => (
                Handed::Profile,
                "profile".into(),
                "json",
                store.folder.export(&profile.get(), &profile.scores),
            ),
            (Action::ExportReplay, Some(replay)) => (
                Handed::Replay,
                save::replay_name(replay.challenge()),
                "txt",
                replay.to_text(),
            ),
            _ => continue,
        };
        if *outside.platform == Platform::Phone {
            notices.extend(
                outside
                    .share(&text)
                    .err()
                    .map(|error| Notice::ExportFailed(error.to_string())),
            );
            continue;
        }
        let written =
            store
                .folder
                .hand_over(&format!("grandpas-farm-{name}"), extension, text.as_bytes());
        notices.push_back(Notice::handed(what, written, outside.copy(&text)));
    }
}

fn receive(
    mut commands: Commands,
    (mut pressed, intent, mut outside): (MessageReader<Pressed>, Res<Intent>, Outside),
    (mut scores, mut rankings): (ResMut<Scores>, ResMut<Rankings>),
    (mut notices, mut overlay): (ResMut<Notices>, ResMut<NextState<Overlay>>),
    (open, prompt): (Res<State<Overlay>>, Option<ResMut<Prompt>>),
) {
    let asked = pressed
        .read()
        .map(|pressed| pressed.0)
        .filter(|action| matches!(action, Action::Import | Action::PasteReplay))
        .last();
    let dropped = intent.signals.iter().find_map(|signal| {
        if let Signal::Dropped(file) = signal {
            Some(file)
        } else {
            None
        }
    });
    let pasted = outside.paste(asked.is_some() || intent.signals.contains(&Signal::Paste));
    if let Some(mut prompt) = prompt.filter(|_| *open.get() == Overlay::Typing) {
        return pasted
            .into_iter()
            .for_each(|given| prompt.insert(&given.text));
    }
    let (file, bytes) = match (dropped, pasted) {
        (Some(file), _) => (Some(file.clone()), save::read_given(file)),
        (None, Some(given)) => (given.file, Ok(given.text.into_bytes())),
        (None, None) => return,
    };
    // Both come in the same way, and a profile is the one that is JSON.
    let is_json = |bytes: &[u8]| {
        bytes
            .strip_prefix("\u{feff}".as_bytes())
            .unwrap_or(bytes)
            .trim_ascii_start()
            .starts_with(b"{")
    };
    match bytes {
        Ok(bytes) if Packs::is_one(&bytes) => {
            commands.queue(move |world: &mut World| Packs::install(world, file.as_deref(), bytes));
        }
        Ok(bytes) if asked != Some(Action::Import) && !is_json(&bytes) => {
            let replay = match Replay::parse(&bytes) {
                Ok(replay) => replay,
                Err(refusal) => return notices.push_back(Notice::ReplayRefused(refusal)),
            };
            if let Challenge::Daily(date) = replay.challenge()
                && replay.is_official(official())
            {
                let guest = Some(file.as_deref().map(friend_of).unwrap_or_default());
                rankings.submit(
                    &mut scores,
                    date,
                    Standing {
                        guest,
                        score: replay.outcome().score,
                        run: replay.outcome().state_hash,
                    },
                );
            }
            commands.insert_resource(Opened(Arc::new(replay)));
            overlay.set(Overlay::Replay);
        }
        bytes => match bytes
            .and_then(|bytes| Import::parse(&file.unwrap_or("clipboard".into()), &bytes))
        {
            Ok(import) => {
                commands.insert_resource(Incoming(import));
                overlay.set(Overlay::Import);
            }
            Err(error) => notices.push_back(Notice::cannot_import(&error)),
        },
    }
}

/// `Ana.txt` is Ana's. A file that still has the name that the game gave it is nobody's.
fn friend_of(file: &Path) -> String {
    let stem = file.file_stem().unwrap_or_default().to_string_lossy();
    let drawable = stem
        .chars()
        .filter(|c| (' '..='~').contains(c) || ('À'..='ÿ').contains(c));
    if stem.starts_with("grandpas-farm-") {
        String::new()
    } else {
        drawable.take(NAME_LENGTH).collect()
    }
}
