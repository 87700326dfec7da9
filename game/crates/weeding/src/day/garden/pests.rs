//! Pests: moles and snails raid the beds, and dandelions and puffballs reward a watering.

use super::{Bed, GardenEvent, GardenSetup, Stage, Touch};
use crate::day::{Day, Id, Source, TICK, wait_is_over};
use crate::garden::{Pest, Spot};
use crate::{Kind, Point};

/// One pest on the board.
#[derive(Clone, Debug, PartialEq)]
pub struct Visitor {
    pub id: Id,
    pub pest: Pest,
    pub at: Point,
    /// Seconds until it has done with warning.
    pub warning: f64,
    /// After that, seconds until a mole takes its crop, or any other gives up.
    pub stay: f64,
    pub watered: bool,
    /// A snail that has eaten has no purse.
    fed: bool,
    /// The bed that it is after.
    pub bed: Option<usize>,
    /// The plot that it grows on.
    pub(super) spot: Option<Spot>,
}

impl Visitor {
    pub(super) fn is_swollen(&self) -> bool {
        self.pest == Pest::Puffball && self.watered
    }
}

impl Day {
    pub(super) fn invite_pests(&mut self, setup: &GardenSetup) {
        let jitter = setup.rules.habits.jitter;
        for pest in &setup.pests {
            let share = self.garden.rng.between(jitter, 1.0 - jitter);
            self.garden
                .pest_waits
                .push(setup.rules.pests[pest].interval * share);
        }
    }

    pub(super) fn move_pests(&mut self, setup: &GardenSetup) {
        let jitter = setup.rules.habits.jitter;
        for (index, &pest) in setup.pests.iter().enumerate() {
            if wait_is_over(&mut self.garden.pest_waits[index])
                && self.garden.visitors.len() < setup.rules.habits.most as usize
                && self.garden.triumph.is_none()
                && self.bring_pest(setup, pest).is_some()
            {
                let share = self.garden.rng.between(1.0 - jitter, 1.0 + jitter);
                self.garden.pest_waits[index] = setup.rules.pests[&pest].interval * share;
            }
        }
        for index in (0..self.garden.visitors.len()).rev() {
            self.move_pest(setup, index);
        }
    }

    /// `None` while it has nowhere to go.
    fn bring_pest(&mut self, setup: &GardenSetup, pest: Pest) -> Option<()> {
        let bed = if pest.raids() {
            Some(self.draw_wet_bed()?)
        } else {
            None
        };
        let spot = match pest {
            Pest::Mole | Pest::Snail => None,
            Pest::Dandelion => Some(self.claim_spot_away(setup, |_| true)?),
            // Where a burst will pass, or watering it would be for nothing.
            Pest::Puffball => {
                let shapes = self.garden.beds.iter().flat_map(|bed| &bed.shape);
                let swept: Vec<Spot> = shapes.map(|step| step.to).collect();
                Some(self.claim_spot_away(setup, |spot| swept.contains(&spot))?)
            }
        };
        let at = match (bed.map(|bed| self.garden.beds[bed].at), spot) {
            (Some(bed), _) if pest == Pest::Snail => {
                self.trail_start(bed, setup.rules.habits.snail_trail)
            }
            (Some(bed), _) => bed,
            (None, spot) => self.board.place_of(spot?),
        };
        let id = self.new_id();
        self.garden.visitors.push(Visitor {
            id,
            pest,
            at,
            warning: setup.rules.habits.warning,
            stay: setup.rules.pests[&pest].stays,
            watered: false,
            fed: false,
            bed,
            spot,
        });
        self.tally.garden.pests_met.insert(pest);
        self.tell(GardenEvent::PestCame { pest, at });
        Some(())
    }

    /// Out of the boot's reach, so that nothing is decided before it is seen.
    fn claim_spot_away(
        &mut self,
        setup: &GardenSetup,
        suits: impl Fn(Spot) -> bool,
    ) -> Option<Spot> {
        let covers = self.reach(self.setup.kit.stomp_radius);
        let spots = setup.ground.spots();
        let away: Vec<Spot> = spots
            .filter(|&it| !covers(self.board.place_of(it)))
            .collect();
        self.claim_spot(setup, |spot| suits(spot) && away.contains(&spot))
    }

    /// One that the player is not standing over.
    fn draw_wet_bed(&mut self) -> Option<usize> {
        let is_watched = self.reach(self.setup.kit.stomp_radius);
        let garden = &mut self.garden;
        let is_open = |&bed: &usize| {
            garden.beds[bed].is_wet()
                && !is_watched(garden.beds[bed].at)
                && garden.visitors.iter().all(|it| it.bed != Some(bed))
        };
        let open: Vec<usize> = (0..garden.beds.len()).filter(is_open).collect();
        (!open.is_empty()).then(|| *garden.rng.pick(&open))
    }

    /// Along the bed's row or its column, on the side of the fence and so clear of the boss.
    fn trail_start(&mut self, bed: Point, trail: f64) -> Point {
        let side = self.board.plot_side();
        let inward = Point::new(-side.copysign(bed.x), -side.copysign(bed.y));
        let (across, down) = if self.garden.rng.chance(0.5) {
            (trail, -0.5)
        } else {
            (-0.5, trail)
        };
        let start = bed + Point::new(inward.x * across, inward.y * down);
        start.kept_within(self.board.half_side() - side / 2.0)
    }

    fn move_pest(&mut self, setup: &GardenSetup, index: usize) {
        let visitor = &mut self.garden.visitors[index];
        if visitor.warning > 0.0 {
            visitor.warning = (visitor.warning - TICK).max(0.0);
            return;
        }
        let is_done = wait_is_over(&mut visitor.stay);
        let robs = match visitor.pest {
            Pest::Mole => is_done,
            Pest::Snail => crawl(visitor, &self.garden.beds, setup.rules.habits.snail_speed),
            Pest::Dandelion | Pest::Puffball => false,
        };
        visitor.fed |= robs;
        let Visitor { pest, at, bed, .. } = *visitor;
        let is_shrugged = bed
            .filter(|_| robs)
            .is_some_and(|bed| self.rob_bed(setup, bed).is_none());
        // A snail that has eaten goes on to the next.
        if is_done || is_shrugged {
            self.garden.visitors.remove(index);
            self.tell(GardenEvent::PestLeft { pest, at });
        }
    }

    pub(super) fn touch_pests(
        &mut self,
        setup: &GardenSetup,
        touch: Touch,
        covers: &impl Fn(Point) -> bool,
    ) {
        for index in (0..self.garden.visitors.len()).rev() {
            let visitor = &mut self.garden.visitors[index];
            let Visitor {
                pest, at, watered, ..
            } = *visitor;
            // A mole can be stomped as it heaves; the others are not there yet.
            if !covers(at) || visitor.warning > 0.0 && pest != Pest::Mole {
                continue;
            }
            match (pest, touch) {
                (Pest::Mole, Touch::Stomp | Touch::Leap) | (Pest::Snail, Touch::Leap) => {
                    self.beat_pest(setup, index, 1.0);
                }
                // A burst blows it away, purse and all.
                (Pest::Snail, Touch::Burst) => self.beat_pest(setup, index, 0.0),
                (Pest::Dandelion | Pest::Puffball, Touch::Water) if !watered => {
                    visitor.watered = true;
                    visitor.stay = setup.rules.pests[&pest].stays;
                    self.tell(GardenEvent::Watered { at });
                }
                (Pest::Dandelion, Touch::Stomp | Touch::Leap | Touch::Burst) if watered => {
                    self.beat_pest(setup, index, setup.rules.habits.dandelion_watered);
                }
                (Pest::Dandelion | Pest::Puffball, Touch::Stomp | Touch::Leap) if !watered => {
                    self.spoil_pest(setup, index);
                }
                _ => {}
            }
        }
    }

    pub(super) fn beat_pest(&mut self, setup: &GardenSetup, index: usize, purses: f64) {
        let Visitor { pest, at, fed, .. } = self.garden.visitors.remove(index);
        self.tally.garden.pests_beaten += 1;
        self.tell(GardenEvent::PestBeaten { pest, at });
        if !fed {
            self.drop_purse(setup, at, purses * setup.rules.pests[&pest].worth);
        }
    }

    fn spoil_pest(&mut self, setup: &GardenSetup, index: usize) {
        let Visitor { pest, at, .. } = self.garden.visitors.remove(index);
        self.tell(GardenEvent::PestSpoiled { pest, at });
        if pest != Pest::Dandelion {
            return;
        }
        self.drop_purse(setup, at, setup.rules.pests[&pest].worth);
        for _ in 0..setup.rules.habits.dandelion_seeds {
            if self.setup.plants.contains_key(&Kind::Weed)
                && let Some(plot) = self.draw_plot()
            {
                self.sprout(Kind::Weed, plot, false);
            }
        }
    }

    fn drop_purse(&mut self, setup: &GardenSetup, at: Point, plants: f64) {
        if plants > 0.0 {
            let scatter = self.setup.rules.coins.scatter_max;
            let purse = setup.plant_worth * plants * setup.purse;
            self.drop_coins(at, purse, setup.rules.burst.pieces, scatter, Source::Pests);
        }
    }
}

/// It makes for the nearest ripe crop, or else a growing one. Says whether it has reached one.
fn crawl(snail: &mut Visitor, beds: &[Bed], speed: f64) -> bool {
    let nearest = |suits: fn(&Bed) -> bool| {
        let suiting = beds.iter().enumerate().filter(|(_, bed)| suits(bed));
        snail
            .at
            .nearest(suiting.map(|(index, bed)| (index, bed.at)))
    };
    snail.bed = nearest(|bed| bed.stage == Stage::Ripe).or_else(|| nearest(Bed::is_wet));
    snail
        .bed
        .is_some_and(|bed| snail.at.approach(beds[bed].at, speed * TICK))
}
