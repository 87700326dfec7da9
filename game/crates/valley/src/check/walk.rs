//! Holds JSON to a shape, notes every fault, and tidies what is merely untidy.

use plumbing::suggest::did_you_mean;
use serde_json::{Map, Value};

use super::shape::{ENABLED, Field, Kind, LANGUAGES, MAX_KEY, MAX_TEXT, Shape, TAG, story_stats};
use crate::{End, Start};

/// Where a key stands, and what it is.
pub(super) struct Mention {
    pub(super) kind: Kind,
    pub(super) key: String,
    pub(super) path: String,
}

#[derive(Default)]
pub(super) struct Walk {
    path: String,
    /// Each a path and a cause.
    pub(super) faults: Vec<(String, String)>,
    pub(super) defined: Vec<Mention>,
    /// With whether it is sold or dropped there.
    pub(super) referred: Vec<(Mention, bool)>,
}

/// Short, and with nothing that a terminal would act on.
pub(super) fn shown(text: &str) -> String {
    text.chars()
        .take(MAX_KEY)
        .map(|c| if c.is_control() { '\u{fffd}' } else { c })
        .collect()
}

pub(super) fn child(path: &str, name: &str) -> String {
    format!(
        "{path}{}{}",
        if path.is_empty() { "" } else { "." },
        shown(name)
    )
}

impl Walk {
    pub(super) fn check(&mut self, shape: Shape, value: &mut Value) {
        let fault = match (shape, &mut *value) {
            (Shape::Any, _) | (Shape::Flag, Value::Bool(_)) => None,
            (Shape::Whole(least, most), Value::Number(number)) => {
                let whole = number
                    .as_f64()
                    .filter(|it| it.fract() == 0.0 && (least as f64..=most as f64).contains(it));
                // A spreadsheet's 3.0 is 3.
                whole.map(|whole| *number = (whole as i64).into()).is_none().then(|| {
                    format!("is {number}, but must be a whole number from {least} to its limit of {most}")
                })
            }
            (Shape::Number(least, most), Value::Number(number)) => (!number
                .as_f64()
                .is_some_and(|it| (least..=most).contains(&it)))
            .then(|| format!("is {number}, but must be from {least} to its limit of {most}")),
            (Shape::Word | Shape::Text, Value::String(text)) => (text.chars().count() > MAX_TEXT)
                .then(|| format!("is over the limit of {MAX_TEXT} characters")),
            (Shape::Text, Value::Object(texts)) => {
                self.fields(
                    &LANGUAGES.map(|code| super::shape::optional(code, Shape::Word)),
                    texts,
                );
                texts
                    .is_empty()
                    .then(|| "needs a text in `en`, `pt` or `es`".into())
            }
            (Shape::Date(is_end), Value::String(text)) => {
                let fault = if is_end {
                    End::try_from(text.clone()).err()
                } else {
                    Start::try_from(text.clone()).err()
                };
                fault.map(|cause| format!("`{}` {cause}", shown(text)))
            }
            (Shape::OneOf(names), Value::String(text)) => one_of(text, names),
            (Shape::StoryStat, Value::String(text)) => one_of(
                text,
                &story_stats().iter().map(String::as_str).collect::<Vec<_>>(),
            ),
            (Shape::Names(_) | Shape::Refers(_) | Shape::HandsOut, Value::String(key)) => {
                self.mention(shape, key)
            }
            (Shape::List(_, most), Value::Array(list)) if list.len() > most => Some(format!(
                "has {} entries, over the limit of {most}",
                list.len()
            )),
            (Shape::List(shape, _), Value::Array(list)) => {
                for (index, entry) in list.iter_mut().enumerate() {
                    self.inside(format!("{}[{index}]", self.path), *shape, entry);
                }
                None
            }
            (Shape::Object(fields, rule), Value::Object(object)) => {
                self.fields(fields, object);
                let blamed = rule.into_iter().flat_map(|rule| rule(object));
                self.faults
                    .extend(blamed.map(|(field, cause)| (child(&self.path, &field), cause)));
                None
            }
            (Shape::Switched(fields), Value::Object(object)) => {
                self.fields(&[&[ENABLED], fields].concat(), object);
                None
            }
            (Shape::Tagged(variants, common), Value::Object(object)) => {
                let tag = object
                    .get("type")
                    .and_then(Value::as_str)
                    .unwrap_or_default();
                let names: Vec<&str> = variants.iter().map(|variant| variant.0).collect();
                match variants.iter().find(|variant| variant.0 == tag) {
                    Some((_, fields)) => self.fields(&[&[TAG], *fields, common].concat(), object),
                    None => self.faults.extend(one_of(tag, &names).map(|cause| {
                        (
                            child(&self.path, "type"),
                            if tag.is_empty() {
                                format!("`type` is missing: it is one of {}", names.join(", "))
                            } else {
                                cause
                            },
                        )
                    })),
                }
                None
            }
            (_, other) => Some(format!(
                "must be {}, but is {}",
                expected(shape),
                shown(&other.to_string())
            )),
        };
        self.faults
            .extend(fault.map(|cause| (self.path.clone(), cause)));
    }

    fn inside(&mut self, path: String, shape: Shape, value: &mut Value) {
        let outer = std::mem::replace(&mut self.path, path);
        self.check(shape, value);
        self.path = outer;
    }

    /// A null, and a prop that is switched off, are dropped: both mean that it is not there.
    fn fields(&mut self, fields: &[Field], object: &mut Map<String, Value>) {
        object.retain(|name, value| {
            let Some(field) = fields.iter().find(|field| field.name == name) else {
                let hint = did_you_mean(name, fields.iter().map(|field| field.name));
                self.faults.push((
                    child(&self.path, name),
                    format!("`{}` is an unknown key{hint}", shown(name)),
                ));
                return false;
            };
            let is_off = matches!(field.shape, Shape::Switched(_))
                && value.is_object()
                && is_switched_off(value);
            let is_there = !value.is_null() && !is_off;
            if is_there {
                self.inside(child(&self.path, name), field.shape, value);
            }
            is_there
        });
        let missing = fields
            .iter()
            .filter(|field| field.is_needed && !object.contains_key(field.name));
        self.faults
            .extend(missing.map(|field| (self.path.clone(), format!("lacks `{}`", field.name))));
    }

    fn mention(&mut self, shape: Shape, key: &str) -> Option<String> {
        if key.is_empty() {
            return Some("is empty, and needs a key".into());
        }
        if key.chars().count() > MAX_KEY
            || key.contains(|c: char| c.is_whitespace() || c.is_control())
        {
            return Some(format!(
                "`{}` is no key: one has 1 to {MAX_KEY} characters, and no space",
                shown(key)
            ));
        }
        let of = |kind| Mention {
            kind,
            key: key.into(),
            path: self.path.clone(),
        };
        match shape {
            Shape::Names(kind) => {
                self.defined.push(of(kind));
                self.referred
                    .extend((kind == Kind::Recipe).then(|| (of(Kind::Item), false)));
            }
            Shape::Refers(kind) => self.referred.push((of(kind), false)),
            _ => self.referred.push((of(Kind::Item), true)),
        }
        None
    }
}

/// A misspelt `enabled` must not switch a prop off in silence.
fn is_switched_off(prop: &Value) -> bool {
    let is_misspelt = || {
        prop.as_object()
            .into_iter()
            .flatten()
            .any(|(name, _)| name != "enabled" && !did_you_mean(name, ["enabled"]).is_empty())
    };
    matches!(prop["enabled"], Value::Bool(false)) || prop["enabled"].is_null() && !is_misspelt()
}

fn one_of(text: &str, names: &[&str]) -> Option<String> {
    (!names.contains(&text)).then(|| {
        format!(
            "`{}` is none of {}{}",
            shown(text),
            names.join(", "),
            did_you_mean(text, names.iter().copied())
        )
    })
}

fn expected(shape: Shape) -> &'static str {
    match shape {
        Shape::Flag => "true or false",
        Shape::Whole(..) | Shape::Number(..) => "a number, with no quotes",
        Shape::List(..) => "a list, in [ ]",
        Shape::Object(..) | Shape::Switched(_) | Shape::Tagged(..) => "an object, in { }",
        _ => "a text, in quotes",
    }
}
