//! What a level holds, as pictures: its loot, its foes and its twists.

use bevy::prelude::*;
use valley::Player;
use valley::games::Twists;
use valley::pack::{AreaType, Level, MobStats};

use super::labels::{PackLabels, looks};
use crate::core::Calendar;
use crate::graphics::theme::{Length, color, font, size, space};
use crate::ui::Ui;

const FIND_WIDTH: Length = Length::new(112.0, 96.0);
const FOE_WIDTH: Length = Length::new(150.0, 136.0);
/// Of a longer table, the likeliest.
const MAX_SHOWN: usize = 40;

/// Dark, so that the pictures stand out and the painting shows through.
pub(crate) fn plate<'a>(ui: &'a mut Ui) -> Ui<'a> {
    let plate = ui.column(space::XS).yielding().pad(space::L, space::M);
    plate
        .fill(color::STAGE.with_alpha(0.93))
        .round(size::CORNER_XL)
}

fn heading(ui: &mut Ui, text: String) {
    ui.title(text, font::PROSE).color(color::REWARD);
}

fn caption(ui: &mut Ui, text: String) {
    let caption = ui.bold(text, font::SMALL).color(color::TEXT_ON_DARK);
    caption.insert(TextLayout::new(Justify::Center, LineBreak::WordOrCharacter));
}

pub(crate) fn loot(ui: &mut Ui, labels: &PackLabels, level: &Level, shows_odds: bool) {
    let words = &labels.words;
    let now = ui.world.resource::<Calendar>().now;
    let odds = labels
        .catalogue
        .visit(&mut Player::default(), now)
        .odds(&level.rewards);
    let mut plate = plate(ui);
    heading(
        &mut plate,
        words.counted("valley-finds", level.rewards.draws),
    );
    let mut row = plate.row(space::XS).align(AlignItems::Start).wrapping();
    for (reward, chance) in odds.into_iter().take(MAX_SHOWN) {
        let mut find = row
            .column(space::XXS)
            .width(FIND_WIDTH)
            .align(AlignItems::Center);
        labels.reward_icon(&mut find, reward, size::PICTURE_M);
        if shows_odds {
            find.bold(words.percent(chance), font::LABEL)
                .color(color::REWARD)
                .one_line();
        }
        caption(&mut find, labels.reward(reward));
    }
}

pub(crate) fn foes(ui: &mut Ui, labels: &PackLabels, level: &Level, shows_odds: bool) {
    let words = &labels.words;
    if level.mobs.draws == 0 || level.mobs.rows.is_empty() {
        return;
    }
    let mut plate = plate(ui);
    heading(&mut plate, words.counted("valley-fights", level.mobs.draws));
    let mut row = plate.row(space::XS).align(AlignItems::Start).wrapping();
    for (met, chance) in level.mobs.odds().take(MAX_SHOWN) {
        let mut foe = row
            .column(space::XXS)
            .width(FOE_WIDTH)
            .align(AlignItems::Center);
        labels.mob_icon(&mut foe, &met.mob_key, size::PICTURE_M);
        if shows_odds {
            foe.bold(words.percent(chance), font::LABEL)
                .color(color::REWARD)
                .one_line();
        }
        caption(&mut foe, labels.mob(&met.mob_key));
        if shows_odds {
            mob_stats(&mut foe, labels.catalogue.mobs[&met.mob_key].stats);
        }
    }
}

pub(crate) fn mob_stats(ui: &mut Ui, stats: MobStats) {
    let words = &ui.data.words;
    let mut row = ui.row(space::XXS).centred().wrapping();
    for (icon, value) in [
        ("icons/sword", stats.attack),
        ("icons/shield", stats.defense),
        ("icons/heart", stats.hp),
    ] {
        row.icon(icon, size::ICON_XS);
        caption(&mut row, words.count(value));
    }
}

/// The words for each twist that a level has, the newest first.
pub(super) fn twists(labels: &PackLabels, kind: AreaType, level: u32) -> Vec<String> {
    let Twists { first, second } = Twists::of_level(level);
    let had = [(second, "second"), (first, "first")]
        .into_iter()
        .filter(|it| it.0);
    let game = looks(kind).game;
    had.map(|(_, twist)| labels.words.get(&format!("valley-twist-{game}-{twist}")))
        .collect()
}

/// The level's twists and dates, if it has any.
pub(crate) fn notes(ui: &mut Ui, labels: &PackLabels, kind: AreaType, level: &Level) {
    let twists = twists(labels, kind, level.level)
        .into_iter()
        .map(|it| ("icons/warning", it));
    let dates = labels
        .window(level.available())
        .map(|it| ("icons/calendar", it));
    let notes: Vec<_> = twists.chain(dates).collect();
    if notes.is_empty() {
        return;
    }
    let mut plate = plate(ui);
    for (icon, text) in notes {
        let mut row = plate.row(space::M);
        row.icon(icon, size::ICON_S);
        row.bold(text, font::DETAIL)
            .color(color::TEXT_ON_DARK)
            .grow();
    }
}

/// The tool that it takes, in a picture and words.
pub(crate) fn need(ui: &mut Ui, labels: &PackLabels, level: &Level) {
    let mut row = ui.row(space::S);
    let text = match level.tool_needed() {
        Some(need) => {
            labels.need_icon(&mut row, need, size::ICON_L);
            labels.need(need)
        }
        None => {
            row.icon("icons/hand", size::ICON_L);
            labels.words.get("valley-bare-hands")
        }
    };
    row.bold(text, font::DETAIL).grow();
}
