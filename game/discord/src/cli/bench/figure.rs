//! One measure, against its target.

use std::fmt;

pub(super) struct Figure {
    pub(super) key: &'static str,
    pub(super) value: f64,
    pub(super) is_met: bool,
    target: String,
}

impl Figure {
    pub(super) fn at_least(key: &'static str, value: f64, min: f64) -> Self {
        Self {
            key,
            value,
            is_met: value >= min,
            target: format!("at least {min}"),
        }
    }

    pub(super) fn under(key: &'static str, value: f64, limit: f64) -> Self {
        Self {
            key,
            value,
            is_met: value < limit,
            target: format!("under {limit}"),
        }
    }
}

impl fmt::Display for Figure {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Self {
            key, value, target, ..
        } = self;
        let verdict = if self.is_met { "ok" } else { "MISSED" };
        write!(out, "{key:<24} {value:>9.2}  {verdict:<6}  {target}")
    }
}
