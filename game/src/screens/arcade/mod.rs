//! The Arcade: a map without end, and a card for the chosen level.

mod map;

use bevy::prelude::*;
use weeding::day::Stars;
use weeding::{Challenge, Level};

use super::parts::{challenge_header, deadlines, mission_line, stars};
use super::{Prepare, Run, Screen, add_view};
use crate::action::{Action, Pressed};
use crate::app::Step;
use crate::profile::ArcadeProgress;
use crate::rewind::Lingering;
use crate::ui::{Focus, Style, Ui};

pub(super) fn plugin(app: &mut App) {
    app.init_lingering::<Chosen>().add_plugins(map::plugin);
    app.add_systems(OnEnter(Screen::Arcade), enter.in_set(Prepare));
    app.add_systems(
        Update,
        choose.run_if(in_state(Screen::Arcade)).in_set(Step::Act),
    );
    add_view(app, Screen::Arcade, draw);
}

const CARD_WIDTH: f32 = 334.0;

#[derive(Resource, Default)]
struct Chosen(Level);

/// The map opens on the next level to win, unless the player is just back from an earlier one.
fn enter(mut chosen: ResMut<Chosen>, progress: Res<ArcadeProgress>, run: Option<Res<Run>>) {
    let frontier = progress.frontier();
    chosen.0 = match run
        .as_ref()
        .and_then(|run| run.attempt.as_ref())
        .map(|attempt| attempt.challenge)
    {
        Some(Challenge::Arcade(level)) if level < frontier && level.next() != frontier => level,
        _ => frontier,
    };
}

/// With a pointer, the first press on a level chooses it and the second plays it. With keys or a
/// gamepad, passing over it chooses it, and a press goes straight to its card.
fn choose(
    mut pressed: ParamSet<(MessageReader<Pressed>, MessageWriter<Pressed>)>,
    mut chosen: ResMut<Chosen>,
    mut focus: ResMut<Focus>,
    progress: Res<ArcadeProgress>,
) {
    let level = pressed
        .p0()
        .read()
        .filter_map(|pressed| {
            if let Action::Level(level) = pressed.0 {
                Some(level)
            } else {
                None
            }
        })
        .last();
    if let Some(Action::Level(focused)) = focus.ring() {
        chosen.0 = focused;
        if level.is_some() && focused <= progress.frontier() {
            focus.move_to(Action::PlayLevel(focused));
        }
    } else if let Some(level) =
        level.filter(|&level| std::mem::replace(&mut chosen.0, level) == level)
    {
        pressed.p1().write(Pressed(Action::PlayLevel(level)));
    }
}

fn draw(ui: &mut Ui) {
    let gap = if ui.kit.viewport.is_compact() {
        8.0
    } else {
        20.0
    };
    map::stops(ui);
    let total = ui
        .kit
        .words
        .count(ui.world.resource::<ArcadeProgress>().total_stars());
    let mut page = ui.cover().as_column(0.0);
    challenge_header(&mut page, "arcade-title", "icons/star", total);
    let mut body = page.row(0.0).grow().align(AlignItems::Stretch);
    map::controls(&mut body);
    let mut side = body
        .column(0.0)
        .width(CARD_WIDTH + gap)
        .justify(JustifyContent::Center)
        .node(|node| {
            node.padding = UiRect {
                left: px(0),
                ..UiRect::all(px(gap))
            }
        });
    let card = side
        .card(gap * 0.6)
        .yielding()
        .pad(16.0, gap * 0.8)
        .blocking()
        .entering(Vec2::new(360.0, 0.0));
    card.follow(
        |world| world.resource::<Chosen>().0,
        |ui, &level| level_card(ui, level),
    );
}

fn level_card(ui: &mut Ui, level: Level) {
    let (words, rules, compact) = (&ui.kit.words, &ui.kit.rules, ui.kit.viewport.is_compact());
    let (challenge, progress) = (
        Challenge::Arcade(level),
        ui.world.resource::<ArcadeProgress>(),
    );
    let (setup, best, is_open) = (
        challenge.setup(rules),
        progress.0.0.get(&level).copied(),
        level <= progress.frontier(),
    );
    ui.scroll("level", true, if compact { 5.0 } else { 10.0 }, |ui| {
        ui.row(6.0).with(|ui| {
            let mut names = ui.column(0.0).grow();
            if !compact {
                names.caption(&words.biome(challenge.biome(rules).name));
            }
            names.title(
                words.counted("arcade-level", level.number()),
                if compact { 25.0 } else { 32.0 },
            );
            stars(ui, best.map_or(Stars::NONE, |best| best.stars), 32.0);
        });
        mission_line(ui, &setup, if compact { 18.0 } else { 22.0 });
        ui.inset(2.0)
            .pad(12.0, 8.0)
            .with(|ui| deadlines(ui, &setup));
        match best {
            Some(best) => ui.fact(
                "icons/clock",
                words.get("arcade-best-time"),
                words.seconds(best.seconds()),
            ),
            None => ui.text(words.get("arcade-about"), 16.0),
        };
    });
    if !is_open {
        ui.remark("icons/lock", words.counted("arcade-locked", level.index()))
            .rigid();
        return;
    }
    let mut buttons = if compact {
        ui.row(8.0).align(AlignItems::Stretch).rigid()
    } else {
        ui.column(10.0).rigid()
    };
    match best {
        Some(_) if compact => {
            _ = buttons
                .icon_button(Action::OpenBest(challenge), "icons/film")
                .width(64.0)
        }
        Some(_) => {
            _ = buttons.button(
                Action::OpenBest(challenge),
                Style::Plain,
                Some("icons/film"),
                "replay-best",
            );
        }
        None => {}
    }
    buttons
        .main_button(Action::PlayLevel(level), "arcade-play")
        .node(|node| node.flex_grow = 1.0);
}
