//! The first day teaches itself: one hint at a time, each gone for good once it is followed.

use bevy::prelude::*;
use save::Hint;
use weeding::day::{Blow, CoinState, Collector, Event};

use super::run::Run;
use super::{Happened, Showing};
use crate::graphics::theme::space;
use crate::services::input::{Device, Intent, KeyLabels};
use crate::state::Learned;
use crate::ui::Ui;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, learn.in_set(Showing));
}

/// The circle starts at the centre; a hit this far from it took some moving.
const MOVED: f64 = 20.0;

fn learn(mut happened: MessageReader<Happened>, run: Res<Run>, mut learned: ResMut<Learned>) {
    for &Happened(event) in happened.read().filter(|_| !run.is_watched()) {
        let followed = match event {
            Event::Hit {
                blow: Blow::Strike | Blow::Stomp,
                ..
            } if !run.day.circle().is_within(MOVED, default()) => Hint::Move,
            Event::Stomped { hits: 1.., .. } => Hint::Stomp,
            // Coins come in by chance too, so this counts only once it has been asked.
            Event::Collected {
                by: Collector::Magnet,
                ..
            } if learned.contains(&Hint::Stomp) => Hint::Collect,
            _ => continue,
        };
        if !learned.contains(&followed) {
            learned.insert(followed);
        }
    }
}

fn due(world: &World) -> Option<(Hint, Device)> {
    let learned = world.resource::<Learned>();
    let day = &world.resource::<Run>().day;
    let hint = [Hint::Move, Hint::Stomp, Hint::Collect]
        .into_iter()
        .find(|hint| !learned.contains(hint))?;
    let applies = hint != Hint::Collect
        || day
            .coins()
            .iter()
            .any(|coin| !matches!(coin.state, CoinState::Drawn { .. }));
    let device = match world.resource::<Intent>().device {
        Device::Keys => Device::Mouse,
        other => other,
    };
    let is_watching = world.resource::<Run>().is_watched();
    (applies && !is_watching && !day.is_over()).then_some((hint, device))
}

pub(super) fn draw(ui: &mut Ui) {
    ui.column(space::NONE).follow(due, |ui, &due| {
        let Some((hint, device)) = due else { return };
        let words = &ui.data.words;
        let labels = ui.world.resource::<KeyLabels>();
        let device = match device {
            Device::Mouse | Device::Keys => "mouse",
            Device::Touch => "touch",
            Device::Gamepad => "gamepad",
        };
        let key = if hint == Hint::Collect {
            "hint-collect".into()
        } else {
            format!("hint-{hint}-{device}")
        };
        let text = words.with(
            &key,
            &[(
                "input",
                &labels.binding(&ui.data.prefs.attack_inputs[0], words),
            )],
        );
        ui.advice(text).popping();
    });
}
