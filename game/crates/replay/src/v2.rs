//! Version 2 of a replay's contents: version 1's, with `garden` in the set-up. A day that has no
//! garden is still written as version 1, which every release reads.
//!
//! These types are frozen once released, and meet the rules' own by field name, as version 1's do.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::v1::frozen;

frozen! {
    GardenV2 {
        rules: RulesV2,
        lift: Option<f64>,
        ripening: f64,
        purse: f64,
        ground: GroundV2,
        plan: Vec<BedV2>,
        pests: Vec<String>,
        keepsakes: BTreeMap<String, f64>,
        plant_worth: f64,
        #[serde(default)]
        twists: TwistsV2,
    }
    GroundV2 { grid: u32, features: Vec<(String, (u8, u8))> }
    BedV2 { crop: String, at: (u8, u8) }
    RulesV2 {
        leap_blows: u32,
        crowded: f64,
        burst: BurstV2,
        crops: BTreeMap<String, CropV2>,
        features: FeaturesV2,
        pests: BTreeMap<String, PestV2>,
        habits: HabitsV2,
        guards: GuardsV2,
        king: KingV2,
    }
    BurstV2 {
        damage: f64,
        coins: f64,
        link_gap: f64,
        bare: f64,
        link_bonus: f64,
        pieces: u32,
        soaked: f64,
        prize: f64,
        best_jam: f64,
        recipe_crops: u32,
        #[serde(default)]
        pea_shots: u32,
        #[serde(default)]
        egg_worth: f64,
        #[serde(default)]
        domino_bonus: f64,
        #[serde(default)]
        bubble_links: f64,
        #[serde(default)]
        nugget_worth: f64,
    }
    CropV2 { ripens: f64, worth: f64, damage: f64 }
    FeaturesV2 {
        apples_worth: f64,
        apples_regrow: f64,
        puddle_pace: f64,
        #[serde(default)]
        compost_boost: f64,
    }
    PestV2 { interval: f64, stays: f64, worth: f64, #[serde(default)] speed: f64 }
    HabitsV2 {
        most: u32,
        warning: f64,
        jitter: f64,
        snail_speed: f64,
        snail_trail: f64,
        dandelion_seeds: u32,
        dandelion_watered: f64,
        hen_sight: f64,
        hen_speed: f64,
        ant_nose: f64,
        ant_interval: f64,
        #[serde(default)]
        magpie_interest: f64,
        #[serde(default)]
        hedgehog_curl: f64,
        #[serde(default)]
        bindweed_stomps: f64,
        #[serde(default)]
        rabbit_flight: f64,
        #[serde(default)]
        raccoon_stomps: u32,
        #[serde(default)]
        bee_boost: f64,
        #[serde(default)]
        frozen_bonus: f64,
        #[serde(default)]
        convert_worth: f64,
    }
    GuardsV2 {
        soak: f64,
        lasts: f64,
        crown_worth: f64,
        apart: u32,
        bearers: u32,
        bearer_stomps: f64,
        peep: f64,
        caps: u32,
        ant_stomps: f64,
        ant_walk: f64,
        roots: u32,
        cuts: u32,
        root_creep: f64,
        catches: u32,
        crown_flight: f64,
    }
    KingV2 { lasts: f64, bearer_stomps: f64, chain: u32, gloom: f64, triumph: f64 }
}

#[derive(Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct TwistsV2 {
    #[serde(skip_serializing_if = "Option::is_none")]
    scoring: Option<String>,
    only_bursts_hurt: bool,
    waterings: Option<u32>,
    moves_a_bed: bool,
    night: bool,
    lords_in_turn: bool,
    two_passes: bool,
    lasting_guards: bool,
    dusk_gathers: bool,
}
