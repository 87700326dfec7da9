//! What helps a player along: the first job's lessons, and which tool to go and find.

use crate::layout::Lying;
use crate::{Event, Job, Spot, Tool};

/// In metres, before walking counts as learned.
const FIRST_STEPS: f32 = 0.8;

/// In the order that they are taught.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "snake_case")]
pub enum Lesson {
    Walk,
    Find,
    Mend,
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Learning {
    walked: f32,
    has_found: bool,
    has_mended: bool,
}

impl Learning {
    pub(crate) fn note(&mut self, walked: f32, events: &[Event]) {
        self.walked += walked;
        for event in events {
            self.has_found |= matches!(event, Event::Found(_));
            self.has_mended |= matches!(
                event,
                Event::Advanced {
                    is_mended: true,
                    ..
                }
            );
        }
    }
}

impl Job {
    /// The clock and the troublemaker wait until every [`Lesson`] has been learned.
    pub fn with_lessons(self) -> Self {
        Self {
            learning: Some(Learning::default()),
            ..self
        }
    }

    /// The first that is still to be learned.
    pub fn lesson(&self) -> Option<Lesson> {
        let learning = self.learning?;
        let lessons = [
            (Lesson::Walk, learning.walked >= FIRST_STEPS),
            (Lesson::Find, learning.has_found),
            (Lesson::Mend, learning.has_mended),
        ];
        lessons.into_iter().find(|it| !it.1).map(|it| it.0)
    }

    /// The tool that the player should go and find now: the one that they were last told is needed,
    /// the level's first while that is being taught, or the nearest when nothing else can be mended.
    pub fn tool_to_find(&self) -> Option<&Lying> {
        let lying = self
            .level
            .layout
            .tools
            .iter()
            .filter(|it| !self.has(it.tool));
        if let Some(told) = lying.clone().find(|it| Some(it.tool) == self.told_to_use) {
            return Some(told);
        }
        let needed: Vec<Tool> = (self.broken())
            .filter_map(|repair| Some(self.next_step(repair)?.tool))
            .collect();
        let is_stuck = needed.iter().all(|&tool| !self.has(tool));
        let distance = |it: &Lying| self.at.distance(Spot::under(it.at));
        let mut useful = lying.filter(|it| needed.contains(&it.tool));
        if self.lesson() == Some(Lesson::Find) {
            return useful.next();
        }
        useful
            .min_by(|a, b| distance(a).total_cmp(&distance(b)))
            .filter(|_| is_stuck)
    }
}
