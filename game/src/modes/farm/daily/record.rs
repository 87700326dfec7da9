//! The player's record in the Daily: totals, a chart, today's ranking and the history.

use bevy::prelude::*;
use jiff::ToSpan;
use weeding::{Challenge, Standing, Today};

use super::medals::DailyMedals;
use super::ranking::Rankings;
use crate::core::Screen;
use crate::graphics::theme::{color, font, size, space};
use crate::modes::farm::replay_dialog::open_best_replay;
use crate::modes::farm::widgets::medal_icon;
use crate::state::Scores;
use crate::ui::{Ui, revision};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<HistoryPage>();
    app.add_systems(OnExit(Screen::Daily), |mut page: ResMut<HistoryPage>| {
        page.0 = 0;
    });
}

const CHART_DAYS: u8 = 14;
/// Years of history would be thousands of nodes.
const DAYS_A_PAGE: usize = 20;

#[derive(Resource, Default)]
pub(crate) struct HistoryPage(usize);

fn turn_page(world: &mut World, by: i8) {
    let last = world.resource::<Scores>().days.len().saturating_sub(1) / DAYS_A_PAGE;
    let mut page = world.resource_mut::<HistoryPage>();
    page.0 = page.0.saturating_add_signed(by.into()).min(last);
}

pub(super) fn numbers(ui: &mut Ui, today: Today) {
    let words = &ui.data.words;
    let scores = ui.world.resource::<Scores>();
    let (best, attempts) = scores
        .days
        .get(&today.date)
        .map_or((0, 0), |record| (record.best, record.attempts));
    let facts = [
        ("icons/coin", "daily-best-today", words.count(best)),
        (
            "icons/crown",
            "daily-best-ever",
            words.count(scores.best_ever().map_or(0, |best| best.1)),
        ),
        (
            "icons/flame",
            "daily-streak",
            words.counted("daily-streak-days", scores.streak(today)),
        ),
        (
            "icons/calendar",
            "daily-days-played",
            words.count(scores.days.len() as u64),
        ),
        (
            "icons/target",
            "daily-attempts-today",
            words.count(attempts),
        ),
    ];
    ui.inset(space::S).with(|ui| {
        facts
            .into_iter()
            .for_each(|(icon, key, value)| _ = ui.fact(icon, words.get(key), value));
    });
    chart(ui, today);
}

fn chart(ui: &mut Ui, today: Today) {
    let words = &ui.data.words;
    let scores = ui.world.resource::<Scores>();
    let dates = (0..CHART_DAYS)
        .rev()
        .filter_map(|ago| today.date.checked_sub(i32::from(ago).days()).ok());
    let days: Vec<_> = dates
        .map(|date| (date, scores.days.get(&date).map(|record| record.best)))
        .collect();
    let top = days.iter().filter_map(|day| day.1).max().unwrap_or(0);
    let crowned = scores.best_ever().map(|best| best.0);
    let mut inset = ui
        .inset(space::XS)
        .pad(space::M, space::M)
        .node(|node| (node.flex_grow, node.min_height) = (1.0, px(190)));
    inset.row(space::S).with(|ui| {
        ui.caption(&words.counted("daily-chart", CHART_DAYS)).grow();
        ui.icon("icons/chart", size::ICON_XS);
        ui.note(words.count(top)).one_line();
    });
    let mut bars = inset
        .row(space::XXS)
        .align(AlignItems::Stretch)
        .node(|node| (node.flex_grow, node.margin.top) = (1.0, px(22)));
    for (date, best) in days {
        let mut day = bars.column(space::XXS).grow();
        let mut slot = day.column(space::NONE).stretching();
        let foot = slot
            .child()
            .along_bottom(space::NONE)
            .round(size::CORNER_XS);
        match best {
            None => _ = foot.height(5.0).fill(color::INACTIVE),
            Some(best) => {
                let color = if crowned == Some(date) {
                    color::REWARD
                } else if date == today.date {
                    color::CURRENT
                } else {
                    color::PROGRESS
                };
                let mut bar = foot
                    .fill(color)
                    .border(size::BORDER_THIN, color::OUTLINE)
                    .node(|node| {
                        node.height = percent(100.0 * best as f32 / top.max(1) as f32);
                        node.min_height = px(10);
                    });
                if crowned == Some(date) {
                    bar.icon("icons/crown", size::ICON_S)
                        .placed(Vec2::new(0.0, -14.0))
                        .node(|node| node.top = px(0));
                }
            }
        }
        let mut label = day.row(space::NONE).centred();
        let number = label.caption(&date.day().to_string()).one_line();
        if date == today.date {
            number.color(color::TEXT);
        }
    }
}

pub(super) fn lists(ui: &mut Ui, today: Today) {
    let words = &ui.data.words;
    ui.caption(&words.get("ranking-title"));
    let standings = move |world: &World| {
        world
            .resource::<Rankings>()
            .standings(world.resource::<Scores>(), today.date)
    };
    ui.column(space::XS)
        .follow(standings, |ui, standings| ranking(ui, standings));
    ui.caption(&words.get("daily-history")).margin_top(space::S);
    ui.column(space::XS).follow(
        |world| {
            (
                world.resource::<HistoryPage>().0,
                revision::<DailyMedals>(world),
            )
        },
        |ui, &(page, _)| history(ui, page),
    );
}

fn ranking(ui: &mut Ui, standings: &[Standing]) {
    let words = &ui.data.words;
    if standings.is_empty() {
        ui.inset(space::NONE)
            .remark("icons/trophy", words.get("ranking-none"));
    }
    for (place, Standing { guest, score, .. }) in (1_u32..).zip(standings) {
        let (icon, name, color) = match guest.as_deref() {
            None => (
                "upgrades/sharp_hoe",
                words.get("ranking-you"),
                color::PANEL_GOOD,
            ),
            Some("") => ("icons/ghost", words.get("ranking-guest"), color::PANEL_INFO),
            Some(name) => ("icons/ghost", name.into(), color::PANEL_INFO),
        };
        let mut row = ui
            .row(space::M)
            .fill(color)
            .round(size::CORNER_S)
            .pad(space::L, space::XXS);
        row.bold(words.count(place), font::BODY).width(size::ICON_S);
        row.icon(icon, size::ICON_S);
        row.text(name, font::BODY).breaking_anywhere().grow();
        row.bold(words.count(*score), font::BODY).one_line();
    }
}

fn history(ui: &mut Ui, page: usize) {
    let words = &ui.data.words;
    let scores = ui.world.resource::<Scores>();
    let target = ui.data.viewport.target();
    let pages = scores.days.len().div_ceil(DAYS_A_PAGE);
    let crowned = scores.best_ever().map(|best| best.0);
    let days: Vec<_> = scores
        .days
        .iter()
        .rev()
        .skip(page * DAYS_A_PAGE)
        .take(DAYS_A_PAGE)
        .map(|(&date, &record)| {
            (
                date,
                record,
                ui.world.resource::<DailyMedals>().won_on(scores, date),
            )
        })
        .collect();
    if days.is_empty() {
        ui.inset(space::NONE)
            .remark("icons/flame", words.get("daily-history-none"));
    }
    for (date, record, medal) in days {
        let mut row = ui
            .row(space::S)
            .control(&format!("history/{date}"))
            .on_press(move |world| open_best_replay(world, Challenge::Daily(date)))
            .fill(color::INSET)
            .round(size::CORNER_S)
            .pad(space::M, space::NONE)
            .height(target)
            .rigid();
        row.icon("icons/film", size::ICON_XS);
        row.bold(words.date(date, "date-short"), font::BODY)
            .one_line();
        row.bold(
            words.counted("daily-attempts", record.attempts),
            font::SMALL,
        )
        .color(color::TEXT_MUTED)
        .grow();
        if crowned == Some(date) {
            row.icon("icons/crown", size::ICON_S);
        }
        row.icon(&medal_icon(medal), size::ICON_S);
        row.bold(words.count(record.best), font::BODY).one_line();
    }
    if pages > 1 {
        ui.stepper(
            "history",
            words.progress("number-of", page as u64 + 1, pages as u64),
            turn_page,
        );
    }
}
