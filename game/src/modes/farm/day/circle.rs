//! The player's circle, and the hoe that swings in time with its strikes.

use bevy::prelude::*;
use weeding::Garment;

use super::run::{Phase, Pilot, Run};
use super::{BOARD_CENTRE, Showing, for_today};
use crate::core::{Overlay, Screen, Step};
use crate::graphics::theme::color;
use crate::graphics::{Depth, Sprites, image_of};
use crate::services::input::{Intent, Pointer};
use crate::services::viewport::Viewport;
use crate::state::Prefs;
use crate::ui::Prepare;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Day), appear.after(Prepare));
    app.add_systems(Update, (follow, wear_hat).in_set(Showing));
    app.add_systems(Update, hide_pointer.in_set(Step::Show));
}

/// The most pixels that the circle's picture takes across, whatever a tuning file makes its radius.
const MAX_PIXELS: f32 = 1024.0;

#[derive(Component)]
struct Ring;

#[derive(Component)]
struct Hoe;

#[derive(Component)]
struct Hat;

fn appear(
    mut commands: Commands,
    run: Res<Run>,
    sprites: Res<Sprites>,
    (viewport, prefs): (Res<Viewport>, Res<Prefs>),
    mut images: ResMut<Assets<Image>>,
) -> Result {
    let setup = run.day.setup();
    let radius = setup.kit.radius.clamp(1.0, 2.0 * setup.rules.board.size) as f32;
    let side = 2.0 * (radius + art::CIRCLE_MARGIN);
    let scale = (1.5 * viewport.sharpness()).min(MAX_PIXELS / side);
    let picture = art::dressed_circle(
        radius,
        radius * setup.rules.strike.strong_zone as f32,
        scale,
        prefs.looks.get(&Garment::Circle).copied(),
    )?;
    let sprite = Sprite {
        image: images.add(image_of(vec![picture])),
        custom_size: Some(Vec2::splat(side)),
        ..default()
    };
    commands.spawn((Ring, sprite, for_today()));
    commands.spawn((Hoe, sprites.sprite("fx/hoe"), for_today()));
    if let Some(hat) = prefs.looks.get(&Garment::Hat) {
        commands.spawn((Hat, sprites.sprite(&format!("hats/{hat}")), for_today()));
    }
    Ok(())
}

fn follow(
    ring: Single<(&mut Transform, &mut Sprite), With<Ring>>,
    mut hoe: Single<&mut Transform, (With<Hoe>, Without<Ring>)>,
    run: Res<Run>,
) {
    let (mut transform, mut sprite) = ring.into_inner();
    let (charge, presence) = match run.phase {
        Phase::Dawn { .. } => (0.5, 1.0),
        Phase::Work => (run.day.strike_charge() as f32, 1.0),
        Phase::Dusk { left } => (0.5, (left / super::run::DUSK).powi(3)),
    };
    let recoil = (1.0 - 4.0 * charge).max(0.0);
    *transform = Transform::from_translation(Depth::Circle.at(run.circle()))
        .with_scale(Vec3::splat(1.0 - 0.05 * recoil));
    let tint = color::TINT_NONE.mix(&color::TINT_SOAKED, run.day.lift().powi(3) as f32);
    sprite.color = tint.with_alpha(presence * (1.0 - 0.6 * run.day.stillness() as f32));

    // It rises slowly and falls fast, turning about the grip on the circle's rim.
    let raised = if charge < 0.8 {
        charge / 0.8
    } else {
        (1.0 - charge) / 0.2
    };
    let rotation = Quat::from_rotation_z(0.55 - 1.15 * raised);
    let grip = run.circle()
        + Vec2::new(0.8, 0.1) * run.day.setup().kit.radius as f32
        + Vec2::new(26.0, 0.0);
    let size = 0.8 * presence;
    let translation = Depth::Air.at(grip) + rotation * Vec3::new(-26.0, 26.0, 0.0) * size;
    **hoe = Transform {
        translation,
        rotation,
        scale: Vec3::new(-size, size, 1.0),
    };
}

/// At a tilt on the rim, opposite the hoe. It lifts with the boot.
fn wear_hat(mut hat: Single<&mut Transform, With<Hat>>, run: Res<Run>) {
    const TILT: f32 = 0.45;
    let out = run.day.setup().kit.radius as f32 + 12.0 + 10.0 * run.day.lift() as f32;
    let at = run.circle() + Vec2::from_angle(TILT).rotate(Vec2::Y * out);
    **hat =
        Transform::from_translation(Depth::Air.at(at)).with_rotation(Quat::from_rotation_z(TILT));
}

/// On the board the circle is the pointer.
fn hide_pointer(
    (window, mut intent): (Single<&Window>, ResMut<Intent>),
    (screen, overlay): (Res<State<Screen>>, Res<State<Overlay>>),
    (run, viewport): (Option<Res<Run>>, Res<Viewport>),
) {
    let live = run.filter(|run| {
        *screen.get() == Screen::Day
            && *overlay.get() == Overlay::None
            && !run.day.is_over()
            && matches!(run.pilot, Pilot::Player)
    });
    let on_board = live
        .zip(window.cursor_position())
        .is_some_and(|(run, pixel)| {
            (viewport.pixel_to_world(pixel) - BOARD_CENTRE)
                .abs()
                .max_element()
                < run.day.board().half_side() as f32
        });
    if on_board {
        intent.pointer = Pointer::Hidden;
    }
}
