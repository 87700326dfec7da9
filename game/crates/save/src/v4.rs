//! Version 4 of `save.json`: version 3's keys, the garden and the long game, the Valley's board,
//! and some settings. It is frozen once released.

use std::collections::BTreeMap;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use weeding::garden::{Plan, Planting, Spot};
use weeding::{Field, Look, Note, Tin};

use crate::document::{Document, typed};
use crate::error::Fault;
use crate::v1::{BindingV1, named};
use crate::v4_long_game::LongGameV4;
use crate::{FrameCap, Profile, v3};

#[derive(Serialize, Deserialize)]
struct Additions {
    garden: GardenV4,
    #[serde(default)]
    board: valley::Board,
    #[serde(default)]
    auto_tool: bool,
    long_game: Option<LongGameV4>,
    #[serde(default)]
    looks: Vec<String>,
    move_keys: Option<[BindingV1; 4]>,
    #[serde(default)]
    day_log: bool,
    frame_cap: Option<u32>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct GardenV4 {
    tin_found: bool,
    /// By field.
    plans: BTreeMap<u32, Vec<BedV4>>,
    notes_read: Vec<NoteV4>,
    pests_met: Vec<String>,
    worn: Vec<String>,
    shelf: Vec<String>,
    offers: u32,
    field_rewarded: bool,
    king_tries: u32,
    best_chain: u32,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct BedV4 {
    crop: String,
    column: u8,
    row: u8,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum NoteV4 {
    Tin,
    Field(Field),
    King,
    Crop(String),
}

impl Document for Profile {
    const NAME: &str = "save";
    const VERSION: u64 = 4;

    fn era(&self) -> u64 {
        self.farm.days_played.into()
    }

    fn to_json(&self) -> Value {
        let mut json = v3::to_json(self);
        json["version"] = Self::VERSION.into();
        json["garden"] = serde_json::json!(GardenV4::from(&self.farm.tin));
        json["board"] = serde_json::json!(self.valley.board);
        json["auto_tool"] = self.settings.comfort.auto_tool.into();
        json["long_game"] = serde_json::json!(LongGameV4::from(&self.farm));
        json["day_log"] = self.settings.day_log.into();
        json["frame_cap"] = self.settings.frame_cap.map(FrameCap::get).into();
        json["looks"] = names(self.settings.looks.values()).into();
        json["move_keys"] =
            serde_json::json!(self.settings.move_keys.each_ref().map(BindingV1::from));
        json
    }

    fn from_json(version: u64, mut json: Value) -> Result<Self, Fault> {
        if version < 4 {
            let mut profile = v3::from_json(version, json)?;
            // A farm that has not begun is a new game, and finds it as any other does.
            profile.farm.tin.found = profile.farm.days_played > 0;
            profile.farm.start_journal();
            return Ok(profile);
        }
        let added = [
            "garden",
            "board",
            "auto_tool",
            "long_game",
            "looks",
            "move_keys",
            "day_log",
            "frame_cap",
        ]
        .into_iter()
        .filter_map(|key| json.as_object_mut()?.remove_entry(key));
        let Additions {
            garden,
            board,
            auto_tool,
            long_game,
            looks,
            move_keys,
            day_log,
            frame_cap,
        } = typed(Map::from_iter(added).into())?;
        let mut profile = v3::from_json(version, json)?;
        profile.farm.tin = garden.read()?;
        profile.valley.board = board;
        profile.settings.comfort.auto_tool = auto_tool;
        match long_game {
            Some(long_game) => long_game.read_into(&mut profile.farm)?,
            None => profile.farm.start_journal(),
        }
        profile.settings.day_log = day_log;
        profile.settings.frame_cap = frame_cap.map(FrameCap::new);
        let looks = ids::<Look>("looks", &looks)?.into_iter();
        profile.settings.looks = looks.map(|look| (look.garment(), look)).collect();
        for (key, stored) in profile
            .settings
            .move_keys
            .iter_mut()
            .zip(move_keys.into_iter().flatten())
        {
            *key = stored.read("move_keys")?;
        }
        Ok(profile)
    }
}

pub(crate) fn names<'a, T: ToString + 'a>(ids: impl IntoIterator<Item = &'a T>) -> Vec<String> {
    ids.into_iter().map(T::to_string).collect()
}

/// One that is written twice counts once.
pub(crate) fn ids<T: FromStr + PartialEq>(key: &str, names: &[String]) -> Result<Vec<T>, Fault> {
    let mut ids = Vec::new();
    for name in names {
        let id = named(key, name)?;
        if !ids.contains(&id) {
            ids.push(id);
        }
    }
    Ok(ids)
}

pub(crate) fn write_plan(plan: &Plan) -> Vec<BedV4> {
    let bed = |bed: &Planting| BedV4 {
        crop: bed.crop.to_string(),
        column: bed.at.0,
        row: bed.at.1,
    };
    plan.0.iter().map(bed).collect()
}

/// As it is: only the rules, with a tuning, can say whether it fits.
pub(crate) fn read_plan(key: &str, beds: &[BedV4]) -> Result<Plan, Fault> {
    let bed = |bed: &BedV4| {
        Ok(Planting {
            crop: named(key, &bed.crop)?,
            at: Spot(bed.column, bed.row),
        })
    };
    beds.iter().map(bed).collect::<Result<_, _>>().map(Plan)
}

impl From<&Tin> for GardenV4 {
    fn from(tin: &Tin) -> Self {
        let plan = |(field, plan): (&Field, &Plan)| (field.number(), write_plan(plan));
        let note = |note: &Note| match *note {
            Note::Tin => NoteV4::Tin,
            Note::Field(field) => NoteV4::Field(field),
            Note::King => NoteV4::King,
            Note::Crop(crop) => NoteV4::Crop(crop.to_string()),
        };
        Self {
            tin_found: tin.found,
            plans: tin.plans.iter().map(plan).collect(),
            notes_read: tin.notes_read.iter().map(note).collect(),
            pests_met: names(&tin.pests_met),
            worn: names(&tin.worn),
            shelf: names(&tin.shelf),
            offers: tin.offers,
            field_rewarded: tin.field_rewarded,
            king_tries: tin.king_tries,
            best_chain: tin.best_chain,
        }
    }
}

impl GardenV4 {
    fn read(self) -> Result<Tin, Fault> {
        let plan = |(&field, beds): (&u32, &Vec<BedV4>)| {
            Ok((Field::new(field), read_plan("garden.plans", beds)?))
        };
        let note = |note| {
            Ok(match note {
                NoteV4::Tin => Note::Tin,
                NoteV4::Field(field) => Note::Field(field),
                NoteV4::King => Note::King,
                NoteV4::Crop(crop) => Note::Crop(named("garden.notes_read", &crop)?),
            })
        };
        let worn = ids("garden.worn", &self.worn)?;
        let mut shelf = ids("garden.shelf", &self.shelf)?;
        shelf.retain(|keepsake| !worn.contains(keepsake));
        Ok(Tin {
            found: self.tin_found,
            plans: self.plans.iter().map(plan).collect::<Result<_, Fault>>()?,
            notes_read: self
                .notes_read
                .into_iter()
                .map(note)
                .collect::<Result<_, Fault>>()?,
            pests_met: ids("garden.pests_met", &self.pests_met)?
                .into_iter()
                .collect(),
            worn,
            shelf,
            offers: self.offers,
            redrawn: false,
            field_rewarded: self.field_rewarded,
            king_tries: self.king_tries,
            best_chain: self.best_chain,
        })
    }
}
