//! Holds JSON to a shape, notes every fault, and tidies what is merely untidy.

use std::collections::HashSet;

use plumbing::suggest::{near, nearest};
use serde_json::{Map, Value};

use super::shape::{ENABLED, Field, Kind, MAX_KEY, MAX_TEXT, Shape, TAG, languages, story_stats};
use super::{Expected, Fault, Problem};
use crate::pack::{Picture, built_in_icons, built_in_picture, is_png_path};
use crate::{End, Start};

/// Each hint compares with every name, so a pack that is wrong throughout gets only this many.
pub(super) const MAX_HINTS: usize = 50;

/// Where a key stands, and what it is.
pub(super) struct Mention {
    pub(super) kind: Kind,
    pub(super) key: String,
    pub(super) path: String,
}

#[derive(Default)]
pub(super) struct Walk {
    path: String,
    pub(super) faults: Vec<Fault>,
    pub(super) defined: Vec<Mention>,
    pub(super) referred: Vec<Mention>,
    /// Each is looked for among all the art, so only once.
    built_in_icons: HashSet<String>,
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
        match (shape, &mut *value) {
            (Shape::Any, _) | (Shape::Flag, Value::Bool(_)) => {}
            (Shape::Whole(least, most), Value::Number(number)) => {
                let fits =
                    |it: &f64| it.fract() == 0.0 && (least as f64..=most as f64).contains(it);
                match number.as_f64().filter(fits) {
                    // A spreadsheet's 3.0 is 3.
                    Some(whole) => *number = (whole as i64).into(),
                    None => {
                        let found = number.to_string();
                        self.note(Problem::NotWhole { found, least, most });
                    }
                }
            }
            (Shape::Number(least, most), Value::Number(number)) => {
                if !number
                    .as_f64()
                    .is_some_and(|it| (least..=most).contains(&it))
                {
                    let found = number.to_string();
                    self.note(Problem::OutOfRange { found, least, most });
                }
            }
            (Shape::Word | Shape::Text | Shape::Icon, Value::String(text)) => {
                if text.chars().count() > MAX_TEXT {
                    self.note(Problem::TooLong { most: MAX_TEXT });
                } else if matches!(shape, Shape::Icon) {
                    self.icon(text);
                }
            }
            (Shape::Text, Value::Object(texts)) => {
                self.fields(&languages(), texts);
                if texts.is_empty() {
                    self.note(Problem::NoText);
                }
            }
            (Shape::Date(is_end), Value::String(text)) => {
                let is_date = if is_end {
                    End::try_from(text.clone()).is_ok()
                } else {
                    Start::try_from(text.clone()).is_ok()
                };
                if !is_date {
                    self.note(Problem::NotADate { found: shown(text) });
                }
            }
            (Shape::OneOf(names), Value::String(text)) => {
                self.faults.extend(one_of(&self.path, text, names));
            }
            (Shape::StoryStat, Value::String(text)) => {
                let stats = story_stats();
                let names: Vec<&str> = stats.iter().map(String::as_str).collect();
                self.faults.extend(one_of(&self.path, text, &names));
            }
            (Shape::Names(_) | Shape::Refers(_), Value::String(key)) => self.mention(shape, key),
            (Shape::Pictures, Value::Object(pictures)) => self.pictures(pictures),
            (Shape::List(_, most), Value::Array(list)) if list.len() > most => {
                self.note(Problem::TooMany { most });
            }
            (Shape::List(shape, _), Value::Array(list)) => {
                for (index, entry) in list.iter_mut().enumerate() {
                    self.inside(format!("{}[{index}]", self.path), *shape, entry);
                }
            }
            (Shape::Object(fields, rule), Value::Object(object)) => {
                self.fields(fields, object);
                for (field, problem) in rule.into_iter().flat_map(|rule| rule(object)) {
                    self.faults
                        .push(Fault::new(&child(&self.path, &field), problem));
                }
            }
            (Shape::Switched(fields), Value::Object(object)) => {
                self.fields(&[&[ENABLED], fields].concat(), object);
            }
            (Shape::Tagged(variants, common), Value::Object(object)) => {
                let tag = object
                    .get("type")
                    .and_then(Value::as_str)
                    .unwrap_or_default();
                let names: Vec<&str> = variants.iter().map(|variant| variant.0).collect();
                let path = child(&self.path, "type");
                match variants.iter().find(|variant| variant.0 == tag) {
                    Some((_, fields)) => self.fields(&[&[TAG], *fields, common].concat(), object),
                    None if tag.is_empty() => {
                        let options = names.join(", ");
                        self.faults
                            .push(Fault::new(&path, Problem::NoType { options }));
                    }
                    None => self.faults.extend(one_of(&path, tag, &names)),
                }
            }
            (_, other) => self.note(Problem::WrongKind {
                expected: expected(shape),
                found: shown(&other.to_string()),
            }),
        }
    }

    fn note(&mut self, problem: Problem) {
        self.faults.push(Fault::new(&self.path, problem));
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
                let problem = Problem::UnknownField { name: shown(name) };
                let nearest = near(name, fields.iter().map(|field| field.name));
                let fault = Fault::new(&child(&self.path, name), problem);
                self.faults.push(fault.suggesting(nearest));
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
        for field in fields {
            if field.is_needed && !object.contains_key(field.name) {
                self.note(Problem::Missing { field: field.name });
            }
        }
    }

    fn mention(&mut self, shape: Shape, key: &str) {
        if key.is_empty() {
            return self.note(Problem::EmptyKey);
        }
        if key.chars().count() > MAX_KEY
            || key.contains(|c: char| c.is_whitespace() || c.is_control())
        {
            let key = shown(key);
            return self.note(Problem::NotAKey { key, most: MAX_KEY });
        }
        let of = |kind| Mention {
            kind,
            key: key.into(),
            path: self.path.clone(),
        };
        if let Shape::Names(kind) = shape {
            self.defined.push(of(kind));
        }
        match shape {
            Shape::Names(Kind::Recipe) => self.referred.push(of(Kind::Item)),
            Shape::Refers(kind) => self.referred.push(of(kind)),
            _ => {}
        }
    }

    /// An emoji or a URL is meant as it is, for Discord. What looks like a name or a path and
    /// cannot be one is a slip.
    fn icon(&mut self, icon: &str) {
        let is_for_discord = !icon.contains(|c: char| c.is_ascii_alphabetic())
            || icon.contains("://")
            || icon.starts_with([':', '<']);
        if is_for_discord || is_png_path(icon) || self.built_in_icons.contains(icon) {
            return;
        }
        if built_in_picture(icon).is_some() {
            self.built_in_icons.insert(icon.into());
            return;
        }
        let slashed = icon.replace('\\', "/");
        let as_png = (slashed.rsplit_once('.')).map(|(stem, _)| format!("{stem}.png"));
        let as_png = as_png
            .filter(|path| is_png_path(path))
            .map(|path| shown(&path));
        let built_in =
            || (self.faults.len() < MAX_HINTS).then(|| nearest(icon, built_in_icons()))?;
        let hint = as_png.as_deref().or_else(built_in);
        let problem = Problem::NoSuchIcon { icon: shown(icon) };
        self.faults
            .push(Fault::new(&self.path, problem).suggesting(hint));
    }

    fn pictures(&mut self, pictures: &Map<String, Value>) {
        for (name, picture) in pictures {
            let problem = if is_png_path(name) {
                Picture::decode(picture.as_str().unwrap_or_default().as_bytes()).err()
            } else {
                Some(Problem::PictureName)
            };
            let fault = |problem| Fault::new(&child(&self.path, name), problem);
            self.faults.extend(problem.map(fault));
        }
    }
}

/// A misspelt `enabled` must not switch a prop off in silence.
fn is_switched_off(prop: &Value) -> bool {
    let is_misspelt = || {
        let mut names = prop.as_object().into_iter().flat_map(Map::keys);
        names.any(|name| name != "enabled" && near(name, ["enabled"]).is_some())
    };
    matches!(prop["enabled"], Value::Bool(false)) || prop["enabled"].is_null() && !is_misspelt()
}

fn one_of(path: &str, text: &str, names: &[&str]) -> Option<Fault> {
    (!names.contains(&text)).then(|| {
        let problem = Problem::NoneOf {
            found: shown(text),
            options: names.join(", "),
        };
        Fault::new(path, problem).suggesting(near(text, names.iter().copied()))
    })
}

fn expected(shape: Shape) -> Expected {
    match shape {
        Shape::Flag => Expected::Flag,
        Shape::Whole(..) | Shape::Number(..) => Expected::Number,
        Shape::List(..) => Expected::List,
        Shape::Object(..) | Shape::Switched(_) | Shape::Tagged(..) | Shape::Pictures => {
            Expected::Object
        }
        _ => Expected::Text,
    }
}
