//! Level 1 teaches each control until it has been used.

use bevy::prelude::*;
use ranch::{Event, Input, Job, LevelNumber, Tool};

use super::shift::Shift;
use crate::graphics::theme::{color, font, motion, size, space};
use crate::services::input::{Device, Intent, KeyLabels, MOVE_KEYS};
use crate::state::RanchProgress;
use crate::ui::Ui;

const CARD_WIDTH: f32 = 540.0;

#[derive(Default)]
pub(super) struct Lessons {
    walked: f32,
    has_mended: bool,
    has_found: bool,
    has_switched: bool,
    is_warned: bool,
    has_calmed: bool,
}

impl Lessons {
    /// A job that is resumed shows what has been learned already.
    pub(super) fn of(job: &Job) -> Self {
        let has_found = job
            .level()
            .slots()
            .iter()
            .any(|&tool| tool != Tool::Hands && job.has(tool));
        Self {
            has_found,
            has_mended: has_found,
            ..default()
        }
    }

    pub(super) fn learn(&mut self, walked: f32, input: Input, events: &[Event]) {
        self.walked += walked;
        self.has_switched |= self.has_found && input.take_out.is_some();
        for event in events {
            match event {
                Event::Advanced { .. } => self.has_mended = true,
                Event::Found(_) => self.has_found = true,
                Event::Warned(_) => self.is_warned = true,
                Event::Stunned => self.has_calmed = true,
                _ => {}
            }
        }
    }

    fn next(&self) -> Option<&'static str> {
        let all = [
            (self.walked < 0.8 && !self.has_mended, "walk"),
            (!self.has_mended, "mend"),
            (!self.has_found, "find"),
            (self.is_warned && !self.has_calmed, "calm"),
            (!self.has_switched, "switch"),
        ];
        all.into_iter().find(|it| it.0).map(|it| it.1)
    }
}

pub(super) fn draw(ui: &mut Ui) {
    let due = |world: &World| {
        let shift = world.resource::<Shift>();
        let is_learner = shift.number == LevelNumber::FIRST
            && world.resource::<RanchProgress>().stars_of(shift.number) == 0;
        // Keys and the mouse are used together, and share a text.
        let device = Some(world.resource::<Intent>().device)
            .filter(|&it| it != Device::Keys)
            .unwrap_or_default();
        shift
            .lessons
            .next()
            .filter(|_| is_learner)
            .map(|lesson| (lesson, device))
    };
    ui.row(space::NONE).follow(due, |ui, due| {
        let (words, Some((lesson, device))) = (&ui.data.words, due) else {
            return;
        };
        let keys = MOVE_KEYS
            .map(|key| ui.world.resource::<KeyLabels>().key(key, words))
            .join("\u{a0}");
        let text = words.with(
            &format!("ranch-lesson-{lesson}"),
            &[("device", &device.to_string()), ("move", &keys)],
        );
        let mut card = ui
            .card(space::NONE)
            .as_row(space::M)
            .width(CARD_WIDTH)
            .pad(space::L, space::XS)
            .fill(color::PANEL_GOOD)
            .popping_after(motion::BEAT);
        card.picture("ranch/faces/susana", size::ICON_XL);
        card.bold(text, font::BODY).grow();
    });
}
