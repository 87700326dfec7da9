//! One day on the board: a function of its [`Setup`] and one [`Input`] a tick.

mod ants;
mod attack;
mod board;
mod coins;
mod crows;
mod event;
mod gadgets;
mod garden;
mod growth;
mod hash;
mod hens;
mod infestation;
mod input;
mod mission;
mod setup;
mod tally;

pub use ants::Ant;
pub use board::{Board, Plant, Plot};
pub use coins::{Coin, CoinState};
pub use crows::Crow;
pub use event::{Blow, Collector, Event, Target};
pub use gadgets::{Machine, Outfit, Reach, Stance};
pub use garden::{
    Bed, Chain, Convert, Forecast, Garden, GardenEvent, GardenSetup, Link, Moving, Prop, PropKind,
    Scoring, Shield, Stage, Tree, Twists, Visitor,
};
pub use hens::{Hen, Side};
pub use infestation::Boss;
pub use input::{Aim, Input};
pub use mission::{Mission, Objective, Stars};
pub use setup::{Infestation, Kit, PlantSetup, Setup};
pub(crate) use setup::{MAX_ANIMALS, MAX_BREATH};
pub use tally::{BySource, Credit, GardenTally, Source, Tally};

use crate::Point;
use crate::rng::{Rng, Stream};

/// Goes up when a set-up can ask for something that older rules cannot play. Every earlier
/// version must go on playing exactly as it did: the regression replays check that.
pub const RULES_VERSION: u32 = 2;

pub const TICKS_PER_SECOND: u32 = 60;

/// One tick, in seconds.
pub const TICK: f64 = 1.0 / TICKS_PER_SECOND as f64;

/// Tells apart the plants, coins and ants of one day. Later ones have greater ids.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Id(pub u32);

#[derive(Clone, Debug, PartialEq)]
pub struct Day {
    setup: Setup,
    ticks: u32,
    over: bool,
    last_id: u32,
    combat: Rng,
    scatter: Rng,
    board: Board,
    growth: growth::Growth,
    circle: attack::Circle,
    coins: Vec<Coin>,
    hens: Vec<Hen>,
    crows: Vec<Crow>,
    ants: Vec<Ant>,
    swarm: infestation::Swarm,
    boss: Option<Boss>,
    shed: Option<Box<gadgets::Shed>>,
    garden: Garden,
    tally: Tally,
    events: Vec<Event>,
}

impl Day {
    pub fn new(setup: Setup) -> Self {
        let board = Board::new(&setup);
        let mut day = Self {
            ticks: 0,
            over: false,
            last_id: 0,
            combat: Rng::stream(setup.seed, Stream::Combat, 0),
            scatter: Rng::stream(setup.seed, Stream::Scatter, 0),
            growth: growth::Growth::new(&setup),
            circle: attack::Circle::default(),
            coins: Vec::new(),
            hens: hens::flock(setup.kit.hens, &board),
            crows: crows::flock(setup.kit.crows, &board),
            ants: Vec::new(),
            swarm: infestation::Swarm::new(&setup, &board),
            boss: None,
            shed: setup
                .outfit
                .as_ref()
                .map(|outfit| gadgets::Shed::new(outfit, setup.seed, board.half_side()).into()),
            garden: Garden::new(&setup),
            tally: Tally::default(),
            events: Vec::new(),
            board,
            setup,
        };
        day.lay_out_garden();
        day.sow();
        day
    }

    /// Plays one tick, and says what happened in it. After dusk nothing does.
    pub fn step(&mut self, input: Input) -> &[Event] {
        self.events.clear();
        if !self.over {
            self.ticks += 1;
            self.infest();
            self.grow();
            self.attack(input);
            self.tend_garden();
            self.run_gadgets();
            self.move_hens();
            self.move_coins();
            self.move_crows();
            self.move_ants();
            let is_dusk = self.triumph_is_over().unwrap_or(self.breath() <= 0.0);
            if is_dusk || self.mission_is_met() {
                self.end();
            }
        }
        &self.events
    }

    /// Brings dusk now, as when the player calls it a day.
    pub fn end(&mut self) {
        if !self.over {
            self.over = true;
            self.close_garden();
            self.settle_coins();
            if let Some((stars, _)) = self.stars_in_reach().filter(|_| self.mission_is_met()) {
                self.tally.stars = stars;
            }
            if self.boss.take().is_some() {
                self.events.push(Event::BossLeft);
            }
            self.tally.seconds = self.elapsed();
            self.events.push(Event::Dusk);
        }
    }

    pub fn is_over(&self) -> bool {
        self.over
    }

    pub fn ticks(&self) -> u32 {
        self.ticks
    }

    /// Seconds since dawn.
    pub fn elapsed(&self) -> f64 {
        f64::from(self.ticks) / f64::from(TICKS_PER_SECOND)
    }

    /// Seconds until dusk.
    pub fn breath(&self) -> f64 {
        (self.setup.kit.breath + self.tally.breath_returned + self.tally.breath_sipped
            - self.elapsed())
        .max(0.0)
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The centre of the player's circle.
    pub fn circle(&self) -> Point {
        self.circle.at
    }

    pub fn coins(&self) -> &[Coin] {
        &self.coins
    }

    pub fn hens(&self) -> &[Hen] {
        &self.hens
    }

    pub fn crows(&self) -> &[Crow] {
        &self.crows
    }

    pub fn ants(&self) -> &[Ant] {
        &self.ants
    }

    pub fn boss(&self) -> Option<&Boss> {
        self.boss.as_ref()
    }

    /// What the day has brought so far.
    pub fn tally(&self) -> &Tally {
        &self.tally
    }

    fn new_id(&mut self) -> Id {
        self.last_id += 1;
        Id(self.last_id)
    }
}

/// Counts a wait down by one tick, and says whether it is over.
fn wait_is_over(seconds: &mut f64) -> bool {
    *seconds -= TICK;
    // Thirty sixtieths must make half a second, whatever rounding did on the way.
    *seconds < 1e-9
}

/// Like [`wait_is_over`], for what repeats: the next wait makes up for this one's part of a tick.
fn is_due(seconds: &mut f64, interval: f64) -> bool {
    let due = wait_is_over(seconds);
    if due {
        *seconds += interval.max(TICK);
    }
    due
}
