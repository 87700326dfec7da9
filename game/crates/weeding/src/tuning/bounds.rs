//! Range checks that run while a number is read, so that an error points at its line.

use std::fmt;

use serde::de::{Deserializer, Error, Visitor};
use serde::{Deserialize, Serialize};

/// No tuning value is larger: it keeps sums of weights and products of a few values finite.
const LARGEST: f64 = 1e30;

struct Number;

impl Visitor<'_> for Number {
    type Value = f64;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("a number")
    }

    fn visit_f64<E>(self, value: f64) -> Result<f64, E> {
        Ok(value)
    }

    fn visit_i64<E>(self, value: i64) -> Result<f64, E> {
        Ok(value as f64)
    }

    fn visit_u64<E>(self, value: u64) -> Result<f64, E> {
        Ok(value as f64)
    }
}

fn checked<'de, D: Deserializer<'de>>(
    from: D,
    rule: &str,
    holds: impl Fn(f64) -> bool,
) -> Result<f64, D::Error> {
    let value = from.deserialize_f64(Number)?;
    if value.is_nan() || value.abs() > LARGEST {
        Err(D::Error::custom(format!(
            "must be a finite number up to {LARGEST:e}, but is {value:e}"
        )))
    } else if holds(value) {
        Ok(value)
    } else {
        Err(D::Error::custom(format!("must be {rule}, but is {value}")))
    }
}

pub(super) fn positive<'de, D: Deserializer<'de>>(from: D) -> Result<f64, D::Error> {
    checked(from, "more than 0", |value| value > 0.0)
}

pub(super) fn non_negative<'de, D: Deserializer<'de>>(from: D) -> Result<f64, D::Error> {
    checked(from, "0 or more", |value| value >= 0.0)
}

/// For what is divided by, or repeated: neither may run away.
pub(super) fn modest<'de, D: Deserializer<'de>>(from: D) -> Result<f64, D::Error> {
    checked(from, "from 0.01 to 1000", |value| {
        (0.01..=1000.0).contains(&value)
    })
}

pub(super) fn at_least_one<'de, D: Deserializer<'de>>(from: D) -> Result<f64, D::Error> {
    checked(from, "1 or more", |value| value >= 1.0)
}

pub(super) fn share<'de, D: Deserializer<'de>>(from: D) -> Result<f64, D::Error> {
    within::<_, 0, 1>(from)
}

pub(super) fn within<'de, D: Deserializer<'de>, const MIN: u32, const MAX: u32>(
    from: D,
) -> Result<f64, D::Error> {
    checked(from, &format!("from {MIN} to {MAX}"), |value| {
        (f64::from(MIN)..=f64::from(MAX)).contains(&value)
    })
}

pub(super) fn count<'de, D: Deserializer<'de>, const MIN: u32, const MAX: u32>(
    from: D,
) -> Result<u32, D::Error> {
    let holds =
        |value: f64| value.fract() == 0.0 && (f64::from(MIN)..=f64::from(MAX)).contains(&value);
    checked(from, &format!("a whole number from {MIN} to {MAX}"), holds).map(|value| value as u32)
}

pub(super) fn grid<'de, D: Deserializer<'de>>(from: D) -> Result<u32, D::Error> {
    count::<_, 3, 15>(from)
}

pub(super) fn max_level<'de, D: Deserializer<'de>>(from: D) -> Result<Option<u32>, D::Error> {
    count::<_, 1, 1000>(from).map(Some)
}

pub(super) fn some_positive<'de, D: Deserializer<'de>>(from: D) -> Result<Option<f64>, D::Error> {
    positive(from).map(Some)
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Positive(#[serde(deserialize_with = "positive")] pub f64);

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct NonNegative(#[serde(deserialize_with = "non_negative")] pub f64);

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Modest(#[serde(deserialize_with = "modest")] pub f64);
