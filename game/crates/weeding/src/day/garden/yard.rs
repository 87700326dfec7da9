//! The farm's animals and contraptions join in, by their nature or for a keepsake.

use super::{Bed, GardenEvent, GardenSetup, Stage};
use crate::day::{Blow, Day, Side, Source, TICK, is_due, wait_is_over};
use crate::garden::{Keepsake, Pest};
use crate::units::saturate;
use crate::{Coins, Kind, Point};

/// More would leave the weeds no room.
const MAX_EGGS: usize = 4;
/// A convert's pixels a second, and how many stomps each of its blows is worth.
const CONVERT_SPEED: f64 = 320.0;
const CONVERT_STOMPS: f64 = 3.0;

/// A beaten pest that the Dog Whistle has set to weeding.
#[derive(Clone, Debug, PartialEq)]
pub struct Convert {
    pub pest: Pest,
    pub at: Point,
    /// Seconds until it goes.
    pub left: f64,
    wait: f64,
}

impl Day {
    /// Says whether this hen has left her weeding for a mole or a snail.
    pub(in crate::day) fn chase_raider(&mut self, hen: usize) -> bool {
        if self.garden.visitors.is_empty() {
            return false;
        }
        let Some(setup) = self.garden.setup.clone() else {
            return false;
        };
        let habits = &setup.rules.habits;
        let at = self.hens[hen].at;
        let visitors = self.garden.visitors.iter().enumerate();
        let seen = visitors.filter(|(_, it)| {
            it.pest.raids() && it.warning == 0.0 && it.at.is_within(habits.hen_sight, at)
        });
        let Some(index) = at.nearest(seen.map(|(index, it)| (index, it.at))) else {
            return false;
        };
        let goal = self.garden.visitors[index].at;
        let hen = &mut self.hens[hen];
        hen.plant = None;
        hen.peck_wait = None;
        hen.side = if at.x <= goal.x {
            Side::Left
        } else {
            Side::Right
        };
        if hen.at.approach(goal, habits.hen_speed * TICK) {
            self.beat_pest(&setup, index, 1.0);
        }
        true
    }

    /// To a ripe crop that an anthill can smell.
    pub(super) fn send_ants_to_beds(&mut self, setup: &GardenSetup) {
        if !wait_is_over(&mut self.garden.ant_wait) {
            return;
        }
        for index in 0..self.garden.beds.len() {
            let bed = &self.garden.beds[index];
            if bed.stage != Stage::Ripe || self.ants.len() >= self.setup.rules.ants.most as usize {
                continue;
            }
            let hills = self.board.plants.iter().filter(|plant| {
                plant.kind == Kind::Anthill
                    && plant.at.is_within(setup.rules.habits.ant_nose, bed.at)
            });
            if let Some(home) = bed.at.nearest(hills.map(|hill| (hill.at, hill.at))) {
                self.add_ant(home, None, Some(index));
                self.garden.ant_wait = setup.rules.habits.ant_interval;
                return;
            }
        }
    }

    /// Where a bed is, while its crop is there for an ant to take.
    pub(in crate::day) fn ripe_bed(&self, index: usize) -> Option<Point> {
        let bed = &self.garden.beds[index];
        (bed.stage == Stage::Ripe).then_some(bed.at)
    }

    /// From then on the crop is coins, which a stomp on the ant wins back.
    pub(in crate::day) fn carry_off_crop(&mut self, index: usize) -> Option<Coins> {
        let setup = self.garden.setup.clone()?;
        let worth = self.rob_bed(&setup, index)?;
        self.tally.note_dropped(worth, Source::Crops);
        Some(worth)
    }

    /// Where a hen has pulled a plant.
    pub(in crate::day) fn lay_egg(&mut self, at: Point) {
        let keepsake = Keepsake::EggCup;
        let Some(every) = self.garden.keepsake(keepsake) else {
            return;
        };
        let pulls = self.tally.by_source[Source::Hens].pulls;
        if pulls.is_multiple_of((every as u32).max(1)) {
            let eggs = &mut self.garden.eggs;
            eggs.drain(..eggs.len().saturating_sub(MAX_EGGS - 1));
            eggs.push(self.board.spot_at(at));
            self.tell(GardenEvent::KeepsakeWorked { keepsake, at });
        }
    }

    pub(super) fn water_from_crows(&mut self, setup: &GardenSetup) {
        if let Some(plots) = setup.keepsake(Keepsake::ShinyButton) {
            let reach = plots * self.board.plot_side();
            let crows: Vec<Point> = self.crows.iter().map(|crow| crow.at).collect();
            self.water_beds(setup, |bed| crows.iter().any(|it| it.is_within(reach, bed)));
        }
    }

    /// Says whether the Sugar Bowl has turned an ant's load over to the player.
    pub(in crate::day) fn take_from_ant(&mut self, at: Point, load: Coins) -> bool {
        let keepsake = Keepsake::SugarBowl;
        let (Some(plants), Some(setup)) = (self.garden.keepsake(keepsake), &self.garden.setup)
        else {
            return false;
        };
        // Not a share of the load: the next ant may take this very coin, and it would compound.
        let present = setup.plant_worth * plants;
        self.tally.note_dropped(present, Source::Pests);
        self.toss_coin(at, self.circle.at, load + present);
        self.tell(GardenEvent::KeepsakeWorked { keepsake, at });
        true
    }

    pub(super) fn convert(&mut self, setup: &GardenSetup, pest: Pest, at: Point) {
        if let Some(left) = setup.keepsake(Keepsake::DogWhistle) {
            let wait = 0.0;
            self.garden.converts.push(Convert {
                pest,
                at,
                left,
                wait,
            });
        }
    }

    pub(super) fn move_converts(&mut self, setup: &GardenSetup) {
        let mut converts = std::mem::take(&mut self.garden.converts);
        converts.retain_mut(|convert| !wait_is_over(&mut convert.left));
        let kit = self.setup.kit;
        for convert in &mut converts {
            let plants = self.board.plants.iter().enumerate();
            let loose = plants.filter(|(_, plant)| !plant.is_tied);
            if let Some(plant) = convert.at.nearest(loose.map(|(index, it)| (index, it.at)))
                && (convert.at).approach(self.board.plants[plant].at, CONVERT_SPEED * TICK)
                && is_due(&mut convert.wait, kit.stomp_cooldown)
            {
                self.hurt_plant(
                    plant,
                    saturate(CONVERT_STOMPS * kit.stomp_damage),
                    Blow::Pest,
                    false,
                );
                self.drop_purse(setup, convert.at, setup.rules.habits.convert_worth);
            }
        }
        self.garden.converts = converts;
    }

    /// A contraption that works over part of the board flattens moles there, and with the Oil Can
    /// sets off a garden that has been ripe for long enough.
    pub(in crate::day) fn work_in_garden(
        &mut self,
        is_heavy: bool,
        covers: impl Fn(Point) -> bool,
    ) {
        let Some(setup) = self.garden.setup.clone() else {
            return;
        };
        for index in (0..self.garden.visitors.len()).rev() {
            let visitor = &self.garden.visitors[index];
            if is_heavy && visitor.pest.raids() && visitor.warning == 0.0 && covers(visitor.at) {
                self.beat_pest(&setup, index, 1.0);
            }
        }
        let keepsake = Keepsake::OilCan;
        let wait = setup
            .keepsake(keepsake)
            .filter(|_| self.garden.chains.is_empty());
        if let Some(bed) = wait.and_then(|wait| self.bed_to_oil(wait, covers)) {
            let at = self.garden.beds[bed].at;
            self.tell(GardenEvent::KeepsakeWorked { keepsake, at });
            self.start_chain(bed, 1.0);
        }
    }

    /// Only once all are ripe, and only the best to start from, so that no long chain is spoiled.
    fn bed_to_oil(&self, wait: f64, covers: impl Fn(Point) -> bool) -> Option<usize> {
        let beds = &self.garden.beds;
        let has_waited = |bed: &Bed| bed.stage == Stage::Ripe && bed.waited >= wait;
        if !beds.iter().all(has_waited) {
            return None;
        }
        let links = |&bed: &usize| self.forecast(bed).links.len();
        let reached = (0..beds.len()).filter(|&bed| covers(beds[bed].at));
        let longest = || (0..beds.len()).map(|bed| links(&bed)).max();
        reached
            .max_by_key(links)
            .filter(|bed| Some(links(bed)) == longest())
    }

    /// Grandpa Leaps when the player does, unless that would cut into their chain.
    pub(in crate::day) fn leap_along(&mut self, at: Point) {
        if let Some(bed) = self
            .ripe_bed_near(at)
            .filter(|_| self.garden.chains.is_empty())
        {
            self.start_chain(bed, 1.0);
        }
    }
}
