//! Keeps nodes in step with the world. A binding reads a value each frame, and acts when it
//! changes.

use bevy::ecs::change_detection::Tick;
use bevy::prelude::*;

use super::builder::{Ui, ViewData};
use crate::core::Step;
use crate::graphics::spring;
use crate::graphics::theme::motion;
use crate::services::locale::Words;
use crate::services::pace::Pace;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, refresh.in_set(Step::Draw));
}

type Binding = Box<dyn FnMut(&mut World, Entity) + Send + Sync>;

#[derive(Component, Default)]
struct Bindings(Vec<Binding>);

/// Differs whenever the resource has been changed.
pub(crate) fn revision<R: Resource>(world: &World) -> Option<Tick> {
    world
        .get_resource_ref::<R>()
        .map(|resource| resource.last_changed())
}

/// What a binding can hold on to.
pub(crate) trait Kept: Send + Sync + 'static {}
impl<T: Send + Sync + 'static> Kept for T {}

impl Ui<'_> {
    pub(crate) fn bind<T: PartialEq + Kept>(
        self,
        mut read: impl FnMut(&World) -> T + Kept,
        write: impl Fn(&T, &mut EntityWorldMut) + Kept,
    ) -> Self {
        let mut last = None;
        self.run_and_keep(Box::new(move |world, entity| {
            let value = read(world);
            if last.as_ref() != Some(&value) {
                write(&value, &mut world.entity_mut(entity));
                last = Some(value);
                world.resource_mut::<Pace>().note_change();
            }
        }))
    }

    fn run_and_keep(self, mut binding: Binding) -> Self {
        binding(self.world, self.entity);
        self.world
            .entity_mut(self.entity)
            .entry::<Bindings>()
            .or_default()
            .get_mut()
            .0
            .push(binding);
        self
    }

    /// Draws this node's children, and again whenever the key changes.
    pub(crate) fn follow<T: PartialEq + Kept>(
        self,
        key: impl FnMut(&World) -> T + Kept,
        draw: impl Fn(&mut Ui, &T) + Kept,
    ) -> Self {
        let origin = self.origin;
        self.bind(key, move |key, node| {
            let entity = node.despawn_children().id();
            node.world_scope(|world| {
                let data = ViewData::of(world);
                draw(
                    &mut Ui {
                        world,
                        data: &data,
                        entity,
                        origin,
                    },
                    key,
                );
            });
        })
    }

    /// For a text node.
    pub(crate) fn saying<T: PartialEq + Kept>(
        self,
        read: impl FnMut(&World) -> T + Kept,
        say: impl Fn(&Words, &T) -> String + Kept,
    ) -> Self {
        self.bind(read, move |value, node| {
            let text = say(node.resource(), value);
            node.insert(Text(text));
        })
    }

    /// For a text node: counts up from `start` to an amount. It drops at once, so that it never
    /// shows more than there is.
    pub(crate) fn counting(
        self,
        start: f64,
        amount: impl Fn(&World) -> f64 + Kept,
        say: impl Fn(&Words, f64) -> String + Kept,
    ) -> Self {
        let mut shown = start;
        let read = move |world: &World| {
            let amount = amount(world);
            let seconds = world.resource::<Time>().delta_secs_f64();
            let gap = (amount - shown) * (-9.0 * seconds).exp();
            shown = if gap < (amount * 2e-3).max(0.5) {
                amount
            } else {
                amount - gap
            };
            shown.floor()
        };
        self.saying(read, move |words, &amount| say(words, amount))
    }

    pub(crate) fn moving(self, transform: impl FnMut(&World) -> UiTransform + Kept) -> Self {
        self.bind(transform, |&transform, node| {
            node.insert(transform);
        })
    }

    /// Moves by the seconds since its view opened, which a redraw does not restart.
    pub(crate) fn animated(self, transform: impl Fn(f32) -> UiTransform + Kept) -> Self {
        let opened_at = self.origin.opened_at;
        self.moving(move |world| transform(world.resource::<Time>().elapsed_secs() - opened_at))
    }

    /// Slides in from this far away as its view opens.
    pub(crate) fn entering(self, from: Vec2) -> Self {
        self.animated(move |age| {
            let offset = from * (1.0 - spring(age / motion::SLIDE));
            UiTransform::from_xy(px(offset.x), px(offset.y))
        })
    }

    /// Grows from nothing, starting now.
    pub(crate) fn popping(self) -> Self {
        self.popping_after(0.0)
    }

    pub(crate) fn popping_after(self, delay: f32) -> Self {
        let start = self.world.resource::<Time>().elapsed_secs() + delay;
        self.moving(move |world| {
            UiTransform::from_scale(Vec2::splat(spring(
                (world.resource::<Time>().elapsed_secs() - start) / motion::POP,
            )))
        })
    }

    /// Swells and shrinks gently, to draw the eye.
    pub(crate) fn pulsing(self, amount: f32) -> Self {
        self.animated(move |age| {
            UiTransform::from_scale(Vec2::splat(1.0 + amount * (age * motion::PULSE_PACE).sin()))
        })
    }
}

fn refresh(world: &mut World, bound: &mut QueryState<Entity, With<Bindings>>) {
    for entity in bound.iter(world).collect::<Vec<_>>() {
        // An earlier binding may have redrawn this node away.
        let Some(mut bindings) = world
            .get_mut::<Bindings>(entity)
            .map(|mut kept| std::mem::take(&mut kept.0))
        else {
            continue;
        };
        bindings
            .iter_mut()
            .for_each(|binding| binding(world, entity));
        world.entity_mut(entity).insert(Bindings(bindings));
    }
}
