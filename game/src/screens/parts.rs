//! Pieces that several screens share.

use bevy::prelude::*;
use weeding::Kind;

use super::Screen;
use crate::action::Action;
use crate::look::palette::{BARN, CREAM, INK, WHITE};
use crate::overlays::{Overlay, PauseTab};
use crate::ui::{Edges, Style, Ui};
use weeding::day::{Objective, Setup, Stars};

pub(crate) fn plant_icon(kind: Kind) -> String {
    format!("plants/{kind}")
}

/// "Field 2 · Day 9" over the field's name, for the day that is being played or comes next.
pub(crate) fn field_heading(ui: &mut Ui, name_size: f32) {
    let (words, farm) = (&ui.kit.words, &ui.kit.farm);
    let (field, day) = (
        words.count(farm.field.number()),
        words.count(u64::from(farm.days_played) + 1),
    );
    ui.caption(&words.with("field-and-day", &[("field", &field), ("day", &day)]));
    ui.title(words.biome(farm.biome(&ui.kit.rules).name), name_size);
}

/// The farm's totals over all harvests.
pub(crate) fn record_facts(ui: &mut Ui) {
    let (words, farm) = (&ui.kit.words, &ui.kit.farm);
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
}

/// A distance from the top and the left, for [`Ui::pinned`].
pub(super) fn top_left(top: f32, left: f32) -> UiRect {
    UiRect {
        top: px(top),
        left: px(left),
        ..UiRect::AUTO
    }
}

/// Three stars, of which this many are earned.
pub(crate) fn stars<'a>(ui: &'a mut Ui, earned: Stars, size: f32) -> Ui<'a> {
    ui.row(size * 0.04).rigid().with(|ui| {
        for star in 0..Stars::ALL.count() {
            ui.icon(
                if star < earned.count() {
                    "icons/star"
                } else {
                    "icons/star_empty"
                },
                size,
            );
        }
    })
}

/// What a level asks for, with its icon.
pub(crate) fn mission_line<'a>(ui: &'a mut Ui, setup: &Setup, size: f32) -> Ui<'a> {
    let words = &ui.kit.words;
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
    ui.row(8.0).with(|ui| {
        ui.icon(&icon, size * 2.3);
        ui.title(text, size).grow();
    })
}

/// The red band across the top of the barn, the map and the Daily.
pub(super) fn header(ui: &mut Ui, content: impl FnOnce(&mut Ui)) {
    let compact = ui.kit.viewport.is_compact();
    let mut band = ui.column(0.0).rigid().blocking();
    let edge = px(if compact { 4 } else { 8 });
    band.cover()
        .bleeding(Edges::AllButBottom)
        .fill(BARN)
        .insert(BorderColor::all(INK))
        .node(|node| node.border.bottom = px(3))
        .with(|ui| {
            ui.child()
                .pinned(UiRect {
                    top: Val::Auto,
                    ..UiRect::ZERO
                })
                .fill(CREAM)
                .node(|node| node.height = edge);
        });
    let (x, y) = if compact { (12.0, 7.0) } else { (24.0, 14.0) };
    band.row(12.0)
        .pad(x, y)
        .node(|node| node.margin.bottom = px(if compact { 7 } else { 11 }))
        .with(content);
}

/// The header of the map and of the Daily: the way back, a title, and a total.
pub(super) fn challenge_header(ui: &mut Ui, title: &str, icon: &str, total: String) {
    let words = &ui.kit.words;
    header(ui, |ui| {
        ui.icon_button(Action::Go(Screen::Title), "icons/arrow_left")
            .way_back();
        ui.title(words.get(title), 34.0)
            .outlined(WHITE, 3.0)
            .one_line();
        ui.spacer();
        ui.button(
            Action::PasteReplay,
            Style::Plain,
            Some("icons/paste"),
            "replay-open",
        );
        ui.pill(6.0).pad(12.0, 3.0).rigid().with(|ui| {
            ui.icon(icon, 34.0);
            ui.bold(total, 23.0).one_line();
        });
        ui.icon_button(Action::Pause(PauseTab::Settings), "icons/gear");
    });
}

/// How soon a level must be done for three stars, two and one.
pub(crate) fn deadlines(ui: &mut Ui, setup: &Setup) {
    let words = &ui.kit.words;
    for (deadline, count) in setup
        .mission
        .iter()
        .flat_map(|mission| mission.deadlines(setup.kit.breath))
        .zip([3, 2, 1])
    {
        let mut row = ui.row(8.0).justify(JustifyContent::SpaceBetween);
        stars(&mut row, Stars::new(count), 24.0);
        row.text(
            words.with("arcade-within", &[("time", &words.seconds(deadline))]),
            17.0,
        );
    }
}

/// A page that steps aside for any dialog, because a huge title peeping round one is only clutter.
pub(super) fn shy_page<'a>(ui: &'a mut Ui) -> Ui<'a> {
    ui.cover().bind(
        |world| *world.resource::<State<Overlay>>().get() == Overlay::None,
        |&alone, page| {
            page.insert(if alone {
                Visibility::Inherited
            } else {
                Visibility::Hidden
            });
        },
    )
}
