//! A marker sweeps a bar, and a swing counts if it is on the seam. The first twist makes the seam
//! wander, and the second puts a powder keg beside it.

use super::{Beat, Left, Move, Roll, Score, TICK, Twists};

const TO_PASS: usize = 3;
const NEEDED: usize = 5;
/// In bars a second, and how much faster each swing is.
const PACE: f32 = 0.44;
const QUICKENING: f32 = 0.02;
/// In seconds.
const RECOVERY: f32 = 0.6;
/// How far the seam wanders each way, and in radians a second.
const WANDER: f32 = 0.12;
const WANDER_PACE: f32 = 1.1;

#[derive(Clone, Debug, PartialEq)]
pub struct Mining {
    twists: Twists,
    seams: [f32; Self::SWINGS],
    swings: usize,
    hits: usize,
    aiming: f32,
    recovering: Option<f32>,
}

impl Mining {
    pub const SWINGS: usize = 5;
    /// Half the seam's width, and half the keg's, as shares of the bar.
    pub const REACH: f32 = 0.13;
    pub const KEG_REACH: f32 = 0.05;

    pub(super) fn new(twists: Twists, roll: Roll) -> Self {
        Self {
            twists,
            seams: [(); Self::SWINGS].map(|()| 0.44 + 0.3 * roll()),
            swings: 0,
            hits: 0,
            aiming: 0.0,
            recovering: None,
        }
    }

    fn travelled(&self) -> f32 {
        self.aiming * (PACE + QUICKENING * self.swings as f32)
    }

    /// From 0 to 1 along the bar, like the seam and the keg.
    pub fn marker(&self) -> f32 {
        1.0 - (self.travelled() % 2.0 - 1.0).abs()
    }

    pub fn seam(&self) -> f32 {
        let wander = f32::from(self.twists.first) * WANDER * libm::sinf(self.aiming * WANDER_PACE);
        self.seams[self.swings.min(Self::SWINGS - 1)] + wander
    }

    /// It lies just short of the seam, to catch a hasty swing and not a slow one.
    pub fn keg(&self) -> Option<f32> {
        (self.twists.second).then(|| self.seam() - Self::REACH - Self::KEG_REACH)
    }

    pub fn hits(&self) -> usize {
        self.hits
    }

    /// The seconds since the swing, until the next can be aimed.
    pub fn recovering(&self) -> Option<f32> {
        self.recovering
    }

    pub(super) fn step(&mut self, made: Move) -> Option<Beat> {
        if let Some(since) = self.recovering {
            self.recovering = Some(since + TICK).filter(|&since| since < RECOVERY);
            if self.recovering.is_none() {
                self.swings += 1;
                self.aiming = 0.0;
            }
            return None;
        }
        // A swing is lost once the marker has been there and back.
        if made != Move::Press && self.travelled() < 2.0 {
            self.aiming += TICK;
            return None;
        }
        let is_on = |at: f32, reach| made == Move::Press && (self.marker() - at).abs() <= reach;
        let is_hit = is_on(self.seam(), Self::REACH);
        let is_blast = !is_hit && self.keg().is_some_and(|keg| is_on(keg, Self::KEG_REACH));
        self.hits = (self.hits + usize::from(is_hit)).saturating_sub(is_blast.into());
        self.recovering = Some(0.0);
        Some(if is_hit { Beat::Good } else { Beat::Bad })
    }

    pub(super) fn score(&self) -> Score {
        let is_hopeless = self.hits + (Self::SWINGS - self.swings) < TO_PASS;
        let is_over = self.recovering.is_none() && (self.swings == Self::SWINGS || is_hopeless);
        Score::out_of(self.hits, [TO_PASS, NEEDED, Self::SWINGS], is_over)
    }

    pub(super) fn left(&self) -> Left {
        Left::Swings(Self::SWINGS - self.swings - usize::from(self.recovering.is_some()))
    }

    pub(super) fn best_move(&self) -> Move {
        if (self.marker() - self.seam()).abs() < 0.9 * Self::REACH {
            Move::Press
        } else {
            Move::Wait
        }
    }
}
