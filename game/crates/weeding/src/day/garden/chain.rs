//! Chains of bursts. No link is lit twice and a chain has two echoes at most, so every chain ends.

use super::{GardenEvent, GardenSetup, Stage};
use crate::day::{Day, Source, wait_is_over};
use crate::garden::{Crop, Keepsake, Pest, Spot, Step};
use crate::{Coins, Point};

/// What bursts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Link {
    Crop(Crop),
    AppleTree,
    Puffball,
    Egg,
    /// A crop's burst again, by the doing of the Hand Mirror, the Ball of Yarn or the Chalk.
    Echo(Crop, Keepsake),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Chain {
    /// In the order that they burst, those that are yet to included.
    pub(super) lit: Vec<(Link, Spot)>,
    /// A Giant Pumpkin that it set off is a link too.
    pub(super) pumpkins: u32,
    /// Links that the Soap Dish has added.
    pub(super) suds: u32,
    /// How many of those that are lit have burst.
    pub links: u32,
    /// Where the latest did.
    pub at: Point,
    /// How many guards had risen when it began.
    pub(super) act: u32,
    wait: f64,
    /// Multiplies its next burst's damage.
    pub(super) force: f64,
    /// What its first crop was worth.
    pub(super) first_worth: Coins,
    /// What its links are worth, which is held back for the shower.
    pub(super) produce: Coins,
    /// What the plants that it pulled have dropped.
    pub(super) dropped: Coins,
    /// How many of them come up again when it ends.
    pub(super) regrowth: u32,
}

/// What a Leap on a bed would set off, as things stand.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Forecast {
    /// In the order that they would burst.
    pub links: Vec<Spot>,
    pub steps: Vec<Step>,
}

impl Chain {
    pub(super) fn new(first: Link, spot: Spot, at: Point, act: u32, force: f64) -> Self {
        Self {
            lit: vec![(first, spot)],
            pumpkins: 0,
            suds: 0,
            links: 0,
            at,
            act,
            wait: 0.0,
            force,
            first_worth: Coins::ZERO,
            produce: Coins::ZERO,
            dropped: Coins::ZERO,
            regrowth: 0,
        }
    }

    pub(super) fn crops(&self) -> impl Iterator<Item = (Crop, Spot)> {
        let burst = &self.lit[..self.links as usize];
        burst.iter().filter_map(|&(link, spot)| match link {
            Link::Crop(crop) => Some((crop, spot)),
            _ => None,
        })
    }

    /// With a pumpkin, sunflowers' second links, and those that keepsakes add.
    fn counted_links(&self, setup: &GardenSetup) -> u32 {
        let mut crops: Vec<Crop> = self.crops().map(|(crop, _)| crop).collect();
        let doubled: u32 = crops.iter().map(|crop| crop.links() - 1).sum();
        crops.sort();
        crops.dedup();
        let is_varied = crops.len() as u32 >= setup.rules.burst.recipe_crops;
        let added = setup.keepsake(Keepsake::RecipeCard).filter(|_| is_varied);
        self.links + self.pumpkins + self.suds + doubled + added.unwrap_or(0.0) as u32
    }
}

impl Day {
    pub fn forecast(&self, bed: usize) -> Forecast {
        let mut forecast = Forecast::default();
        let Some(setup) = &self.garden.setup else {
            return forecast;
        };
        forecast.links.push(self.garden.beds[bed].spot);
        let mut burst = 0;
        while let Some(&spot) = forecast.links.get(burst) {
            for step in self.shape_at(setup, spot) {
                if !forecast.links.contains(&step.to) && self.ready_link(step.to).is_some() {
                    forecast.links.push(step.to);
                }
                forecast.steps.push(step);
            }
            burst += 1;
        }
        forecast
    }

    pub(super) fn start_chain(&mut self, bed: usize, force: f64) -> &mut Chain {
        let bed = &mut self.garden.beds[bed];
        bed.stage = Stage::Lit;
        let act = self.tally.garden.guards_raised;
        let chain = Chain::new(Link::Crop(bed.crop), bed.spot, bed.at, act, force);
        self.garden.chains.push(chain);
        self.garden.chains.last_mut().expect("one was just pushed")
    }

    /// For the credits: every bed ripens at once, and the one on this plot goes off.
    pub fn show_off(&mut self, first: Spot) {
        for bed in &mut self.garden.beds {
            bed.stage = Stage::Ripe;
        }
        if let Some(bed) = self.bed_on(first) {
            self.start_chain(bed, 1.0);
        }
    }

    pub(super) fn run_chains(&mut self, setup: &GardenSetup) {
        let now = self.elapsed();
        self.garden.scorched.retain(|&(_, until)| until > now);
        self.regrow();
        for mut chain in std::mem::take(&mut self.garden.chains) {
            if wait_is_over(&mut chain.wait) {
                let Some(&(link, spot)) = chain.lit.get(chain.links as usize) else {
                    self.pay_chain(setup, &chain);
                    self.garden.regrowth += chain.regrowth;
                    continue;
                };
                chain.wait = setup.rules.burst.link_gap;
                self.burst(setup, &mut chain, link, spot);
            }
            self.garden.chains.push(chain);
        }
    }

    /// Once the cleared plots have been seen bare.
    fn regrow(&mut self) {
        if self.garden.scorched.is_empty() {
            let owed = std::mem::take(&mut self.garden.regrowth);
            (0..owed).for_each(|_| self.sprout_usual());
        }
    }

    pub(super) fn shape_at(&self, setup: &GardenSetup, spot: Spot) -> Vec<Step> {
        match self.bed_on(spot) {
            Some(bed) => self.garden.beds[bed].shape.clone(),
            None => setup.ground.neighbours(spot),
        }
    }

    /// What a burst over this plot would set off.
    pub(super) fn ready_link(&self, spot: Spot) -> Option<Link> {
        let garden = &self.garden;
        if let Some(bed) = self.bed_on(spot).map(|bed| &garden.beds[bed]) {
            (bed.stage == Stage::Ripe).then_some(Link::Crop(bed.crop))
        } else if garden
            .trees
            .iter()
            .any(|it| it.spot == spot && it.apples == 1.0)
        {
            Some(Link::AppleTree)
        } else if garden.eggs.contains(&spot) {
            Some(Link::Egg)
        } else {
            let mut swollen = garden.visitors.iter().filter(|it| it.is_swollen());
            swollen
                .any(|it| it.spot == Some(spot))
                .then_some(Link::Puffball)
        }
    }

    /// No other chain and no pest can have it from now on.
    pub(super) fn light(&mut self, spot: Spot) {
        let garden = &mut self.garden;
        for bed in garden.beds.iter_mut().filter(|it| it.spot == spot) {
            bed.stage = Stage::Lit;
        }
        for tree in garden.trees.iter_mut().filter(|it| it.spot == spot) {
            tree.apples = 0.0;
        }
        garden.eggs.retain(|&egg| egg != spot);
        if garden.visitors.iter().any(|it| it.spot == Some(spot)) {
            garden.visitors.retain(|it| it.spot != Some(spot));
            *self.tally.garden.beaten.entry(Pest::Puffball).or_default() += 1;
        }
    }

    pub(super) fn pay_chain(&mut self, setup: &GardenSetup, chain: &Chain) {
        let links = chain.counted_links(setup);
        let pay = (chain.produce + chain.dropped) * setup.rules.burst.multiplier(links);
        let pieces = setup.rules.burst.pieces * chain.links.max(1);
        self.shower_coins(chain.at, pay - chain.dropped, pieces, Source::Crops);
        self.tally.garden.chains += 1;
        self.tally.garden.links += chain.links;
        self.tally.garden.best_chain = self.tally.garden.best_chain.max(links);
        self.tally.garden.chain_pay += pay;
        if pay > self.tally.garden.best_pay {
            self.tally.garden.best_pay = pay;
        }
        self.tell(GardenEvent::ChainPaid {
            links,
            pay,
            at: chain.at,
        });

        if !self.over {
            self.after_chain(setup, chain, links);
        }
    }

    fn after_chain(&mut self, setup: &GardenSetup, chain: &Chain, links: u32) {
        let keepsake = Keepsake::WeddingPhoto;
        let is_long = (setup.keepsake(keepsake)).is_some_and(|least| f64::from(links) >= least);
        if is_long && self.rouse_machines() {
            let at = chain.at;
            self.tell(GardenEvent::KeepsakeWorked { keepsake, at });
        }
        let crops: Vec<(Crop, Spot)> = chain.crops().collect();
        if crops.iter().any(|it| it.0 == Crop::Watermelon) {
            for &(_, spot) in &crops {
                if let Some(bed) = self.bed_on(spot) {
                    self.water_bed(bed, 0);
                }
            }
        }
        if let (Some(haste), [(first, _), _, ..]) =
            (setup.keepsake(Keepsake::MatchingSocks), &crops[..])
            && crops.iter().all(|(crop, _)| crop == first)
        {
            let beds = self.garden.beds.iter_mut();
            for bed in beds.filter(|bed| crops.iter().any(|it| it.1 == bed.spot)) {
                bed.haste = haste;
            }
        }
    }
}
