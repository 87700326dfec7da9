//! The title, over the living homestead that the ending shares.

use art::backdrop::{Backdrop, WINDMILL_HUB};
use bevy::prelude::*;

use super::parts::shy_page;
use super::{Screen, add_view};
use crate::action::Action;
use crate::app::Step;
use crate::calendar::Calendar;
use crate::locale::Words;
use crate::look::palette::{CREAM, GOLD};
use crate::look::{Depth, Scene, Sprites};
use crate::outside::Platform;
use crate::overlays::{PauseTab, Setting};
use crate::profile::{Prefs, Scores};
use crate::ui::{Style, Toast, Ui};
use crate::viewport::Viewport;

pub(super) fn plugin(app: &mut App) {
    add_view(app, Screen::Title, draw);
    app.add_systems(OnEnter(Screen::Title), populate);
    app.add_systems(OnEnter(Screen::Ending), populate);
    app.add_systems(Update, live.in_set(Step::Show));
}

fn draw(ui: &mut Ui) {
    let (words, farm, compact) = (&ui.kit.words, &ui.kit.farm, ui.kit.viewport.is_compact());
    let platform = *ui.world.resource::<Platform>();
    let mut page = shy_page(ui)
        .as_column(if compact { 10.0 } else { 34.0 })
        .centred();
    page.column(0.0)
        .centred()
        .entering(Vec2::new(0.0, -120.0))
        .with(|ui| {
            ui.title(words.get("game-title"), if compact { 62.0 } else { 96.0 })
                .outlined(GOLD, if compact { 4.5 } else { 6.5 })
                .text_centred();
            ui.title(
                words.get("title-tagline"),
                if compact { 21.0 } else { 26.0 },
            )
            .outlined(CREAM, 2.6)
            .text_centred();
        });
    let gap = if compact { 8.0 } else { 12.0 };
    let mut menu = page
        .column(gap)
        .width(430.0)
        .entering(Vec2::new(0.0, 160.0));
    menu.main_button(
        Action::Continue,
        if farm.days_played == 0 {
            "title-play"
        } else {
            "title-continue"
        },
    );
    menu.grid(2, gap)
        .node(|node| node.min_height = px(58))
        .with(|ui| {
            ui.button(
                Action::Go(Screen::Arcade),
                Style::Good,
                Some("icons/star"),
                "arcade-title",
            );
            ui.button(
                Action::Go(Screen::Daily),
                Style::Good,
                Some("icons/calendar"),
                "daily-title",
            )
            .with(|ui| {
                // A streak that today's board would keep alive.
                let (scores, today) = (
                    ui.world.resource::<Scores>(),
                    ui.world.resource::<Calendar>().today,
                );
                if scores.streak(today) > 0 && !scores.days.contains_key(&today.date) {
                    ui.badge("!");
                }
            });
        });
    menu.grid(2, gap)
        .node(|node| node.min_height = px(58))
        .with(|ui| {
            if valley::story::is_open(farm) {
                ui.button(
                    Action::Go(Screen::Valley),
                    Style::Good,
                    Some("icons/valley"),
                    "valley-title",
                );
            } else {
                ui.key_button("valley-title", Style::Unavailable, Some("icons/lock"))
                    .does(|world| {
                        let text = world
                            .resource::<Words>()
                            .counted("valley-shut", valley::story::OPENS_AFTER_FIELD);
                        world.write_message(Toast::new("icons/lock", text));
                    });
            }
            ui.button(
                Action::Go(Screen::Ranch),
                Style::Good,
                Some("icons/house"),
                "ranch-title",
            );
        });
    menu.grid(2, gap).with(|ui| {
        ui.button(
            Action::Pause(PauseTab::Help),
            Style::Plain,
            Some("icons/help"),
            "pause-tab-help",
        );
        ui.button(
            Action::Pause(PauseTab::Settings),
            Style::Plain,
            Some("icons/gear"),
            "pause-tab-settings",
        );
    });
    if !compact {
        page.child().height(70.0);
    }

    let corner = UiRect {
        right: px(18),
        bottom: px(16),
        ..UiRect::AUTO
    };
    let is_creator = |world: &World| world.resource::<Prefs>().creator_mode;
    ui.column(8.0)
        .pinned(corner)
        .follow(is_creator, move |ui, &is_creator| {
            if is_creator {
                ui.button(
                    Action::Go(Screen::Workshop),
                    Style::Plain,
                    Some("icons/wrench"),
                    "workshop-title",
                );
            }
            ui.button(
                Action::Step(Setting::Language, 1),
                Style::Plain,
                Some("icons/globe"),
                "language-name",
            );
            if platform != Platform::Browser {
                let quit = ui.button(
                    Action::Quit,
                    Style::Plain,
                    Some("icons/door"),
                    "button-quit",
                );
                // Back leaves an app from its first screen, but Esc must not.
                if platform == Platform::Phone {
                    quit.way_back();
                }
            }
        });
    let corner = UiRect {
        left: px(14),
        bottom: px(10),
        ..UiRect::AUTO
    };
    ui.bold(concat!("v", env!("CARGO_PKG_VERSION")), 15.0)
        .outlined(CREAM, 1.6)
        .pinned(corner);
}

#[derive(Component)]
enum Life {
    Sails,
    Cloud {
        speed: f32,
        start: f32,
    },
    /// Breathes and rocks on the spot.
    Stands {
        pace: f32,
        size: f32,
    },
    Hops {
        floor: f32,
        pace: f32,
    },
}

fn populate(
    mut commands: Commands,
    sprites: Res<Sprites>,
    screen: Res<State<Screen>>,
    mut scene: ResMut<Scene>,
) {
    let ending = *screen.get() == Screen::Ending;
    scene.set_if_neq(Scene(Some(if ending {
        Backdrop::Celebration
    } else {
        Backdrop::Homestead
    })));
    let mut add = |name: &str, drop: f32, at: Vec3, life: Life| {
        let look = sprites.posed(sprites.pose(name, drop), Color::WHITE);
        commands.spawn((
            look,
            Transform::from_translation(at),
            life,
            DespawnOnExit(*screen.get()),
        ));
    };
    let standing = |x, y| Depth::Standing.at(Vec2::new(x, y));
    add(
        "farm/windmill_sails",
        0.0,
        standing(WINDMILL_HUB.0, -WINDMILL_HUB.1),
        Life::Sails,
    );
    for (name, start, y, speed) in [
        ("farm/cloud1", -480.0, 262.0, 7.0),
        ("farm/cloud2", 290.0, 300.0, 4.0),
        ("farm/cloud2", -1000.0, 215.0, 10.0),
    ] {
        if !ending {
            add(
                name,
                0.0,
                Depth::Ground.at(Vec2::new(start, y)),
                Life::Cloud { speed, start },
            );
        }
    }
    let grandpa = if ending {
        "people/grandpa_cheer"
    } else {
        "people/grandpa"
    };
    add(
        grandpa,
        178.0,
        standing(-415.0, -322.0),
        Life::Stands {
            pace: if ending { 6.0 } else { 1.8 },
            size: 0.95,
        },
    );
    add(
        "animals/hen_stand",
        25.0,
        standing(215.0, -225.0),
        Life::Hops {
            floor: -225.0,
            pace: 2.3,
        },
    );
    add(
        "animals/hen_peck",
        25.0,
        standing(455.0, -262.0),
        Life::Stands {
            pace: 7.0,
            size: 1.0,
        },
    );
    if !ending {
        add(
            "plants/weed",
            30.0,
            standing(-170.0, -325.0),
            Life::Hops {
                floor: -325.0,
                pace: 3.1,
            },
        );
        add(
            "plants/mushroom",
            30.0,
            standing(355.0, -335.0),
            Life::Stands {
                pace: 2.6,
                size: 1.15,
            },
        );
        add(
            "plants/burr",
            30.0,
            standing(-105.0, -295.0),
            Life::Stands {
                pace: 3.3,
                size: 1.0,
            },
        );
    }
}

fn live(mut living: Query<(&Life, &mut Transform)>, viewport: Res<Viewport>, time: Res<Time>) {
    let now = time.elapsed_secs_wrapped();
    for (life, mut transform) in &mut living {
        match *life {
            Life::Sails => transform.rotation = Quat::from_rotation_z(-0.5 * now),
            Life::Cloud { speed, start } => {
                let span = viewport.world().x + 240.0;
                transform.translation.x =
                    (start + speed * now + span / 2.0).rem_euclid(span) - span / 2.0;
            }
            Life::Stands { pace, size } => {
                transform.scale = Vec3::new(size, size * (1.0 + 0.012 * (pace * now).sin()), 1.0);
                transform.rotation = Quat::from_rotation_z(0.015 * (0.5 * pace * now).sin());
            }
            Life::Hops { floor, pace } => {
                transform.translation.y = floor + 45.0 * ((pace * now).sin() - 0.75).max(0.0);
            }
        }
    }
}
