//! Beds, from dry to ripe, and apple trees.

use super::{GardenEvent, GardenSetup};
use crate::day::{Day, Source, TICK};
use crate::garden::{Crop, Feature, Keepsake, Planting, Spot, Step};
use crate::{Coins, Point};

/// Where a bed needs two passes, the seconds that the first takes to sink in.
const SINKING: f64 = 1.0;

#[derive(Clone, Debug, PartialEq)]
pub struct Bed {
    pub crop: Crop,
    pub spot: Spot,
    pub at: Point,
    pub stage: Stage,
    /// The King has put another bed's crop here, and it has yet to burst.
    pub cursed: bool,
    pub by_puddle: bool,
    pub crowded: bool,
    /// Where a bed needs two passes, the second of the day at which it had the first.
    pub damp_since: Option<f64>,
    /// Multiplies how fast it ripens, for the features beside it.
    pace: f64,
    pub(super) shape: Vec<Step>,
    /// Seconds that it has been ripe.
    pub(super) waited: f64,
    /// Pests that it has shrugged off since it was last dry.
    shrugs: u32,
    /// Multiplies its next time to ripen.
    pub(super) haste: f64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stage {
    Dry,
    /// From 0 to 1.
    Growing(f64),
    Ripe,
    /// In a chain, and about to burst.
    Lit,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Tree {
    pub spot: Spot,
    pub at: Point,
    /// From 0, just shaken, to 1, when it is a link again.
    pub apples: f64,
}

impl Bed {
    pub fn is_wet(&self) -> bool {
        matches!(self.stage, Stage::Growing(_) | Stage::Ripe)
    }

    pub(super) fn dry(&mut self) {
        self.stage = Stage::Dry;
        self.waited = 0.0;
        self.shrugs = 0;
        self.damp_since = None;
    }

    pub(super) fn sow(&mut self, setup: &GardenSetup, crop: Crop) {
        self.crop = crop;
        self.shape = setup.ground.shape(crop, self.spot);
    }

    pub(super) fn worth(&self, setup: &GardenSetup) -> Coins {
        let jam = setup.keepsake(Keepsake::JamJar).unwrap_or(0.0);
        let kept = (1.0 + jam * self.waited).min(setup.rules.burst.best_jam);
        let size = if self.crowded {
            setup.rules.crowded
        } else {
            1.0
        };
        setup.plant_worth * setup.rules.crops[&self.crop].worth * size * kept
    }
}

impl Day {
    pub(super) fn dig_beds(&mut self, setup: &GardenSetup) {
        let bed = |&Planting { crop, at: spot }| Bed {
            crop,
            spot,
            at: self.board.place_of(spot),
            stage: Stage::Dry,
            cursed: false,
            by_puddle: setup.ground.is_by_puddle(spot),
            crowded: setup.plan.is_crowded(spot),
            damp_since: None,
            pace: setup.rules.features.pace_at(&setup.ground, spot),
            shape: setup.ground.shape(crop, spot),
            waited: 0.0,
            shrugs: 0,
            haste: 1.0,
        };
        let tree = |spot| Tree {
            spot,
            at: self.board.place_of(spot),
            apples: 1.0,
        };
        self.garden.beds = setup.plan.0.iter().map(bed).collect();
        self.garden.trees = setup
            .ground
            .spots_of(Feature::AppleTree)
            .map(tree)
            .collect();
    }

    /// The ripe bed that a Leap would burst now.
    pub fn bed_in_reach(&self) -> Option<usize> {
        self.ripe_bed_near(self.circle.at)
    }

    /// Within a boot's reach.
    pub(super) fn ripe_bed_near(&self, boot: Point) -> Option<usize> {
        let body = self.setup.rules.board.plant_body * self.board.scale();
        let reach = self.setup.kit.stomp_radius + body;
        let beds = self.garden.beds.iter().enumerate();
        let ripe = beds.filter(|(_, it)| it.stage == Stage::Ripe && boot.is_within(reach, it.at));
        boot.nearest(ripe.map(|(index, bed)| (index, bed.at)))
    }

    pub(in crate::day) fn sprinkle_beds(&mut self, covers: impl Fn(Point) -> bool) {
        if let Some(setup) = self.garden.setup.clone() {
            self.water_beds(&setup, covers);
        }
    }

    pub(super) fn water_beds(&mut self, setup: &GardenSetup, covers: impl Fn(Point) -> bool) {
        let hops = setup.keepsake(Keepsake::RainBarrel).unwrap_or(0.0) as u32;
        let now = self.elapsed();
        for index in 0..self.garden.beds.len() {
            let bed = &mut self.garden.beds[index];
            if bed.stage != Stage::Dry || !covers(bed.at) {
                continue;
            }
            let is_first_pass = bed.damp_since.is_none();
            if setup.twists.two_passes && now < *bed.damp_since.get_or_insert(now) + SINKING {
                let at = bed.at;
                if is_first_pass {
                    self.tell(GardenEvent::Watered { at });
                }
            } else if self.waterings_left() != Some(0) && self.garden.moving.is_none() {
                self.garden.waterings += 1;
                self.water_bed(index, hops);
            }
        }
    }

    pub(super) fn bed_on(&self, spot: Spot) -> Option<usize> {
        self.garden.beds.iter().position(|bed| bed.spot == spot)
    }

    pub(super) fn water_bed(&mut self, index: usize, hops: u32) {
        let bed = &mut self.garden.beds[index];
        if bed.stage != Stage::Dry {
            return;
        }
        bed.stage = Stage::Growing(0.0);
        let at = bed.at;
        self.tell(GardenEvent::Watered { at });
        for other in (0..self.garden.beds.len()).filter(|_| hops > 0) {
            let beds = &self.garden.beds;
            if beds[index].shape.iter().any(|it| it.to == beds[other].spot) {
                self.water_bed(other, hops - 1);
            }
        }
    }

    pub(super) fn ripen(&mut self, setup: &GardenSetup) {
        let rules = &setup.rules;
        let warmth = setup
            .keepsake(Keepsake::HotWaterBottle)
            .filter(|_| self.is_lifted());
        let light = if self.is_in_gloom() {
            rules.king.gloom
        } else {
            1.0
        };
        let is_under_circle = self.reach(self.setup.kit.radius);
        for index in 0..self.garden.beds.len() {
            let is_pollinated = self.has_bee_at(self.garden.beds[index].at);
            let bed = &mut self.garden.beds[index];
            match bed.stage {
                Stage::Dry if bed.by_puddle => self.water_bed(index, 0),
                Stage::Growing(grown) => {
                    let mut pace =
                        light * warmth.filter(|_| is_under_circle(bed.at)).unwrap_or(1.0);
                    pace *= bed.pace;
                    if is_pollinated {
                        pace *= 1.0 + rules.habits.bee_boost;
                    }
                    let grown = grown + TICK * pace / (setup.time_to_ripen(bed.crop) * bed.haste);
                    bed.stage = Stage::Growing(grown);
                    if grown > 1.0 - 1e-9 {
                        bed.stage = Stage::Ripe;
                        bed.haste = 1.0;
                        let (crop, at) = (bed.crop, bed.at);
                        self.tell(GardenEvent::Ripened { crop, at });
                    }
                }
                Stage::Ripe => bed.waited += TICK,
                Stage::Dry | Stage::Lit => {}
            }
        }
        for tree in &mut self.garden.trees {
            tree.apples = (tree.apples + TICK / rules.features.apples_regrow).min(1.0);
        }
    }

    /// The Dusk Lantern saves its share of what is still in the beds, as far as it has grown, and
    /// as if every bed were a link of one chain.
    pub(super) fn rescue_crops(&mut self, setup: &GardenSetup) {
        let standing = self.garden.beds.iter().map(|bed| match bed.stage {
            Stage::Dry => Coins::ZERO,
            Stage::Growing(grown) => bed.worth(setup) * grown,
            Stage::Ripe | Stage::Lit => bed.worth(setup),
        });
        let links = self.garden.beds.len() as u32;
        let saved = standing.sum::<Coins>()
            * setup.rules.burst.multiplier(links)
            * self.setup.kit.dusk_rescue;
        self.shower_coins(Point::CENTRE, saved, 1, Source::Crops);
    }

    /// Takes a bed's crop if it has one to take, and gives what that was worth.
    pub(super) fn rob_bed(&mut self, setup: &GardenSetup, index: usize) -> Option<Coins> {
        let bed = self.garden.beds.get_mut(index).filter(|bed| bed.is_wet())?;
        let (crop, at) = (bed.crop, bed.at);
        if f64::from(bed.shrugs) < setup.keepsake(Keepsake::Umbrella).unwrap_or(0.0) {
            bed.shrugs += 1;
            self.tell(GardenEvent::Shrugged { at });
            return None;
        }
        let worth = bed.worth(setup);
        bed.dry();
        self.tally.garden.crops_lost += 1;
        self.tell(GardenEvent::Robbed { crop, at });
        Some(worth)
    }
}
