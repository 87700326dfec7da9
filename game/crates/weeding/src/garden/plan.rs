//! Which crop stands on which plot, and what a farm may plant.

use serde::{Deserialize, Serialize};

use super::{Crop, Feature, Ground, Spot, Step};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Planting {
    pub crop: Crop,
    pub at: Spot,
}

/// The oldest bed first.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Plan(pub Vec<Planting>);

/// What a farm has to plan with in one field.
#[derive(Clone, Debug, PartialEq)]
pub struct Allotment {
    pub ground: Ground,
    pub beds: usize,
    /// Never empty.
    pub crops: Vec<Crop>,
    /// What the homestead's basket is waiting for. A suggested plan grows each.
    pub wanted: Vec<Crop>,
}

/// Why a bed cannot go on a plot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    BossPlot,
    Feature(Feature),
    NoBedLeft,
    /// The plot is off the board, or the crop is not in the tin.
    Unknown,
}

/// How many beds had to change for a plan to fit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Mending {
    pub moved: u32,
    pub resown: u32,
    pub removed: u32,
}

impl Plan {
    pub fn crop_at(&self, spot: Spot) -> Option<Crop> {
        self.0.iter().find(|it| it.at == spot).map(|it| it.crop)
    }

    /// Whether the crop on a plot grows small, for want of room.
    pub fn is_crowded(&self, spot: Spot) -> bool {
        let mut beside = self.0.iter().filter(|it| it.at.distance(spot) == 1);
        self.crop_at(spot).is_some_and(Crop::needs_room) && beside.any(|it| it.crop.needs_room())
    }

    pub fn grows(&self, crop: Crop) -> bool {
        self.0.iter().any(|it| it.crop == crop)
    }

    /// How many links a chain over these plots counts as.
    pub fn links_in(&self, chain: &[Spot]) -> u32 {
        let links = |&spot: &Spot| self.crop_at(spot).map_or(1, Crop::links);
        chain.iter().map(links).sum()
    }

    pub fn dig_up(&mut self, spot: Spot) {
        self.0.retain(|it| it.at != spot);
    }

    /// The plots that the bed or the apple tree on a plot hits.
    pub fn shape_at(&self, ground: &Ground, spot: Spot) -> Vec<Step> {
        match self.crop_at(spot) {
            Some(crop) => ground.shape(crop, spot),
            None if is_tree(ground, spot) => ground.neighbours(spot),
            None => Vec::new(),
        }
    }

    /// Whether a burst that passes over a plot sets off another there.
    pub fn is_link(&self, ground: &Ground, spot: Spot) -> bool {
        self.crop_at(spot).is_some() || is_tree(ground, spot)
    }

    /// The steps by which one link reaches another.
    pub fn arrows(&self, ground: &Ground) -> Vec<Step> {
        let mut arrows = Vec::new();
        for spot in ground.spots() {
            let shape = self.shape_at(ground, spot);
            for line in shape.chunk_by(|near, far| near.number < far.number) {
                let last = line.iter().rposition(|step| self.is_link(ground, step.to));
                arrows.extend(last.map_or(&[][..], |last| &line[..=last]));
            }
        }
        arrows
    }

    /// What bursts, in order, when everything is ripe and a Leap lands on that bed.
    pub fn chain_from(&self, ground: &Ground, first: Spot) -> Vec<Spot> {
        let mut chain = vec![first];
        let mut burst = 0;
        while let Some(&spot) = chain.get(burst) {
            for step in self.shape_at(ground, spot) {
                if self.is_link(ground, step.to) && !chain.contains(&step.to) {
                    chain.push(step.to);
                }
            }
            burst += 1;
        }
        chain
    }

    /// Of equally long ones, that of the oldest bed.
    pub fn longest_chain(&self, ground: &Ground) -> Vec<Spot> {
        let chains = self.0.iter().rev().map(|it| self.chain_from(ground, it.at));
        chains.max_by_key(Vec::len).unwrap_or_default()
    }
}

fn is_tree(ground: &Ground, spot: Spot) -> bool {
    ground.feature_at(spot) == Some(Feature::AppleTree)
}

impl Allotment {
    /// On a plot that has a bed, it changes the crop.
    pub fn plant(&self, plan: &mut Plan, planting: Planting) -> Result<(), Refusal> {
        let Planting { crop, at } = planting;
        if !self.crops.contains(&crop) || !self.ground.contains(at) {
            return Err(Refusal::Unknown);
        }
        if self.ground.is_boss_plot(at) {
            return Err(Refusal::BossPlot);
        }
        if let Some(feature) = self.ground.feature_at(at) {
            return Err(Refusal::Feature(feature));
        }
        let has_bed_left = plan.0.len() < self.beds;
        match plan.0.iter_mut().find(|it| it.at == at) {
            Some(bed) => bed.crop = crop,
            None if has_bed_left => plan.0.push(planting),
            None => return Err(Refusal::NoBedLeft),
        }
        Ok(())
    }

    /// The nearest plan that fits, and what had to change.
    pub fn mend(&self, plan: &Plan) -> (Plan, Mending) {
        let kept = &plan.0[..plan.0.len().min(self.beds)];
        let mut mended = Plan::default();
        let mut mending = Mending::default();
        for &Planting { crop, at } in kept {
            // A bed that must move leaves the others their plots.
            let is_open = |spot: Spot| {
                mended.crop_at(spot).is_none()
                    && (spot == at || kept.iter().all(|it| it.at != spot))
            };
            let open = self.ground.free_spots().filter(|&spot| is_open(spot));
            let walk =
                |spot: &Spot| u32::from(spot.0.abs_diff(at.0)) + u32::from(spot.1.abs_diff(at.1));
            let Some(spot) = open.min_by_key(walk) else {
                break;
            };
            let is_owned = self.crops.contains(&crop);
            mending.moved += u32::from(spot != at);
            mending.resown += u32::from(!is_owned);
            mended.0.push(Planting {
                crop: if is_owned { crop } else { self.crops[0] },
                at: spot,
            });
        }
        mending.removed = (plan.0.len() - mended.0.len()) as u32;
        (mended, mending)
    }
}
