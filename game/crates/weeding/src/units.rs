//! Amounts that saturate, and ordinals that start at 1.

use std::iter::Sum;
use std::ops::{Add, AddAssign, Mul, Sub, SubAssign};

use serde::{Deserialize, Serialize};

/// Where amounts stop growing: far enough below `f64::MAX` that sums of them stay finite.
const MAX_AMOUNT: f64 = 1e300;

/// Where counts stop growing: every JSON reader holds whole numbers up to here exactly.
pub const MAX_COUNTED: u64 = 1_000_000_000_000_000;

/// Brings any result of arithmetic back to a finite amount that is not negative.
pub(crate) fn saturate(amount: f64) -> f64 {
    if amount > 0.0 {
        amount.min(MAX_AMOUNT)
    } else {
        0.0
    }
}

pub(crate) fn add_counts(a: u64, b: u64) -> u64 {
    a.saturating_add(b).min(MAX_COUNTED)
}

/// Rounds up, forgiving the last bits of error in products such as 20 × 2.2.
pub(crate) fn round_up(amount: f64) -> f64 {
    libm::ceil(amount - 1e-9)
}

/// Money. Never negative, infinite or NaN; it may hold a fraction.
#[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd, Serialize, Deserialize)]
#[serde(from = "f64")]
pub struct Coins(f64);

impl Coins {
    pub const ZERO: Self = Self(0.0);

    pub fn new(amount: f64) -> Self {
        Self(saturate(amount))
    }

    pub fn get(self) -> f64 {
        self.0
    }
}

impl From<f64> for Coins {
    fn from(amount: f64) -> Self {
        Self::new(amount)
    }
}

impl Add for Coins {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self::new(self.0 + other.0)
    }
}

impl Sub for Coins {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self::new(self.0 - other.0)
    }
}

impl Mul<f64> for Coins {
    type Output = Self;
    fn mul(self, factor: f64) -> Self {
        Self::new(self.0 * factor)
    }
}

impl AddAssign for Coins {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl SubAssign for Coins {
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}

impl Sum for Coins {
    fn sum<I: Iterator<Item = Self>>(amounts: I) -> Self {
        amounts.fold(Self::ZERO, Add::add)
    }
}

/// Rare Seeds, the seed bank's currency.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(from = "u64")]
pub struct Seeds(u64);

impl Seeds {
    pub const ZERO: Self = Self(0);

    pub fn new(count: u64) -> Self {
        Self(count.min(MAX_COUNTED))
    }

    pub fn get(self) -> u64 {
        self.0
    }
}

impl From<u64> for Seeds {
    fn from(count: u64) -> Self {
        Self::new(count)
    }
}

impl AddAssign for Seeds {
    fn add_assign(&mut self, other: Self) {
        self.0 = add_counts(self.0, other.0);
    }
}

impl SubAssign for Seeds {
    fn sub_assign(&mut self, other: Self) {
        self.0 = self.0.saturating_sub(other.0);
    }
}

macro_rules! ordinal {
    ($(#[$doc:meta])* $name:ident) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
        #[serde(try_from = "i64")]
        pub struct $name(u32);

        impl $name {
            pub const FIRST: Self = Self(1);

            /// Zero becomes the first.
            pub const fn new(number: u32) -> Self {
                Self(if number == 0 { 1 } else { number })
            }

            /// As the player counts, from 1.
            pub fn number(self) -> u32 {
                self.0
            }

            /// As the formulas count, from 0.
            pub fn index(self) -> u32 {
                self.0 - 1
            }

            pub fn next(self) -> Self {
                Self(self.0.saturating_add(1))
            }
        }

        impl Default for $name {
            fn default() -> Self {
                Self::FIRST
            }
        }

        impl TryFrom<i64> for $name {
            type Error = String;
            fn try_from(number: i64) -> Result<Self, String> {
                match u32::try_from(number) {
                    Ok(number) if number >= 1 => Ok(Self(number)),
                    _ => Err(format!("must be from 1 to {}, but is {number}", u32::MAX)),
                }
            }
        }
    };
}

ordinal!(
    /// Which field of the farm.
    Field
);
ordinal!(
    /// Which run through the farm: replanting starts the next.
    Harvest
);
ordinal!(
    /// Which Arcade level.
    Level
);
