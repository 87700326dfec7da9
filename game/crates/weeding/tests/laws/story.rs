use weeding::day::{Day, Tally};
use weeding::{Biome, BiomeName, Coins, Farm, Field, Harvest, Kind, Letter, Point, Seeds, Upgrade};

use crate::{assert_close, farm_at, hold, pulling, stomp, tuning};

#[test]
fn a_field_clears_at_dusk_and_the_surplus_carries_over() {
    let tuning = tuning();
    let mut farm = Farm::new(1);
    assert!(!farm.finish_day(&tuning, &pulling(Kind::Weed, 299)).cleared);
    assert!(farm.finish_day(&tuning, &pulling(Kind::Weed, 31)).cleared);
    assert_eq!((farm.field.number(), farm.pulled), (2, 30));
    assert_eq!(
        farm.mail,
        [Letter::Welcome, Letter::NewField(Field::new(2))]
    );
}

#[test]
fn the_king_comes_early_every_day_until_he_is_beaten() {
    let tuning = tuning();
    let mut farm = farm_at(5, &[(Upgrade::Lunchbox, 6)]);
    farm.mail.clear();
    for _ in 0..3 {
        assert!(!farm.finish_day(&tuning, &pulling(Kind::Weed, 1732)).cleared);
        let setup = farm.plan_day(&tuning);
        let king = setup.infestation.unwrap();
        assert_eq!((setup.grid, king.king, king.starts), (9, true, 2.0));
        assert_close(
            king.boss_health,
            2.0 * (40.0 + 6.0 * tuning.plants[&Kind::Mushroom].health) * 1.45_f64.powi(4) * 1.8,
        );
    }
    assert!(
        farm.finish_day(
            &tuning,
            &Tally {
                king_beaten: true,
                ..Tally::default()
            }
        )
        .cleared
    );
    assert!(farm.ending_due);
    assert_eq!(
        farm.mail,
        [
            Letter::KingComing,
            Letter::Farewell,
            Letter::NewField(Field::new(6))
        ]
    );
}

#[test]
fn replanting_resets_the_farm_and_keeps_seeds_bank_and_goals() {
    let tuning = tuning();
    assert_eq!(farm_at(2, &[]).replant(&tuning), None);

    let mut farm = farm_at(3, &[(Upgrade::SharpHoe, 4), (Upgrade::StrongRoots, 2)]);
    farm.finish_day(
        &tuning,
        &Tally {
            collected: Coins::new(9.0),
            seeds: Seeds::new(2),
            ..pulling(Kind::Weed, 30)
        },
    );
    let goals = farm.goals.clone();
    assert_eq!(farm.replant(&tuning), Some(Seeds::new(3)));
    assert_eq!(
        (farm.field, farm.pulled, farm.coins),
        (Field::FIRST, 0, Coins::ZERO)
    );
    assert_eq!(
        (farm.harvest.number(), farm.seeds.get(), farm.days_played),
        (2, 5, 1)
    );
    assert_eq!(
        farm.levels.iter().collect::<Vec<_>>(),
        [(Upgrade::StrongRoots, 2)]
    );
    assert_eq!(farm.goals, goals);
}

#[test]
fn generated_fields_depend_on_the_world_seed_and_differ_from_their_neighbours() {
    let tuning = tuning();
    let biome = |seed, field| Biome::of(&tuning, seed, Field::new(field));
    assert_eq!(biome(1, 5), biome(2, 5));
    assert_eq!(biome(1, 6), biome(1, 6));
    assert_ne!(biome(1, 6), biome(2, 6));
    for field in 6..300 {
        let this = biome(1, field);
        let next = biome(1, field + 1);
        assert!(matches!(this.name, BiomeName::Generated(..)));
        assert!(this.name != next.name && this.scenery != next.scenery && this.mix != next.mix);
    }
}

#[test]
fn field_and_harvest_two_thousand_stay_finite() {
    let tuning = tuning();
    let levels = [
        (Upgrade::StrongRoots, 9_000),
        (Upgrade::TrueStrike, 5),
        (Upgrade::Hens, 4),
    ];
    let mut farm = Farm {
        harvest: Harvest::new(2_000),
        days_played: 9,
        ..farm_at(2_000, &levels)
    };
    for _ in 0..4 {
        let mut day = Day::new(farm.plan_day(&tuning));
        while !day.is_over() {
            let at = day
                .board()
                .plants()
                .first()
                .map_or(Point::CENTRE, |plant| plant.at);
            hold(&mut day, stomp(at), 50);
        }
        farm.finish_day(&tuning, day.tally());
        let state = format!("{day:?}{farm:?}");
        assert!(!state.contains("NaN") && !state.contains(": inf") && !state.contains("(inf"));
    }
    assert!(farm.coins.get() >= 1e300);
}

#[test]
fn news_of_a_field_waits_for_the_player_through_a_replanting() {
    let tuning = tuning();
    let sixth = Field::new(6);
    let mut farm = Farm {
        mail: vec![Letter::NewField(sixth)],
        ..farm_at(6, &[])
    };
    farm.replant(&tuning);
    assert_eq!(
        [farm.read_letter(), farm.read_letter()],
        [Some(Letter::SecondHarvest), None]
    );
    farm.field = sixth;
    assert_eq!(farm.read_letter(), Some(Letter::NewField(sixth)));
}
