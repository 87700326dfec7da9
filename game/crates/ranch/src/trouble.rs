//! The troublemaker.

use strum::{AsRefStr, VariantNames};
use weeding::Rng;

use crate::layout::Layout;
use crate::rules::Habits;
use crate::{Event, Job, RepairId, Spot, TICK, ticks};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Trouble {
    pub at: Spot,
    pub mood: Mood,
    /// In ticks, for every mood but walking.
    pub(crate) left: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, AsRefStr, VariantNames)]
#[strum(serialize_all = "snake_case")]
pub enum Mood {
    Resting,
    /// To something mended, or while there is nothing, to anything.
    Heading(RepairId),
    Warning(RepairId),
    Stunned,
    /// After a stun. It cannot be stunned again yet.
    Sulking,
}

impl Trouble {
    pub(crate) fn new(layout: &Layout) -> Self {
        Self {
            at: layout.troublemaker.at,
            mood: Mood::Resting,
            left: ticks(layout.troublemaker.who.habits().rest),
        }
    }

    pub fn seconds_left(&self) -> f32 {
        self.left as f32 * TICK
    }

    pub fn can_be_calmed(&self) -> bool {
        !matches!(self.mood, Mood::Stunned | Mood::Sulking)
    }

    pub(crate) fn stun(&mut self, habits: &Habits) -> Option<Event> {
        self.can_be_calmed().then(|| {
            self.begin(Mood::Stunned, habits.stun);
            Event::Stunned
        })
    }

    fn begin(&mut self, mood: Mood, seconds: f32) {
        self.mood = mood;
        self.left = ticks(seconds);
    }
}

impl Job {
    pub(crate) fn make_trouble(&mut self) -> Option<Event> {
        let habits = self.level.layout.troublemaker.who.habits();
        self.trouble.left = self.trouble.left.saturating_sub(1);
        match self.trouble.mood {
            Mood::Heading(repair) => return self.head_for(repair, habits),
            _ if self.trouble.left > 0 => {}
            Mood::Resting | Mood::Sulking => self.trouble.mood = Mood::Heading(self.next_victim()),
            Mood::Stunned => self.trouble.begin(Mood::Sulking, habits.sulk),
            Mood::Warning(repair) => {
                self.steps_done[repair.0] = 0;
                self.trouble.begin(Mood::Resting, habits.rest);
                return Some(Event::Broke(repair));
            }
        }
        None
    }

    fn head_for(&mut self, repair: RepairId, habits: &Habits) -> Option<Event> {
        let at = self.trouble.at;
        let is_mended = self.next_step(repair).is_none();
        if let Some((next, _)) = self.level.way_to_repair(repair, at) {
            let scale = habits.pace * TICK / at.distance(next).max(habits.pace * TICK);
            self.trouble.at = self
                .level
                .walk(at, (next.x - at.x) * scale, (next.z - at.z) * scale);
        } else if is_mended {
            self.trouble.begin(Mood::Warning(repair), habits.warning);
            return Some(Event::Warned(repair));
        } else {
            self.trouble.begin(Mood::Resting, habits.rest / 2.0);
        }
        None
    }

    /// Drawn from the seed and the tick, so that a saved job needs no generator's state.
    fn next_victim(&self) -> RepairId {
        let all = || self.level.repairs().map(|it| it.0);
        let mended: Vec<RepairId> = all()
            .filter(|&repair| self.next_step(repair).is_none())
            .collect();
        let choices = if mended.is_empty() {
            all().collect()
        } else {
            mended
        };
        *Rng::new(self.seed.rotate_left(20) ^ u64::from(self.ticks)).pick(&choices)
    }
}
