//! Pieces that several screens share.

use bevy::prelude::*;
use weeding::Kind;

use crate::ui::Ui;

pub(crate) fn plant_icon(kind: Kind) -> String {
    format!("plants/{kind}")
}

/// "Field 2 · Day 9" over the field's name, for the day that is being played or comes next.
pub(crate) fn field_heading(ui: &mut Ui, name_size: f32) {
    let (words, farm) = (&ui.kit.words, &ui.kit.farm);
    let (field, day) = (words.count(farm.field.number()), words.count(u64::from(farm.days_played) + 1));
    ui.caption(&words.with("field-and-day", &[("field", &field), ("day", &day)]));
    ui.title(words.biome(farm.biome(&ui.kit.rules).name), name_size);
}

/// The farm's totals over all harvests.
pub(crate) fn record_facts(ui: &mut Ui) {
    let (words, farm) = (&ui.kit.words, &ui.kit.farm);
    let plants = farm.goals.values().fold(0_u64, |sum, goal| sum.saturating_add(goal.total));
    ui.fact("icons/sun", words.get("ending-days"), words.count(farm.days_played));
    ui.fact("plants/weed", words.get("ending-plants"), words.count(plants));
    ui.fact("icons/coin", words.get("ending-coins"), words.coins(farm.records.coins_earned));
    ui.fact("icons/crown", words.get("ending-bosses"), words.count(farm.records.bosses_beaten));
}

/// A distance from the top and the left, for [`Ui::pinned`].
pub(super) fn top_left(top: f32, left: f32) -> UiRect {
    UiRect { top: px(top), left: px(left), ..UiRect::AUTO }
}
