//! Finding, saving and deleting the entries of a shelf's packs.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use super::{Address, Draft, Editor};
use crate::check::format::VERSION;
use crate::{Objection, Severity, Shelf};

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

    /// With another pack's entries and pictures in this one, each in place of any with its key.
    pub fn merging(&self, pack: &str, other: &[u8]) -> Result<Self, Objection> {
        // Checked by itself first, so that each error has its line in the file that was given.
        let mut errors = self.seen_from(pack).with_pack(other).faults;
        errors.retain(|fault| fault.severity == Severity::Error);
        let parsed = crate::check::parse(other)
            .ok()
            .filter(|_| errors.is_empty());
        let Some((_, other)) = parsed else {
            let pack = pack.into();
            return Err(Objection { pack, errors });
        };
        self.rewriting(pack, &|json| {
            for &editor in Editor::ALL.iter().filter(|&&it| it != Editor::Level) {
                let key = |entry: &Value| entry[editor.key_field()].to_string();
                let given: BTreeSet<_> = list(Some(&other), editor).map(key).collect();
                let kept = list(Some(json), editor).filter(|it| !given.contains(&key(it)));
                let entries: Vec<_> = kept.chain(list(Some(&other), editor)).cloned().collect();
                if !entries.is_empty() {
                    json[editor.list()] = entries.into();
                }
            }
            for (name, picture) in other["pictures"].as_object().into_iter().flatten() {
                json["pictures"][name] = picture.clone();
            }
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
