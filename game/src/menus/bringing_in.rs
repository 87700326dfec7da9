//! Profiles, packs, replays and links come in: dropped, pasted or chosen.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use bevy::prelude::*;
use replay::{Link, Referee, Replay, open_dailies};
use save::Import;
use valley::Problem;
use valley::pack::Picture;

use super::dialog::{close_dialog, dialog, dialog_heading};
use super::replace_profile::Incoming;
use super::typing::Prompt;
use crate::core::{Calendar, Overlay, OverlaySpec, Step, current_overlay, set_overlay};
use crate::graphics::theme::{font, size, space};
use crate::services::input::{Intent, Signal};
use crate::services::locale::Words;
use crate::services::system::{self, Errand, Platform, Replies, Reply, Source};
use crate::state::{Notice, Packs, notify, official};
use crate::ui::{Style, Toast, Ui, add_overlay};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Awaited>();
    app.add_systems(Update, receive.in_set(Step::Act));
    let spec = OverlaySpec {
        survives_interruption: true,
        ..default()
    };
    add_overlay(app, Overlay::BringIn, spec, draw);
}

/// What the player has asked to bring in, which decides the complaint when it is something else.
#[derive(Clone, Copy, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Expected {
    Profile,
    Replay,
    Pack,
}

/// A browser or a phone answers many frames after it was asked.
#[derive(Resource, Default)]
struct Awaited(Option<Expected>);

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

/// A link to a Daily has been opened or pasted.
#[derive(Event)]
pub(crate) struct LinkGiven(pub(crate) Link);

pub(crate) fn bring_in(world: &mut World, expected: Expected) {
    world.insert_resource(Awaited(Some(expected)));
    match world.resource::<Platform>() {
        // Files are dropped on the window there.
        Platform::Desktop => system::ask(world, Source::Clipboard),
        Platform::Phone | Platform::Browser => set_overlay(world, Overlay::BringIn),
    }
}

impl Ui<'_> {
    /// For a control that only asks for what is on the clipboard, or for a file.
    pub(super) fn asks_for(self, source: Source) -> Self {
        let (name, errand) = match source {
            Source::Clipboard => ("paste", Errand::Paste),
            Source::File => ("choose-file", Errand::Choose),
        };
        self.named(name)
            .insert(errand)
            .on_press(move |world| system::ask(world, source))
    }
}

fn draw(ui: &mut Ui) {
    let words = &ui.data.words;
    let expected = ui.world.resource::<Awaited>().0;
    let expected = expected.unwrap_or(Expected::Profile);
    let ways = [
        (
            Source::File,
            "bring-in-file",
            "bring-in-file-about",
            "icons/import",
        ),
        (
            Source::Clipboard,
            "bring-in-paste",
            "bring-in-paste-about",
            "icons/paste",
        ),
    ];
    dialog(ui, size::DIALOG_M, |ui| {
        dialog_heading(
            ui,
            "icons/import",
            words.get(&format!("bring-in-{expected}")),
        );
        ui.grid(2, space::XL).with(|ui| {
            for (source, key, about, icon) in ways {
                ui.button_with(key, Style::Good, |ui| {
                    let lines = ui.column(space::XS).align(AlignItems::Center).grow();
                    let mut lines = lines.pad(space::NONE, space::M);
                    lines.icon(icon, size::PICTURE_M);
                    lines.label(words.get(key), Style::Good, font::LABEL);
                    lines.bold(words.get(about), font::SMALL).text_centred();
                })
                .asks_for(source);
            }
        });
        ui.button("button-back", Style::Plain, None)
            .closes_dialog()
            .main()
            .way_back();
    });
}

fn receive(world: &mut World) {
    for signal in world.resource::<Intent>().signals.clone() {
        match signal {
            // A page hears the keys itself, and needs no permission that way.
            Signal::Paste if *world.resource::<Platform>() != Platform::Browser => {
                system::ask(world, Source::Clipboard);
            }
            Signal::Dropped(file) => {
                let reply = save::read_given(&file).map_or_else(Reply::Unreadable, |bytes| {
                    let file = Some(file);
                    Reply::Given { file, bytes }
                });
                world.resource_mut::<Replies>().push_back(reply);
            }
            _ => {}
        }
    }
    match world.resource_mut::<Replies>().pop_front() {
        Some(Reply::Given { file, bytes }) => take(world, file, bytes),
        Some(Reply::NoClipboard) => notify(world, Notice::NoClipboard),
        Some(Reply::Unreadable(error)) => notify(world, Notice::cannot_import(&error)),
        Some(Reply::Saved(Err(error))) => notify(world, Notice::ExportFailed(error.to_string())),
        Some(Reply::Saved(Ok(()))) => {
            let text = world.resource::<Words>().get("toast-file-saved");
            world.write_message(Toast::new("icons/export", text));
        }
        None => {}
    }
}

fn take(world: &mut World, file: Option<PathBuf>, bytes: Vec<u8>) {
    if let Some(picture) = Picture::given(&bytes) {
        let stem = file.as_deref().and_then(Path::file_stem);
        let file_stem = stem.unwrap_or_default().to_string_lossy().into();
        world.trigger(PictureGiven { file_stem, picture });
    } else if current_overlay(world) != Overlay::Typing {
        open(world, file, bytes);
    } else if file.is_none() {
        world
            .resource_mut::<Prompt>()
            .insert(&plumbing::text::decode_lossy(&bytes));
    }
}

/// They all come in the same way, and are told apart by what they hold.
fn open(world: &mut World, file: Option<PathBuf>, bytes: Vec<u8>) {
    let is_asking = current_overlay(world) == Overlay::BringIn;
    let mut awaited = world.resource_mut::<Awaited>();
    // While the question is open, the player may try the other way.
    let expected = if is_asking {
        awaited.0
    } else {
        awaited.0.take()
    };
    let text = plumbing::text::decode_lossy(&bytes);
    // A friend further east may be a day ahead.
    let referee = Referee {
        official: official(),
        today: *open_dailies(world.resource::<Calendar>().now).end(),
    };
    if Packs::is_one(&text) {
        install_pack(world, file.as_deref(), bytes);
        if is_asking {
            close_dialog(world);
        }
    } else if Import::is_meant(&text) {
        open_profile(world, file, &bytes);
    } else if let Some(link) = Link::find(&text, referee) {
        match link {
            Ok(link) => world.trigger(LinkGiven(link)),
            Err(refusal) => notify(world, Notice::LinkRefused(refusal)),
        }
    } else {
        match (Replay::parse(&bytes), expected) {
            (Ok(replay), _) => world.trigger(ReplayGiven {
                replay: replay.into(),
                file,
            }),
            (Err(_), Some(Expected::Profile)) => open_profile(world, file, &bytes),
            (Err(_), Some(Expected::Pack)) => {
                let text = world.resource::<Words>().get("workshop-no-pack-given");
                world.write_message(Toast::new("icons/import", text));
            }
            (Err(refusal), _) => notify(world, Notice::ReplayRefused(refusal)),
        }
    }
}

fn open_profile(world: &mut World, file: Option<PathBuf>, bytes: &[u8]) {
    match Import::parse(&file.unwrap_or("clipboard".into()), bytes) {
        Ok(import) => Incoming::imported(import).propose(world),
        Err(error) => notify(world, Notice::cannot_import(&error)),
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
