//! What a field looks like and grows: designed at first, then drawn from the world seed.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use strum::{Display, FromRepr, VariantArray};

use crate::garden::Feature;
use crate::rng::{Rng, Stream};
use crate::tuning::{DesignedBiome, NonNegative, Wilds};
use crate::{Field, Kind, Tuning};

/// Generated names are drawn from the numbers below these. Raising one renames the fields of every
/// farm.
const PLACES_DRAWN: usize = 11;
const MOODS_DRAWN: usize = 13;

/// A set of trees, bushes and ground cover. Each designed field is named after its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Display, VariantArray)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Scenery {
    Meadow,
    Orchard,
    Flats,
    Marsh,
    Hollow,
}

/// The noun of a generated name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, FromRepr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Place {
    Grove = 0,
    Hill = 1,
    Glade = 2,
    Pasture = 3,
    Creek = 4,
    Valley = 5,
    Thicket = 6,
    Ridge = 7,
    Corner = 8,
    Slope = 9,
    Trail = 10,
}

impl Place {
    /// No two in a row share one, so that each field is unlike the last.
    fn scenery(self) -> Scenery {
        match self {
            Self::Grove | Self::Corner => Scenery::Orchard,
            Self::Hill | Self::Pasture | Self::Valley | Self::Trail => Scenery::Meadow,
            Self::Glade | Self::Thicket => Scenery::Hollow,
            Self::Creek => Scenery::Marsh,
            Self::Ridge | Self::Slope => Scenery::Flats,
        }
    }

    pub(crate) fn feature(self) -> Feature {
        match self {
            Self::Grove | Self::Thicket => Feature::AppleTree,
            Self::Hill | Self::Ridge => Feature::Boulder,
            Self::Glade => Feature::FairyRings,
            Self::Pasture | Self::Slope | Self::Trail => Feature::OldPlough,
            Self::Creek => Feature::Puddle,
            Self::Valley | Self::Corner => Feature::CompostHeap,
        }
    }
}

/// What is said of the place. Its text wraps the noun, so each language orders the two as it likes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, FromRepr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Mood {
    Mist = 0,
    Frogs = 1,
    Moon = 2,
    Wind = 3,
    Owls = 4,
    Honey = 5,
    Thunder = 6,
    Fireflies = 7,
    Dew = 8,
    Foxes = 9,
    Echoes = 10,
    Crickets = 11,
    Dawn = 12,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BiomeName {
    Designed(Scenery),
    Generated(Place, Mood),
}

impl BiomeName {
    pub(crate) fn place(self) -> Option<Place> {
        match self {
            Self::Designed(_) => None,
            Self::Generated(place, _) => Some(place),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Biome {
    pub name: BiomeName,
    pub scenery: Scenery,
    pub palette: Palette,
    pub mix: Mix,
}

impl Biome {
    pub fn of(tuning: &Tuning, world_seed: u64, field: Field) -> Self {
        match tuning.biomes.get(field.index() as usize) {
            Some(designed) => Self {
                name: BiomeName::Designed(designed.id),
                scenery: designed.id,
                palette: designed.palette,
                mix: designed.mix.clone(),
            },
            None => Self::generate(&tuning.biomes, &tuning.wilds, world_seed, field),
        }
    }

    /// A wild field, with the scenery of one of the `models`.
    pub(crate) fn generate(
        models: &[DesignedBiome],
        wilds: &Wilds,
        world_seed: u64,
        field: Field,
    ) -> Self {
        // Names go round in turn from a drawn start, so that neighbours never match.
        let mut starts = Rng::stream(world_seed, Stream::Wilds, 0);
        let mut in_turn = |count: usize| {
            let count = count as u32;
            ((starts.below(count) + field.number() % count) % count) as usize
        };
        let place = Place::from_repr(in_turn(PLACES_DRAWN)).expect("each number has a place");
        let mood = Mood::from_repr(in_turn(MOODS_DRAWN)).expect("each number has a mood");
        let name = BiomeName::Generated(place, mood);
        let before = models.get(field.index().saturating_sub(1) as usize);
        let scenery = if before.is_some_and(|designed| designed.id == place.scenery()) {
            Scenery::Marsh
        } else {
            place.scenery()
        };
        let suiting = models.iter().find(|model| model.id == scenery);
        let model = suiting.unwrap_or(&models[in_turn(models.len())]);

        let mut rng = Rng::stream(world_seed, Stream::Wilds, field.number());
        let turn = rng.between(-wilds.hue_spread, wilds.hue_spread);
        let favourite = wilds.mix.draw(&mut rng);
        let weights = wilds.mix.weights().map(|(kind, weight)| {
            let liking = if kind == favourite {
                wilds.favourite
            } else {
                1.0
            };
            (
                kind,
                NonNegative(weight * liking * (1.0 + wilds.mix_spread * rng.between(-1.0, 1.0))),
            )
        });
        let Palette {
            ground,
            soil,
            fence,
        } = model.palette;
        Self {
            name,
            scenery: model.id,
            // Soil and wood turn less, to stay soil and wood.
            palette: Palette {
                ground: ground.turned(turn),
                soil: soil.turned(turn / 3.0),
                fence: fence.turned(turn / 3.0),
            },
            mix: Mix(weights.collect()),
        }
    }
}

/// How common each kind is.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "BTreeMap<Kind, NonNegative>")]
pub struct Mix(BTreeMap<Kind, NonNegative>);

impl Mix {
    fn weights(&self) -> impl Iterator<Item = (Kind, f64)> {
        self.0
            .iter()
            .map(|(&kind, weight)| (kind, weight.0))
            .filter(|&(_, weight)| weight > 0.0)
    }

    /// The kinds that grow here, each with its share of the whole.
    pub fn shares(&self) -> impl Iterator<Item = (Kind, f64)> {
        let total: f64 = self.weights().map(|(_, weight)| weight).sum();
        self.weights()
            .map(move |(kind, weight)| (kind, weight / total))
    }

    pub(crate) fn drop_what_never_grows(&mut self) {
        self.0.retain(|_, weight| weight.0 > 0.0);
    }

    pub(crate) fn favour(&mut self, kind: Kind, factor: f64) {
        self.0.entry(kind).and_modify(|weight| weight.0 *= factor);
    }

    pub(crate) fn draw(&self, rng: &mut Rng) -> Kind {
        let mut left = rng.unit();
        let mut drawn = Kind::Weed;
        for (kind, share) in self.shares() {
            drawn = kind;
            left -= share;
            if left < 0.0 {
                break;
            }
        }
        drawn
    }

    pub(crate) fn draw_with_luck(&self, golden_chance: f64, rng: &mut Rng) -> Kind {
        // Both are always drawn, so that luck does not shift the rest of the sequence.
        let lucky = rng.chance(golden_chance);
        let usual = self.draw(rng);
        if lucky { Kind::Golden } else { usual }
    }
}

impl TryFrom<BTreeMap<Kind, NonNegative>> for Mix {
    type Error = &'static str;
    fn try_from(weights: BTreeMap<Kind, NonNegative>) -> Result<Self, Self::Error> {
        let grows = weights.values().any(|weight| weight.0 > 0.0);
        if grows {
            Ok(Self(weights))
        } else {
            Err("needs at least one kind with a weight above 0")
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Palette {
    pub ground: Rgb,
    pub soil: Rgb,
    pub fence: Rgb,
}

/// An sRGB colour, written `#rrggbb`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Rgb(pub [u8; 3]);

impl Rgb {
    /// Turns the hue: a rotation about the grey diagonal of the colour cube.
    fn turned(self, degrees: f64) -> Self {
        let (sin, cos) = libm::sincos(degrees.to_radians());
        let (along, across) = ((1.0 - cos) / 3.0, sin / libm::sqrt(3.0));
        let channel = |index: usize| f64::from(self.0[index % 3]);
        Self([0, 1, 2].map(|i| {
            let mixed = (cos + along) * channel(i)
                + (along - across) * channel(i + 1)
                + (along + across) * channel(i + 2);
            libm::round(mixed) as u8
        }))
    }
}

impl TryFrom<String> for Rgb {
    type Error = String;
    fn try_from(text: String) -> Result<Self, String> {
        let digits = text
            .strip_prefix('#')
            .filter(|hex| hex.len() == 6 && hex.bytes().all(|b| b.is_ascii_hexdigit()));
        let value = digits.and_then(|hex| u32::from_str_radix(hex, 16).ok());
        let [_, red, green, blue] = value
            .ok_or_else(|| format!("must be a colour such as \"#86c456\", but is {text:?}"))?
            .to_be_bytes();
        Ok(Self([red, green, blue]))
    }
}

impl From<Rgb> for String {
    fn from(Rgb([red, green, blue]): Rgb) -> Self {
        format!("#{red:02x}{green:02x}{blue:02x}")
    }
}
