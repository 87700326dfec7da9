//! Each Arcade level is a function of its number.

use crate::day::{Infestation, Kit, Mission, Objective, Setup};
use crate::rng::{Rng, Stream};
use crate::tuning::MissionKind;
use crate::units::saturate;
use crate::{Biome, Field, Kind, Level, Mix, Seeds, Situation, Stat, Tuning};

impl Level {
    /// Which stretch of the map it is in, from 0.
    pub fn region(self, tuning: &Tuning) -> u32 {
        self.index() / tuning.arcade.region
    }

    pub fn has_boss(self, tuning: &Tuning) -> bool {
        self.number().is_multiple_of(tuning.arcade.region)
    }

    /// What the level's kit multiplies damage by, and what its plants multiply health by.
    fn scaling(self, tuning: &Tuning) -> (f64, f64) {
        let rules = &tuning.arcade;
        let steps = f64::from(self.index());
        (
            1.0 + rules.damage_per_level * steps,
            saturate(libm::pow(rules.health_per_level, steps)),
        )
    }

    fn amount(self, tuning: &Tuning) -> f64 {
        let rules = &tuning.arcade;
        let past = self.number().saturating_sub(rules.amounts.len() as u32);
        let model = Self::new(self.number() - past.next_multiple_of(rules.region));
        let strength = |level: Self| level.scaling(tuning).0 / level.scaling(tuning).1;
        rules.amounts[model.index() as usize].0
            * libm::pow(strength(self) / strength(model), rules.mercy)
    }
}

pub(super) fn biome(tuning: &Tuning, level: Level) -> Biome {
    // Past the listed amounts the scenery goes on turning, but the plants are the last region's,
    // which those amounts were set for.
    let designed = |region: u32| {
        Biome::of(
            tuning,
            0,
            Field::new(region % super::designed_fields(tuning) + 1),
        )
    };
    let last = Level::new(tuning.arcade.amounts.len() as u32).region(tuning);
    Biome {
        mix: designed(level.region(tuning).min(last)).mix,
        ..designed(level.region(tuning))
    }
}

/// A day with this level's kit and plants, and nothing else yet.
pub(super) fn kitted(tuning: &Tuning, level: Level, mix: Mix, seed: u64) -> Setup {
    let grown = |every: Option<u32>| every.map_or(0, |every| level.number() / every);
    let levels = tuning
        .arcade
        .kit
        .iter()
        .map(|(&upgrade, growth)| (upgrade, growth.start.saturating_add(grown(growth.every))));
    let kit = Kit::new(
        tuning,
        &Situation {
            levels: levels.collect(),
            ..Situation::default()
        },
    );
    let (damage, health) = level.scaling(tuning);
    let [damage, stomp_damage, peck_damage] =
        [kit.damage, kit.stomp_damage, kit.peck_damage].map(|plain| saturate(plain * damage));
    let kit = Kit {
        damage,
        stomp_damage,
        peck_damage,
        breath: tuning.arcade.breath,
        ..kit
    };
    let mut setup = Setup::new(tuning, seed, kit, mix, health, 1.0);
    for (&kind, plant) in &mut setup.plants {
        plant.health = saturate(first_health(tuning, kind) * health);
    }
    setup
}

fn first_health(tuning: &Tuning, kind: Kind) -> f64 {
    tuning
        .arcade
        .health
        .get(&kind)
        .map_or(tuning.plants[&kind].health, |own| own.0)
}

/// A boss that pays coins but no seeds, which belong to the story.
pub(super) fn boss(
    tuning: &Tuning,
    level: Level,
    setup: &Setup,
    kind: Kind,
    starts: f64,
) -> Infestation {
    Infestation {
        starts,
        kind,
        king: false,
        boss_health: saturate(
            tuning.boss_health(first_health(tuning, kind)) * level.scaling(tuning).1,
        ),
        bounty: setup.plants[&kind].coins * Situation::default().stat(tuning, Stat::BossBounty),
        seeds: Seeds::ZERO,
    }
}

/// The kinds that there are enough of to ask for; never none.
pub(super) fn common_kinds(tuning: &Tuning, mix: &Mix) -> Vec<Kind> {
    let enough = mix
        .shares()
        .map(|(_, share)| share)
        .fold(0.0, f64::max)
        .min(tuning.arcade.common);
    mix.shares()
        .filter(|&(_, share)| share >= enough)
        .map(|(kind, _)| kind)
        .collect()
}

pub(super) fn setup(tuning: &Tuning, level: Level) -> Setup {
    let rules = &tuning.arcade;
    let seed = Rng::stream(0, Stream::Arcade, level.number()).seed();
    let mut setup = kitted(tuning, level, biome(tuning, level).mix, seed);
    let place = (level.index() % rules.region) as usize;
    let kinds = common_kinds(tuning, &setup.mix);
    let count = (libm::round(level.amount(tuning)) as u32).max(1);
    let objective = if level.has_boss(tuning) {
        let kind = kinds[level
            .region(tuning)
            .min(rules.amounts.len() as u32 / rules.region - 1) as usize
            % kinds.len()];
        let usual = boss(tuning, level, &setup, kind, rules.boss_at);
        let boss_health = saturate(usual.boss_health * level.amount(tuning) / 100.0)
            .max(setup.plants[&kind].health);
        setup.infestation = Some(Infestation {
            boss_health,
            ..usual
        });
        setup.grid = rules.boss_grid;
        setup.kit.breath += rules.boss_breath;
        Objective::Boss
    } else {
        match rules.missions[place % rules.missions.len()] {
            MissionKind::Plants => Objective::Plants(count),
            MissionKind::Coins => Objective::Coins(count),
            // The tougher kinds first: weeds would be the same as asking for plants.
            MissionKind::Kind => Objective::Kind(
                kinds[kinds.len() - 1 - place / rules.missions.len() % kinds.len()],
                count,
            ),
        }
    };
    if let Objective::Kind(kind, _) = objective {
        setup.mix.favour(kind, rules.favour);
    }
    Setup {
        mission: Some(Mission {
            objective,
            two_stars: rules.two_stars,
            three_stars: rules.three_stars,
        }),
        ..setup
    }
}
