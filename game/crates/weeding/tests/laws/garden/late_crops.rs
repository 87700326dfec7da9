use weeding::garden::Crop::{Carrot, Leek, Pea, Radish, Sunflower, Watermelon};
use weeding::garden::Ground;

use super::*;
use crate::assert_close;

fn crowded_with_weeds(beds: &[(Crop, u8, u8)]) -> Setup {
    let mut setup = garden_day(beds, &[]);
    setup.kit.dawn_plants = 49;
    setup.kit.max_plants = 49;
    setup.kit.damage = 0.0;
    setup.kit.stomp_radius = 1.0;
    setup
}

fn pulled_by_bursts(beds: &[(Crop, u8, u8)]) -> u32 {
    let mut day = Day::new(crowded_with_weeds(beds));
    ripen_all(&mut day);
    let at = bed_at(&day, 0);
    leap(&mut day, at);
    day.tally().by_source[weeding::day::Source::Bursts].pulls
}

#[test]
fn a_sunflower_counts_twice_reaches_two_plots_round_and_pulls_nothing() {
    let (links, pay) = first_chain(garden_day(
        &[(Sunflower, 0, 0), (Radish, 2, 1), (Radish, 5, 0)],
        &[],
    ));
    assert_eq!(links, 3);
    assert_close(pay, (worth(Sunflower) + worth(Radish)) * multiplier(3));
    assert_eq!(pulled_by_bursts(&[(Sunflower, 0, 0)]), 0);
}

#[test]
fn a_pea_pulls_five_plants_anywhere_and_passes_nothing_on() {
    assert_eq!(pulled_by_bursts(&[(Pea, 0, 0)]), 5);
    assert_eq!(
        first_chain(garden_day(&[(Pea, 0, 0), (Radish, 1, 0)], &[])).0,
        1
    );
}

#[test]
fn a_watermelon_waters_its_own_chain_again_and_no_other_bed() {
    let mut day = Day::new(garden_day(
        &[(Carrot, 0, 0), (Watermelon, 0, 3), (Leek, 6, 1)],
        &[],
    ));
    ripen_all(&mut day);
    for bed in [2, 0] {
        let at = bed_at(&day, bed);
        leap(&mut day, at);
    }
    assert!(matches!(
        stages(&day)[..],
        [Stage::Growing(_), Stage::Growing(_), Stage::Dry]
    ));
}

#[test]
fn a_plough_turns_a_line_through_a_right_angle() {
    let ground = Ground {
        grid: 7,
        features: vec![(Feature::OldPlough, Spot(2, 1))],
    };
    let plots = |crop, from| {
        ground
            .shape(crop, from)
            .iter()
            .map(|it| it.to)
            .collect::<Vec<_>>()
    };
    assert_eq!(
        plots(Leek, Spot(0, 1)),
        [Spot(1, 1), Spot(2, 1), Spot(2, 0)]
    );
    assert_eq!(
        plots(Carrot, Spot(2, 0)),
        [Spot(2, 1), Spot(1, 1), Spot(0, 1)]
    );
    assert_eq!(
        plots(Crop::Chilli, Spot(1, 0)),
        [Spot(2, 1), Spot(1, 2), Spot(0, 3), Spot(0, 1)]
    );
}

#[test]
fn a_bed_beside_compost_ripens_twice_as_fast() {
    let mut day = Day::new(garden_day(
        &[(Carrot, 0, 0), (Carrot, 6, 0)],
        &[(Feature::CompostHeap, 1, 1)],
    ));
    water_all(&mut day);
    hold(&mut day, aim(AWAY), 2 * SECOND);
    let [Stage::Growing(near), Stage::Growing(far)] = stages(&day)[..] else {
        panic!("{:?}", stages(&day));
    };
    assert!((near / far - 2.0).abs() < 0.05);
}

#[test]
fn a_generated_field_has_what_it_is_named_for_and_looks_unlike_the_last() {
    let tuning = tuning();
    for seed in 0..40 {
        let at = |field| Farm {
            world_seed: seed,
            ..farm_with_tin(field)
        };
        for field in 6..18 {
            let biome = at(field).biome(&tuning);
            assert_ne!(
                biome.scenery,
                at(field - 1).biome(&tuning).scenery,
                "{seed}, {field}"
            );
            if let weeding::BiomeName::Generated(weeding::Place::Creek, _) = biome.name {
                let ground = at(field).allotment(&tuning).unwrap().ground;
                assert_eq!(ground.spots_of(Feature::Puddle).count(), 2);
            }
        }
    }
}
