//! The player's circle: the automatic strike and the stomp.

use super::{Blow, Day, Event, Input, TICK, Target, is_due, wait_is_over};
use crate::units::saturate;
use crate::{Coins, Point};

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Circle {
    pub(super) at: Point,
    /// Where it last counted as moving.
    anchor: Point,
    still_for: f64,
    /// From 0, moving, to 1, faded all the way.
    fade: f64,
    strike_wait: f64,
    stomp_wait: f64,
    was_down: bool,
    /// A press during the cooldown stomps when it ends, instead of being lost.
    stomp_asked: bool,
}

impl Day {
    /// How far standing still has faded the strike, from 0 to 1.
    pub fn stillness(&self) -> f64 {
        self.circle.fade
    }

    /// How near the next strike is, from 0 just after one to 1.
    pub fn strike_charge(&self) -> f64 {
        1.0 - (self.circle.strike_wait / self.setup.kit.strike_interval.max(TICK)).clamp(0.0, 1.0)
    }

    pub(super) fn attack(&mut self, input: Input) {
        self.move_circle(Point::from(input.aim).kept_within(self.board.half_side()));
        let kit = self.setup.kit;
        if self.garden.moving().is_some() {
            if !std::mem::replace(&mut self.circle.was_down, input.stomp) && input.stomp {
                self.move_bed();
            }
            self.circle.strike_wait = kit.strike_interval;
            return;
        }

        // The first strike winds up like any other.
        if self.ticks == 1 {
            self.circle.strike_wait = kit.strike_interval;
        }
        if is_due(&mut self.circle.strike_wait, kit.strike_interval) {
            let hits = self.hit_within(kit.radius, Blow::Strike, 1.0);
            self.events.push(Event::Struck { hits });
            self.strike_garden();
        }

        let circle = &mut self.circle;
        circle.stomp_asked |= input.stomp && !circle.was_down;
        circle.was_down = input.stomp;
        let is_asked = input.stomp || circle.stomp_asked;
        if !is_asked {
            self.raise_boot();
        }
        let circle = &mut self.circle;
        if !wait_is_over(&mut circle.stomp_wait) {
            return;
        }
        if is_asked {
            circle.stomp_asked = false;
            circle.stomp_wait = circle.stomp_wait.max(-TICK) + kit.stomp_cooldown;
            self.bring_boot_down();
        } else {
            circle.stomp_wait = TICK;
        }
    }

    /// A stomp, or a Leap that is worth several.
    pub(super) fn land(&mut self, blow: Blow, stomps: f64) {
        let radius = self.setup.kit.stomp_radius;
        let hits = self.hit_within(radius, blow, stomps);
        self.tally.stomps += 1;
        self.squash_ants(radius);
        self.events.push(Event::Stomped {
            at: self.circle.at,
            hits,
        });
    }

    pub(super) fn reaches_boss(&self, radius: f64) -> bool {
        let reach = radius + self.setup.rules.board.boss_body * self.board.scale();
        self.boss.is_some() && self.circle.at.is_within(reach, Point::CENTRE)
    }

    fn move_circle(&mut self, to: Point) {
        let circle = &mut self.circle;
        let rules = &self.setup.rules.strike;
        circle.at = to;
        if to.is_within(rules.still_distance, circle.anchor) {
            circle.still_for += TICK;
        } else {
            circle.anchor = to;
            circle.still_for = 0.0;
        }
        let rate = if circle.still_for > rules.still_grace {
            rules.still_fade
        } else {
            -rules.still_recovery
        };
        circle.fade = (circle.fade + TICK / rate).clamp(0.0, 1.0);
    }

    /// Hits every body that the circle of this radius touches, and counts them.
    fn hit_within(&mut self, radius: f64, blow: Blow, times: f64) -> u32 {
        let centre = self.circle.at;
        let scale = self.board.scale();
        let bodies = &self.setup.rules.board;
        let plant_reach = radius + bodies.plant_body * scale;
        let mut hits = 0;
        if self.reaches_boss(radius) {
            let (damage, critical) = self.roll_damage(blow, Point::CENTRE, times);
            self.hurt_boss(damage, blow, critical);
            hits += 1;
        }
        // Backwards, because a pulled plant leaves the list.
        for index in (0..self.board.plants.len()).rev() {
            let at = self.board.plants[index].at;
            if centre.is_within(plant_reach, at) {
                let (damage, critical) = self.roll_damage(blow, at, times);
                self.hurt_plant(index, damage, blow, critical);
                hits += 1;
            }
        }
        hits
    }

    fn roll_damage(&mut self, blow: Blow, at: Point, times: f64) -> (f64, bool) {
        let kit = &self.setup.kit;
        let rules = &self.setup.rules.strike;
        let plain = if blow.is_boot() {
            kit.stomp_damage * times
        } else {
            let outward = (self.circle.at.distance(at) / kit.radius).min(1.0);
            let falloff = rules.centre + (rules.rim - rules.centre) * outward;
            kit.damage * falloff * (1.0 - (1.0 - rules.still_floor) * self.circle.fade)
        };
        let critical = self.combat.chance(kit.crit_chance);
        (
            saturate(if critical { plain * rules.crit } else { plain }),
            critical,
        )
    }

    pub(super) fn hurt_plant(&mut self, index: usize, damage: f64, blow: Blow, critical: bool) {
        if self.is_harmless(blow) {
            return;
        }
        if self.board.plants[index].is_tied {
            return self.hurt_vine(index, damage, blow);
        }
        let plant = &mut self.board.plants[index];
        self.tally.note_damage(damage.min(plant.health), blow);
        plant.health = remaining(plant.health, plant.full_health, damage);
        self.events.push(Event::Hit {
            target: Target::Plant(plant.id),
            at: plant.at,
            blow,
            damage,
            critical,
        });
        if plant.health == 0.0 {
            self.pull(index, blow);
        }
    }

    fn pull(&mut self, index: usize, blow: Blow) {
        let plant = self.board.plants.remove(index);
        *self.tally.pulled.entry(plant.kind).or_default() += 1;
        self.tally.by_source[blow.into()].pulls += 1;
        self.events.push(Event::Pulled {
            kind: plant.kind,
            at: plant.at,
            blow,
        });

        let setup = self.setup.plants[&plant.kind];
        let scatter = self.setup.rules.coins.scatter_max;
        self.drop_coins(
            plant.at,
            self.payment(setup.coins, blow),
            setup.pieces,
            scatter,
            blow.into(),
        );
        if matches!(blow, Blow::Strike | Blow::Stomp | Blow::Leap | Blow::Burst) {
            self.sip_coffee();
        }
        self.score_pull();
        if blow == Blow::Peck {
            self.lay_egg(plant.at);
        }
        if plant.swarm {
            self.weaken_boss();
        } else if matches!(blow, Blow::Peck | Blow::Pest) && self.setup.garden.is_some() {
            // They scratch the soil up, so they add to a day instead of taking from its chains.
            self.sprout_usual();
        }
    }

    pub(super) fn payment(&self, coins: Coins, blow: Blow) -> Coins {
        match (blow, &self.setup.outfit, &self.setup.garden) {
            (Blow::Stomp | Blow::Leap, ..) => coins * self.setup.rules.strike.stomp_coins,
            (Blow::Gadget(_), Some(outfit), _) => coins * outfit.rules.coins,
            (Blow::Burst, _, Some(garden)) => coins * garden.rules.burst.coins,
            _ => coins,
        }
    }

    fn sip_coffee(&mut self) {
        let kit = &self.setup.kit;
        let seconds = kit
            .coffee_sip
            .min(kit.coffee_limit - self.tally.breath_returned);
        if seconds > 1e-9 {
            self.tally.breath_returned += seconds;
            self.events.push(Event::BreathReturned { seconds });
        }
    }
}

/// Health after a hit. A sliver that only rounding left counts as none.
pub(super) fn remaining(health: f64, full_health: f64, damage: f64) -> f64 {
    let left = health - damage;
    if left > full_health * 1e-9 { left } else { 0.0 }
}
