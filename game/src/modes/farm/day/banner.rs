//! Words over the board: the day's number, a boss's coming and going, dusk, and "Move!".

use bevy::prelude::*;
use weeding::Challenge;

use super::BOARD_CENTRE;
use super::outing::Outing;
use super::run::{Phase, Run};
use crate::graphics::theme::{TextSize, color, font, motion, space};
use crate::services::viewport::Viewport;
use crate::ui::{Corner, Ui};

/// In world units, so that it keeps its size against the board.
const LETTER_HEIGHT: f32 = 60.0;

/// How long news of a boss stays, in seconds of the day.
const NEWS: f64 = 1.2;
/// How faded the strike is when the circle starts to nag.
const NAG_FROM: f64 = 0.3;
/// In world units: over the circle, but never off the board, where the cards are.
const NAG_RISE: f32 = 20.0;
const NAG_MARGIN: Vec2 = Vec2::new(90.0, 24.0);

#[derive(Clone, Copy, PartialEq)]
enum Banner {
    Dawn,
    Infestation,
    King,
    BossBeaten { king: bool },
    MissionDone,
    Dusk,
}

pub(super) fn draw(ui: &mut Ui) {
    let mut beaten_at = None;
    let current = move |world: &World| {
        let run = world.resource::<Run>();
        let day = &run.day;
        let is_news = |since: f64| (0.0..NEWS).contains(&(run.day.elapsed() - since));
        match run.phase {
            _ if run.outing == Outing::Credits => None,
            Phase::Dawn { .. } => Some(Banner::Dawn),
            Phase::Dusk { .. } if day.tally().stars.count() > 0 => Some(Banner::MissionDone),
            Phase::Dusk { .. } => Some(Banner::Dusk),
            Phase::Work if day.is_triumph() => Some(Banner::BossBeaten { king: true }),
            Phase::Work if day.tally().boss_beaten => {
                is_news(*beaten_at.get_or_insert(day.elapsed())).then_some(Banner::BossBeaten {
                    king: day.tally().king_beaten,
                })
            }
            Phase::Work
                if run.is_kings_day() && run.attempt.is_none() && !day.tally().boss_came =>
            {
                Some(Banner::King)
            }
            // A guard's props must be seen at once, and its card names the boss.
            Phase::Work if day.setup().garden.is_some() => None,
            Phase::Work => day
                .setup()
                .infestation
                .filter(|plan| is_news(plan.starts))
                .map(|_| Banner::Infestation),
        }
    };
    // In a garden, over the boss's plots, which no bed takes. Elsewhere it names a boss who is there.
    let has_garden = ui.world.resource::<Run>().day.setup().garden.is_some();
    let top = if has_garden { 44 } else { 18 };
    let band = UiRect {
        top: percent(top),
        bottom: percent(80 - top),
        ..UiRect::ZERO
    };
    ui.row(space::NONE)
        .centred()
        .pinned(band)
        .follow(current, |ui, &banner| {
            let words = &ui.data.words;
            let run = ui.world.resource::<Run>();
            let is_bramble = run.outing == Outing::Bramble;
            let (text, color) = match banner {
                None => return,
                Some(Banner::Dawn | Banner::King) if is_bramble => {
                    (words.get("boss-bramble"), color::TEXT_BAD_ON_DARK)
                }
                Some(Banner::BossBeaten { .. }) if is_bramble => {
                    (words.get("banner-bramble-beaten"), color::REWARD)
                }
                Some(Banner::BossBeaten { king: true }) if run.attempt.is_some() => {
                    (words.get("banner-mission-done"), color::REWARD)
                }
                Some(Banner::Dawn) => {
                    match ui
                        .world
                        .resource::<Run>()
                        .attempt
                        .as_ref()
                        .map(|attempt| attempt.challenge)
                    {
                        None => (
                            words.counted("banner-day", u64::from(ui.data.farm.days_played) + 1),
                            color::TEXT_ON_DARK,
                        ),
                        Some(Challenge::Arcade(level)) => (
                            words.counted("arcade-level", level.number()),
                            color::TEXT_ON_DARK,
                        ),
                        Some(Challenge::Contest(contest)) => (
                            words.get(&format!("contest-{contest}")),
                            color::TEXT_ON_DARK,
                        ),
                        Some(Challenge::Daily(_)) => {
                            (words.get("daily-title"), color::TEXT_ON_DARK)
                        }
                    }
                }
                Some(Banner::MissionDone) => (words.get("banner-mission-done"), color::REWARD),
                Some(Banner::King) => (words.get("banner-king"), color::TEXT_BAD_ON_DARK),
                Some(Banner::Infestation) => {
                    (words.get("hud-infestation"), color::TEXT_BAD_ON_DARK)
                }
                Some(Banner::BossBeaten { king }) => (
                    words.get(if king {
                        "banner-king-beaten"
                    } else {
                        "banner-boss-beaten"
                    }),
                    color::REWARD,
                ),
                Some(Banner::Dusk) => (words.get("banner-dusk"), color::TEXT_ON_DARK),
            };
            let is_in_play = matches!(banner, Some(Banner::BossBeaten { king: false }));
            let height = if is_in_play {
                LETTER_HEIGHT / 2.0
            } else {
                LETTER_HEIGHT
            };
            let size = height * ui.data.viewport.scale / ui.data.viewport.ui_scale;
            ui.title(text, TextSize::nearest(size))
                .outlined(color)
                .popping();
        });
    nag(ui);
}

fn nag(ui: &mut Ui) {
    let text = ui.data.words.get("hud-move");
    let anchor = ui
        .child()
        .in_corner(Corner::TopLeft, space::NONE)
        .size(Vec2::ZERO)
        .centred()
        .moving(|world| {
            let run = world.resource::<Run>();
            let viewport = world.resource::<Viewport>();
            // Waiting with the boot up is no idling, and a guard's fight has words enough.
            let is_tending = run.day.is_lifted()
                || run.day.garden().shield().is_some()
                || run.day.garden().moving().is_some()
                || run.is_watched();
            if run.phase != Phase::Work || run.day.stillness() < NAG_FROM || is_tending {
                return UiTransform::from_scale(Vec2::ZERO);
            }
            let above = run.circle() + Vec2::Y * (run.day.setup().kit.radius as f32 + NAG_RISE);
            let inside = Vec2::splat(run.day.board().half_side() as f32) - NAG_MARGIN;
            let above = above.min(BOARD_CENTRE + inside).max(BOARD_CENTRE - inside);
            let at = (viewport.world_to_pixel(above) - viewport.safe.top_left) / viewport.ui_scale;
            UiTransform::from_xy(px(at.x), px(at.y))
        });
    { anchor }
        .title(text, font::HEADING)
        .outlined(color::TEXT_ON_COLOR)
        .one_line()
        .pulsing(motion::PULSE_STRONG);
}
