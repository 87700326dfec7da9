//! A section of an entry, as the lines of a form.

use serde_json::Value;

use super::places::fields_of;
use super::{Draft, Editor, Section};
use crate::check::shape::{Field, Kind, Shape, languages, story_stats};

#[derive(Clone, Debug, PartialEq)]
pub struct Line {
    /// Where it is in the entry, as a JSON pointer.
    pub pointer: String,
    /// The name that the format gives it. A list's rows have the list's.
    pub field: &'static str,
    pub language: Option<&'static str>,
    /// For a row of a list, which can be removed: its number, from 1.
    pub row: Option<usize>,
    pub depth: usize,
    pub input: Input,
    /// What it is when it is left out, as JSON.
    pub usual: Option<&'static str>,
    pub is_needed: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Input {
    /// Empty where the field is absent.
    Typed(String, Takes),
    /// The options, and which is chosen. An empty one leaves the field out.
    Choice(Vec<&'static str>, usize),
    Flag(bool),
    /// A group of fields that may be left out, and whether it is there.
    Part(bool),
    /// Rows can be added to it.
    List,
    /// Heads a row's fields. A table's has its chance in one draw.
    Row(Option<f64>),
}

/// What may be typed.
#[derive(Clone, Debug, PartialEq)]
pub enum Takes {
    Words,
    /// Words that can be split into one text for each language.
    Text,
    Whole(i64, i64),
    Number(f64, f64),
    Date,
    NewKey,
    Icon,
    KeyOf(Editor),
    Stat(Vec<String>),
    Json,
}

impl Draft {
    pub fn lines(&self, section: Section) -> Vec<Line> {
        let mut lines = Vec::new();
        for field in section
            .fields
            .iter()
            .filter_map(|name| self.editor().fields().iter().find(|it| it.name == *name))
        {
            // A section's own object is always open.
            let open = Field {
                is_needed: field.is_needed || matches!(field.shape, Shape::Object(..)),
                ..*field
            };
            describe(
                open,
                &self.entry()[field.name],
                format!("/{}", field.name),
                0,
                &mut lines,
            );
        }
        lines
    }
}

fn describe(field: Field, value: &Value, pointer: String, depth: usize, lines: &mut Vec<Line>) {
    let line = |input| Line {
        pointer: pointer.clone(),
        field: field.name,
        language: None,
        row: None,
        depth,
        input,
        usual: field.usual,
        is_needed: field.is_needed,
    };
    let inside = |depth, lines: &mut Vec<Line>| {
        let shunned = if value.get("itemId").is_some() && value.get("itemKey").is_none() {
            "itemKey"
        } else {
            "itemId"
        };
        for inner in fields_of(field.shape, value)
            .into_iter()
            .filter(|it| it.name != shunned)
        {
            describe(
                inner,
                &value[inner.name],
                format!("{pointer}/{}", inner.name),
                depth,
                lines,
            );
        }
    };
    let choice = |options: Vec<&'static str>, value: &Value| {
        let chosen = options
            .iter()
            .position(|option| value == option)
            .unwrap_or(0);
        Input::Choice(options, chosen)
    };
    match field.shape {
        Shape::Flag => {
            lines.push(line(Input::Flag(
                value.as_bool().unwrap_or(field.usual == Some("true")),
            )));
        }
        Shape::OneOf(names) => {
            let none = (!field.is_needed).then_some("");
            lines.push(line(choice(
                none.into_iter().chain(names.iter().copied()).collect(),
                value,
            )));
        }
        Shape::Text if value.is_object() => {
            for Field { name: code, .. } in languages() {
                lines.push(Line {
                    pointer: format!("{pointer}/{code}"),
                    language: Some(code),
                    ..line(typed(&value[code], Takes::Words))
                });
            }
        }
        Shape::Object(..) if field.is_needed => inside(depth, lines),
        Shape::Object(..) | Shape::Switched(_) => {
            let is_there = if let Shape::Switched(_) = field.shape {
                value["enabled"] == true
            } else {
                value.is_object()
            };
            lines.push(line(Input::Part(is_there)));
            if is_there {
                inside(depth + 1, lines);
            }
        }
        Shape::Tagged(variants, _) => {
            lines.push(Line {
                field: "type",
                ..line(choice(
                    variants.iter().map(|it| it.0).collect(),
                    &value["type"],
                ))
            });
            inside(depth, lines);
        }
        Shape::List(&shape, _) => {
            lines.push(line(Input::List));
            rows(
                Field {
                    shape,
                    is_needed: true,
                    ..field
                },
                value,
                &pointer,
                depth + 1,
                lines,
            );
        }
        shape => lines.push(line(typed(value, takes(shape)))),
    }
}

fn rows(field: Field, list: &Value, pointer: &str, depth: usize, lines: &mut Vec<Line>) {
    let rows = list.as_array().map_or(&[][..], Vec::as_slice);
    let weight = |row: &Value| row["weight"].as_f64().unwrap_or(1.0).max(0.0);
    let total: f64 = rows.iter().map(weight).sum();
    for (index, row) in rows.iter().enumerate() {
        let first = lines.len();
        let pointer = format!("{pointer}/{index}");
        let has_fields = matches!(field.shape, Shape::Object(..) | Shape::Tagged(..));
        if has_fields {
            let input =
                Input::Row((field.name == "table" && total > 0.0).then(|| weight(row) / total));
            lines.push(Line {
                pointer: pointer.clone(),
                field: field.name,
                language: None,
                row: None,
                depth,
                input,
                usual: None,
                is_needed: true,
            });
        }
        describe(field, row, pointer, depth + usize::from(has_fields), lines);
        lines[first].row = Some(index + 1);
    }
}

fn typed(value: &Value, takes: Takes) -> Input {
    let text = match value {
        Value::Null => String::new(),
        Value::String(text) if takes != Takes::Json => text.clone(),
        other => other.to_string(),
    };
    Input::Typed(text, takes)
}

fn takes(shape: Shape) -> Takes {
    match shape {
        Shape::Any => Takes::Json,
        Shape::Text => Takes::Text,
        Shape::Whole(least, most) => Takes::Whole(least, most),
        Shape::Number(least, most) => Takes::Number(least, most),
        Shape::Date(_) => Takes::Date,
        Shape::StoryStat => Takes::Stat(story_stats()),
        Shape::Icon => Takes::Icon,
        Shape::Names(Kind::Recipe) => Takes::KeyOf(Editor::Item),
        Shape::Names(_) => Takes::NewKey,
        Shape::Refers(kind) => Takes::KeyOf(Editor::of_keys(kind)),
        _ => Takes::Words,
    }
}
