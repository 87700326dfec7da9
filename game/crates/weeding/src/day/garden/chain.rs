//! Bursts, and the chains that they make. Nothing bursts twice in one chain, so every chain ends.

use super::{GardenEvent, GardenSetup, Stage, Touch};
use crate::day::{Blow, Day, Source, wait_is_over};
use crate::garden::{Crop, Keepsake, Pest, Spot, Step};
use crate::units::saturate;
use crate::{Coins, Point};

/// What bursts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Link {
    Crop(Crop),
    AppleTree,
    Puffball,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Chain {
    /// In the order that they burst, those that are yet to included.
    lit: Vec<(Link, Spot)>,
    /// A Giant Pumpkin that it set off is a link too.
    pumpkins: u32,
    /// How many of them have burst.
    pub links: u32,
    /// Where the latest did.
    pub at: Point,
    /// How many guards had risen when it began.
    pub(super) act: u32,
    wait: f64,
    /// Multiplies its next burst's damage.
    force: f64,
    /// What its links are worth, which is held back for the shower.
    produce: Coins,
    /// What the plants that it pulled have dropped.
    dropped: Coins,
    /// How many of them come up again when it ends.
    regrowth: u32,
}

/// What a Leap on a bed would set off, as things stand.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Forecast {
    /// In the order that they would burst.
    pub links: Vec<Spot>,
    pub steps: Vec<Step>,
}

impl Chain {
    pub(super) fn crops(&self) -> impl Iterator<Item = (Crop, Spot)> {
        let burst = &self.lit[..self.links as usize];
        burst.iter().filter_map(|&(link, spot)| match link {
            Link::Crop(crop) => Some((crop, spot)),
            _ => None,
        })
    }

    /// With a pumpkin, and those that the Recipe Card adds.
    fn counted_links(&self, setup: &GardenSetup) -> u32 {
        let mut crops: Vec<Crop> = self.crops().map(|(crop, _)| crop).collect();
        crops.sort();
        crops.dedup();
        let is_varied = crops.len() as u32 >= setup.rules.burst.recipe_crops;
        let added = setup.keepsake(Keepsake::RecipeCard).filter(|_| is_varied);
        self.links + self.pumpkins + added.unwrap_or(0.0) as u32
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

    pub(super) fn start_chain(&mut self, bed: usize, force: f64) {
        let bed = &mut self.garden.beds[bed];
        bed.stage = Stage::Lit;
        self.garden.chains.push(Chain {
            lit: vec![(Link::Crop(bed.crop), bed.spot)],
            pumpkins: 0,
            links: 0,
            at: bed.at,
            act: self.tally.garden.guards_raised,
            wait: 0.0,
            force,
            produce: Coins::ZERO,
            dropped: Coins::ZERO,
            regrowth: 0,
        });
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

    fn bed_on(&self, spot: Spot) -> Option<usize> {
        self.garden.beds.iter().position(|bed| bed.spot == spot)
    }

    fn shape_at(&self, setup: &GardenSetup, spot: Spot) -> Vec<Step> {
        match self.bed_on(spot) {
            Some(bed) => self.garden.beds[bed].shape.clone(),
            None => setup.ground.neighbours(spot),
        }
    }

    /// What a burst over this plot would set off.
    fn ready_link(&self, spot: Spot) -> Option<Link> {
        let garden = &self.garden;
        if let Some(bed) = self.bed_on(spot).map(|bed| &garden.beds[bed]) {
            (bed.stage == Stage::Ripe).then_some(Link::Crop(bed.crop))
        } else if garden
            .trees
            .iter()
            .any(|it| it.spot == spot && it.apples == 1.0)
        {
            Some(Link::AppleTree)
        } else {
            let mut swollen = garden.visitors.iter().filter(|it| it.is_swollen());
            swollen
                .any(|it| it.spot == Some(spot))
                .then_some(Link::Puffball)
        }
    }

    /// No other chain and no pest can have it from now on.
    fn light(&mut self, spot: Spot) {
        let garden = &mut self.garden;
        for bed in garden.beds.iter_mut().filter(|it| it.spot == spot) {
            bed.stage = Stage::Lit;
        }
        for tree in garden.trees.iter_mut().filter(|it| it.spot == spot) {
            tree.apples = 0.0;
        }
        garden.visitors.retain(|it| it.spot != Some(spot));
    }

    fn burst(&mut self, setup: &GardenSetup, chain: &mut Chain, link: Link, spot: Spot) {
        let rules = &setup.rules;
        let shape = self.shape_at(setup, spot);
        let mut damage = self.setup.kit.stomp_damage * rules.burst.damage * chain.force;
        let mut was_cursed = false;
        let worth = match (link, self.bed_on(spot)) {
            (_, Some(bed)) => {
                let bed = &mut self.garden.beds[bed];
                let worth = bed.worth(setup);
                damage *= rules.crops[&bed.crop].damage;
                was_cursed = std::mem::take(&mut bed.cursed);
                bed.dry();
                worth
            }
            (Link::Puffball, _) => setup.plant_worth * rules.pests[&Pest::Puffball].worth,
            _ => setup.plant_worth * rules.features.apples_worth,
        };
        let is_prize = self.combat.chance(self.setup.kit.crit_chance);
        chain.produce += worth * if is_prize { rules.burst.prize } else { 1.0 };
        let damage = saturate(
            damage
                * if is_prize {
                    self.setup.rules.strike.crit
                } else {
                    1.0
                },
        );
        chain.force = saturate(chain.force * setup.keepsake(Keepsake::Dominoes).unwrap_or(1.0));
        chain.links += 1;
        chain.at = self.board.place_of(spot);
        self.tell(GardenEvent::Burst {
            link,
            at: chain.at,
            number: chain.links,
            is_prize,
        });
        self.burst_at_guard(setup, chain, was_cursed);

        for &step in &shape {
            self.tell(GardenEvent::Swept {
                link,
                from: self.board.place_of(step.from),
                to: self.board.place_of(step.to),
                number: step.number,
            });
            self.blast_plant(setup, chain, step.to, damage);
            if chain.lit.iter().all(|lit| lit.1 != step.to)
                && let Some(next) = self.ready_link(step.to)
            {
                self.light(step.to);
                chain.lit.push((next, step.to));
            }
        }
        let places: Vec<Point> = shape.iter().map(|it| self.board.place_of(it.to)).collect();
        let half_plot = self.board.plot_side() / 2.0;
        let covers = |at: Point| {
            let is_on =
                |plot: &Point| (plot.x - at.x).abs().max((plot.y - at.y).abs()) <= half_plot + 1e-6;
            places.iter().any(is_on)
        };
        self.touch(setup, Touch::Burst, damage, &covers);
        chain.pumpkins += u32::from(self.light_pumpkin(covers));
        if shape.iter().any(|step| setup.ground.is_boss_plot(step.to)) {
            self.hurt_boss(damage, Blow::Burst, false);
        }
    }

    fn blast_plant(&mut self, setup: &GardenSetup, chain: &mut Chain, spot: Spot, damage: f64) {
        let Some(index) = self.board.index_on(self.board.plot(spot)) else {
            return;
        };
        let plant = &self.board.plants[index];
        let (id, is_swarm) = (plant.id, plant.swarm);
        let soaked = if plant.soaked_until > self.elapsed() {
            setup.rules.burst.soaked
        } else {
            1.0
        };
        let pay = self.payment(self.setup.plants[&plant.kind].coins, Blow::Burst);
        self.hurt_plant(index, saturate(damage * soaked), Blow::Burst, false);
        if self.board.index_of(id).is_none() {
            self.garden
                .scorched
                .push((spot, self.elapsed() + setup.rules.burst.bare));
            chain.dropped += pay;
            chain.produce += pay * (soaked - 1.0);
            chain.regrowth += u32::from(!is_swarm);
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
        self.tell(GardenEvent::ChainPaid {
            links,
            pay,
            at: chain.at,
        });

        let crops: Vec<(Crop, Spot)> = chain.crops().collect();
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
