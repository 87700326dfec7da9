//! The export's `garden`.

use serde_json::{Value, json};
use weeding::Kind;
use weeding::garden::{Crop, Feature, Ground, Guard, Spot};
use weeding::tuning::GardenTuning;

use super::with;

/// The side of the bare patch on which a crop's shape is given.
const PATCH: u8 = 5;

pub(super) fn data(garden: &GardenTuning) -> Value {
    let rules = &garden.day;
    let first_field =
        |has: &dyn Fn(usize) -> bool| (0..garden.fields.len()).position(has).map(|it| it + 1);
    let crops = rules.crops.iter().map(|(&id, entry)| {
        let field = first_field(&|index| garden.fields[index].crops.contains(&id));
        with(
            json!(entry),
            json!({ "id": id, "field": field, "needs_room": id.needs_room(), "shape": shape(id) }),
        )
    });
    let features = Feature::ALL.iter().map(|id| {
        json!({ "id": id, "field": first_field(&|index| garden.fields[index].features.contains(id)) })
    });
    let pests = rules.pests.iter().map(|(id, entry)| {
        let field = garden.pests_from.get(id).map(|from| from.0 as u32);
        with(json!(entry), json!({ "id": id, "field": field }))
    });
    let lords = Kind::ALL.iter().map(
        |&kind| json!({ "id": kind, "acts": Guard::of(kind, false), "lasts": rules.guards.lasts }),
    );
    let king =
        json!({ "id": "king", "acts": Guard::of(Kind::Mushroom, true), "lasts": rules.king.lasts });
    let keepsakes = garden
        .keepsakes
        .iter()
        .map(|(id, number)| json!({ "id": id, "number": number, "unit": id.unit() }));
    let fields = (1..)
        .zip(&garden.fields)
        .map(|(number, field)| with(json!(field), json!({ "field": number })));
    json!({
        "crops": Value::from_iter(crops),
        "features": Value::from_iter(features),
        "pests": Value::from_iter(pests),
        "guards": Value::from_iter(lords.chain([king])),
        "keepsakes": Value::from_iter(keepsakes),
        "fields": Value::from_iter(fields),
        "slots": garden.slots,
        "wilds": garden.wilds,
        "offer": garden.offer,
        "pests_a_day": garden.pests_a_day,
        "king_tires": garden.king_tires,
        "day": rules,
    })
}

/// Rows of plots, true where a burst from the middle one hits.
fn shape(crop: Crop) -> Vec<Vec<bool>> {
    let patch = Ground::bare(PATCH.into());
    let steps = patch.shape(crop, Spot(PATCH / 2, PATCH / 2));
    let is_hit = |spot| steps.iter().any(|step| step.to == spot);
    (0..PATCH)
        .map(|row| (0..PATCH).map(|column| is_hit(Spot(column, row))).collect())
        .collect()
}
