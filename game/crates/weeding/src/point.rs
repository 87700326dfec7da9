use std::ops::{Add, Mul, Sub};

/// A place on the board, in pixels from its centre, with y up.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    pub x: f64,
    pub y: f64,
}

impl Point {
    pub const CENTRE: Self = Self::new(0.0, 0.0);

    pub const fn new(x: f64, y: f64) -> Self {
        Self { x, y }
    }

    pub fn polar(angle: f64, length: f64) -> Self {
        Self::new(libm::cos(angle), libm::sin(angle)) * length
    }

    pub fn distance_squared(self, other: Self) -> f64 {
        let gap = self - other;
        gap.x * gap.x + gap.y * gap.y
    }

    pub fn distance(self, other: Self) -> f64 {
        // Unlike a sine, a square root is exact on every platform, and this one is one instruction.
        self.distance_squared(other).sqrt()
    }

    pub fn is_within(self, reach: f64, other: Self) -> bool {
        self.distance_squared(other) <= reach * reach
    }

    /// Moves at most `step` toward `goal`, and says whether it is there.
    pub fn approach(&mut self, goal: Self, step: f64) -> bool {
        let distance = self.distance(goal);
        let arrives = distance <= step;
        *self = if arrives {
            goal
        } else {
            *self + (goal - *self) * (step / distance)
        };
        arrives
    }

    pub(crate) fn kept_within(self, half_side: f64) -> Self {
        Self::new(
            self.x.clamp(-half_side, half_side),
            self.y.clamp(-half_side, half_side),
        )
    }

    /// The item nearest to here; of equally near ones, the first.
    pub(crate) fn nearest<T>(self, items: impl Iterator<Item = (T, Self)>) -> Option<T> {
        let by_distance = items.map(|(item, at)| (item, self.distance_squared(at)));
        by_distance
            .min_by(|a, b| a.1.total_cmp(&b.1))
            .map(|(item, _)| item)
    }
}

impl Add for Point {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f64> for Point {
    type Output = Self;
    fn mul(self, factor: f64) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}
