//! How a screen or an overlay joins the game.

use bevy::prelude::*;

use super::builder::{Ui, view};
use super::placing::Edges;
use crate::core::{Overlay, OverlaySpec, Screen, ScreenSpec, Specs};
use crate::graphics::Layer;
use crate::graphics::theme::color;

/// On entering a screen or an overlay, sets up what its view reads.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Prepare;

/// Draws `draw` for as long as `screen` is showing.
pub(crate) fn add_screen(app: &mut App, screen: Screen, spec: ScreenSpec, draw: fn(&mut Ui)) {
    app.world_mut()
        .resource_mut::<Specs>()
        .screens
        .insert(screen, spec);
    let open = move |world: &mut World| {
        view(world, Layer::Screen, DespawnOnExit(screen), draw);
        view(world, Layer::Curtain, DespawnOnExit(screen), curtain);
    };
    app.add_systems(OnEnter(screen), open.after(Prepare));
}

pub(crate) fn add_overlay(app: &mut App, overlay: Overlay, spec: OverlaySpec, draw: fn(&mut Ui)) {
    app.world_mut()
        .resource_mut::<Specs>()
        .overlays
        .insert(overlay, spec);
    let open = move |world: &mut World| view(world, Layer::Overlay, DespawnOnExit(overlay), draw);
    app.add_systems(OnEnter(overlay), open.after(Prepare));
}

/// Every screen fades in. It takes input from its first frame, so the fade swallows nothing.
fn curtain(ui: &mut Ui) {
    const SECONDS: f32 = 0.22;
    let cover = ui.cover().bleeding(Edges::All);
    let opened_at = cover.opened_at();
    let alpha = move |world: &World| {
        (1.0 - (world.resource::<Time>().elapsed_secs() - opened_at) / SECONDS).max(0.0)
    };
    cover.bind(alpha, |&alpha, node| {
        node.insert(BackgroundColor(color::DARKNESS.with_alpha(alpha)));
    });
}
