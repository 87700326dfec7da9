//! The story report's account of the first harvest: sources, bosses, and what skill is worth.

use bots::Player;
use serde::Serialize;
use weeding::day::Source;

use crate::lab::Lab;
use crate::studies::garden::{
    BossRow, Bosses, Harvests, PlayerRow, SourceRow, against_casual, sources,
};
use crate::table::{Table, figure, percent};

/// Every day of each is kept, so there are no more than this.
const MAX_RUNS: u32 = 40;
/// The casual player's farms are played by five players, so there are fewer of those.
const MAX_PAIRED_RUNS: u32 = 8;

#[derive(Serialize)]
pub(super) struct FirstHarvest {
    sources: Vec<SourceRow>,
    bosses: Vec<BossRow>,
    #[serde(skip)]
    lords: BossRow,
    kings_first_day: BossRow,
    against_casual: Vec<PlayerRow>,
}

impl FirstHarvest {
    pub(super) fn of(lab: &Lab) -> Self {
        let own = Harvests::play(lab, lab.skill(), lab.runs.min(MAX_RUNS));
        let casual = lab.models.skill(Player::Casual);
        let casual = Harvests::play(lab, casual, lab.runs.min(MAX_PAIRED_RUNS));
        let bosses = Bosses::of(&own, &lab.tuning);
        Self {
            sources: sources(&own),
            bosses: bosses.rows(),
            lords: bosses.lords(),
            kings_first_day: bosses.kings_first_day(),
            against_casual: against_casual(lab, &casual),
        }
    }

    pub(super) fn findings(&self) -> Vec<String> {
        let of_garden =
            |row: &&SourceRow| matches!(row.source, Source::Bursts | Source::Crops | Source::Pests);
        let garden: f64 = self
            .sources
            .iter()
            .filter(of_garden)
            .map(|row| row.coins)
            .sum();
        let largest = self
            .sources
            .iter()
            .max_by(|a, b| a.coins.total_cmp(&b.coins));
        let sources = largest.map(|it| {
            format!(
                "Of a day's coins, {} bring the most, {}; the garden brings {}.",
                it.source,
                percent(it.coins),
                percent(garden)
            )
        });
        let lords = (self.lords.wins > 0.0).then(|| {
            format!(
                "A beaten boss lives {} s. {} of bosses are beaten, and {} of guards broken.",
                figure(self.lords.median_life),
                percent(self.lords.wins),
                percent(self.lords.guards_broken)
            )
        });
        let king = &self.kings_first_day;
        let king = (king.fights > 0).then(|| {
            format!(
                "The King falls at the first try in {} of runs.",
                percent(king.wins)
            )
        });
        let rows = || self.against_casual.iter();
        let blind = rows().map(|it| it.blind).reduce(f64::max);
        let skill = blind.zip(rows().map(|it| it.expert).reduce(f64::min)).map(|(blind, expert)| {
            format!(
                "Of the casual player's coins, a blind sweep earns at most {}, and the expert at least {}.",
                percent(blind),
                percent(expert)
            )
        });
        [sources, lords, king, skill]
            .into_iter()
            .flatten()
            .collect()
    }

    pub(super) fn tables(&self) -> [Table; 3] {
        let sources = self.sources.iter().map(|it| {
            [
                it.source.to_string(),
                percent(it.coins),
                percent(it.damage),
                percent(it.pulls),
            ]
        });
        let bosses = self.bosses.iter().map(|it| {
            [
                it.boss.clone(),
                it.fights.to_string(),
                percent(it.wins),
                figure(it.median_life),
                percent(it.guards_broken),
            ]
        });
        let players = self.against_casual.iter().map(|it| {
            [
                it.field.number().to_string(),
                percent(it.blind),
                percent(it.holder),
                percent(it.novice),
                percent(it.expert),
            ]
        });
        [
            Table::new(
                "Where a day of the first harvest comes from",
                ["source", "coins", "damage", "pulls"],
                sources,
            ),
            Table::new(
                "The first harvest's bosses",
                ["boss", "fights", "won", "median life, s", "guards broken"],
                bosses,
            ),
            Table::new(
                "Coins on the casual player's own days, against that player's",
                ["field", "blind", "holder", "novice", "expert"],
                players,
            ),
        ]
    }
}
