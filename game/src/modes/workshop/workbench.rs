//! What is on the workbench, and everything that changes a pack's file.

use bevy::prelude::*;
use synth::Effect;
use valley::workshop::{Address, Draft, Editor};
use valley::{Objection, Shelf};

use crate::core::Screen;
use crate::menus::Question;
use crate::services::audio::Sound;
use crate::services::locale::Words;
use crate::state::Packs;
use crate::ui::{Kept, Toast, scroll_to_top};

/// It outlives the screen, so leaving by any way loses no draft.
#[derive(Resource, Default)]
pub(crate) struct Workbench {
    pub(super) came_from: Screen,
    /// The pack that is listed. `None` is the player's first.
    pub(super) source: Option<Source>,
    pub(crate) listed: Editor,
    pub(super) search: String,
    /// Templates are shown in place of the entries.
    pub(crate) is_starting: bool,
    pub(crate) draft: Option<Draft>,
    pub(crate) section: usize,
    pub(crate) as_json: bool,
    /// Where there is no room for it beside the form.
    pub(crate) shows_preview: bool,
    /// Saves and deletions: those that can be undone, and those that can be done again.
    pub(super) done: Vec<Change>,
    pub(super) undone: Vec<Change>,
}

#[derive(Clone, PartialEq)]
pub(super) enum Source {
    Base,
    Pack(String),
}

/// `None` is no file.
#[derive(Clone)]
pub(super) struct Change {
    pack: String,
    before: Option<Vec<u8>>,
    after: Option<Vec<u8>>,
}

const MAX_UNDONE: usize = 30;

impl Workbench {
    /// The key of a draft with changes.
    pub(crate) fn unsaved(&self) -> Option<String> {
        self.draft
            .as_ref()
            .filter(|draft| draft.is_changed())
            .map(|draft| draft.key().into())
    }

    pub(super) fn source(world: &World) -> Source {
        let packs = world.resource::<Packs>();
        let is_there = |source: &Source| {
            matches!(source, Source::Base)
                || packs
                    .names()
                    .any(|name| *source == Source::Pack(name.into()))
        };
        let chosen = world.resource::<Self>().source.clone().filter(is_there);
        chosen
            .or_else(|| packs.names().next().map(|name| Source::Pack(name.into())))
            .unwrap_or(Source::Base)
    }

    /// Where a new entry goes, and a changed one of the base pack's.
    pub(super) fn usual_pack(world: &World) -> String {
        let packs = world.resource::<Packs>();
        match Self::source(world) {
            Source::Pack(name) => name,
            Source::Base => packs
                .names()
                .next_back()
                .map_or_else(|| packs.unused_name("my-pack"), String::from),
        }
    }

    /// Does something that closes the draft, after a question if it has changes.
    pub(super) fn leave_draft(world: &mut World, then: impl Fn(&mut World) + Kept) {
        let close = move |world: &mut World| {
            world.resource_mut::<Self>().draft = None;
            scroll_to_top(world);
            then(world);
        };
        match world.resource::<Self>().unsaved() {
            Some(key) => Question::ask(world, "discard", &key, close),
            None => close(world),
        }
    }

    pub(crate) fn open(world: &mut World, address: Address) {
        Self::leave_draft(world, move |world| {
            let draft = Draft::open(
                world.resource::<Packs>(),
                address.clone(),
                &Self::usual_pack(world),
            );
            Self::take_up(world, draft);
        });
    }

    pub(super) fn take_up(world: &mut World, draft: Draft) {
        let mut workbench = world.resource_mut::<Self>();
        workbench.listed = draft.editor();
        workbench.is_starting = false;
        workbench.draft = Some(draft);
        workbench.section = 0;
        workbench.as_json = false;
        workbench.shows_preview = false;
        scroll_to_top(world);
    }

    pub(crate) fn with_draft<T>(
        world: &mut World,
        change: impl FnOnce(&mut Draft, &Shelf) -> T,
    ) -> Option<T> {
        world.resource_scope(|world, mut workbench: Mut<Self>| {
            Some(change(workbench.draft.as_mut()?, world.resource::<Packs>()))
        })
    }

    pub(crate) fn save(world: &mut World) {
        let Some(draft) = world.resource::<Self>().draft.clone() else {
            return;
        };
        if draft.errors().next().is_some() {
            return Self::has_errors(world);
        }
        if Self::change(world, draft.pack(), &|shelf| shelf.saving(&draft)) {
            world.resource_mut::<Self>().draft = None;
            scroll_to_top(world);
            say(
                world,
                Effect::Buy,
                "icons/check",
                "workshop-saved",
                draft.pack(),
            );
        }
    }

    /// Says so, and turns to the first.
    pub(super) fn has_errors(world: &mut World) {
        let mut workbench = world.resource_mut::<Self>();
        let first = workbench
            .draft
            .as_ref()
            .and_then(|draft| Some(super::editor::section_of(draft, draft.errors().next()?)));
        workbench.section = first.unwrap_or(workbench.section);
        say(
            world,
            Effect::Refuse,
            "icons/warning",
            "workshop-has-errors",
            "",
        );
    }

    pub(super) fn delete(world: &mut World, pack: &str, address: &Address) {
        if Self::change(world, pack, &|shelf| shelf.deleting(pack, address)) {
            world.resource_mut::<Self>().draft = None;
            say(
                world,
                Effect::Pull,
                "icons/trash",
                "workshop-deleted",
                &address.key,
            );
        }
    }

    pub(super) fn remove_pack(world: &mut World, pack: &str) {
        if Self::change(world, pack, &|shelf| shelf.with(pack, None)) {
            say(world, Effect::Pull, "icons/trash", "workshop-deleted", pack);
        }
    }

    /// On the packs as they are on disk now, so that nothing edited outside the game is written
    /// over.
    pub(super) fn change(
        world: &mut World,
        pack: &str,
        change: &dyn Fn(&Shelf) -> Result<Shelf, Objection>,
    ) -> bool {
        Packs::refresh(world);
        let bytes = |world: &World| world.resource::<Packs>().bytes(pack).map(Vec::from);
        let before = bytes(world);
        let is_done = Packs::replace(world, pack, change(world.resource::<Packs>()));
        if is_done {
            let after = bytes(world);
            let mut workbench = world.resource_mut::<Self>();
            workbench.done.push(Change {
                pack: pack.into(),
                before,
                after,
            });
            workbench.undone = Vec::new();
            workbench.source = Some(Source::Pack(pack.into()));
            if workbench.done.len() > MAX_UNDONE {
                workbench.done.remove(0);
            }
        }
        is_done
    }

    /// Undoes a save or a deletion, or does it again.
    pub(super) fn revert(world: &mut World, is_undo: bool) {
        Packs::refresh(world);
        let workbench = world.resource::<Self>();
        let Some(Change {
            pack,
            before,
            after,
        }) = if is_undo {
            &workbench.done
        } else {
            &workbench.undone
        }
        .last()
        .cloned()
        else {
            return;
        };
        let packs = world.resource::<Packs>();
        if packs.bytes(&pack) != after.as_deref() {
            return say(
                world,
                Effect::Refuse,
                "icons/warning",
                "workshop-changed-outside",
                &pack,
            );
        }
        if Packs::replace(world, &pack, packs.with(&pack, before.clone())) {
            say(
                world,
                Effect::Click,
                "icons/undo",
                if is_undo {
                    "workshop-undone"
                } else {
                    "workshop-saved"
                },
                &pack,
            );
            let mut workbench = world.resource_mut::<Self>();
            if is_undo {
                &mut workbench.done
            } else {
                &mut workbench.undone
            }
            .pop();
            if is_undo {
                &mut workbench.undone
            } else {
                &mut workbench.done
            }
            .push(Change {
                pack,
                before: after,
                after: before,
            });
        }
    }
}

pub(super) fn say(world: &mut World, effect: Effect, icon: &str, key: &str, name: &str) {
    let words = world.resource::<Words>();
    let text = words.with(key, &[("name", &words.brief(name, 40))]);
    world.write_message(Toast::new(icon, text));
    world.write_message(Sound::of(effect));
}
