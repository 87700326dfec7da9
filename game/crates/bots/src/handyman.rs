//! Walks a level of Ranch Trouble, and works it through the same inputs as a person.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use ranch::{Input, Job, Look, Mood, Outcome, RepairId, Spot, TICKS_PER_SECOND, Target, Tool};
use serde::Deserialize;
use weeding::Rng;

use crate::Player;

/// `handymen.toml` explains each key.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct Knack {
    ponder: f32,
    search: f32,
    turn: f32,
    stray: f64,
    notice: f32,
}

static KNACKS: LazyLock<BTreeMap<Player, Knack>> = LazyLock::new(|| {
    toml::from_str(include_str!("../handymen.toml")).expect("the tests read the same file")
});

/// What changing tools is worth, in metres of walking.
const FUMBLE: f32 = 1.5;

#[derive(Clone, Debug)]
pub struct Handyman {
    knack: Knack,
    calms: bool,
    rng: Rng,
    goal: Option<Target>,
    /// In ticks.
    waiting: u32,
    was_using: bool,
}

impl Handyman {
    pub fn new(player: Player, seed: u64) -> Self {
        Self {
            knack: KNACKS[&player],
            calms: true,
            rng: Rng::new(seed),
            goal: None,
            waiting: 0,
            was_using: false,
        }
    }

    /// One who leaves the troublemaker alone.
    pub fn never_calming(self) -> Self {
        Self {
            calms: false,
            ..self
        }
    }

    pub fn play(&mut self, job: &mut Job) -> Outcome {
        loop {
            if let Some(outcome) = job.outcome() {
                return outcome;
            }
            job.step(self.input(job));
        }
    }

    pub fn input(&mut self, job: &Job) -> Input {
        self.reconsider(job);
        let idle = Input {
            look: job.look(),
            ..Input::default()
        };
        self.waiting = self.waiting.saturating_sub(1);
        let input = self
            .goal
            .filter(|_| self.waiting == 0)
            .map_or(idle, |goal| self.pursue(job, goal));
        self.was_using = input.using;
        input
    }

    fn reconsider(&mut self, job: &Job) {
        let is_done = match self.goal {
            Some(Target::Tool(tool)) => job.has(tool),
            Some(Target::Repair(repair)) => {
                job.next_step(repair).is_none_or(|step| !job.has(step.tool))
            }
            Some(Target::Troublemaker) => mischief(job).is_none(),
            None => true,
        };
        let is_near = |_| job.at().distance(job.trouble().at) < self.knack.notice;
        let should_calm = self.calms
            && job.has(calmer(job))
            && job.work().is_none()
            && mischief(job).is_some_and(is_near);
        // With one thing left and time to do it, nothing else matters.
        let goal = if should_calm && job.broken().count() > 1 {
            Some(Target::Troublemaker)
        } else if is_done {
            self.choose(job)
        } else {
            self.goal
        };
        if std::mem::replace(&mut self.goal, goal) != goal {
            let seconds = match goal {
                Some(Target::Tool(tool)) if !job.is_in_reach(Target::Tool(tool)) => {
                    self.knack.search + self.knack.ponder
                }
                Some(Target::Troublemaker) => self.knack.ponder / 2.0,
                _ => self.knack.ponder,
            };
            self.wait(seconds);
        }
    }

    fn wait(&mut self, seconds: f32) {
        self.waiting =
            (seconds * self.rng.between(0.5, 1.5) as f32 * TICKS_PER_SECOND as f32) as u32;
    }

    fn choose(&mut self, job: &Job) -> Option<Target> {
        let level = job.level();
        let at = job.at();
        let metres = |way: Option<(Spot, f32)>| way.map_or(0.0, |way| way.1);
        let tools = level
            .slots()
            .into_iter()
            .filter(|&tool| !job.has(tool) && (self.calms || tool != calmer(job)));
        let repair = |repair: RepairId| {
            let tool = job
                .next_step(repair)
                .map(|step| step.tool)
                .filter(|&tool| job.has(tool))?;
            Some((
                metres(level.way_to_repair(repair, at)) + FUMBLE * f32::from(tool != job.held()),
                Target::Repair(repair),
            ))
        };
        let options: Vec<(f32, Target)> = tools
            .map(|tool| {
                (
                    metres(level.way_to_tool(tool, at)) / 2.0,
                    Target::Tool(tool),
                )
            })
            .chain(job.broken().filter_map(repair))
            .collect();
        let nearest = options.iter().min_by(|a, b| a.0.total_cmp(&b.0))?;
        // Even a stray thought is about something in this part of the house.
        let near: Vec<_> = options
            .iter()
            .filter(|it| it.0 <= nearest.0 + 6.0)
            .collect();
        Some(if self.rng.chance(self.knack.stray) {
            self.rng.pick(&near).1
        } else {
            nearest.1
        })
    }

    fn pursue(&mut self, job: &Job, goal: Target) -> Input {
        let level = job.level();
        let at = job.at();
        let (needed, way) = match goal {
            Target::Tool(tool) => (
                Some(job.held())
                    .filter(|&held| held != calmer(job))
                    .or(Some(Tool::Hands)),
                level.way_to_tool(tool, at),
            ),
            Target::Repair(repair) => (
                job.next_step(repair).map(|step| step.tool),
                level.way_to_repair(repair, at),
            ),
            Target::Troublemaker => (
                Some(calmer(job)),
                mischief(job).and_then(|repair| level.way_to_repair(repair, at)),
            ),
        };
        let is_on_it = job.target() == Some(goal);
        let is_near = job.is_in_reach(goal);
        if is_near && needed != Some(job.held()) && matches!(goal, Target::Repair(_)) {
            self.wait(self.knack.ponder / 2.0);
        }
        let step = way
            .filter(|_| !is_on_it)
            .map(|(next, _)| Look::toward(at.at_height(0.0), next.at_height(0.0)));
        let wanted = step
            .filter(|_| !is_near)
            .unwrap_or_else(|| Look::toward(job.eye(), job.ball(goal).0));
        let most =
            (self.knack.turn / std::f32::consts::TAU * 65_536.0 / TICKS_PER_SECOND as f32) as i16;
        let Look { facing, pitch } = job.look();
        let look = Look {
            facing: facing.wrapping_add_signed(
                (wanted.facing.wrapping_sub(facing) as i16).clamp(-most, most),
            ),
            pitch: pitch + wanted.pitch.saturating_sub(pitch).clamp(-most, most),
        };
        let walk = step.map_or([0, 0], |step| {
            let (sin, cos) = libm::sincosf(step.radians().0 - look.radians().0);
            [-sin, cos].map(|share| (127.0 * share) as i8)
        });
        // A tool is picked up by a press, not by holding.
        let using = is_on_it && !(self.was_using && matches!(goal, Target::Tool(_)));
        Input {
            walk,
            look,
            using,
            take_out: needed.filter(|_| is_near),
        }
    }
}

fn calmer(job: &Job) -> Tool {
    job.level().layout.troublemaker.who.habits().calmed_by
}

/// The mended thing that the troublemaker is after.
fn mischief(job: &Job) -> Option<RepairId> {
    match job.trouble().mood {
        Mood::Heading(repair) | Mood::Warning(repair) => {
            job.next_step(repair).is_none().then_some(repair)
        }
        _ => None,
    }
}
