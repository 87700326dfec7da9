//! A marker sweeps a bar, faster for each swing. A swing counts if the marker is on the seam.

use super::{Beat, Move, Roll, Score, TICK};

const SWINGS: usize = 5;
const NEEDED: usize = 4;
/// In seconds.
const PATIENCE: f32 = 2.1;
const RECOVERY: f32 = 0.85;

#[derive(Clone, Debug, PartialEq)]
pub struct Mining {
    seams: [f32; SWINGS],
    swings: usize,
    hits: usize,
    aiming: f32,
    recovering: Option<f32>,
}

impl Mining {
    /// Half the seam's width, as a share of the bar.
    pub const REACH: f32 = 0.11;

    pub(super) fn new(roll: Roll) -> Self {
        Self {
            seams: [(); SWINGS].map(|()| 0.4 + 0.45 * roll()),
            swings: 0,
            hits: 0,
            aiming: 0.0,
            recovering: None,
        }
    }

    /// From 0 to 1 along the bar, like the seam.
    pub fn marker(&self) -> f32 {
        let travelled = self.aiming * (0.8 + 0.1 * self.swings as f32);
        1.0 - (travelled % 2.0 - 1.0).abs()
    }

    pub fn seam(&self) -> f32 {
        self.seams[self.swings.min(SWINGS - 1)]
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
        if made != Move::Press && self.aiming < PATIENCE {
            self.aiming += TICK;
            return None;
        }
        let is_hit = made == Move::Press && (self.marker() - self.seam()).abs() <= Self::REACH;
        self.hits += usize::from(is_hit);
        self.recovering = Some(0.0);
        Some(if is_hit { Beat::Good } else { Beat::Bad })
    }

    pub(super) fn score(&self) -> Score {
        Score::out_of(self.hits, NEEDED, SWINGS, self.swings == SWINGS)
    }

    pub(super) fn best_move(&self) -> Move {
        if (self.marker() - self.seam()).abs() < Self::REACH / 2.0 {
            Move::Press
        } else {
            Move::Wait
        }
    }
}
