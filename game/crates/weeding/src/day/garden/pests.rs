//! Pests come, warn and go. Moles and snails raid the beds, and dandelions and puffballs reward a
//! watering; `wildlife`, `hedgehog` and `bindweed` have the others' ways.

use std::sync::Arc;

use super::{Bed, GardenEvent, GardenSetup, Stage, Touch};
use crate::day::{Day, Id, Source, TICK, wait_is_over};
use crate::garden::{Feature, Keepsake, Pest, Spot};
use crate::tuning::Modest;
use crate::{Coins, Kind, Point};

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
    pub(super) fed: bool,
    /// The bed that it is after.
    pub bed: Option<usize>,
    /// The plot that it grows on.
    pub(super) spot: Option<Spot>,
    /// Where it is making for.
    pub goal: Point,
    /// Seconds for which a hedgehog stays curled up, or a rabbit goes on fleeing.
    pub fright: f64,
    /// Stomps that it has felt.
    pub blows: u32,
    /// A magpie's loot, a raccoon's, and the plants that bindweed holds.
    pub load: Coins,
    pub stolen: Option<(Keepsake, Modest)>,
    pub tied: Vec<Id>,
    /// A burst has hit one of those plants.
    pub(super) has_burst: bool,
    /// A magpie has been at her heap, or a goose has set off.
    pub is_under_way: bool,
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
        self.feed_hedgehogs(setup);
        self.garden.frozen = (self.garden.frozen - TICK).max(0.0);
    }

    /// `None` while it has nowhere to go.
    fn bring_pest(&mut self, setup: &GardenSetup, pest: Pest) -> Option<()> {
        let mut visitor = Visitor {
            id: Id(0),
            pest,
            at: Point::CENTRE,
            warning: setup.rules.habits.warning,
            stay: setup.rules.pests[&pest].stays,
            watered: false,
            fed: false,
            bed: None,
            spot: None,
            goal: Point::CENTRE,
            fright: 0.0,
            blows: 0,
            load: Coins::ZERO,
            stolen: None,
            tied: Vec::new(),
            has_burst: false,
            is_under_way: false,
        };
        match pest {
            Pest::Mole | Pest::Snail => self.place_raider(setup, &mut visitor),
            Pest::Dandelion | Pest::Puffball => self.place_seedhead(setup, &mut visitor),
            Pest::Magpie => self.place_magpie(setup, &mut visitor),
            Pest::Hedgehog | Pest::Rabbit => self.place_wanderer(setup, &mut visitor),
            Pest::Bindweed => self.place_bindweed(setup, &mut visitor),
            Pest::Goose => self.place_goose(&mut visitor),
            Pest::Raccoon => self.place_raccoon(&mut visitor),
        }?;
        visitor.id = self.new_id();
        let at = visitor.at;
        self.garden.visitors.push(visitor);
        self.tally.garden.pests_met.insert(pest);
        self.tell(GardenEvent::PestCame { pest, at });
        Some(())
    }

    fn place_raider(&mut self, setup: &GardenSetup, raider: &mut Visitor) -> Option<()> {
        let bed = self.draw_wet_bed(setup)?;
        raider.bed = Some(bed);
        raider.at = self.garden.beds[bed].at;
        if raider.pest == Pest::Snail {
            raider.at = self.trail_start(raider.at, setup.rules.habits.snail_trail);
        }
        Some(())
    }

    fn place_seedhead(&mut self, setup: &GardenSetup, seedhead: &mut Visitor) -> Option<()> {
        // A puffball grows where a burst will pass, or watering it would be for nothing.
        let swept = self.swept_spots();
        let suits = |spot| seedhead.pest == Pest::Dandelion || swept.contains(&spot);
        let spot = self.claim_spot_away(setup, suits)?;
        seedhead.spot = Some(spot);
        seedhead.at = self.board.place_of(spot);
        Some(())
    }

    /// Those that some bed's burst passes over.
    pub(super) fn swept_spots(&self) -> Vec<Spot> {
        let shapes = self.garden.beds.iter().flat_map(|bed| &bed.shape);
        shapes.map(|step| step.to).collect()
    }

    /// The middle of a plot that is out of the boot's reach, if there is one.
    pub(super) fn draw_place_away(&mut self, setup: &GardenSetup) -> Option<Point> {
        let covers = self.reach(self.setup.kit.stomp_radius);
        let places = setup.ground.free_spots().map(|it| self.board.place_of(it));
        let away: Vec<Point> = places.filter(|&at| !covers(at)).collect();
        (!away.is_empty()).then(|| *self.garden.rng.pick(&away))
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

    /// One that the player is not standing over: by a compost heap, if there is such a one.
    fn draw_wet_bed(&mut self, setup: &GardenSetup) -> Option<usize> {
        let is_watched = self.reach(self.setup.kit.stomp_radius);
        let garden = &mut self.garden;
        let is_open = |&bed: &usize| {
            garden.beds[bed].is_wet()
                && !is_watched(garden.beds[bed].at)
                && garden.visitors.iter().all(|it| it.bed != Some(bed))
        };
        let mut open: Vec<usize> = (0..garden.beds.len()).filter(is_open).collect();
        let smells =
            |&bed: &usize| (setup.ground).is_beside(Feature::CompostHeap, garden.beds[bed].spot);
        if open.iter().any(smells) {
            open.retain(smells);
        }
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
        let is_frozen = self.garden.is_frozen();
        let visitor = &mut self.garden.visitors[index];
        if visitor.warning > 0.0 {
            visitor.warning = (visitor.warning - TICK).max(0.0);
            return;
        }
        if is_frozen && !matches!(visitor.pest, Pest::Hedgehog | Pest::Bindweed) {
            return;
        }
        let is_done = wait_is_over(&mut visitor.stay);
        visitor.fright = (visitor.fright - TICK).max(0.0);
        match visitor.pest {
            Pest::Mole | Pest::Snail => self.raid(setup, index, is_done),
            Pest::Hedgehog => self.move_hedgehog(setup, index, is_done),
            Pest::Bindweed => self.tend_bindweed(setup, index, is_done),
            _ if is_done => self.let_pest_go(index),
            Pest::Dandelion | Pest::Puffball => {}
            Pest::Magpie => self.fly_magpie(setup, index),
            Pest::Rabbit => self.move_rabbit(setup, index),
            Pest::Goose => self.charge_goose(setup, index),
            Pest::Raccoon => self.run_raccoon(setup, index),
        }
    }

    fn raid(&mut self, setup: &GardenSetup, index: usize, is_done: bool) {
        let visitor = &mut self.garden.visitors[index];
        let robs = match visitor.pest {
            Pest::Snail => crawl(visitor, &self.garden.beds, setup.rules.habits.snail_speed),
            _ => is_done,
        };
        visitor.fed |= robs;
        let is_shrugged = visitor
            .bed
            .filter(|_| robs)
            .is_some_and(|bed| self.rob_bed(setup, bed).is_none());
        // A snail that has eaten goes on to the next.
        if is_done || is_shrugged {
            self.let_pest_go(index);
        }
    }

    pub(super) fn let_pest_go(&mut self, index: usize) {
        let Visitor { pest, at, load, .. } = self.remove_pest(index);
        self.tally.carried_off += load;
        self.tell(GardenEvent::PestLeft { pest, at });
    }

    /// It lets go of any keepsake and any plants.
    fn remove_pest(&mut self, index: usize) -> Visitor {
        let visitor = self.garden.visitors.remove(index);
        if let (Some((keepsake, number)), Some(setup)) = (visitor.stolen, &mut self.garden.setup) {
            Arc::make_mut(setup).keepsakes.insert(keepsake, number);
        }
        let plants = self.board.plants.iter_mut();
        for plant in plants.filter(|plant| visitor.tied.contains(&plant.id)) {
            plant.is_tied = false;
        }
        visitor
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
            if pest == Pest::Rabbit && touch == Touch::Stomp {
                visitor.fright = setup.rules.habits.rabbit_flight;
            }
            // A mole can be stomped as it heaves; the others are not there yet.
            if !covers(at) || visitor.warning > 0.0 && pest != Pest::Mole {
                continue;
            }
            match (pest, touch) {
                (Pest::Mole | Pest::Magpie, Touch::Stomp | Touch::Leap)
                | (Pest::Snail | Pest::Rabbit, Touch::Leap) => self.beat_pest(setup, index, 1.0),
                (Pest::Hedgehog, Touch::Stomp | Touch::Leap) => self.curl_hedgehog(setup, index),
                (Pest::Raccoon, Touch::Stomp | Touch::Leap) => self.stomp_raccoon(setup, index),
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
        let visitor = self.remove_pest(index);
        let Visitor { pest, at, load, .. } = visitor;
        self.tally.garden.pests_beaten += 1;
        *self.tally.garden.beaten.entry(pest).or_default() += 1;
        self.tell(GardenEvent::PestBeaten { pest, at });
        if !visitor.fed {
            let frozen = f64::from(self.garden.is_frozen()) * setup.rules.habits.frozen_bonus;
            self.drop_purse(
                setup,
                at,
                purses * (1.0 + frozen) * setup.rules.pests[&pest].worth,
            );
        }
        if load > Coins::ZERO {
            let interest = load * setup.rules.habits.magpie_interest;
            self.tally.note_dropped(interest, Source::Pests);
            self.toss_coin(at, at, load + interest);
        }
        self.convert(setup, pest, at);
    }

    pub(super) fn spoil_pest(&mut self, setup: &GardenSetup, index: usize) {
        let Visitor { pest, at, .. } = self.remove_pest(index);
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

    pub(super) fn drop_purse(&mut self, setup: &GardenSetup, at: Point, plants: f64) {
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
