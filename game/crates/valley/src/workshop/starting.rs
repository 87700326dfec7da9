//! How a new entry begins: from a template or a copy, with a key that follows its name.

use std::sync::LazyLock;

use serde_json::Value;

use super::places::blank;
use super::{Address, Draft, Editor};
use crate::Shelf;
use crate::check::shape::Shape;

/// In characters, leaving room for a number.
const MAX_KEY_STEM: usize = 48;

/// Its name is the text `workshop-template-ID`.
#[derive(Debug, serde::Deserialize)]
pub struct Template {
    pub id: String,
    pub editor: Editor,
    pub icon: String,
    pub entry: Value,
}

/// From `game/assets/valley/templates.json`.
pub fn templates(editor: Editor) -> impl Iterator<Item = &'static Template> {
    static ALL: LazyLock<Vec<Template>> = LazyLock::new(|| {
        serde_json::from_str(content::TEMPLATES).expect("the tests read the same templates")
    });
    ALL.iter().filter(move |template| template.editor == editor)
}

impl Draft {
    /// A new entry like `model`, which is a template's or another entry. `name` is its name; for an
    /// offer or a recipe, its item's key. A level is made by [`Draft::open`].
    pub fn modelled(shelf: &Shelf, editor: Editor, model: &Value, name: &str, pack: &str) -> Self {
        let mut entry = model.clone();
        let key = match editor.naming_field() {
            Some(field) => {
                entry[field] = name.trim().into();
                shelf.key_for(editor, name)
            }
            None => name.into(),
        };
        entry[editor.key_field()] = key.as_str().into();
        let mut draft = Self::of(shelf, Address::of(editor, &key), pack, entry);
        draft.has_made_key = true;
        draft
    }
}

impl Shelf {
    /// A key like this name that no entry of the kind has.
    pub fn key_for(&self, editor: Editor, name: &str) -> String {
        let slug = plumbing::text::slug(name, "_");
        let stem: String = slug.chars().take(MAX_KEY_STEM).collect();
        let stem = if stem.is_empty() {
            editor.to_string()
        } else {
            stem
        };
        let numbered = (2..u32::MAX).map(|number| format!("{stem}_{number}"));
        let is_free = |key: &String| self.home_of(&Address::of(editor, key)).is_none();
        [stem.clone()]
            .into_iter()
            .chain(numbered)
            .find(is_free)
            .unwrap_or(stem)
    }

    /// Until an entry is saved, or its key is typed, the key follows the name.
    pub(super) fn let_key_follow(&self, address: &Address, before: &Value, after: &mut Value) {
        let editor = address.editor;
        let key_for = |entry: &Value| {
            let name = &entry[editor.naming_field()?];
            Some(self.key_for(editor, name.as_str().or(name["en"].as_str())?))
        };
        let field = editor.key_field();
        let is_following = before[field] == after[field]
            && self.home_of(address).is_none()
            && key_for(before).is_some_and(|key| before[field] == key);
        if let Some(key) = key_for(after).filter(|_| is_following) {
            after[field] = key.into();
        }
    }

    /// The least that it needs. A level begins as the one below it, or else as the first of its
    /// type's template, which asks for the usual tool.
    pub(super) fn new_entry(&self, address: &Address) -> Value {
        let mut entry = blank(Shape::Object(address.editor.fields(), None));
        let Some(number) = address.level else {
            entry[address.editor.key_field()] = address.key.as_str().into();
            if let Some(name) = entry.get_mut("name") {
                *name = address.key.as_str().into();
            }
            return entry;
        };
        let area = self.entry(&Address::of(Editor::Area, &address.key));
        let area = area.unwrap_or(&Value::Null);
        let levels = area["levels"].as_array().into_iter().flatten();
        let number_of = |level: &&Value| level["level"].as_f64().map(|it| it as u32);
        let below = levels
            .filter(|it| number_of(it) < Some(number))
            .max_by_key(number_of);
        let usual = templates(Editor::Area).find(|it| it.entry["type"] == area["type"]);
        entry = (below.or(usual.map(|it| &it.entry["levels"][0])).cloned()).unwrap_or(entry);
        entry["level"] = number.into();
        entry
    }
}
