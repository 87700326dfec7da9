//! Version 1 of a stored [`Player`], [`Stock`] and [`Board`]. Each is frozen: a change is a new
//! type, with a migration from this one.

use std::collections::{BTreeMap, BTreeSet};

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use crate::player::{Cooldown, MAX_COUNT};
use crate::{Board, CopyId, ItemCopy, Player, Slot, Stock};

type Counts = BTreeMap<String, u64>;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct PlayerV1 {
    coins: u64,
    seeds: u64,
    xp: u64,
    hp: Option<u32>,
    stacks: Counts,
    copies: Vec<CopyV1>,
    copies_made: u64,
    equipped: Vec<WornV1>,
    in_crate: Counts,
    titles: Vec<String>,
    title: Option<String>,
    records: Counts,
    bought: Counts,
    cooldowns: Vec<CooldownV1>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct CopyV1 {
    id: u64,
    item: String,
    wear: u64,
    mutations: Vec<String>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct WornV1 {
    slot: String,
    item: String,
    copy: Option<u64>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct CooldownV1 {
    kind: String,
    key: String,
    began: Timestamp,
    seconds: u32,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct StockV1(Counts);

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct BoardV1 {
    pinned: Vec<String>,
    delivered: Counts,
    taken_down: Counts,
}

fn written<K: ToString, N: Into<u64>>(counts: BTreeMap<K, N>) -> Counts {
    counts
        .into_iter()
        .map(|(key, count)| (key.to_string(), count.into()))
        .collect()
}

/// A count that was edited by hand is brought back within its limits.
fn read<K: Ord + for<'a> From<&'a str>>(counts: Counts) -> BTreeMap<K, u64> {
    counts
        .iter()
        .filter(|it| *it.1 > 0)
        .map(|(key, &count)| (key.as_str().into(), count.min(MAX_COUNT)))
        .collect()
}

impl From<Player> for PlayerV1 {
    fn from(player: Player) -> Self {
        let copy = |(
            CopyId(id),
            ItemCopy {
                item,
                wear,
                mutations,
            },
        )| CopyV1 {
            id,
            item: item.to_string(),
            wear,
            mutations: mutations.iter().map(ToString::to_string).collect(),
        };
        let cooldown = |(cooldown, (began, seconds))| {
            let (kind, key) = match cooldown {
                Cooldown::Area(key) => ("area", key.to_string()),
                Cooldown::Chest(key) => ("chest", key.to_string()),
                Cooldown::Food(key) => ("food", key.to_string()),
                Cooldown::Meal(key) => ("meal", key),
            };
            CooldownV1 {
                kind: kind.into(),
                key,
                began,
                seconds,
            }
        };
        let worn = player.equipped.iter().map(|(slot, (item, copy))| WornV1 {
            slot: slot.to_string(),
            item: item.to_string(),
            copy: copy.map(|id| id.0),
        });
        Self {
            coins: player.coins,
            seeds: player.seeds,
            xp: player.xp,
            hp: player.hp,
            equipped: worn.collect(),
            stacks: written(player.stacks),
            copies: player.copies.into_iter().map(copy).collect(),
            copies_made: player.copies_made,
            in_crate: written(player.waiting),
            titles: player.titles.into_iter().collect(),
            title: player.title,
            records: written(player.records),
            bought: written(player.bought),
            cooldowns: player.cooldowns.into_iter().map(cooldown).collect(),
        }
    }
}

impl TryFrom<PlayerV1> for Player {
    type Error = String;

    /// An unknown id is worded as serde words one, which is how `save` tells newer from damaged.
    fn try_from(stored: PlayerV1) -> Result<Self, String> {
        let mut player = Self {
            coins: stored.coins.min(MAX_COUNT),
            seeds: stored.seeds.min(MAX_COUNT),
            xp: stored.xp.min(MAX_COUNT),
            hp: stored.hp.map(|hp| hp.max(1)),
            stacks: read(stored.stacks),
            copies_made: stored.copies_made.min(MAX_COUNT),
            waiting: read(stored.in_crate),
            titles: BTreeSet::from_iter(stored.titles),
            title: stored.title,
            bought: read(stored.bought),
            ..Self::default()
        };
        for (area, level) in stored.records {
            player
                .records
                .insert(area.as_str().into(), level.try_into().unwrap_or(u32::MAX));
        }
        for CopyV1 {
            id,
            item,
            wear,
            mutations,
        } in stored.copies
        {
            let mutations = mutations.iter().map(|key| key.as_str().into()).collect();
            let copy = ItemCopy {
                item: item.as_str().into(),
                wear: wear.min(MAX_COUNT),
                mutations,
            };
            if id > MAX_COUNT || player.copies.insert(CopyId(id), copy).is_some() {
                return Err(format!(
                    "the copy {id} is there twice, or its id is too large"
                ));
            }
            player.copies_made = player.copies_made.max(id + 1);
        }
        for WornV1 { slot, item, copy } in stored.equipped {
            let known = Slot::ALL.into_iter().find(|it| it.to_string() == slot);
            let slot = known.ok_or_else(|| format!("unknown slot `{slot}`"))?;
            player
                .equipped
                .insert(slot, (item.as_str().into(), copy.map(CopyId)));
        }
        for CooldownV1 {
            kind,
            key,
            began,
            seconds,
        } in stored.cooldowns
        {
            let cooldown = match kind.as_str() {
                "area" => Cooldown::Area(key.as_str().into()),
                "chest" => Cooldown::Chest(key.as_str().into()),
                "food" => Cooldown::Food(key.as_str().into()),
                "meal" => Cooldown::Meal(key),
                _ => return Err(format!("unknown cooldown `{kind}`")),
            };
            player.cooldowns.insert(cooldown, (began, seconds));
        }
        Ok(player)
    }
}

impl From<Stock> for StockV1 {
    fn from(stock: Stock) -> Self {
        Self(written(stock.0))
    }
}

impl From<StockV1> for Stock {
    fn from(stored: StockV1) -> Self {
        Self(read(stored.0))
    }
}

impl From<Board> for BoardV1 {
    fn from(board: Board) -> Self {
        Self {
            pinned: board.pinned.iter().map(ToString::to_string).collect(),
            delivered: written(board.delivered),
            taken_down: written(board.taken_down),
        }
    }
}

impl From<BoardV1> for Board {
    fn from(stored: BoardV1) -> Self {
        Self {
            pinned: stored
                .pinned
                .iter()
                .map(|key| key.as_str().into())
                .collect(),
            delivered: read(stored.delivered),
            taken_down: read(stored.taken_down),
        }
    }
}

#[cfg(test)]
mod tests {
    use strum::VariantNames;

    use super::*;

    /// `save` lists every other stored id, but cannot see these.
    #[test]
    fn the_kinds_of_cooldown_change_only_with_the_saves_version() {
        assert_eq!(
            Cooldown::VARIANTS,
            ["Area", "Chest", "Food", "Meal"],
            "a released game cannot read another kind: raise the save's version"
        );
    }
}
