//! The garden's checks that look at more than one value.

use super::check::{Fault, require};
use super::garden::MAX_FEATURES;
use super::{GardenTuning, Tuning};
use crate::Stat;
use crate::garden::{Allotment, Feature, Ground, Mending, Spot};

/// On a smaller board the boss's plots leave no room; a larger one is too much to search.
const GRIDS: std::ops::RangeInclusive<u32> = 7..=11;

pub(super) fn garden(tuning: &Tuning, garden: &GardenTuning) -> Result<(), Fault> {
    require(
        tuning.stats.contains_key(&Stat::LiftTime),
        format_args!("stats.{}", Stat::LiftTime),
        "is missing, and `garden` needs it",
    )?;
    boards(tuning)?;
    fields(garden)?;
    for pest in garden.pests_from.keys().chain(garden.king_pests.keys()) {
        require(
            garden.day.pests.contains_key(pest),
            format_args!("garden.day.pests.{pest}"),
            "is missing, and `[garden]` names it",
        )?;
    }
    guards(tuning, garden)?;
    let first = Allotment {
        ground: Ground::bare(tuning.day.board.grid),
        beds: garden.fields[0].beds as usize,
        crops: garden.fields[0].crops.clone(),
        wanted: Vec::new(),
    };
    let Mending {
        moved,
        resown,
        removed,
    } = first.mend(&garden.starter).1;
    for (count, cause) in [
        (removed, "has more beds than the first field gives"),
        (resown, "has a crop that the first field does not give"),
        (
            moved,
            "has a bed off the board, on a boss's plot or on another bed",
        ),
    ] {
        require(count == 0, "garden.starter", cause)?;
    }
    Ok(())
}

/// Each can be broken, and the King's can be outlasted.
fn guards(tuning: &Tuning, garden: &GardenTuning) -> Result<(), Fault> {
    let rules = &garden.day.guards;
    let reached = garden
        .fields
        .iter()
        .take(tuning.infestation.king.field.number() as usize);
    let beds = reached.map(|field| field.beds).max().unwrap_or(0);
    let catching = f64::from(rules.catches) * rules.crown_flight;
    for (holds, key, cause) in [
        (
            rules.cuts <= rules.roots,
            "day.guards.cuts",
            "is more than there are `roots`",
        ),
        (
            rules.peep < rules.lasts,
            "day.guards.peep",
            "must be less than `lasts`",
        ),
        (
            catching < rules.lasts,
            "day.guards.crown_flight",
            "times `catches` must be less than `lasts`",
        ),
        (
            garden.day.king.chain <= beds,
            "day.king.chain",
            "is more than there are beds in his field",
        ),
        (
            garden.king_tires < 1.0,
            "king_tires",
            "must be less than 1, or he may never fall",
        ),
    ] {
        require(holds, format_args!("garden.{key}"), cause)?;
    }
    Ok(())
}

fn boards(tuning: &Tuning) -> Result<(), Fault> {
    let usual = tuning.day.board.grid;
    require(
        GRIDS.contains(&usual),
        "day.board.grid",
        format_args!(
            "must be from {} to {} with a garden, but is {usual}",
            GRIDS.start(),
            GRIDS.end()
        ),
    )?;
    let big = &tuning.infestation.big;
    for (table, grid, is_used) in [
        ("big", big.grid, big.chance > 0.0),
        ("king", tuning.infestation.king.grid, true),
    ] {
        require(
            grid >= usual || !is_used,
            format_args!("infestation.{table}.grid"),
            format_args!("must be {usual} or more, to hold the garden, but is {grid}"),
        )?;
        let is_clear = |spot: Spot| !Ground::bare(grid).is_boss_plot(spot.centred(usual, grid));
        require(
            !is_used || Ground::bare(usual).free_spots().all(is_clear),
            format_args!("infestation.{table}.grid"),
            "would put a boss on plots that can have beds",
        )?;
    }
    Ok(())
}

fn fields(garden: &GardenTuning) -> Result<(), Fault> {
    require(
        garden.fields.first().is_some_and(|it| !it.crops.is_empty()),
        "garden.fields",
        "needs a first field with at least one crop",
    )?;
    for (field, number) in garden.fields.iter().zip(1..) {
        for crop in &field.crops {
            require(
                garden.day.crops.contains_key(crop),
                format_args!("garden.day.crops.{crop}"),
                format_args!("is missing, and field {number} gives it"),
            )?;
        }
        require(
            field.features.len() <= MAX_FEATURES,
            "garden.fields",
            format_args!("field {number} has over {MAX_FEATURES} features"),
        )?;
        let rings = field
            .features
            .iter()
            .filter(|&&it| it == Feature::FairyRings);
        require(
            matches!(rings.count(), 0 | 2),
            "garden.fields",
            format_args!("field {number} must name `fairy_rings` twice, or not at all"),
        )?;
    }
    Ok(())
}
