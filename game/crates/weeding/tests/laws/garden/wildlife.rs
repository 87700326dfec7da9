use weeding::day::{Source, Visitor};
use weeding::garden::{Keepsake, Pest};
use weeding::tuning::Modest;

use super::pests::{meet, pest_worth, purse};
use super::*;
use crate::assert_close;

const WARNING: u32 = 73;

fn visitor(day: &Day) -> Option<Visitor> {
    day.garden().visitors().first().cloned()
}

/// Until it has gone, with the input that `hand` gives for it.
fn see_off(day: &mut Day, hand: impl Fn(&Visitor) -> weeding::day::Input) {
    let id = visitor(day).unwrap().id;
    while let Some(visitor) = visitor(day).filter(|it| it.id == id && !day.is_over()) {
        day.step(hand(&visitor));
    }
}

#[test]
fn a_magpie_takes_the_heap_unless_she_is_stomped_and_then_drops_more() {
    let with_heap = || {
        let mut setup = garden_day(&[], &[]);
        setup.kit.dawn_plants = 49;
        setup.kit.magnet_radius = 0.0;
        garden_of(&mut setup).pests = [Pest::Magpie].into();
        let mut day = Day::new(setup);
        hold(&mut day, stomp(Point::new(-170.0, 170.0)), 1);
        while !visitor(&day).is_some_and(|it| it.is_under_way) {
            day.step(aim(Point::new(400.0, -400.0)));
        }
        let load = visitor(&day).unwrap().load.get();
        (day, load)
    };
    let (mut day, load) = with_heap();
    assert!(load > 0.0);
    see_off(&mut day, |_| aim(AWAY));
    assert_close(day.tally().carried_off.get(), load);

    let (mut day, load) = with_heap();
    see_off(&mut day, |magpie| stomp(magpie.at));
    assert_close(purse(&day), pest_worth(Pest::Magpie) + load / 2.0);
}

#[test]
fn a_hedgehog_leaves_a_present_unless_a_stomp_curls_it_up() {
    let (mut day, _) = meet(Pest::Hedgehog, |_| {});
    see_off(&mut day, |hedgehog| aim(hedgehog.at));
    assert_close(purse(&day), pest_worth(Pest::Hedgehog));

    let (mut day, _) = meet(Pest::Hedgehog, |_| {});
    see_off(&mut day, |hedgehog| stomp(hedgehog.at));
    assert_eq!(purse(&day), 0.0);
}

#[test]
fn a_hedgehog_eats_a_snail() {
    let (mut day, _) = meet(Pest::Snail, |setup| {
        let garden = garden_of(setup);
        garden.pests.insert(Pest::Hedgehog);
        garden.rules.pests.get_mut(&Pest::Hedgehog).unwrap().speed = 600.0;
        garden.rules.pests.get_mut(&Pest::Hedgehog).unwrap().stays = 60.0;
    });
    hold(&mut day, aim(AWAY), 30 * SECOND);
    assert!(day.tally().garden.beaten.contains_key(&Pest::Snail));
    assert_eq!(day.tally().garden.crops_lost, 0);
}

#[test]
fn a_burst_on_bindweed_pulls_all_three_and_stomps_only_tear_it() {
    let (mut day, vine) = meet(Pest::Bindweed, |_| {});
    assert_eq!(vine.tied.len(), 3);
    hold(&mut day, aim(AWAY), WARNING);
    let at = bed_at(&day, 0);
    leap(&mut day, at);
    assert_eq!(day.tally().by_source[Source::Bursts].pulls, 3);
    assert_close(purse(&day), pest_worth(Pest::Bindweed));

    let (mut day, _) = meet(Pest::Bindweed, |_| {});
    hold(&mut day, stomp(AWAY), 1);
    see_off(&mut day, |vine| stomp(vine.at));
    assert_eq!((day.tally().total_pulled(), purse(&day)), (3, 0.0));
}

#[test]
fn a_rabbit_comes_to_a_lifted_circle_and_only_a_leap_catches_it() {
    let (mut day, _) = meet(Pest::Rabbit, |_| {});
    hold(&mut day, aim(Point::CENTRE), WARNING + 2 * SECOND);
    assert_eq!(visitor(&day).unwrap().at, Point::CENTRE);
    leap(&mut day, Point::CENTRE);
    assert_close(purse(&day), pest_worth(Pest::Rabbit));

    let (mut day, _) = meet(Pest::Rabbit, |_| {});
    hold(&mut day, stomp(AWAY), 1);
    see_off(&mut day, |rabbit| stomp(rabbit.at));
    assert_eq!(purse(&day), 0.0);
}

#[test]
fn a_goose_pays_only_if_her_row_is_left_to_her() {
    let (mut day, goose) = meet(Pest::Goose, |_| {});
    assert!((goose.at.y - AWAY.y).abs() < 42.0);
    see_off(&mut day, |_| aim(Point::CENTRE));
    assert_close(purse(&day), pest_worth(Pest::Goose));

    let (mut day, _) = meet(Pest::Goose, |_| {});
    see_off(&mut day, |goose| aim(Point::new(0.0, goose.at.y)));
    assert_eq!(purse(&day), 0.0);
}

#[test]
fn a_raccoons_keepsake_is_off_until_three_stomps() {
    let (mut day, _) = meet(Pest::Raccoon, |setup| {
        garden_of(setup)
            .keepsakes
            .insert(Keepsake::Umbrella, Modest(1.0));
    });
    assert_eq!(day.garden().keepsake(Keepsake::Umbrella), None);
    hold(&mut day, aim(AWAY), WARNING);
    see_off(&mut day, |raccoon| stomp(raccoon.at));
    assert_eq!(day.tally().stomps, 3);
    assert_eq!(day.garden().keepsake(Keepsake::Umbrella), Some(1.0));
}
