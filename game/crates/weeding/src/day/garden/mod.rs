//! The garden during a day. A set-up that has none plays as if this module were not here.

mod beds;
mod bindweed;
mod boot;
mod burst;
mod can;
mod chain;
mod event;
mod guard;
mod hedgehog;
mod pests;
mod setup;
mod tricks;
mod twists;
mod wildlife;
mod yard;

use std::sync::Arc;

pub use beds::{Bed, Stage, Tree};
pub use chain::{Chain, Forecast, Link};
pub use event::GardenEvent;
pub use guard::{Prop, PropKind, Shield};
pub use pests::Visitor;
pub use setup::GardenSetup;
pub use twists::{Moving, Scoring, Twists};
pub use yard::Convert;

use super::{Day, Event, Plot, Setup};
use crate::Point;
use crate::garden::{Crop, Keepsake, Spot};
use crate::rng::{Rng, Stream};

/// Empty in a day without a garden.
#[derive(Clone, Debug, PartialEq)]
pub struct Garden {
    /// A copy that can be held while the day changes.
    setup: Option<Arc<GardenSetup>>,
    rng: Rng,
    boot: boot::Boot,
    beds: Vec<Bed>,
    trees: Vec<Tree>,
    chains: Vec<Chain>,
    /// Plots that a burst has cleared, and the second of the day until which each stays bare.
    scorched: Vec<(Spot, f64)>,
    /// Plants that chains have pulled, and that are yet to come up again.
    regrowth: u32,
    visitors: Vec<Visitor>,
    /// Seconds until each of the set-up's pests next comes.
    pest_waits: Vec<f64>,
    /// Seconds until an ant may next raid a bed.
    ant_wait: f64,
    shield: Option<Shield>,
    has_crown: bool,
    /// Seconds until the King's fall ends the day.
    triumph: Option<f64>,
    /// What burst last, for the Hopscotch Chalk.
    last_crop: Option<Crop>,
    /// Seconds for which the Dinner Bell still holds the pests, and until the Gold Pan is ready.
    frozen: f64,
    pan_wait: f64,
    eggs: Vec<Spot>,
    converts: Vec<Convert>,
    moving: Option<Moving>,
    /// Beds that the player has watered.
    waterings: u32,
    points: f64,
}

/// What reaches a pest or a guard's prop.
#[derive(Clone, Copy, PartialEq)]
enum Touch {
    Water,
    Strike,
    Stomp,
    Leap,
    Burst,
}

impl Garden {
    pub(super) fn new(setup: &Setup) -> Self {
        Self {
            setup: setup.garden.clone().map(Arc::new),
            rng: Rng::stream(setup.seed, Stream::Garden, 0),
            boot: boot::Boot::default(),
            beds: Vec::new(),
            trees: Vec::new(),
            chains: Vec::new(),
            scorched: Vec::new(),
            regrowth: 0,
            visitors: Vec::new(),
            pest_waits: Vec::new(),
            ant_wait: 0.0,
            shield: None,
            has_crown: false,
            triumph: None,
            last_crop: None,
            frozen: 0.0,
            pan_wait: 0.0,
            eggs: Vec::new(),
            converts: Vec::new(),
            moving: (setup.garden.as_ref())
                .filter(|it| it.twists.moves_a_bed)
                .map(|_| Moving::Choosing),
            waterings: 0,
            points: 0.0,
        }
    }

    pub fn beds(&self) -> &[Bed] {
        &self.beds
    }

    pub fn trees(&self) -> &[Tree] {
        &self.trees
    }

    /// Those that are bursting now.
    pub fn chains(&self) -> &[Chain] {
        &self.chains
    }

    /// The pests on the board.
    pub fn visitors(&self) -> &[Visitor] {
        &self.visitors
    }

    /// Whether the Dinner Bell is holding them.
    pub fn is_frozen(&self) -> bool {
        self.frozen > 0.0
    }

    /// The Egg Cup's.
    pub fn eggs(&self) -> &[Spot] {
        &self.eggs
    }

    pub fn converts(&self) -> &[Convert] {
        &self.converts
    }

    /// `None` once the bed has been moved, and on any day with none to move.
    pub fn moving(&self) -> Option<Moving> {
        self.moving
    }

    /// Its number, if it is worn and no raccoon has it.
    pub fn keepsake(&self, keepsake: Keepsake) -> Option<f64> {
        self.setup.as_ref()?.keepsake(keepsake)
    }

    /// The boss's guard, while it is up.
    pub fn shield(&self) -> Option<&Shield> {
        self.shield.as_ref()
    }

    /// Whether the latest guard was broken, and did not drop by itself.
    pub fn has_crown(&self) -> bool {
        self.has_crown
    }

    /// The plots on which no plant may sprout just now.
    fn held_spots(&self) -> impl Iterator<Item = Spot> {
        let features = self.setup.iter().flat_map(|it| &it.ground.features);
        let props = self.shield.iter().flat_map(|shield| &shield.props);
        features
            .map(|feature| feature.1)
            .chain(self.beds.iter().map(|bed| bed.spot))
            .chain(self.scorched.iter().map(|&(spot, _)| spot))
            .chain(self.visitors.iter().filter_map(|visitor| visitor.spot))
            .chain(self.eggs.iter().copied())
            .chain(props.filter_map(|prop| prop.spot))
    }
}

impl Day {
    pub fn garden(&self) -> &Garden {
        &self.garden
    }

    pub(super) fn lay_out_garden(&mut self) {
        if let Some(setup) = self.garden.setup.clone() {
            self.dig_beds(&setup);
            self.invite_pests(&setup);
        }
    }

    pub(super) fn tend_garden(&mut self) {
        if let Some(setup) = self.garden.setup.clone() {
            self.wait_for_move();
            self.pour(&setup);
            self.bounce(&setup);
            self.ripen(&setup);
            self.run_chains(&setup);
            self.move_pests(&setup);
            self.move_converts(&setup);
            self.water_from_crows(&setup);
            self.send_ants_to_beds(&setup);
            self.keep_guard(&setup);
        }
    }

    /// At dusk a chain that is still bursting pays what it has so far.
    pub(super) fn close_garden(&mut self) {
        if let Some(setup) = self.garden.setup.clone() {
            for chain in std::mem::take(&mut self.garden.chains) {
                self.pay_chain(&setup, &chain);
            }
            self.rescue_crops(&setup);
            self.tally.carried_off += self.garden.visitors.drain(..).map(|it| it.load).sum();
            self.garden.converts.clear();
            self.garden.shield = None;
        }
    }

    pub(super) fn garden_plots(&self) -> impl Iterator<Item = Plot> {
        self.garden.held_spots().map(|spot| self.board.plot(spot))
    }

    /// A plot clear of the boss and the garden that `suits`, with any plant on it trampled.
    fn claim_spot(&mut self, setup: &GardenSetup, suits: impl Fn(Spot) -> bool) -> Option<Spot> {
        let is_open = |&spot: &Spot| suits(spot) && self.garden.held_spots().all(|it| it != spot);
        let open: Vec<Spot> = setup.ground.free_spots().filter(is_open).collect();
        // Trampling one of the swarm would cost the player its share of the boss.
        let is_bare = |&spot: &Spot| self.board.index_on(self.board.plot(spot)).is_none();
        let bare: Vec<Spot> = open.iter().copied().filter(is_bare).collect();
        let choices = if bare.is_empty() { open } else { bare };
        let spot = (!choices.is_empty()).then(|| *self.garden.rng.pick(&choices))?;
        if let Some(index) = self.board.index_on(self.board.plot(spot)) {
            self.crush(index);
        }
        Some(spot)
    }

    /// Whether a circle of this radius, where the player's is, touches a body at a place.
    fn reach(&self, radius: f64) -> impl Fn(Point) -> bool + use<> {
        let centre = self.circle.at;
        let reach = radius + self.setup.rules.board.plant_body * self.board.scale();
        move |at| centre.is_within(reach, at)
    }

    fn touch(
        &mut self,
        setup: &GardenSetup,
        touch: Touch,
        damage: f64,
        covers: &impl Fn(Point) -> bool,
    ) {
        self.touch_pests(setup, touch, covers);
        self.touch_props(setup, touch, damage, covers);
    }

    fn tell(&mut self, event: GardenEvent) {
        self.events.push(Event::Garden(event));
    }
}
