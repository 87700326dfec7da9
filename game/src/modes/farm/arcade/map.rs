//! The winding map. Only the regions and levels in view exist, so it can go on for ever.

use art::backdrop::Region;
use bevy::prelude::*;
use weeding::day::Stars;
use weeding::{Challenge, Level, Tuning};

use super::{CARD_WIDTH, Chosen, Stop, press_level};
use crate::core::{Host, Screen, Step};
use crate::graphics::theme::{TextSize, color, size, space};
use crate::graphics::{CurrentBackdrop, Depth, baking_scale, image_of};
use crate::services::viewport::Viewport;
use crate::state::{ArcadeProgress, Rules};
use crate::ui::{Edges, Prepare, Surface, Ui, stars};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<MapView>();
    app.add_systems(OnEnter(Screen::Arcade), enter.after(Prepare));
    app.add_systems(
        Update,
        (scroll, lay_regions)
            .chain()
            .run_if(in_state(Screen::Arcade))
            .in_set(Step::Show),
    );
}

const BOSS_HEIGHT: f32 = 104.0;
const STARS_BELOW: Vec2 = Vec2::new(90.0, 26.0);

const STOP: f32 = 66.0;
const BOSS_STOP: f32 = 84.0;
const WHEEL_UNITS: f64 = 150.0;
/// How far past the next level to win the map scrolls.
const LOOK_AHEAD: u32 = 12;

/// How far along the map the middle of the open area is, in world units.
#[derive(Resource, Clone, Copy, Default)]
pub(crate) struct MapView {
    at: f64,
    goal: f64,
}

#[derive(Component)]
struct OpenArea;

#[derive(Component)]
struct Tile(u32);

fn region_width(tuning: &Tuning) -> f64 {
    Region::width(tuning.arcade.region).into()
}

/// How far along the map a level is, and how far below the middle.
fn place_of(tuning: &Tuning, level: Level) -> (f64, f32) {
    let (x, y) = Region::stop(tuning.arcade.region, level.index() % tuning.arcade.region);
    (
        (f64::from(level.region(tuning)) + 0.5) * region_width(tuning) + f64::from(x),
        y,
    )
}

/// How far along the map the middle of the window is: the level's card takes the right side.
fn centre(view: &MapView, viewport: &Viewport) -> f64 {
    view.at + f64::from(CARD_WIDTH / 2.0 * viewport.ui_scale / viewport.scale)
}

fn regions_in_view(
    view: &MapView,
    viewport: &Viewport,
    tuning: &Tuning,
) -> std::ops::RangeInclusive<u32> {
    let reach = f64::from(viewport.world().x) / 2.0 + 60.0;
    let region_at = |offset: f64| ((centre(view, viewport) + offset) / region_width(tuning)) as u32;
    region_at(-reach)..=region_at(reach)
}

fn enter(
    mut view: ResMut<MapView>,
    mut current_backdrop: ResMut<CurrentBackdrop>,
    chosen: Res<Chosen>,
    rules: Res<Rules>,
) {
    current_backdrop.set_if_neq(CurrentBackdrop(None));
    let at = place_of(&rules, chosen.0).0;
    *view = MapView { at, goal: at };
}

fn scroll(
    (mut view, mut area): (ResMut<MapView>, Single<&mut Surface, With<OpenArea>>),

    (rules, progress, viewport, time): (Res<Rules>, Res<ArcadeProgress>, Res<Viewport>, Res<Time>),
) {
    let asked = std::mem::take(&mut area.asked);

    // The map has no left of its start, so the window's edge stops there.
    let first = f64::from(viewport.world().x) / 2.0 - (centre(&view, &viewport) - view.at);
    let last = place_of(
        &rules,
        Level::new(progress.frontier().number().saturating_add(LOOK_AHEAD)),
    )
    .0
    .max(first);
    let dragged = f64::from(asked.pan.x * viewport.ui_scale / viewport.scale);
    view.goal = (view.goal - dragged - f64::from(asked.wheel) * WHEEL_UNITS).clamp(first, last);
    let eased = view.goal + (view.at - view.goal) * (-12.0 * time.delta_secs_f64()).exp();
    view.at = if dragged != 0.0 || (eased - view.goal).abs() < 0.2 {
        view.goal
    } else {
        eased.max(first)
    };
}

fn turn_page(world: &mut World, by: i8) {
    let half_a_region = region_width(world.resource::<Rules>()) / 2.0;
    world.resource_mut::<MapView>().goal += f64::from(by) * half_a_region;
}

fn lay_regions(
    mut commands: Commands,
    mut tiles: Query<(Entity, &Tile, &mut Transform)>,
    (view, viewport, rules, host): (Res<MapView>, Res<Viewport>, Res<Rules>, Res<Host>),
    mut images: ResMut<Assets<Image>>,
) -> Result {
    let place = |region: u32| {
        let x =
            ((f64::from(region) + 0.5) * region_width(&rules) - centre(&view, &viewport)) as f32;
        Transform::from_translation(Depth::Backdrop.at(Vec2::X * x) + Vec3::Z * (region % 2) as f32)
    };
    let wanted = regions_in_view(&view, &viewport, &rules);
    let mut laid = Vec::new();
    for (entity, &Tile(region), mut transform) in &mut tiles {
        // A neighbour is kept, so that wavering at a river does not bake it again and again.
        if viewport.is_changed()
            || region.saturating_add(1) < *wanted.start()
            || region > wanted.end().saturating_add(1)
        {
            commands.entity(entity).despawn();
        } else {
            *transform = place(region);
            laid.push(region);
        }
    }
    for region in wanted.filter(|region| !laid.contains(region)) {
        let biome = Challenge::Arcade(Level::new(
            region.saturating_mul(rules.arcade.region).saturating_add(1),
        ))
        .biome(&rules);
        let size = Vec2::new(region_width(&rules) as f32, viewport.world().y);
        let drawing = Region {
            seed: region.into(),
            scenery: biome.scenery,
            palette: biome.palette,
            levels: rules.arcade.region,
        };
        let image = images.add(image_of(vec![
            drawing.bake(size.y, baking_scale(size, &viewport, *host))?,
        ]));
        // A hair wider, so that no gap opens between two.
        commands.spawn((
            Tile(region),
            Sprite {
                image,
                custom_size: Some(size + 1.0),
                ..default()
            },
            place(region),
            DespawnOnExit(Screen::Arcade),
        ));
    }
    Ok(())
}

/// The part of the screen that drags the map, with a button to each side.
pub(super) fn controls(ui: &mut Ui) {
    let mut area = ui
        .row(space::M)
        .grow()
        .surface()
        .insert(OpenArea)
        .pad(space::XL, space::L)
        .align(AlignItems::End)
        .justify(JustifyContent::Center);
    area.icon_button("icons/chevron_left")
        .on_press(|world| turn_page(world, -1))
        .width(size::BUTTON_SQUAT);
    area.icon_button("icons/chevron_right")
        .on_press(|world| turn_page(world, 1))
        .width(size::BUTTON_SQUAT);
}

pub(super) fn stops(ui: &mut Ui) {
    let in_view = |world: &World| {
        regions_in_view(
            world.resource(),
            world.resource(),
            world.resource::<Rules>(),
        )
    };
    ui.cover()
        .bleeding(Edges::All)
        .clipping()
        .panned_elsewhere()
        .follow(in_view, |ui, regions| {
            let each = ui.data.rules.arcade.region;
            for index in regions.start().saturating_mul(each)
                ..regions.end().saturating_add(1).saturating_mul(each)
            {
                stop(ui, Level::new(index + 1));
            }
        });
}

fn stop(ui: &mut Ui, level: Level) {
    let data = ui.data;
    let progress = ui.world.resource::<ArcadeProgress>();
    let best = progress.0.0.get(&level).copied();
    let frontier = progress.frontier();
    let (x, y) = place_of(&data.rules, level);
    let boss = Challenge::Arcade(level).setup(&data.rules).infestation;
    let side = if boss.is_some() { BOSS_STOP } else { STOP };
    let frame = ui
        .child()
        .square(side)
        .placed(Vec2::ZERO)
        .moving(move |world| {
            let viewport = world.resource::<Viewport>();
            let at = Vec2::new((x - centre(world.resource(), viewport)) as f32, y) * viewport.scale
                / viewport.ui_scale;
            UiTransform::from_xy(px(at.x), px(at.y))
        });
    frame.with(|ui| {
        let chosen = move |world: &World| {
            UiTransform::from_scale(Vec2::splat(f32::from(
                world.resource::<Chosen>().0 == level,
            )))
        };
        ui.icon("fx/halo", side * 1.6)
            .placed(Vec2::ZERO)
            .moving(chosen);
        if let Some(boss) = boss {
            ui.icon(&format!("bosses/{}", boss.kind), BOSS_HEIGHT)
                .placed(Vec2::new(0.0, -0.82 * side));
        } else if level == frontier {
            let marker = ui
                .icon("people/grandpa_portrait", size::ICON_XXXL)
                .placed(Vec2::new(0.0, -0.92 * side));
            marker.animated(|age| UiTransform::from_xy(px(0), px(-7.0 * (3.0 * age).sin().abs())));
        }
        let (face, ink) = match (best, level <= frontier) {
            (_, false) => (color::INACTIVE, color::TEXT_ON_DARK),
            (Some(best), _) if best.stars == Stars::ALL => (color::REWARD, color::TEXT_ON_COLOR),
            (Some(_), _) => (color::DONE, color::TEXT_ON_COLOR),
            (None, true) => (
                if boss.is_some() {
                    color::DANGER
                } else {
                    color::CURRENT
                },
                color::TEXT_ON_COLOR,
            ),
        };
        let disc = ui
            .child()
            .square(side)
            .round(size::CORNER_ROUND)
            .fill(face)
            .border(size::BORDER, color::OUTLINE)
            .centred()
            .control(&format!("level/{}", level.number()))
            .insert(Stop(level))
            .on_press(move |world| press_level(world, level));
        let number = data.words.count(level.number());
        let size = TextSize::nearest((side * 1.25 / number.len().max(3) as f32).round());
        disc.lip(size::LIP)
            .title(number, size)
            .outlined(ink)
            .one_line();
        let mut below = ui
            .row(space::NONE)
            .centred()
            .size(STARS_BELOW)
            .placed(Vec2::new(0.0, side / 2.0 + 6.0));
        match best {
            Some(best) => _ = stars(&mut below, best.stars, size::ICON_S),
            None if level > frontier => _ = below.icon("icons/lock", size::ICON_S),
            None => {}
        }
    });
}
