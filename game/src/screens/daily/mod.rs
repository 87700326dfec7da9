//! The Daily's screen: today's board, the player's numbers, and every day played.

mod record;

use art::backdrop::Backdrop;
use bevy::prelude::*;
use weeding::{Challenge, Today};

use super::parts::challenge_header;
use super::{Screen, add_view, plant_icon};
use crate::action::Action;

use crate::calendar::Calendar;
use crate::look::Scene;
use crate::look::palette::{BLUSH, DEEP_RED};
use crate::overlays::Overlay;
use crate::profile::Scores;
use crate::ui::{Style, Ui, revision};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(record::plugin);
    app.add_systems(OnEnter(Screen::Daily), enter);
    add_view(app, Screen::Daily, draw);
}

fn enter(mut scene: ResMut<Scene>) {
    scene.set_if_neq(Scene(Some(Backdrop::Homestead)));
}

fn draw(ui: &mut Ui) {
    // Midnight turns the page even while it is open.
    let key = |world: &World| {
        (
            world.resource::<Calendar>().today,
            revision::<Scores>(world),
        )
    };
    ui.cover().as_column(0.0).follow(key, |ui, &(today, _)| {
        let (compact, streak) = (
            ui.kit.viewport.is_compact(),
            ui.world.resource::<Scores>().streak(today),
        );
        let gap = if compact { 10.0 } else { 18.0 };
        challenge_header(
            ui,
            "daily-title",
            "icons/flame",
            ui.kit.words.counted("daily-streak-days", streak),
        );
        let mut middle = ui.row(0.0).grow().centred().pad(gap + 2.0, gap);
        let body = middle.row(gap).grow().align(AlignItems::Stretch);
        let mut body = body.node(|node| {
            (node.height, node.max_height, node.max_width) = (percent(100), px(660), px(1400))
        });
        body.card(10.0)
            .width(if compact { 320.0 } else { 360.0 })
            .entering(Vec2::new(-380.0, 0.0))
            .with(|ui| todays_board(ui, today));
        if body.kit.viewport.room().x >= 1240.0 {
            body.card(0.0)
                .grow()
                .entering(Vec2::new(0.0, 200.0))
                .scroll("numbers", true, 8.0, |ui| record::numbers(ui, today));
            body.card(0.0)
                .width(370.0)
                .entering(Vec2::new(380.0, 0.0))
                .scroll("days", false, 8.0, |ui| record::lists(ui, today));
        } else {
            body.card(0.0)
                .grow()
                .entering(Vec2::new(380.0, 0.0))
                .scroll("days", false, 8.0, |ui| {
                    record::numbers(ui, today);
                    record::lists(ui, today);
                });
        }
    });
}

fn todays_board(ui: &mut Ui, today: Today) {
    let (words, rules, compact) = (&ui.kit.words, &ui.kit.rules, ui.kit.viewport.is_compact());
    let challenge = Challenge::Daily(today.date);
    let (setup, has_played) = (
        challenge.setup(rules),
        ui.world.resource::<Scores>().days.contains_key(&today.date),
    );
    ui.scroll("today", true, if compact { 5.0 } else { 9.0 }, |ui| {
        ui.column(0.0).with(|ui| {
            ui.caption(&words.date(today.date, "date-long"));
            ui.title(
                words.biome(challenge.biome(rules).name),
                if compact { 24.0 } else { 30.0 },
            );
        });
        if let Some(boss) = setup.infestation {
            let mut inset = ui.inset(0.0).as_row(8.0).fill(BLUSH).pad(8.0, 4.0);
            inset
                .icon(
                    &format!("bosses/{}", boss.kind),
                    if compact { 56.0 } else { 100.0 },
                )
                .pulsing(0.02);
            let mut lines = inset.column(2.0).grow();
            lines
                .title(words.boss(boss.kind, boss.king), 22.0)
                .color(DEEP_RED);
            lines.note(words.with("daily-boss-at", &[("time", &words.seconds(boss.starts))]));
        }
        ui.grid(2, 4.0).with(|ui| {
            ui.remark("icons/breath", words.seconds(setup.kit.breath));
            ui.remark(
                "icons/map",
                words.with("daily-board", &[("side", &words.count(setup.grid))]),
            );
        });
        if setup.grid != rules.day.board.grid {
            ui.remark("icons/sparkle", words.get("daily-weekend"));
        } else if !compact {
            ui.row(6.0).centred().with(|ui| {
                setup
                    .mix
                    .shares()
                    .for_each(|(kind, _)| _ = ui.icon(&plant_icon(kind), 54.0))
            });
        }
        ui.text(words.get("daily-about"), 17.0);
    });
    let mut buttons = if compact {
        ui.row(8.0).align(AlignItems::Stretch).rigid()
    } else {
        ui.column(10.0).rigid()
    };
    match (has_played, compact) {
        (true, true) => {
            _ = buttons
                .icon_button(Action::Open(Overlay::Share), "icons/share")
                .width(60.0)
        }
        (true, false) => {
            _ = buttons.button(
                Action::Open(Overlay::Share),
                Style::Plain,
                Some("icons/share"),
                "share-button",
            );
        }
        (false, _) => {}
    }
    buttons
        .main_button(
            Action::PlayDaily,
            if compact { "arcade-play" } else { "daily-play" },
        )
        .node(|node| (node.flex_grow, node.flex_shrink) = (1.0, 1.0));
}
