//! The checks that look at more than one value.

use std::collections::BTreeMap;
use std::fmt::Display;

use super::Tuning;
use crate::day::{MOST_ANIMALS, MOST_BREATH};
use crate::{Gadget, Kind, Shop, Situation, Stat, Upgrade};

/// Half a node: any nearer, and one cannot be pressed.
const LEAST_NODE_GAP: u16 = 40;

pub(super) struct Fault {
    pub(super) key: String,
    pub(super) cause: String,
}

fn require(holds: bool, key: impl Display, cause: impl Display) -> Result<(), Fault> {
    if holds {
        Ok(())
    } else {
        Err(Fault {
            key: key.to_string(),
            cause: cause.to_string(),
        })
    }
}

pub(super) fn whole(tuning: &Tuning) -> Result<(), Fault> {
    complete(
        "stats",
        &tuning.stats,
        Stat::ALL
            .iter()
            .copied()
            .filter(|stat| stat.gadget().is_none()),
    )?;
    complete("plants", &tuning.plants, Kind::ALL.iter().copied())?;
    shop("upgrades", &tuning.upgrades, Shop::Tree, "bank")?;
    shop("bank", &tuning.bank, Shop::Bank, "upgrades")?;
    tree(tuning)?;
    stats(tuning)?;
    gadgets(tuning)?;
    require(
        !tuning.biomes.is_empty(),
        "biomes",
        "needs at least one field",
    )?;
    require(
        !tuning.goals.steps.is_empty(),
        "goals.steps",
        "needs at least one step",
    )?;
    let breath = Situation::default().stat(tuning, Stat::Breath);
    require(
        tuning.infestation.earliest < breath,
        "infestation.earliest",
        format_args!("must be before dusk, at {breath} s"),
    )?;
    let arcade = &tuning.arcade;
    let whole_regions =
        !arcade.amounts.is_empty() && arcade.amounts.len().is_multiple_of(arcade.region as usize);
    require(
        whole_regions,
        "arcade.amounts",
        format_args!("needs whole regions of {} levels", arcade.region),
    )?;
    require(
        !arcade.missions.is_empty(),
        "arcade.missions",
        "needs at least one kind of mission",
    )?;
    require(
        arcade.two_stars <= arcade.three_stars,
        "arcade.three_stars",
        "is less than two_stars",
    )?;
    let (first, coins) = (&tuning.infestation, &tuning.day.coins);
    require(
        first.first_day_min <= first.first_day_max,
        "infestation.first_day_max",
        "is less than first_day_min",
    )?;
    require(
        coins.scatter_min <= coins.scatter_max,
        "day.coins.scatter_max",
        "is less than scatter_min",
    )
}

fn complete<Id: Ord + Display, T>(
    table: &str,
    entries: &BTreeMap<Id, T>,
    mut ids: impl Iterator<Item = Id>,
) -> Result<(), Fault> {
    ids.try_for_each(|id| {
        require(
            entries.contains_key(&id),
            format_args!("{table}.{id}"),
            "is missing",
        )
    })
}

fn shop<T>(
    table: &str,
    entries: &BTreeMap<Upgrade, T>,
    shop: Shop,
    other_table: &str,
) -> Result<(), Fault> {
    for id in entries.keys() {
        require(
            id.shop() == shop,
            format_args!("{table}.{id}"),
            format_args!("belongs under [{other_table}]"),
        )?;
    }
    complete(
        table,
        entries,
        shop.upgrades().filter(|upgrade| upgrade.gadget().is_none()),
    )
}

fn tree(tuning: &Tuning) -> Result<(), Fault> {
    let mut root = None;
    for (&id, node) in &tuning.upgrades {
        let is_near = |at: (i16, i16)| {
            at.0.abs_diff(node.at.0).max(at.1.abs_diff(node.at.1)) < LEAST_NODE_GAP
        };
        if let Some((other, _)) = tuning
            .upgrades
            .range(..id)
            .find(|(_, other)| is_near(other.at))
        {
            require(
                false,
                format_args!("upgrades.{id}.at"),
                format_args!("would hide `{other}`"),
            )?;
        }
        let key = format!("upgrades.{id}.parent");
        match (node.parent, root) {
            (Some(parent), _) => {
                require(
                    tuning.upgrades.contains_key(&parent),
                    key,
                    format_args!("`{parent}` is not in the tree"),
                )?;
            }
            (None, Some(root)) => {
                require(
                    false,
                    key,
                    format_args!("is missing: the tree's one root is `{root}`"),
                )?;
            }
            (None, None) => root = Some(id),
        }
    }
    for &id in tuning.upgrades.keys() {
        let ancestors = std::iter::successors(Some(id), |node| tuning.upgrades[node].parent);
        let line: Vec<_> = ancestors.take(tuning.upgrades.len() + 1).collect();
        if let Some(length) = line[1..].iter().position(|&ancestor| ancestor == id) {
            let cycle: Vec<&str> = line[..length + 2].iter().map(Into::into).collect();
            require(
                false,
                format_args!("upgrades.{id}.parent"),
                format_args!("makes a cycle: {}", cycle.join(" -> ")),
            )?;
        }
    }
    Ok(())
}

fn stats(tuning: &Tuning) -> Result<(), Fault> {
    use Stat::{
        BarnPrices, Breath, Crows, Damage, Difficulty, FieldGoal, Hens, MaxPlants, Radius,
        SpawnRate, StompCooldown, StrikeInterval,
    };
    for stat in [
        Damage,
        StrikeInterval,
        Radius,
        StompCooldown,
        Breath,
        SpawnRate,
        MaxPlants,
        Difficulty,
        FieldGoal,
        BarnPrices,
    ] {
        require(
            tuning.stats[&stat].base > 0.0,
            format_args!("stats.{stat}.base"),
            "must be more than 0, but is 0",
        )?;
    }
    for (stat, most) in [
        (Breath, MOST_BREATH),
        (Hens, MOST_ANIMALS.into()),
        (Crows, MOST_ANIMALS.into()),
    ] {
        let value = Situation::default().stat(tuning, stat);
        require(
            value <= most,
            format_args!("stats.{stat}.base"),
            format_args!("must be at most {most}, but is {value}"),
        )?;
    }
    Ok(())
}

fn gadgets(tuning: &Tuning) -> Result<(), Fault> {
    for gadget in Gadget::ALL {
        let (id, stat) = (gadget.upgrade(), gadget.stat());
        let is_sold = tuning.upgrades.contains_key(&id);
        let needed = format!("is missing, and `upgrades.{id}` needs it");
        require(
            !is_sold || tuning.stats.contains_key(&stat),
            format_args!("stats.{stat}"),
            &needed,
        )?;
        require(!is_sold || tuning.gadgets.is_some(), "gadgets", needed)?;
        require(
            !tuning.arcade.kit.contains_key(&id),
            format_args!("arcade.kit.{id}"),
            "is a contraption, which only the story has",
        )?;
    }
    for (&id, node) in &tuning.upgrades {
        let key = format_args!("upgrades.{id}.choice");
        require(
            node.choice.is_none() || tuning.rivals(id).next().is_some(),
            key,
            "is no other node's, so there is nothing to choose",
        )?;
        let mut ancestors =
            std::iter::successors(node.parent, |parent| tuning.upgrades[parent].parent);
        require(
            ancestors.all(|ancestor| tuning.rivals(id).all(|rival| rival != ancestor)),
            key,
            "is also that of a node that it needs",
        )?;
    }
    Ok(())
}
