//! Searches for a good plan. It is the planner's "Suggest", and how the bots plan.

use super::{Allotment, Crop, Feature, Plan, Planting, Spot, Step};
use crate::Rng;
use crate::tuning::GardenTuning;

/// A set of plots, one bit each: the tuning's check keeps a garden's board to 11×11.
type Plots = u128;

/// Multiplies the merit of a plan, for each crop that the basket wants and the plan lacks.
const NEGLECT: f64 = 0.5;

/// A bed or an apple tree, with all that the search asks about it worked out once.
#[derive(Clone, Copy)]
struct Link {
    at: Spot,
    crop: Option<Crop>,
    plot: Plots,
    /// The plots on which it sets off a link, and those on which it also pulls plants.
    hits: Plots,
    sweeps: Plots,
    /// The plots on which it would crowd a crop.
    elbows: Plots,
    /// In plants.
    worth: f64,
    ripens: f64,
    needs_water: bool,
}

struct Search<'a> {
    garden: &'a GardenTuning,
    choices: Vec<(Planting, Link)>,
    trees: Vec<Link>,
    wanted: &'a [Crop],
}

impl Allotment {
    /// Every bed planted, as well as a short search can manage. The same seed gives the same plan.
    pub fn suggest(&self, garden: &GardenTuning, seed: u64) -> Plan {
        let search = Search::new(self, garden);
        let mut rng = Rng::new(seed);
        let climbs = (0..garden.suggest.tries).map(|_| search.climb(self.beds, &mut rng));
        let best = climbs.max_by(|a, b| a.1.total_cmp(&b.1));
        let chosen = best.map(|(chosen, _)| chosen).unwrap_or_default();
        Plan(chosen.iter().map(|&it| search.choices[it].0).collect())
    }

    /// Every bed planted, with no thought at all.
    pub fn scatter(&self, rng: &mut Rng) -> Plan {
        let mut free: Vec<Spot> = self.ground.free_spots().collect();
        let spots = rng.take(&mut free, self.beds as u32);
        let planted = spots.into_iter().map(|at| Planting {
            crop: *rng.pick(&self.crops),
            at,
        });
        Plan(planted.collect())
    }
}

impl<'a> Search<'a> {
    fn new(allotment: &'a Allotment, garden: &'a GardenTuning) -> Self {
        let ground = &allotment.ground;
        let rules = &garden.day;
        let bit = |spot: Spot| 1 << (u32::from(spot.1) * ground.grid + u32::from(spot.0));
        let plots = |shape: &[Step]| shape.iter().map(|step| bit(step.to)).sum();
        let link = |at: Spot, shape: Vec<Step>, worth: f64| Link {
            at,
            crop: None,
            plot: bit(at),
            hits: plots(&shape),
            sweeps: plots(&shape),
            elbows: 0,
            worth,
            ripens: 0.0,
            needs_water: false,
        };
        let choice = |planting @ Planting { crop, at }| {
            let entry = rules.crops[&crop];
            let shots = if crop == Crop::Pea {
                f64::from(rules.burst.pea_shots) * garden.suggest.pulls
            } else {
                0.0
            };
            let shape = ground.shape(crop, at);
            let link = Link {
                crop: Some(crop),
                sweeps: if entry.damage > 0.0 { plots(&shape) } else { 0 },
                ripens: entry.ripens / rules.features.pace_at(ground, at),
                needs_water: !ground.is_by_puddle(at),
                elbows: ground
                    .neighbours(at)
                    .iter()
                    .filter(|_| crop.needs_room())
                    .map(|step| bit(step.to))
                    .sum(),
                ..link(at, shape, entry.worth + shots)
            };
            (planting, link)
        };
        let plantings = ground.free_spots().flat_map(|at| {
            allotment
                .crops
                .iter()
                .map(move |&crop| Planting { crop, at })
        });
        Self {
            garden,
            wanted: &allotment.wanted,
            choices: plantings.map(choice).collect(),
            trees: ground
                .spots_of(Feature::AppleTree)
                .map(|at| link(at, ground.neighbours(at), rules.features.apples_worth))
                .collect(),
        }
    }

    /// From one bed at random, it adds the best next bed, and then moves each while that helps.
    fn climb(&self, beds: usize, rng: &mut Rng) -> (Vec<usize>, f64) {
        let mut chosen = vec![rng.below(self.choices.len() as u32) as usize];
        let mut merit = 0.0;
        let mut unimproved = 0;
        while unimproved < beds {
            if chosen.len() == beds {
                chosen.remove(0);
            }
            let Some((next, with_it)) = self.best_addition(&chosen) else {
                break;
            };
            chosen.push(next);
            let is_better = chosen.len() < beds || with_it > merit * (1.0 + 1e-9);
            unimproved = if is_better { 0 } else { unimproved + 1 };
            merit = with_it;
        }
        (chosen, merit)
    }

    fn best_addition(&self, chosen: &[usize]) -> Option<(usize, f64)> {
        let mut beds: Vec<Link> = chosen.iter().map(|&it| self.choices[it].1).collect();
        let taken: Plots = beds.iter().map(|bed| bed.plot).sum();
        let links = || beds.iter().chain(&self.trees);
        let hit = links().fold(0, |all, link| all | link.hits);
        let standing: Plots = links().map(|link| link.plot).sum();
        let mut best = None::<(usize, f64)>;
        for (index, &(_, bed)) in self.choices.iter().enumerate() {
            // A bed that joins nothing is worth weighing only while there is nothing else.
            let joins = bed.plot & hit != 0 || bed.hits & standing != 0;
            if bed.plot & taken != 0 || !joins && best.is_some() {
                continue;
            }
            beds.push(bed);
            let merit = self.merit(&beds);
            beds.pop();
            if best.is_none_or(|best| merit > best.1) {
                best = Some((index, merit));
            }
        }
        best
    }

    /// Roughly the pay of a second. Mostly that of the best bed to Leap on; but a Leap often lands
    /// on another, so every bed's chain counts a little.
    fn merit(&self, beds: &[Link]) -> f64 {
        let guesses = &self.garden.suggest;
        let elbows = beds.iter().fold(0, |all, bed| all | bed.elbows);
        let pays = beds.iter().map(|first| self.pay(beds, first, elbows));
        let (best, all) = pays.fold((0.0_f64, 0.0), |(best, all), pay| {
            (best.max(pay), all + pay)
        });
        let pay = best + guesses.slips * (all / beds.len() as f64 - best);

        let thirsty = || beds.iter().filter(|bed| bed.needs_water);
        let span = |along: fn(&Link) -> u8| {
            let ends = thirsty().map(along).max().zip(thirsty().map(along).min());
            ends.map_or(0.0, |(last, first)| f64::from(last - first))
        };
        let walk = guesses.walk * (span(|bed| bed.at.0) + span(|bed| bed.at.1));
        let slowest = beds.iter().map(|bed| bed.ripens).fold(0.0, f64::max);
        let grows = |crop: Crop| beds.iter().any(|bed| bed.crop == Some(crop));
        let watering = if grows(Crop::Watermelon) { 0.0 } else { walk };
        let lacking = self.wanted.iter().filter(|&&crop| !grows(crop));
        lacking.fold(pay, |pay, _| pay * NEGLECT) / (slowest + guesses.chores + watering)
    }

    fn pay(&self, beds: &[Link], first: &Link, elbows: Plots) -> f64 {
        let pay_of = |link: &Link| {
            let is_crowded = link.elbows != 0 && link.plot & elbows != 0;
            link.worth
                * if is_crowded {
                    self.garden.day.crowded
                } else {
                    1.0
                }
        };
        let mut burst = first.plot;
        let mut hit = first.hits;
        let mut swept = first.sweeps;
        let mut pay = pay_of(first);
        let links_of = |link: &Link| link.crop.map_or(1, Crop::links);
        let mut links = links_of(first);
        let mut before = 0;
        while std::mem::replace(&mut before, burst) != burst {
            for link in beds.iter().chain(&self.trees) {
                if link.plot & hit & !burst != 0 {
                    burst |= link.plot;
                    hit |= link.hits;
                    swept |= link.sweeps;
                    pay += pay_of(link);
                    links += links_of(link);
                }
            }
        }
        let rules = &self.garden.day.burst;
        let swept = f64::from((swept & !burst).count_ones());
        (pay + swept * self.garden.suggest.pulls * rules.coins) * rules.multiplier(links)
    }
}
