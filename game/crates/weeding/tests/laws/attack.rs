use weeding::day::{Blow, Day, Event, Input};
use weeding::{Kind, Point, Upgrade};

use crate::{aim, assert_close, day_of, hold, stomp};

/// One plant of this health, and no more to come.
fn lone_plant(health: f64, levels: &[(Upgrade, u32)]) -> (Day, Point) {
    let mut setup = day_of(Kind::Weed, levels);
    setup.kit.dawn_plants = 1;
    setup.kit.spawn_rate = 1e-9;
    setup.plants.get_mut(&Kind::Weed).unwrap().health = health;
    let day = Day::new(setup);
    let at = day.board().plants()[0].at;
    (day, at)
}

fn damages(events: &[Event], wanted: Blow) -> Vec<f64> {
    let damage = |event: &Event| match *event {
        Event::Hit { blow, damage, .. } if blow == wanted => Some(damage),
        _ => None,
    };
    events.iter().filter_map(damage).collect()
}

/// The first strike on a plant this far from a circle that has only just arrived.
fn strike_from(distance: f64) -> Option<f64> {
    let (mut day, at) = lone_plant(1e6, &[]);
    let inward = -at.x.signum();
    hold(&mut day, aim(Point::new(at.x + inward * 200.0, at.y)), 15);
    let events = hold(
        &mut day,
        aim(Point::new(at.x + inward * distance, at.y)),
        15,
    );
    damages(&events, Blow::Strike).first().copied()
}

#[test]
fn a_strike_falls_off_from_the_centre_and_ends_where_the_circle_leaves_the_body() {
    assert_close(strike_from(0.0).unwrap(), 1.3);
    assert_close(strike_from(20.0).unwrap(), 1.05);
    assert_close(strike_from(40.0).unwrap(), 0.8);
    assert_close(strike_from(60.0).unwrap(), 0.8);
    assert_eq!(strike_from(61.0), None);
}

#[test]
fn standing_still_halves_strikes_but_not_stomps() {
    let (mut day, at) = lone_plant(1e6, &[]);
    hold(&mut day, aim(at), 125);
    let events = hold(&mut day, stomp(at), 30);
    assert_close(damages(&events, Blow::Strike)[0], 0.65);
    assert_close(damages(&events, Blow::Stomp)[0], 2.0);
}

#[test]
fn strikes_and_held_stomps_keep_their_rates() {
    let (mut day, at) = lone_plant(1e6, &[(Upgrade::Rhythm, 3)]);
    let events = hold(&mut day, stomp(at), 3000);
    assert_eq!(
        damages(&events, Blow::Strike).len(),
        (50.0 / 0.3645_f64) as usize
    );
    assert_eq!(
        damages(&events, Blow::Stomp).len(),
        1 + (50.0 / 0.35_f64) as usize
    );
}

#[test]
fn a_click_during_the_cooldown_stomps_when_it_ends() {
    let (mut day, at) = lone_plant(1e6, &[]);
    let clicks = [(stomp(at), 1), (aim(at), 5), (stomp(at), 1), (aim(at), 120)];
    let events: Vec<_> = clicks
        .into_iter()
        .flat_map(|(input, ticks)| hold(&mut day, input, ticks))
        .collect();
    assert_eq!(damages(&events, Blow::Stomp).len(), 2);
}

#[test]
fn a_critical_hit_does_triple() {
    let (mut day, at) = lone_plant(1e6, &[(Upgrade::TrueStrike, 25)]);
    assert_eq!(damages(&hold(&mut day, stomp(at), 1), Blow::Stomp), [6.0]);
}

#[test]
fn a_stomp_pays_half_as_much_again() {
    for (input, pay) in [(stomp as fn(Point) -> Input, 1.5), (aim, 1.0)] {
        let (mut day, at) = lone_plant(2.0, &[]);
        hold(&mut day, input(at), 120);
        assert_close(day.tally().dropped.get(), pay);
    }
}

#[test]
fn coins_left_on_the_ground_are_lost_unless_the_lantern_finds_them() {
    for (lantern, kept) in [(0, 0.0), (2, 0.75)] {
        let (mut day, at) = lone_plant(2.0, &[(Upgrade::DuskLantern, lantern)]);
        hold(&mut day, stomp(at), 1);
        hold(&mut day, aim(Point::new(-at.x.signum() * 290.0, 0.0)), 60);
        day.end();
        assert_close(day.tally().collected.get(), kept);
        assert_close(day.tally().lost.get(), 1.5 - kept);
    }
}

#[test]
fn a_new_day_lasts_ten_seconds_and_starts_with_fifteen_plants() {
    let mut day = Day::new(crate::farm_at(1, &[]).plan_day(&crate::tuning()));
    assert_eq!(day.board().plants().len(), 15);
    hold(&mut day, Input::default(), 599);
    assert!(!day.is_over());
    assert_eq!(day.step(Input::default()).last(), Some(&Event::Dusk));
    assert_eq!(day.step(Input::default()), []);
}

#[test]
fn coffee_returns_breath_up_to_its_limit() {
    let mut setup = day_of(Kind::Weed, &[(Upgrade::Coffee, 2)]);
    setup.kit.stomp_radius = 1000.0;
    let mut day = Day::new(setup);
    hold(&mut day, stomp(Point::CENTRE), 1);
    assert_close(day.tally().breath_returned, 15.0 * 0.2);
    hold(&mut day, stomp(Point::CENTRE), 10_000);
    assert_close(day.tally().seconds, 64.0);
}

#[test]
fn everybody_meets_the_same_sequence_of_plants() {
    let kinds = |input: Input| -> Vec<Kind> {
        let mut setup = crate::farm_at(4, &[(Upgrade::Lunchbox, 6), (Upgrade::GoldenMushroom, 5)])
            .plan_day(&crate::tuning());
        setup.kit.stomp_radius = 1000.0;
        setup.kit.stomp_damage = 50.0;
        setup.kit.crit_chance = 0.5;
        let sprouted = |event| {
            if let Event::Sprouted { kind, .. } = event {
                Some(kind)
            } else {
                None
            }
        };
        hold(&mut Day::new(setup), input, 2000)
            .into_iter()
            .filter_map(sprouted)
            .collect()
    };
    let idle = kinds(aim(Point::new(290.0, 290.0)));
    let busy = kinds(stomp(Point::CENTRE));
    assert!(idle.len() >= 15 && busy.len() > idle.len());
    assert_eq!(busy[..idle.len()], idle);
}
