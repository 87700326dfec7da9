use weeding::garden::Crop::{Carrot, Chilli, Leek};
use weeding::garden::{Allotment, Ground, Mending, Refusal};
use weeding::{Field, Rng};

use super::*;

fn allotment() -> Allotment {
    Allotment {
        ground: Ground {
            grid: 7,
            features: vec![(Feature::Boulder, Spot(0, 0))],
        },
        beds: 3,
        crops: vec![Carrot, Leek],
        wanted: Vec::new(),
    }
}

#[test]
fn a_bed_is_refused_with_its_reason() {
    let mut full = plan(&[(Carrot, 1, 0), (Carrot, 3, 0), (Carrot, 5, 0)]);
    for (crop, at, outcome) in [
        (Leek, Spot(0, 0), Err(Refusal::Feature(Feature::Boulder))),
        (Leek, Spot(2, 4), Err(Refusal::BossPlot)),
        (Leek, Spot(6, 6), Err(Refusal::NoBedLeft)),
        (Leek, Spot(7, 0), Err(Refusal::Unknown)),
        (Chilli, Spot(1, 0), Err(Refusal::Unknown)),
        (Leek, Spot(3, 0), Ok(())),
    ] {
        assert_eq!(allotment().plant(&mut full, Planting { crop, at }), outcome);
    }
    assert_eq!(full, plan(&[(Carrot, 1, 0), (Leek, 3, 0), (Carrot, 5, 0)]));
}

#[test]
fn a_plan_that_does_not_fit_is_mended_and_the_rest_stays_where_it_was() {
    let unfit = plan(&[(Leek, 0, 0), (Chilli, 1, 0), (Carrot, 200, 6), (Leek, 5, 5)]);
    let (mended, mending) = allotment().mend(&unfit);
    assert_eq!(
        mended,
        plan(&[(Leek, 0, 1), (Carrot, 1, 0), (Carrot, 6, 6)])
    );
    assert_eq!(
        mending,
        Mending {
            moved: 2,
            resown: 1,
            removed: 1
        }
    );
    assert_eq!(allotment().mend(&mended), (mended, Mending::default()));
}

#[test]
fn arrows_lead_only_as_far_as_the_last_link_on_a_line() {
    let arrows = plan(&[(Carrot, 1, 1), (Leek, 1, 3)]).arrows(&allotment().ground);
    let ends: Vec<(Spot, Spot)> = arrows.iter().map(|step| (step.from, step.to)).collect();
    assert_eq!(ends, [(Spot(1, 1), Spot(1, 2)), (Spot(1, 2), Spot(1, 3))]);
}

#[test]
fn a_suggestion_fits_and_links_every_bed_in_any_field() {
    let tuning = tuning();
    for (seed, field) in (0..40).zip((1..=9).cycle()) {
        let farm = Farm {
            world_seed: seed,
            ..farm_with_tin(field)
        };
        let allotment = farm.allotment(&tuning).unwrap();
        let plan = allotment.suggest(tuning.garden.as_ref().unwrap(), seed);
        assert_eq!(allotment.mend(&plan).1, Mending::default());
        let chain = plan.longest_chain(&allotment.ground);
        let linked = plan.0.iter().filter(|bed| chain.contains(&bed.at));
        assert_eq!(linked.count(), allotment.beds, "seed {seed}");
    }
}

#[test]
fn features_differ_between_farms_and_stay_put_through_a_replanting() {
    let tuning = tuning();
    let ground = |farm: &Farm| farm.allotment(&tuning).unwrap().ground;
    for field in 2..=9 {
        let mut farm = farm_with_tin(field);
        let first = ground(&farm);
        assert!((2..=4).contains(&first.features.len()), "{first:?}");
        assert_ne!(
            first,
            ground(&Farm {
                world_seed: 2,
                ..farm.clone()
            })
        );
        farm.harvest = farm.harvest.next();
        assert_eq!(first, ground(&farm));
    }
}

#[test]
fn each_field_keeps_its_own_plan_and_a_new_one_starts_from_the_last() {
    let tuning = tuning();
    let mut farm = farm_with_tin(1);
    assert_eq!(farm.plan(&tuning), tuning.garden.as_ref().unwrap().starter);
    let (_, under) = farm_with_tin(2).allotment(&tuning).unwrap().ground.features[0];
    let first = plan(&[(Leek, under.0, under.1)]);
    farm.set_plan(first.clone());
    farm.field = Field::new(2);
    assert!(farm.plan_needs_mending(&tuning) && farm.spare_beds(&tuning) == 2);
    assert_eq!(farm.mend_plan(&tuning).map(|it| it.moved), Some(1));
    assert_eq!(farm.mend_plan(&tuning), None);
    farm.field = Field::FIRST;
    assert_eq!(farm.plan(&tuning), first);
}

#[test]
fn on_every_board_the_plan_keeps_its_links_and_leaves_the_boss_its_plots() {
    let tuning = tuning();
    let mut grids = std::collections::BTreeSet::new();
    for day in 0..60 {
        let mut farm = Farm {
            days_played: 10 + day,
            pulled: u64::from(day) * 40,
            ..farm_with_tin(5)
        };
        let allotment = farm.allotment(&tuning).unwrap();
        let plan = allotment.scatter(&mut Rng::new(day.into()));
        farm.set_plan(plan.clone());
        let setup = farm.plan_day(&tuning);
        let garden = setup.garden.as_ref().unwrap();
        grids.insert(setup.grid);
        assert!(
            garden
                .plan
                .0
                .iter()
                .all(|bed| garden.ground.is_free(bed.at))
        );
        assert!(
            garden.plan.longest_chain(&garden.ground).len()
                >= plan.longest_chain(&allotment.ground).len()
        );
    }
    assert_eq!(grids, [7, 8, 9].into());
}
