//! Level 1 teaches each control until it has been used. The rules hold the first lessons, since
//! the clock waits for those.

use bevy::prelude::*;
use ranch::{Event, Input, Job, Tool};

use super::hud::{tool_name, whereabouts};
use super::shift::Shift;
use crate::graphics::theme::{color, font, motion, size, space};
use crate::services::input::{Device, Intent, KeyLabels};
use crate::state::{Prefs, RanchProgress};
use crate::ui::Ui;

const MAX_WIDTH: f32 = 560.0;

#[derive(Default)]
pub(super) struct Lessons {
    has_switched: bool,
    is_warned: bool,
    has_calmed: bool,
}

impl Lessons {
    pub(super) fn learn(&mut self, input: Input, events: &[Event]) {
        self.has_switched |= input.take_out.is_some();
        self.is_warned |= events.iter().any(|event| matches!(event, Event::Warned(_)));
        self.has_calmed |= events.contains(&Event::Stunned);
    }

    /// With the tool that it is about.
    fn next(&self, job: &Job, switches_itself: bool) -> Option<(String, Tool)> {
        let calmed_by = job.level().layout.troublemaker.who.habits().calmed_by;
        let to_find = job.tool_to_find().map(|it| it.tool).unwrap_or_default();
        let later = match job.lesson() {
            Some(lesson) => return Some((lesson.to_string(), to_find)),
            None if self.is_warned && !self.has_calmed && !job.has(calmed_by) => "arm",
            None if self.is_warned && !self.has_calmed => "calm",
            None if !self.has_switched && !switches_itself => "switch",
            None => return None,
        };
        Some((later.into(), calmed_by))
    }
}

/// The text `ranch-lesson-NAME`, for the device in use and this level's tool.
pub(super) fn wording(ui: &Ui, lesson: &str, job: &Job, tool: Tool) -> String {
    let words = &ui.data.words;
    let labels = ui.world.resource::<KeyLabels>();
    let who = job.level().layout.troublemaker.who;
    let variables = [
        ("device", device(ui.world).to_string()),
        ("move", labels.movement(&ui.data.prefs.move_keys, words)),
        ("tool", tool_name(words, tool)),
        ("place", whereabouts(words, job, tool)),
        ("who", words.get(&format!("ranch-who-{who}"))),
    ];
    let variables = variables
        .each_ref()
        .map(|(name, value)| (*name, value.as_str()));
    words.with(&format!("ranch-lesson-{lesson}"), &variables)
}

/// Keys and the mouse are used together, and share a text.
fn device(world: &World) -> Device {
    Some(world.resource::<Intent>().device)
        .filter(|&it| it != Device::Keys)
        .unwrap_or_default()
}

pub(super) fn draw(ui: &mut Ui) {
    let due = |world: &World| {
        let shift = world.resource::<Shift>();
        let lesson = shift
            .lessons
            .next(&shift.job, world.resource::<Prefs>().comfort.auto_tool);
        lesson
            .filter(|_| world.resource::<RanchProgress>().is_learning(shift.number))
            .map(|lesson| (lesson, device(world)))
    };
    let row = ui
        .row(space::NONE)
        .centred()
        .node(|node| node.width = percent(100));
    row.follow(due, |ui, due| {
        let Some(((lesson, tool), _)) = due else {
            return;
        };
        let text = wording(ui, lesson, &ui.world.resource::<Shift>().job, *tool);
        let card = ui
            .card(space::NONE)
            .as_row(space::M)
            .width(MAX_WIDTH)
            .yielding();
        let mut card = card
            .pad(space::L, space::XS)
            .fill(color::PANEL_GOOD)
            .popping_after(motion::BEAT);
        card.icon("people/grandpa_portrait", size::PICTURE_XS);
        card.bold(text, font::DETAIL).grow();
    });
}
