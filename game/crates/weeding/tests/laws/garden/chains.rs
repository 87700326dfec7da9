use weeding::Upgrade;
use weeding::day::{Blow, Link, Source};
use weeding::garden::Crop::{Carrot, Chilli, Leek, Radish, Tomato};
use weeding::garden::Feature::{AppleTree, Boulder, FairyRings, Puddle};

use super::*;
use crate::assert_close;

#[test]
fn only_a_lifted_circle_waters() {
    let mut day = Day::new(garden_day(&[(Carrot, 1, 1)], &[]));
    let bed = bed_at(&day, 0);
    hold(&mut day, stomp(bed), 3 * SECOND);
    assert_eq!(stages(&day), [Stage::Dry]);
    hold(&mut day, aim(bed), LIFT - 1);
    assert_eq!((day.is_lifted(), stages(&day)), (false, vec![Stage::Dry]));
    day.step(aim(bed));
    assert!(day.is_lifted() && day.garden().beds()[0].is_wet());
}

#[test]
fn a_leap_lands_twice_and_a_held_button_never_leaps_again() {
    let mut setup = garden_day(&[], &[]);
    setup.kit.dawn_plants = 49;
    setup.kit.max_plants = 49;
    setup.plants.get_mut(&Kind::Weed).unwrap().health = 1e6;
    let stomp_damage = setup.kit.stomp_damage;
    let mut day = Day::new(setup);
    hold(&mut day, aim(Point::CENTRE), LIFT);
    let blows: Vec<(Blow, f64)> = hold(&mut day, stomp(Point::CENTRE), 3 * SECOND)
        .into_iter()
        .filter_map(|event| match event {
            Event::Hit {
                blow,
                damage,
                at: Point::CENTRE,
                ..
            } if blow.is_boot() => Some((blow, damage)),
            _ => None,
        })
        .collect();
    assert_eq!(blows[0], (Blow::Leap, 2.0 * stomp_damage));
    assert_eq!(blows[1..], [(Blow::Stomp, stomp_damage); 8]);
}

#[test]
fn a_ripe_crop_waits_and_held_stomps_neither_harm_it_nor_set_it_off() {
    let mut day = Day::new(garden_day(&[(Carrot, 1, 1)], &[]));
    water_all(&mut day);
    let bed = bed_at(&day, 0);
    hold(&mut day, stomp(bed), 5 * SECOND - 2);
    assert!(matches!(stages(&day)[..], [Stage::Growing(_)]));
    hold(&mut day, stomp(bed), 20 * SECOND);
    assert_eq!(
        (stages(&day), day.tally().garden.chains),
        (vec![Stage::Ripe], 0)
    );
}

#[test]
fn a_chain_runs_the_way_that_the_shapes_point_and_each_link_raises_all_its_pay() {
    let (links, pay) = first_chain(garden_day(
        &[(Carrot, 1, 0), (Leek, 1, 6), (Chilli, 5, 6)],
        &[],
    ));
    assert_eq!(links, 3);
    assert_close(
        pay,
        (worth(Carrot) + worth(Leek) + worth(Chilli)) * multiplier(3),
    );
    assert_eq!(
        first_chain(garden_day(&[(Leek, 1, 6), (Carrot, 1, 0)], &[])).0,
        1
    );
}

#[test]
fn links_burst_nine_ticks_apart_and_leave_their_beds_dry() {
    let mut day = Day::new(garden_day(&[(Leek, 0, 0), (Leek, 3, 0), (Leek, 6, 0)], &[]));
    ripen_all(&mut day);
    let first = bed_at(&day, 0);
    let mut ticks = Vec::new();
    for tick in 0..30 {
        let events = of_garden(
            day.step(if tick == 0 { stomp(first) } else { stomp(AWAY) })
                .to_vec(),
        );
        ticks.extend(
            events
                .iter()
                .filter(|it| matches!(it, GardenEvent::Burst { .. }))
                .map(|_| tick),
        );
    }
    assert_eq!((ticks, stages(&day)), (vec![0, 9, 18], vec![Stage::Dry; 3]));
}

#[test]
fn the_forecast_is_what_bursts_and_an_unripe_crop_breaks_the_chain() {
    let mut day = Day::new(garden_day(
        &[(Radish, 0, 0), (Carrot, 1, 0), (Radish, 1, 6)],
        &[],
    ));
    water_all(&mut day);
    hold(&mut day, aim(AWAY), 3 * SECOND);
    assert_eq!(day.forecast(0).links, [Spot(0, 0)]);
    hold(&mut day, aim(AWAY), 3 * SECOND);
    assert_eq!(day.forecast(0).links, [Spot(0, 0), Spot(1, 0), Spot(1, 6)]);
    let first = bed_at(&day, 0);
    assert_eq!(chains(&leap(&mut day, first))[0].0, 3);
}

#[test]
fn a_burst_pulls_its_shape_and_what_it_pulls_comes_up_again() {
    for (crop, plots) in [
        (Carrot, 6),
        (Leek, 6),
        (Radish, 4),
        (Tomato, 8),
        (Chilli, 8),
    ] {
        let mut setup = garden_day(&[(crop, 1, 1)], &[]);
        setup.kit.dawn_plants = 49;
        setup.kit.max_plants = 49;
        setup.kit.damage = 0.0;
        setup.kit.stomp_radius = 1.0;
        let mut day = Day::new(setup);
        ripen_all(&mut day);
        let bed = bed_at(&day, 0);
        leap(&mut day, bed);
        assert_eq!(day.tally().by_source[Source::Bursts].pulls, plots, "{crop}");
        assert_eq!(day.board().plants().len(), 48, "{crop}");
    }
}

#[test]
fn crops_that_touch_are_worth_less_but_a_radish_crowds_nobody() {
    let crowded = tuning().garden.unwrap().day.crowded;
    let pay =
        |second| first_chain(garden_day(&[(Carrot, 1, 0), (second, 1, 1)], &[])).1 / multiplier(2);
    assert_close(pay(Leek), (worth(Carrot) + worth(Leek)) * crowded);
    assert_close(pay(Radish), worth(Carrot) + worth(Radish));
}

#[test]
fn a_boulder_stops_a_line_and_fairy_rings_carry_one_across() {
    let beds = [(Leek, 0, 0), (Leek, 6, 0)];
    assert_eq!(first_chain(garden_day(&beds, &[(Boulder, 3, 0)])).0, 1);
    let beds = [(Leek, 0, 0), (Carrot, 5, 6)];
    assert_eq!(first_chain(garden_day(&beds, &[])).0, 1);
    assert_eq!(
        first_chain(garden_day(&beds, &[(FairyRings, 2, 0), (FairyRings, 1, 6)])).0,
        2
    );
}

#[test]
fn an_apple_tree_is_a_link_that_must_grow_its_apples_again() {
    let mut day = Day::new(garden_day(&[(Radish, 0, 0)], &[(AppleTree, 1, 0)]));
    let bed = bed_at(&day, 0);
    let mut has_apples = Vec::new();
    for _ in 0..3 {
        ripen_all(&mut day);
        let events =
            of_garden([hold(&mut day, stomp(bed), 1), hold(&mut day, aim(bed), 20)].concat());
        has_apples.push(events.iter().any(|it| {
            matches!(
                it,
                GardenEvent::Burst {
                    link: Link::AppleTree,
                    ..
                }
            )
        }));
    }
    assert_eq!(has_apples, [true, false, true]);
}

#[test]
fn a_bed_by_a_puddle_waters_itself_and_takes_twice_as_long() {
    let mut day = Day::new(garden_day(
        &[(Radish, 0, 0), (Radish, 3, 0)],
        &[(Puddle, 1, 1)],
    ));
    hold(&mut day, stomp(AWAY), 4 * SECOND - 1);
    assert!(matches!(stages(&day)[..], [Stage::Growing(_), Stage::Dry]));
    hold(&mut day, stomp(AWAY), 2);
    assert_eq!(stages(&day), [Stage::Ripe, Stage::Dry]);
}

#[test]
fn a_chain_that_dusk_cuts_short_still_pays_what_has_burst() {
    let mut day = Day::new(garden_day(&[(Leek, 0, 0), (Leek, 3, 0)], &[]));
    ripen_all(&mut day);
    let first = bed_at(&day, 0);
    day.step(stomp(first));
    day.end();
    assert_close(day.tally().collected.get(), worth(Leek));
}

#[test]
fn the_sprinkler_and_the_rain_cloud_water_beds_for_a_player_who_never_lifts() {
    for gadget in [Upgrade::Sprinkler, Upgrade::RainCloud] {
        let mut setup = garden_day(&[(Carrot, 1, 1)], &[]);
        setup.outfit = farm_at(1, &[(gadget, 1)]).plan_day(&tuning()).outfit;
        let mut day = Day::new(setup);
        let bed = bed_at(&day, 0);
        hold(&mut day, stomp(bed), 15 * SECOND);
        assert_eq!(stages(&day), [Stage::Ripe], "{gadget}");
    }
}

#[test]
fn a_burst_sets_off_the_ripe_pumpkin_as_one_more_link() {
    let beds: Vec<_> = (0..7)
        .step_by(2)
        .map(|column| (Carrot, column, 0))
        .collect();
    let mut setup = garden_day(&[&[(Leek, 1, 0)], &beds[..]].concat(), &[]);
    let without = first_chain(setup.clone()).0;
    setup.outfit = farm_at(1, &[(Upgrade::GiantPumpkin, 1)])
        .plan_day(&tuning())
        .outfit;
    let mut day = Day::new(setup);
    hold(&mut day, aim(AWAY), 8 * SECOND);
    ripen_all(&mut day);
    let first = bed_at(&day, 0);
    assert_eq!(chains(&leap(&mut day, first))[0].0, without + 1);
}
