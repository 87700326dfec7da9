//! What the benchmark shows.

use bevy::prelude::*;
use bots::{Campaign, Hand, Player};
use strum::{Display, VariantArray};
use weeding::day::Day;
use weeding::{Coins, Farm};

use super::chain::Chain;
use super::report::Report;
use crate::core::{Overlay, Screen, Step};
use crate::graphics::theme::material;
use crate::graphics::{BackdropSprite, CurrentBackdrop, Particle, Particles, Space};
use crate::harness::catalogue::{is_into, seasoned};
use crate::harness::farms::played_until;
use crate::harness::ranch_entries::{BUSIEST, viewed};
use crate::modes::farm::day::run::Run;
use crate::state::{Packs, Prefs, Rules, Story, install_profile};
use crate::ui::Surface;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        fill_the_air
            .run_if(resource_exists::<Crowded>)
            .in_set(Step::Show),
    );
    app.add_systems(Last, hide_sprites.run_if(resource_exists::<Bare>));
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Display, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub(super) enum Workload {
    /// A cleared window.
    Blank,
    /// The worst that a day gets: 9×9, every plot full, the King, 140 particles and the HUD.
    Infestation,
    /// The same without the interface, and then with nothing but the backdrop: where the time goes.
    WithoutHud,
    BackdropOnly,
    /// A ripe garden bursting, link by link, among as many particles as there can be.
    Chain,
    /// The whole tree, with halos and shines.
    Barn,
    /// Level 3's busiest view, with everything broken.
    Ranch,
    /// A pack of 10,000 items, scrolled by a row in every frame.
    Workshop,
}

/// While this exists, every particle that dies is replaced.
#[derive(Resource)]
struct Crowded;

fn fill_the_air(mut particles: Particles) {
    while particles.room() > 0 {
        let at = Vec2::new(
            particles.between(-290.0, 290.0),
            particles.between(-320.0, 260.0),
        );
        let velocity = Vec2::new(particles.between(-90.0, 90.0), 150.0);
        let seconds = particles.between(0.4, 0.8);
        particles.one(
            "fx/leaf",
            Particle {
                velocity,
                seconds,
                gravity: 500.0,
                spin: 5.0,
                ..Particle::new(Space::World, at, material::FOLIAGE)
            },
        );
    }
}

fn go(world: &mut World, screen: Screen) {
    world.resource_mut::<NextState<Screen>>().set(screen);
}

/// While this exists, no sprite is drawn but the backdrop.
#[derive(Resource)]
struct Bare;

fn hide_sprites(mut all: Query<&mut InheritedVisibility, (With<Sprite>, Without<BackdropSprite>)>) {
    all.iter_mut()
        .for_each(|mut it| *it = InheritedVisibility::HIDDEN);
}

fn hand_over(world: &mut World, skip: u32) {
    let mut run = world.resource_mut::<Run>();
    run.hand_over(Hand::new(Player::Casual.skill(), 1));
    run.skip(skip);
}

impl Workload {
    pub(super) fn all(breakdown: bool) -> Vec<Self> {
        Self::VARIANTS
            .iter()
            .copied()
            .filter(|scene| breakdown || !matches!(scene, Self::WithoutHud | Self::BackdropOnly))
            .collect()
    }

    /// Sets the scene up over its first frames, and keeps it so.
    pub(super) fn hold(self, world: &mut World, age: u32) {
        // Losing focus would pause it.
        NextState::set_if_neq(&mut world.resource_mut(), Overlay::None);
        let rules = world.resource::<Rules>().clone();
        match (self, age) {
            (Self::Blank, 1) => {
                let shown: Vec<Entity> = world
                    .query_filtered::<Entity, With<DespawnOnExit<Screen>>>()
                    .iter(world)
                    .collect();
                shown
                    .into_iter()
                    .for_each(|entity| _ = world.despawn(entity));
                world.insert_resource(CurrentBackdrop(None));
            }
            (Self::Infestation, 1) => {
                install_profile(world, seasoned(played_until(&rules, Farm::king_is_due)));
                go(world, Screen::Day);
            }
            (Self::Infestation, 2) => {
                // Nothing dies and dusk never comes, so every frame is the fullest.
                let mut setup = world.resource::<Story>().plan_day(&rules);
                setup
                    .plants
                    .values_mut()
                    .for_each(|plant| plant.health *= 1e6);
                setup
                    .infestation
                    .iter_mut()
                    .for_each(|boss| boss.boss_health *= 1e6);
                setup.kit.breath = 1e5;
                world.resource_mut::<Run>().day = Day::new(setup);
                hand_over(world, 900);
                world.insert_resource(Crowded);
            }
            (Self::WithoutHud, 1) => {
                let mut roots = world
                    .query_filtered::<&mut Visibility, (With<Node>, With<DespawnOnExit<Screen>>)>();
                roots
                    .iter_mut(world)
                    .for_each(|mut visibility| *visibility = Visibility::Hidden);
            }
            (Self::BackdropOnly, 1) => world.insert_resource(Bare),
            (Self::Chain, 1) => {
                world.remove_resource::<Bare>();
                install_profile(world, seasoned(played_until(&rules, is_into(5))));
                Chain::choose(world);
                go(world, Screen::Day);
            }
            (Self::Chain, _) => Chain::repeat(world),
            (Self::Barn, 1) => {
                world.remove_resource::<Crowded>();
                install_profile(
                    world,
                    seasoned(Farm {
                        coins: Coins::new(1e6),
                        ..played_until(&rules, is_into(4))
                    }),
                );
                go(world, Screen::Barn);
            }
            (Self::Ranch, 1) => viewed(3, BUSIEST, false).begin(world),
            (Self::Workshop, 1) => {
                let items = (0..10_000).map(|index| {
                    serde_json::json!({
                        "key": format!("item_{index}"),
                        "name": format!("Item {index}"),
                        "icon": "stone",
                    })
                });
                let pack = serde_json::json!({ "items": items.collect::<Vec<_>>() }).to_string();
                Packs::replace(
                    world,
                    "large.json",
                    world
                        .resource::<Packs>()
                        .with("large.json", Some(pack.into())),
                );
                world.resource_mut::<Prefs>().creator_mode = true;
                go(world, Screen::Workshop);
            }
            (Self::Workshop, _) => {
                world
                    .query::<&mut Surface>()
                    .iter_mut(world)
                    .for_each(|mut it| it.asked.pan.y -= 68.0);
            }
            _ => {}
        }
    }
}

/// Days one after another, each with its summary and its barn, a few frames of each.
pub(super) struct Soak {
    days: u32,
    frame: u32,
    farms: Vec<Farm>,
}

impl Soak {
    const FRAMES_A_DAY: u32 = 18;
    const DAYS_A_READING: u32 = 25;

    pub(super) fn new(days: u32) -> Self {
        Self {
            days,
            frame: 0,
            farms: Vec::new(),
        }
    }

    /// Says whether there is more to do.
    pub(super) fn step(&mut self, world: &mut World, report: &mut Report) -> bool {
        if self.frame == 0 {
            let rules = world.resource::<Rules>().clone();
            let mut campaign = Campaign::new(&rules, Player::Casual.skill(), 1);
            let next_dawn = |_| {
                campaign.play_day();
                if campaign.farm.ending_due {
                    campaign.replant();
                }
                Farm {
                    mail: Vec::new(),
                    ending_due: false,
                    ..campaign.farm.clone()
                }
            };
            self.farms = (0..self.days).map(next_dawn).collect();
        }
        let day = self.frame / Self::FRAMES_A_DAY;
        let moment = self.frame % Self::FRAMES_A_DAY;
        self.frame += 1;
        if moment == 0 && day > 0 && (day.is_multiple_of(Self::DAYS_A_READING) || day == self.days)
        {
            report.note_memory(day);
        }
        let Some(farm) = self.farms.get(day as usize) else {
            return false;
        };
        match moment {
            0 => {
                install_profile(world, seasoned(farm.clone()));
                go(world, Screen::Day);
            }
            1 => hand_over(world, 200),
            10 => world.resource_mut::<Run>().skip(u16::MAX.into()),
            11 => go(world, Screen::Summary),
            14 => go(world, Screen::Barn),
            _ => {}
        }
        true
    }
}
