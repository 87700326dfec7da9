//! Hands a pack out as one file, which bears the pack's name.

use bevy::prelude::*;

use super::workbench::Workbench;
use crate::menus::{Prompt, hand_out};
use crate::services::locale::Words;
use crate::state::{Handed, Packs, Store};

/// One that has no name yet is given one first: a friend cannot tell one "my-pack" from another.
pub(super) fn share(world: &mut World, pack: &str) {
    if let Some(title) = world.resource::<Packs>().title(pack) {
        return hand_over(world, pack, &title);
    }
    let pack = pack.to_owned();
    let accept = move |world: &mut World, title: &str| {
        let title = title.trim();
        if title.is_empty() {
            return Err(world.resource::<Words>().get("workshop-needs-name"));
        }
        let is_named = Workbench::change(world, &pack, &|shelf| {
            shelf.rewriting(&pack, &|json| json["name"] = title.into())
        });
        if is_named {
            hand_over(world, &pack, title);
        }
        Ok(())
    };
    let question = world.resource::<Words>().get("workshop-name-to-share");
    Prompt::new(question, "", accept).open(world);
}

fn hand_over(world: &mut World, pack: &str, title: &str) {
    let folder = &world.resource::<Store>().folder;
    if let Some(text) = folder.pack_to_share(world.resource::<Packs>(), pack) {
        hand_out(world, Handed::Pack, &Packs::file_stem(title), "json", &text);
    }
}
