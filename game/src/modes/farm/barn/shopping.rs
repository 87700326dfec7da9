//! Selecting, buying, undoing and claiming, and the show that goes with each.

use bevy::prelude::*;
use save::Hint;
use synth::Effect;
use weeding::{Farm, Kind, Offer, Shop, Tier, Tuning, Upgrade};

use super::node::tier_color;
use super::{BarnTab, Purse};
use crate::core::{Current, Screen, Step};
use crate::graphics::theme::{color, material};
use crate::graphics::{Particle, Particles, Shake, Space};
use crate::services::audio::Sound;
use crate::services::input::{Device, Intent};
use crate::services::locale::Words;
use crate::services::viewport::Viewport;
use crate::state::{Learned, Receipts, Rules, Story};
use crate::ui::{Control, ControlId, Focus, Prepare, Toast, Ui, bounds};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Deal>().init_resource::<Selection>();
    app.add_systems(OnEnter(Screen::Barn), select_first_purchase.in_set(Prepare));
    app.add_systems(OnExit(Screen::Barn), |mut tab: ResMut<BarnTab>| {
        *tab = default();
    });
    app.add_systems(
        Update,
        select.run_if(in_state(Screen::Barn)).in_set(Step::Act),
    );
    app.add_systems(
        Update,
        celebrate.run_if(on_message::<Deal>).in_set(Step::Show),
    );
}

/// In pixels: a mouse that has gone this far is being moved.
const STIRRED: f32 = 12.0;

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
    /// Under a tuning that lacks the one selected, the first that the tab sells.
    pub(crate) fn of(&self, tab: BarnTab, rules: &Tuning) -> Option<Upgrade> {
        let selected = match tab {
            BarnTab::Upgrades | BarnTab::Garden => self.tree,
            BarnTab::Goals => return None,
            BarnTab::Bank => self.bank,
        };
        [selected]
            .into_iter()
            .chain(selected.shop().upgrades())
            .find(|&upgrade| rules.sells(upgrade))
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
    Claimed(Kind),
    Refused,
}

/// An upgrade's node in the tree, or its jar at the bank.
#[derive(Component)]
struct Sells(Upgrade);

fn upgrade_control(upgrade: Upgrade) -> String {
    format!("upgrade/{upgrade}")
}

pub(super) fn claim_control(kind: Kind) -> String {
    format!("claim/{kind}")
}

impl Ui<'_> {
    /// Makes this node select an upgrade, and buy it.
    pub(super) fn selling(self, upgrade: Upgrade) -> Self {
        self.control(&upgrade_control(upgrade))
            .insert(Sells(upgrade))
            .without_click()
            .on_press(move |world| press_upgrade(world, upgrade))
    }
}

/// Until something has been bought, the barn opens on what can be. It never opens on what is
/// finished or locked while there is something to save for.
fn select_first_purchase(
    (story, rules, learned): (Res<Story>, Res<Rules>, Res<Learned>),
    mut selection: ResMut<Selection>,
) {
    let is_affordable = |&it: &Upgrade| matches!(story.offer(&rules, it), Offer::Affordable(_));
    if let Some(upgrade) = story
        .tree(&rules)
        .find(is_affordable)
        .filter(|_| !learned.contains(&Hint::Buy))
    {
        selection.set(upgrade);
    }
    let price = |it: Upgrade| match story.offer(&rules, it) {
        Offer::Affordable(price) | Offer::TooDear(price) => Some((it, price.amount())),
        Offer::Locked(_) | Offer::Maxed => None,
    };
    let cheapest = story
        .tree(&rules)
        .filter_map(price)
        .min_by(|a, b| a.1.total_cmp(&b.1));
    if let (None, Some((upgrade, _))) = (price(selection.tree), cheapest) {
        selection.set(upgrade);
    }
}

fn select(
    focus: Res<Focus>,
    nodes: Query<(&Control, &Sells)>,
    mut selection: ResMut<Selection>,
    (current, intent): (Current, Res<Intent>),
    mut resting_at: Local<Option<Vec2>>,
) {
    if current.screen.is_changed() {
        selection.tapped = None;
    }
    // A mouse that only happens to lie over a node as the barn opens has not chosen it.
    if current.has_changed() {
        *resting_at = intent.mouse_at;
    }
    resting_at.take_if(|&mut at| intent.mouse_at.is_none_or(|now| now.distance(at) > STIRRED));
    let pointed_at = focus
        .hovered
        .filter(|_| resting_at.is_none())
        .or(focus.ring());
    if let Some((_, sells)) = nodes
        .iter()
        .find(|(control, _)| Some(control.id) == pointed_at)
    {
        selection.set(sells.0);
    }
}

/// A finger cannot hover, so its first tap only selects.
fn press_upgrade(world: &mut World, upgrade: Upgrade) {
    let mut selection = world.resource_mut::<Selection>();
    selection.set(upgrade);
    let is_second_tap = selection.tapped.replace(upgrade) == Some(upgrade);
    if is_second_tap || world.resource::<Intent>().device != Device::Touch {
        buy_upgrade(world, upgrade, 1);
    }
}

pub(super) fn buy_upgrade(world: &mut World, upgrade: Upgrade, levels: u32) {
    let rules = world.resource::<Rules>().clone();
    let tier = |world: &World| {
        Tier::at(
            &rules,
            upgrade,
            world.resource::<Story>().levels.get(upgrade),
        )
    };
    let before = tier(world);
    if with_receipts(world, |receipts, farm| {
        receipts.buy_up_to(farm, &rules, upgrade, levels)
    }) == 0
    {
        world.write_message(Deal::Refused);
        return;
    }
    let now = world.resource::<Time>().elapsed_secs();
    world.resource_mut::<Learned>().insert(Hint::Buy);
    world.resource_mut::<Selection>().bought = Some((upgrade, now));
    let new_tier = tier(world).filter(|&tier| Some(tier) != before);
    world.write_message(Deal::Bought { upgrade, new_tier });
}

pub(super) fn rebuy(world: &mut World) {
    let rules = world.resource::<Rules>().clone();
    let levels = with_receipts(world, |receipts, farm| receipts.rebuy(farm, &rules));
    let text = world.resource::<Words>().counted("toast-rebought", levels);
    world.write_message(Toast::new("icons/tree", text));
    world.write_message(Sound::of(Effect::Buy));
}

pub(super) fn undo_purchase(world: &mut World) {
    let undone = with_receipts(world, |receipts, farm| receipts.undo(farm));
    world.write_message_batch(undone.map(Deal::Undone));
}

pub(super) fn claim_goal(world: &mut World, kind: Kind) {
    world.resource_mut::<Story>().claim(kind);
    world.write_message(Deal::Claimed(kind));
}

fn with_receipts<T>(world: &mut World, deal: impl FnOnce(&mut Receipts, &mut Farm) -> T) -> T {
    world.resource_scope(|world, mut receipts: Mut<Receipts>| {
        deal(&mut receipts, &mut world.resource_mut::<Story>())
    })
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
    let from = |name: &str, color| {
        let found = controls
            .iter()
            .find(|(control, ..)| control.id == ControlId::of(name));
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
                let node = |color| from(&upgrade_control(upgrade), color);
                particles.ring(
                    80.0,
                    Particle {
                        seconds: 0.4,
                        ..node(material::PUFF)
                    },
                );
                particles.burst("fx/spark", 8, 230.0, node(material::SPARK));
                particles.burst("fx/leaf", 5, 200.0, node(material::FOLIAGE));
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
                let name = words.upgrade(upgrade);
                let tier = words.get(&format!("tier-{tier}"));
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
            Deal::Claimed(kind) => {
                let home = Some(centre(purse.0, purse.1));
                particles.burst(
                    "icons/coin",
                    12,
                    260.0,
                    Particle {
                        home,
                        scale: (0.5, 0.7),
                        ..from(&claim_control(kind), color::TINT_NONE)
                    },
                );
                Effect::Star
            }
            Deal::Refused => Effect::Refuse,
        };
        sounds.write(Sound::of(effect));
    }
}
