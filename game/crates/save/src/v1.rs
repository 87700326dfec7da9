//! Versions 1 and 2 of `save.json`, which have the same keys: version 2 may name contraptions in
//! `levels`.
//! These types are frozen. A change is a new module that builds on them, and a sample in
//! `tests/samples`.

use std::collections::BTreeMap;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use serde_json::Value;
use weeding::day::Stars;
use weeding::{
    ArcadeRecord, Coins, Farm, Field, Goal, Harvest, Kind, Letter, Level, Records, Seeds, Trophies,
};

use crate::document::typed;
use crate::error::Fault;
use crate::{Binding, Percent, Profile, Settings};

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SaveV1 {
    version: u64,
    farm: FarmV1,
    arcade: BTreeMap<u32, ArcadeV1>,
    settings: SettingsV1,
    learned: Vec<String>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct FarmV1 {
    world_seed: u64,
    days_played: u32,
    harvest: Harvest,
    field: Field,
    pulled: u64,
    coins: AmountV1,
    seeds: u64,
    levels: BTreeMap<String, u32>,
    goals: BTreeMap<String, GoalV1>,
    mail: Vec<LetterV1>,
    ending_due: bool,
    furthest_field: Field,
    coins_earned: AmountV1,
    best_day: AmountV1,
    bosses_beaten: u32,
    kings_beaten: u32,
    king_announced: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct ArcadeV1 {
    stars: u8,
    ticks: u32,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(try_from = "f64")]
struct AmountV1(f64);

impl TryFrom<f64> for AmountV1 {
    type Error = String;
    fn try_from(amount: f64) -> Result<Self, String> {
        if amount >= 0.0 {
            Ok(Self(amount))
        } else {
            Err(format!("must be 0 or more, but is {amount}"))
        }
    }
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct GoalV1 {
    steps_met: u32,
    progress: u64,
    total: u64,
    unclaimed: AmountV1,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum LetterV1 {
    Welcome,
    NewField(Field),
    Replanting,
    KingComing,
    Farewell,
    SecondHarvest,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SettingsV1 {
    language: Option<String>,
    master_volume: u32,
    music_volume: u32,
    effects_volume: u32,
    interface_size: u32,
    full_screen: bool,
    attack_inputs: [BindingV1; 2],
    shake: u32,
    reduced_effects: bool,
    damage_numbers: bool,
    stomp_mode: String,
    number_style: String,
    story_speed: u32,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub(crate) enum BindingV1 {
    Key { code: String, label: Option<String> },
    Mouse(String),
}

pub(crate) fn to_json(profile: &Profile) -> Value {
    let record = |(level, best): (&Level, &ArcadeRecord)| {
        (
            level.number(),
            ArcadeV1 {
                stars: best.stars.count(),
                ticks: best.ticks,
            },
        )
    };
    serde_json::json!(SaveV1 {
        arcade: profile.arcade.0.iter().map(record).collect(),
        version: 2,
        farm: (&profile.farm).into(),
        settings: (&profile.settings).into(),
        learned: profile.learned.iter().map(ToString::to_string).collect(),
    })
}

/// What later versions add is as in a new game.
pub(crate) fn from_json(json: Value) -> Result<Profile, Fault> {
    let save: SaveV1 = typed(json)?;
    let record = |(level, ArcadeV1 { stars, ticks })| {
        (
            Level::new(level),
            ArcadeRecord {
                stars: Stars::new(stars),
                ticks,
            },
        )
    };
    Ok(Profile {
        arcade: Trophies(save.arcade.into_iter().map(record).collect()),
        farm: save.farm.read()?,
        settings: save.settings.read()?,
        learned: save
            .learned
            .iter()
            .map(|hint| named("learned", hint))
            .collect::<Result<_, _>>()?,
        ..Profile::new(0)
    })
}

pub(crate) fn named<T: FromStr>(key: &str, name: &str) -> Result<T, Fault> {
    name.parse().map_err(|_| Fault::unknown(key, name))
}

impl From<&Farm> for FarmV1 {
    fn from(farm: &Farm) -> Self {
        let goal = |(kind, goal): (&Kind, &Goal)| {
            let Goal {
                steps_met,
                progress,
                total,
                unclaimed,
            } = *goal;
            (
                kind.to_string(),
                GoalV1 {
                    steps_met,
                    progress,
                    total,
                    unclaimed: AmountV1(unclaimed.get()),
                },
            )
        };
        let letter = |letter: &Letter| match *letter {
            Letter::Welcome => LetterV1::Welcome,
            Letter::NewField(field) => LetterV1::NewField(field),
            Letter::Replanting => LetterV1::Replanting,
            Letter::KingComing => LetterV1::KingComing,
            Letter::Farewell => LetterV1::Farewell,
            Letter::SecondHarvest => LetterV1::SecondHarvest,
        };
        Self {
            world_seed: farm.world_seed,
            days_played: farm.days_played,
            harvest: farm.harvest,
            field: farm.field,
            pulled: farm.pulled,
            coins: AmountV1(farm.coins.get()),
            seeds: farm.seeds.get(),
            levels: farm
                .levels
                .iter()
                .map(|(upgrade, level)| (upgrade.to_string(), level))
                .collect(),
            goals: farm.goals.iter().map(goal).collect(),
            mail: farm.mail.iter().map(letter).collect(),
            ending_due: farm.ending_due,
            furthest_field: farm.records.furthest_field,
            coins_earned: AmountV1(farm.records.coins_earned.get()),
            best_day: AmountV1(farm.records.best_day.get()),
            bosses_beaten: farm.records.bosses_beaten,
            kings_beaten: farm.records.kings_beaten,
            king_announced: farm.records.king_announced,
        }
    }
}

impl FarmV1 {
    fn read(self) -> Result<Farm, Fault> {
        let level = |(upgrade, level): (String, u32)| Ok((named("farm.levels", &upgrade)?, level));
        let goal = |(
            kind,
            GoalV1 {
                steps_met,
                progress,
                total,
                unclaimed,
            },
        ): (String, GoalV1)| {
            Ok((
                named("farm.goals", &kind)?,
                Goal {
                    steps_met,
                    progress,
                    total,
                    unclaimed: Coins::new(unclaimed.0),
                },
            ))
        };
        let letter = |letter| match letter {
            LetterV1::Welcome => Letter::Welcome,
            LetterV1::NewField(field) => Letter::NewField(field),
            LetterV1::Replanting => Letter::Replanting,
            LetterV1::KingComing => Letter::KingComing,
            LetterV1::Farewell => Letter::Farewell,
            LetterV1::SecondHarvest => Letter::SecondHarvest,
        };
        Ok(Farm {
            world_seed: self.world_seed,
            days_played: self.days_played,
            harvest: self.harvest,
            field: self.field,
            pulled: self.pulled,
            coins: Coins::new(self.coins.0),
            seeds: Seeds::new(self.seeds),
            levels: self
                .levels
                .into_iter()
                .map(level)
                .collect::<Result<_, Fault>>()?,
            goals: self
                .goals
                .into_iter()
                .map(goal)
                .collect::<Result<_, Fault>>()?,
            mail: self.mail.into_iter().map(letter).collect(),
            ending_due: self.ending_due,
            records: Records {
                furthest_field: self.furthest_field,
                coins_earned: Coins::new(self.coins_earned.0),
                best_day: Coins::new(self.best_day.0),
                bosses_beaten: self.bosses_beaten,
                kings_beaten: self.kings_beaten,
                king_announced: self.king_announced,
            },
            ..Farm::new(self.world_seed)
        })
    }
}

impl From<&Settings> for SettingsV1 {
    fn from(settings: &Settings) -> Self {
        Self {
            language: settings.language.clone(),
            master_volume: settings.master_volume.0,
            music_volume: settings.music_volume.0,
            effects_volume: settings.effects_volume.0,
            interface_size: settings.interface_size.0,
            full_screen: settings.full_screen,
            attack_inputs: settings.attack_inputs.each_ref().map(BindingV1::from),
            shake: settings.shake.0,
            reduced_effects: settings.reduced_effects,
            damage_numbers: settings.damage_numbers,
            stomp_mode: settings.stomp_mode.to_string(),
            number_style: settings.number_style.to_string(),
            story_speed: settings.story_speed.0,
        }
    }
}

impl SettingsV1 {
    fn read(self) -> Result<Settings, Fault> {
        let [first, second] = self
            .attack_inputs
            .map(|it| it.read("settings.attack_inputs"));
        let strength = |percent| Percent(percent).within(Settings::STRENGTHS);
        Ok(Settings {
            language: self.language,
            master_volume: strength(self.master_volume),
            music_volume: strength(self.music_volume),
            effects_volume: strength(self.effects_volume),
            interface_size: Percent(self.interface_size).within(Settings::INTERFACE_SIZES),
            full_screen: self.full_screen,
            attack_inputs: [first?, second?],
            shake: strength(self.shake),
            reduced_effects: self.reduced_effects,
            damage_numbers: self.damage_numbers,
            stomp_mode: named("settings.stomp_mode", &self.stomp_mode)?,
            number_style: named("settings.number_style", &self.number_style)?,
            story_speed: Percent(self.story_speed).within(Settings::STORY_SPEEDS),
            ..Settings::default()
        })
    }
}

impl From<&Binding> for BindingV1 {
    fn from(binding: &Binding) -> Self {
        match binding.clone() {
            Binding::Key { code, label } => Self::Key { code, label },
            Binding::Mouse(button) => Self::Mouse(button.to_string()),
        }
    }
}

impl BindingV1 {
    pub(crate) fn read(self, key: &str) -> Result<Binding, Fault> {
        match self {
            Self::Key { code, label } => Ok(Binding::Key { code, label }),
            Self::Mouse(button) => named(key, &button).map(Binding::Mouse),
        }
    }
}
