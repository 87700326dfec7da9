//! The Daily's screen: today's board, the player's numbers, and every day played.

pub(crate) mod medals;
mod message;
pub(super) mod ranking;
pub(crate) mod record;
mod share;

use art::backdrop::{Backdrop, Hour, Stages};
use bevy::prelude::*;
use weeding::{Challenge, Today};

use super::attempt::{play_daily, race_grandpa};
use super::widgets::{challenge_header, medal_scores};
use crate::core::{Calendar, Overlay, Screen};
use crate::graphics::CurrentBackdrop;
use crate::graphics::theme::{Length, color, font, motion, size, space};
use crate::state::{Scores, Story};
use crate::ui::{Style, Ui, add_screen, revision};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        medals::plugin,
        ranking::plugin,
        record::plugin,
        share::plugin,
    ));
    app.add_systems(OnEnter(Screen::Daily), enter);
    add_screen(app, Screen::Daily, default(), draw);
}

const BOARD_CARD_WIDTH: Length = Length::new(360.0, 320.0);
const LISTS_WIDTH: f32 = 370.0;
const THREE_CARDS_FROM: f32 = 1240.0;

fn enter(mut current_backdrop: ResMut<CurrentBackdrop>, story: Res<Story>) {
    let homestead = Backdrop::Mending(Stages::of(&story.homestead), Hour::Morning);
    current_backdrop.set_if_neq(CurrentBackdrop(Some(homestead)));
}

fn draw(ui: &mut Ui) {
    // Midnight turns the page even while it is open.
    let key = |world: &World| {
        (
            world.resource::<Calendar>().today,
            revision::<Scores>(world),
        )
    };
    ui.cover()
        .as_column(space::NONE)
        .follow(key, |ui, &(today, _)| {
            let streak = ui.world.resource::<Scores>().streak(today);
            challenge_header(
                ui,
                "daily-title",
                "icons/flame",
                ui.data.words.counted("daily-streak-days", streak),
            );
            let mut middle = ui
                .row(space::NONE)
                .grow()
                .centred()
                .pad(space::XXL, space::XL);
            let body = middle.row(space::XL).grow().align(AlignItems::Stretch);
            let mut body = body.node(|node| {
                (node.height, node.max_height, node.max_width) = (percent(100), px(660), px(1400));
            });
            body.card(space::M)
                .width(BOARD_CARD_WIDTH)
                .entering(motion::FROM_LEFT)
                .with(|ui| todays_board(ui, today));
            if body.data.viewport.room().x >= THREE_CARDS_FROM {
                body.card(space::NONE)
                    .grow()
                    .entering(motion::FROM_BELOW)
                    .scroll("numbers", true, space::M, |ui| record::numbers(ui, today));
                body.card(space::NONE)
                    .width(LISTS_WIDTH)
                    .entering(motion::FROM_RIGHT)
                    .scroll("days", false, space::M, |ui| record::lists(ui, today));
            } else {
                body.card(space::NONE)
                    .grow()
                    .entering(motion::FROM_RIGHT)
                    .scroll("days", false, space::M, |ui| {
                        record::numbers(ui, today);
                        record::lists(ui, today);
                    });
            }
        });
}

fn todays_board(ui: &mut Ui, today: Today) {
    let words = &ui.data.words;
    let rules = &ui.data.rules;
    let compact = ui.data.viewport.is_compact();
    let challenge = Challenge::Daily(today.date);
    let setup = challenge.setup(rules);
    let best = ui
        .world
        .resource::<Scores>()
        .days
        .get(&today.date)
        .map(|it| it.best);
    let has_played = best.is_some();
    let medals = medals::medals_of(ui.world, today.date);
    ui.scroll("today", true, space::M_SQUEEZED, |ui| {
        ui.column(space::NONE).with(|ui| {
            ui.caption(&words.date(today.date, "date-long"));
            ui.title(words.biome(challenge.biome(rules).name), font::TITLE);
        });
        if let Some(medals) = medals {
            medal_scores(ui, medals, best);
        }
        if let Some(boss) = setup.infestation {
            let mut inset = ui
                .inset(space::NONE)
                .as_row(space::M)
                .fill(color::PANEL_BAD)
                .pad(space::M, space::XS);
            inset
                .icon(&format!("bosses/{}", boss.kind), size::PICTURE_M)
                .pulsing(motion::PULSE_FAINT);
            let mut lines = inset.column(space::XXS).grow();
            lines
                .title(words.boss(boss.kind, boss.king), font::SUBHEADING)
                .color(color::TEXT_BAD);
            lines.note(words.with("daily-boss-at", &[("time", &words.seconds(boss.starts))]));
        }
        ui.grid(2, space::XS).with(|ui| {
            ui.remark("icons/breath", words.seconds(setup.kit.breath));
            ui.remark(
                "icons/map",
                words.with("daily-board", &[("side", &words.count(setup.grid))]),
            );
        });
        if setup.grid != rules.day.board.grid {
            ui.remark("icons/sparkle", words.get("daily-weekend"));
        }
        ui.text(words.get("daily-about"), font::BODY);
    });
    let mut buttons = if compact {
        ui.row(space::M).align(AlignItems::Stretch).rigid()
    } else {
        ui.column(space::M).rigid()
    };
    buttons
        .brief_button("daily-race-grandpa", Style::Good, "people/grandpa_portrait")
        .on_press(race_grandpa);
    match (has_played, compact) {
        (true, true) => {
            _ = buttons
                .icon_button("icons/share")
                .opens(Overlay::Share)
                .width(size::BUTTON_SQUAT);
        }
        (true, false) => {
            _ = buttons
                .button("share-button", Style::Plain, Some("icons/share"))
                .opens(Overlay::Share);
        }
        (false, _) => {}
    }
    buttons
        .main_button(if compact { "arcade-play" } else { "daily-play" })
        .named("play-daily")
        .on_press(play_daily)
        .node(|node| (node.flex_grow, node.flex_shrink) = (1.0, 1.0));
}
