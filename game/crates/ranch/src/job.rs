//! One go at a level, tick by tick.

use std::collections::BTreeSet;
use std::f32::consts::TAU;
use std::sync::Arc;

use crate::guidance::Learning;
use crate::layout::Step;
use crate::{Level, RepairId, Spot, TICK, TICKS_PER_SECOND, Target, Tool, Trouble, ticks};

/// Both in 65,536ths of a turn. A facing of 0 is north, and grows to the left; pitch grows upward.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Look {
    pub facing: u16,
    pub pitch: i16,
}

impl Look {
    const UNIT: f32 = TAU / 65_536.0;
    pub const MAX_PITCH: f32 = 1.5;
    /// The earlier name of [`Look::MAX_PITCH`].
    pub const MOST_PITCH: f32 = Self::MAX_PITCH;

    pub fn from_radians(facing: f32, pitch: f32) -> Self {
        let units = |angle: f32| libm::roundf(angle / Self::UNIT) as i32;
        Self {
            facing: units(facing) as u16,
            pitch: units(pitch.clamp(-Self::MAX_PITCH, Self::MAX_PITCH)) as i16,
        }
    }

    pub fn toward(from: [f32; 3], to: [f32; 3]) -> Self {
        let level = Spot::under(from).distance(Spot::under(to));
        Self::from_radians(
            libm::atan2f(from[0] - to[0], from[2] - to[2]),
            libm::atan2f(to[1] - from[1], level),
        )
    }

    /// The facing and the pitch.
    pub fn radians(self) -> (f32, f32) {
        (
            f32::from(self.facing) * Self::UNIT,
            f32::from(self.pitch) * Self::UNIT,
        )
    }

    pub(crate) fn direction(self) -> [f32; 3] {
        let (sin, cos) = libm::sincosf(self.radians().0);
        let (rise, run) = libm::sincosf(self.radians().1);
        [-sin * run, rise, -cos * run]
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Input {
    /// To the right, and forward; 127 is the hero's full pace.
    pub walk: [i8; 2],
    pub look: Look,
    pub using: bool,
    /// Ignored unless it has been found.
    pub take_out: Option<Tool>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Found(Tool),
    /// A step is done, and perhaps the last.
    Advanced {
        repair: RepairId,
        is_mended: bool,
    },
    WrongTool(Tool),
    Warned(RepairId),
    Broke(RepairId),
    Stunned,
    /// For the first time; the room's place in the level's list.
    Entered(usize),
    Ended(Outcome),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// With no stars in practice.
    Won {
        stars: u8,
    },
    Lost,
}

#[derive(Clone, Debug)]
pub struct Job {
    pub(crate) level: Arc<Level>,
    pub(crate) seed: u64,
    pub(crate) ticks: u32,
    pub(crate) at: Spot,
    pub(crate) look: Look,
    pub(crate) found: BTreeSet<Tool>,
    pub(crate) held: Tool,
    pub(crate) was_using: bool,
    /// For each repair.
    pub(crate) steps_done: Vec<u8>,
    /// The ticks spent on a step so far.
    pub(crate) work: Option<(RepairId, u32)>,
    pub(crate) entered: BTreeSet<usize>,
    pub(crate) trouble: Trouble,
    pub(crate) learning: Option<Learning>,
    /// The last tool that something was found to need.
    pub(crate) told_to_use: Option<Tool>,
    pub(crate) is_practice: bool,
    pub(crate) chooses_tools: bool,
}

impl Job {
    pub fn new(level: Arc<Level>, seed: u64) -> Self {
        let layout = &level.layout;
        Self {
            seed,
            ticks: 0,
            at: layout.start.at,
            look: Look::from_radians(layout.start.facing.to_radians(), -0.2),
            found: BTreeSet::new(),
            held: Tool::Hands,
            was_using: false,
            steps_done: vec![0; layout.repairs.len()],
            work: None,
            entered: BTreeSet::new(),
            trouble: Trouble::new(layout),
            learning: None,
            told_to_use: None,
            is_practice: false,
            chooses_tools: false,
            level,
        }
    }

    /// With no clock, and so no stars.
    pub fn for_practice(self) -> Self {
        Self {
            is_practice: true,
            ..self
        }
    }

    pub fn is_practice(&self) -> bool {
        self.is_practice
    }

    /// While it is on, using something takes out the tool that it needs, if that has been found.
    pub fn choose_tools(&mut self, is_on: bool) {
        self.chooses_tools = is_on;
    }

    /// With the player somewhere else, if there is room there: for pictures and tests.
    pub fn seen_from(self, at: Spot, look: Look) -> Self {
        Self {
            at: if self.level.has_room(at, crate::WALKER) {
                at
            } else {
                self.at
            },
            look,
            ..self
        }
    }

    /// Does nothing once there is an outcome.
    pub fn step(&mut self, input: Input) -> Vec<Event> {
        if self.outcome().is_some() {
            return Vec::new();
        }
        let is_waiting = self.lesson().is_some();
        let from = self.at;
        self.ticks += u32::from(!is_waiting);
        self.look = input.look;
        self.held = input
            .take_out
            .filter(|&tool| self.has(tool))
            .unwrap_or(self.held);
        self.walk(input.walk);
        let mut events = Vec::from_iter(
            self.level
                .room_at(self.at)
                .filter(|&room| self.entered.insert(room))
                .map(Event::Entered),
        );
        events.extend(self.use_what_is_held(input.using));
        if let Some(learning) = &mut self.learning {
            learning.note(from.distance(self.at), &events);
        }
        // The last repair wins, even in the tick that another would have been broken.
        if self.outcome().is_none() && !is_waiting {
            events.extend(self.make_trouble());
        }
        events.extend(self.outcome().map(Event::Ended));
        events
    }

    fn walk(&mut self, walk: [i8; 2]) {
        let [right, forward] = walk.map(f32::from);
        let (sin, cos) = libm::sincosf(self.look.radians().0);
        let scale = self.level.layout.hero.build().pace * TICK
            / (right * right + forward * forward).sqrt().max(127.0);
        self.at = self.level.walk(
            self.at,
            (right * cos - forward * sin) * scale,
            (-right * sin - forward * cos) * scale,
        );
    }

    fn use_what_is_held(&mut self, using: bool) -> Option<Event> {
        let is_fresh = !std::mem::replace(&mut self.was_using, using);
        let target = self.target();
        let work = self.work.take();
        let needed = target.and_then(|target| self.tool_for(target));
        if using && let Some(tool) = needed {
            self.told_to_use = Some(tool);
            // Only a press turns to the troublemaker, who may wander in front of a repair.
            let is_meant = is_fresh || target != Some(Target::Troublemaker);
            if self.chooses_tools && self.has(tool) && is_meant {
                self.held = tool;
            }
        }
        let wrong = |needed| is_fresh.then_some(Event::WrongTool(needed));
        match target.filter(|_| using)? {
            // Only on a press, or the end of a repair would snatch up whatever lies behind it.
            Target::Tool(tool) => is_fresh.then(|| {
                self.found.insert(tool);
                self.held = tool;
                Event::Found(tool)
            }),
            Target::Troublemaker => match self.level.layout.troublemaker.who.habits() {
                habits if habits.calmed_by == self.held => self.trouble.stun(habits),
                habits => wrong(habits.calmed_by),
            },
            Target::Repair(repair) => {
                let &Step { tool, seconds, .. } = self.next_step(repair)?;
                if tool != self.held {
                    return wrong(tool);
                }
                let spent = 1 + work
                    .filter(|work| work.0 == repair)
                    .map_or(0, |work| work.1);
                if spent < ticks(seconds) {
                    self.work = Some((repair, spent));
                    return None;
                }
                self.steps_done[repair.0] += 1;
                Some(Event::Advanced {
                    repair,
                    is_mended: self.next_step(repair).is_none(),
                })
            }
        }
    }

    pub fn outcome(&self) -> Option<Outcome> {
        // In whole seconds, as the clock shows them.
        let left = self.seconds_left().ceil();
        if self.broken().next().is_none() {
            let deadlines = self.level.seconds_for_stars();
            let met = deadlines.iter().filter(|&&least| left >= least).count() as u8;
            let stars = if self.is_practice { 0 } else { 1 + met };
            Some(Outcome::Won { stars })
        } else {
            (left == 0.0 && !self.is_practice).then_some(Outcome::Lost)
        }
    }

    pub fn level(&self) -> &Arc<Level> {
        &self.level
    }

    pub fn seconds(&self) -> f32 {
        self.ticks as f32 / TICKS_PER_SECOND as f32
    }

    pub fn seconds_left(&self) -> f32 {
        (self.level.layout.clock * TICKS_PER_SECOND).saturating_sub(self.ticks) as f32
            / TICKS_PER_SECOND as f32
    }

    pub fn at(&self) -> Spot {
        self.at
    }

    pub fn look(&self) -> Look {
        self.look
    }

    pub fn held(&self) -> Tool {
        self.held
    }

    pub fn has(&self, tool: Tool) -> bool {
        tool == Tool::Hands || self.found.contains(&tool)
    }

    /// What it takes to mend or to calm it now.
    pub fn tool_for(&self, target: Target) -> Option<Tool> {
        let calmed_by = self.level.layout.troublemaker.who.habits().calmed_by;
        match target {
            Target::Tool(_) => None,
            Target::Repair(repair) => self.next_step(repair).map(|step| step.tool),
            Target::Troublemaker => self.trouble.can_be_calmed().then_some(calmed_by),
        }
    }

    pub fn trouble(&self) -> &Trouble {
        &self.trouble
    }

    pub fn steps_done(&self, repair: RepairId) -> usize {
        self.steps_done[repair.0].into()
    }

    /// `None` once it is mended.
    pub fn next_step(&self, repair: RepairId) -> Option<&Step> {
        self.level.repair(repair).steps.get(self.steps_done(repair))
    }

    pub fn broken(&self) -> impl Iterator<Item = RepairId> {
        self.level
            .repairs()
            .map(|it| it.0)
            .filter(|&repair| self.next_step(repair).is_some())
    }

    /// What is being mended, and the share of its step that is done.
    pub fn work(&self) -> Option<(RepairId, f32)> {
        self.work.and_then(|(repair, spent)| {
            Some((
                repair,
                spent as f32 * TICK / self.next_step(repair)?.seconds,
            ))
        })
    }
}
