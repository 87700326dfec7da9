//! What a basket can ask for.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::day::Tally;
use crate::garden::{Crop, Pest};

/// Written `crops`, `crowns`, or as the id of one crop or pest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub enum Produce {
    /// Of any kind.
    Crops,
    Crop(Crop),
    Pest(Pest),
    Crowns,
}

impl Produce {
    pub fn all() -> impl Iterator<Item = Self> {
        let crops = Crop::ALL.iter().copied().map(Self::Crop);
        let pests = Pest::ALL.iter().copied().map(Self::Pest);
        [Self::Crops, Self::Crowns]
            .into_iter()
            .chain(crops)
            .chain(pests)
    }

    /// How much of it a day has brought.
    pub fn in_tally(self, tally: &Tally) -> u32 {
        let garden = &tally.garden;
        match self {
            Self::Crops => garden.crops.values().sum(),
            Self::Crop(crop) => garden.crops.get(&crop).copied().unwrap_or(0),
            Self::Pest(pest) => garden.beaten.get(&pest).copied().unwrap_or(0),
            Self::Crowns => garden.guards_broken,
        }
    }
}

impl fmt::Display for Produce {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Crops => formatter.write_str("crops"),
            Self::Crop(crop) => crop.fmt(formatter),
            Self::Pest(pest) => pest.fmt(formatter),
            Self::Crowns => formatter.write_str("crowns"),
        }
    }
}

impl FromStr for Produce {
    type Err = String;
    fn from_str(text: &str) -> Result<Self, String> {
        Self::all()
            .find(|it| it.to_string() == text)
            .ok_or_else(|| {
                let names: Vec<String> = Self::all().map(|it| format!("`{it}`")).collect();
                format!(
                    "unknown variant `{text}`, expected one of {}",
                    names.join(", ")
                )
            })
    }
}

impl TryFrom<String> for Produce {
    type Error = String;
    fn try_from(text: String) -> Result<Self, String> {
        text.parse()
    }
}

impl From<Produce> for String {
    fn from(produce: Produce) -> Self {
        produce.to_string()
    }
}
