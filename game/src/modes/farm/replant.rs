//! Before replanting: what you lose, what you keep and what you gain.

use bevy::prelude::*;
use save::{Hint, Milestone};
use synth::Effect;
use weeding::{Shop, Situation, Stat};

use crate::core::{Overlay, Screen, set_overlay};
use crate::graphics::theme::{color, font, size, space};
use crate::menus::{dialog, dialog_heading, yes_or_no};
use crate::services::audio::Sound;
use crate::state::{Learned, Rules, Story, back_up};
use crate::ui::{Style, Ui, add_overlay};

pub(super) fn plugin(app: &mut App) {
    add_overlay(app, Overlay::Replant, default(), draw);
}

fn replant(world: &mut World) {
    if back_up(world, Milestone::Replant) {
        let rules = world.resource::<Rules>().clone();
        world.resource_mut::<Story>().replant(&rules);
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
    let keepsakes = (farm.tin.worn.len() + farm.tin.shelf.len()) as u64;
    lose.extend((keepsakes > 0).then(|| {
        (
            "icons/keepsake",
            words.counted("replant-lose-keepsakes", keepsakes),
        )
    }));
    let kept = [
        ("icons/seed", "seeds"),
        ("icons/jar", "bank"),
        ("icons/trophy", "goals"),
        ("icons/letter", "story"),
        ("icons/star", "challenges"),
    ];
    let keep = kept
        .into_iter()
        .chain(farm.has_garden(rules).then_some(("icons/trowel", "garden")))
        .map(|(icon, name)| (icon, words.get(&format!("replant-keep-{name}"))))
        .collect();
    let mut gain = vec![
        (
            "icons/seed",
            words.about("number-gain", &words.seeds(now.replant_seeds(rules))),
        ),
        (
            "icons/coin",
            growth("replant-gain-coins", Stat::CoinMultiplier),
        ),
        (
            "plants/stump",
            growth("replant-gain-toughness", Stat::Difficulty),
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
    let later = Situation {
        field: farm.field.next(),
        ..now.clone()
    }
    .replant_seeds(rules);
    dialog(ui, size::DIALOG_XL, |ui| {
        dialog_heading(
            ui,
            "icons/sprout",
            words.counted("replant-question", next_harvest.harvest.number()),
        );
        ui.scroll("replant", true, space::L, |ui| {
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
