//! One entry while it is edited.

use std::sync::Arc;

use serde_json::{Map, Value, json};

use super::places::{blank, filled, reach, remove, retagged};
use super::{Address, Editor, Section};
use crate::check::shape::Shape;
use crate::{Catalogue, Fault, Problem, Severity, Shelf};

#[derive(Clone, Debug)]
pub struct Draft {
    /// The pack that it will be saved in.
    pub(super) pack: String,
    /// As it was opened: saving under another key renames it.
    pub(super) address: Address,
    pub(super) is_in_pack: bool,
    /// Its key was made from its name, and not given by the creator.
    pub(super) has_made_key: bool,
    /// Every version of it, from the one that was opened.
    history: Vec<Value>,
    current: usize,
    flaws: Vec<Flaw>,
    /// The game with the last version that had no error, and that version's key.
    sound: Option<(Arc<Catalogue>, String)>,
}

/// Something wrong, at a JSON pointer into the entry.
#[derive(Clone, Debug, PartialEq)]
pub struct Flaw {
    pub pointer: String,
    pub severity: Severity,
    pub cause: String,
    /// It has the code, and the words.
    pub fault: Fault,
}

/// A change at a [`super::Line`]'s pointer.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Edit<'a> {
    /// Text, or a choice. Nothing leaves an optional field out.
    Set(&'a str),
    /// A flag, or a part.
    Switch(bool),
    AddRow,
    RemoveRow,
    /// Splits a text into one for each language.
    Translate,
}

impl Draft {
    /// The entry as the game has it now, or a new one. `usual` is the pack for one that is in none
    /// of the player's.
    pub fn open(shelf: &Shelf, address: Address, usual: &str) -> Self {
        let entry = shelf.entry(&address).cloned();
        let entry = entry.unwrap_or_else(|| shelf.new_entry(&address));
        Self::of(shelf, address, usual, entry)
    }

    pub(super) fn of(shelf: &Shelf, address: Address, usual: &str, entry: Value) -> Self {
        let home = shelf.home_of(&address).flatten();
        let mut draft = Self {
            pack: home.unwrap_or(usual).into(),
            is_in_pack: home.is_some(),
            has_made_key: false,
            address,
            history: vec![entry],
            current: 0,
            flaws: Vec::new(),
            sound: None,
        };
        draft.check(shelf);
        draft
    }

    /// As text that [`Draft::restore`] reads.
    pub fn stored(&self) -> String {
        json!([self.pack, self.address, self.entry()]).to_string()
    }

    /// One step of undo leads back to the entry as the game has it now.
    pub fn restore(shelf: &Shelf, stored: &[u8]) -> Option<Self> {
        let (pack, address, entry): (String, Address, Map<String, Value>) =
            serde_json::from_slice(stored).ok()?;
        Some(Self::resume(shelf, address, &pack, entry))
    }

    /// As [`Draft::open`], and then changed to `entry`.
    pub fn resume(shelf: &Shelf, address: Address, usual: &str, entry: Map<String, Value>) -> Self {
        let mut draft = Self::open(shelf, address, usual);
        draft.replace(shelf, entry.into());
        draft
    }

    pub fn address(&self) -> &Address {
        &self.address
    }

    pub fn editor(&self) -> Editor {
        self.address.editor
    }

    pub fn pack(&self) -> &str {
        &self.pack
    }

    pub fn entry(&self) -> &Value {
        &self.history[self.current]
    }

    /// As it is now, which a save makes the entry's own.
    pub fn key(&self) -> &str {
        let own = self.entry()[self.editor().key_field()].as_str();
        own.unwrap_or(&self.address.key)
    }

    /// For showing it as the game would: the catalogue with its last version that had no error, and
    /// its key in that.
    pub fn likeness(&self) -> Option<(&Arc<Catalogue>, &str)> {
        self.sound
            .as_ref()
            .map(|(catalogue, key)| (catalogue, &key[..]))
    }

    /// Whether its pack has it already, and so can lose it.
    pub fn is_in_pack(&self) -> bool {
        self.is_in_pack
    }

    pub fn is_changed(&self) -> bool {
        *self.entry() != self.history[0]
    }

    pub fn flaws(&self) -> &[Flaw] {
        &self.flaws
    }

    pub fn errors(&self) -> impl Iterator<Item = &Flaw> {
        self.flaws
            .iter()
            .filter(|flaw| flaw.severity == Severity::Error)
    }

    /// Whether there is a version this many steps back (-1) or on (1).
    pub fn can_step(&self, by: isize) -> bool {
        self.current
            .checked_add_signed(by)
            .is_some_and(|index| index < self.history.len())
    }

    /// Undoes, or redoes.
    pub fn step(&mut self, shelf: &Shelf, by: isize) {
        if self.can_step(by) {
            self.current = self.current.saturating_add_signed(by);
            self.check(shelf);
        }
    }

    /// Only text that is not the JSON asked for is refused: anything else is kept, with a flaw
    /// beside it.
    pub fn edit(
        &mut self,
        shelf: &Shelf,
        pointer: &str,
        edit: Edit,
    ) -> Result<(), serde_json::Error> {
        let mut entry = self.entry().clone();
        let Some((field, place)) = reach(
            Shape::Object(self.editor().fields(), None),
            &mut entry,
            pointer,
        ) else {
            return Ok(());
        };
        let old = place.take();
        *place = match (edit, field.shape) {
            (Edit::Set(text), _) if text.trim().is_empty() && !field.is_needed => Value::Null,
            (Edit::Set(text), Shape::Any) => serde_json::from_str(text)?,
            (Edit::Set(text), Shape::Whole(..) | Shape::Number(..)) => number(text, field.shape),
            (Edit::Set(tag), Shape::Tagged(..)) => retagged(field.shape, &old, tag),
            (Edit::Set(text), _) => text.trim().into(),
            (Edit::Switch(on), Shape::Flag) => on.into(),
            // Its values are kept, for when it is switched on again.
            (Edit::Switch(on), Shape::Switched(fields)) => {
                let mut part = filled(old.as_object().cloned().unwrap_or_default(), fields);
                part["enabled"] = on.into();
                part
            }
            (Edit::Switch(true), shape) => blank(shape),
            // At the top, where it is seen: beside the button that asked for it.
            (Edit::AddRow, Shape::List(&shape, _)) => {
                let rows = old.as_array().into_iter().flatten().cloned();
                [blank(shape)].into_iter().chain(rows).collect()
            }
            (Edit::Translate, Shape::Text) if !old.is_object() => {
                json!({ "en": old.as_str().unwrap_or_default() })
            }
            (Edit::Switch(false) | Edit::RemoveRow, _) => Value::Null,
            _ => old,
        };
        if place.is_null() {
            remove(&mut entry, pointer);
        }
        if self.has_made_key {
            shelf.let_key_follow(&self.address, self.entry(), &mut entry);
        }
        self.replace(shelf, entry);
        Ok(())
    }

    /// A section of one field is that field's value, and any other is an object of its fields.
    pub fn json(&self, section: Section) -> String {
        let present = section
            .fields
            .iter()
            .filter_map(|&name| Some((name.to_owned(), self.entry().get(name)?.clone())));
        match section.fields {
            [only] => format!(
                "{:#}",
                self.entry().get(only).unwrap_or(&json!(if *only == "tags" {
                    json!([])
                } else {
                    json!({})
                }))
            ),
            _ => format!("{:#}", Value::Object(present.collect())),
        }
    }

    /// Takes what [`Draft::json`] gives, or a whole entry.
    pub fn set_json(
        &mut self,
        shelf: &Shelf,
        section: Section,
        text: &str,
    ) -> Result<(), serde_json::Error> {
        let text = &plumbing::text::decode_lossy(text.as_bytes());
        let given: Map<String, Value> = match section.fields {
            [only] => Map::from_iter([(only.to_string(), serde_json::from_str(text)?)]),
            _ => serde_json::from_str(text)?,
        };
        let mut entry = self.entry().as_object().cloned().unwrap_or_default();
        let is_known = |name: &str| {
            self.editor()
                .fields()
                .iter()
                .any(|field| field.name == name)
        };
        entry.retain(|name, _| is_known(name) && !section.fields.contains(&name.as_str()));
        entry.extend(
            given
                .into_iter()
                .filter(|(_, value)| !value.is_null() && *value != json!({})),
        );
        self.replace(shelf, entry.into());
        Ok(())
    }

    pub(super) fn replace(&mut self, shelf: &Shelf, entry: Value) {
        if entry != *self.entry() {
            self.history.truncate(self.current + 1);
            self.history.push(entry);
            self.step(shelf, 1);
        }
    }

    /// The game as it would be with this draft saved; `None` while it has an error.
    pub(super) fn preview(&self, shelf: &Shelf) -> Option<Catalogue> {
        shelf.catalogue().with_pack(&self.alone(shelf)).catalogue
    }

    /// A pack of just this entry: checking that stays quick, however large the real one is.
    fn alone(&self, shelf: &Shelf) -> Vec<u8> {
        json!({ self.editor().list(): [self.outer_entry(shelf)] })
            .to_string()
            .into()
    }

    /// What stands for it in a pack's list: for a level, its whole area.
    pub(super) fn outer_entry(&self, shelf: &Shelf) -> Value {
        let Some(number) = self.address.level else {
            return self.entry().clone();
        };
        let mut area = shelf
            .entry(&Address::of(Editor::Area, &self.address.key))
            .cloned()
            .unwrap_or(json!({}));
        let others = area["levels"]
            .as_array()
            .into_iter()
            .flatten()
            .filter(|it| it["level"].as_f64() != Some(number.into()));
        let mut levels: Vec<Value> = others.chain([self.entry()]).cloned().collect();
        levels.sort_by_key(|level| level["level"].as_f64().map(|number| number as u64));
        area["levels"] = levels.into();
        area
    }

    fn check(&mut self, shelf: &Shelf) {
        let outer_steps = if self.editor() == Editor::Level { 4 } else { 2 };
        let flaw = |fault: Fault| {
            let steps = fault
                .path
                .split(['.', '[', ']'])
                .filter(|step| !step.is_empty());
            let pointer = steps
                .skip(outer_steps)
                .flat_map(|step| ["/", step])
                .collect();
            Flaw {
                pointer,
                severity: fault.severity,
                cause: fault.cause.clone(),
                fault,
            }
        };
        let mut checked = shelf.seen_from(&self.pack).with_pack(&self.alone(shelf));
        let editor = self.editor();
        let field = self.editor().key_field();
        let key = self.entry()[field]
            .as_str()
            .filter(|&key| key != self.address.key);
        if let Some(key) = key.filter(|key| shelf.home_of(&Address::of(editor, key)).is_some()) {
            let problem = Problem::KeyInUse {
                kind: editor.to_string(),
                key: key.into(),
            };
            let path = format!("{}[0].{field}", editor.list());
            checked.faults.push(Fault::new(&path, problem));
        }
        self.flaws = checked.faults.into_iter().map(flaw).collect();
        if let Some(catalogue) = checked.catalogue {
            self.sound = Some((catalogue.into(), self.key().into()));
        }
    }
}

/// What is no number stays as it was typed, and is flagged. So does `1,000` for a whole one: it may
/// mean either.
fn number(text: &str, shape: Shape) -> Value {
    let plain = text.trim().replace(',', ".");
    let fraction = || {
        plain
            .parse::<f64>()
            .ok()
            .filter(|it| it.is_finite() && matches!(shape, Shape::Number(..)))
    };
    plain
        .parse::<i64>()
        .ok()
        .map(Value::from)
        .or_else(|| fraction().map(Value::from))
        .unwrap_or_else(|| text.into())
}
