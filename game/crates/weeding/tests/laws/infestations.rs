use weeding::day::{Day, Event, Infestation, Setup};
use weeding::{Coins, Farm, Kind, Point, Seeds, Upgrade};

use crate::{aim, assert_close, day_of, farm_at, hold, stomp, tuning};

fn infested(grid: u32) -> Setup {
    let mut setup = day_of(Kind::Burr, &[]);
    setup.grid = grid;
    setup.kit.strike_interval = 1e9;
    setup.infestation = Some(Infestation {
        starts: 2.0,
        kind: Kind::Weed,
        king: false,
        boss_health: 100.0,
        bounty: Coins::new(25.0),
        seeds: Seeds::new(1),
    });
    setup
}

fn swarm_on(day: &Day) -> usize {
    day.board()
        .plants()
        .iter()
        .filter(|plant| plant.swarm)
        .count()
}

#[test]
fn the_swarm_is_fourteen_at_once_then_five_a_second_and_waits_for_room() {
    let mut day = Day::new(infested(7));
    hold(&mut day, aim(Point::CENTRE), 120);
    assert_eq!(swarm_on(&day), 14);
    hold(&mut day, aim(Point::CENTRE), 121);
    assert_eq!(swarm_on(&day), 24);
    hold(&mut day, aim(Point::CENTRE), 600);
    assert_eq!(day.board().plants().len(), 48, "every plot but the boss's");
    assert!(swarm_on(&day) < 44);
}

#[test]
fn clearing_the_whole_swarm_takes_exactly_half_the_boss() {
    for (grid, size) in [(7, 44), (8, 57), (9, 73)] {
        let mut setup = infested(grid);
        setup.kit.stomp_radius = 1.0;
        setup.kit.stomp_damage = 99.0;
        setup.kit.stomp_cooldown = 0.05;
        setup.rules.board.boss_body = 1.0;
        let mut day = Day::new(setup);
        assert_eq!(day.swarm_size(), size);
        for _ in 0..1200 {
            day.step(
                day.board()
                    .plants()
                    .first()
                    .map_or(aim(Point::CENTRE), |plant| {
                        stomp(plant.at + Point::new(5.0, 0.0))
                    }),
            );
        }
        assert_eq!(day.tally().pulled[&Kind::Weed], size);
        assert_close(day.boss().unwrap().health, 50.0);
    }
}

#[test]
fn a_beaten_boss_pays_and_one_alive_at_dusk_does_not() {
    let mut setup = infested(7);
    setup.kit.stomp_radius = 1.0;
    setup.kit.stomp_damage = 100.0;
    let mut day = Day::new(setup);
    hold(&mut day, aim(Point::CENTRE), 130);
    let mut left_alone = day.clone();
    day.step(stomp(Point::CENTRE));
    assert_eq!(
        (day.tally().seeds, day.tally().dropped),
        (Seeds::new(1), Coins::new(37.5))
    );

    assert!(hold(&mut left_alone, aim(Point::CENTRE), 4000).contains(&Event::BossLeft));
    assert_eq!(
        (left_alone.tally().seeds, left_alone.tally().dropped),
        (Seeds::ZERO, Coins::ZERO)
    );
}

#[test]
fn the_first_infestation_comes_between_day_three_and_day_six() {
    let tuning = tuning();
    let first_day = |seed| {
        let comes = |&days_played: &u32| {
            Farm {
                days_played,
                ..Farm::new(seed)
            }
            .plan_day(&tuning)
            .infestation
            .is_some()
        };
        (0..).find(comes).unwrap() + 1
    };
    let days: std::collections::BTreeSet<u32> = (0..100).map(first_day).collect();
    assert_eq!(Vec::from_iter(days), [3, 4, 5, 6]);
}

#[test]
fn later_days_roll_the_chance_and_half_are_on_big_boards_from_field_three() {
    let tuning = tuning();
    for (field, chance, big_share) in [(2, 0.34, 0.0), (3, 0.38, 0.5)] {
        let farm = farm_at(field, &[(Upgrade::Lunchbox, 4)]);
        let setups = (10..2010).map(|days_played| {
            Farm {
                days_played,
                ..farm.clone()
            }
            .plan_day(&tuning)
        });
        let infested: Vec<_> = setups
            .filter_map(|setup| Some((setup.grid, setup.infestation?)))
            .collect();
        let big = infested.iter().filter(|(grid, _)| *grid == 8).count() as f64;
        assert!((infested.len() as f64 / 2000.0 - chance).abs() < 0.04);
        assert!((big / infested.len() as f64 - big_share).abs() < 0.06);
        for (grid, boss) in infested {
            let (health, seeds) = if grid == 8 { (1.4, 2) } else { (1.0, 1) };
            let usual =
                (40.0 + 6.0 * tuning.plants[&boss.kind].health) * 1.45_f64.powi(field as i32 - 1);
            assert_close(boss.boss_health, usual * health);
            assert_eq!(boss.seeds.get(), seeds);
            assert!((2.0..=14.0).contains(&boss.starts));
        }
    }
}

#[test]
fn a_big_board_starts_with_plants_in_proportion() {
    assert_eq!(
        [7, 8, 9].map(|grid| Day::new(infested(grid)).board().plants().len()),
        [15, 20, 25]
    );
}
