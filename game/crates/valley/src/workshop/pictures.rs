//! Puts pictures inside a pack, so that it travels as one file.

use std::collections::BTreeSet;

use serde_json::Value;

use super::Editor;
use crate::pack::Picture;
use crate::{Objection, Shelf};

impl Picture {
    /// Like the file's name, and different from that of any other picture in anybody's pack.
    pub fn name_for(&self, file_stem: &str) -> String {
        let stem: String = plumbing::text::slug(file_stem, "-")
            .chars()
            .take(24)
            .collect();
        format!("{stem}-{:08x}.png", crc32fast::hash(self.png()))
    }
}

impl Shelf {
    pub fn adding_picture(
        &self,
        pack: &str,
        name: &str,
        picture: &Picture,
    ) -> Result<Self, Objection> {
        self.rewriting(pack, &|json| {
            json["pictures"][name] = picture.encode().into();
        })
    }

    /// Takes out those that were dropped on the Workshop, and that no pack names any more. The
    /// names that people chose are left alone.
    pub(super) fn drop_spare_pictures(&self, pack: &str, json: &mut Value) {
        if json.get("pictures").is_none() {
            return;
        }
        let others = self.names().filter(|name| *name != pack);
        let others = others.filter_map(|name| self.json(Some(name)));
        let named: BTreeSet<String> = others.chain([&*json]).flat_map(named_pictures).collect();
        let was_dropped = |name: &str| {
            let picture = self.catalogue().pictures.get(name);
            picture.is_some_and(|it| name.ends_with(&it.name_for("")))
        };
        if let Some(pictures) = json["pictures"].as_object_mut() {
            pictures.retain(|name, _| named.contains(name) || !was_dropped(name));
        }
    }

    /// A pack's file with every picture that it names inside it. `beside` reads one from the
    /// packs' folder. One that needs nothing, or has an error, is given as it is. Pictures that
    /// would take it past its limit stay behind.
    pub fn travelling(
        &self,
        pack: &str,
        beside: &dyn Fn(&str) -> Option<Vec<u8>>,
    ) -> Option<Vec<u8>> {
        let Some(mut json) = self.json(Some(pack)).cloned() else {
            return self.bytes(pack).map(Vec::from);
        };
        let mut has_grown = false;
        let limit = Picture::MAX_MEBIBYTES_A_PACK << 20;
        let inside = json["pictures"].as_object().into_iter().flatten();
        let inside = inside.map(|(name, text)| room_for(name, text.as_str().unwrap_or_default()));
        let mut taken: usize = inside.sum();
        for name in named_pictures(&json) {
            let shared = self.catalogue().pictures.get(&name).cloned();
            let picture = || shared.or_else(|| Picture::new(beside(&name)?).ok());
            if let Some(picture) = json["pictures"][&name].is_null().then(picture).flatten() {
                let text = picture.encode();
                if taken + room_for(&name, &text) > limit {
                    continue;
                }
                taken += room_for(&name, &text);
                json["pictures"][name] = text.into();
                json["format"] = crate::check::format::VERSION.into();
                has_grown = true;
            }
        }
        if has_grown {
            Some(format!("{json:#}\n").into())
        } else {
            self.bytes(pack).map(Vec::from)
        }
    }
}

/// In the file, with its quotes and its indent.
fn room_for(name: &str, text: &str) -> usize {
    2 * name.len() + text.len() + 32
}

fn named_pictures(pack: &Value) -> Vec<String> {
    let mut names = Vec::new();
    for (editor, pointer) in Editor::ALL
        .iter()
        .filter_map(|&it| Some((it, it.icon_pointer()?)))
    {
        for entry in pack[editor.list()].as_array().into_iter().flatten() {
            let icon = entry.pointer(pointer).and_then(Value::as_str);
            let by_key = entry["key"].as_str().filter(|_| editor == Editor::Mob);
            names.extend(
                icon.map(String::from)
                    .or(by_key.map(|key| format!("{key}.png"))),
            );
        }
    }
    names.retain(|name| crate::pack::is_png_path(name));
    names
}
