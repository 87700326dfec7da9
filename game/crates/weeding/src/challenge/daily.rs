//! The Daily is a function of the calendar date.

use jiff::civil::{Date, Weekday};

use super::arcade::{boss, common_kinds, kitted};
use crate::day::Setup;
use crate::rng::{Rng, Stream};
use crate::{Biome, Field, Tuning};

/// Days since the calendar's first, so that consecutive dates get neighbouring fields, which
/// differ.
fn number(date: Date) -> u32 {
    (date - Date::MIN).get_days().unsigned_abs()
}

pub(super) fn biome(tuning: &Tuning, date: Date) -> Biome {
    let designed = super::designed_fields(tuning);
    let mut wilds = tuning.wilds.clone();
    wilds.mix = tuning.daily.mix.clone().unwrap_or(wilds.mix);
    let field = Field::new(number(date) + designed + 1);
    Biome::generate(&tuning.biomes[..designed as usize], &wilds, 0, field)
}

pub(super) fn setup(tuning: &Tuning, date: Date) -> Setup {
    let rules = &tuning.daily;
    let mut rng = Rng::stream(0, Stream::Daily, number(date));
    let mut setup = kitted(tuning, rules.level, biome(tuning, date).mix, rng.seed());
    setup.kit.breath = rules.breath;
    setup.kit.golden_chance += rules.golden_chance;
    if matches!(date.weekday(), Weekday::Saturday | Weekday::Sunday) {
        setup.grid = rules.weekend_grid;
        setup.kit.breath += rules.weekend_breath;
    }
    let kind = *rng.pick(&common_kinds(tuning, &setup.mix));
    Setup {
        infestation: Some(boss(
            tuning,
            rules.level,
            &setup,
            kind,
            rules.infestation_at,
        )),
        ..setup
    }
}
