//! The cards round the board. Their columns hold to the window's edges and never cover a plot.

use bevy::prelude::*;
use save::StompMode;
use weeding::Coins;

use super::lessons::Lesson;
use super::outing::Outing;
use super::run::Run;
use super::sounds::LOW_BREATH;
use super::{boss_card, credits, lesson_card, mission};
use crate::graphics::theme::{color, font, motion, size, space};
use crate::menus::PauseTab;
use crate::modes::farm::homestead::basket;
use crate::modes::farm::widgets::field_heading;
use crate::ui::{Corner, Ui};

const BREATH_WIDTH: f32 = 480.0;
const PAUSE_BUTTON_SIDE: f32 = 58.0;

const WIDEST_COLUMN: f32 = 276.0;
/// The board and its fence, in world units.
const BOARD_WIDTH: f32 = 640.0;
/// From the screen's centre up to the top of the fence, in world units.
const BOARD_TOP: f32 = 284.0;
const BREATH_HEIGHT: f32 = 52.0;

/// Where collected coins fly to.
#[derive(Component)]
pub(super) struct Purse;

fn run(world: &World) -> &Run {
    world.resource()
}

pub(super) fn draw(ui: &mut Ui) {
    let viewport = ui.data.viewport;
    let attempt = run(ui.world).attempt.clone();
    let compact = viewport.is_compact();
    let world_to_ui = viewport.scale / viewport.ui_scale;
    let margin = ui.units(space::XXL);
    // The board is centred in the window, wherever the notch is.
    let beside =
        viewport.window.x / 2.0 - viewport.safe.top_left.x.max(viewport.safe.bottom_right.x);
    let width = (beside / viewport.ui_scale - BOARD_WIDTH * world_to_ui / 2.0 - margin - 6.0)
        .min(WIDEST_COLUMN);
    let above_board = (viewport.window.y / 2.0 - viewport.safe.top_left.y) / viewport.ui_scale
        - BOARD_TOP * world_to_ui;
    let outing = run(ui.world).outing;
    if outing == Outing::Credits {
        return credits::draw(ui, width);
    }
    let is_kings_day = run(ui.world).is_kings_day();
    let breath_on_top = above_board >= BREATH_HEIGHT + 16.0 && !compact && !is_kings_day;

    let left = ui.column(space::L).width(width).pinned(UiRect {
        bottom: px(margin),
        top: px(margin),
        left: px(margin),
        ..UiRect::AUTO
    });
    left.entering(motion::FROM_LEFT).with(|ui| {
        match &attempt {
            Some(attempt) => mission::card(ui, attempt),
            None if outing == Outing::Bramble => {
                ui.advice(ui.data.words.get("hud-bramble")).insert(Purse);
            }
            None => {
                wallet(ui);
                field(ui);
            }
        }
        lesson_card::draw(ui);
        if attempt.is_none() && outing == Outing::Field {
            basket_card(ui);
        }
    });
    let right = ui
        .column(space::L)
        .width(width)
        .in_corner(Corner::TopRight, margin);
    right.entering(motion::FROM_RIGHT).with(|ui| {
        ui.row(space::NONE)
            .justify(JustifyContent::End)
            .icon_button("icons/pause")
            .opens_pause(PauseTab::Status)
            .square(viewport.target().max(PAUSE_BUTTON_SIDE));
        if !breath_on_top {
            ui.card(space::NONE)
                .as_row(space::M)
                .pad(space::M, space::M)
                .with(|ui| breath(ui, false));
        }
        attempt
            .iter()
            .for_each(|attempt| mission::replay_card(ui, attempt));
        boss_card::card(ui);
        toggle(ui);
    });
    if is_kings_day {
        let height = above_board.min(BREATH_HEIGHT + 16.0);
        let mut row = ui
            .row(space::NONE)
            .centred()
            .along_top(above_board - height)
            .height(height);
        let bar = row.row(space::S).width(BOARD_WIDTH * world_to_ui);
        bar.entering(motion::FROM_ABOVE).with(boss_card::kings_bar);
    }
    if breath_on_top {
        let top = above_board - BREATH_HEIGHT - ui.units(space::L);
        let mut row = ui
            .row(space::NONE)
            .centred()
            .along_top(top)
            .entering(motion::FROM_ABOVE);
        row.pill(space::M)
            .pad(space::XL, space::NONE)
            .size(Vec2::new(BREATH_WIDTH, BREATH_HEIGHT))
            .with(|ui| breath(ui, true));
    }
}

fn wallet(ui: &mut Ui) {
    let start = (run(ui.world).wallet_at_dawn + run(ui.world).day.tally().collected).get();
    let mut card = ui
        .card(space::NONE)
        .as_row(space::M)
        .pad(space::L, space::M_SQUEEZED);
    card.icon("icons/coin", size::PICTURE_S).insert(Purse);
    let mut amounts = card.column(space::NONE).grow();
    let today = |world: &World| run(world).day.tally().collected;
    let total = move |world: &World| (run(world).wallet_at_dawn + today(world)).get();
    amounts
        .bold("", font::TITLE)
        .one_line()
        .counting(start, total, |words, amount| {
            words.coins(Coins::new(amount))
        });
    let gained = amounts.bold("", font::DETAIL).color(color::TEXT_GOOD);
    gained.saying(
        move |world| today(world).get().floor(),
        |words, &amount| words.about("hud-today", &words.coins(Coins::new(amount))),
    );
}

fn field(ui: &mut Ui) {
    let compact = ui.data.viewport.is_compact();
    let farm = &ui.data.farm;
    let rules = &ui.data.rules;
    let before = farm.pulled;
    let goal = farm.field_goal(rules);
    let is_kings_day = farm.king_is_due(rules);
    let pulled =
        move |world: &World| before.saturating_add(run(world).day.tally().total_pulled().into());
    let mut card = ui.card(space::XS);
    if !compact {
        field_heading(&mut card, font::HEADING);
    }
    card.bar(color::PROGRESS, size::BAR_MEDIUM, move |world| {
        pulled(world) as f64 / goal as f64
    });
    card.row(space::NONE)
        .justify(JustifyContent::End)
        .note("")
        .saying(
            move |world| (pulled(world), run(world).day.tally().king_beaten),
            move |words, &(pulled, has_fallen)| match (is_kings_day && !has_fallen, pulled >= goal)
            {
                (true, _) => words.get("hud-beat-the-king"),
                (false, true) => words.get("hud-field-done"),
                (false, false) => words.progress("field-progress", pulled, goal),
            },
        );
}

/// It gives its place to a lesson.
fn basket_card(ui: &mut Ui) {
    let is_free = |world: &World| world.resource::<Lesson>().topic().is_none();
    ui.column(space::NONE).follow(is_free, |ui, &is_free| {
        let farm = &ui.data.farm;
        if let Some(site) = farm.site_in_hand(&ui.data.rules).filter(|_| is_free) {
            let mut card = ui.card(space::XXS).pad(space::M, space::S);
            card.caption(&card.data.words.get(&format!("site-{site}")));
            basket::lines(&mut card, site, |world, produce| {
                produce.in_tally(run(world).day.tally())
            });
        }
    });
}

fn breath(ui: &mut Ui, named: bool) {
    let left = |world: &World| run(world).day.breath();
    let is_low = move |world: &World| left(world) <= LOW_BREATH;
    ui.icon("icons/breath", size::ICON_M).moving(move |world| {
        let beat = if is_low(world) {
            left(world).fract() as f32
        } else {
            0.0
        };
        UiTransform::from_scale(Vec2::splat(1.0 + 0.35 * beat.powi(3)))
    });
    if named {
        ui.title(ui.data.words.get("hud-breath"), font::LABEL)
            .one_line();
    }
    ui.bar(color::ACCENT, size::BAR_MEDIUM, move |world| {
        left(world) / run(world).day.setup().kit.breath
    })
    .grow();
    let mut slot = ui
        .row(space::NONE)
        .justify(JustifyContent::End)
        .min_width(size::COUNT_COLUMN)
        .rigid();
    let clock = slot.bold("", font::LABEL).one_line().saying(
        move |world| (left(world) * 10.0).ceil(),
        |words, &tenths| words.fixed(tenths / 10.0, 1),
    );
    clock.bind(is_low, |&low, node| {
        node.insert(TextColor(if low { color::TEXT_BAD } else { color::TEXT }));
    });
}

/// In toggle mode nothing is held, so the screen must say that stomping is on.
fn toggle(ui: &mut Ui) {
    if ui.data.prefs.stomp_mode == StompMode::Toggle {
        ui.row(space::NONE).justify(JustifyContent::End).follow(
            |world| run(world).stomping,
            |ui, &on| {
                if on {
                    let text = ui.data.words.get("hud-toggle-on");
                    let mut pill = ui.pill(space::S).fill(color::PANEL_GOOD).popping();
                    pill.icon("upgrades/stomp", size::ICON_M);
                    pill.title(text, font::LABEL);
                }
            },
        );
    }
}
