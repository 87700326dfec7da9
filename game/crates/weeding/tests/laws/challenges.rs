use jiff::civil::date;
use weeding::day::{Day, Mission, Objective, Stars};
use weeding::{ArcadeRecord, Challenge, Kind, Level, Point, Trophies};

use crate::{aim, assert_close, hold, stomp, tuning};

fn level(number: u32) -> weeding::day::Setup {
    Challenge::Arcade(Level::new(number)).setup(&tuning())
}

#[test]
fn a_levels_kit_and_plants_grow_with_its_number() {
    for (number, stomp, rhythm, swing, luck) in [(1, 1, 2, 2.0, 0.0), (61, 3, 5, 4.0, 3.0)] {
        let setup = level(number);
        let steps = f64::from(number - 1);
        assert_close(setup.kit.damage, 1.0 + 0.12 * steps);
        assert_close(
            setup.plants[&Kind::Weed].health,
            2.0 * 1.045_f64.powf(steps),
        );
        assert_close(
            setup.kit.stomp_damage,
            setup.kit.damage * f64::from(2 + stomp),
        );
        assert_close(setup.kit.strike_interval, 0.5 * 0.9_f64.powi(rhythm));
        assert_close(setup.kit.radius, 40.0 + 7.0 * swing);
        assert_close(setup.kit.crit_chance, 0.04 * luck);
        assert_eq!(
            (setup.kit.breath, setup.kit.max_plants, setup.grid),
            (30.0, 42, 7)
        );
    }
}

#[test]
fn every_tenth_level_is_a_boss_on_a_big_board_and_no_level_is_too_far() {
    for number in (1..=250).chain([20_000, u32::MAX - 5, u32::MAX]) {
        let setup = level(number);
        let is_boss = setup.mission.unwrap().objective == Objective::Boss;
        assert_eq!(
            (is_boss, setup.infestation.is_some()),
            (number % 10 == 0, number % 10 == 0)
        );
        assert_eq!(
            (setup.grid, setup.kit.breath),
            if is_boss { (9, 34.0) } else { (7, 30.0) }
        );
        assert_eq!(setup.check(), Ok(()));
    }
}

#[test]
fn stars_follow_the_breath_that_is_left() {
    for (ticks, stars) in [
        (1, 3),
        (990, 3),
        (991, 2),
        (1440, 2),
        (1441, 1),
        (1800, 1),
        (1801, 0),
    ] {
        let mut setup = level(1);
        setup.mission = Some(Mission {
            objective: Objective::Plants(1),
            ..setup.mission.unwrap()
        });
        setup.kit.strike_interval = 1e9;
        setup.kit.stomp_radius = 1000.0;
        let mut day = Day::new(setup);
        hold(&mut day, aim(Point::CENTRE), ticks - 1);
        day.step(stomp(Point::CENTRE));
        assert!(day.is_over());
        assert_eq!(day.tally().stars.count(), stars, "at tick {ticks}");
    }
}

#[test]
fn only_a_better_win_replaces_a_record_and_a_win_opens_the_next_level() {
    let mut trophies = Trophies::default();
    let mut enter = |stars, ticks| {
        trophies.enter(
            Level::FIRST,
            ArcadeRecord {
                stars: Stars::new(stars),
                ticks,
            },
        )
    };
    assert_eq!(
        [
            enter(0, 5),
            enter(2, 1200),
            enter(1, 9),
            enter(2, 1200),
            enter(2, 1100)
        ],
        [false, true, false, false, true]
    );
    assert_eq!(
        (trophies.frontier().number(), trophies.total_stars()),
        (2, 2)
    );
}

#[test]
fn the_daily_is_level_twentys_kit_with_a_boss_at_fifteen_seconds_and_a_big_weekend() {
    let on = |day| Challenge::Daily(date(2026, 12, day)).setup(&tuning());
    let shapes = [25, 26, 27, 28].map(|day| (on(day).grid, on(day).kit.breath));
    assert_eq!(shapes, [(7, 40.0), (9, 50.0), (9, 50.0), (7, 40.0)]);
    let friday = on(25);
    let twenty = level(20);
    assert_eq!(
        (friday.kit.damage, friday.infestation.unwrap().starts),
        (twenty.kit.damage, 15.0)
    );
    assert!(friday.kit.golden_chance > twenty.kit.golden_chance);
    assert!(friday == on(25) && friday.seed != on(28).seed);
}
