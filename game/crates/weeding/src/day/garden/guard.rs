//! A boss's guard: when it rises, what it soaks up, and how it ends. `tricks` has each one's ways.

use super::{GardenEvent, GardenSetup};
use crate::Point;
use crate::day::{Blow, Day, Id, Source, TICK, wait_is_over};
use crate::garden::{Guard, Spot};

/// A guard that is up.
#[derive(Clone, Debug, PartialEq)]
pub struct Shield {
    pub guard: Guard,
    /// Seconds until it drops by itself, and how many it began with.
    pub left: f64,
    pub lasts: f64,
    /// Seconds since it rose.
    pub(super) age: f64,
    /// Steps toward breaking it.
    pub done: u32,
    pub needed: u32,
    pub props: Vec<Prop>,
    /// Baron Burr is looking out, and a Leap would break it.
    pub peeping: bool,
    /// It can only be waited out: the sugar cube or the roots arrived, or there are too few beds.
    pub missed: bool,
}

/// Something that a guard puts on the board.
#[derive(Clone, Debug, PartialEq)]
pub struct Prop {
    pub id: Id,
    pub kind: PropKind,
    pub at: Point,
    /// From 1 down to 0, for what takes blows.
    pub health: f64,
    /// The way of what moves, and how far along it is, from 0 to 1.
    pub from: Point,
    pub to: Point,
    pub along: f64,
    /// The plot that it keeps clear.
    pub(super) spot: Option<Spot>,
    /// Of the caps, the one that sneezes.
    pub(super) is_the_one: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PropKind {
    Bearer,
    Cap,
    WetCap,
    SneezingCap,
    SugarAnt,
    Root,
    Crown,
}

impl Day {
    /// The boss's, in order. None while there is no boss.
    pub fn guards(&self) -> &'static [Guard] {
        match &self.boss {
            Some(_) if self.twists().lords_in_turn => Guard::LORDS,
            Some(boss) => Guard::of(boss.kind, boss.king),
            None => &[],
        }
    }

    /// The next of the boss's guards, if it has one more.
    pub(in crate::day) fn raise_guard(&mut self) {
        let (Some(setup), Some(boss)) = (self.garden.setup.clone(), &self.boss) else {
            return;
        };
        let raised = self.tally.garden.guards_raised;
        let Some(&guard) = self.guards().get(raised as usize) else {
            return;
        };
        let rules = &setup.rules;
        let lasts = if boss.king {
            rules.king.lasts
        } else {
            rules.guards.lasts
        };
        let beds_needed = match guard {
            Guard::Swap => 2,
            Guard::Chain => rules.king.chain as usize,
            _ => 0,
        };
        self.tally.garden.guards_raised += 1;
        self.garden.has_crown = false;
        self.garden.shield = Some(Shield {
            guard,
            left: lasts,
            lasts,
            age: 0.0,
            done: 0,
            needed: match guard {
                Guard::Bearers => rules.guards.bearers,
                Guard::Roots => rules.guards.cuts,
                Guard::CrownToss => rules.guards.catches,
                Guard::Swap => 2,
                Guard::Curl | Guard::Caps | Guard::SugarCube | Guard::Chain => 1,
            },
            props: Vec::new(),
            peeping: false,
            missed: self.garden.beds.len() < beds_needed,
        });
        self.tell(GardenEvent::GuardRaised { guard });
        self.set_trick(&setup, guard);
    }

    /// How much of a blow the boss feels. The King's health stops at each guard that is to come.
    pub(in crate::day) fn past_guard(&self, damage: f64, blow: Blow) -> f64 {
        let (Some(setup), Some(boss)) = (&self.garden.setup, &self.boss) else {
            return damage;
        };
        match &self.garden.shield {
            Some(_) if boss.king => 0.0,
            Some(_) if blow != Blow::Swarm => damage * (1.0 - setup.rules.guards.soak),
            _ => match self.next_guard_at() {
                Some(health) => damage.min(boss.health - health).max(0.0),
                None => damage,
            },
        }
    }

    /// The boss's health when its next guard rises.
    fn next_guard_at(&self) -> Option<f64> {
        let boss = self.boss.as_ref()?;
        let guards = self.guards().len() as f64;
        let to_come = guards - f64::from(self.tally.garden.guards_raised);
        (to_come > 0.0).then(|| boss.full_health * to_come / guards)
    }

    pub(super) fn keep_guard(&mut self, setup: &GardenSetup) {
        if let Some(shield) = &mut self.garden.shield {
            shield.age += TICK;
            let stays_up = setup.twists.lasting_guards && !shield.missed;
            if !stays_up && wait_is_over(&mut shield.left) {
                let guard = shield.guard;
                self.lower_guard(setup);
                self.tell(GardenEvent::GuardDropped { guard });
            } else {
                self.play_trick(setup);
            }
        } else if let (Some(health), Some(boss)) = (self.next_guard_at(), &self.boss)
            && boss.health <= health * (1.0 + 1e-9)
        {
            self.raise_guard();
        }
        if let Some(left) = &mut self.garden.triumph {
            wait_is_over(left);
            self.draw_in_coins();
        }
    }

    /// One step toward breaking the guard. The last wins the crown.
    pub(super) fn dent_guard(&mut self, setup: &GardenSetup, at: Point) {
        let Some(shield) = &mut self.garden.shield else {
            return;
        };
        shield.done += 1;
        let guard = shield.guard;
        let is_broken = shield.done >= shield.needed;
        let left = shield.left;
        self.tell(GardenEvent::GuardDented { guard, at });
        if is_broken {
            self.lower_guard(setup);
            self.garden.has_crown = true;
            self.score_guard(left);
            self.tally.garden.guards_broken += 1;
            self.tell(GardenEvent::GuardBroken { guard });
            let purse = setup.plant_worth * setup.rules.guards.crown_worth;
            self.shower_coins(
                Point::CENTRE,
                purse,
                setup.rules.burst.pieces,
                Source::Bosses,
            );
        }
    }

    fn lower_guard(&mut self, setup: &GardenSetup) {
        self.garden.shield = None;
        for (bed, planted) in self.garden.beds.iter_mut().zip(&setup.plan.0) {
            bed.cursed = false;
            if bed.crop != planted.crop {
                bed.sow(setup, planted.crop);
            }
        }
    }

    pub(in crate::day) fn after_boss_falls(&mut self, king: bool) {
        if let Some(setup) = self.garden.setup.clone() {
            self.lower_guard(&setup);
            self.garden.triumph = king.then_some(setup.rules.king.triumph);
        }
    }

    /// Whether one of the King's guards is up, which slows the crops.
    pub fn is_in_gloom(&self) -> bool {
        self.garden.shield.is_some() && self.boss.as_ref().is_some_and(|boss| boss.king)
    }

    /// Whether the King has fallen, so that the day ends soon, and with every coin gathered.
    pub fn is_triumph(&self) -> bool {
        self.garden.triumph.is_some()
    }

    /// `None` unless the King has fallen.
    pub(in crate::day) fn triumph_is_over(&self) -> Option<bool> {
        self.garden.triumph.map(|left| left < 1e-9)
    }
}
