use weeding::day::{Source, Visitor};
use weeding::garden::Crop::{Carrot, Leek};
use weeding::garden::Pest;

use super::*;
use crate::assert_close;

/// With its beds watered, up to the moment when the pest shows.
pub(super) fn meet(pest: Pest, change: impl FnOnce(&mut Setup)) -> (Day, Visitor) {
    let mut setup = garden_day(&[(Carrot, 0, 0), (Leek, 0, 3)], &[]);
    garden_of(&mut setup).pests = [pest].into();
    garden_of(&mut setup)
        .rules
        .pests
        .get_mut(&pest)
        .unwrap()
        .interval = 25.0;
    change(&mut setup);
    let mut day = Day::new(setup);
    water_all(&mut day);
    while day.garden().visitors().is_empty() {
        assert!(!day.is_over());
        day.step(aim(AWAY));
    }
    let visitor = day.garden().visitors()[0].clone();
    (day, visitor)
}

pub(super) fn purse(day: &Day) -> f64 {
    day.tally().by_source[Source::Pests].coins.get()
}

pub(super) fn pest_worth(pest: Pest) -> f64 {
    tuning().garden.unwrap().day.pests[&pest].worth
}

#[test]
fn every_pest_warns_for_over_a_second_and_none_takes_breath_or_coins() {
    for &pest in Pest::ALL {
        let (mut day, visitor) = meet(pest, |_| {});
        hold(&mut day, aim(AWAY), 70);
        assert_eq!(day.garden().visitors()[0].at, visitor.at, "{pest}");
        assert_eq!(day.tally().garden.crops_lost, 0, "{pest}");
        hold(&mut day, aim(AWAY), 60 * SECOND);
        assert_eq!(
            (day.tally().seconds, day.tally().carried_off),
            (60.0, Coins::ZERO)
        );
    }
}

#[test]
fn a_mole_takes_the_crop_unless_it_is_stomped() {
    let (mut ignored, mole) = meet(Pest::Mole, |_| {});
    let mut heeded = ignored.clone();
    hold(&mut ignored, aim(AWAY), 3 * SECOND);
    assert_eq!(
        (stages(&ignored)[mole.bed.unwrap()], purse(&ignored)),
        (Stage::Dry, 0.0)
    );
    hold(&mut heeded, stomp(AWAY), SECOND);
    hold(&mut heeded, stomp(mole.at), 2 * SECOND);
    assert_eq!(
        (heeded.tally().garden.crops_lost, purse(&heeded)),
        (0, pest_worth(Pest::Mole))
    );
}

#[test]
fn a_dandelion_sows_weeds_when_stomped_dry_and_pays_five_times_when_watered() {
    let (mut dry, dandelion) = meet(Pest::Dandelion, |_| {});
    let mut watered = dry.clone();
    hold(&mut dry, stomp(AWAY), 2 * SECOND);
    let events = hold(&mut dry, stomp(dandelion.at), 25);
    let sown = events.iter().filter(|it| {
        matches!(
            it,
            Event::Sprouted {
                kind: Kind::Weed,
                ..
            }
        )
    });
    assert_eq!(
        (sown.count(), purse(&dry)),
        (4, pest_worth(Pest::Dandelion))
    );
    hold(&mut watered, aim(dandelion.at), 2 * SECOND);
    watered.step(stomp(dandelion.at));
    assert_close(purse(&watered), 5.0 * pest_worth(Pest::Dandelion));
}

#[test]
fn only_a_leap_cracks_a_snail_and_one_that_is_left_goes_from_crop_to_crop() {
    let (mut stomped, snail) = meet(Pest::Snail, |_| {});
    let mut leapt_on = stomped.clone();
    stomped.step(stomp(AWAY));
    hold(&mut stomped, stomp(snail.at), 12 * SECOND);
    let tally = &stomped.tally().garden;
    assert_eq!((tally.pests_beaten, tally.crops_lost), (0, 2));
    hold(&mut leapt_on, aim(snail.at), 75);
    leapt_on.step(stomp(snail.at));
    assert_eq!(purse(&leapt_on), pest_worth(Pest::Snail));
}

#[test]
fn a_puffball_is_a_link_only_once_it_is_watered() {
    let (mut dry, puffball) = meet(Pest::Puffball, |_| {});
    let mut watered = dry.clone();
    let links = |day: &mut Day, wait_at| {
        hold(day, aim(wait_at), 2 * SECOND);
        let first = bed_at(day, 0);
        chains(&leap(day, first))[0].0
    };
    assert_eq!(
        [links(&mut dry, AWAY), links(&mut watered, puffball.at)],
        [2, 3]
    );
}

#[test]
fn a_hen_that_sees_a_mole_drives_it_off() {
    let (mut day, _) = meet(Pest::Mole, |setup| {
        setup.kit.hens = 1;
        garden_of(setup).rules.habits.hen_sight = 1000.0;
        garden_of(setup).rules.habits.hen_speed = 600.0;
    });
    hold(&mut day, aim(AWAY), 3 * SECOND);
    let tally = &day.tally().garden;
    assert_eq!((tally.pests_beaten, tally.crops_lost), (1, 0));
}

#[test]
fn an_ant_carries_a_ripe_crop_home() {
    let mut setup = garden_day(&[(Carrot, 1, 1)], &[]);
    setup.mix = day_of(Kind::Anthill, &[]).mix;
    setup.kit.dawn_plants = 30;
    setup.kit.damage = 0.0;
    let mut day = Day::new(setup);
    ripen_all(&mut day);
    hold(&mut day, aim(AWAY), 10 * SECOND);
    assert_eq!(stages(&day), [Stage::Dry]);
    assert_close(day.tally().carried_off.get(), worth(Carrot));
}
