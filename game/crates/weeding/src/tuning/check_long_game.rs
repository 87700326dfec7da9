//! The checks of the homestead, the Fair and the finale that look at more than one value.

use super::check::{Fault, require};
use super::{GardenTuning, HomesteadTuning, MAX_BEDS, Tuning};
use crate::{Challenge, Produce, Site};

pub(super) fn long_game(tuning: &Tuning) -> Result<(), Fault> {
    // Without a garden there is no produce, and none of it ever opens.
    let Some(garden) = &tuning.garden else {
        return Ok(());
    };
    if let Some(entries) = &tuning.homestead {
        homestead(garden, entries)?;
    }
    for (&contest, entry) in &tuning.fair {
        let key = format!("fair.{contest}");
        let [bronze, silver, gold] = entry.medals;
        require(
            0 < bronze && bronze < silver && silver < gold,
            format_args!("{key}.medals"),
            "must rise from bronze to gold, and start above 0",
        )?;
        require(
            entry.from.0 <= (Site::ALL.len() * usize::from(Site::STAGES)) as f64,
            format_args!("{key}.from"),
            "is more stages than the homestead has",
        )?;
        let fault = Challenge::Contest(contest).setup(tuning).check().err();
        require(fault.is_none(), key, fault.unwrap_or_default())?;
    }
    if let Some(finale) = &tuning.finale {
        require(
            finale.grid == tuning.infestation.king.grid || finale.grid == tuning.day.board.grid,
            "finale.grid",
            "must be the King's grid or the usual one, to hold the garden",
        )?;
        require(
            finale.tires < 1.0,
            "finale.tires",
            "must be less than 1, or it may never fall",
        )?;
    }
    if let Some(ribbons) = &tuning.ribbons {
        for ribbon in ribbons.prizes.keys() {
            require(
                ribbons.asks.contains_key(ribbon),
                format_args!("ribbons.prizes.{ribbon}"),
                "is not in `[ribbons.asks]`, so its keepsake could never be won",
            )?;
        }
    }
    if let Some(wardrobe) = &tuning.wardrobe {
        require(
            wardrobe.daily_medals.is_sorted_by(|a, b| a.0 < b.0),
            "wardrobe.daily_medals",
            "must rise from bronze to gold",
        )?;
    }
    Ok(())
}

fn homestead(garden: &GardenTuning, homestead: &HomesteadTuning) -> Result<(), Fault> {
    let key = "homestead.stages";
    for round in homestead.stages.chunks(Site::ALL.len()) {
        for site in Site::ALL {
            require(
                round.iter().any(|stage| stage.site == *site),
                key,
                format_args!("must name every site once in each six, but one six lacks `{site}`"),
            )?;
        }
    }
    require(
        homestead.stages.len() == Site::ALL.len() * usize::from(Site::STAGES),
        key,
        format_args!("must have {} stages for each site", Site::STAGES),
    )?;
    let beds = garden.fields.iter().map(|field| field.beds).max();
    require(
        beds.unwrap_or(0) + Site::BEDS_ADDED <= MAX_BEDS,
        "garden.fields",
        format_args!("gives over {MAX_BEDS} beds, with the homestead's"),
    )?;
    for crop in homestead.crops_from.keys() {
        let key = format!("garden.day.crops.{crop}");
        let is_there = garden.day.crops.contains_key(crop);
        require(is_there, key, "is missing, and `[homestead]` names it")?;
    }
    for pest in homestead.pests_from.keys() {
        let key = format!("garden.day.pests.{pest}");
        let is_there = garden.day.pests.contains_key(pest);
        require(is_there, key, "is missing, and `[homestead]` names it")?;
    }
    for (index, stage) in homestead.stages.iter().enumerate() {
        // The player may take a six in any order, so this may be the first of its six.
        let surely_mended = (index - index % Site::ALL.len()) as f64;
        let has_come = |from: Option<&super::Modest>| from.is_some_and(|it| it.0 <= surely_mended);
        for (&produce, &amount) in &stage.basket {
            let can_be_had = match produce {
                Produce::Crop(crop) => {
                    garden.fields.iter().any(|it| it.crops.contains(&crop))
                        || has_come(homestead.crops_from.get(&crop))
                }
                Produce::Pest(pest) => {
                    garden.pests_from.contains_key(&pest)
                        || has_come(homestead.pests_from.get(&pest))
                }
                Produce::Crops | Produce::Crowns => true,
            };
            require(
                can_be_had && amount > 0,
                key,
                format_args!(
                    "stage {} asks for {amount} of `{produce}`, which is none, or comes only later",
                    index + 1
                ),
            )?;
        }
        let cause = format_args!("stage {} has an empty basket", index + 1);
        require(!stage.basket.is_empty(), key, cause)?;
    }
    Ok(())
}
