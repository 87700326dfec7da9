//! A field's plots and features, and the plots that a burst passes over.

use serde::{Deserialize, Serialize};

use super::{Crop, Feature};
use crate::Field;
use crate::rng::{Rng, Stream};
use crate::tuning::GardenTuning;

type Heading = (i32, i32);

const COLUMN: &[Heading] = &[(0, -1), (0, 1)];
const ROW: &[Heading] = &[(-1, 0), (1, 0)];
const SIDES: &[Heading] = &[(0, -1), (1, 0), (0, 1), (-1, 0)];
const DIAGONALS: &[Heading] = &[(-1, -1), (1, -1), (1, 1), (-1, 1)];

/// A plot, by its column and its row from the top left, both from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Spot(pub u8, pub u8);

impl Spot {
    /// In a king's moves.
    pub fn distance(self, other: Self) -> u8 {
        self.0.abs_diff(other.0).max(self.1.abs_diff(other.1))
    }

    /// Where it lies once its board is centred on a larger one.
    pub(crate) fn centred(self, from: u32, onto: u32) -> Self {
        let margin = (onto.saturating_sub(from) / 2) as u8;
        Self(self.0 + margin, self.1 + margin)
    }
}

/// One plot of a burst's way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    pub from: Spot,
    pub to: Spot,
    /// Along its line, from 1.
    pub number: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ground {
    /// Plots along a side.
    pub grid: u32,
    pub features: Vec<(Feature, Spot)>,
}

impl Ground {
    pub fn bare(grid: u32) -> Self {
        Self {
            grid,
            features: Vec::new(),
        }
    }

    /// The same in every harvest of a farm, so a plan stays good.
    pub(crate) fn draw(garden: &GardenTuning, grid: u32, world_seed: u64, field: Field) -> Self {
        let mut rng = Rng::stream(world_seed, Stream::Features, field.number());
        let wanted = match garden.fields.get(field.index() as usize) {
            Some(designed) => designed.features.clone(),
            None => {
                let mut kinds = garden.wilds.features.clone();
                let drawn = rng.take(&mut kinds, garden.wilds.kinds);
                drawn.iter().flat_map(|&kind| [kind, kind]).collect()
            }
        };
        let mut ground = Self::bare(grid);
        for feature in wanted {
            // Apart, and out of line, so that no one bed has them all.
            let is_apart = |spot: Spot, other: Spot| {
                spot.distance(other) > 1 && spot.0 != other.0 && spot.1 != other.1
            };
            let places: Vec<Spot> = ground
                .free_spots()
                .filter(|&spot| ground.features.iter().all(|it| is_apart(spot, it.1)))
                .collect();
            if !places.is_empty() {
                ground.features.push((feature, *rng.pick(&places)));
            }
        }
        ground
    }

    pub(crate) fn centred_on(&self, grid: u32) -> Self {
        let moved = |&(feature, spot): &(Feature, Spot)| (feature, spot.centred(self.grid, grid));
        Self {
            grid,
            features: self.features.iter().map(moved).collect(),
        }
    }

    /// Row by row.
    pub fn spots(&self) -> impl Iterator<Item = Spot> + use<> {
        let side = self.grid as u8;
        (0..side).flat_map(move |row| (0..side).map(move |column| Spot(column, row)))
    }

    pub fn free_spots(&self) -> impl Iterator<Item = Spot> {
        self.spots().filter(|&spot| self.is_free(spot))
    }

    pub fn contains(&self, spot: Spot) -> bool {
        u32::from(spot.0.max(spot.1)) < self.grid
    }

    /// The middle nine, or on an even grid the middle four: all that a boss's picture covers.
    pub fn is_boss_plot(&self, spot: Spot) -> bool {
        let is_middle = |index: u8| (2 * u32::from(index) + 1).abs_diff(self.grid) <= 2;
        is_middle(spot.0) && is_middle(spot.1)
    }

    /// Whether a bed may stand there.
    pub fn is_free(&self, spot: Spot) -> bool {
        self.contains(spot) && !self.is_boss_plot(spot) && self.feature_at(spot).is_none()
    }

    pub fn feature_at(&self, spot: Spot) -> Option<Feature> {
        self.features.iter().find(|it| it.1 == spot).map(|it| it.0)
    }

    pub fn spots_of(&self, feature: Feature) -> impl Iterator<Item = Spot> {
        let of_kind = self.features.iter().filter(move |it| it.0 == feature);
        of_kind.map(|it| it.1)
    }

    pub fn is_by_puddle(&self, spot: Spot) -> bool {
        self.spots_of(Feature::Puddle)
            .any(|puddle| puddle.distance(spot) == 1)
    }

    /// The plots that a crop's burst hits, each once.
    pub fn shape(&self, crop: Crop, from: Spot) -> Vec<Step> {
        match crop {
            Crop::Carrot => self.lines(from, COLUMN),
            Crop::Leek => self.lines(from, ROW),
            Crop::Chilli => self.lines(from, DIAGONALS),
            Crop::Radish => self.beside(from, SIDES).collect(),
            Crop::Tomato => self.neighbours(from),
        }
    }

    /// All eight: the shape of an apple tree and of a puffball too.
    pub fn neighbours(&self, from: Spot) -> Vec<Step> {
        let sides = self.beside(from, SIDES);
        sides.chain(self.beside(from, DIAGONALS)).collect()
    }

    fn beside(&self, from: Spot, headings: &[Heading]) -> impl Iterator<Item = Step> {
        headings.iter().filter_map(move |&heading| {
            Some(Step {
                from,
                to: self.next(from, heading)?,
                number: 1,
            })
        })
    }

    fn lines(&self, start: Spot, headings: &[Heading]) -> Vec<Step> {
        let mut steps: Vec<Step> = Vec::new();
        for &heading in headings {
            let mut from = start;
            let mut number = 0;
            // Rings in line with each other would pass it round for ever.
            let mut may_hop = true;
            while let Some(to) = self.next(from, heading) {
                let feature = self.feature_at(to);
                if feature == Some(Feature::Boulder) {
                    break;
                }
                number += 1;
                if to != start && steps.iter().all(|step| step.to != to) {
                    steps.push(Step { from, to, number });
                }
                from = to;
                if feature == Some(Feature::FairyRings) && std::mem::take(&mut may_hop) {
                    let mut rings = self.spots_of(Feature::FairyRings);
                    from = rings.find(|&ring| ring != to).unwrap_or(to);
                }
            }
        }
        steps
    }

    fn next(&self, from: Spot, (across, down): Heading) -> Option<Spot> {
        let column = u8::try_from(i32::from(from.0) + across).ok()?;
        let row = u8::try_from(i32::from(from.1) + down).ok()?;
        Some(Spot(column, row)).filter(|&spot| self.contains(spot))
    }
}
