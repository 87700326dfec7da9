//! Pieces that several of the farm's screens share.

use bevy::prelude::*;
use weeding::day::{Objective, Setup, Stars};
use weeding::garden::{Crop, Feature, Pest};
use weeding::{Kind, Medal, Medals};

use crate::core::{Overlay, Screen};
use crate::graphics::theme::{TextSize, color, font, size, space};
use crate::menus::{Expected, PauseTab, bring_in};
use crate::ui::{Style, Ui, header, stars};

pub(crate) fn plant_icon(kind: Kind) -> String {
    format!("plants/{kind}")
}

/// How large a crop that lacks room is drawn.
pub(super) const CROWDED_SIZE: f32 = 0.68;

pub(super) fn crop_icon(crop: Crop) -> String {
    format!("crops/{crop}")
}

pub(super) fn feature_icon(feature: Feature) -> String {
    format!("features/{feature}")
}

pub(super) fn pest_icon(pest: Pest) -> String {
    format!("pests/{pest}")
}

pub(super) fn medal_icon(medal: Option<Medal>) -> String {
    medal.map_or("icons/medal_empty".into(), |medal| {
        format!("icons/medal_{medal}")
    })
}

/// Each medal with the score that it asks for. Those that `best` has won stand out.
pub(super) fn medal_scores(ui: &mut Ui, medals: Medals, best: Option<u64>) {
    let mut row = ui.grid(3, space::XS).rigid();
    for &medal in Medal::ALL {
        let asked = medals.score_for(medal);
        let is_won = best >= Some(asked);
        let fill = if is_won { color::REWARD } else { color::INSET };
        let mut cell = row
            .row(space::NONE)
            .centred()
            .fill(fill)
            .round(size::CORNER_S)
            .pad(space::NONE, space::XXS);
        cell.icon(&medal_icon(Some(medal)), size::PICTURE_XS);
        cell.bold(cell.data.words.count(asked), font::DETAIL)
            .one_line();
    }
}

/// "Field 2 · Day 9" over the field's name, for the day that is being played or comes next.
pub(crate) fn field_heading(ui: &mut Ui, name_size: TextSize) {
    let words = &ui.data.words;
    let farm = &ui.data.farm;
    let field = words.count(farm.field.number());
    let day = words.count(u64::from(farm.days_played) + 1);
    ui.caption(&words.with("field-and-day", &[("field", &field), ("day", &day)]));
    ui.title(words.biome(farm.biome(&ui.data.rules).name), name_size);
}

/// The farm's totals over all harvests.
pub(crate) fn record_facts(ui: &mut Ui) {
    let words = &ui.data.words;
    let farm = &ui.data.farm;
    let plants = farm
        .goals
        .values()
        .fold(0_u64, |sum, goal| sum.saturating_add(goal.total));
    ui.fact(
        "icons/sun",
        words.get("ending-days"),
        words.count(farm.days_played),
    );
    ui.fact(
        "plants/weed",
        words.get("ending-plants"),
        words.count(plants),
    );
    ui.fact(
        "icons/coin",
        words.get("ending-coins"),
        words.coins(farm.records.coins_earned),
    );
    ui.fact(
        "icons/crown",
        words.get("ending-bosses"),
        words.count(farm.records.bosses_beaten),
    );
    if farm.tin.best_chain > 0 {
        ui.fact(
            "icons/chain",
            words.get("ending-best-chain"),
            words.count(farm.tin.best_chain),
        );
    }
}

/// What a level asks for, with its icon.
pub(crate) fn mission_line<'a>(ui: &'a mut Ui, setup: &Setup, size: TextSize) -> Ui<'a> {
    let words = &ui.data.words;
    let (icon, text) = match (
        setup.mission.map(|mission| mission.objective),
        setup.infestation,
    ) {
        (Some(Objective::Plants(count)), _) => (
            "upgrades/sharp_hoe".into(),
            words.counted("mission-plants", count),
        ),
        (Some(Objective::Coins(count)), _) => {
            ("icons/coin".into(), words.counted("mission-coins", count))
        }
        (Some(Objective::Kind(kind, count)), _) => (
            plant_icon(kind),
            words.counted_with("mission-kind", count, &[("kind", &words.plant(kind))]),
        ),
        (Some(Objective::Boss), Some(boss)) => (
            format!("bosses/{}", boss.kind),
            words.with(
                "mission-boss",
                &[("boss", &words.boss(boss.kind, boss.king))],
            ),
        ),
        _ => ("icons/coin".into(), words.get("daily-score")),
    };
    ui.row(space::M).with(|ui| {
        ui.icon(&icon, size.height().times(2.3));
        ui.title(text, size).grow();
    })
}

/// The header of the map and of the Daily: the way back, a title, and a total.
pub(super) fn challenge_header(ui: &mut Ui, title: &str, icon: &str, total: String) {
    let words = &ui.data.words;
    header(ui, |ui| {
        ui.icon_button("icons/arrow_left")
            .leads_to(Screen::Title)
            .way_back();
        ui.title(words.get(title), font::TITLE)
            .outlined(color::TEXT_ON_COLOR)
            .one_line();
        ui.spacer();
        ui.icon_button("icons/hat").opens(Overlay::Wardrobe);
        ui.brief_button("replay-open", Style::Plain, "icons/paste")
            .on_press(|world| bring_in(world, Expected::Replay));
        ui.pill(space::S)
            .pad(space::L, space::XXS)
            .rigid()
            .with(|ui| {
                ui.icon(icon, size::ICON_L);
                ui.bold(total, font::SUBHEADING).one_line();
            });
        ui.icon_button("icons/gear").opens_pause(PauseTab::Settings);
    });
}

/// How soon a level must be done for three stars, two and one.
pub(crate) fn deadlines(ui: &mut Ui, setup: &Setup) {
    let words = &ui.data.words;
    for (deadline, count) in setup
        .mission
        .iter()
        .flat_map(|mission| mission.deadlines(setup.kit.breath))
        .zip([3, 2, 1])
    {
        let mut row = ui.row(space::M).justify(JustifyContent::SpaceBetween);
        stars(&mut row, Stars::new(count), size::ICON_S);
        row.text(
            words.with("arcade-within", &[("time", &words.seconds(deadline))]),
            font::BODY,
        );
    }
}
