//! A small language for describing JSON. The checker and the JSON Schema both read it.

use i18n::Language;
use serde_json::{Map, Value, json};

pub(crate) const MAX_KEY: usize = 64;
pub(crate) const MAX_TEXT: usize = 2000;

/// The fields of a text that is given in several languages.
pub(crate) fn languages() -> Vec<Field> {
    let field = |language: Language| optional(language.into(), Shape::Word);
    Language::spoken().into_iter().map(field).collect()
}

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
    Perk,
    Request,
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
    /// A built-in picture's name, or a PNG file's path.
    Icon,
    /// PNG files in Base64, by their paths.
    Pictures,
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
pub(crate) type Rule = fn(&Map<String, Value>) -> super::joint::Blame;

#[derive(Clone, Copy)]
pub(crate) struct Field {
    pub(crate) name: &'static str,
    pub(crate) shape: Shape,
    pub(crate) is_needed: bool,
    /// What it is when it is left out, as JSON. With none, there is no such thing or no limit.
    pub(crate) usual: Option<&'static str>,
}

impl Field {
    pub(crate) const fn or(self, usual: &'static str) -> Self {
        Self {
            usual: Some(usual),
            ..self
        }
    }

    /// A null is an absent field.
    fn schema(&self) -> Value {
        let mut schema = self.shape.schema();
        if self.is_needed {
            return schema;
        }
        if let Some(options) = schema.get_mut("enum").and_then(Value::as_array_mut) {
            options.push(Value::Null);
        } else if let Some(options) = schema.get_mut("anyOf").and_then(Value::as_array_mut) {
            options.push(json!({ "type": "null" }));
        } else if let Some(kind) = schema.get_mut("type") {
            *kind = json!([kind, "null"]);
        }
        if let Some(usual) = self.usual {
            schema["default"] = serde_json::from_str(usual).unwrap_or_default();
        }
        schema
    }
}

pub(crate) const fn needed(name: &'static str, shape: Shape) -> Field {
    Field {
        name,
        shape,
        is_needed: true,
        usual: None,
    }
}

pub(crate) const fn optional(name: &'static str, shape: Shape) -> Field {
    Field {
        name,
        shape,
        is_needed: false,
        usual: None,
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
            Self::Word | Self::Icon => text,
            Self::Pictures => json!({
                "type": "object",
                "additionalProperties": { "type": "string", "contentEncoding": "base64" },
            }),
            Self::Text => {
                let property = |field: Field| (field.name.into(), field.schema());
                let properties = Map::from_iter(languages().into_iter().map(property));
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
            Self::Names(_) | Self::Refers(_) => {
                json!({ "type": "string", "pattern": "^\\S+$", "maxLength": MAX_KEY })
            }
            Self::List(shape, most) => {
                json!({ "type": "array", "items": shape.schema(), "maxItems": most })
            }
            Self::Object(fields, _) => object(fields),
            Self::Switched(fields) => json!({
                "type": "object",
                "properties": { "enabled": ENABLED.schema() },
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
        .map(|field| (field.name.into(), field.schema()))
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
