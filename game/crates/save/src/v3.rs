//! Version 3 of `save.json`: version 2's keys, and the Valley, the Ranch and their settings. It is
//! frozen, as are the stored types of those two crates.

use std::collections::BTreeMap;
use std::num::NonZeroU8;

use ranch::{LevelNumber, Progress, SavedJob};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use valley::story::Traveller;
use valley::{Player, Stock};

use crate::document::typed;
use crate::error::Fault;
use crate::v1::{self, named};
use crate::{Comfort, Degrees, Percent, Profile};

#[derive(Serialize, Deserialize)]
struct Additions {
    valley: ValleyV3,
    ranch: RanchV3,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct ValleyV3 {
    creator_mode: bool,
    player: Player,
    sold: Stock,
    trips: u64,
    days_seen: u32,
    bosses_seen: u32,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct RanchV3 {
    stars: BTreeMap<String, u64>,
    job: Option<SavedJob>,
    field_of_view: u32,
    sensitivity: u32,
    invert: bool,
    head_bob: bool,
    centre_dot: bool,
    use_mode: String,
}

pub(crate) fn to_json(profile: &Profile) -> Value {
    let Traveller {
        player,
        stock,
        trips,
        days_seen,
        bosses_seen,
        ..
    } = profile.valley.clone();
    let comfort = profile.settings.comfort;
    let mut json = v1::to_json(profile);
    json["valley"] = serde_json::json!(ValleyV3 {
        creator_mode: profile.settings.creator_mode,
        player,
        sold: stock,
        trips,
        days_seen,
        bosses_seen
    });
    json["ranch"] = serde_json::json!(RanchV3 {
        stars: profile
            .ranch
            .stars
            .iter()
            .map(|(level, &stars)| (level.get().to_string(), stars.into()))
            .collect(),
        job: profile.ranch.unfinished.clone(),
        field_of_view: comfort.field_of_view.0,
        sensitivity: comfort.sensitivity.0,
        invert: comfort.invert,
        head_bob: comfort.head_bob,
        centre_dot: comfort.centre_dot,
        use_mode: comfort.use_mode.to_string(),
    });
    json
}

pub(crate) fn from_json(version: u64, mut json: Value) -> Result<Profile, Fault> {
    if version < 3 {
        return v1::from_json(json);
    }
    let added = ["valley", "ranch"]
        .into_iter()
        .filter_map(|key| json.as_object_mut()?.remove_entry(key));
    let Additions { valley, ranch } = typed(Map::from_iter(added).into())?;
    if let Some(id) = ranch.job.as_ref().and_then(SavedJob::unknown_id) {
        return Err(Fault::unknown("ranch.job", &id));
    }
    let mut profile = v1::from_json(json)?;
    let ValleyV3 {
        creator_mode,
        player,
        sold,
        trips,
        days_seen,
        bosses_seen,
    } = valley;
    profile.valley = Traveller {
        player,
        stock: sold,
        board: Default::default(),
        trips,
        days_seen,
        bosses_seen,
    };
    let stars = |(level, stars): (String, u64)| Ok((ranch_level(&level)?, stars.min(3) as u8));
    profile.ranch = Progress {
        stars: ranch
            .stars
            .into_iter()
            .map(stars)
            .collect::<Result<_, Fault>>()?,
        unfinished: ranch.job,
    };
    profile.settings.creator_mode = creator_mode;
    profile.settings.comfort = Comfort {
        field_of_view: Degrees(ranch.field_of_view).clamp(Comfort::NARROWEST, Comfort::WIDEST),
        sensitivity: Percent(ranch.sensitivity).within(Comfort::SENSITIVITIES),
        invert: ranch.invert,
        head_bob: ranch.head_bob,
        centre_dot: ranch.centre_dot,
        use_mode: named("ranch.use_mode", &ranch.use_mode)?,
        ..profile.settings.comfort
    };
    Ok(profile)
}

/// A level past the last is a newer game's, but no game counts from 0 or in words.
fn ranch_level(key: &str) -> Result<LevelNumber, Fault> {
    let number: NonZeroU8 = key
        .parse()
        .map_err(|_| Fault::Invalid(format!("ranch.stars: {key:?} is not a level's number")))?;
    LevelNumber::new(number.get()).ok_or_else(|| Fault::unknown("ranch.stars", key))
}
