//! A field's plots and features, and the plots that a burst passes over.

use serde::{Deserialize, Serialize};

use super::{Crop, Feature};
use crate::rng::{Rng, Stream};
use crate::tuning::{GardenTuning, MAX_FEATURES};
use crate::{Field, Place};

type Heading = (i32, i32);

const COLUMN: &[Heading] = &[(0, -1), (0, 1)];
const ROW: &[Heading] = &[(-1, 0), (1, 0)];
const SIDES: &[Heading] = &[(0, -1), (1, 0), (0, 1), (-1, 0)];
const DIAGONALS: &[Heading] = &[(-1, -1), (1, -1), (1, 1), (-1, 1)];

/// How many plots round it a sunflower passes the chain.
const SUNSHINE: u8 = 2;
/// Ploughs and rings in line with each other could pass a line round for ever.
const MAX_TURNS: u32 = 2;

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

    /// The same in every harvest of a farm, so a plan stays good. A generated field has the
    /// feature that its `place` is named for.
    pub(crate) fn draw(
        garden: &GardenTuning,
        grid: u32,
        world_seed: u64,
        field: Field,
        place: Option<Place>,
    ) -> Self {
        let mut rng = Rng::stream(world_seed, Stream::Features, field.number());
        let wanted = match garden.fields.get(field.index() as usize) {
            Some(designed) => designed.features.clone(),
            None => {
                let mut kinds = garden.wilds.features.clone();
                let own = place.map(Place::feature).filter(|it| kinds.contains(it));
                kinds.retain(|&kind| Some(kind) != own);
                let drawn = own.into_iter().chain(rng.take(&mut kinds, u32::MAX));
                let drawn = drawn.take(garden.wilds.kinds as usize);
                drawn.flat_map(|kind| [kind, kind]).collect()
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

    /// With so many more boulders, as far as there is room.
    pub(crate) fn strewn(mut self, boulders: u32, world_seed: u64, field: Field) -> Self {
        let mut rng = Rng::stream(world_seed, Stream::Boulders, field.number());
        let room = MAX_FEATURES.saturating_sub(self.features.len()) as u32;
        let spots = rng.take(&mut self.free_spots().collect(), boulders.min(room));
        let strewn = spots.into_iter().map(|spot| (Feature::Boulder, spot));
        self.features.extend(strewn);
        self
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
        self.is_beside(Feature::Puddle, spot)
    }

    pub fn is_beside(&self, feature: Feature, spot: Spot) -> bool {
        self.spots_of(feature).any(|it| it.distance(spot) == 1)
    }

    /// Through the middle of the board.
    pub(crate) fn opposite(&self, Spot(column, row): Spot) -> Spot {
        let last = self.grid as u8 - 1;
        Spot(last - column, last - row)
    }

    /// The plots that a crop's burst reaches, each once. A pea has none: it picks its targets.
    pub fn shape(&self, crop: Crop, from: Spot) -> Vec<Step> {
        match crop {
            Crop::Carrot => self.lines(from, COLUMN),
            Crop::Leek => self.lines(from, ROW),
            Crop::Chilli => self.lines(from, DIAGONALS),
            Crop::Radish => self.beside(from, SIDES).collect(),
            Crop::Tomato | Crop::Watermelon => self.neighbours(from),
            Crop::Sunflower => self
                .spots()
                .filter(|to| (1..=SUNSHINE).contains(&to.distance(from)))
                .map(|to| Step {
                    from,
                    to,
                    number: 1,
                })
                .collect(),
            Crop::Pea => Vec::new(),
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
        for mut heading in headings.iter().copied() {
            let mut from = start;
            let mut number = 0;
            let mut may_hop = true;
            let mut turns = 0;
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
                if feature == Some(Feature::OldPlough) && turns < MAX_TURNS {
                    turns += 1;
                    heading = ploughed(heading);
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

/// The blade leans like "/": a row or a column glances off it, and a diagonal turns to its right.
fn ploughed((across, down): Heading) -> Heading {
    if across == 0 || down == 0 {
        (-down, -across)
    } else {
        (-down, across)
    }
}
