//! Version 1 of an unfinished job. It is frozen: a change is a new type, with a migration from this
//! one.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use strum::{VariantArray, VariantNames};

use crate::{Job, Level, LevelNumber, Look, Mood, RepairId, Spot, Tool, Trouble, WALKER};

/// It names things by their ids, so it outlives changes to its level.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SavedJob {
    level: u8,
    seed: u64,
    ticks: u32,
    at: [f32; 2],
    facing: u16,
    pitch: i16,
    found: Vec<String>,
    held: String,
    using: bool,
    steps_done: BTreeMap<String, u64>,
    working_on: Option<String>,
    worked: u32,
    entered: Vec<String>,
    trouble_at: [f32; 2],
    mood: String,
    mood_about: Option<String>,
    mood_left: u32,
}

impl SavedJob {
    pub fn of(number: LevelNumber, job: &Job) -> Self {
        let id = |repair| job.level.repair(repair).id.clone();
        let about = match job.trouble.mood {
            Mood::Heading(repair) | Mood::Warning(repair) => Some(repair),
            Mood::Resting | Mood::Stunned | Mood::Sulking => None,
        };
        let steps = job
            .level
            .repairs()
            .map(|(repair, _)| (id(repair), job.steps_done(repair) as u64));
        Self {
            level: number.get(),
            seed: job.seed,
            ticks: job.ticks,
            at: [job.at.x, job.at.z],
            facing: job.look.facing,
            pitch: job.look.pitch,
            found: job.found.iter().map(Tool::to_string).collect(),
            held: job.held.to_string(),
            using: job.was_using,
            steps_done: steps.filter(|it| it.1 > 0).collect(),
            working_on: job.work.map(|work| id(work.0)),
            worked: job.work.map_or(0, |work| work.1),
            entered: job
                .entered
                .iter()
                .map(|&room| job.level.layout.rooms[room].id.clone())
                .collect(),
            trouble_at: [job.trouble.at.x, job.trouble.at.z],
            mood: job.trouble.mood.as_ref().into(),
            mood_about: about.map(id),
            mood_left: job.trouble.left,
        }
    }

    /// A level, a tool or a mood that only a newer version has. Repairs and rooms may come and go.
    pub fn unknown_id(&self) -> Option<String> {
        let is_tool = |name: &&String| Tool::VARIANTS.iter().any(|tool| tool.to_string() == **name);
        let level =
            (usize::from(self.level) > LevelNumber::ALL.len()).then(|| self.level.to_string());
        let tool = self
            .found
            .iter()
            .chain([&self.held])
            .find(|name| !is_tool(name));
        let mood = Some(&self.mood).filter(|mood| !Mood::VARIANTS.contains(&mood.as_str()));
        level.or_else(|| tool.or(mood).cloned())
    }

    pub fn level(&self) -> LevelNumber {
        LevelNumber::new(self.level).unwrap_or(LevelNumber::FIRST)
    }

    /// Whatever no longer fits the level is as at its start.
    pub fn resume(&self) -> Job {
        let level = Level::built_in(self.level());
        let new = Job::new(level.clone(), self.seed);
        let repair = |id: &Option<String>| {
            level
                .repairs()
                .find(|it| Some(&it.1.id) == id.as_ref())
                .map(|it| it.0)
        };
        let spot =
            |[x, z]: [f32; 2]| Some(Spot { x, z }).filter(|&spot| level.has_room(spot, WALKER));
        let found = level
            .slots()
            .into_iter()
            .filter(|tool| self.found.contains(&tool.to_string()));
        let mood = match (self.mood.as_str(), repair(&self.mood_about)) {
            ("heading", Some(repair)) => Mood::Heading(repair),
            ("warning", Some(repair)) => Mood::Warning(repair),
            ("stunned", _) => Mood::Stunned,
            ("sulking", _) => Mood::Sulking,
            _ => Mood::Resting,
        };
        let steps = |(_, repair): (RepairId, &crate::layout::Repair)| {
            self.steps_done
                .get(&repair.id)
                .map_or(0, |&done| done.min(repair.steps.len() as u64) as u8)
        };
        let rooms = &level.layout.rooms;
        Job {
            ticks: self.ticks,
            at: spot(self.at).unwrap_or(new.at),
            look: Look {
                facing: self.facing,
                pitch: self.pitch,
            },
            held: found
                .clone()
                .find(|tool| tool.to_string() == self.held)
                .unwrap_or_default(),
            found: found.collect(),
            was_using: self.using,
            steps_done: level.repairs().map(steps).collect(),
            work: repair(&self.working_on).map(|repair| (repair, self.worked.min(u16::MAX.into()))),
            entered: (0..rooms.len())
                .filter(|&room| self.entered.contains(&rooms[room].id))
                .collect(),
            trouble: Trouble {
                at: spot(self.trouble_at).unwrap_or(new.trouble.at),
                mood,
                left: self.mood_left,
            },
            ..new
        }
    }
}
