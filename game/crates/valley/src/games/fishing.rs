//! The fish swims up and down. Holding reels the hook up, and letting go sinks it.

use std::f32::consts::TAU;

use super::{Beat, Move, Roll, Score, TICK};

const SECONDS: f32 = 9.0;
const NEEDED: f32 = 0.65;
/// In depths a second.
const REEL_SPEED: f32 = 0.6;

#[derive(Clone, Debug, PartialEq)]
pub struct Fishing {
    phases: [f32; 2],
    elapsed: f32,
    hook: f32,
    sinking: f32,
    hooked_for: f32,
    is_hooked: bool,
}

impl Fishing {
    /// How far from the hook the fish is still on the line.
    pub const REACH: f32 = 0.15;

    pub(super) fn new(roll: Roll) -> Self {
        let phases = [TAU * roll(), TAU * roll()];
        Self {
            phases,
            elapsed: 0.0,
            hook: 0.5,
            sinking: 0.0,
            hooked_for: 0.0,
            is_hooked: true,
        }
    }

    /// From 0 at the surface to 1 at the bed, like the hook.
    pub fn fish(&self) -> f32 {
        let wave = |pace: f32, phase| libm::sinf(pace * self.elapsed + phase);
        0.5 + (0.28 * wave(1.05, self.phases[0]) + 0.11 * wave(2.4, self.phases[1]))
            * self.elapsed.min(1.0)
    }

    pub fn hook(&self) -> f32 {
        self.hook
    }

    pub fn is_hooked(&self) -> bool {
        self.is_hooked
    }

    pub(super) fn step(&mut self, made: Move) -> Option<Beat> {
        let wanted = if matches!(made, Move::Press | Move::Hold) {
            -REEL_SPEED
        } else {
            REEL_SPEED
        };
        self.sinking += (wanted - self.sinking) * 7.0 * TICK;
        self.hook = (self.hook + self.sinking * TICK).clamp(0.05, 0.95);
        self.elapsed += TICK;
        let is_hooked = (self.fish() - self.hook).abs() <= Self::REACH;
        self.hooked_for += f32::from(is_hooked) * TICK;
        (std::mem::replace(&mut self.is_hooked, is_hooked) != is_hooked).then_some(if is_hooked {
            Beat::Good
        } else {
            Beat::Bad
        })
    }

    pub(super) fn score(&self) -> Score {
        Score {
            earned: self.hooked_for / SECONDS,
            needed: NEEDED,
            is_over: self.elapsed >= SECONDS,
        }
    }

    pub(super) fn best_move(&self) -> Move {
        if self.hook + 0.1 * self.sinking > self.fish() {
            Move::Hold
        } else {
            Move::Wait
        }
    }
}
