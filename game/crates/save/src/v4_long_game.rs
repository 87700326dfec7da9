//! The `long_game` key of version 4: the homestead, the journal, the Fair, the ribbons and the
//! finale. It is frozen with that version.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use weeding::{Coins, Farm, Field, Finale, Hardship, Homestead, Journal, MAX_COUNTED, Site, Spell};

use crate::error::Fault;
use crate::v1::named;
use crate::v4::{BedV4, ids, names, read_plan, write_plan};

type ById<T> = BTreeMap<String, T>;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct LongGameV4 {
    stages: ById<u8>,
    baskets: ById<ById<u32>>,
    chosen_site: Option<String>,
    unread_pages: Vec<(String, u8)>,
    spell: SpellV4,
    last_tree: ById<u32>,
    redrawn: bool,
    fair: ById<u64>,
    ribbons: Vec<String>,
    journal: JournalV4,
    finale: FinaleV4,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SpellV4 {
    seconds: f64,
    met: u32,
    sent_for: f64,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct JournalV4 {
    seconds: f64,
    harvest_began: Option<u32>,
    fastest_harvest: Option<u32>,
    takings: Vec<Coins>,
    coins_by_source: ById<Coins>,
    crops_burst: ById<u32>,
    pests_beaten: ById<u32>,
    lords_beaten: Vec<String>,
    keepsakes_found: Vec<String>,
    contraptions_tried: Vec<String>,
    crowns: u32,
    leaps: u32,
    best_garden: Option<(Field, Vec<BedV4>)>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct FinaleV4 {
    tries: u32,
    won: bool,
    last_weed_due: bool,
    hard_year: u8,
    hard_years_won: u8,
}

fn write_map<K: Display, V: Clone>(map: &BTreeMap<K, V>) -> ById<V> {
    map.iter()
        .map(|(id, it)| (id.to_string(), it.clone()))
        .collect()
}

fn read_map<K: FromStr + Ord, V>(key: &str, map: ById<V>) -> Result<BTreeMap<K, V>, Fault> {
    let key = format!("long_game.{key}");
    map.into_iter()
        .map(|(id, it)| Ok((named(&key, &id)?, it)))
        .collect()
}

impl From<&Farm> for LongGameV4 {
    fn from(farm: &Farm) -> Self {
        let Farm {
            homestead,
            journal,
            finale,
            ..
        } = farm;
        let baskets = homestead.baskets.iter();
        let unread = homestead.unread.iter();
        Self {
            stages: write_map(&homestead.stages),
            baskets: baskets
                .map(|(site, it)| (site.to_string(), write_map(it)))
                .collect(),
            chosen_site: homestead.chosen.map(|site| site.to_string()),
            unread_pages: unread
                .map(|(site, stage)| (site.to_string(), *stage))
                .collect(),
            spell: SpellV4 {
                seconds: homestead.spell.seconds,
                met: homestead.spell.met,
                sent_for: homestead.spell.sent_for,
            },
            last_tree: write_map(&farm.last_tree.iter().collect()),
            redrawn: farm.tin.redrawn,
            fair: write_map(&farm.fair),
            ribbons: names(&farm.ribbons),
            journal: JournalV4 {
                seconds: journal.seconds,
                harvest_began: journal.harvest_began,
                fastest_harvest: journal.fastest_harvest,
                takings: journal.takings.clone(),
                coins_by_source: write_map(&journal.coins_by_source),
                crops_burst: write_map(&journal.crops_burst),
                pests_beaten: write_map(&journal.pests_beaten),
                lords_beaten: names(&journal.lords_beaten),
                keepsakes_found: names(&journal.keepsakes_found),
                contraptions_tried: names(&journal.contraptions_tried),
                crowns: journal.crowns,
                leaps: journal.leaps,
                best_garden: (journal.best_garden.as_ref())
                    .map(|(field, plan)| (*field, write_plan(plan))),
            },
            finale: FinaleV4 {
                tries: finale.tries,
                won: finale.won,
                last_weed_due: finale.last_weed_due,
                hard_year: finale.hard_year,
                hard_years_won: finale.hard_years_won,
            },
        }
    }
}

impl LongGameV4 {
    /// A number that no game would write is brought back within its bounds.
    pub(crate) fn read_into(self, farm: &mut Farm) -> Result<(), Fault> {
        let mut stages = read_map("stages", self.stages)?;
        stages
            .values_mut()
            .for_each(|it| *it = Site::STAGES.min(*it));
        let basket = |(site, held)| Ok((site, read_map("baskets", held)?));
        let page = |(site, stage): &(String, u8)| {
            Ok((
                named("long_game.unread_pages", site)?,
                (*stage).clamp(1, Site::STAGES),
            ))
        };
        let chosen = self
            .chosen_site
            .map(|it| named("long_game.chosen_site", &it));
        let baskets = read_map("baskets", self.baskets)?.into_iter().map(basket);
        farm.homestead = Homestead {
            stages,
            baskets: baskets.collect::<Result<_, Fault>>()?,
            chosen: chosen.transpose()?,
            unread: self
                .unread_pages
                .iter()
                .map(page)
                .collect::<Result<_, Fault>>()?,
            spell: Spell {
                seconds: self.spell.seconds.clamp(0.0, MAX_COUNTED as f64),
                met: self.spell.met,
                sent_for: self.spell.sent_for.max(0.0),
            },
        };
        farm.last_tree = read_map("last_tree", self.last_tree)?.into_iter().collect();
        farm.tin.redrawn = self.redrawn;
        farm.fair = read_map("fair", self.fair)?;
        farm.ribbons = ids("long_game.ribbons", &self.ribbons)?
            .into_iter()
            .collect();
        farm.journal = self.journal.read()?;
        let hardest = Hardship::ALL.len() as u8;
        farm.finale = Finale {
            tries: self.finale.tries,
            won: self.finale.won,
            last_weed_due: self.finale.last_weed_due,
            hard_year: self.finale.hard_year.min(hardest),
            hard_years_won: self.finale.hard_years_won.min(hardest),
        };
        Ok(())
    }
}

impl JournalV4 {
    fn read(mut self) -> Result<Journal, Fault> {
        let surplus = self.takings.len().saturating_sub(Journal::DAYS_KEPT);
        let lords = ids("long_game.journal.lords_beaten", &self.lords_beaten)?;
        let keepsakes = ids("long_game.journal.keepsakes_found", &self.keepsakes_found)?;
        let tried = ids(
            "long_game.journal.contraptions_tried",
            &self.contraptions_tried,
        )?;
        let best_garden = self.best_garden.map(|(field, beds)| {
            read_plan("long_game.journal.best_garden", &beds).map(|plan| (field, plan))
        });
        Ok(Journal {
            seconds: self.seconds.clamp(0.0, MAX_COUNTED as f64),
            harvest_began: self.harvest_began,
            fastest_harvest: self.fastest_harvest,
            takings: self.takings.split_off(surplus),
            coins_by_source: read_map("journal.coins_by_source", self.coins_by_source)?,
            crops_burst: read_map("journal.crops_burst", self.crops_burst)?,
            pests_beaten: read_map("journal.pests_beaten", self.pests_beaten)?,
            lords_beaten: lords.into_iter().collect(),
            keepsakes_found: keepsakes.into_iter().collect(),
            contraptions_tried: tried.into_iter().collect(),
            crowns: self.crowns,
            leaps: self.leaps,
            best_garden: best_garden.transpose()?,
        })
    }
}
