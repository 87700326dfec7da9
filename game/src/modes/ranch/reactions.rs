//! What a job's events look and sound like. None of it reaches the rules.

use bevy::prelude::*;
use ranch::{Event, Job, Mood, RepairId, TICKS_PER_SECOND, Tool, Troublemaker};
use synth::Effect;
use weeding::Rng;

use crate::services::audio::Sound;
use crate::state::Prefs;

/// In metres.
pub(super) const STRIDE: f32 = 0.8;
pub(super) const SPARK_SECONDS: f32 = 0.8;
/// How long a turn of fortune shows, in seconds.
const FEELING: f32 = 2.0;
const GOLD: Vec3 = Vec3::new(1.0, 0.85, 0.3);

pub(super) struct Spark {
    pub(super) model: &'static str,
    pub(super) at: Vec3,
    velocity: Vec3,
    pub(super) tint: Vec3,
    pub(super) age: f32,
}

/// A turn of fortune, which shows on every face.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Turn {
    Mended,
    Broken,
}

pub(super) struct Reactions {
    /// In seconds. It runs in every phase, and stops under a dialog.
    pub(super) clock: f32,
    pub(super) sparks: Vec<Spark>,
    /// The repair whose look last changed, and when.
    pub(super) changed: Option<(RepairId, f32)>,
    pub(super) broke: Option<(RepairId, f32)>,
    pub(super) refused_at: f32,
    pub(super) held: (Tool, f32),
    pub(super) walked: f32,
    /// From 0 to 1, eased: how much the player is walking, and using what is held.
    pub(super) pace: f32,
    pub(super) effort: f32,
    /// The way that the troublemaker's front points, about the y axis.
    pub(super) trouble_turn: Option<f32>,
    turn: Option<(Turn, f32)>,
    /// Its own count, since the job's waits for the lessons.
    ticks: u32,
    rng: Rng,
}

impl Default for Reactions {
    fn default() -> Self {
        Self {
            clock: 0.0,
            sparks: Vec::new(),
            changed: None,
            broke: None,
            refused_at: -9.0,
            held: (Tool::Hands, -9.0),
            walked: 0.0,
            pace: 0.0,
            effort: 0.0,
            trouble_turn: None,
            turn: None,
            ticks: 0,
            rng: Rng::new(0),
        }
    }
}

impl Reactions {
    pub(super) fn recently(&self) -> Option<Turn> {
        self.turn
            .filter(|(_, then)| self.clock - then < FEELING)
            .map(|it| it.0)
    }

    /// Once a frame.
    pub(super) fn follow(&mut self, job: &Job, seconds: f32) {
        self.clock += seconds;
        for spark in &mut self.sparks {
            spark.velocity.y -= 2.2 * seconds;
            spark.at += spark.velocity * seconds;
            spark.age += seconds;
        }
        self.sparks.retain(|spark| spark.age < SPARK_SECONDS);
        let level = job.level();
        let trouble = job.trouble();
        let toward = match trouble.mood {
            Mood::Heading(repair) => level
                .way_to_repair(repair, trouble.at)
                .map_or(job.at(), |way| way.0),
            // It wants to be seen doing it.
            _ => job.at(),
        };
        let wanted = (toward.x - trouble.at.x).atan2(toward.z - trouble.at.z)
            + if trouble.mood == Mood::Sulking {
                2.2
            } else {
                0.0
            };
        let turn = self.trouble_turn.get_or_insert(wanted);
        *turn +=
            Rot2::radians(*turn).angle_to(Rot2::radians(wanted)) * (1.0 - (-6.0 * seconds).exp());
    }

    /// Once a tick.
    pub(super) fn tick(&mut self, world: &mut World, job: &Job, walked: f32, is_using: bool) {
        self.ticks += 1;
        let ticks = self.ticks;
        let steps = |metres: f32| (metres / STRIDE) as u32;
        let mut sound =
            |is_due: bool, effect| _ = world.write_message_batch(is_due.then(|| Sound::of(effect)));
        sound(
            steps(self.walked) != steps(self.walked + walked),
            Effect::Footstep,
        );
        sound(
            job.seconds_left() <= 10.0
                && !job.is_practice()
                && ticks.is_multiple_of(TICKS_PER_SECOND),
            Effect::LowBreath,
        );
        self.walked += walked;
        self.pace = self.pace.lerp(f32::from(walked > 0.002), 0.15);
        self.effort = self.effort.lerp(f32::from(is_using), 0.25);
        if self.held.0 != job.held() {
            self.held = (job.held(), self.clock);
        }
        let is_calming = is_using && matches!(job.held(), Tool::SprayBottle | Tool::Rattle);
        if (is_calming || job.work().is_some()) && ticks.is_multiple_of(18) {
            sound(
                true,
                match job.held() {
                    Tool::Hammer | Tool::Screwdriver => Effect::Strike,
                    Tool::Bucket | Tool::Glue => Effect::Drip,
                    Tool::SprayBottle | Tool::Rattle => Effect::Spray,
                    Tool::Rag | Tool::Broom | Tool::Paint => Effect::Swish,
                    Tool::Hands | Tool::Needle | Tool::Tape => Effect::Munch,
                },
            );
            if let Some((repair, _)) = job.work() {
                self.burst(
                    world,
                    "sparkle",
                    job.level().repair(repair).centre().into(),
                    Vec3::ZERO,
                    Vec3::ONE,
                    2,
                );
            }
        }
        if is_calming && job.held() == Tool::SprayBottle && ticks.is_multiple_of(3) {
            let head = Quat::from_euler(
                EulerRot::YXZ,
                job.look().radians().0,
                job.look().radians().1,
                0.0,
            );
            self.burst(
                world,
                "drop",
                Vec3::from(job.eye()) + head * Vec3::new(0.2, -0.08, -0.7),
                head * Vec3::new(-0.4, 0.0, -3.4),
                Vec3::ONE,
                1,
            );
        }
    }

    pub(super) fn react(&mut self, world: &mut World, job: &Job, event: Event) {
        let centre = |repair| Vec3::from(job.level().repair(repair).centre());
        let effect = match event {
            Event::Found(_) => Effect::Buy,
            Event::Advanced { repair, is_mended } => {
                self.turn = is_mended
                    .then_some((Turn::Mended, self.clock))
                    .or(self.turn);
                self.changed = Some((repair, self.clock));
                self.burst(
                    world,
                    "sparkle",
                    centre(repair),
                    Vec3::ZERO,
                    GOLD,
                    if is_mended { 26 } else { 8 },
                );
                if is_mended {
                    Effect::Sparkle
                } else {
                    Effect::Pull
                }
            }
            Event::WrongTool(_) => {
                self.refused_at = self.clock;
                Effect::Refuse
            }
            Event::Warned(_) => match job.level().layout.troublemaker.who {
                Troublemaker::Cat => Effect::Meow,
                Troublemaker::Toddler => Effect::Giggle,
                Troublemaker::Guest => Effect::Whoop,
            },
            Event::Broke(repair) => {
                self.changed = Some((repair, self.clock));
                self.broke = Some((repair, self.clock));
                self.turn = Some((Turn::Broken, self.clock));
                self.burst(
                    world,
                    "sparkle",
                    centre(repair),
                    Vec3::ZERO,
                    Vec3::new(0.85, 0.3, 0.25),
                    20,
                );
                Effect::Crash
            }
            Event::Stunned => Effect::Thump,
            Event::Entered(_) | Event::Ended(_) => return,
        };
        world.write_message(Sound::of(effect));
    }

    fn burst(
        &mut self,
        world: &World,
        model: &'static str,
        at: Vec3,
        velocity: Vec3,
        tint: Vec3,
        count: usize,
    ) {
        let spread = if velocity == Vec3::ZERO { 1.0 } else { 0.3 };
        for _ in 0..if world.resource::<Prefs>().reduced_effects {
            count.div_ceil(4)
        } else {
            count
        } {
            let scatter = Vec3::from([(); 3].map(|()| self.rng.between(-1.0, 1.0) as f32)) * spread;
            self.sparks.push(Spark {
                model,
                at: at + scatter * 0.25 * spread,
                velocity: velocity + scatter + Vec3::Y * 0.9,
                tint,
                age: 0.0,
            });
        }
    }
}
