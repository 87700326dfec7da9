//! The checks that look at more than one value.

use std::collections::BTreeMap;
use std::fmt::Display;

use super::Tuning;
use super::{CrowRules, HenRules};
use crate::day::{MAX_ANIMALS, MAX_BREATH};
use crate::{Gadget, Kind, Shop, Situation, Stat, Upgrade};

/// Half a node: any nearer, and one cannot be pressed.
const MIN_NODE_GAP: u16 = 40;

pub(super) struct Fault {
    pub(super) key: String,
    pub(super) cause: String,
}

pub(super) fn require(holds: bool, key: impl Display, cause: impl Display) -> Result<(), Fault> {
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
    plants(tuning)?;
    shop("upgrades", &tuning.upgrades, Shop::Tree, "bank")?;
    shop("bank", &tuning.bank, Shop::Bank, "upgrades")?;
    tree(tuning)?;
    stats(tuning)?;
    gadgets(tuning)?;
    animals(tuning)?;
    if let Some(garden) = &tuning.garden {
        super::check_garden::garden(tuning, garden)?;
    }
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
    let first = &tuning.infestation;
    let coins = &tuning.day.coins;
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

/// Only the kinds that can grow are needed.
fn plants(tuning: &Tuning) -> Result<(), Fault> {
    // Luck and contraptions bring these two up in any field.
    let anywhere = [Kind::Weed, Kind::Golden];
    let mixes = tuning
        .biomes
        .iter()
        .map(|biome| &biome.mix)
        .chain([&tuning.wilds.mix])
        .chain(&tuning.daily.mix);
    let mixed = mixes.flat_map(|mix| mix.shares()).map(|(kind, _)| kind);
    for kind in mixed.chain(anywhere).chain([tuning.infestation.king.kind]) {
        require(
            tuning.plants.contains_key(&kind),
            format_args!("plants.{kind}"),
            "is missing",
        )?;
    }
    Ok(())
}

fn animals(tuning: &Tuning) -> Result<(), Fault> {
    for (stat, has_table) in [
        (Stat::Hens, tuning.day.hens != HenRules::none()),
        (Stat::Crows, tuning.day.crows != CrowRules::none()),
    ] {
        require(
            has_table || !tuning.stats.contains_key(&stat),
            format_args!("day.{stat}"),
            format_args!("is missing, and `stats.{stat}` needs it"),
        )?;
    }
    Ok(())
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
    Ok(())
}

fn tree(tuning: &Tuning) -> Result<(), Fault> {
    require(
        !tuning.upgrades.is_empty(),
        "upgrades",
        "needs at least one node",
    )?;
    let mut root = None;
    for (&id, node) in &tuning.upgrades {
        let is_near =
            |at: (i16, i16)| at.0.abs_diff(node.at.0).max(at.1.abs_diff(node.at.1)) < MIN_NODE_GAP;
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
    // There is no day without these.
    let essential = [
        Damage,
        StrikeInterval,
        Radius,
        StompCooldown,
        Breath,
        SpawnRate,
        MaxPlants,
        FieldGoal,
    ];
    // A magnet of no reach is a choice; one that was forgotten would leave every coin lying.
    for stat in essential.into_iter().chain([Stat::MagnetRadius]) {
        require(
            tuning.stats.contains_key(&stat),
            format_args!("stats.{stat}"),
            "is missing",
        )?;
    }
    for stat in essential.into_iter().chain([Difficulty, BarnPrices]) {
        require(
            tuning
                .stats
                .get(&stat)
                .is_none_or(|formula| formula.base > 0.0),
            format_args!("stats.{stat}.base"),
            "must be more than 0, but is 0",
        )?;
    }
    for (stat, most) in [
        (Breath, MAX_BREATH),
        (Hens, MAX_ANIMALS.into()),
        (Crows, MAX_ANIMALS.into()),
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
        let id = gadget.upgrade();
        let stat = gadget.stat();
        let is_sold = tuning.upgrades.contains_key(&id);
        let needed = format!("is missing, and `upgrades.{id}` needs it");
        require(
            !is_sold || tuning.stats.contains_key(&stat),
            format_args!("stats.{stat}"),
            &needed,
        )?;
        require(!is_sold || tuning.gadgets.is_some(), "gadgets", &needed)?;
        let lacks_table = tuning
            .gadgets
            .as_ref()
            .is_some_and(|rules| rules.lacks(*gadget));
        require(
            !is_sold || !lacks_table,
            format_args!("gadgets.{id}"),
            needed,
        )?;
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
