//! Controls that carry what they do.

use std::sync::Arc;

use bevy::ecs::message::MessageCursor;
use bevy::prelude::*;

use super::{Control, Focus, Kept, Style, Ui};
use crate::action::{Action, Pressed};
use crate::app::Step;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, perform.in_set(Step::Act));
}

#[derive(Component, Clone)]
pub(crate) struct Deed(Arc<dyn Fn(&mut World) + Send + Sync>);

impl Deed {
    pub(crate) fn new(deed: impl Fn(&mut World) + Kept) -> Self {
        Self(Arc::new(deed))
    }

    pub(crate) fn perform(&self, world: &mut World) {
        self.0(world);
    }
}

impl Ui<'_> {
    /// For a control.
    pub(crate) fn does(self, deed: impl Fn(&mut World) + Kept) -> Self {
        self.insert(Deed::new(deed))
    }

    /// A button that is known by the key of its text.
    pub(crate) fn key_button(
        &mut self,
        key: &'static str,
        style: Style,
        icon: Option<&str>,
    ) -> Ui<'_> {
        self.button(Action::Named(key), style, icon, key)
    }
}

fn perform(
    world: &mut World,
    mut cursor: Local<MessageCursor<Pressed>>,
    controls: &mut QueryState<(&Control, &Deed)>,
) {
    let actions: Vec<Action> = cursor
        .read(world.resource())
        .map(|pressed| pressed.0)
        .collect();
    for action in actions {
        let layer = world.resource::<Focus>().layer;
        let found = controls
            .iter(world)
            .find(|(control, _)| control.action == action && Some(control.layer) == layer);
        if let Some(deed) = found.map(|found| found.1.clone()) {
            deed.perform(world);
        }
    }
}
