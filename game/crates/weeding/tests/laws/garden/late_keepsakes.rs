use weeding::day::Source;
use weeding::garden::Crop::{Carrot, Leek};
use weeding::garden::{Keepsake, Pest};
use weeding::{Gadget, Upgrade};

use super::pests::meet;
use super::*;
use crate::assert_close;

fn number(keepsake: Keepsake) -> f64 {
    tuning().garden.unwrap().keepsakes[&keepsake].0
}

fn wear(setup: &mut Setup, keepsake: Keepsake) {
    let own = tuning().garden.unwrap().keepsakes[&keepsake];
    garden_of(setup).keepsakes.insert(keepsake, own);
}

/// What `measure` gives without the keepsake, and with it.
fn either_way<T>(keepsake: Keepsake, mut setup: Setup, measure: impl Fn(Setup) -> T) -> (T, T) {
    let without = measure(setup.clone());
    wear(&mut setup, keepsake);
    (without, measure(setup))
}

/// Full of weeds, which the strike leaves alone.
fn weedy(beds: &[(Crop, u8, u8)]) -> Setup {
    let mut setup = garden_day(beds, &[]);
    setup.kit.dawn_plants = 49;
    setup.kit.max_plants = 49;
    setup.kit.damage = 0.0;
    setup
}

fn with_gadget(mut setup: Setup, upgrade: Upgrade) -> Setup {
    setup.outfit = farm_at(1, &[(upgrade, 1)]).plan_day(&tuning()).outfit;
    setup
}

#[test]
fn the_hand_mirror_and_the_yarn_each_burst_the_first_crop_once_more() {
    let pair = garden_day(&[(Carrot, 0, 0), (Carrot, 0, 3)], &[]);
    for keepsake in [Keepsake::HandMirror, Keepsake::BallOfYarn] {
        let (without, (links, pay)) = either_way(keepsake, pair.clone(), first_chain);
        assert_eq!((without.0, links), (2, 3));
        assert_close(
            pay,
            worth(Carrot) * (2.0 + number(keepsake)) * multiplier(3),
        );
    }
    let one_way = garden_day(&[(Carrot, 0, 0), (Leek, 0, 3)], &[]);
    assert_eq!(
        either_way(Keepsake::BallOfYarn, one_way, first_chain).1.0,
        2
    );
}

#[test]
fn the_chalk_repeats_the_last_crop_where_a_leap_bursts_nothing() {
    let mut setup = weedy(&[(Carrot, 0, 0)]);
    setup.kit.stomp_damage = 100.0;
    setup.kit.stomp_radius = 1.0;
    let pulls = either_way(Keepsake::HopscotchChalk, setup, |setup| {
        let mut day = Day::new(setup);
        ripen_all(&mut day);
        for at in [bed_at(&day, 0), Point::CENTRE] {
            leap(&mut day, at);
        }
        day.tally().by_source[Source::Bursts].pulls
    });
    assert_eq!(pulls, (6, 12));
}

#[test]
fn the_next_leap_pops_the_soap_dishs_bubbles_wherever_they_are() {
    let (without, with) = either_way(Keepsake::SoapDish, weedy(&[]), |setup| {
        let mut day = Day::new(setup);
        hold(&mut day, aim(Point::CENTRE), LIFT);
        leap(&mut day, AWAY);
        day.tally().total_pulled()
    });
    assert!(with > without);
}

#[test]
fn bubbles_lengthen_the_chain_of_the_leap_that_pops_them() {
    let mut setup = weedy(&[(Carrot, 0, 0)]);
    setup.kit.radius = 1000.0;
    let (without, with) = either_way(Keepsake::SoapDish, setup, first_chain);
    let each = tuning().garden.unwrap().day.burst.bubble_links;
    assert_eq!((without.0, with.0), (1, 1 + (48.0 * each) as u32));
}

#[test]
fn the_dominoes_add_to_each_link_after_the_first() {
    let pair = garden_day(&[(Carrot, 0, 0), (Carrot, 0, 3)], &[]);
    let (without, with) = either_way(Keepsake::Dominoes, pair, first_chain);
    let bonus = tuning().garden.unwrap().day.burst.domino_bonus;
    assert_close(with.1 / without.1, 1.0 + bonus / 2.0);
}

#[test]
fn a_pest_that_the_bell_has_frozen_pays_more() {
    let [without, with] = [false, true].map(|has_bell| {
        let (mut day, mole) = meet(Pest::Mole, |setup| {
            has_bell.then(|| wear(setup, Keepsake::DinnerBell));
        });
        leap(&mut day, mole.at);
        day.tally().by_source[Source::Pests].coins.get()
    });
    assert_close(
        with / without,
        1.0 + tuning().garden.unwrap().day.habits.frozen_bonus,
    );
}

#[test]
fn the_gold_pan_turns_a_watered_plant_golden_and_then_waits() {
    let golden = either_way(Keepsake::GoldPan, weedy(&[]), |setup| {
        let mut day = Day::new(setup);
        hold(&mut day, aim(Point::new(42.0, 42.0)), LIFT + SECOND);
        day.board()
            .plants()
            .iter()
            .filter(|it| it.kind == Kind::Golden)
            .count()
    });
    assert_eq!(golden, (0, 1));
}

#[test]
fn the_dinner_bell_holds_a_mole_and_the_whistle_sets_it_to_weeding() {
    let lost = [false, true].map(|has_bell| {
        let (mut day, _) = meet(Pest::Mole, |setup| {
            has_bell.then(|| wear(setup, Keepsake::DinnerBell));
        });
        hold(&mut day, aim(AWAY), 2 * SECOND);
        leap(&mut day, AWAY);
        day.tally().garden.crops_lost
    });
    assert_eq!(lost, [1, 0]);

    let (mut day, mole) = meet(Pest::Mole, |setup| {
        setup.kit.dawn_plants = 20;
        wear(setup, Keepsake::DogWhistle);
    });
    leap(&mut day, mole.at);
    assert!(day.tally().by_source[Source::Pests].pulls > 0);
    hold(
        &mut day,
        aim(AWAY),
        number(Keepsake::DogWhistle) as u32 * SECOND,
    );
    assert!(day.garden().converts().is_empty());
}

#[test]
fn hens_leave_eggs_and_crows_water_beds() {
    let mut setup = weedy(&[(Carrot, 0, 0), (Carrot, 3, 0), (Carrot, 6, 0)]);
    setup.kit.hens = 2;
    setup.kit.peck_damage = 100.0;
    setup.kit.crows = 1;
    let after_a_while = |setup| {
        let mut day = Day::new(setup);
        hold(&mut day, stomp(AWAY), 8 * SECOND);
        (
            !day.garden().eggs().is_empty(),
            stages(&day).iter().any(|&it| it != Stage::Dry),
        )
    };
    assert_eq!(
        either_way(Keepsake::EggCup, setup.clone(), after_a_while),
        ((false, false), (true, false))
    );
    assert_eq!(
        either_way(Keepsake::ShinyButton, setup, after_a_while).1,
        (false, true)
    );
}

#[test]
fn with_the_sugar_bowl_ants_carry_nothing_off() {
    let mut setup = weedy(&[(Carrot, 1, 1)]);
    setup.mix = day_of(Kind::Anthill, &[]).mix;
    let (without, with) = either_way(Keepsake::SugarBowl, setup, |setup| {
        let mut day = Day::new(setup);
        water_all(&mut day);
        hold(&mut day, aim(AWAY), 20 * SECOND);
        (day.tally().carried_off.get(), day.tally().collected.get())
    });
    assert_close(without.0, worth(Carrot));
    assert_eq!(with.0, 0.0);
    assert_close(with.1, worth(Carrot) + number(Keepsake::SugarBowl));
}

#[test]
fn with_the_oil_can_a_sprinkler_runs_the_garden_alone() {
    let setup = with_gadget(garden_day(&[(Carrot, 0, 0)], &[]), Upgrade::Sprinkler);
    let (without, with) = either_way(Keepsake::OilCan, setup, |setup| {
        let mut day = Day::new(setup);
        let in_its_row = Point::new(290.0, bed_at(&day, 0).y);
        hold(&mut day, aim(in_its_row), 30 * SECOND);
        day.tally().garden.chains
    });
    assert!(without == 0 && with >= 2);
}

#[test]
fn the_wedding_photo_makes_a_contraption_act_out_of_turn() {
    let beds = [
        (Carrot, 0, 0),
        (Carrot, 0, 2),
        (Carrot, 0, 4),
        (Carrot, 0, 6),
    ];
    let stand = with_gadget(garden_day(&beds, &[]), Upgrade::Lemonade);
    let (without, with) = either_way(Keepsake::WeddingPhoto, stand, |setup| {
        let mut day = Day::new(setup);
        ripen_all(&mut day);
        let at = bed_at(&day, 0);
        hold(&mut day, stomp(at), SECOND);
        day.breath()
    });
    assert_close(with, without);

    let mut setup = with_gadget(garden_day(&beds, &[]), Upgrade::Windmill);
    setup.outfit.as_mut().unwrap().rules.windmill.interval = 1000.0;
    let gusts = either_way(Keepsake::WeddingPhoto, setup, |setup| {
        let mut day = Day::new(setup);
        ripen_all(&mut day);
        let at = bed_at(&day, 0);
        let events = hold(&mut day, stomp(at), 2 * SECOND);
        let is_gust = |it: &&Event| {
            matches!(
                it,
                Event::Worked {
                    gadget: Gadget::Windmill,
                    ..
                }
            )
        };
        events.iter().filter(is_gust).count()
    });
    assert_eq!(gusts, (0, 1));
}

#[test]
fn grandpa_leaps_when_the_player_does() {
    let mut day = Day::new(with_gadget(
        garden_day(&[(Carrot, 0, 0)], &[]),
        Upgrade::Grandpa,
    ));
    ripen_all(&mut day);
    let opposite = bed_at(&day, 0) * -1.0;
    assert_eq!(chains(&leap(&mut day, opposite)).len(), 1);
}
