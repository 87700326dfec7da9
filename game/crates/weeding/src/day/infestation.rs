//! The boss and its swarm.

use super::attack::remaining;
use super::{Blow, Board, Day, Event, Infestation, Setup, Source, Target};
use crate::{Kind, Point};

/// It stands at the board's centre.
#[derive(Clone, Debug, PartialEq)]
pub struct Boss {
    pub kind: Kind,
    pub king: bool,
    pub health: f64,
    pub full_health: f64,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Swarm {
    at_once: u32,
    /// How many follow the first wave, evenly through the swarm's duration.
    later: u32,
    sprouted: u32,
}

impl Swarm {
    pub(super) fn new(setup: &Setup, board: &Board) -> Self {
        let rules = &setup.rules.swarm;
        Self {
            at_once: board.in_proportion(rules.at_once.into()).max(1),
            later: board.in_proportion(rules.per_second * rules.duration),
            sprouted: 0,
        }
    }
}

impl Day {
    /// How many plants the whole swarm has.
    pub fn swarm_size(&self) -> u32 {
        self.swarm.at_once + self.swarm.later
    }

    /// The infestation and its age in seconds, once it has begun.
    fn begun(&self) -> Option<(Infestation, f64)> {
        let plan = self.setup.infestation?;
        Some((plan, self.elapsed() - plan.starts)).filter(|&(_, age)| age >= 0.0)
    }

    pub(super) fn swarm_has_the_board(&self) -> bool {
        self.begun()
            .is_some_and(|(_, age)| age < self.setup.rules.swarm.duration)
    }

    pub(super) fn infest(&mut self) {
        let Some((plan, age)) = self.begun() else {
            return;
        };
        if !self.tally.boss_came {
            self.land_boss(plan);
            self.raise_guard();
        }
        if self.boss.is_some() {
            self.tally.boss_life = age;
        }
        let duration = self.setup.rules.swarm.duration;
        let through = if age < duration { age / duration } else { 1.0 };
        let due = self.swarm.at_once + (f64::from(self.swarm.later) * through) as u32;
        while self.swarm.sprouted < due
            && let Some(plot) = self.draw_plot()
        {
            self.sprout(plan.kind, plot, true);
            self.swarm.sprouted += 1;
        }
    }

    fn land_boss(
        &mut self,
        Infestation {
            kind,
            king,
            boss_health,
            ..
        }: Infestation,
    ) {
        self.tally.boss_came = true;
        self.tally.boss_kind = Some(kind);
        self.boss = Some(Boss {
            kind,
            king,
            health: boss_health,
            full_health: boss_health,
        });
        self.events.push(Event::BossArrived { kind, king });
        while let Some(index) = self
            .board
            .plants
            .iter()
            .position(|plant| self.board.is_middle(plant.plot))
        {
            self.crush(index);
        }
    }

    pub(super) fn crush(&mut self, index: usize) {
        let plant = self.board.plants.remove(index);
        self.events.push(Event::Crushed {
            kind: plant.kind,
            at: plant.at,
        });
    }

    pub(super) fn weaken_boss(&mut self) {
        if let Some(boss) = &self.boss {
            let share = self.setup.rules.swarm.boss_share / f64::from(self.swarm_size());
            self.hurt_boss(boss.full_health * share, Blow::Swarm, false);
        }
    }

    pub(super) fn hurt_boss(&mut self, damage: f64, blow: Blow, critical: bool) {
        let damage = self.past_guard(damage, blow);
        let (Some(boss), Some(plan)) = (&mut self.boss, self.setup.infestation) else {
            return;
        };
        self.tally.note_damage(damage.min(boss.health), blow);
        boss.health = remaining(boss.health, boss.full_health, damage);
        self.events.push(Event::Hit {
            target: Target::Boss,
            at: Point::CENTRE,
            blow,
            damage,
            critical,
        });
        self.tally.boss_worn = 1.0 - boss.health / boss.full_health;
        if boss.health > 0.0 {
            return;
        }
        self.boss = None;
        self.after_boss_falls(plan.king);
        self.tally.boss_beaten = true;
        self.tally.king_beaten = plan.king;
        self.tally.seeds += plan.seeds;
        self.events.push(Event::BossBeaten {
            kind: plan.kind,
            king: plan.king,
            seeds: plan.seeds,
        });
        let rules = &self.setup.rules.coins;
        self.drop_coins(
            Point::CENTRE,
            self.payment(plan.bounty, blow),
            rules.boss_pieces,
            rules.boss_scatter,
            Source::Bosses,
        );
    }
}
