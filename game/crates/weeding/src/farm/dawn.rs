//! Plans the next day. The plan depends only on the farm, so restarting a day rerolls nothing.

use super::Farm;
use crate::day::{Infestation, Kit, Outfit, Setup};
use crate::rng::{Rng, Stream};
use crate::units::saturate;
use crate::{Field, Kind, Seeds, Stat, Tuning};

#[derive(Clone, Copy, PartialEq)]
enum Visitor {
    Boss,
    BigBoss,
    King,
}

impl Farm {
    pub fn plan_day(&self, tuning: &Tuning) -> Setup {
        let mut setup = self.plan_weeding(tuning);
        setup.garden = self.garden_for(tuning, &setup);
        if let (Some(planned), Some(garden)) = (&mut setup.garden, self.garden(tuning))
            && self.king_is_due(tuning)
        {
            self.prepare_king(garden, planned);
            // His guards may never drop, and harvests only get tougher: no year may be shut for good.
            if let Some(king) = setup
                .infestation
                .as_mut()
                .filter(|_| self.finale.hard_year > 0)
            {
                king.boss_health = (king.boss_health * self.kings_vigour(garden)).max(1e-9);
            }
        }
        setup
    }

    pub(super) fn plan_weeding(&self, tuning: &Tuning) -> Setup {
        let situation = self.with_loan(tuning, self.situation(tuning));
        let stat = |stat| situation.stat(tuning, stat);
        let difficulty = stat(Stat::Difficulty);
        let pay = stat(Stat::CoinMultiplier);
        let mut rng = Rng::stream(self.world_seed, Stream::Dawn, self.days_played);
        let mut setup = Setup::new(
            tuning,
            rng.seed(),
            Kit::new(tuning, &situation),
            self.biome(tuning).mix,
            difficulty,
            pay,
        );
        setup.outfit = Outfit::of(tuning, &situation);
        let Some(visitor) = self.visitor(tuning, stat(Stat::InfestationChance), &mut rng) else {
            return setup;
        };

        let rules = &tuning.infestation;
        let (grid, health, seeds) = match visitor {
            Visitor::Boss => (setup.grid, 1.0, 1),
            Visitor::BigBoss => (rules.big.grid, rules.big.health, rules.big.seeds),
            Visitor::King => (rules.king.grid, rules.king.health, rules.king.seeds),
        };
        let king = visitor == Visitor::King;
        let (kind, starts) = if king {
            (rules.king.kind, rules.earliest)
        } else {
            let latest = (setup.kit.breath - rules.breath_left).max(rules.earliest);
            (
                setup.mix.draw_with_luck(setup.kit.golden_chance, &mut rng),
                rng.between(rules.earliest, latest),
            )
        };
        // Of the guards, only the Duke's can be broken without the tin.
        let is_first = tuning.garden.is_some() && !self.tin.found && !king;
        let kind = if is_first { Kind::Weed } else { kind };

        setup.grid = grid;
        setup.infestation = Some(Infestation {
            starts,
            kind,
            king,
            boss_health: saturate(
                tuning.boss_health(tuning.plants[&kind].health) * difficulty * health,
            ),
            bounty: setup.plants[&kind].coins * stat(Stat::BossBounty),
            seeds: Seeds::new(u64::from(rules.seeds * seeds)),
        });
        setup
    }

    fn visitor(&self, tuning: &Tuning, chance: f64, rng: &mut Rng) -> Option<Visitor> {
        if self.king_is_due(tuning) {
            return Some(Visitor::King);
        }
        let rules = &tuning.infestation;
        let spread = rules.first_day_max - rules.first_day_min + 1;
        let first_day = rules.first_day_min
            + Rng::stream(self.world_seed, Stream::FirstInfestation, 0).below(spread);
        let today = self.days_played.saturating_add(1);
        let rolled = rng.chance(chance);
        let big = rng.chance(rules.big.chance);
        // No boss breaks into the first field's lesson of the Leap.
        let is_learning = self.has_garden(tuning)
            && self.tin.best_chain == 0
            && self.records.furthest_field.max(self.field) == Field::FIRST;
        let comes = !is_learning && (today == first_day || today > first_day && rolled);
        comes.then_some(if big && self.field >= rules.big.from_field {
            Visitor::BigBoss
        } else {
            Visitor::Boss
        })
    }
}
