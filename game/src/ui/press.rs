//! What a control does: it carries its own handler.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::sync::Arc;

use bevy::ecs::message::MessageCursor;
use bevy::prelude::*;
use synth::Effect;

use super::binding::Kept;
use super::builder::Ui;
use super::controls::{Control, Focus};
use crate::core::{Overlay, Screen, go_to, set_overlay};
use crate::services::audio::Sound;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Used>().add_message::<PauseRequested>();
}

/// A control is known by its name, so that the focus finds it again after its panel is redrawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct ControlId(u64);

impl ControlId {
    pub(crate) fn of(name: &str) -> Self {
        Self(BuildHasherDefault::<DefaultHasher>::new().hash_one(name))
    }
}

#[derive(Message, Clone, Copy, Debug)]
pub(crate) enum Used {
    Pressed(ControlId),
    Slid(ControlId, Slide),
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Slide {
    /// Dragged to this share of its length.
    To(f32),
    /// Nudged down or up by one step.
    By(i8),
}

/// A key, a button or the system has asked for the pause menu.
#[derive(Message)]
pub(crate) struct PauseRequested;

#[derive(Component, Clone)]
pub(crate) struct Handler(Arc<dyn Fn(&mut World) + Send + Sync>);

impl Handler {
    pub(crate) fn new(handler: impl Fn(&mut World) + Kept) -> Self {
        Self(Arc::new(handler))
    }

    pub(crate) fn run(&self, world: &mut World) {
        self.0(world);
    }
}

#[derive(Component, Clone)]
pub(crate) struct SlideHandler(pub(super) Arc<dyn Fn(&mut World, Slide) + Send + Sync>);

/// Its handler makes a sound of its own.
#[derive(Component)]
struct Quiet;

impl Ui<'_> {
    /// For a control.
    pub(crate) fn on_press(self, handler: impl Fn(&mut World) + Kept) -> Self {
        self.insert(Handler::new(handler))
    }

    /// For a control whose handler makes a sound of its own.
    pub(crate) fn without_click(self) -> Self {
        self.insert(Quiet)
    }

    /// For a control that only goes to a screen.
    pub(crate) fn leads_to(self, screen: Screen) -> Self {
        self.named(&format!("go/{screen}"))
            .on_press(move |world| go_to(world, screen))
    }

    /// For a control that only opens an overlay.
    pub(crate) fn opens(self, overlay: Overlay) -> Self {
        self.named(&format!("open/{overlay}"))
            .on_press(move |world| set_overlay(world, overlay))
    }
}

pub(super) fn run_handlers(
    world: &mut World,
    mut cursor: Local<MessageCursor<Used>>,
    controls: &mut QueryState<(Entity, &Control)>,
) {
    let uses: Vec<Used> = cursor.read(world.resource()).copied().collect();
    for used in uses {
        let (Used::Pressed(id) | Used::Slid(id, _)) = used;
        let layer = world.resource::<Focus>().layer;
        let found = controls
            .iter(world)
            .find(|(_, control)| control.id == id && Some(control.layer) == layer);
        match (found, used) {
            (Some((entity, _)), Used::Pressed(_)) => press(world, entity),
            (Some((entity, _)), Used::Slid(_, slide)) => {
                if let Some(handler) = world.get::<SlideHandler>(entity).cloned() {
                    handler.0(world, slide);
                }
            }
            (None, _) => {}
        }
    }
}

fn press(world: &mut World, control: Entity) {
    if world.get::<Quiet>(control).is_none() {
        world.write_message(Sound::of(Effect::Click));
    }
    if let Some(handler) = world.get::<Handler>(control).cloned() {
        handler.run(world);
    }
}
