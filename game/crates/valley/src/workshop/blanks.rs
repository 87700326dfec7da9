//! A section of an entry as a flat form, for a host whose forms cannot nest: one blank for each
//! field, and JSON in those that have parts.

use serde_json::{Value, json};

use super::{Draft, Edit, Section};
use crate::Shelf;
use crate::check::shape::{Field, Shape};

#[derive(Clone, Debug, PartialEq)]
pub struct Blank {
    /// The name that the format gives it.
    pub field: &'static str,
    pub holds: Holds,
    /// Empty where the field is absent, but for a flag.
    pub text: String,
    pub is_needed: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Holds {
    Words,
    Date,
    /// `true` or `false`.
    Flag,
    Choice(&'static [&'static str]),
    Json,
}

fn holds(shape: Shape) -> Holds {
    match shape {
        Shape::Flag => Holds::Flag,
        Shape::Date(_) => Holds::Date,
        Shape::OneOf(names) => Holds::Choice(names),
        Shape::Any | Shape::List(..) | Shape::Object(..) => Holds::Json,
        _ => Holds::Words,
    }
}

impl Draft {
    /// A translated text shows only this language's.
    pub fn blanks(&self, section: Section, language: &str) -> Vec<Blank> {
        let blank = |field: &Field| {
            let text = match (&self.entry()[field.name], field.shape) {
                (Value::Null, Shape::Flag) => field.usual.unwrap_or("false").into(),
                (Value::Null, _) => String::new(),
                (value, shape) if holds(shape) == Holds::Json => format!("{value:#}"),
                (Value::Object(texts), Shape::Text) => {
                    let text = texts.get(language).or(texts.values().next());
                    text.and_then(Value::as_str).unwrap_or_default().into()
                }
                (Value::String(text), _) => text.clone(),
                (value, _) => value.to_string(),
            };
            Blank {
                field: field.name,
                holds: holds(field.shape),
                text,
                is_needed: field.is_needed,
            }
        };
        let fields = section.fields.iter().filter_map(|name| self.field(name));
        fields.map(blank).collect()
    }

    /// Takes what [`Draft::blanks`] gives. A list of words may also be written with commas, and a
    /// price as a number. Only text that should be JSON and is not is refused.
    pub fn fill(
        &mut self,
        shelf: &Shelf,
        name: &str,
        text: &str,
        language: &str,
    ) -> Result<(), serde_json::Error> {
        let Some(field) = self.field(name) else {
            return Ok(());
        };
        let text = text.trim();
        let pointer = format!("/{name}");
        let value = match field.shape {
            Shape::Flag => return self.edit(shelf, &pointer, Edit::Switch(text == "true")),
            Shape::Text if self.entry()[name].is_object() && !text.is_empty() => {
                return self.edit(shelf, &format!("{pointer}/{language}"), Edit::Set(text));
            }
            shape if holds(shape) != Holds::Json => {
                return self.edit(shelf, &pointer, Edit::Set(text));
            }
            _ if text.is_empty() => Value::Null,
            Shape::List(Shape::Word, _) if !text.starts_with('[') => {
                let words = text.split([',', '\n']).map(str::trim);
                json!(words.filter(|word| !word.is_empty()).collect::<Vec<_>>())
            }
            _ => match serde_json::from_str(text)? {
                Value::Number(coins) if ["price", "wants"].contains(&name) => {
                    json!({ "coins": coins })
                }
                value => value,
            },
        };
        let mut entry = self.entry().as_object().cloned().unwrap_or_default();
        entry.insert(name.into(), value);
        entry.retain(|_, value| !value.is_null());
        self.replace(shelf, entry.into());
        Ok(())
    }

    fn field(&self, name: &str) -> Option<&'static Field> {
        self.editor().fields().iter().find(|it| it.name == name)
    }
}
