//! Plays a day: looks at the board now and then, and moves toward the best spot at a human speed.

use weeding::day::{CoinState, Day, Input, Objective, Plant, Stance, TICK};
use weeding::{Point, Rng};

use crate::Skill;
use crate::gardener::{Boot, Errand, Gardener};

/// A boss is worth this many easy plants: it holds the seeds.
const BOSS_APPEAL: f64 = 2.5;
/// A truffle, a glass of lemonade or a ripe pumpkin.
const TREAT_APPEAL: f64 = 4.0;
/// What a plant is worth when the mission asks for another.
const BESIDE_THE_POINT: f64 = 0.1;
/// Roughly how long a spot keeps the hand busy, against which the trip there is weighed.
const STAY_SECONDS: f64 = 0.6;

/// The blind sweep's turns, as shares of the way from the centre to the fence.
const SWEEP: [(f64, f64); 8] = [
    (-0.7, 0.7),
    (0.7, 0.7),
    (0.7, 0.0),
    (-0.7, 0.0),
    (-0.7, -0.7),
    (0.7, -0.7),
    (0.7, 0.0),
    (-0.7, 0.0),
];

pub struct Hand {
    skill: Skill,
    rng: Rng,
    at: Point,
    goal: Point,
    next_look: f64,
    next_click: f64,
    seed: u64,
    gardener: Option<Gardener>,
    errand: Option<Errand>,
    turns: usize,
}

impl Hand {
    pub fn new(skill: Skill, seed: u64) -> Self {
        let at = Point::CENTRE;
        let first = skill.reaction;
        Self {
            skill,
            rng: Rng::new(seed),
            at,
            goal: at,
            next_look: first,
            next_click: first,
            seed,
            gardener: None,
            errand: None,
            turns: 0,
        }
    }

    pub fn input(&mut self, day: &Day) -> Input {
        let now = day.elapsed();
        if self.skill.sweeps {
            self.sweep(day);
        } else if now >= self.next_look {
            self.look(day);
        }
        self.at.approach(self.goal, self.skill.speed * TICK);
        let stomp = self
            .boot_for_errand(day)
            .unwrap_or_else(|| now >= self.next_click && !self.is_kept_clear(day, self.at));
        if stomp {
            self.next_click = now + self.rng.between(0.5, 1.5) / self.skill.stomps;
        }
        Input {
            aim: self.at.into(),
            stomp,
        }
    }

    fn is_kept_clear(&self, day: &Day, spot: Point) -> bool {
        let gardener = self.gardener.as_ref();
        gardener.is_some_and(|it| it.is_kept_clear(day, spot))
    }

    fn sweep(&mut self, day: &Day) {
        if self.at == self.goal {
            let (x, y) = SWEEP[self.turns % SWEEP.len()];
            self.goal = Point::new(x, y) * day.board().half_side();
            self.turns += 1;
        }
    }

    fn look(&mut self, day: &Day) {
        self.next_look = day.elapsed() + self.skill.reaction * self.rng.between(0.8, 1.2);
        let miss = Point::polar(self.rng.angle(), self.skill.aim_error * self.rng.unit());
        if self.gardener.is_none() {
            self.gardener = Gardener::new(day, &self.skill, self.seed);
        }
        self.errand = self.gardener.as_mut().and_then(|it| it.errand(day));
        self.goal = match self.errand {
            // With no clock running, there is time to aim.
            Some(Errand {
                at,
                boot: Boot::Tap,
            }) => at,
            errand => errand.map_or_else(|| self.best_spot(day), |it| it.at) + miss,
        };
    }

    /// Whether to press, where the errand leaves no choice.
    fn boot_for_errand(&mut self, day: &Day) -> Option<bool> {
        let errand = self.errand.as_mut().filter(|it| it.boot != Boot::Stomp)?;
        if errand.boot == Boot::Tap {
            let taps = self.at == self.goal;
            errand.boot = if taps { Boot::Lift } else { Boot::Tap };
            return Some(taps);
        }
        let lift = day.setup().garden.as_ref()?.lift?;
        // It weeds on the way, until it is time to lift.
        let on_the_way = self.at.distance(self.goal) / self.skill.speed;
        if on_the_way > lift && !day.is_lifted() {
            return None;
        }
        let leaps = errand.boot == Boot::Leap && self.at == self.goal && day.is_lifted();
        if leaps {
            errand.boot = Boot::Lift;
        }
        Some(leaps)
    }

    /// Plays a whole day, and says how.
    pub fn play(&mut self, day: &mut Day) -> Vec<Input> {
        let mut inputs = Vec::new();
        while !day.is_over() {
            let input = self.input(day);
            day.step(input);
            inputs.push(input);
        }
        inputs
    }

    /// Plays a whole day, and keeps no record.
    pub fn finish(&mut self, day: &mut Day) {
        while !day.is_over() {
            let input = self.input(day);
            day.step(input);
        }
    }

    fn best_spot(&self, day: &Day) -> Point {
        let kit = &day.setup().kit;
        let board = day.board();
        let bodies = &day.setup().rules.board;
        let reach = kit.stomp_radius + bodies.plant_body * board.scale();
        let boss_reach = kit.stomp_radius + bodies.boss_body * board.scale();
        // A health bar tells a person about how many stomps are left in a plant.
        let ease = |health: f64| 1.0 / libm::ceil(health / kit.stomp_damage).max(1.0);
        let objective = day.setup().mission.map(|mission| mission.objective);
        let worth = |plant: &Plant| match objective {
            Some(Objective::Kind(wanted, _)) if plant.kind != wanted => BESIDE_THE_POINT,
            Some(Objective::Boss) if !plant.swarm => BESIDE_THE_POINT,
            Some(Objective::Coins(_)) => day.setup().plants[&plant.kind].coins.get(),
            Some(Objective::Kind(..)) => 4.0,
            _ => 1.0,
        };
        let greed = if matches!(objective, None | Some(Objective::Coins(_))) {
            self.skill.greed
        } else {
            0.0
        };
        // With no focus, every plant looks alike.
        let heeded = |value: f64| value * self.skill.focus + 0.4 * (1.0 - self.skill.focus);
        let plants: Vec<(Point, f64)> = board
            .plants()
            .iter()
            .map(|plant| (plant.at, heeded(worth(plant) * ease(plant.health))))
            .collect();
        let treats = || {
            day.machines()
                .iter()
                .filter(|it| it.stance == Stance::Ripe)
                .map(|it| it.at)
        };
        let lying = day
            .coins()
            .iter()
            .filter(|coin| coin.state == CoinState::Ground);
        let coins: Vec<Point> = lying.map(|coin| coin.at).collect();

        let is_mission = objective == Some(Objective::Boss);
        let boss_appeal = BOSS_APPEAL
            * if is_mission {
                1.0 + 2.0 * self.skill.focus
            } else {
                1.0
            };
        let appeal = |spot: Point| {
            let weeding: f64 = plants
                .iter()
                .filter(|(at, _)| at.is_within(reach, spot))
                .map(|(_, ease)| ease)
                .sum();
            let gathering = coins
                .iter()
                .filter(|at| at.is_within(kit.magnet_radius, spot))
                .count() as f64;
            let at_boss = day.boss().is_some() && spot.is_within(boss_reach, Point::CENTRE);
            let tempting = treats()
                .filter(|at| at.is_within(kit.radius / 2.0, spot))
                .count() as f64;
            let gain = weeding
                + gathering * greed
                + tempting * TREAT_APPEAL
                + if at_boss { boss_appeal } else { 0.0 };
            gain / (STAY_SECONDS + self.at.distance(spot) / self.skill.speed)
        };
        // Where four plots meet, a small circle still touches all of them.
        let inward =
            |at: Point| at - Point::new(at.x.signum(), at.y.signum()) * (board.plot_side() / 2.0);
        let by_plants = plants.iter().flat_map(|&(at, _)| [at, inward(at)]);
        let spots = by_plants
            .chain(coins.iter().copied().step_by(4))
            .chain(treats())
            .chain([Point::CENTRE]);
        let spots = spots.filter(|&spot| !self.is_kept_clear(day, spot));
        let rated = spots.map(|spot| (spot, appeal(spot)));
        rated
            .max_by(|a, b| a.1.total_cmp(&b.1))
            .map_or(self.at, |(spot, _)| spot)
    }
}
