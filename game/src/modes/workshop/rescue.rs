//! Keeps a copy of the open draft, since a browser or a phone may end the game without a word.

use bevy::prelude::*;
use valley::workshop::Draft;

use super::workbench::Workbench;
use crate::state::{Packs, SaveNow, Store};

pub(super) fn keep(
    (workbench, store): (Res<Workbench>, Res<Store>),
    mut requests: MessageWriter<SaveNow>,
    mut kept: Local<Option<String>>,
) {
    let stored = workbench
        .draft
        .as_ref()
        .filter(|draft| draft.is_changed())
        .map(Draft::stored);
    if stored != *kept {
        store.keep_draft(stored.clone());
        requests.write(SaveNow);
        *kept = stored;
    }
}

pub(super) fn reopen(world: &mut World) {
    let stored = world
        .resource::<Store>()
        .folder
        .draft()
        .filter(|_| world.resource::<Workbench>().draft.is_none());
    let draft = stored.and_then(|stored| Draft::restore(world.resource::<Packs>(), &stored));
    if let Some(draft) = draft.filter(Draft::is_changed) {
        world.resource_mut::<Workbench>().draft = Some(draft);
    }
}
