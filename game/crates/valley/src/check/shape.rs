//! A small language for describing JSON. The checker and the JSON Schema both read it.

use serde_json::{Map, Value, json};

pub(crate) const MAX_KEY: usize = 64;
pub(crate) const MAX_TEXT: usize = 2000;
pub(crate) const LANGUAGES: [&str; 3] = ["en", "pt", "es"];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, strum::Display)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Kind {
    Item,
    Mob,
    Area,
    Offer,
    Event,
    Recipe,
    Mutation,
}

#[derive(Clone, Copy)]
pub(crate) enum Shape {
    Any,
    Flag,
    Whole(i64, i64),
    Number(f64, f64),
    Word,
    /// A string, or one for each language.
    Text,
    /// `true` for the end of a window.
    Date(bool),
    OneOf(&'static [&'static str]),
    StoryStat,
    /// An entry's own key.
    Names(Kind),
    /// Another entry's.
    Refers(Kind),
    /// An item that is sold or dropped, and so may not be `craftingOnly`.
    HandsOut,
    List(&'static Shape, usize),
    Object(&'static [Field], Option<Rule>),
    /// Its fields are checked only if its `enabled` is true.
    Switched(&'static [Field]),
    /// An object whose `type` picks its other fields; the last are common to all.
    Tagged(
        &'static [(&'static str, &'static [Field])],
        &'static [Field],
    ),
}

/// What no one field can say. It gives the field to blame, and why.
pub(crate) type Rule = fn(&Map<String, Value>) -> Vec<(String, String)>;

#[derive(Clone, Copy)]
pub(crate) struct Field {
    pub(crate) name: &'static str,
    pub(crate) shape: Shape,
    pub(crate) is_needed: bool,
}

pub(crate) const fn needed(name: &'static str, shape: Shape) -> Field {
    Field {
        name,
        shape,
        is_needed: true,
    }
}

pub(crate) const fn optional(name: &'static str, shape: Shape) -> Field {
    Field {
        name,
        shape,
        is_needed: false,
    }
}

pub(crate) const ENABLED: Field = optional("enabled", Shape::Flag);
pub(crate) const TAG: Field = needed("type", Shape::Word);

pub(crate) fn story_stats() -> Vec<String> {
    weeding::Stat::ALL.iter().map(ToString::to_string).collect()
}

impl Shape {
    pub(crate) fn schema(self) -> Value {
        let text = json!({ "type": "string", "maxLength": MAX_TEXT });
        match self {
            Self::Any => json!({}),
            Self::Flag => json!({ "type": "boolean" }),
            Self::Whole(least, most) => {
                json!({ "type": "integer", "minimum": least, "maximum": most })
            }
            Self::Number(least, most) => {
                json!({ "type": "number", "minimum": least, "maximum": most })
            }
            Self::Word => text,
            Self::Text => {
                let properties = Map::from_iter(LANGUAGES.map(|code| (code.into(), text.clone())));
                json!({
                    "anyOf": [
                        text,
                        {
                            "type": "object",
                            "properties": properties,
                            "additionalProperties": false,
                            "minProperties": 1,
                        },
                    ],
                })
            }
            Self::Date(_) => {
                json!({ "type": "string", "description": "An ISO 8601 date, or a date and time" })
            }
            Self::OneOf(names) => json!({ "enum": names }),
            Self::StoryStat => json!({ "enum": story_stats() }),
            Self::Names(_) | Self::Refers(_) | Self::HandsOut => {
                json!({ "type": "string", "pattern": "^\\S+$", "maxLength": MAX_KEY })
            }
            Self::List(shape, most) => {
                json!({ "type": "array", "items": shape.schema(), "maxItems": most })
            }
            Self::Object(fields, _) => object(fields),
            Self::Switched(fields) => json!({
                "type": "object",
                "properties": { "enabled": Self::Flag.schema() },
                "if": { "properties": { "enabled": { "const": true } }, "required": ["enabled"] },
                "then": object(&[&[ENABLED], fields].concat()),
            }),
            Self::Tagged(variants, common) => {
                let variant = |&(tag, fields): &(&str, &[Field])| {
                    let mut variant = object(&[&[TAG], fields, common].concat());
                    variant["properties"]["type"] = json!({ "const": tag });
                    variant
                };
                json!({ "oneOf": variants.iter().map(variant).collect::<Vec<_>>() })
            }
        }
    }
}

fn object(fields: &[Field]) -> Value {
    let properties: Map<_, _> = fields
        .iter()
        .map(|field| (field.name.into(), field.shape.schema()))
        .collect();
    let required: Vec<&str> = fields
        .iter()
        .filter(|field| field.is_needed)
        .map(|field| field.name)
        .collect();
    json!({
        "type": "object",
        "properties": properties,
        "required": required,
        "additionalProperties": false,
    })
}
