//! Puts pictures inside a pack, so that it travels as one file.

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

    /// A pack's file with every picture that it names inside it. `beside` reads one from the
    /// packs' folder. One that needs nothing, or has an error, is given as it is.
    pub fn travelling(
        &self,
        pack: &str,
        beside: &dyn Fn(&str) -> Option<Vec<u8>>,
    ) -> Option<Vec<u8>> {
        let Some(mut json) = self.json(Some(pack)).cloned() else {
            return self.bytes(pack).map(Vec::from);
        };
        let mut has_grown = false;
        for name in named_pictures(&json) {
            let shared = self.catalogue().pictures.get(&name).cloned();
            let picture = || shared.or_else(|| Picture::new(beside(&name)?).ok());
            if let Some(picture) = json["pictures"][&name].is_null().then(picture).flatten() {
                json["pictures"][name] = picture.encode().into();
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
