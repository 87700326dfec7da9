//! The four games. Places are in the backdrop's units, from its middle, with y down.

use bevy::prelude::*;
use valley::Stance;
use valley::games::{Beat, Fishing, Game, Growth, Mining, Move, Sowing};

use super::trip::Trip;
use super::unit;
use crate::graphics::theme::{color, font, material, size, space};
use crate::services::input::Intent;
use crate::ui::{Kept, Style, Ui};

const PLOT_PITCH: f32 = 215.0;
const PICK_SIDE: f32 = 250.0;
const PICK_FROM_ROCK: Vec2 = Vec2::new(-270.0, -110.0);
const TIMING_BAR_LENGTH: f32 = 760.0;
const TIMING_BAR_HEIGHT: f32 = 58.0;
const TIMING_BAR_Y: f32 = 335.0;
const ROD: Vec2 = Vec2::new(-430.0, -235.0);
const ROD_SIDE: f32 = 190.0;
const ROD_TIP: Vec2 = Vec2::new(-352.0, -290.0);
const BOBBER_SIDE: f32 = 60.0;
const SIGN_FROM_BEAST: Vec2 = Vec2::new(290.0, -120.0);
const SIGN_SIDE: f32 = 130.0;
const MAX_SCORE_WIDTH: f32 = 700.0;
const PLOT_SIDE: f32 = 206.0;

pub(super) const BEAST: Vec2 = Vec2::new(0.0, 40.0);
pub(super) const BEAST_SIDE: f32 = 340.0;
const ROCK: Vec2 = Vec2::new(0.0, 70.0);
const SURFACE: f32 = -105.0;
const DEPTH: f32 = 400.0;
const LINE_X: f32 = 60.0;

fn plot(index: usize) -> Vec2 {
    Vec2::new(PLOT_PITCH * (index as f32 - 2.0), 110.0)
}

pub(super) fn place_of(game: &Game, made: Move) -> Vec2 {
    match (game, made) {
        (_, Move::Tend(index)) => plot(index),
        (Game::Fishing(game), _) => Vec2::new(LINE_X, SURFACE + DEPTH * game.fish()),
        _ => ROCK,
    }
}

/// A square on the stage, with its contents centred.
pub(super) fn spot<'a>(ui: &'a mut Ui, at: Vec2, side: f32) -> Ui<'a> {
    let unit = unit(&ui.data.viewport);
    ui.child().square(side * unit).placed(at * unit).centred()
}

/// `pose` gives an offset on the stage, a clockwise turn and a scale.
pub(super) fn posed<'a>(ui: Ui<'a>, pose: impl Fn(&Trip) -> (Vec2, f32, Vec2) + Kept) -> Ui<'a> {
    let unit = unit(&ui.data.viewport);
    ui.moving(move |world| {
        let (offset, turn, scale) = pose(world.resource());
        UiTransform {
            translation: Val2::px(offset.x * unit, offset.y * unit),
            rotation: Rot2::radians(turn),
            scale,
        }
    })
}

/// What the player brought, or what is usual there.
pub(super) fn tool(ui: &mut Ui, usual: &str, side: f32) {
    let trip = ui.world.resource::<Trip>();
    let side = side * unit(&ui.data.viewport);
    match (trip.labels.clone(), trip.report.tool.clone()) {
        (labels, Some(key)) => labels.item_icon(ui, &key, side),
        _ => ui.emblem(usual, "", side),
    };
}

pub(super) fn draw(ui: &mut Ui) {
    let (name, stage): (_, fn(&mut Ui)) = match ui.world.resource::<Trip>().game {
        Game::Mining(_) => ("mining", mining),
        Game::Fishing(_) => ("fishing", fishing),
        Game::Duel(_) => ("duel", duel),
        Game::Sowing(_) => ("sowing", sowing),
    };
    stage(ui);
    let score = |world: &World| world.resource::<Trip>().game.score();
    let needed = score(ui.world).needed;
    let width = (ui.data.viewport.room().x - 180.0).min(MAX_SCORE_WIDTH);
    let mut top = ui.row(space::NONE).centred().along_top(space::M);
    let mut card = top.card(space::S).width(width).pad(space::XL, space::M);
    card.title("", font::LABEL).text_centred().saying(
        |world| world.resource::<Intent>().device,
        move |words, device| {
            words.with(
                &format!("valley-game-{name}"),
                &[("device", &device.to_string())],
            )
        },
    );
    card.bar(color::PROGRESS, size::BAR_MEDIUM, move |world| {
        score(world).earned.into()
    })
    .with(|ui| {
        ui.icon("icons/star", size::ICON_L)
            .placed(Vec2::ZERO)
            .node(|node| node.left = percent(100.0 * needed));
    });
    let verdict = move |world: &World| {
        Some(score(world))
            .filter(|it| it.is_over)
            .map(|it| it.is_good())
    };
    ui.cover().centred().follow(verdict, |ui, verdict| {
        if let Some(is_good) = *verdict {
            let text = ui.data.words.get(if is_good {
                "valley-played-well"
            } else {
                "valley-played"
            });
            ui.title(text, font::DISPLAY)
                .outlined(if is_good {
                    color::REWARD
                } else {
                    color::TEXT_ON_DARK
                })
                .text_centred()
                .popping();
        }
    });
}

fn mining(ui: &mut Ui) {
    let unit = unit(&ui.data.viewport);
    let of = |trip: &Trip| {
        if let Game::Mining(game) = &trip.game {
            Some(game.clone())
        } else {
            None
        }
    };
    let rock = posed(spot(ui, ROCK, 330.0), |trip| {
        let echo = trip.echo(Beat::Good);
        (
            Vec2::X * 12.0 * echo * (trip.age * 70.0).sin(),
            0.0,
            Vec2::new(1.0 + 0.08 * echo, 1.0 - 0.1 * echo),
        )
    });
    rock.follow(
        |world| (1.0 + world.resource::<Trip>().game.score().earned * 2.6) as u8,
        move |ui, cracks| {
            ui.picture(&format!("valley/props/rock_{cracks}"), 280.0 * unit);
        },
    );
    let mut pick = posed(spot(ui, ROCK + PICK_FROM_ROCK, PICK_SIDE), move |trip| {
        let swing = of(trip)
            .and_then(|game| game.recovering())
            .map_or(0.0, |since| {
                (since / 0.07)
                    .min(1.0 - (since - 0.2) / 0.5)
                    .clamp(0.0, 1.0)
            });
        let wide = 1.0 - 0.45 * f32::from(trip.beat.is_some_and(|it| it.0 == Beat::Bad));
        (
            Vec2::new(110.0 * wide, 60.0) * swing + Vec2::Y * 6.0 * (trip.age * 4.0).sin(),
            -0.55 + 1.25 * swing,
            Vec2::ONE,
        )
    });
    tool(&mut pick, "wooden_pick", PICK_SIDE);
    let size = Vec2::new(TIMING_BAR_LENGTH, TIMING_BAR_HEIGHT) * unit;
    let mut bar = ui
        .child()
        .size(size)
        .placed(Vec2::Y * TIMING_BAR_Y * unit)
        .fill(color::INACTIVE)
        .round(size::CORNER_M)
        .border(size::BORDER, color::OUTLINE);
    let along = move |read: fn(&Mining) -> f32| {
        move |trip: &Trip| {
            (
                Vec2::X * TIMING_BAR_LENGTH * (of(trip).map_or(0.0, |it| read(&it)) - 0.5),
                0.0,
                Vec2::ONE,
            )
        }
    };
    let seam = bar
        .child()
        .size(Vec2::new(2.0 * Mining::REACH * size.x, size.y - 6.0))
        .placed(Vec2::ZERO)
        .fill(color::REWARD)
        .round(size::CORNER_S)
        .border(size::BORDER_THIN, color::OUTLINE);
    posed(seam.centred(), along(Mining::seam)).icon("icons/sparkle", size.y * 0.7);
    posed(
        bar.child()
            .size(Vec2::new(12.0, size.y + 22.0))
            .placed(Vec2::ZERO)
            .fill(color::DANGER)
            .round(size::CORNER_XS)
            .border(size::BORDER_THIN, color::OUTLINE),
        along(Mining::marker),
    );
}

fn fishing(ui: &mut Ui) {
    let unit = unit(&ui.data.viewport);
    let of = |trip: &Trip, read: fn(&Fishing) -> f32| {
        if let Game::Fishing(game) = &trip.game {
            read(game)
        } else {
            0.0
        }
    };
    let hooked = move |trip: &Trip| of(trip, |game| game.is_hooked().into());
    let mut rod = posed(spot(ui, ROD, ROD_SIDE), move |trip| {
        (
            Vec2::ZERO,
            0.25 + 0.04 * hooked(trip) * (trip.age * 22.0).sin(),
            Vec2::ONE,
        )
    });
    tool(&mut rod, "cane_rod", ROD_SIDE);
    let tip = ROD_TIP;
    let float = Vec2::new(LINE_X, SURFACE - 40.0);
    let thread = ui
        .child()
        .size(Vec2::new(tip.distance(float) * unit, 2.0))
        .placed(tip.midpoint(float) * unit)
        .fill(material::THREAD);
    thread.insert(UiTransform::from_rotation(Rot2::radians(
        (float - tip).to_angle(),
    )));
    let thread = ui
        .child()
        .size(Vec2::new(2.0, DEPTH * unit))
        .placed(Vec2::new(LINE_X, SURFACE) * unit)
        .fill(material::THREAD);
    posed(thread, move |trip| {
        (
            Vec2::Y * DEPTH * of(trip, Fishing::hook) / 2.0,
            0.0,
            Vec2::new(1.0, of(trip, Fishing::hook)),
        )
    });
    let ring = spot(ui, Vec2::new(LINE_X, SURFACE), 2.0 * Fishing::REACH * DEPTH)
        .round(size::CORNER_ROUND)
        .border(size::BORDER_THICK, material::THREAD);
    posed(ring, move |trip| {
        (Vec2::Y * DEPTH * of(trip, Fishing::hook), 0.0, Vec2::ONE)
    })
    .bind(
        move |world| hooked(world.resource()) > 0.0,
        |&is_on, ring| {
            let color = if is_on { color::REWARD } else { color::DANGER };
            ring.insert((
                BorderColor::all(color),
                BackgroundColor(color.with_alpha(0.3)),
            ));
        },
    );
    let mut bobber = posed(
        spot(ui, Vec2::new(LINE_X, SURFACE - 22.0), BOBBER_SIDE),
        move |trip| {
            (
                Vec2::Y * (3.0 + 5.0 * hooked(trip)) * (trip.age * 9.0).sin(),
                0.0,
                Vec2::ONE,
            )
        },
    );
    bobber.picture("valley/props/bobber", BOBBER_SIDE * unit);
    let mut fish = posed(
        spot(ui, Vec2::new(LINE_X - 20.0, SURFACE), 140.0),
        move |trip| {
            (
                Vec2::new(
                    10.0 * (trip.age * 2.3).sin(),
                    DEPTH * of(trip, Fishing::fish),
                ),
                (0.06 + 0.14 * hooked(trip)) * (trip.age * 16.0).sin(),
                Vec2::ONE,
            )
        },
    );
    fish.picture("valley/props/fish", 80.0 * unit);
}

fn duel(ui: &mut Ui) {
    let unit = unit(&ui.data.viewport);
    let trip = ui.world.resource::<Trip>();
    let labels = trip.labels.clone();
    let foe = trip
        .report
        .fights
        .first()
        .map_or("wild_boar".into(), |fight| fight.mob.clone());
    let tell = |trip: &Trip| {
        if let Game::Duel(game) = &trip.game {
            game.tell()
        } else {
            None
        }
    };
    let mut beast = posed(spot(ui, BEAST, BEAST_SIDE), move |trip| {
        let struck = trip.echo(Beat::Good);
        let lunge = trip.echo(Beat::Bad);
        match tell(trip) {
            Some((Stance::Guard, _)) => (
                Vec2::new(5.0 * (trip.age * 60.0).sin(), -30.0),
                0.0,
                Vec2::splat(1.2),
            ),
            Some((Stance::Strike, _)) => (
                Vec2::new(30.0, 25.0),
                0.22 + 0.05 * (trip.age * 5.0).sin(),
                Vec2::new(1.0, 0.9),
            ),
            None => (
                Vec2::new(60.0 * struck + 25.0 * (trip.age * 3.0).sin(), 70.0 * lunge),
                0.3 * struck,
                Vec2::splat(1.0 + 0.5 * lunge),
            ),
        }
    });
    labels.mob_icon(&mut beast, &foe, BEAST_SIDE * unit);
    spot(ui, BEAST + SIGN_FROM_BEAST, 220.0).follow(
        move |world| tell(world.resource()).map(|it| it.0),
        move |ui, stance| {
            if let Some(&stance) = stance.as_ref() {
                let (icon, color) = if stance == Stance::Guard {
                    ("icons/warning", color::DANGER)
                } else {
                    ("icons/target", color::PROGRESS)
                };
                let mut sign = ui.column(space::S).width(SIGN_SIDE * unit).popping();
                sign.medal(icon, SIGN_SIDE * unit, color);
                sign.bar(color, size::BAR_SLIM, move |world| {
                    tell(world.resource()).map_or(0.0, |it| it.1.into())
                });
            }
        },
    );
    let mut row = ui.row(space::XXXL).centred().pinned(UiRect {
        bottom: px(30.0 * unit),
        top: Val::Auto,
        ..UiRect::ZERO
    });
    for (stance, style, icon, key) in [
        (Stance::Guard, Style::Danger, "icons/shield", "valley-guard"),
        (Stance::Strike, Style::Good, "icons/sword", "valley-strike"),
    ] {
        let button = row
            .button(key, style, Some(icon))
            .size(Vec2::new(250.0, (100.0 * unit).max(62.0)));
        button.on_press(move |world| world.resource_mut::<Trip>().asked = Move::Take(stance));
    }
}

fn sowing(ui: &mut Ui) {
    let unit = unit(&ui.data.viewport);
    for index in 0..Sowing::PLOTS {
        let growth = move |trip: &Trip| {
            if let Game::Sowing(game) = &trip.game {
                game.plots()[index]
            } else {
                Growth::Empty
            }
        };
        let mut bed = spot(ui, plot(index), PLOT_SIDE)
            .round(size::CORNER_XL)
            .control(&format!("plot/{index}"));
        bed = bed.on_press(move |world| world.resource_mut::<Trip>().asked = Move::Tend(index));
        if index == 0 {
            bed = bed.main();
        }
        bed.follow(
            move |world| growth(world.resource()),
            move |ui, &growth| {
                let (name, sign) = match growth {
                    Growth::Empty => ("empty", Some(("icons/sprout", color::ACCENT))),
                    Growth::Sown => ("sown", None),
                    Growth::Growing => ("growing", None),
                    Growth::Ripe => ("ripe", Some(("icons/hand", color::REWARD))),
                    Growth::Picked => ("empty", Some(("icons/check", color::PROGRESS))),
                    Growth::Wilted => ("wilted", None),
                };
                let sway = if growth == Growth::Ripe { 14.0 } else { 2.5 };
                posed(
                    ui.picture(&format!("valley/props/plot_{name}"), 220.0 * unit),
                    move |trip| {
                        (
                            Vec2::ZERO,
                            0.0,
                            Vec2::new(1.0, 1.0 + 0.003 * sway * (trip.age * sway).sin()),
                        )
                    },
                );
                if let Some((icon, color)) = sign {
                    ui.medal(icon, 78.0 * unit, color)
                        .placed(
                            Vec2::Y
                                * unit
                                * if growth == Growth::Ripe {
                                    -150.0
                                } else {
                                    -30.0
                                },
                        )
                        .popping();
                }
            },
        );
    }
}
