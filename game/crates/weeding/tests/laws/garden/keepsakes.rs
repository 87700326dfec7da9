use weeding::day::{Blow, Source, Target};
use weeding::garden::Crop::{Carrot, Leek, Radish};
use weeding::garden::Keepsake::{self, *};
use weeding::garden::Pest;

use super::*;
use crate::assert_close;

const ROW: &[(Crop, u8, u8)] = &[(Leek, 0, 0), (Leek, 3, 0), (Leek, 6, 0)];

/// What `measure` finds without the keepsake, and with it.
fn compare<T>(keepsake: Keepsake, mut setup: Setup, measure: impl Fn(Day) -> T) -> [T; 2] {
    let without = measure(Day::new(setup.clone()));
    let number = tuning().garden.unwrap().keepsakes[&keepsake];
    garden_of(&mut setup).keepsakes.insert(keepsake, number);
    [without, measure(Day::new(setup))]
}

fn leaps(events: Vec<Event>) -> usize {
    of_garden(events)
        .iter()
        .filter(|it| matches!(it, GardenEvent::Leapt { .. }))
        .count()
}

fn wet_beds(day: &Day) -> usize {
    day.garden()
        .beds()
        .iter()
        .filter(|bed| bed.is_wet())
        .count()
}

/// Every free plot has a plant that outlasts the test.
fn overgrown(beds: &[(Crop, u8, u8)]) -> Setup {
    let mut setup = garden_day(beds, &[]);
    setup.kit.dawn_plants = 49;
    setup.kit.max_plants = 49;
    setup.plants.get_mut(&Kind::Weed).unwrap().health = 1e6;
    setup
}

/// The different damages done, in order, after a Leap on the first bed.
fn damages(mut day: Day, by: Blow, lifted_for: u32) -> Vec<f64> {
    ripen_all(&mut day);
    hold(&mut day, stomp(AWAY), SECOND);
    let first = bed_at(&day, 0);
    hold(&mut day, aim(first), lifted_for);
    let events = hold(&mut day, stomp(first), SECOND).into_iter();
    let mut damages: Vec<f64> = events
        .filter_map(|event| match event {
            Event::Hit {
                target: Target::Plant(_),
                blow,
                damage,
                ..
            } if blow == by => Some(damage),
            _ => None,
        })
        .collect();
    damages.dedup();
    damages
}

#[test]
fn the_dance_card_makes_every_eighth_held_stomp_a_leap() {
    let held = |mut day: Day| leaps(hold(&mut day, stomp(AWAY), 21 * 24));
    assert_eq!(compare(DanceCard, garden_day(&[], &[]), held), [0, 3]);
}

#[test]
fn wet_wellies_water_with_a_stomp_and_the_rain_barrel_passes_water_on() {
    let stomped = |mut day: Day| {
        day.step(stomp(bed_at(&day, 0)));
        wet_beds(&day)
    };
    assert_eq!(compare(WetWellies, garden_day(ROW, &[]), stomped), [0, 1]);
    let watered = |mut day: Day| {
        let first = bed_at(&day, 0);
        hold(&mut day, aim(first), LIFT);
        wet_beds(&day)
    };
    assert_eq!(compare(RainBarrel, garden_day(ROW, &[]), watered), [1, 3]);
}

#[test]
fn the_pogo_spring_lands_once_more_and_no_more() {
    let after_one = |mut day: Day| {
        hold(&mut day, aim(AWAY), LIFT);
        leaps(
            [
                hold(&mut day, stomp(AWAY), 1),
                hold(&mut day, aim(AWAY), 5 * SECOND),
            ]
            .concat(),
        )
    };
    assert_eq!(compare(PogoSpring, garden_day(&[], &[]), after_one), [1, 2]);
}

#[test]
fn the_piano_leg_adds_a_blow_for_each_further_lift_up_to_three() {
    for (lifts, blows) in [(1, 2.0), (2, 3.0), (9, 5.0)] {
        let mut wide = overgrown(ROW);
        wide.kit.stomp_radius = 80.0;
        let [plain, with] = compare(PianoLeg, wide, |day| {
            damages(day, Blow::Leap, lifts * LIFT)[0]
        });
        assert_close(with / plain, blows / 2.0);
    }
}

#[test]
fn dominoes_make_each_link_hit_harder_and_the_teapot_softens_what_it_waters() {
    let bursts = |day| damages(day, Blow::Burst, LIFT);
    let [plain, with] = compare(Dominoes, overgrown(ROW), bursts);
    assert_eq!(with, [1.0, 1.5, 2.25].map(|factor| factor * plain[0]));
    let mut wide = overgrown(&ROW[..1]);
    wide.kit.radius = 80.0;
    let [plain, with] = compare(CrackedTeapot, wide, bursts);
    assert_eq!(with, [2.0 * plain[0], plain[0]]);
}

#[test]
fn the_hot_water_bottle_and_matching_socks_shorten_the_wait() {
    let wait = |day: &mut Day| {
        let first = bed_at(day, 0);
        while stages(day)[0] == Stage::Dry {
            day.step(aim(first));
        }
        let watered_at = day.elapsed();
        while stages(day)[0] != Stage::Ripe {
            day.step(aim(first));
        }
        ((day.elapsed() - watered_at) * 10.0).round() / 10.0
    };
    assert_eq!(
        compare(HotWaterBottle, garden_day(ROW, &[]), |mut day| wait(
            &mut day
        )),
        [5.0, 0.5]
    );
    let second_wait = |mut day: Day| {
        ripen_all(&mut day);
        let first = bed_at(&day, 0);
        leap(&mut day, first);
        wait(&mut day)
    };
    assert_eq!(
        compare(MatchingSocks, garden_day(ROW, &[]), second_wait),
        [5.0, 2.5]
    );
    let mixed = garden_day(&[(Leek, 0, 0), (Carrot, 3, 0)], &[]);
    assert_eq!(compare(MatchingSocks, mixed, second_wait), [5.0, 5.0]);
}

#[test]
fn the_umbrella_saves_a_crop_from_its_first_pest_only() {
    let mut setup = garden_day(&ROW[..1], &[]);
    garden_of(&mut setup).pests = [Pest::Mole].into();
    let moles_until_robbed = |mut day: Day| {
        water_all(&mut day);
        let events = of_garden(hold(&mut day, aim(AWAY), 50 * SECOND));
        assert_eq!(day.tally().garden.crops_lost, 1);
        events
            .iter()
            .filter(|it| matches!(it, GardenEvent::PestCame { .. }))
            .count()
    };
    assert_eq!(compare(Umbrella, setup, moles_until_robbed), [1, 2]);
}

#[test]
fn the_jam_jar_pays_for_waiting_up_to_its_limit() {
    for (seconds, factor) in [(2, 1.5), (30, 1.75)] {
        let [plain, kept] = compare(JamJar, garden_day(&ROW[..1], &[]), |mut day| {
            ripen_all(&mut day);
            hold(&mut day, aim(AWAY), seconds * SECOND);
            let first = bed_at(&day, 0);
            leap(&mut day, first);
            day.tally().by_source[Source::Crops].coins.get()
        });
        assert_close(kept / plain, factor);
    }
}

#[test]
fn the_recipe_card_counts_more_links_for_three_different_crops() {
    let links = |day: Day| first_chain(day.setup().clone()).0;
    let varied = garden_day(&[(Leek, 0, 0), (Carrot, 6, 0), (Radish, 6, 2)], &[]);
    assert_eq!(compare(RecipeCard, varied, links), [3, 10]);
    assert_eq!(compare(RecipeCard, garden_day(ROW, &[]), links), [3, 3]);
}
