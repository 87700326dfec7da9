use weeding::day::{Blow, Collector, Day, Event, Setup};
use weeding::{Coins, Kind, Point, Upgrade};

use crate::{aim, assert_close, day_of, hold, stomp};

/// The player's circle does nothing unless it stomps.
fn idle(mut setup: Setup) -> Setup {
    setup.kit.strike_interval = 1e9;
    setup.kit.magnet_radius = 0.0;
    setup
}

#[test]
fn hens_eat_weeds_and_burrs_only_and_return_no_breath() {
    for &kind in Kind::ALL {
        let mut day = Day::new(idle(day_of(
            kind,
            &[(Upgrade::Hens, 3), (Upgrade::Coffee, 1)],
        )));
        let events = hold(&mut day, aim(Point::CENTRE), 900);
        let pecked = events.iter().any(|event| {
            matches!(
                event,
                Event::Pulled {
                    blow: Blow::Peck,
                    ..
                }
            )
        });
        assert_eq!(pecked, matches!(kind, Kind::Weed | Kind::Burr), "{kind}");
        assert_eq!(day.tally().breath_returned, 0.0);
    }
}

#[test]
fn crows_bring_in_what_the_hens_leave() {
    let mut day = Day::new(idle(day_of(
        Kind::Weed,
        &[(Upgrade::Hens, 2), (Upgrade::Crows, 2)],
    )));
    let events = hold(&mut day, aim(Point::CENTRE), 1800);
    let by_crows = events
        .iter()
        .filter(|event| {
            matches!(
                event,
                Event::Collected {
                    by: Collector::Crow,
                    ..
                }
            )
        })
        .count();
    assert!(by_crows >= 10);
    assert_close(day.tally().collected.get(), by_crows as f64);
}

/// Coins on the ground, and anthills about.
fn ant_country() -> Day {
    let mut setup = idle(day_of(Kind::Anthill, &[]));
    setup.kit.stomp_damage = setup.plants[&Kind::Anthill].health;
    let mut day = Day::new(setup);
    let hill = day.board().plants()[0].at;
    hold(&mut day, stomp(hill), 1);
    day
}

#[test]
fn ants_carry_ground_coins_away() {
    let mut day = ant_country();
    hold(&mut day, aim(Point::CENTRE), 1800);
    assert!(day.tally().dropped > Coins::ZERO);
    assert_close(day.tally().carried_off.get(), day.tally().dropped.get());
}

#[test]
fn a_stomped_ant_drops_its_coin() {
    let mut day = ant_country();
    while !day.is_over() && day.ants().iter().all(|ant| ant.load.is_none()) {
        day.step(aim(Point::CENTRE));
    }
    let thief = day
        .ants()
        .iter()
        .find(|ant| ant.load.is_some())
        .unwrap()
        .clone();
    day.step(stomp(thief.at));
    assert!(day.ants().iter().all(|ant| ant.id != thief.id));
    assert!(
        day.coins()
            .iter()
            .any(|coin| Some(coin.value) == thief.load && coin.at.is_within(1.0, thief.at))
    );
}
