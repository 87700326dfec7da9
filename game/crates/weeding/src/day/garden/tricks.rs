//! What each guard puts on the board, what it does there, and what breaks it.

use super::{Chain, GardenEvent, GardenSetup, Prop, PropKind, Stage, Touch};
use crate::Point;
use crate::day::{Day, TICK};
use crate::garden::{Guard, Spot};

/// In plots from the centre: where the boss's picture ends.
const BOSS_RIM: f64 = 1.0;

impl Day {
    pub(super) fn set_trick(&mut self, setup: &GardenSetup, guard: Guard) {
        let rules = &setup.rules.guards;
        match guard {
            Guard::Bearers => self.stand_props(setup, PropKind::Bearer, rules.bearers),
            Guard::Caps => {
                self.stand_props(setup, PropKind::Cap, rules.caps);
                let caps = self.props().len() as u32;
                let one = self.garden.rng.below(caps) as usize;
                if let Some(cap) = self.props().get_mut(one) {
                    cap.is_the_one = true;
                }
            }
            Guard::SugarCube => {
                let far = self.board.half_side() - self.board.plot_side() / 2.0;
                let circle = self.circle.at;
                let corner = Point::new(-far.copysign(circle.x), -far.copysign(circle.y));
                self.add_prop(
                    PropKind::SugarAnt,
                    corner,
                    self.boss_rim_toward(corner),
                    None,
                );
            }
            Guard::Roots => self.send_roots(setup),
            Guard::CrownToss => self.toss_crown(setup),
            Guard::Swap => self.swap_beds(setup),
            // He stamps, so that a chain which was waiting does not end the act at once.
            Guard::Chain => {
                let beds = self.garden.beds.iter_mut();
                beds.filter(|bed| bed.is_wet()).for_each(|bed| bed.dry());
            }
            Guard::Curl => {}
        }
    }

    fn props(&mut self) -> &mut [Prop] {
        self.garden
            .shield
            .as_mut()
            .map_or(&mut [], |it| &mut it.props)
    }

    fn add_prop(&mut self, kind: PropKind, from: Point, to: Point, spot: Option<Spot>) {
        let id = self.new_id();
        if let Some(shield) = &mut self.garden.shield {
            shield.props.push(Prop {
                id,
                kind,
                at: from,
                health: 1.0,
                from,
                to,
                along: 0.0,
                spot,
                is_the_one: false,
            });
        }
    }

    fn remove_prop(&mut self, index: usize) {
        if let Some(shield) = &mut self.garden.shield {
            shield.props.remove(index);
        }
    }

    fn claim_spot_apart(&mut self, setup: &GardenSetup, others: &[Spot]) -> Option<Spot> {
        self.claim_spot(setup, |spot| {
            others
                .iter()
                .all(|&it| u32::from(it.distance(spot)) >= setup.rules.guards.apart)
        })
        .or_else(|| self.claim_spot(setup, |_| true))
    }

    fn stand_props(&mut self, setup: &GardenSetup, kind: PropKind, count: u32) {
        let mut taken = Vec::new();
        for _ in 0..count {
            if let Some(spot) = self.claim_spot_apart(setup, &taken) {
                let at = self.board.place_of(spot);
                self.add_prop(kind, at, at, Some(spot));
                taken.push(spot);
            }
        }
    }

    fn boss_rim_toward(&self, place: Point) -> Point {
        let mut rim = Point::CENTRE;
        rim.approach(place, BOSS_RIM * self.board.plot_side());
        rim
    }

    /// Toward the beds, and toward bare plots if there are too few of those.
    fn send_roots(&mut self, setup: &GardenSetup) {
        let count = setup.rules.guards.roots;
        let mut beds: Vec<Spot> = self.garden.beds.iter().map(|bed| bed.spot).collect();
        let mut goals = self.garden.rng.take(&mut beds, count);
        let mut bare: Vec<Spot> = setup.ground.free_spots().collect();
        bare.retain(|spot| !goals.contains(spot));
        goals.extend(self.garden.rng.take(&mut bare, count - goals.len() as u32));
        for goal in goals {
            let to = self.board.place_of(goal);
            self.add_prop(PropKind::Root, self.boss_rim_toward(to), to, None);
        }
    }

    fn toss_crown(&mut self, setup: &GardenSetup) {
        let under_circle = self.board.spot_at(self.circle.at);
        if let Some(spot) = self.claim_spot_apart(setup, &[under_circle]) {
            let at = self.board.place_of(spot);
            self.add_prop(PropKind::Crown, Point::CENTRE, at, Some(spot));
            let guard = Guard::CrownToss;
            self.tell(GardenEvent::GuardStirred { guard, at });
        }
    }

    /// Two of different crops, where the plan has them. Both must be grown again.
    fn swap_beds(&mut self, setup: &GardenSetup) {
        let beds = &mut self.garden.beds;
        let mut unlit: Vec<usize> = (0..beds.len())
            .filter(|&it| beds[it].stage != Stage::Lit)
            .collect();
        let shuffled = self.garden.rng.take(&mut unlit, u32::MAX);
        let [first, next, ..] = shuffled[..] else {
            return;
        };
        let differs = shuffled
            .into_iter()
            .find(|&it| beds[it].crop != beds[first].crop);
        let second = differs.unwrap_or(next);
        for (index, crop) in [(first, beds[second].crop), (second, beds[first].crop)] {
            beds[index].sow(setup, crop);
            beds[index].dry();
            beds[index].cursed = true;
        }
    }

    pub(super) fn play_trick(&mut self, setup: &GardenSetup) {
        let rules = &setup.rules.guards;
        let Some(shield) = &mut self.garden.shield else {
            return;
        };
        let guard = shield.guard;
        let seconds = match guard {
            Guard::SugarCube => rules.ant_walk,
            Guard::Roots => rules.root_creep,
            Guard::CrownToss => rules.crown_flight,
            Guard::Curl => {
                let peeps = self.garden.boot.up_for.min(shield.age) >= rules.peep;
                if !std::mem::replace(&mut shield.peeping, peeps) && peeps {
                    let at = Point::CENTRE;
                    self.tell(GardenEvent::GuardStirred { guard, at });
                }
                return;
            }
            Guard::Bearers | Guard::Caps | Guard::Swap | Guard::Chain => return,
        };
        for prop in &mut shield.props {
            prop.along = (prop.along + TICK / seconds).min(1.0);
            prop.at = prop.from + (prop.to - prop.from) * prop.along;
        }
        let arrived: Vec<Prop> = shield.props.extract_if(.., |it| it.along == 1.0).collect();
        let is_missed = !arrived.is_empty() && guard != Guard::CrownToss;
        let begins_again = is_missed && (setup.twists.lasting_guards || setup.twists.lords_in_turn);
        shield.missed |= is_missed && !begins_again;
        for prop in arrived {
            self.arrive(setup, &prop);
        }
        if begins_again {
            self.set_trick(setup, guard);
        }
    }

    fn arrive(&mut self, setup: &GardenSetup, prop: &Prop) {
        if prop.kind == PropKind::Crown {
            if self.reach(self.setup.kit.radius)(prop.to) {
                self.dent_guard(setup, prop.to);
            }
            if self.garden.shield.is_some() {
                self.toss_crown(setup);
            }
        } else if let Some(bed) = self.garden.beds.iter().position(|bed| bed.at == prop.to) {
            self.rob_bed(setup, bed);
        }
    }

    pub(super) fn touch_props(
        &mut self,
        setup: &GardenSetup,
        touch: Touch,
        damage: f64,
        covers: &impl Fn(Point) -> bool,
    ) {
        let Some(shield) = &self.garden.shield else {
            return;
        };
        let rules = &setup.rules;
        let is_king = self.boss.as_ref().is_some_and(|boss| boss.king);
        match (shield.guard, touch) {
            (Guard::Caps, _) => self.touch_caps(setup, touch, covers),
            (_, Touch::Water) => {}
            (Guard::Bearers, _) if is_king => {
                self.wear_props(setup, damage / rules.king.bearer_stomps, covers);
            }
            (Guard::Bearers, _) => {
                self.wear_props(setup, damage / rules.guards.bearer_stomps, covers);
            }
            (Guard::SugarCube, _) => {
                self.wear_props(setup, damage / rules.guards.ant_stomps, covers);
            }
            (Guard::Curl, Touch::Leap)
                if shield.peeping && self.reaches_boss(self.setup.kit.stomp_radius) =>
            {
                self.dent_guard(setup, Point::CENTRE);
            }
            // One at a time: a wide boot on the boss would have them all.
            (Guard::Roots, Touch::Leap | Touch::Burst) => {
                let roots = shield.props.iter().map(|root| root.at).enumerate();
                let reached = roots.filter(|&(_, at)| covers(at));
                if let Some(index) = self.circle.at.nearest(reached) {
                    let at = shield.props[index].at;
                    self.remove_prop(index);
                    self.dent_guard(setup, at);
                }
            }
            _ => {}
        }
    }

    /// A prop's health is counted in the player's own stomps, so that no barn makes it trivial.
    fn wear_props(&mut self, setup: &GardenSetup, damage: f64, covers: &impl Fn(Point) -> bool) {
        let share = damage / self.setup.kit.stomp_damage.max(f64::MIN_POSITIVE);
        for index in (0..self.props().len()).rev() {
            let Some(prop) = self.props().get_mut(index).filter(|prop| covers(prop.at)) else {
                continue;
            };
            prop.health = (prop.health - share).max(0.0);
            let at = prop.at;
            if prop.health < 1e-9 {
                self.remove_prop(index);
                self.dent_guard(setup, at);
            } else {
                self.tell(GardenEvent::PropHit { at });
            }
        }
    }

    fn touch_caps(&mut self, setup: &GardenSetup, touch: Touch, covers: &impl Fn(Point) -> bool) {
        for index in 0..self.props().len() {
            let Some(cap) = self.props().get_mut(index).filter(|cap| covers(cap.at)) else {
                continue;
            };
            let at = cap.at;
            match (cap.kind, touch) {
                (PropKind::Cap, Touch::Water) if cap.is_the_one => {
                    cap.kind = PropKind::SneezingCap;
                    let guard = Guard::Caps;
                    self.tell(GardenEvent::GuardStirred { guard, at });
                }
                (PropKind::Cap, Touch::Water) => {
                    cap.kind = PropKind::WetCap;
                    self.tell(GardenEvent::Watered { at });
                }
                (PropKind::SneezingCap, Touch::Stomp | Touch::Leap) => self.dent_guard(setup, at),
                _ => {}
            }
        }
    }

    /// The King's last two guards are broken from the beds.
    pub(super) fn burst_at_guard(&mut self, setup: &GardenSetup, chain: &Chain, was_cursed: bool) {
        let breaks = match self.garden.shield.as_ref().map(|shield| shield.guard) {
            Some(Guard::Swap) => was_cursed,
            Some(Guard::Chain) => {
                chain.act == self.tally.garden.guards_raised
                    && chain.crops().count() >= setup.rules.king.chain as usize
            }
            _ => false,
        };
        if breaks {
            self.dent_guard(setup, chain.at);
        }
    }
}
