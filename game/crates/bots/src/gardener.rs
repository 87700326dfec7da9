//! The part of a hand that gardens: at each look, it may leave the weeds for an errand.

use serde::Deserialize;
use weeding::day::{Day, Id, Moving, Prop, PropKind, Shield, Stage, Visitor};
use weeding::garden::{Crop, Guard, Pest, Spot};
use weeding::{Point, Rng};

/// With this many seconds to spare, whatever is ripe is better burst than left.
const LAST_CALL: f64 = 1.0;

/// `players.toml` explains each key.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Gardening {
    pub(crate) care: f64,
    pub(crate) waits: f64,
    pub(crate) foresight: f64,
    pub(crate) heed: f64,
    pub(crate) nerve: f64,
    pub(crate) suggests: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Errand {
    pub(crate) at: Point,
    pub(crate) boot: Boot,
}

/// What the boot does where an errand leads.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Boot {
    Stomp,
    /// Up, and watering.
    Lift,
    Leap,
    /// One press, on getting there.
    Tap,
}

pub(crate) struct Gardener {
    ways: Gardening,
    /// In pixels a second, and in seconds between looks.
    speed: f64,
    reaction: f64,
    rng: Rng,
    /// The bed that starts each of the plan's chains, and how long that chain is.
    heads: Vec<(usize, usize)>,
    /// The pests that it has made up its mind about, and whether it goes after each.
    pests_seen: Vec<(Id, bool)>,
    /// The number of the guard that it has understood.
    guard_grasped: u32,
    /// It has turned to the beds, and stays with them until nothing there is left to do.
    is_tending: bool,
    /// Where a day begins with a bed to move: which, and where to.
    shift: Option<(usize, Spot)>,
}

impl Boot {
    fn at(self, at: Point) -> Errand {
        Errand { at, boot: self }
    }
}

impl Gardener {
    /// `None` on a day with no garden.
    pub(crate) fn new(day: &Day, skill: &crate::Skill, seed: u64) -> Option<Self> {
        let ways = skill.gardening?;
        let setup = day.setup().garden.as_ref()?;
        let mut plan = setup.plan.clone();
        let shift = day
            .garden()
            .moving()
            .and_then(|_| crate::planning::best_move(setup));
        if let Some((bed, spot)) = shift {
            plan.0[bed].at = spot;
        }
        let beds = &plan.0;
        let mut chains: Vec<_> = (0..beds.len())
            .map(|bed| (bed, plan.chain_from(&setup.ground, beds[bed].at)))
            .collect();
        chains.sort_by_key(|(_, chain)| std::cmp::Reverse(chain.len()));
        // A bed that a longer chain sets off starts none of its own.
        let is_head = |(bed, own): &&(usize, Vec<_>)| {
            let mut longer = chains
                .iter()
                .take_while(|(_, chain)| chain.len() > own.len());
            longer.all(|(_, chain)| !chain.contains(&beds[*bed].at))
        };
        let heads = chains.iter().filter(is_head);
        Some(Self {
            ways,
            speed: skill.speed,
            reaction: skill.reaction,
            rng: Rng::new(!seed),
            heads: heads.map(|(bed, chain)| (*bed, chain.len())).collect(),
            pests_seen: Vec::new(),
            guard_grasped: 0,
            is_tending: false,
            shift,
        })
    }

    pub(crate) fn errand(&mut self, day: &Day) -> Option<Errand> {
        if let (Some(moving), Some((bed, spot))) = (day.garden().moving(), self.shift) {
            return Some(Boot::Tap.at(if moving == Moving::Carrying(bed) {
                day.board().place_of(spot)
            } else {
                day.garden().beds()[bed].at
            }));
        }
        if let Some(errand) = self.against_guard(day).or_else(|| self.against_pest(day)) {
            return Some(errand);
        }
        let looks = self.is_tending || self.rng.chance(self.ways.care);
        let errand = looks.then(|| self.among_beds(day)).flatten();
        self.is_tending = errand.is_some();
        errand.filter(|it| !self.disturbs(day, it.at, it.boot))
    }

    fn seconds_to(&self, day: &Day, place: Point) -> f64 {
        day.circle().distance(place) / self.speed
    }

    fn among_beds(&self, day: &Day) -> Option<Errand> {
        let beds = day.garden().beds();
        let ripe = |bed: &usize| beds[*bed].stage == Stage::Ripe;
        let links = |bed: usize| day.forecast(bed).links.len();
        let is_late = |bed: &usize| {
            day.breath() < LAST_CALL + self.reaction + self.seconds_to(day, beds[*bed].at)
        };
        let is_all_ripe = (0..beds.len()).all(|bed| ripe(&bed));
        let ready = self.heads.iter().filter(|(bed, full)| {
            ripe(bed) && (is_all_ripe || links(*bed) as f64 >= self.ways.waits * *full as f64)
        });
        let nearest = nearest(day, ready.map(|&(bed, _)| beds[bed].at));
        let last = || {
            (0..beds.len())
                .filter(ripe)
                .filter(is_late)
                .max_by_key(|&bed| links(bed))
        };
        match nearest.or_else(|| last().map(|bed| beds[bed].at)) {
            Some(at) => Some(Boot::Leap.at(at)),
            None => self.watering(day, |_| true).or_else(|| self.waiting(day)),
        }
    }

    /// Over the first chain's bed with the boot up, as the last crop is about to ripen.
    fn waiting(&self, day: &Day) -> Option<Errand> {
        let setup = day.setup().garden.as_ref()?;
        let beds = day.garden().beds();
        let is_soon = beds.iter().all(|bed| match bed.stage {
            Stage::Growing(grown) => {
                (1.0 - grown) * setup.time_to_ripen(bed.crop) < self.ways.foresight
            }
            stage => stage == Stage::Ripe,
        });
        let &(head, _) = self.heads.first().filter(|_| is_soon)?;
        Some(Boot::Lift.at(beds[head].at))
    }

    /// Where the can reaches the most dry beds for the walk.
    fn watering(&self, day: &Day, wanted: impl Fn(usize) -> bool) -> Option<Errand> {
        let setup = day.setup().garden.as_ref()?;
        if day.waterings_left() == Some(0) {
            return None;
        }
        let beds = day.garden().beds().iter().enumerate();
        // With water short, it goes to a melon first, and never to a bed that starts nothing.
        let is_short = day.waterings_left().is_some();
        let all = day.garden().beds();
        let melon = all
            .iter()
            .position(|it| it.crop == Crop::Watermelon && it.stage == Stage::Dry);
        let chain = self.heads.first().filter(|_| is_short);
        let chain = chain.map(|&(head, _)| setup.plan.chain_from(&setup.ground, all[head].spot));
        let wanted = |index: usize| {
            let is_thrifty = melon.is_none_or(|melon| melon == index)
                && chain
                    .as_ref()
                    .is_none_or(|it| it.contains(&all[index].spot));
            wanted(index) && (is_thrifty || !is_short)
        };
        let thirsty = beds.filter(|&(index, bed)| {
            bed.stage == Stage::Dry && wanted(index) && setup.time_to_ripen(bed.crop) < day.breath()
        });
        let dry: Vec<Point> = thirsty.map(|(_, bed)| bed.at).collect();
        let radius = day.setup().kit.radius;
        let between = dry
            .iter()
            .flat_map(|&a| dry.iter().map(move |&b| (a + b) * 0.5));
        let merit = |spot: Point| {
            let reached = dry.iter().filter(|bed| bed.is_within(radius, spot)).count();
            reached as f64 / (self.reaction + self.seconds_to(day, spot))
        };
        let best = between.max_by(|&a, &b| merit(a).total_cmp(&merit(b)));
        best.map(|spot| Boot::Lift.at(spot))
    }

    fn against_pest(&mut self, day: &Day) -> Option<Errand> {
        let visitors = day.garden().visitors();
        for visitor in visitors {
            if self
                .pests_seen
                .last()
                .is_none_or(|&(id, _)| id < visitor.id)
            {
                let heeds = self.rng.chance(self.ways.heed);
                self.pests_seen.push((visitor.id, heeds));
            }
        }
        let is_heeded = |visitor: &&Visitor| self.pests_seen.contains(&(visitor.id, true));
        let errand = |visitor: &Visitor| {
            if let Some(errand) = self.against_wildlife(day, visitor) {
                return Some((visitor.pest, errand));
            }
            let is_about = visitor.warning < self.seconds_to(day, visitor.at) + self.reaction;
            let boot = match (visitor.pest, visitor.watered) {
                (Pest::Mole, _) | (Pest::Dandelion, true) => Boot::Stomp,
                (Pest::Snail, _) if visitor.warning < self.seconds_to(day, visitor.at) => {
                    Boot::Leap
                }
                (Pest::Snail | Pest::Dandelion | Pest::Puffball, false) if is_about => Boot::Lift,
                _ => return None,
            };
            Some((visitor.pest, boot.at(visitor.at)))
        };
        let errands = visitors.iter().filter(is_heeded).filter_map(errand);
        // The mole and the goose will not wait.
        errands
            .min_by_key(|(pest, errand)| {
                let away = day.circle().distance(errand.at) as u32;
                let is_urgent = matches!(pest, Pest::Mole | Pest::Goose);
                (!is_urgent, if is_urgent { away } else { 0 })
            })
            .map(|(_, errand)| errand)
    }

    fn against_wildlife(&self, day: &Day, visitor: &Visitor) -> Option<Errand> {
        let speed = day.setup().garden.as_ref()?.rules.pests[&visitor.pest].speed;
        let walk = self.seconds_to(day, visitor.at) + self.reaction / 2.0;
        let mut ahead = visitor.at;
        ahead.approach(visitor.goal, speed * (walk - visitor.warning).max(0.0));
        let is_about = visitor.warning < walk;
        match visitor.pest {
            Pest::Magpie | Pest::Raccoon if is_about => Some(Boot::Stomp.at(ahead)),
            // It comes to a lifted circle, so there is no need to chase it.
            Pest::Rabbit if is_about => {
                let reach = day.setup().kit.stomp_radius;
                let is_near = day.circle().is_within(reach, visitor.at) && visitor.warning == 0.0;
                let boot = if is_near { Boot::Leap } else { Boot::Lift };
                Some(boot.at(day.circle()))
            }
            Pest::Goose if self.is_kept_clear(day, day.circle()) => {
                let aside = clearance(day, visitor).copysign(-visitor.at.y) * 1.3;
                Some(Boot::Stomp.at(Point::new(day.circle().x, visitor.at.y + aside)))
            }
            _ => None,
        }
    }

    pub(crate) fn is_kept_clear(&self, day: &Day, spot: Point) -> bool {
        self.disturbs(day, spot, Boot::Stomp)
    }

    /// Whether the boot there would curl a hedgehog, tear bindweed or stand in a goose's way.
    fn disturbs(&self, day: &Day, spot: Point, boot: Boot) -> bool {
        let visitors = day.garden().visitors().iter();
        let mut heeded = visitors.filter(|it| self.pests_seen.contains(&(it.id, true)));
        heeded.any(|visitor| match visitor.pest {
            Pest::Hedgehog if boot != Boot::Lift => {
                spot.is_within(clearance(day, visitor), visitor.at)
            }
            Pest::Bindweed if boot == Boot::Stomp => {
                let mut tied = visitor.tied.iter().filter_map(|&it| day.board().plant(it));
                tied.any(|plant| spot.is_within(clearance(day, visitor), plant.at))
            }
            Pest::Goose => (spot.y - visitor.at.y).abs() < clearance(day, visitor),
            _ => false,
        })
    }

    fn against_guard(&mut self, day: &Day) -> Option<Errand> {
        let shield = day.garden().shield().filter(|shield| !shield.missed)?;
        let number = day.tally().garden.guards_raised;
        if self.guard_grasped != number && !self.rng.chance(self.ways.nerve) {
            return None;
        }
        self.guard_grasped = number;
        let props = |kind| {
            let of_kind = shield.props.iter().filter(move |it| it.kind == kind);
            nearest(day, of_kind.map(|prop: &Prop| prop.at))
        };
        match shield.guard {
            Guard::Bearers => Some(Boot::Stomp.at(props(PropKind::Bearer)?)),
            Guard::Curl if shield.peeping => Some(Boot::Leap.at(Point::CENTRE)),
            Guard::Curl => Some(Boot::Lift.at(Point::CENTRE)),
            Guard::Caps => match props(PropKind::SneezingCap) {
                Some(sneezer) => Some(Boot::Stomp.at(sneezer)),
                None => Some(Boot::Lift.at(props(PropKind::Cap)?)),
            },
            Guard::SugarCube => Some(Boot::Stomp.at(props(PropKind::SugarAnt)?)),
            Guard::Roots => Some(Boot::Leap.at(props(PropKind::Root)?)),
            Guard::CrownToss => Some(Boot::Stomp.at(shield.props.first()?.to)),
            Guard::Swap | Guard::Chain => self.against_king(day, shield),
        }
    }

    fn against_king(&self, day: &Day, shield: &Shield) -> Option<Errand> {
        let beds = day.garden().beds();
        let chain = day.setup().garden.as_ref()?.rules.king.chain as usize;
        let is_wanted = |bed: usize| shield.guard == Guard::Chain || beds[bed].cursed;
        let crops = |bed: usize| {
            let links = day.forecast(bed).links;
            beds.iter().filter(|it| links.contains(&it.spot)).count()
        };
        let breaks = |&bed: &usize| {
            beds[bed].stage == Stage::Ripe
                && is_wanted(bed)
                && (shield.guard == Guard::Swap || crops(bed) >= chain)
        };
        match nearest(day, (0..beds.len()).filter(breaks).map(|bed| beds[bed].at)) {
            Some(at) => Some(Boot::Leap.at(at)),
            None => self.watering(day, is_wanted),
        }
    }
}

fn nearest(day: &Day, places: impl Iterator<Item = Point>) -> Option<Point> {
    let away = |place: &Point| day.circle().distance_squared(*place);
    places.min_by(|a, b| away(a).total_cmp(&away(b)))
}

/// How far the circle keeps from a pest that is best left alone.
fn clearance(day: &Day, visitor: &Visitor) -> f64 {
    let kit = &day.setup().kit;
    let radius = if visitor.pest == Pest::Goose {
        kit.radius
    } else {
        kit.stomp_radius
    };
    radius + day.board().plot_side() / 3.0
}
