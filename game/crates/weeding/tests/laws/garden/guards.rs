use weeding::Seeds;
use weeding::day::{Blow, Infestation, Prop, PropKind, Target};
use weeding::garden::Crop::{Carrot, Leek};
use weeding::garden::Guard;

use super::*;
use crate::assert_close;

/// Just after the boss has landed, with a swarm of one.
fn fight(kind: Kind, king: bool, boss_health: f64) -> Day {
    let mut setup = garden_day(&[(Carrot, 0, 0), (Leek, 0, 6), (Carrot, 5, 6)], &[]);
    setup.kit.breath = 200.0;
    setup.rules.swarm.at_once = 1;
    setup.rules.swarm.per_second = 0.0;
    setup.rules.swarm.boss_share = 0.0;
    setup.infestation = Some(Infestation {
        starts: 0.0,
        kind,
        king,
        boss_health,
        bounty: Coins::new(100.0),
        seeds: Seeds::new(1),
    });
    let mut day = Day::new(setup);
    day.step(aim(Point::CENTRE));
    day
}

fn lord(kind: Kind) -> Day {
    fight(kind, false, 1e6)
}

fn guard(day: &Day) -> Option<Guard> {
    day.garden().shield().map(|shield| shield.guard)
}

fn props(day: &Day) -> Vec<Prop> {
    day.garden()
        .shield()
        .map_or(Vec::new(), |it| it.props.clone())
}

/// Plays until the guard is down, and says whether it was broken.
fn is_broken_by(mut day: Day, mut play: impl FnMut(&mut Day)) -> bool {
    while guard(&day).is_some() {
        play(&mut day);
    }
    day.tally().garden.guards_broken == 1
}

fn stomp_a_prop(day: &mut Day) {
    day.step(stomp(props(day).first().map_or(AWAY, |prop| prop.at)));
}

#[test]
fn a_guard_soaks_up_three_quarters_and_drops_by_itself_after_six_seconds() {
    let mut day = lord(Kind::Burr);
    let full = day.setup().kit.stomp_damage;
    let mut stomps = |ticks| {
        let events = hold(&mut day, stomp(Point::CENTRE), ticks).into_iter();
        let hits = events.filter_map(|event| match event {
            Event::Hit {
                target: Target::Boss,
                blow: Blow::Stomp,
                damage,
                ..
            } => Some(damage),
            _ => None,
        });
        hits.collect::<Vec<_>>()
    };
    assert_eq!(stomps(6 * SECOND - 1), [full / 4.0; 18]);
    assert_eq!(stomps(42), [full; 2]);
    assert_eq!(day.tally().garden.guards_broken, 0);
}

#[test]
fn it_soaks_up_none_of_the_swarms_share() {
    let mut setup = lord(Kind::Weed).setup().clone();
    setup.rules.swarm.boss_share = 0.5;
    setup.kit.stomp_radius = 1.0;
    setup.kit.radius = 1.0;
    let mut day = Day::new(setup);
    day.step(aim(AWAY));
    let swarm = day.board().plants()[0].at;
    hold(&mut day, stomp(swarm), 2);
    assert!(guard(&day).is_some());
    assert_close(day.tally().boss_worn, 0.5);
}

#[test]
fn no_lords_guard_is_broken_by_doing_nothing() {
    for &kind in Kind::ALL {
        assert!(
            !is_broken_by(lord(kind), |day| _ = day.step(aim(Point::CENTRE))),
            "{kind}"
        );
    }
}

#[test]
fn the_dukes_bearers_and_the_queens_ant_are_stomped() {
    assert_eq!(
        [Kind::Weed, Kind::Anthill].map(|kind| props(&lord(kind)).len()),
        [3, 1]
    );
    assert!(is_broken_by(lord(Kind::Weed), stomp_a_prop));
    assert!(is_broken_by(lord(Kind::Anthill), stomp_a_prop));
}

#[test]
fn once_the_sugar_has_arrived_the_guard_must_be_waited_out() {
    let mut day = lord(Kind::Anthill);
    hold(&mut day, aim(AWAY), 4 * SECOND);
    assert!(day.garden().shield().unwrap().missed && props(&day).is_empty());
}

#[test]
fn the_baron_is_leapt_on_as_he_peeps_and_not_before() {
    let leap_every = |ticks| {
        is_broken_by(lord(Kind::Burr), |day| {
            hold(day, aim(Point::CENTRE), ticks);
            day.step(stomp(Point::CENTRE));
        })
    };
    assert_eq!([SECOND, 4 * SECOND].map(leap_every), [false, true]);
}

#[test]
fn of_the_counts_caps_only_the_one_that_sneezes_gives_way() {
    assert!(!is_broken_by(lord(Kind::Mushroom), stomp_a_prop));
    let mut day = lord(Kind::Mushroom);
    for cap in props(&day) {
        hold(&mut day, aim(cap.at), LIFT);
    }
    let (sneezing, wet): (Vec<Prop>, _) = props(&day)
        .into_iter()
        .partition(|it| it.kind == PropKind::SneezingCap);
    assert_eq!((sneezing.len(), wet.len()), (1, 2));
    hold(&mut day, stomp(wet[0].at), 25);
    assert!(guard(&day).is_some());
    assert!(is_broken_by(day, |day| _ = day.step(stomp(sneezing[0].at))));
}

#[test]
fn the_lords_roots_are_cut_by_leaps_and_dry_the_beds_that_they_reach() {
    let mut day = lord(Kind::Stump);
    water_all(&mut day);
    let mut stomped = day.clone();
    stomped.step(stomp(AWAY));
    while guard(&stomped).is_some() {
        stomp_a_prop(&mut stomped);
    }
    assert_eq!(
        (stomped.tally().garden.guards_broken, stages(&stomped)),
        (0, vec![Stage::Dry; 3])
    );
    assert!(is_broken_by(day, |day| {
        hold(day, aim(AWAY), LIFT + 1);
        stomp_a_prop(day);
    }));
}

#[test]
fn the_princes_crown_is_caught_twice() {
    assert!(is_broken_by(lord(Kind::Golden), |day| _ =
        day.step(aim(props(day)[0].to))));
}

#[test]
fn the_king_has_three_acts_and_his_fall_gathers_every_coin_and_ends_the_day() {
    let mut day = fight(Kind::Mushroom, true, 30.0);
    let wear_down = |day: &mut Day| {
        let health = day.boss().unwrap().health;
        while guard(day).is_none() && day.boss().is_some() {
            day.step(stomp(Point::CENTRE));
        }
        health - day.boss().map_or(0.0, |king| king.health)
    };
    hold(&mut day, stomp(Point::CENTRE), SECOND);
    assert_eq!(
        (guard(&day), day.tally().boss_worn),
        (Some(Guard::Bearers), 0.0)
    );
    while guard(&day).is_some() {
        stomp_a_prop(&mut day);
    }
    wear_down(&mut day);
    assert_eq!(
        (guard(&day), day.boss().unwrap().health),
        (Some(Guard::Swap), 20.0)
    );

    let crops = |day: &Day| Vec::from_iter(day.garden().beds().iter().map(|bed| bed.crop));
    assert_ne!(crops(&day), [Carrot, Leek, Carrot]);
    ripen_all(&mut day);
    while guard(&day) == Some(Guard::Swap) {
        let cursed = day
            .garden()
            .beds()
            .iter()
            .find(|bed| bed.cursed)
            .unwrap()
            .at;
        leap(&mut day, cursed);
    }
    assert_eq!(crops(&day), [Carrot, Leek, Carrot]);
    wear_down(&mut day);
    assert_eq!(
        (guard(&day), day.boss().unwrap().health),
        (Some(Guard::Chain), 10.0)
    );

    ripen_all(&mut day);
    let first = bed_at(&day, 0);
    leap(&mut day, first);
    assert_eq!(day.tally().garden.guards_broken, 3);
    wear_down(&mut day);
    hold(&mut day, aim(AWAY), 3 * SECOND);
    let tally = day.tally();
    assert!(day.is_over() && tally.king_beaten && tally.seconds < 100.0);
    assert_close(tally.collected.get(), tally.dropped.get());
}

#[test]
fn a_chain_that_began_before_the_kings_last_act_does_not_end_it() {
    let mut setup = fight(Kind::Mushroom, true, 3.0).setup().clone();
    garden_of(&mut setup).plan = plan(&[(Leek, 0, 0), (Leek, 2, 0), (Leek, 4, 0), (Leek, 6, 0)]);
    garden_of(&mut setup).rules.burst.link_gap = 1.0;
    garden_of(&mut setup).rules.king.chain = 4;
    garden_of(&mut setup).rules.king.lasts = 20.0;
    let mut day = Day::new(setup);
    while guard(&day) != Some(Guard::Swap) {
        day.step(stomp(Point::CENTRE));
    }
    ripen_all(&mut day);
    while day.garden().shield().unwrap().left > 1.0 {
        day.step(aim(AWAY));
    }
    day.step(stomp(bed_at(&day, 0)));
    hold(&mut day, stomp(Point::CENTRE), 5 * SECOND);
    assert_eq!(
        (day.tally().garden.best_chain, guard(&day)),
        (4, Some(Guard::Chain))
    );
}
