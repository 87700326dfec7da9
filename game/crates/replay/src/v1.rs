//! Version 1 of a replay's contents: a JSON header, a zero byte, and the inputs.
//!
//! These types are frozen once released. They meet the rules' own types by field name, which also
//! runs the rules' range checks; a mechanic added later must default to off there.

use std::collections::BTreeMap;

use jiff::civil::Date;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use weeding::day::{Input, RULES_VERSION, Setup};
use weeding::{Challenge, Contest, Kind, Level};

use crate::v2::GardenV2;
use crate::{Outcome, Refusal, Replay, inputs};

macro_rules! frozen {
    ($($name:ident { $($(#[$how:meta])* $field:ident: $type:ty),* $(,)? })*) => {$(
        #[derive(Serialize, Deserialize)]
        #[serde(deny_unknown_fields)]
        pub(crate) struct $name { $($(#[$how])* $field: $type),* }
    )*};
}
pub(crate) use frozen;

frozen! {
    HeaderV1 {
        rules_version: u32,
        challenge: ChallengeV1,
        setup: SetupV1,
        ticks: u32,
        score: u64,
        state_hash: u64,
    }
    SetupV1 {
        seed: u64,
        grid: u32,
        rules: RulesV1,
        kit: KitV1,
        mix: BTreeMap<String, f64>,
        plants: BTreeMap<String, PlantV1>,
        infestation: Option<InfestationV1>,
        mission: Option<MissionV1>,
        // Only in version 2.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        garden: Option<GardenV2>,
    }
    KitV1 {
        damage: f64,
        strike_interval: f64,
        radius: f64,
        crit_chance: f64,
        stomp_radius: f64,
        stomp_damage: f64,
        stomp_cooldown: f64,
        magnet_radius: f64,
        breath: f64,
        spawn_rate: f64,
        max_plants: u32,
        dawn_plants: u32,
        golden_chance: f64,
        hens: u32,
        peck_damage: f64,
        crows: u32,
        coffee_sip: f64,
        coffee_limit: f64,
        dusk_rescue: f64,
    }
    PlantV1 { health: f64, coins: f64, pieces: u32 }
    InfestationV1 {
        starts: f64,
        kind: String,
        king: bool,
        boss_health: f64,
        bounty: f64,
        seeds: u64,
    }
    MissionV1 { objective: ObjectiveV1, two_stars: f64, three_stars: f64 }
    RulesV1 {
        board: BoardV1,
        strike: StrikeV1,
        coins: CoinsV1,
        hens: HensV1,
        crows: CrowsV1,
        ants: AntsV1,
        swarm: SwarmV1,
    }
    BoardV1 {
        size: f64,
        grid: u32,
        plant_body: f64,
        boss_body: f64,
        patch_draws: u32,
        patch_size: f64,
        spawn_jitter: f64,
    }
    StrikeV1 {
        centre: f64,
        rim: f64,
        strong_zone: f64,
        crit: f64,
        stomp_coins: f64,
        still_floor: f64,
        still_grace: f64,
        still_fade: f64,
        still_recovery: f64,
        still_distance: f64,
    }
    CoinsV1 {
        flight: f64,
        scatter_min: f64,
        scatter_max: f64,
        magnet_speed: f64,
        magnet_acceleration: f64,
        boss_pieces: u32,
        boss_scatter: f64,
    }
    HensV1 { speed: f64, peck_interval: f64, stand_off: f64, eats: Vec<String> }
    CrowsV1 { speed: f64, rest: f64 }
    AntsV1 { speed: f64, interval: f64, most: u32 }
    SwarmV1 { at_once: u32, per_second: f64, duration: f64, boss_share: f64 }
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum ChallengeV1 {
    Arcade(Level),
    Daily(Date),
    // Only in version 2.
    Contest(Contest),
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum ObjectiveV1 {
    Plants(u32),
    Kind(String, u32),
    Coins(u32),
    Boss,
}

fn by_name<T: DeserializeOwned>(from: impl Serialize) -> serde_json::Result<T> {
    serde_json::from_value(serde_json::to_value(from)?)
}

pub(crate) fn encode(replay: &Replay) -> Vec<u8> {
    let header = HeaderV1 {
        rules_version: replay.setup.rules_version(),
        challenge: match replay.challenge {
            Challenge::Arcade(level) => ChallengeV1::Arcade(level),
            Challenge::Daily(date) => ChallengeV1::Daily(date),
            Challenge::Contest(contest) => ChallengeV1::Contest(contest),
        },
        setup: by_name(&replay.setup).expect("a set-up that no version can hold needs the next"),
        ticks: replay.outcome.ticks,
        score: replay.outcome.score,
        state_hash: replay.outcome.state_hash,
    };
    let mut bytes = serde_json::to_vec(&header).expect("the header is plain data");
    bytes.push(0);
    inputs::encode(&replay.inputs, &mut bytes);
    bytes
}

/// A replay as it is written, before anybody has played it to see whether it is true.
pub(crate) struct Claim {
    pub(crate) challenge: Challenge,
    pub(crate) setup: Setup,
    inputs: Vec<Input>,
    header: HeaderV1,
}

/// The checksum has held by now, so a name that is unknown here was written by a newer game.
fn refusal(error: serde_json::Error) -> Refusal {
    let message = error.to_string();
    match plumbing::suggest::names_in(&message) {
        Some((name, _)) => Refusal::Newer(format!("it has `{}`", name.escape_debug())),
        None => Refusal::Edited(error.to_string()),
    }
}

impl SetupV1 {
    /// A newer game lists all its kinds, but only those that grow on this day matter.
    fn forget_unknown_kinds(&mut self) {
        let is_known = |kind: &String| kind.parse::<Kind>().is_ok();
        self.plants.retain(|kind, _| is_known(kind));
        self.rules.hens.eats.retain(is_known);
        self.mix
            .retain(|kind, weight| is_known(kind) || *weight != 0.0);
    }
}

pub(crate) fn decode(bytes: &[u8]) -> Result<Claim, Refusal> {
    let mut parts = bytes.splitn(2, |&byte| byte == 0);
    let header: Value =
        serde_json::from_slice(parts.next().unwrap_or_default()).map_err(refusal)?;
    // Before the rest, which newer rules may have added to.
    if let Some(found) = header["rules_version"]
        .as_u64()
        .filter(|&found| found > RULES_VERSION.into())
    {
        return Err(Refusal::Newer(format!(
            "rules {found}; this one plays up to {RULES_VERSION}"
        )));
    }
    let mut header: HeaderV1 = serde_json::from_value(header).map_err(refusal)?;
    header.setup.forget_unknown_kinds();
    let setup: Setup = by_name(&header.setup).map_err(refusal)?;
    if header.rules_version < setup.rules_version() {
        let cause = format!("rules of version {} cannot play it", header.rules_version);
        return Err(Refusal::Edited(cause));
    }
    setup
        .check()
        .map_err(|fault| Refusal::Edited(fault.into()))?;
    let inputs = inputs::decode(parts.next().unwrap_or_default(), header.ticks)
        .ok_or_else(|| Refusal::Edited("its inputs are broken".into()))?;
    let challenge = match header.challenge {
        ChallengeV1::Arcade(level) => Challenge::Arcade(level),
        ChallengeV1::Daily(date) => Challenge::Daily(date),
        ChallengeV1::Contest(contest) => Challenge::Contest(contest),
    };
    Ok(Claim {
        challenge,
        setup,
        inputs,
        header,
    })
}

impl Claim {
    pub(crate) fn play(self) -> Result<Replay, Refusal> {
        let replay = Replay::record(self.challenge, self.setup, self.inputs);
        let Outcome {
            ticks,
            score,
            state_hash,
            ..
        } = replay.outcome;
        if (ticks, score, state_hash)
            != (self.header.ticks, self.header.score, self.header.state_hash)
        {
            let cause =
                format!("its inputs do not give the run that it claims; they score {score}");
            return Err(Refusal::Edited(cause));
        }
        Ok(replay)
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;
    use weeding::day::Input;
    use weeding::{Challenge, Level, Tuning};

    use crate::{Referee, Refusal, Rejection, Replay, envelope};

    /// Changes the header as somebody who knew the format would, with a checksum to match.
    fn forged(pointer: &str, value: serde_json::Value) -> Result<Replay, Refusal> {
        let text = rewritten(|header| *header.pointer_mut(pointer).unwrap() = value);
        Replay::parse(text.as_bytes())
    }

    fn tuning() -> Tuning {
        Tuning::parse("tuning.toml", content::TUNING).unwrap()
    }

    fn rewritten(change: impl FnOnce(&mut serde_json::Value)) -> String {
        let challenge = Challenge::Arcade(Level::FIRST);
        let setup = challenge.setup(&tuning());
        let bytes = super::encode(&Replay::record(
            challenge,
            setup,
            vec![
                Input {
                    stomp: true,
                    ..Input::default()
                };
                600
            ],
        ));
        let (header, inputs) = bytes.split_at(bytes.iter().position(|&byte| byte == 0).unwrap());
        let mut header: serde_json::Value = serde_json::from_slice(header).unwrap();
        change(&mut header);
        envelope::seal(1, &[header.to_string().as_bytes(), inputs].concat())
    }

    #[test]
    fn only_the_kinds_that_grow_need_to_be_listed_or_known() {
        let older = rewritten(|header| {
            header["setup"]["plants"]
                .as_object_mut()
                .unwrap()
                .remove("stump")
                .unwrap();
        });
        let newer = rewritten(|header| {
            header["setup"]["plants"]["thistle"] = json!({ "health": 9, "coins": 9, "pieces": 1 });
            header["setup"]["rules"]["hens"]["eats"]
                .as_array_mut()
                .unwrap()
                .push(json!("thistle"));
        });
        for text in [older, newer] {
            assert!(
                Replay::parse(text.as_bytes())
                    .unwrap()
                    .is_official(&tuning())
            );
        }
    }

    #[test]
    fn an_unknown_kind_that_grows_or_an_unknown_key_is_newer() {
        for (table, name) in [("mix", "thistle"), ("kit", "lift")] {
            let text = rewritten(|header| header["setup"][table][name] = json!(1));
            assert_eq!(
                Replay::parse(text.as_bytes()),
                Err(Refusal::Newer(format!("it has `{name}`")))
            );
        }
    }

    #[test]
    fn the_referee_compares_the_set_up_before_playing_it() {
        let text = rewritten(|header| {
            header["setup"]["kit"]["breath"] = json!(600);
            header["score"] = json!(9999);
        });
        let referee = Referee {
            official: &tuning(),
            today: jiff::civil::date(2026, 12, 25),
        };
        // Playing it would have found the false score first.
        assert_eq!(referee.check(text.as_bytes()), Err(Rejection::Unofficial));
    }

    #[test]
    fn a_forged_result_or_an_impossible_set_up_is_refused() {
        assert!(forged("/ticks", json!(600)).is_ok());
        for (pointer, value) in [
            ("/score", json!(9999)),
            ("/rules_version", json!(0)),
            ("/setup/kit/peck_damage", json!(-5)),
            ("/ticks", json!(u32::MAX)),
            ("/setup/kit/stomp_radius", json!(900)),
            ("/setup/grid", json!(60_000)),
            ("/setup/kit/hens", json!(u32::MAX)),
            ("/setup/kit/breath", json!(1e9)),
            ("/setup/plants", json!({})),
            ("/setup/mix", json!({})),
            ("/setup/rules/board/size", json!(0)),
        ] {
            assert!(
                matches!(forged(pointer, value), Err(Refusal::Edited(_))),
                "{pointer}"
            );
        }
    }

    #[test]
    fn a_garden_that_cannot_be_played_is_refused_and_one_with_an_unknown_crop_is_newer() {
        let mut farm = weeding::Farm::new(1);
        farm.tin.found = true;
        let garden = json!(farm.plan_day(&tuning()).garden);
        let with = |pointer: &str, value, rules_version: u32| {
            let text = rewritten(|header| {
                header["rules_version"] = json!(rules_version);
                header["setup"]["garden"] = garden.clone();
                *header["setup"]["garden"].pointer_mut(pointer).unwrap() = value;
            });
            Replay::parse(text.as_bytes()).unwrap_err().to_string()
        };
        for (pointer, value, cause) in [
            ("/plan/0/at", json!([9, 0]), "off the board"),
            ("/plan/0/at", json!([1, 4]), "on another"),
            ("/ground/grid", json!(200), "does not fit"),
            ("/rules/crops", json!({}), "is missing"),
            ("/ripening", json!(-1), "negative"),
            ("/rules/guards/bearers", json!(4_000_000), "from 1 to 8"),
            ("/plan/0/crop", json!("kale"), "newer version"),
        ] {
            assert!(with(pointer, value, 2).contains(cause), "{pointer}");
        }
        assert!(with("/purse", json!(1), 1).contains("rules of version 1 cannot play it"));
    }

    #[test]
    fn newer_rules_and_a_packed_giant_are_refused_as_such() {
        assert!(matches!(
            forged("/rules_version", json!(3)),
            Err(Refusal::Newer(_))
        ));
        assert_eq!(
            Replay::parse(envelope::seal(1, &vec![0; 8 << 20]).as_bytes()),
            Err(Refusal::TooLarge)
        );
    }
}
