//! The Valley's packs, as they are in the profile's folder.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;

use bevy::prelude::*;
use serde::de::IgnoredAny;
use valley::workshop::Editor;
use valley::{Catalogue, Objection, Shelf};

use super::notices::{Notice, Notices, PackTrouble};
use super::store::Store;

#[derive(Resource, Deref)]
pub(crate) struct Packs(Shelf);

/// The folder has been read again, so the packs' pictures may have changed.
#[derive(Event)]
pub(crate) struct PacksReread;

impl Packs {
    pub(crate) fn catalogue_of(world: &World) -> Arc<Catalogue> {
        world.resource::<Self>().catalogue().clone()
    }

    /// Reads the folder again, since people edit packs while the game runs. Each broken one is told
    /// of once.
    pub(crate) fn refresh(world: &mut World) {
        let (mut files, unread) = world.resource::<Store>().folder.packs();
        // As empty files they count as broken, and so are never written over.
        files.extend(unread.keys().map(|name| (name.clone(), Vec::new())));
        world.trigger(PacksReread);
        let before = world.get_resource::<Self>();
        if before.is_some_and(|packs| packs.is_of(&files)) {
            return;
        }
        let known = before.map(|packs| packs.skipped()).unwrap_or_default();
        let shelf = Shelf::of(files);
        let skipped = shelf.skipped().into_iter().filter(|it| !known.contains(it));
        let causes: Vec<PackTrouble> = skipped
            .map(|it| match unread.get(&it.pack) {
                Some(error) => PackTrouble::File(error.to_string()),
                None => PackTrouble::Errors(it),
            })
            .collect();
        world
            .resource_mut::<Notices>()
            .extend((!causes.is_empty()).then_some(Notice::PackSkipped(causes)));
        world.insert_resource(Self(shelf));
    }

    /// Takes up a shelf that differs in this one pack, once its file is written. Otherwise the
    /// player is told why.
    pub(crate) fn replace(world: &mut World, pack: &str, shelf: Result<Shelf, Objection>) -> bool {
        let written = shelf.map_err(PackTrouble::Errors).and_then(|shelf| {
            let folder = &world.resource::<Store>().folder;
            folder
                .write_pack(pack, shelf.bytes(pack))
                .map(|()| shelf)
                .map_err(|error| PackTrouble::File(error.to_string()))
        });
        let is_written = written.is_ok();
        match written {
            Ok(shelf) => world.insert_resource(Self(shelf)),
            Err(cause) => world
                .resource_mut::<Notices>()
                .push_back(Notice::PackRefused(cause)),
        }
        is_written
    }

    /// A name like this one that any system takes for a file.
    pub(crate) fn file_stem(wanted: &str) -> String {
        let stem: String = wanted
            .to_lowercase()
            .replace(|c: char| !c.is_alphanumeric() && c != '_', "-")
            .chars()
            .take(40)
            .collect();
        let stem = Some(stem.trim_matches('-')).filter(|stem| !stem.is_empty());
        stem.unwrap_or("pack").into()
    }

    /// A file name like this one that no pack has.
    pub(crate) fn unused_name(&self, wanted: &str) -> String {
        let stem = Self::file_stem(wanted);
        let skipped = self.skipped();
        let is_free = |name: &String| {
            self.names()
                .chain(skipped.iter().map(|it| &it.pack[..]))
                .all(|it| it.to_lowercase() != *name)
        };
        // These sort after the plain name and in order, so that a newer copy of a pack lies over
        // the older.
        let numbered = (2..u32::MAX).map(|number| format!("{stem}_{number:03}.json"));
        [format!("{stem}.json")]
            .into_iter()
            .chain(numbered)
            .find(is_free)
            .unwrap_or_default()
    }

    pub(crate) fn is_one(text: &str) -> bool {
        // Only its keys are kept: the pack has not been held to its limits yet.
        let json = serde_json::from_str::<BTreeMap<String, IgnoredAny>>(text);
        let lists: Vec<String> = Editor::ALL.iter().map(|editor| editor.list()).collect();
        // One with a slip in its JSON is still a pack, and gets a pack's errors.
        let looks_like_one = || {
            !text.contains("\"farm\"")
                && lists
                    .iter()
                    .any(|list| text.contains(&format!("\"{list}\"")))
        };
        json.map_or_else(
            |_| looks_like_one(),
            |json| lists.iter().any(|list| json.contains_key(list)),
        )
    }

    /// The pack that is this very one, as it would be shared.
    pub(crate) fn twin_of(world: &World, bytes: &[u8]) -> Option<String> {
        let (packs, folder) = (world.resource::<Self>(), &world.resource::<Store>().folder);
        let given = plumbing::text::decode_lossy(bytes);
        let is_same = |name: &&str| {
            let own = folder.pack_to_share(packs, name);
            own.is_some_and(|own| own.trim().lines().eq(given.trim().lines()))
        };
        packs.names().find(is_same).map(String::from)
    }

    /// For one that was dropped or pasted. It never replaces another, and gives the name that it
    /// took: its file's, or else its own.
    pub(crate) fn install(
        world: &mut World,
        file: Option<&Path>,
        bytes: Vec<u8>,
    ) -> Option<String> {
        #[derive(serde::Deserialize)]
        struct Named {
            name: String,
        }
        let wanted = match file.and_then(Path::file_stem) {
            Some(stem) => stem.to_string_lossy().into_owned(),
            None => {
                serde_json::from_slice(&bytes).map_or_else(|_| String::new(), |it: Named| it.name)
            }
        };
        let packs = world.resource::<Self>();
        let name = packs.unused_name(&wanted);
        Self::replace(world, &name, packs.with(&name, Some(bytes))).then_some(name)
    }
}
