//! Before replanting: what you lose, what you keep and what you gain.

use bevy::prelude::*;
use save::{Hint, Milestone};
use synth::Effect;
use weeding::{Farm, Hardship, Shop, Situation, Stat};

use crate::core::{Overlay, Screen, set_overlay};
use crate::graphics::theme::{color, font, size, space};
use crate::menus::{dialog, dialog_heading, yes_or_no};
use crate::services::audio::Sound;
use crate::state::{Learned, Rules, Story, back_up};
use crate::ui::{Prepare, Style, Ui, add_overlay};

pub(super) fn plugin(app: &mut App) {
    add_overlay(app, Overlay::Replant, default(), draw);
    app.init_resource::<NextYear>();
    app.add_systems(
        OnEnter(Overlay::Replant),
        (|mut year: ResMut<NextYear>| year.0 = 0).in_set(Prepare),
    );
}

/// The hard year that is chosen; 0 is an ordinary one.
#[derive(Resource, Default)]
struct NextYear(u8);

fn step_year(world: &mut World, by: i8) {
    let hardest = world.resource::<Story>().finale.hardest_open();
    let mut year = world.resource_mut::<NextYear>();
    year.0 = year.0.saturating_add_signed(by).min(hardest);
}

fn hard_years(ui: &mut Ui) {
    let inset = ui.inset(space::XS).fill(color::PANEL_INFO).rigid();
    inset.follow(
        |world| world.resource::<NextYear>().0,
        |ui, &year| {
            let words = &ui.data.words;
            let bonus = ui
                .data
                .rules
                .finale
                .as_ref()
                .map_or(0.0, |it| it.hard_bonus);
            let mut row = ui.row(space::M);
            row.icon("icons/snowflake", size::ICON_L);
            let about = match year {
                0 => words.get("hard-year-about"),
                _ => words.about(
                    "hard-year-bonus",
                    &words.signed_percent(100.0 * bonus * f64::from(year)),
                ),
            };
            row.bold(about, font::DETAIL).grow();
            row.stepper("hard-year", words.counted("hard-year", year), step_year)
                .width(size::BUTTON_WIDEST);
            for hardship in Hardship::ALL.iter().take(year.into()) {
                ui.remark("icons/warning", words.get(&format!("hardship-{hardship}")));
            }
        },
    );
}

fn replant(world: &mut World) {
    if back_up(world, Milestone::Replant) {
        let rules = world.resource::<Rules>().clone();
        let year = world.resource::<NextYear>().0;
        world.resource_mut::<Story>().replant_for(&rules, year);
        world.resource_mut::<Learned>().remove(&Hint::Replanting);
        world.write_message(Sound::of(Effect::Fanfare));
        set_overlay(world, Overlay::None);
        NextState::set_if_neq(&mut world.resource_mut(), Screen::Barn);
    }
}

fn draw(ui: &mut Ui) {
    let words = &ui.data.words;
    let farm = &ui.data.farm;
    let rules = &ui.data.rules;
    let now = farm.situation(rules);
    let next_harvest = Situation {
        harvest: farm.harvest.next(),
        ..now.clone()
    };
    let growth = |key: &str, stat| {
        // From a first field, where nothing has saturated.
        let [before, after] = [&now, &next_harvest].map(|of| {
            Situation {
                harvest: of.harvest,
                ..default()
            }
            .stat(rules, stat)
        });
        words.with(
            key,
            &[(
                "factor",
                &words.factor(after / before.max(f64::MIN_POSITIVE)),
            )],
        )
    };
    let levels = Shop::Tree
        .upgrades()
        .map(|upgrade| u64::from(farm.levels.get(upgrade)))
        .sum::<u64>();
    let mut lose = vec![
        (
            "icons/coin",
            words.about("replant-lose-coins", &words.coins(farm.coins)),
        ),
        ("icons/tree", words.counted("replant-lose-upgrades", levels)),
        (
            "icons/flag",
            words.counted("replant-lose-fields", farm.field.number()),
        ),
    ];
    let keepsakes =
        (farm.tin.worn.len() + farm.tin.shelf.len()) as u64 - u64::from(farm.heirloom().is_some());
    lose.extend((keepsakes > 0).then(|| {
        (
            "icons/keepsake",
            words.counted("replant-lose-keepsakes", keepsakes),
        )
    }));
    lose.push((
        "plants/stump",
        growth("replant-gain-toughness", Stat::Difficulty),
    ));
    let kept = [
        ("icons/seed", "seeds"),
        ("icons/jar", "bank"),
        ("icons/trophy", "goals"),
        ("icons/letter", "story"),
        ("icons/star", "challenges"),
    ];
    let mut keep: Vec<_> = kept
        .into_iter()
        .chain(farm.has_garden(rules).then_some(("icons/trowel", "garden")))
        .chain(
            farm.has_homestead(rules)
                .then_some(("icons/house", "homestead")),
        )
        .chain([("icons/valley", "valley")])
        .map(|(icon, name)| (icon, words.get(&format!("replant-keep-{name}"))))
        .collect();
    keep.extend(
        farm.heirloom()
            .map(|it| ("icons/keepsake", words.get(&format!("keepsake-{it}")))),
    );
    let mut gain = vec![
        (
            "icons/seed",
            words.about(
                "number-gain",
                &words.seeds(farm.replant_offer(rules).unwrap_or_default()),
            ),
        ),
        (
            "icons/coin",
            growth("replant-gain-coins", Stat::CoinMultiplier),
        ),
    ];
    let opening = rules
        .upgrades
        .iter()
        .filter(|(_, node)| node.harvest == next_harvest.harvest)
        .count();
    gain.extend((opening > 0).then(|| {
        (
            "upgrades/tractor",
            words.counted("replant-gain-gadgets", opening as u64),
        )
    }));
    let later = Farm {
        field: farm.field.next(),
        ..farm.clone()
    };
    let later = later.replant_offer(rules).unwrap_or_default();
    dialog(ui, size::DIALOG_XL, |ui| {
        dialog_heading(
            ui,
            "icons/sprout",
            words.counted("replant-question", next_harvest.harvest.number()),
        );
        ui.scroll("replant", true, space::L, |ui| {
            if farm.finale.hardest_open() > 0 {
                hard_years(ui);
            }
            ui.grid(3, space::L).with(|ui| {
                for (key, lines, paper, ink) in [
                    ("replant-lose", lose, color::PANEL_BAD, color::TEXT_BAD),
                    ("replant-keep", keep, color::INSET, color::TEXT),
                    ("replant-gain", gain, color::PANEL_GOOD, color::TEXT_GOOD),
                ] {
                    let mut column = ui.inset(space::S).fill(paper);
                    column.title(words.get(key), font::SUBHEADING).color(ink);
                    for (icon, text) in lines {
                        column.remark(icon, text);
                    }
                }
            });
            ui.note(words.with("replant-gain-later", &[("seeds", &words.seeds(later))]))
                .text_centred();
        });
        yes_or_no(
            ui,
            "replant-cancel",
            "replant-confirm",
            Style::Good,
            replant,
        );
    });
}
