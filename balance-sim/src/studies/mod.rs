//! Experiments that answer one question each.

mod ablation;
mod arcade;
pub(crate) mod garden;
mod payback;
mod replanting;
mod strategies;
pub(crate) mod valley_life;

pub(crate) use ablation::{Ablation, FELT, Part, ablations};
pub(crate) use arcade::{LevelRow, arcade, attempt, best_run};
use bots::Player;
pub(crate) use payback::{Payback, paybacks};
pub(crate) use replanting::{Replanting, replanting};
pub(crate) use strategies::{builds, unbeaten_orders};

use crate::campaigns::Summary;
use crate::lab::Lab;

/// What takes further play, and so is made only for a report.
pub(crate) struct Studies {
    pub(crate) paybacks: Vec<Payback>,
    pub(crate) replanting: Vec<Replanting>,
    pub(crate) arcade: Vec<(String, Vec<LevelRow>)>,
}

impl Studies {
    pub(crate) fn of(lab: &Lab, summary: &Summary) -> Self {
        let levels = 1..=lab.tuning.arcade.amounts.len().min(200) as u32;
        Self {
            paybacks: paybacks(
                lab,
                lab.skill(),
                &summary.samples,
                lab.tuning.for_sale(),
                24,
            ),
            replanting: replanting(lab),
            arcade: Player::ALL
                .map(|player| {
                    let skill = lab.models.skill(player);
                    (
                        player.to_string(),
                        arcade(lab, skill, levels.clone(), lab.runs.min(5)),
                    )
                })
                .into(),
        }
    }
}
