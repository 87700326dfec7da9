//! Version 1 of a replay's contents: a JSON header, a zero byte, and the inputs.
//!
//! These types are frozen once released. They meet the rules' own types by field name, which also
//! runs the rules' range checks; a mechanic added later must default to off there.

use std::collections::BTreeMap;

use jiff::civil::Date;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use weeding::day::{RULES_VERSION, Setup};
use weeding::{Challenge, Level};

use crate::{Refusal, Replay, inputs};

macro_rules! frozen {
    ($($name:ident { $($field:ident: $type:ty),* $(,)? })*) => {$(
        #[derive(Serialize, Deserialize)]
        #[serde(deny_unknown_fields)]
        struct $name { $($field: $type),* }
    )*};
}

frozen! {
    HeaderV1 { rules_version: u32, challenge: ChallengeV1, setup: SetupV1, ticks: u32, score: u64, state_hash: u64 }
    SetupV1 {
        seed: u64, grid: u32, rules: RulesV1, kit: KitV1, mix: BTreeMap<String, f64>,
        plants: BTreeMap<String, PlantV1>, infestation: Option<InfestationV1>, mission: Option<MissionV1>,
    }
    KitV1 {
        damage: f64, strike_interval: f64, radius: f64, crit_chance: f64, stomp_radius: f64, stomp_damage: f64,
        stomp_cooldown: f64, magnet_radius: f64, breath: f64, spawn_rate: f64, max_plants: u32, dawn_plants: u32,
        golden_chance: f64, hens: u32, peck_damage: f64, crows: u32, coffee_sip: f64, coffee_limit: f64,
        dusk_rescue: f64,
    }
    PlantV1 { health: f64, coins: f64, pieces: u32 }
    InfestationV1 { starts: f64, kind: String, king: bool, boss_health: f64, bounty: f64, seeds: u64 }
    MissionV1 { objective: ObjectiveV1, two_stars: f64, three_stars: f64 }
    RulesV1 { board: BoardV1, strike: StrikeV1, coins: CoinsV1, hens: HensV1, crows: CrowsV1, ants: AntsV1, swarm: SwarmV1 }
    BoardV1 { size: f64, grid: u32, plant_body: f64, boss_body: f64, patch_draws: u32, patch_size: f64, spawn_jitter: f64 }
    StrikeV1 {
        centre: f64, rim: f64, strong_zone: f64, crit: f64, stomp_coins: f64, still_floor: f64, still_grace: f64,
        still_fade: f64, still_recovery: f64, still_distance: f64,
    }
    CoinsV1 {
        flight: f64, scatter_min: f64, scatter_max: f64, magnet_speed: f64, magnet_acceleration: f64,
        boss_pieces: u32, boss_scatter: f64,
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
        rules_version: RULES_VERSION,
        challenge: match replay.challenge {
            Challenge::Arcade(level) => ChallengeV1::Arcade(level),
            Challenge::Daily(date) => ChallengeV1::Daily(date),
        },
        setup: by_name(&replay.setup)
            .expect("a set-up that version 1 cannot hold needs a version 2"),
        ticks: replay.outcome.ticks,
        score: replay.outcome.score,
        state_hash: replay.outcome.state_hash,
    };
    let mut bytes = serde_json::to_vec(&header).expect("the header is plain data");
    bytes.push(0);
    inputs::encode(&replay.inputs, &mut bytes);
    bytes
}

pub(crate) fn decode(bytes: &[u8]) -> Result<Replay, Refusal> {
    let edited = |error: serde_json::Error| Refusal::Edited(error.to_string());
    let mut parts = bytes.splitn(2, |&byte| byte == 0);
    let header: Value = serde_json::from_slice(parts.next().unwrap_or_default()).map_err(edited)?;
    // Before the rest, which newer rules may have added to.
    if let Some(found) = header["rules_version"]
        .as_u64()
        .filter(|&found| found > RULES_VERSION.into())
    {
        return Err(Refusal::Newer(format!(
            "rules {found}; this one plays up to {RULES_VERSION}"
        )));
    }
    let header: HeaderV1 = serde_json::from_value(header).map_err(edited)?;
    if header.rules_version == 0 {
        return Err(Refusal::Edited(
            "there were never rules of version 0".into(),
        ));
    }
    let setup: Setup = by_name(&header.setup).map_err(edited)?;
    setup
        .check()
        .map_err(|fault| Refusal::Edited(fault.into()))?;
    let inputs = inputs::decode(parts.next().unwrap_or_default(), header.ticks);
    let challenge = match header.challenge {
        ChallengeV1::Arcade(level) => Challenge::Arcade(level),
        ChallengeV1::Daily(date) => Challenge::Daily(date),
    };
    let replay = Replay::record(
        challenge,
        setup,
        inputs.ok_or_else(|| Refusal::Edited("its inputs are broken".into()))?,
    );
    let played = replay.outcome;
    if (played.ticks, played.score, played.state_hash)
        != (header.ticks, header.score, header.state_hash)
    {
        return Err(Refusal::Edited(format!(
            "its inputs do not give the run that it claims; they score {}",
            played.score
        )));
    }
    Ok(replay)
}

#[cfg(test)]
mod tests {
    use serde_json::json;
    use weeding::day::Input;
    use weeding::{Challenge, Level, Tuning};

    use crate::{Refusal, Replay, envelope};

    /// Changes the header as somebody who knew the format would, with a checksum to match.
    fn forged(pointer: &str, value: serde_json::Value) -> Result<Replay, Refusal> {
        let challenge = Challenge::Arcade(Level::FIRST);
        let setup = challenge.setup(&Tuning::parse("tuning.toml", content::TUNING).unwrap());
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
        *header.pointer_mut(pointer).unwrap() = value;
        Replay::parse(envelope::seal(&[header.to_string().as_bytes(), inputs].concat()).as_bytes())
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
    fn newer_rules_and_a_packed_giant_are_refused_as_such() {
        assert!(matches!(
            forged("/rules_version", json!(2)),
            Err(Refusal::Newer(_))
        ));
        assert_eq!(
            Replay::parse(envelope::seal(&vec![0; 8 << 20]).as_bytes()),
            Err(Refusal::TooLarge)
        );
    }
}
