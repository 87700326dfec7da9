//! The export's `homestead`, `fair`, `finale`, `ribbons` and `wardrobe`. Each is empty or null under
//! a tuning that lacks it.

use serde_json::{Value, json};
use weeding::{Hardship, Look, Site, Tuning, Unlock};

use super::with;

pub(super) fn homestead(tuning: &Tuning) -> Option<Value> {
    let homestead = tuning.homestead.as_ref()?;
    let stages = homestead.stages.iter().enumerate().map(|(index, entry)| {
        let lines = entry.basket.iter();
        let basket = lines.map(|(produce, asks)| json!({ "id": produce, "asks": asks }));
        json!({
            "site": entry.site,
            "stage": index / Site::ALL.len() + 1,
            "basket": Value::from_iter(basket),
        })
    });
    let stages = Value::from_iter(stages);
    Some(with(
        json!(homestead),
        json!({ "sites": Site::ALL, "stages": stages }),
    ))
}

pub(super) fn fair(tuning: &Tuning) -> Value {
    let contests = tuning.fair.iter().map(|(id, entry)| {
        with(
            json!(entry),
            json!({ "id": id, "bandstand_stage": id.stage_needed() }),
        )
    });
    Value::from_iter(contests)
}

pub(super) fn finale(tuning: &Tuning) -> Option<Value> {
    let finale = tuning.finale.as_ref()?;
    Some(with(json!(finale), json!({ "hardships": Hardship::ALL })))
}

pub(super) fn ribbons(tuning: &Tuning) -> Option<Value> {
    let ribbons = tuning.ribbons.as_ref()?;
    let all = ribbons.asks.iter().map(|(id, asks)| {
        let feat = id.feat();
        json!({
            "id": id,
            "feat": feat,
            "mode": feat.mode(),
            "secret": feat.is_secret(),
            "asks": asks,
            "prize": ribbons.prizes.get(id),
        })
    });
    Some(json!({ "seeds": ribbons.seeds, "all": Value::from_iter(all) }))
}

pub(super) fn wardrobe(tuning: &Tuning) -> Option<Value> {
    let daily_medals = tuning.wardrobe.as_ref()?.daily_medals;
    let looks = Look::ALL.iter().filter_map(|id| {
        let (unit, asks) = match id.unlock(tuning)? {
            Unlock::Stars(asks) => ("stars", asks),
            Unlock::Medals(asks) => ("medals", asks),
        };
        Some(json!({ "id": id, "garment": id.garment(), "unit": unit, "asks": asks }))
    });
    Some(json!({ "daily_medals": daily_medals, "looks": Value::from_iter(looks) }))
}
