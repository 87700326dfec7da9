//! Finds and makes the places in an entry's JSON, by its shape.

use serde_json::{Map, Value, json};

use crate::check::shape::{Field, Shape, languages, optional, story_stats};

/// The least that has this shape, to be filled in.
pub(super) fn blank(shape: Shape) -> Value {
    match shape {
        Shape::Any => json!({}),
        Shape::Flag => false.into(),
        Shape::Whole(least, _) => least.max(1).into(),
        Shape::Number(..) => 1.into(),
        Shape::OneOf(names) => names[0].into(),
        Shape::StoryStat => story_stats().swap_remove(0).into(),
        Shape::List(..) => json!([]),
        Shape::Object(fields, _) => filled(Map::new(), fields),
        Shape::Switched(fields) => {
            filled(Map::from_iter([("enabled".into(), true.into())]), fields)
        }
        Shape::Tagged(variants, _) => retagged(shape, &json!({}), variants[0].0),
        _ => "".into(),
    }
}

pub(super) fn filled(mut object: Map<String, Value>, fields: &[Field]) -> Value {
    // The format lets these two be left out, but a new row makes no sense without them.
    for field in fields
        .iter()
        .filter(|field| field.is_needed || ["itemKey", "weight"].contains(&field.name))
    {
        object
            .entry(field.name)
            .or_insert_with(|| blank(field.shape));
    }
    object.into()
}

/// As another type of reward, keeping the fields that both have.
pub(super) fn retagged(shape: Shape, old: &Value, tag: &str) -> Value {
    let fields = fields_of(shape, &json!({ "type": tag }));
    let kept = fields
        .iter()
        .filter_map(|field| Some((field.name.to_owned(), old.get(field.name)?.clone())));
    filled(kept.chain([("type".into(), tag.into())]).collect(), &fields)
}

pub(super) fn fields_of(shape: Shape, value: &Value) -> Vec<Field> {
    match shape {
        Shape::Object(fields, _) | Shape::Switched(fields) => fields.into(),
        Shape::Tagged(variants, common) => [
            variants
                .iter()
                .find(|it| value["type"] == it.0)
                .map_or(&[][..], |it| it.1),
            common,
        ]
        .concat(),
        Shape::Text => languages(),
        _ => Vec::new(),
    }
}

/// The field at a JSON pointer, and its value, which is null where it is absent. What is on the way
/// is made.
pub(super) fn reach<'a>(
    shape: Shape,
    entry: &'a mut Value,
    pointer: &str,
) -> Option<(Field, &'a mut Value)> {
    pointer
        .split('/')
        .skip(1)
        .try_fold((optional("", shape), entry), |(outer, value), name| {
            if let Shape::List(&shape, _) = outer.shape {
                let row = value.get_mut(name.parse::<usize>().ok()?)?;
                return Some((
                    Field {
                        shape,
                        is_needed: true,
                        ..outer
                    },
                    row,
                ));
            }
            if !value.is_object() {
                *value = Some(blank(outer.shape))
                    .filter(Value::is_object)
                    .unwrap_or_else(|| json!({}));
            }
            let field = fields_of(outer.shape, value)
                .into_iter()
                .find(|field| field.name == name)?;
            Some((field, &mut value[name]))
        })
}

/// Takes a field or a row out.
pub(super) fn remove(entry: &mut Value, pointer: &str) {
    let (outer, name) = pointer.rsplit_once('/').unwrap_or_default();
    match (entry.pointer_mut(outer), name.parse::<usize>()) {
        (Some(Value::Object(object)), _) => drop(object.remove(name)),
        (Some(Value::Array(rows)), Ok(index)) if index < rows.len() => drop(rows.remove(index)),
        _ => {}
    }
}
