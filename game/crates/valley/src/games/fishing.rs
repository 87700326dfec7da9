//! The fish swims up and down. Holding reels the hook up, and letting go sinks it. The first twist
//! makes the fish dart, and the second shrinks the ring.

use std::f32::consts::{PI, TAU};

use super::{Beat, Left, Move, Roll, Score, TICK, Twists};

const SECONDS: f32 = 11.0;
/// As shares of the time, on the line.
const TO_PASS: f32 = 0.5;
const NEEDED: f32 = 0.78;
/// In depths a second.
const REEL_SPEED: f32 = 0.36;
/// How far the fish swims each way, and in radians a second.
const SWIM: f32 = 0.34;
const SWIM_PACE: f32 = 0.62;
/// When each dart begins, how long it lasts, and how long before it the fish shows it.
const DARTS: [f32; 2] = [3.5, 7.5];
const DART_SECONDS: f32 = 0.7;
const DART_WARNING: f32 = 0.9;
/// How far along its way a dart takes the fish, in radians.
const DART: f32 = 0.7;
/// The share of its reach that the ring has lost by the end.
const SHRINKING: f32 = 0.25;

#[derive(Clone, Debug, PartialEq)]
pub struct Fishing {
    twists: Twists,
    /// Whether it swims up or down first, and where its wobble begins.
    phases: [f32; 2],
    elapsed: f32,
    hook: f32,
    sinking: f32,
    hooked_for: f32,
    is_hooked: bool,
}

impl Fishing {
    /// How far from the hook the fish is still on the line, at the start.
    pub const REACH: f32 = 0.17;

    pub(super) fn new(twists: Twists, roll: Roll) -> Self {
        Self {
            twists,
            phases: [PI * roll().round(), TAU * roll()],
            elapsed: 0.0,
            hook: 0.5,
            sinking: 0.0,
            hooked_for: 0.0,
            is_hooked: true,
        }
    }

    fn darts(&self) -> impl Iterator<Item = f32> {
        DARTS.into_iter().filter(|_| self.twists.first)
    }

    /// From 0 at the surface to 1 at the bed, like the hook.
    pub fn fish(&self) -> f32 {
        let darted = |at: f32| ((self.elapsed - at) / DART_SECONDS).clamp(0.0, 1.0);
        let way = SWIM_PACE * self.elapsed + DART * self.darts().map(darted).sum::<f32>();
        let wobble = 0.04 * libm::sinf(2.1 * self.elapsed + self.phases[1]);
        0.5 + SWIM * libm::sinf(way + self.phases[0]) + wobble * self.elapsed.min(1.0)
    }

    /// From just before a dart until it is over.
    pub fn is_darting(&self) -> bool {
        (self.darts()).any(|at| (at - DART_WARNING..at + DART_SECONDS).contains(&self.elapsed))
    }

    pub fn hook(&self) -> f32 {
        self.hook
    }

    /// As it is now.
    pub fn reach(&self) -> f32 {
        Self::REACH * (1.0 - f32::from(self.twists.second) * SHRINKING * self.elapsed / SECONDS)
    }

    pub fn is_hooked(&self) -> bool {
        self.is_hooked
    }

    pub(super) fn step(&mut self, made: Move) -> Option<Beat> {
        let was_darting = self.is_darting();
        let wanted = if matches!(made, Move::Press | Move::Hold) {
            -REEL_SPEED
        } else {
            REEL_SPEED
        };
        self.sinking += (wanted - self.sinking) * 12.0 * TICK;
        self.hook = (self.hook + self.sinking * TICK).clamp(0.02, 0.98);
        self.elapsed += TICK;
        let is_hooked = (self.fish() - self.hook).abs() <= self.reach();
        self.hooked_for += f32::from(is_hooked) * TICK;
        match (std::mem::replace(&mut self.is_hooked, is_hooked), is_hooked) {
            (false, true) => Some(Beat::Good),
            (true, false) => Some(Beat::Bad),
            _ => (self.is_darting() && !was_darting).then_some(Beat::Cue),
        }
    }

    pub(super) fn score(&self) -> Score {
        Score {
            earned: self.hooked_for / SECONDS,
            to_pass: TO_PASS,
            needed: NEEDED,
            is_over: self.elapsed >= SECONDS,
        }
    }

    pub(super) fn left(&self) -> Left {
        Left::seconds(SECONDS - self.elapsed)
    }

    pub(super) fn best_move(&self) -> Move {
        if self.hook + 0.1 * self.sinking > self.fish() {
            Move::Hold
        } else {
            Move::Wait
        }
    }
}
