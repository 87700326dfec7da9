//! Selecting, buying, undoing and claiming, and the show that goes with each.

use bevy::prelude::*;
use save::Hint;
use synth::Effect;
use weeding::{Shop, Tier, Upgrade};

use super::node::tier_color;
use super::{BarnTab, Purse};
use crate::action::{Action, Pressed};
use crate::app::Step;
use crate::audio::Sound;
use crate::input::{Device, Intent};
use crate::locale::Words;
use crate::look::palette::{CREAM, GOLD, LEAF, WHITE};
use crate::look::{Particle, Particles, Shake, Space};
use crate::profile::{Learned, Receipts, Rules, Story};
use crate::rewind::Lingering;
use crate::screens::Screen;
use crate::ui::{Control, Focus, Toast, bounds};
use crate::viewport::Viewport;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Deal>().init_lingering::<Selection>();
    app.add_systems(OnExit(Screen::Barn), |mut tab: ResMut<BarnTab>| {
        *tab = default()
    });
    app.add_systems(
        Update,
        (select, deal)
            .chain()
            .run_if(in_state(Screen::Barn))
            .in_set(Step::Act),
    );
    app.add_systems(
        Update,
        celebrate.run_if(on_message::<Deal>).in_set(Step::Show),
    );
}

/// What the side panel shows on each tab.
#[derive(Resource)]
pub(crate) struct Selection {
    tree: Upgrade,
    bank: Upgrade,
    /// The latest purchase and its time, for its node's jump.
    pub(super) bought: Option<(Upgrade, f32)>,
    /// What a second tap would buy. Being selected from the start does not count as a first tap.
    tapped: Option<Upgrade>,
}

impl Default for Selection {
    fn default() -> Self {
        Self {
            tree: Upgrade::SharpHoe,
            bank: Upgrade::StrongRoots,
            bought: None,
            tapped: None,
        }
    }
}

impl Selection {
    pub(crate) fn of(&self, tab: BarnTab) -> Option<Upgrade> {
        match tab {
            BarnTab::Upgrades => Some(self.tree),
            BarnTab::Goals => None,
            BarnTab::Bank => Some(self.bank),
        }
    }

    pub(super) fn has(&self, upgrade: Upgrade) -> bool {
        [self.tree, self.bank].contains(&upgrade)
    }

    pub(crate) fn set(&mut self, upgrade: Upgrade) {
        *(if upgrade.shop() == Shop::Tree {
            &mut self.tree
        } else {
            &mut self.bank
        }) = upgrade;
    }
}

#[derive(Message, Clone, Copy)]
enum Deal {
    Bought {
        upgrade: Upgrade,
        new_tier: Option<Tier>,
    },
    Undone(Upgrade),
    Claimed(Action),
    Refused,
}

fn select(focus: Res<Focus>, mut selection: ResMut<Selection>, screen: Res<State<Screen>>) {
    if screen.is_changed() {
        selection.tapped = None;
    }
    if let Some(Action::Upgrade(upgrade)) = focus.hovered.or(focus.ring()) {
        selection.set(upgrade);
    }
}

fn deal(
    mut pressed: MessageReader<Pressed>,
    (mut story, mut receipts, mut learned): (ResMut<Story>, ResMut<Receipts>, ResMut<Learned>),
    (mut tab, mut selection): (ResMut<BarnTab>, ResMut<Selection>),
    (rules, intent, time): (Res<Rules>, Res<Intent>, Res<Time>),
    mut deals: MessageWriter<Deal>,
) {
    for &Pressed(action) in pressed.read() {
        let wanted = match action {
            Action::Upgrade(upgrade) => {
                selection.set(upgrade);
                let is_second_tap = selection.tapped.replace(upgrade) == Some(upgrade);
                (intent.device != Device::Touch || is_second_tap).then_some(upgrade)
            }
            Action::BuySelected => selection.of(*tab),
            _ => None,
        };
        if let Some(upgrade) = wanted {
            let tier = |story: &Story| Tier::at(&rules, upgrade, story.levels.get(upgrade));
            let before = tier(&story);
            deals.write(if receipts.buy(&mut story, &rules, upgrade).is_ok() {
                learned.insert(Hint::Buy);
                selection.bought = Some((upgrade, time.elapsed_secs()));
                Deal::Bought {
                    upgrade,
                    new_tier: tier(&story).filter(|&now| Some(now) != before),
                }
            } else {
                Deal::Refused
            });
        }
        match action {
            Action::BarnTab(chosen) => {
                *tab = chosen;
                if chosen == BarnTab::Bank && story.replant_offer(&rules).is_some() {
                    learned.insert(Hint::Replanting);
                }
            }
            Action::Undo => drop(deals.write_batch(receipts.undo(&mut story).map(Deal::Undone))),
            Action::Claim(kind) => {
                story.claim(kind);
                deals.write(Deal::Claimed(action));
            }
            Action::NewDay => drop(learned.insert(Hint::NewDay)),
            _ => {}
        }
    }
}

fn celebrate(
    mut deals: MessageReader<Deal>,
    (controls, purse): (
        Query<(&Control, &ComputedNode, &UiGlobalTransform)>,
        Single<(&ComputedNode, &UiGlobalTransform), With<Purse>>,
    ),
    (viewport, words): (Res<Viewport>, Res<Words>),
    (mut particles, mut shake): (Particles, ResMut<Shake>),
    (mut sounds, mut toasts): (MessageWriter<Sound>, MessageWriter<Toast>),
) {
    let centre = |node, transform| bounds(node, transform, &viewport).center() / viewport.ui_scale;
    let from = |action: Action, color| {
        let found = controls
            .iter()
            .find(|(control, ..)| control.action == action);
        Particle::new(
            Space::Interface,
            found.map_or(viewport.room() / 2.0, |(_, node, transform)| {
                centre(node, transform)
            }),
            color,
        )
    };
    for &deal in deals.read() {
        let effect = match deal {
            Deal::Bought { upgrade, new_tier } => {
                let node = |color| from(Action::Upgrade(upgrade), color);
                particles.ring(
                    80.0,
                    Particle {
                        seconds: 0.4,
                        ..node(CREAM)
                    },
                );
                particles.burst("fx/spark", 8, 230.0, node(GOLD));
                particles.burst("fx/leaf", 5, 200.0, node(LEAF));
                let Some(tier) = new_tier else {
                    sounds.write(Sound::of(Effect::Buy));
                    continue;
                };
                for (radius, seconds) in [(120.0, 0.55), (165.0, 0.75), (210.0, 0.95)] {
                    particles.ring(
                        radius,
                        Particle {
                            seconds,
                            ..node(tier_color(Some(tier)))
                        },
                    );
                }
                particles.burst(
                    "fx/confetti",
                    22,
                    340.0,
                    Particle {
                        seconds: 0.9,
                        ..node(tier_color(Some(tier)))
                    },
                );
                shake.at_least(9.0);
                let (name, tier) = (words.upgrade(upgrade), words.get(&format!("tier-{tier}")));
                toasts.write(Toast::new(
                    format!("upgrades/{upgrade}"),
                    words.with("toast-tier", &[("name", &name), ("tier", &tier)]),
                ));
                Effect::Star
            }
            Deal::Undone(upgrade) => {
                toasts.write(Toast::new(
                    "icons/undo",
                    words.with("toast-undone", &[("name", &words.upgrade(upgrade))]),
                ));
                Effect::Coin
            }
            Deal::Claimed(button) => {
                let home = Some(centre(purse.0, purse.1));
                particles.burst(
                    "icons/coin",
                    12,
                    260.0,
                    Particle {
                        home,
                        scale: (0.5, 0.7),
                        ..from(button, WHITE)
                    },
                );
                Effect::Star
            }
            Deal::Refused => Effect::Refuse,
        };
        sounds.write(Sound::of(effect));
    }
}
