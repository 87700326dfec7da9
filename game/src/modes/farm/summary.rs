//! What the day brought.

use bevy::prelude::*;
use save::Hint;
use synth::Effect;
use weeding::day::Tally;
use weeding::{Biome, Coins, Dusk};

use super::homestead::basket;
use super::widgets::plant_icon;
use crate::core::{Screen, ScreenSpec, go_to};
use crate::graphics::theme::{color, font, motion, size, space};
use crate::menus::continue_story;
use crate::services::audio::Sound;
use crate::state::Learned;
use crate::ui::{Style, Ui, add_screen, news_pills, report_page};

pub(super) fn plugin(app: &mut App) {
    add_screen(
        app,
        Screen::Summary,
        ScreenSpec {
            follows_play: true,
            ..ScreenSpec::to(synth::Song::Barn)
        },
        draw,
    );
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
    let words = &ui.data.words;
    let farm = &ui.data.farm;
    let content = |ui: &mut Ui| {
        ui.grid(2, space::L).with(|ui| {
            ui.inset(space::XS).with(|ui| earnings(ui, &tally, &dusk));
            ui.inset(space::XS).with(|ui| harvest(ui, &tally));
        });
        progress(ui, &dusk);
        if let Some(site) = farm
            .site_in_hand(&ui.data.rules)
            .filter(|_| dusk.mended.is_none())
        {
            let needs = farm.basket(&ui.data.rules, site);
            let mut row = ui.row(space::L);
            row.title(words.get(&format!("site-{site}")), font::LABEL)
                .one_line();
            for need in needs {
                basket::line(&mut row.row(space::XS).grow(), need, |_, _| 0);
            }
        }
        news(ui, &tally, &dusk);
        if !ui.world.resource::<Learned>().contains(&Hint::Gather) && tally.lost.get() >= 1.0 {
            ui.remark("people/grandpa_portrait", words.get("summary-gather"));
        }
    };
    report_page(
        ui,
        "icons/moon",
        words.counted("summary-title", farm.days_played),
        content,
        |ui| {
            if !farm.has_news(&ui.data.rules) && farm.days_played > 1 {
                ui.button("summary-next-day", Style::Plain, Some("icons/sun"))
                    .named("new-day")
                    .on_press(|world| go_to(world, Screen::Day))
                    .width(size::BUTTON_WIDE);
            }
            ui.main_button(if farm.ending_due {
                "summary-onward"
            } else {
                "summary-to-barn"
            })
            .named("continue")
            .on_press(continue_story)
            .width(size::BUTTON_WIDEST)
            .way_back();
        },
    );
}

fn earnings(ui: &mut Ui, tally: &Tally, dusk: &Dusk) {
    let words = &ui.data.words;
    let collected = tally.collected.get();
    ui.caption(&words.get("summary-earned"));
    ui.row(space::M).with(|ui| {
        ui.icon("icons/coin", size::ICON_XXL).pulsing(motion::PULSE);
        let total = ui.bold("", font::BANNER).color(color::TEXT_GOOD).one_line();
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
        ("icons/trophy", "summary-claimed", dusk.claimed),
        ("animals/ant_a", "summary-carried-off", tally.carried_off),
        (
            "people/grandpa_portrait",
            "summary-pocket-money",
            Coins::new(dusk.pocket_money.get().ceil()),
        ),
    ] {
        if amount.get() >= 1.0 {
            ui.fact(icon, words.get(key), words.coins(amount));
        }
    }
    if tally.garden.crops_lost > 0 {
        ui.fact(
            "pests/mole",
            words.get("summary-crops-lost"),
            words.count(tally.garden.crops_lost),
        );
    }
}

pub(super) fn harvest(ui: &mut Ui, tally: &Tally) {
    let words = &ui.data.words;
    ui.caption(&words.get("summary-pulled"));
    if tally.pulled.is_empty() {
        ui.row(space::M).with(|ui| {
            ui.icon("plants/weed", size::ICON_XXXL)
                .pulsing(motion::PULSE);
            ui.text(words.get("summary-nothing-pulled"), font::BODY)
                .grow();
        });
    }
    let pulled = tally.pulled.iter();
    counts(ui, pulled.map(|(&kind, &count)| (plant_icon(kind), count)));
}

/// Pictures, each with how many there were of it.
pub(super) fn counts(ui: &mut Ui, counts: impl Iterator<Item = (String, u32)>) {
    let words = &ui.data.words;
    let mut kinds = ui.grid(3, space::XXS);
    for (order, (icon, count)) in counts.enumerate() {
        let mut cell = kinds
            .row(space::NONE)
            .popping_after(motion::in_turn(order) / 2.0);
        cell.icon(&icon, size::ICON_XXL);
        cell.bold(words.count(count), font::SUBHEADING).one_line();
    }
}

fn progress(ui: &mut Ui, dusk: &Dusk) {
    let words = &ui.data.words;
    let opened_at = ui.opened_at();
    let biome = Biome::of(&ui.data.rules, ui.data.farm.world_seed, dusk.field);
    let [from, to] = [dusk.pulled_before, dusk.pulled_after]
        .map(|pulled| pulled as f64 / dusk.field_goal as f64);
    let mut block = ui.column(space::S);
    block.row(space::M).with(|ui| {
        ui.icon("icons/flag", size::ICON_M);
        ui.title(words.biome(biome.name), font::SUBHEADING).grow();
        ui.note(words.progress(
            "field-progress",
            dusk.pulled_after.min(dusk.field_goal),
            dusk.field_goal,
        ))
        .one_line();
    });
    block.bar(color::PROGRESS, size::BAR_MEDIUM, move |world| {
        let through = (world.resource::<Time>().elapsed_secs() - opened_at - 0.2) / 0.7;
        from + (to - from) * f64::from(EaseFunction::CubicOut.sample_clamped(through))
    });
}

fn news(ui: &mut Ui, tally: &Tally, dusk: &Dusk) {
    let words = &ui.data.words;
    let farm = &ui.data.farm;
    let ready = farm.goals_ready() as u64;
    let site = dusk
        .mended
        .map_or(String::new(), |site| words.get(&format!("site-{site}")));
    let items = [
        (
            dusk.mended.is_some(),
            "icons/house",
            words.with("summary-mended", &[("name", &site)]),
            color::REWARD,
        ),
        (
            dusk.was_helped,
            "upgrades/basket",
            words.get("summary-helped"),
            color::PANEL_GOOD,
        ),
        (
            super::homestead::has_news(ui),
            "icons/tent",
            words.get("summary-fair"),
            color::REWARD,
        ),
        (
            dusk.cleared,
            "icons/check",
            words.get("summary-cleared"),
            color::REWARD,
        ),
        (
            tally.boss_beaten,
            "icons/crown",
            words.get("summary-boss-beaten"),
            color::PANEL_GOOD,
        ),
        (
            tally.garden.guards_broken > 0,
            "guards/crown",
            words.get("summary-crown"),
            color::PANEL_GOOD,
        ),
        (
            dusk.keepsake,
            "icons/keepsake",
            words.get("summary-keepsake"),
            color::REWARD,
        ),
        (
            tally.garden.best_chain > 1,
            "icons/chain",
            words.counted("summary-best-chain", tally.garden.best_chain),
            color::PANEL_GOOD,
        ),
        (
            tally.boss_came && !tally.boss_beaten,
            "icons/cross",
            words.get("summary-boss-left"),
            color::PANEL_BAD,
        ),
        (
            tally.boss_beaten && valley::story::is_open(farm),
            "icons/chest",
            words.get("summary-valley-chest"),
            color::PANEL_GOOD,
        ),
        (
            dusk.cleared
                && farm.harvest.number() == 1
                && dusk.field.number() == valley::story::OPENS_AFTER_FIELD,
            "icons/valley",
            words.get("summary-valley-open"),
            color::REWARD,
        ),
        (
            farm.king_is_due(&ui.data.rules),
            "icons/crown",
            words.get(if farm.tin.king_tries > 0 {
                "summary-king-tires"
            } else {
                "summary-king-next"
            }),
            color::PANEL_BAD,
        ),
        (
            dusk.best_day,
            "icons/star",
            words.get("summary-best-day"),
            color::PANEL_GOOD,
        ),
        (
            ready > 0,
            "icons/trophy",
            words.counted("summary-goals", ready),
            color::INSET,
        ),
    ];
    news_pills(ui, items);
}
