//! The one shape that every stat's formula has.

use std::collections::BTreeMap;
use std::fmt;

use serde::{Deserialize, Serialize};

use super::bounds::{NonNegative, Positive, non_negative, some_positive};
use super::error::unknown;
use crate::Upgrade;
use crate::units::saturate;

/// `(base + Σ add·level) · Π (1 + boost·level) · Π multiply^level`, at most `max`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Formula {
    #[serde(deserialize_with = "non_negative")]
    pub base: f64,
    #[serde(default)]
    pub add: BTreeMap<Variable, NonNegative>,
    #[serde(default)]
    pub boost: BTreeMap<Variable, NonNegative>,
    #[serde(default)]
    pub multiply: BTreeMap<Variable, Positive>,
    #[serde(default, deserialize_with = "some_positive")]
    pub max: Option<f64>,
}

impl Formula {
    pub(crate) fn evaluate(&self, value_of: impl Fn(Variable) -> f64) -> f64 {
        let sum = self.add.iter().fold(self.base, |sum, (&variable, step)| {
            sum + step.0 * value_of(variable)
        });
        let boosts = self
            .boost
            .iter()
            .map(|(&variable, step)| 1.0 + step.0 * value_of(variable));
        let powers = self
            .multiply
            .iter()
            .map(|(&variable, factor)| libm::pow(factor.0, value_of(variable)));
        boosts
            .chain(powers)
            .fold(sum, |product, factor| saturate(product * saturate(factor)))
    }

    pub(super) fn uses(&self, variable: Variable) -> bool {
        self.add.contains_key(&variable)
            || self.boost.contains_key(&variable)
            || self.multiply.contains_key(&variable)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub enum Variable {
    Level(Upgrade),
    Field,
    Harvest,
    Progress,
}

impl fmt::Display for Variable {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(match self {
            Self::Level(upgrade) => upgrade.into(),
            Self::Field => "field",
            Self::Harvest => "harvest",
            Self::Progress => "progress",
        })
    }
}

impl From<Variable> for String {
    fn from(variable: Variable) -> Self {
        variable.to_string()
    }
}

impl TryFrom<String> for Variable {
    type Error = String;
    fn try_from(name: String) -> Result<Self, String> {
        let all = || {
            Upgrade::ALL.iter().copied().map(Self::Level).chain([
                Self::Field,
                Self::Harvest,
                Self::Progress,
            ])
        };
        all()
            .find(|variable| variable.to_string() == name)
            .ok_or_else(|| unknown(&name, all().map(String::from)))
    }
}
