//! Finding, saving and deleting the entries of a shelf's packs.

use serde_json::{Value, json};

use super::{Address, Draft, Editor};
use crate::check::format::VERSION;
use crate::{Objection, Shelf};

fn list<'a>(pack: Option<&'a Value>, editor: Editor) -> impl Iterator<Item = &'a Value> + use<'a> {
    pack.and_then(|pack| pack[editor.list()].as_array())
        .into_iter()
        .flatten()
}

fn number(level: &Value) -> Option<u32> {
    level["level"].as_f64().map(|number| number as u32)
}

impl Shelf {
    /// What one pack has for an editor, in its own order. `None` is the base pack.
    pub fn addresses(&self, pack: Option<&str>, editor: Editor) -> Vec<Address> {
        let mut addresses = Vec::new();
        for entry in list(self.json(pack), editor) {
            let key = entry[editor.key_field()].as_str().unwrap_or_default();
            if editor == Editor::Level {
                let numbers = entry["levels"]
                    .as_array()
                    .into_iter()
                    .flatten()
                    .filter_map(number);
                addresses.extend(numbers.map(|level| Address::level(key, level)));
            } else {
                addresses.push(Address::of(editor, key));
            }
        }
        addresses
    }

    /// The topmost pack that has the entry, or a level's area. `Some(None)` is the base pack.
    pub fn home_of(&self, address: &Address) -> Option<Option<&str>> {
        self.names()
            .rev()
            .map(Some)
            .chain([None])
            .find(|&pack| self.outer(pack, address).is_some())
    }

    /// As the game has it now.
    pub fn entry(&self, address: &Address) -> Option<&Value> {
        let outer = self.outer(self.home_of(address)?, address)?;
        match address.level {
            Some(_) => outer["levels"]
                .as_array()?
                .iter()
                .find(|level| number(level) == address.level),
            None => Some(outer),
        }
    }

    fn outer(&self, pack: Option<&str>, address: &Address) -> Option<&Value> {
        list(self.json(pack), address.editor)
            .find(|entry| entry[address.editor.key_field()] == address.key)
    }

    /// The shelf with the draft in its pack, which is made if there is none.
    pub fn saving(&self, draft: &Draft) -> Result<Self, Objection> {
        let field = draft.editor().key_field();
        let entry = draft.outer_entry(self);
        self.changing(&draft.pack, draft.editor(), &|entries| match entries
            .iter_mut()
            .find(|it| draft.is_in_pack && it[field] == draft.address.key)
        {
            Some(old) => *old = entry.clone(),
            None => entries.push(entry.clone()),
        })
    }

    /// Refused while anything still names the entry.
    pub fn deleting(&self, pack: &str, address: &Address) -> Result<Self, Objection> {
        let is_it = |entry: &Value| entry[address.editor.key_field()] == address.key;
        self.changing(pack, address.editor, &|entries| match address.level {
            Some(_) => (entries.iter_mut().filter(|area| is_it(area)))
                .filter_map(|area| area.get_mut("levels")?.as_array_mut())
                .for_each(|levels| levels.retain(|level| number(level) != address.level)),
            None => entries.retain(|entry| !is_it(entry)),
        })
    }

    fn changing(
        &self,
        pack: &str,
        editor: Editor,
        change: &dyn Fn(&mut Vec<Value>),
    ) -> Result<Self, Objection> {
        self.rewriting(pack, &|json| {
            let mut entries = match json[editor.list()].take() {
                Value::Array(entries) => entries,
                _ => Vec::new(),
            };
            change(&mut entries);
            json[editor.list()] = entries.into();
            self.drop_spare_pictures(pack, json);
        })
    }

    /// The pack is made if there is none.
    pub fn rewriting(&self, pack: &str, change: &dyn Fn(&mut Value)) -> Result<Self, Objection> {
        // A broken file is somebody's work too, and must not be written over.
        if let Some(broken) = self.skipped().into_iter().find(|it| it.pack == pack) {
            return Err(broken);
        }
        let mut json = self.json(Some(pack)).cloned().unwrap_or(json!({}));
        // An older game then says that it is too old, and not that a field is unknown.
        json["format"] = VERSION.into();
        change(&mut json);
        self.with(pack, Some(format!("{json:#}\n").into()))
    }
}
