//! The contraptions at work. They act after the player and before the hens, and only in the story.

mod animals;
mod machines;
mod techniques;
mod treats;

use super::setup::MAX_ANIMALS;
use super::{Blow, CoinState, Collector, Day, Event, Id};
use crate::rng::{Rng, Stream};
use crate::tuning::GadgetRules;
use crate::{Gadget, Point, Situation, Tuning};

/// The contraptions that a farm owns.
#[derive(Clone, Debug, PartialEq)]
pub struct Outfit {
    pub rules: GadgetRules,
    /// Each with its stat.
    pub owned: Vec<(Gadget, f64)>,
}

impl Outfit {
    pub(crate) fn of(tuning: &Tuning, situation: &Situation) -> Option<Self> {
        let powers = Gadget::ALL
            .iter()
            .map(|&gadget| (gadget, situation.stat(tuning, gadget.stat())));
        let rules = tuning.gadgets.clone()?;
        let owned: Vec<_> = powers
            .filter(|&(gadget, power)| power > 0.0 && !rules.lacks(gadget))
            .collect();
        (!owned.is_empty()).then_some(Self { rules, owned })
    }
}

/// One contraption, or one of a hive's bees.
#[derive(Clone, Debug, PartialEq)]
pub struct Machine {
    pub gadget: Gadget,
    pub at: Point,
    pub stance: Stance,
    power: f64,
    /// Seconds until it next acts.
    wait: f64,
    /// What it has counted toward its next act: stomps, pixels or seconds.
    count: f64,
    plant: Option<Id>,
    goal: Point,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stance {
    /// Not on the board just now.
    Away,
    Resting,
    Moving,
    Working,
    /// Waiting for the player to come.
    Ripe,
}

/// What a contraption's act covered.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reach {
    Spot,
    Round(f64),
    Row,
    /// A leap from there.
    From(Point),
    Board,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Shed {
    rules: GadgetRules,
    pub(super) machines: Vec<Machine>,
    rng: Rng,
    /// Burrs that were pulled, and pop on the next tick.
    fuses: Vec<Point>,
}

/// What one machine works with, for one tick.
struct Turn<'a> {
    day: &'a mut Day,
    rules: &'a GadgetRules,
    rng: &'a mut Rng,
    /// The plants that other animals are after.
    taken: &'a [Id],
    /// Where the player stomped in this tick.
    stomp: Option<Point>,
}

impl Shed {
    pub(super) fn new(outfit: &Outfit, seed: u64, half_side: f64) -> Self {
        let mut rng = Rng::stream(seed, Stream::Gadgets, 0);
        let mut machines = Vec::new();
        for &(gadget, power) in &outfit.owned {
            let is_flock = matches!(gadget, Gadget::Beehive | Gadget::Butterfly);
            for _ in 0..if is_flock {
                (power as u32).min(MAX_ANIMALS)
            } else {
                1
            } {
                let inside = 0.85 * half_side;
                let (at, stance) = match gadget {
                    Gadget::Sprinkler => (Point::new(-half_side, 0.0), Stance::Resting),
                    Gadget::Windmill => (Point::new(half_side, -half_side), Stance::Resting),
                    Gadget::Grandpa => (Point::CENTRE, Stance::Resting),
                    Gadget::Goat
                    | Gadget::Beehive
                    | Gadget::TrufflePig
                    | Gadget::RainCloud
                    | Gadget::Butterfly => (
                        Point::new(rng.between(-inside, inside), rng.between(-inside, inside)),
                        Stance::Resting,
                    ),
                    _ => (Point::CENTRE, Stance::Away),
                };
                machines.push(Machine {
                    gadget,
                    at,
                    stance,
                    power,
                    wait: 1.0,
                    count: 0.0,
                    plant: None,
                    goal: at,
                });
            }
        }
        Self {
            rules: outfit.rules.clone(),
            machines,
            rng,
            fuses: Vec::new(),
        }
    }
}

impl Day {
    pub fn machines(&self) -> &[Machine] {
        self.shed.as_ref().map_or(&[], |shed| &shed.machines)
    }

    /// Sets off a ripe Giant Pumpkin that a burst `covers`, and says whether there was one.
    pub(super) fn light_pumpkin(&mut self, covers: impl Fn(Point) -> bool) -> bool {
        let mut machines = self.shed.iter_mut().flat_map(|shed| &mut shed.machines);
        let ripe = machines.find(|it| {
            it.gadget == Gadget::GiantPumpkin && it.stance == Stance::Ripe && covers(it.at)
        });
        ripe.map(|pumpkin| pumpkin.stance = Stance::Working)
            .is_some()
    }

    /// Whether a bee is working on a plot beside that place.
    pub(super) fn has_bee_at(&self, place: Point) -> bool {
        let reach = 1.5 * self.board.plot_side();
        let mut machines = self.machines().iter();
        machines.any(|it| it.gadget == Gadget::Beehive && it.at.is_within(reach, place))
    }

    /// Whatever each is waiting for is over. Says whether there are any.
    pub(super) fn rouse_machines(&mut self) -> bool {
        let machines = self.shed.iter_mut().flat_map(|shed| &mut shed.machines);
        // A glass for every chain would be a day with no dusk.
        for machine in machines.filter(|it| it.gadget != Gadget::Lemonade) {
            machine.wait = 0.0;
            if matches!(machine.gadget, Gadget::QuakeBoots | Gadget::Scythe) {
                machine.count = f64::MAX;
            }
        }
        self.shed.is_some()
    }

    pub(super) fn run_gadgets(&mut self) {
        let Some(mut shed) = self.shed.take() else {
            return;
        };
        let Shed {
            rules,
            machines,
            rng,
            fuses,
        } = &mut *shed;
        let stomp = self.events.iter().find_map(|event| match *event {
            Event::Stomped { at, .. } => Some(at),
            _ => None,
        });
        for index in 0..machines.len() {
            let is_choosing = matches!(machines[index].gadget, Gadget::Beehive | Gadget::Butterfly)
                && machines[index].plant.is_none();
            let taken: Vec<Id> = if is_choosing {
                machines.iter().filter_map(|it| it.plant).collect()
            } else {
                Vec::new()
            };
            let machine = &mut machines[index];
            let mut turn = Turn {
                day: self,
                rules,
                rng,
                taken: &taken,
                stomp,
            };
            match machine.gadget {
                Gadget::Sprinkler => turn.sprinkler(machine),
                Gadget::Goat => turn.goat(machine),
                Gadget::Scarecrow => turn.scarecrow(machine),
                Gadget::SporeChain => turn.spore_chain(machine),
                Gadget::QuakeBoots => turn.quake(machine),
                Gadget::Scythe => turn.scythe(machine),
                Gadget::Beehive => turn.bee(machine),
                Gadget::Tractor => turn.tractor(machine),
                Gadget::TrufflePig => turn.pig(machine),
                Gadget::RainCloud => turn.cloud(machine),
                Gadget::PoppingBurrs => fuses.drain(..).for_each(|at| turn.pop(machine, at)),
                Gadget::Butterfly => turn.butterfly(machine),
                Gadget::Lemonade => turn.lemonade(machine),
                Gadget::Windmill => turn.windmill(machine),
                Gadget::GiantPumpkin => turn.pumpkin(machine),
                Gadget::Grandpa => turn.grandpa(machine),
            }
        }
        fuses.clear();
        for index in 0..self.events.len() {
            let Event::Pulled { kind, at, blow } = self.events[index] else {
                continue;
            };
            fuses.extend((kind == crate::Kind::Burr).then_some(at));
            // A contraption turns the soil as it works, so it adds to the day instead of taking
            // from the player.
            if matches!(blow, Blow::Gadget(_)) && rng.chance(rules.regrowth) {
                self.sprout_usual();
            }
        }
        self.shed = Some(shed);
    }
}

impl Turn<'_> {
    fn show(&mut self, machine: &Machine, at: Point, reach: Reach) {
        self.day.events.push(Event::Worked {
            gadget: machine.gadget,
            at,
            reach,
        });
    }

    /// Hits the boss and every plant that `covers`, which is given a centre and the radius of a
    /// body.
    fn hit(&mut self, machine: &Machine, covers: impl Fn(Point, f64) -> bool) {
        let day = &mut *self.day;
        let blow = Blow::Gadget(machine.gadget);
        let [plant_body, boss_body] = [
            day.setup.rules.board.plant_body,
            day.setup.rules.board.boss_body,
        ]
        .map(|body| body * day.board.scale());
        if covers(Point::CENTRE, boss_body) {
            day.hurt_boss(machine.power, blow, false);
        }
        for index in (0..day.board.plants.len()).rev() {
            if covers(day.board.plants[index].at, plant_body) {
                day.hurt_plant(index, machine.power, blow, false);
            }
        }
        let is_heavy = matches!(
            machine.gadget,
            Gadget::Scarecrow | Gadget::Tractor | Gadget::QuakeBoots
        );
        day.work_in_garden(is_heavy, |at| covers(at, plant_body));
    }

    fn blast(&mut self, machine: &Machine, centre: Point, radius: f64) {
        self.show(machine, centre, Reach::Round(radius));
        self.hit(machine, |at, body| at.is_within(radius + body, centre));
    }

    fn gather(&mut self, machine: &Machine, radius: f64) {
        let Day {
            coins,
            tally,
            events,
            ..
        } = &mut *self.day;
        for coin in coins.extract_if(.., |coin| {
            coin.state == CoinState::Ground && coin.at.is_within(radius, machine.at)
        }) {
            tally.collected += coin.value;
            events.push(Event::Collected {
                at: coin.at,
                value: coin.value,
                by: Collector::Gadget,
            });
        }
    }

    /// Where four plots meet, so that it hides no plant; and clear of the middle, where a boss
    /// lands.
    fn corner(&mut self) -> Point {
        let board = &self.day.board;
        let grid = self.day.setup.grid;
        let mut line =
            || f64::from(self.rng.below(grid - 1) + 1) * board.plot_side() - board.half_side();
        let at = Point::new(line(), line());
        if at.is_within(board.plot_side(), Point::CENTRE) {
            Point::new(board.plot_side() - board.half_side(), at.y)
        } else {
            at
        }
    }

    /// Whether the player's stomp in this tick reached that far.
    fn is_stomped(&self, at: Point) -> bool {
        self.stomp
            .is_some_and(|stomp| stomp.is_within(self.day.setup.kit.stomp_radius, at))
    }

    fn sow(&mut self, count: f64) {
        self.day
            .board
            .plots()
            .take(count as usize)
            .for_each(|_| self.day.sprout_usual());
    }
}
