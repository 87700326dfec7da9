//! One link going off: what it is worth, what it hits, and what it sets off.

use super::{Chain, GardenEvent, GardenSetup, Link, Touch};
use crate::day::{Blow, Day, Source};
use crate::garden::{Crop, Keepsake, Pest, Spot, Step};
use crate::units::saturate;
use crate::{Coins, Point};

impl Link {
    pub fn crop(self) -> Option<Crop> {
        match self {
            Self::Crop(crop) | Self::Echo(crop, _) => Some(crop),
            Self::AppleTree | Self::Puffball | Self::Egg => None,
        }
    }
}

impl Day {
    pub(super) fn burst(&mut self, setup: &GardenSetup, chain: &mut Chain, link: Link, spot: Spot) {
        let rules = &setup.rules;
        let bed = self.bed_on(spot).filter(|_| matches!(link, Link::Crop(_)));
        // The King may have swapped it since it was lit.
        let link = bed.map_or(link, |bed| Link::Crop(self.garden.beds[bed].crop));
        let was_cursed = bed.is_some_and(|bed| std::mem::take(&mut self.garden.beds[bed].cursed));
        let worth = self.pick(setup, chain, link, bed);
        let is_prize = self.combat.chance(self.setup.kit.crit_chance);
        let (prize, crit) = if is_prize {
            (rules.burst.prize, self.setup.rules.strike.crit)
        } else {
            (1.0, 1.0)
        };
        let dominoes = setup.keepsake(Keepsake::Dominoes);
        let toppled = dominoes.map_or(0.0, |_| f64::from(chain.links));
        chain.produce += worth * (prize * (1.0 + toppled * rules.burst.domino_bonus));
        let damage = saturate(self.burst_damage(setup, chain, link) * crit);
        chain.force = saturate(chain.force * dominoes.unwrap_or(1.0));
        chain.links += 1;
        chain.at = self.board.place_of(spot);
        self.tell(GardenEvent::Burst {
            link,
            at: chain.at,
            number: chain.links,
            is_prize,
        });
        // First, since breaking one of the King's guards may have him swap this very bed.
        let shape = self.shape_of(setup, link, spot);
        self.burst_at_guard(setup, chain, was_cursed);

        if chain.links == 1 {
            chain.first_worth = worth;
            echo(
                setup,
                chain,
                Keepsake::HandMirror,
                setup.ground.opposite(spot),
            );
        }
        if link.crop() == Some(Crop::Sunflower) {
            self.draw_in_coins();
        }
        self.sweep(setup, chain, link, &shape, damage);
    }

    /// A Leap that bursts nothing repeats the last crop's shape, and sets nothing off.
    pub(super) fn hop_scotch(&mut self, setup: &GardenSetup) {
        let keepsake = Keepsake::HopscotchChalk;
        let (Some(force), Some(crop)) = (setup.keepsake(keepsake), self.garden.last_crop) else {
            return;
        };
        let link = Link::Echo(crop, keepsake);
        let spot = self.board.spot_at(self.circle.at);
        let at = self.board.place_of(spot);
        let mut chain = Chain::new(link, spot, at, 0, force);
        self.tell(GardenEvent::KeepsakeWorked { keepsake, at });
        let damage = saturate(self.burst_damage(setup, &chain, link));
        let shape = self.shape_of(setup, link, spot);
        self.sweep(setup, &mut chain, link, &shape, damage);
        self.garden.regrowth += chain.regrowth;
        // What the Cracked Teapot adds.
        if chain.produce > Coins::ZERO {
            self.shower_coins(at, chain.produce, 1, Source::Crops);
        }
    }

    /// What a link is worth. A bed is dry again.
    fn pick(
        &mut self,
        setup: &GardenSetup,
        chain: &Chain,
        link: Link,
        bed: Option<usize>,
    ) -> Coins {
        let rules = &setup.rules;
        if let Some(bed) = bed {
            let bed = &mut self.garden.beds[bed];
            let worth = bed.worth(setup);
            bed.dry();
            self.garden.last_crop = Some(bed.crop).filter(|crop| rules.crops[crop].damage > 0.0);
            *self.tally.garden.crops.entry(bed.crop).or_default() += 1;
            return worth;
        }
        match link {
            Link::Echo(_, by) => chain.first_worth * setup.keepsake(by).unwrap_or(0.0),
            Link::Puffball => setup.plant_worth * rules.pests[&Pest::Puffball].worth,
            Link::Egg => setup.plant_worth * rules.burst.egg_worth,
            Link::AppleTree | Link::Crop(_) => setup.plant_worth * rules.features.apples_worth,
        }
    }

    fn burst_damage(&self, setup: &GardenSetup, chain: &Chain, link: Link) -> f64 {
        let rules = &setup.rules;
        let own = link.crop().map_or(1.0, |crop| rules.crops[&crop].damage);
        self.setup.kit.stomp_damage * rules.burst.damage * chain.force * own
    }

    fn shape_of(&self, setup: &GardenSetup, link: Link, spot: Spot) -> Vec<Step> {
        match link {
            _ if link.crop() == Some(Crop::Pea) => self.aim_peas(setup, spot),
            Link::Echo(crop, _) => setup.ground.shape(crop, spot),
            _ => self.shape_at(setup, spot),
        }
    }

    fn sweep(
        &mut self,
        setup: &GardenSetup,
        chain: &mut Chain,
        link: Link,
        shape: &[Step],
        damage: f64,
    ) {
        let is_pea = link.crop() == Some(Crop::Pea);
        let passes_on = !is_pea && !matches!(link, Link::Echo(_, Keepsake::HopscotchChalk));
        for &step in shape {
            self.tell(GardenEvent::Swept {
                link,
                from: self.board.place_of(step.from),
                to: self.board.place_of(step.to),
                number: step.number,
            });
            if damage > 0.0 {
                self.blast_plant(setup, chain, step.to, damage);
            }
            if passes_on {
                self.pass_on(setup, chain, step.to);
            }
        }
        let places: Vec<Point> = shape.iter().map(|it| self.board.place_of(it.to)).collect();
        let half_plot = self.board.plot_side() / 2.0;
        let covers = |at: Point| {
            let is_on =
                |plot: &Point| (plot.x - at.x).abs().max((plot.y - at.y).abs()) <= half_plot + 1e-6;
            places.iter().any(is_on)
        };
        if damage > 0.0 {
            self.touch(setup, Touch::Burst, damage, &covers);
            if shape.iter().any(|step| setup.ground.is_boss_plot(step.to)) {
                self.hurt_boss(damage, Blow::Burst, false);
            }
        }
        chain.pumpkins += u32::from(passes_on && self.light_pumpkin(covers));
    }

    fn pass_on(&mut self, setup: &GardenSetup, chain: &mut Chain, spot: Spot) {
        let is_lit = |&(link, at): &(Link, Spot)| at == spot && !matches!(link, Link::Echo(..));
        if spot == chain.lit[0].1 {
            echo(setup, chain, Keepsake::BallOfYarn, spot);
        } else if !chain.lit.iter().any(is_lit)
            && let Some(next) = self.ready_link(spot)
        {
            self.light(spot);
            chain.lit.push((next, spot));
        }
    }

    /// At the boss, and then at the toughest plants.
    fn aim_peas(&self, setup: &GardenSetup, from: Spot) -> Vec<Step> {
        let mut plants: Vec<_> = self.board.plants.iter().collect();
        plants.sort_by(|a, b| b.health.total_cmp(&a.health));
        let boss = self.boss.iter().map(|_| Point::CENTRE);
        let targets = boss.chain(plants.iter().map(|plant| plant.at));
        let shot = |(at, number)| Step {
            from,
            to: self.board.spot_at(at),
            number,
        };
        targets
            .zip(1..=setup.rules.burst.pea_shots)
            .map(shot)
            .collect()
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
}

/// The chain's first crop bursts once more, on this plot, if the keepsake is worn.
fn echo(setup: &GardenSetup, chain: &mut Chain, keepsake: Keepsake, spot: Spot) {
    if let (Link::Crop(crop), Some(_)) = (chain.lit[0].0, setup.keepsake(keepsake)) {
        let echo = (Link::Echo(crop, keepsake), spot);
        if !chain.lit.contains(&echo) {
            chain.lit.push(echo);
        }
    }
}
