//! Before replanting: what you lose, what you keep and what you gain.

use bevy::prelude::*;
use save::{Hint, Milestone};
use synth::Effect;
use weeding::{Shop, Situation, Stat};

use super::{Notices, Overlay, add_view, choice, dialog, heading, on_confirm};
use crate::audio::Sound;
use crate::look::palette::{BLUSH, DEEP_LEAF, DEEP_RED, INK, MINT, STRAW};
use crate::profile::{Learned, Rules, Store, Story, WholeProfile};
use crate::screens::Screen;
use crate::ui::{Style, Ui};

pub(super) fn plugin(app: &mut App) {
    add_view(app, Overlay::Replant, draw);
    on_confirm(app, Overlay::Replant, replant);
}

fn replant(
    mut commands: Commands,
    profile: WholeProfile,
    (mut store, mut notices): (ResMut<Store>, ResMut<Notices>),
    mut next: (ResMut<NextState<Overlay>>, ResMut<NextState<Screen>>),
    mut sounds: MessageWriter<Sound>,
) {
    if store.back_up(&profile.get(), Milestone::Replant, &mut notices) {
        commands.queue(|world: &mut World| {
            let rules = world.resource::<Rules>().clone();
            world.resource_mut::<Story>().replant(&rules);
            world.resource_mut::<Learned>().remove(&Hint::Replanting);
        });
        sounds.write(Sound::of(Effect::Fanfare));
        next.0.set(Overlay::None);
        NextState::set_if_neq(&mut next.1, Screen::Barn);
    }
}

fn draw(ui: &mut Ui) {
    let (words, farm, rules) = (&ui.kit.words, &ui.kit.farm, &ui.kit.rules);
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
    let lose = vec![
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
    let kept = [
        ("icons/seed", "seeds"),
        ("icons/jar", "bank"),
        ("icons/trophy", "goals"),
        ("icons/letter", "story"),
        ("icons/star", "challenges"),
    ];
    let keep = kept
        .map(|(icon, name)| (icon, words.get(&format!("replant-keep-{name}"))))
        .into();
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
    dialog(ui, 900.0, |ui| {
        heading(
            ui,
            "icons/sprout",
            words.counted("replant-question", next_harvest.harvest.number()),
        );
        ui.scroll("replant", true, 12.0, |ui| {
            ui.grid(3, 12.0).with(|ui| {
                for (key, lines, paper, ink) in [
                    ("replant-lose", lose, BLUSH, DEEP_RED),
                    ("replant-keep", keep, STRAW, INK),
                    ("replant-gain", gain, MINT, DEEP_LEAF),
                ] {
                    let mut column = ui.inset(7.0).fill(paper);
                    column.title(words.get(key), 23.0).color(ink);
                    for (icon, text) in lines {
                        column.remark(icon, text);
                    }
                }
            });
            ui.note(words.with("replant-gain-later", &[("seeds", &words.seeds(later))]))
                .text_centred();
        });
        choice(ui, "replant-cancel", "replant-confirm", Style::Good);
    });
}
