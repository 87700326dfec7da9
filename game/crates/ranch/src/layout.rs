//! A level file, as it is written. `docs/ranch-levels.md` describes it. Angles are degrees.

use serde::de::Error;
use serde::{Deserialize, Deserializer};

use crate::{Hero, Spot, Tool, Troublemaker};

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Layout {
    /// In seconds.
    pub clock: u32,
    pub hero: Hero,
    pub start: Start,
    pub troublemaker: Culprit,
    #[serde(rename = "room")]
    pub rooms: Vec<Room>,
    #[serde(default, rename = "doorway")]
    pub doorways: Vec<Doorway>,
    #[serde(default)]
    pub furniture: Vec<Furniture>,
    #[serde(default, rename = "tool")]
    pub tools: Vec<Lying>,
    #[serde(rename = "repair")]
    pub repairs: Vec<Repair>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Start {
    pub at: Spot,
    #[serde(default)]
    pub facing: f32,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Culprit {
    pub who: Troublemaker,
    pub at: Spot,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Room {
    pub id: String,
    pub from: Spot,
    pub to: Spot,
    pub floor: Pattern,
    pub floor_colors: Vec<String>,
    pub wall: String,
    pub trim: String,
    #[serde(default)]
    pub outdoor: bool,
    /// Entering it for the first time shows how it got that way.
    #[serde(default)]
    pub flashback: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Pattern {
    Boards,
    Tiles,
    Plain,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Doorway {
    pub at: Spot,
    pub width: f32,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Furniture {
    pub id: String,
    pub model: String,
    #[serde(deserialize_with = "three")]
    pub at: [f32; 3],
    #[serde(default)]
    pub turn: f32,
    /// The width, height and depth of what stops walkers.
    #[serde(default, deserialize_with = "three")]
    pub blocks: Option<[f32; 3]>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Lying {
    pub tool: Tool,
    #[serde(deserialize_with = "three")]
    pub at: [f32; 3],
    /// Picks the words for where it lies. With none, hints name its room.
    pub place: Option<String>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Repair {
    pub id: String,
    /// Picks its name on screen.
    pub kind: String,
    #[serde(deserialize_with = "three")]
    pub at: [f32; 3],
    #[serde(default)]
    pub turn: f32,
    /// The centre of the ball to look at, in the model's own space.
    #[serde(deserialize_with = "three")]
    pub aim: [f32; 3],
    pub radius: f32,
    #[serde(default, deserialize_with = "three")]
    pub blocks: Option<[f32; 3]>,
    pub steps: Vec<Step>,
    pub mended: String,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Step {
    pub tool: Tool,
    pub seconds: f32,
    /// How it looks while this step is waiting.
    pub model: String,
}

/// Exactly three numbers. Serde alone would drop a fourth, which is what a decimal comma makes.
pub fn three<'a, D: Deserializer<'a>, T: From<[f32; 3]>>(from: D) -> Result<T, D::Error> {
    let numbers = <[f32; 3]>::try_from(Vec::deserialize(from)?);
    numbers
        .map(T::from)
        .map_err(|_| D::Error::custom("must be three numbers, with a point for decimals"))
}

impl Room {
    pub fn holds(&self, spot: Spot) -> bool {
        (self.from.x..=self.to.x).contains(&spot.x) && (self.from.z..=self.to.z).contains(&spot.z)
    }
}

impl Repair {
    /// The centre of the ball to look at, in the level.
    pub fn centre(&self) -> [f32; 3] {
        let [x, y, z] = self.aim;
        let (sin, cos) = libm::sincosf(self.turn.to_radians());
        [
            self.at[0] + x * cos + z * sin,
            self.at[1] + y,
            self.at[2] + z * cos - x * sin,
        ]
    }
}

impl Lying {
    pub(crate) const RADIUS: f32 = 0.25;

    /// It hovers a little, to be seen.
    pub fn centre(&self) -> [f32; 3] {
        [self.at[0], self.at[1] + 0.22, self.at[2]]
    }
}
