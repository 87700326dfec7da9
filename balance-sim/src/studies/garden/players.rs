//! What other players earn on the casual player's farms.

use bots::Player;
use serde::Serialize;
use weeding::{Farm, Field};

use super::{Harvests, coins, garden_fields, ratio};
use crate::lab::Lab;

/// Each is a share of the casual player's coins on the same days.
#[derive(Clone, Copy, Serialize)]
pub(crate) struct PlayerRow {
    pub(crate) field: Field,
    pub(crate) days: usize,
    pub(crate) blind: f64,
    pub(crate) holder: f64,
    pub(crate) novice: f64,
    pub(crate) expert: f64,
}

/// A field that no run reached is left out.
pub(crate) fn against_casual(lab: &Lab, casual: &Harvests) -> Vec<PlayerRow> {
    let models = &lab.models;
    let skills = [
        models.skill(Player::Casual),
        models.blind(),
        models.holder(),
        models.skill(Player::Novice),
        models.skill(Player::Expert),
    ];
    let row = |field: Field| {
        let farms: Vec<&Farm> = casual.gardens(lab).filter(|it| it.field == field).collect();
        let days = lab.each("players", farms.len() as u32, |index| {
            let setup = farms[index as usize].plan_day(&lab.tuning);
            skills.map(|skill| coins(setup.clone(), skill, lab.seed_of(index)))
        });
        let [blind, holder, novice, expert] = [1, 2, 3, 4].map(|player| {
            let pairs: Vec<[f64; 2]> = days.iter().map(|day| [day[player], day[0]]).collect();
            ratio(&pairs).mean
        });
        (!days.is_empty()).then_some(PlayerRow {
            field,
            days: days.len(),
            blind,
            holder,
            novice,
            expert,
        })
    };
    garden_fields(lab).filter_map(row).collect()
}
