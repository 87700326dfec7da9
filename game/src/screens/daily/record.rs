//! The player's record in the Daily: totals, a chart, today's ranking and the history.

use bevy::prelude::*;
use jiff::ToSpan;
use weeding::{Challenge, Standing, Today};

use crate::action::{Action, Pressed};
use crate::app::Step;
use crate::look::palette::{FADED_INK, GOLD, ICE, INK, LEAF, MINT, ORANGE, STRAW, TAN};
use crate::profile::Scores;
use crate::ranking::Rankings;
use crate::rewind::Lingering;
use crate::screens::Screen;
use crate::ui::Ui;

pub(super) fn plugin(app: &mut App) {
    app.init_lingering::<Page>();
    app.add_systems(OnExit(Screen::Daily), |mut page: ResMut<Page>| page.0 = 0);
    app.add_systems(
        Update,
        turn_page.run_if(in_state(Screen::Daily)).in_set(Step::Act),
    );
}

const CHART_DAYS: u8 = 14;
/// Years of history would be thousands of nodes.
const DAYS_A_PAGE: usize = 20;

#[derive(Resource, Default)]
struct Page(usize);

fn turn_page(mut pressed: MessageReader<Pressed>, mut page: ResMut<Page>, scores: Res<Scores>) {
    for &Pressed(action) in pressed.read() {
        if let Action::Page(step) = action {
            page.0 = page
                .0
                .saturating_add_signed(step.into())
                .min(scores.days.len().saturating_sub(1) / DAYS_A_PAGE);
        }
    }
}

pub(super) fn numbers(ui: &mut Ui, today: Today) {
    let (words, scores) = (&ui.kit.words, ui.world.resource::<Scores>());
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
    ui.inset(6.0).with(|ui| {
        facts
            .into_iter()
            .for_each(|(icon, key, value)| _ = ui.fact(icon, words.get(key), value))
    });
    chart(ui, today);
}

fn chart(ui: &mut Ui, today: Today) {
    let (words, scores) = (&ui.kit.words, ui.world.resource::<Scores>());
    let dates = (0..CHART_DAYS)
        .rev()
        .filter_map(|ago| today.date.checked_sub(i32::from(ago).days()).ok());
    let days: Vec<_> = dates
        .map(|date| (date, scores.days.get(&date).map(|record| record.best)))
        .collect();
    let (top, crowned) = (
        days.iter().filter_map(|day| day.1).max().unwrap_or(0),
        scores.best_ever().map(|best| best.0),
    );
    let mut inset = ui
        .inset(4.0)
        .pad(10.0, 10.0)
        .node(|node| (node.flex_grow, node.min_height) = (1.0, px(190)));
    inset.row(6.0).with(|ui| {
        ui.caption(&words.counted("daily-chart", CHART_DAYS)).grow();
        ui.icon("icons/chart", 22.0);
        ui.note(words.count(top)).one_line();
    });
    let mut bars = inset
        .row(3.0)
        .align(AlignItems::Stretch)
        .node(|node| (node.flex_grow, node.margin.top) = (1.0, px(22)));
    for (date, best) in days {
        let mut day = bars.column(2.0).grow();
        let mut slot = day.column(0.0).node(|node| node.flex_grow = 1.0);
        let foot = slot
            .child()
            .pinned(UiRect {
                top: Val::Auto,
                ..UiRect::ZERO
            })
            .round(6.0);
        match best {
            None => _ = foot.height(5.0).fill(TAN),
            Some(best) => {
                let color = if crowned == Some(date) {
                    GOLD
                } else if date == today.date {
                    ORANGE
                } else {
                    LEAF
                };
                let mut bar = foot.fill(color).border(2.0, INK).node(|node| {
                    (node.height, node.min_height) =
                        (percent(100.0 * best as f32 / top.max(1) as f32), px(10));
                });
                if crowned == Some(date) {
                    bar.icon("icons/crown", 26.0)
                        .placed(Vec2::new(0.0, -14.0))
                        .node(|node| node.top = px(0));
                }
            }
        }
        let mut label = day.row(0.0).centred();
        let number = label.caption(&date.day().to_string()).one_line();
        if date == today.date {
            number.color(INK);
        }
    }
}

pub(super) fn lists(ui: &mut Ui, today: Today) {
    let words = &ui.kit.words;
    ui.caption(&words.get("ranking-title"));
    let standings = move |world: &World| {
        world
            .resource::<Rankings>()
            .standings(world.resource::<Scores>(), today.date)
    };
    ui.column(4.0)
        .follow(standings, |ui, standings| ranking(ui, standings));
    ui.caption(&words.get("daily-history"))
        .node(|node| node.margin.top = px(6));
    ui.column(4.0).follow(
        |world| world.resource::<Page>().0,
        |ui, &page| history(ui, page),
    );
}

fn ranking(ui: &mut Ui, standings: &[Standing]) {
    let words = &ui.kit.words;
    if standings.is_empty() {
        ui.inset(0.0)
            .remark("icons/trophy", words.get("ranking-none"));
    }
    for (place, Standing { guest, score, .. }) in (1_u32..).zip(standings) {
        let (icon, name, color) = match guest.as_deref() {
            None => ("upgrades/sharp_hoe", words.get("ranking-you"), MINT),
            Some("") => ("icons/ghost", words.get("ranking-guest"), ICE),
            Some(name) => ("icons/ghost", name.into(), ICE),
        };
        let mut row = ui.row(8.0).fill(color).round(10.0).pad(12.0, 2.0);
        row.bold(words.count(place), 18.0).width(24.0);
        row.icon(icon, 26.0);
        row.text(name, 17.0).breaking_anywhere().grow();
        row.bold(words.count(*score), 18.0).one_line();
    }
}

fn history(ui: &mut Ui, page: usize) {
    let (words, scores, target) = (
        &ui.kit.words,
        ui.world.resource::<Scores>(),
        ui.kit.viewport.target(),
    );
    let (pages, crowned) = (
        scores.days.len().div_ceil(DAYS_A_PAGE),
        scores.best_ever().map(|best| best.0),
    );
    let days: Vec<_> = scores
        .days
        .iter()
        .rev()
        .skip(page * DAYS_A_PAGE)
        .take(DAYS_A_PAGE)
        .map(|(&date, &record)| (date, record))
        .collect();
    if days.is_empty() {
        ui.inset(0.0)
            .remark("icons/flame", words.get("daily-history-none"));
    }
    for (date, record) in days {
        let mut row = ui
            .row(6.0)
            .control(Action::OpenBest(Challenge::Daily(date)))
            .fill(STRAW)
            .round(10.0)
            .pad(10.0, 0.0)
            .height(target)
            .rigid();
        row.icon("icons/film", 22.0);
        row.bold(words.date(date, "date-short"), 16.0).one_line();
        row.bold(words.counted("daily-attempts", record.attempts), 15.0)
            .color(FADED_INK)
            .grow();
        if crowned == Some(date) {
            row.icon("icons/crown", 26.0);
        }
        row.bold(words.count(record.best), 18.0).one_line();
    }
    if pages > 1 {
        ui.stepper(
            [Action::Page(-1), Action::Page(1)],
            words.progress("number-of", page as u64 + 1, pages as u64),
        );
    }
}
