//! Five plots, each sown by hand. They ripen at their own pace, and wilt if they are left.

use super::{Beat, Move, Roll, Score, TICK, shuffled};

const NEEDED: usize = 4;
/// In seconds.
const RIPENING: [f32; Sowing::PLOTS] = [2.5, 3.5, 4.5, 5.5, 6.5];
const RIPE_FOR: f32 = 1.7;
/// So that a double click does not dig a seed up again.
const SPROUTING: f32 = 1.0;
const MAX_SECONDS: f32 = 14.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Growth {
    Empty,
    Sown,
    Growing,
    Ripe,
    Picked,
    /// Picked too soon, or too late.
    Wilted,
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct Plot {
    growth: Growth,
    age: f32,
    ripens_at: f32,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Sowing {
    plots: [Plot; Self::PLOTS],
    elapsed: f32,
}

impl Sowing {
    pub const PLOTS: usize = 5;

    pub(super) fn new(roll: Roll) -> Self {
        let plot = |ripens_at| Plot {
            growth: Growth::Empty,
            age: 0.0,
            ripens_at,
        };
        Self {
            plots: shuffled(RIPENING, roll).map(plot),
            elapsed: 0.0,
        }
    }

    pub fn plots(&self) -> [Growth; Self::PLOTS] {
        self.plots.map(|plot| plot.growth)
    }

    pub(super) fn step(&mut self, made: Move) -> Option<Beat> {
        self.elapsed += TICK;
        let mut beat = None;
        for (index, plot) in self.plots.iter_mut().enumerate() {
            plot.age += if plot.growth == Growth::Empty {
                0.0
            } else {
                TICK
            };
            let (growth, heard) = match (plot.growth, made == Move::Tend(index)) {
                (Growth::Empty, true) => (Growth::Sown, Some(Beat::Sown)),
                (Growth::Sown, _) if plot.age >= SPROUTING => (Growth::Growing, None),
                (Growth::Growing, _) if plot.age >= plot.ripens_at => {
                    (Growth::Ripe, Some(Beat::Cue))
                }
                (Growth::Growing, true) => (Growth::Wilted, Some(Beat::Bad)),
                (Growth::Ripe, true) => (Growth::Picked, Some(Beat::Good)),
                (Growth::Ripe, _) if plot.age >= plot.ripens_at + RIPE_FOR => {
                    (Growth::Wilted, Some(Beat::Bad))
                }
                _ => continue,
            };
            plot.growth = growth;
            beat = heard.or(beat);
        }
        beat
    }

    pub(super) fn score(&self) -> Score {
        let count = |growth| {
            self.plots
                .iter()
                .filter(|plot| plot.growth == growth)
                .count()
        };
        let is_over = count(Growth::Picked) + count(Growth::Wilted) == Self::PLOTS
            || self.elapsed >= MAX_SECONDS;
        Score::out_of(count(Growth::Picked), NEEDED, Self::PLOTS, is_over)
    }

    pub(super) fn best_move(&self) -> Move {
        let wants_hands = |plot: &Plot| {
            plot.growth == Growth::Empty
                || plot.growth == Growth::Ripe && plot.age > plot.ripens_at + 0.6
        };
        self.plots
            .iter()
            .position(wants_hands)
            .map_or(Move::Wait, Move::Tend)
    }
}
