//! The Arcade: a map without end, and a card for the chosen level.

pub(crate) mod map;

use bevy::prelude::*;
use weeding::day::Stars;
use weeding::{Challenge, Level};

use super::attempt::play_level;
use super::day::run::Run;
use super::replay_dialog::open_best_replay;
use super::widgets::{challenge_header, deadlines, mission_line};
use crate::core::{Screen, Step};
use crate::graphics::theme::{font, motion, size, space};
use crate::state::ArcadeProgress;
use crate::ui::{Control, ControlId, Focus, Prepare, Style, Ui, add_screen, stars};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Chosen>().add_plugins(map::plugin);
    app.add_systems(OnEnter(Screen::Arcade), enter.in_set(Prepare));
    app.add_systems(
        Update,
        choose_focused
            .run_if(in_state(Screen::Arcade))
            .in_set(Step::Act),
    );
    add_screen(app, Screen::Arcade, default(), draw);
}

const CARD_WIDTH: f32 = 334.0;

#[derive(Resource, Default)]
pub(crate) struct Chosen(Level);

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

/// A level's control on the map.
#[derive(Component)]
struct Stop(Level);

/// With keys or a gamepad, passing over a level chooses it.
fn choose_focused(focus: Res<Focus>, stops: Query<(&Control, &Stop)>, mut chosen: ResMut<Chosen>) {
    if let Some((_, stop)) = stops
        .iter()
        .find(|(control, _)| focus.ring() == Some(control.id))
    {
        chosen.0 = stop.0;
    }
}

/// With a pointer, the first press on a level chooses it and the second plays it. With keys or a
/// gamepad, a press goes straight to its card.
fn press_level(world: &mut World, level: Level) {
    let was_chosen = std::mem::replace(&mut world.resource_mut::<Chosen>().0, level) == level;
    let is_open = level <= world.resource::<ArcadeProgress>().frontier();
    let mut focus = world.resource_mut::<Focus>();
    match focus.ring() {
        Some(_) if is_open => focus.move_to(ControlId::of("play-level")),
        None if was_chosen => play_level(world, level),
        _ => {}
    }
}

fn draw(ui: &mut Ui) {
    map::stops(ui);
    let total = ui
        .data
        .words
        .count(ui.world.resource::<ArcadeProgress>().total_stars());
    let mut page = ui.cover().as_column(space::NONE);
    challenge_header(&mut page, "arcade-title", "icons/star", total);
    let mut body = page.row(space::NONE).grow().align(AlignItems::Stretch);
    map::controls(&mut body);
    let margin = body.units(space::XXL);
    let mut side = body
        .column(space::NONE)
        .width(CARD_WIDTH + margin)
        .justify(JustifyContent::Center)
        .node(|node| {
            node.padding = UiRect {
                left: px(0),
                ..UiRect::all(px(margin))
            }
        });
    let card = side
        .card(space::M_SQUEEZED)
        .yielding()
        .pad(space::XL, space::L)
        .blocking()
        .entering(motion::FROM_RIGHT);
    card.follow(
        |world| world.resource::<Chosen>().0,
        |ui, &level| level_card(ui, level),
    );
}

fn level_card(ui: &mut Ui, level: Level) {
    let words = &ui.data.words;
    let rules = &ui.data.rules;
    let compact = ui.data.viewport.is_compact();
    let challenge = Challenge::Arcade(level);
    let progress = ui.world.resource::<ArcadeProgress>();
    let setup = challenge.setup(rules);
    let best = progress.0.0.get(&level).copied();
    let is_open = level <= progress.frontier();
    ui.scroll("level", true, space::M_SQUEEZED, |ui| {
        ui.row(space::S).with(|ui| {
            let mut names = ui.column(space::NONE).grow();
            if !compact {
                names.caption(&words.biome(challenge.biome(rules).name));
            }
            names.title(words.counted("arcade-level", level.number()), font::TITLE);
            stars(
                ui,
                best.map_or(Stars::NONE, |best| best.stars),
                size::ICON_M,
            );
        });
        mission_line(ui, &setup, font::SUBHEADING);
        ui.inset(space::XXS)
            .pad(space::L, space::M)
            .with(|ui| deadlines(ui, &setup));
        match best {
            Some(best) => ui.fact(
                "icons/clock",
                words.get("arcade-best-time"),
                words.seconds(best.seconds()),
            ),
            None => ui.text(words.get("arcade-about"), font::BODY),
        };
    });
    if !is_open {
        ui.remark("icons/lock", words.counted("arcade-locked", level.index()))
            .rigid();
        return;
    }
    let mut buttons = if compact {
        ui.row(space::M).align(AlignItems::Stretch).rigid()
    } else {
        ui.column(space::M).rigid()
    };
    let watch_best = move |world: &mut World| open_best_replay(world, challenge);
    match best {
        Some(_) if compact => {
            buttons
                .icon_button("icons/film")
                .named("replay-best")
                .on_press(watch_best)
                .width(size::BUTTON_SQUAT);
        }
        Some(_) => {
            buttons
                .button("replay-best", Style::Plain, Some("icons/film"))
                .on_press(watch_best);
        }
        None => {}
    }
    buttons
        .main_button("arcade-play")
        .named("play-level")
        .on_press(move |world| play_level(world, level))
        .stretching();
}
