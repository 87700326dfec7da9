//! What the day brought.

use bevy::prelude::*;
use synth::Effect;
use weeding::day::Tally;
use weeding::{Biome, Coins, Dusk};

use super::parts::shy_page;
use super::{Screen, add_view, plant_icon};
use crate::action::Action;
use crate::audio::Sound;
use crate::look::palette::{BLUSH, CREAM, DEEP_LEAF, GOLD, LEAF, MINT, STRAW};
use crate::ui::{Style, Ui};

pub(super) fn plugin(app: &mut App) {
    add_view(app, Screen::Summary, draw);
    app.add_systems(
        OnEnter(Screen::Summary),
        |summary: Res<Summary>, mut sounds: MessageWriter<Sound>| {
            sounds.write_batch(summary.dusk.cleared.then(|| Sound::of(Effect::Fanfare)));
        },
    );
}

#[derive(Resource, Clone)]
pub(super) struct Summary {
    pub(super) tally: Tally,
    pub(super) dusk: Dusk,
}

fn draw(ui: &mut Ui) {
    let Summary { tally, dusk } = ui.world.resource::<Summary>().clone();
    let (words, farm) = (&ui.kit.words, &ui.kit.farm);
    let content = |ui: &mut Ui| {
        ui.grid(2, 14.0).with(|ui| {
            ui.inset(4.0).with(|ui| earnings(ui, &tally));
            ui.inset(4.0).with(|ui| harvest(ui, &tally));
        });
        progress(ui, &dusk);
        news(ui, &tally, &dusk);
    };
    frame(
        ui,
        "icons/moon",
        words.counted("summary-title", farm.days_played),
        content,
        |ui| {
            // A letter or the ending must not be skipped past.
            if farm.next_letter().is_none() && !farm.ending_due && farm.days_played > 1 {
                ui.button(
                    Action::NewDay,
                    Style::Plain,
                    Some("icons/sun"),
                    "summary-next-day",
                )
                .width(240.0);
            }
            ui.main_button(
                Action::Continue,
                if farm.ending_due {
                    "summary-onward"
                } else {
                    "summary-to-barn"
                },
            )
            .width(330.0)
            .way_back();
        },
    );
}

/// A title over a card, with a row of buttons at its foot.
pub(super) fn frame(
    ui: &mut Ui,
    icon: &str,
    title: String,
    content: impl FnOnce(&mut Ui),
    buttons: impl FnOnce(&mut Ui),
) {
    let compact = ui.kit.viewport.is_compact();
    let mut page = shy_page(ui)
        .as_column(if compact { 4.0 } else { 12.0 })
        .centred()
        .pad(12.0, 10.0);
    page.row(12.0)
        .rigid()
        .entering(Vec2::new(0.0, -90.0))
        .with(|ui| {
            ui.icon(icon, if compact { 36.0 } else { 56.0 });
            ui.title(title, if compact { 32.0 } else { 52.0 })
                .outlined(CREAM, 4.0);
        });
    let width = (page.kit.viewport.room().x - 24.0).min(830.0);
    let card = page
        .card(14.0)
        .pad(22.0, if compact { 12.0 } else { 20.0 })
        .width(width)
        .yielding();
    let mut card = card.entering(Vec2::new(0.0, 180.0));
    card.scroll("summary", true, if compact { 8.0 } else { 14.0 }, content);
    card.row(12.0)
        .centred()
        .align(AlignItems::Stretch)
        .rigid()
        .with(buttons);
}

fn earnings(ui: &mut Ui, tally: &Tally) {
    let (words, collected) = (&ui.kit.words, tally.collected.get());
    ui.caption(&words.get("summary-earned"));
    ui.row(10.0).with(|ui| {
        ui.icon("icons/coin", 56.0).pulsing(0.04);
        let total = ui.bold("", 44.0).color(DEEP_LEAF).one_line();
        total.counting(
            0.0,
            move |_| collected,
            |words, amount| words.about("number-gain", &words.coins(Coins::new(amount))),
        );
    });
    if tally.seeds.get() > 0 {
        ui.remark(
            "icons/seed",
            words.about("number-gain", &words.seeds(tally.seeds)),
        );
    }
    for (icon, key, amount) in [
        ("icons/moon", "summary-lost", tally.lost),
        ("animals/ant_a", "summary-carried-off", tally.carried_off),
    ] {
        if amount.get() >= 1.0 {
            ui.fact(icon, words.get(key), words.coins(amount));
        }
    }
}

pub(super) fn harvest(ui: &mut Ui, tally: &Tally) {
    let words = &ui.kit.words;
    ui.caption(&words.get("summary-pulled"));
    if tally.pulled.is_empty() {
        ui.row(10.0).with(|ui| {
            ui.icon("plants/weed", 64.0).pulsing(0.04);
            ui.text(words.get("summary-nothing-pulled"), 18.0).grow();
        });
    }
    let mut kinds = ui.grid(3, 2.0);
    for (order, (&kind, &count)) in tally.pulled.iter().enumerate() {
        let mut cell = kinds.row(0.0).popping(0.1 + 0.06 * order as f32);
        cell.icon(&plant_icon(kind), 58.0);
        cell.bold(words.count(count), 22.0).one_line();
    }
}

fn progress(ui: &mut Ui, dusk: &Dusk) {
    let (words, opened_at) = (&ui.kit.words, ui.opened_at());
    let biome = Biome::of(&ui.kit.rules, ui.kit.farm.world_seed, dusk.field);
    let [from, to] = [dusk.pulled_before, dusk.pulled_after]
        .map(|pulled| pulled as f64 / dusk.field_goal as f64);
    let mut block = ui.column(6.0);
    block.row(8.0).with(|ui| {
        ui.icon("icons/flag", 30.0);
        ui.title(words.biome(biome.name), 23.0).grow();
        ui.note(words.progress(
            "field-progress",
            dusk.pulled_after.min(dusk.field_goal),
            dusk.field_goal,
        ))
        .one_line();
    });
    block.bar(LEAF, 24.0, move |world| {
        let through = (world.resource::<Time>().elapsed_secs() - opened_at - 0.2) / 0.7;
        from + (to - from) * f64::from(EaseFunction::CubicOut.sample_clamped(through))
    });
}

fn news(ui: &mut Ui, tally: &Tally, dusk: &Dusk) {
    let (words, farm) = (&ui.kit.words, &ui.kit.farm);
    let ready = farm.goals_ready() as u64;
    let items = [
        (
            dusk.cleared,
            "icons/check",
            words.get("summary-cleared"),
            GOLD,
        ),
        (
            tally.boss_beaten,
            "icons/crown",
            words.get("summary-boss-beaten"),
            MINT,
        ),
        (
            tally.boss_came && !tally.boss_beaten,
            "icons/cross",
            words.get("summary-boss-left"),
            BLUSH,
        ),
        (
            tally.boss_beaten && valley::story::is_open(farm),
            "icons/chest",
            words.get("summary-valley-chest"),
            MINT,
        ),
        (
            dusk.cleared
                && farm.harvest.number() == 1
                && dusk.field.number() == valley::story::OPENS_AFTER_FIELD,
            "icons/valley",
            words.get("summary-valley-open"),
            GOLD,
        ),
        (
            farm.king_is_due(&ui.kit.rules),
            "icons/crown",
            words.get("summary-king-next"),
            BLUSH,
        ),
        (
            dusk.best_day,
            "icons/star",
            words.get("summary-best-day"),
            MINT,
        ),
        (
            ready > 0,
            "icons/trophy",
            words.counted("summary-goals", ready),
            STRAW,
        ),
    ];
    news_pills(ui, items);
}

/// Each item is whether it applies, an icon, a text and a colour.
pub(super) fn news_pills<const N: usize>(ui: &mut Ui, items: [(bool, &str, String, Color); N]) {
    let mut shown = items
        .into_iter()
        .filter(|item| item.0)
        .enumerate()
        .peekable();
    if shown.peek().is_some() {
        let mut row = ui.row(8.0).centred().wrapping();
        for (order, (_, icon, text, color)) in shown {
            let mut pill = row
                .pill(7.0)
                .fill(color)
                .pad(12.0, 3.0)
                .popping(0.3 + 0.12 * order as f32);
            pill.icon(icon, 26.0);
            pill.title(text, 19.0).one_line();
        }
    }
}
