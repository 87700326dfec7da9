//! The cards round the board. Their columns hold to the window's edges and never cover a plot.

use bevy::prelude::*;
use save::StompMode;
use weeding::Coins;

use super::sounds::LOW_BREATH;
use super::{Run, hints, mission};
use crate::action::Action;
use crate::look::palette::{BLUSH, DEEP_LEAF, DEEP_RED, INK, LEAF, MINT, RED, SKY};
use crate::overlays::PauseTab;
use crate::screens::field_heading;
use crate::screens::parts::top_left;
use crate::ui::Ui;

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
    let (viewport, attempt) = (ui.kit.viewport, run(ui.world).attempt.clone());
    let (compact, world_to_ui) = (viewport.is_compact(), viewport.scale / viewport.ui_scale);
    let margin = if compact { 10.0 } else { 22.0 };
    // The board is centred in the window, wherever the notch is.
    let beside =
        viewport.window.x / 2.0 - viewport.safe.top_left.x.max(viewport.safe.bottom_right.x);
    let width = (beside / viewport.ui_scale - BOARD_WIDTH * world_to_ui / 2.0 - margin - 6.0)
        .min(WIDEST_COLUMN);
    let above_board = (viewport.window.y / 2.0 - viewport.safe.top_left.y) / viewport.ui_scale
        - BOARD_TOP * world_to_ui;
    let breath_on_top = above_board >= BREATH_HEIGHT + 16.0 && !compact;

    let left = ui.column(margin * 0.6).width(width).pinned(UiRect {
        bottom: px(margin),
        ..top_left(margin, margin)
    });
    left.entering(Vec2::new(-320.0, 0.0)).with(|ui| {
        match &attempt {
            Some(attempt) => mission::card(ui, attempt),
            None => {
                wallet(ui, compact);
                field(ui, compact);
            }
        }
        hints::draw(ui);
    });
    let right = ui.column(margin * 0.6).width(width).pinned(UiRect {
        top: px(margin),
        right: px(margin),
        ..UiRect::AUTO
    });
    right.entering(Vec2::new(320.0, 0.0)).with(|ui| {
        ui.row(0.0)
            .justify(JustifyContent::End)
            .icon_button(Action::Pause(PauseTab::Status), "icons/pause")
            .size(Vec2::splat(viewport.target().max(58.0)));
        if !breath_on_top {
            ui.card(0.0)
                .as_row(8.0)
                .pad(10.0, 8.0)
                .with(|ui| breath(ui, false));
        }
        attempt
            .iter()
            .for_each(|attempt| mission::replay_card(ui, attempt));
        boss(ui);
        toggle(ui);
    });
    if breath_on_top {
        let top = UiRect {
            top: px(above_board - BREATH_HEIGHT - 12.0),
            bottom: Val::Auto,
            ..UiRect::ZERO
        };
        let mut row = ui
            .row(0.0)
            .centred()
            .pinned(top)
            .entering(Vec2::new(0.0, -90.0));
        row.pill(10.0)
            .pad(18.0, 0.0)
            .size(Vec2::new(480.0, BREATH_HEIGHT))
            .with(|ui| breath(ui, true));
    }
}

fn wallet(ui: &mut Ui, compact: bool) {
    let start = (run(ui.world).wallet_at_dawn + run(ui.world).day.tally().collected).get();
    let mut card = ui
        .card(0.0)
        .as_row(10.0)
        .pad(12.0, if compact { 4.0 } else { 10.0 });
    card.icon("icons/coin", if compact { 38.0 } else { 54.0 })
        .insert(Purse);
    let mut amounts = card.column(0.0).grow();
    let today = |world: &World| run(world).day.tally().collected;
    let total = move |world: &World| (run(world).wallet_at_dawn + today(world)).get();
    amounts
        .bold("", if compact { 24.0 } else { 33.0 })
        .one_line()
        .counting(start, total, |words, amount| {
            words.coins(Coins::new(amount))
        });
    let gained = amounts
        .bold("", if compact { 15.0 } else { 17.0 })
        .color(DEEP_LEAF);
    gained.saying(
        move |world| today(world).get().floor(),
        |words, &amount| words.about("hud-today", &words.coins(Coins::new(amount))),
    );
}

fn field(ui: &mut Ui, compact: bool) {
    let (farm, rules) = (&ui.kit.farm, &ui.kit.rules);
    let (before, goal, king) = (farm.pulled, farm.field_goal(rules), farm.king_is_due(rules));
    let pulled =
        move |world: &World| before.saturating_add(run(world).day.tally().total_pulled().into());
    let mut card = if compact {
        ui.card(3.0).pad(12.0, 8.0)
    } else {
        ui.card(5.0)
    };
    if !compact {
        field_heading(&mut card, 25.0);
    }
    card.bar(LEAF, if compact { 18.0 } else { 22.0 }, move |world| {
        pulled(world) as f64 / goal as f64
    });
    card.row(0.0).justify(JustifyContent::End).note("").saying(
        pulled,
        move |words, &pulled| match (king, pulled >= goal) {
            (true, _) => words.get("hud-beat-the-king"),
            (false, true) => words.get("hud-field-done"),
            (false, false) => words.progress("field-progress", pulled, goal),
        },
    );
}

fn breath(ui: &mut Ui, named: bool) {
    let left = |world: &World| run(world).day.breath();
    let is_low = move |world: &World| left(world) <= LOW_BREATH;
    ui.icon("icons/breath", 32.0).moving(move |world| {
        let beat = if is_low(world) {
            left(world).fract() as f32
        } else {
            0.0
        };
        UiTransform::from_scale(Vec2::splat(1.0 + 0.35 * beat.powi(3)))
    });
    if named {
        ui.title(ui.kit.words.get("hud-breath"), 21.0).one_line();
    }
    ui.bar(SKY, 22.0, move |world| {
        left(world) / run(world).day.setup().kit.breath
    })
    .grow();
    let mut slot = ui
        .row(0.0)
        .justify(JustifyContent::End)
        .node(|node| node.min_width = px(46))
        .rigid();
    let clock = slot.bold("", 21.0).one_line().saying(
        move |world| (left(world) * 10.0).ceil(),
        |words, &tenths| words.fixed(tenths / 10.0, 1),
    );
    clock.bind(is_low, |&low, node| {
        node.insert(TextColor(if low { DEEP_RED } else { INK }));
    });
}

fn boss(ui: &mut Ui) {
    let visitor = |world: &World| run(world).day.boss().map(|boss| (boss.kind, boss.king));
    ui.column(0.0).follow(visitor, |ui, &visitor| {
        let Some((kind, king)) = visitor else { return };
        let (words, compact) = (&ui.kit.words, ui.kit.viewport.is_compact());
        let mut card = ui
            .card(6.0)
            .fill(BLUSH)
            .pad(if compact { 10.0 } else { 16.0 }, 10.0)
            .popping(0.0);
        card.row(8.0).with(|ui| {
            ui.icon("icons/crown", if compact { 28.0 } else { 42.0 });
            let mut names = ui.column(0.0).grow();
            if !compact {
                names.caption(&words.get("hud-infestation"));
            }
            names
                .title(words.boss(kind, king), if compact { 18.0 } else { 22.0 })
                .color(DEEP_RED);
        });
        card.bar(RED, 22.0, |world| {
            run(world)
                .day
                .boss()
                .map_or(0.0, |boss| boss.health / boss.full_health)
        });
        if !compact {
            card.text(words.get("hud-swarm-tip"), 16.0);
        }
    });
}

/// In toggle mode nothing is held, so the screen must say that stomping is on.
fn toggle(ui: &mut Ui) {
    if ui.kit.prefs.stomp_mode == StompMode::Toggle {
        ui.row(0.0).justify(JustifyContent::End).follow(
            |world| run(world).stomping,
            |ui, &on| {
                if on {
                    let text = ui.kit.words.get("hud-toggle-on");
                    let mut pill = ui.pill(6.0).fill(MINT).popping(0.0);
                    pill.icon("upgrades/stomp", 30.0);
                    pill.title(text, 19.0);
                }
            },
        );
    }
}
