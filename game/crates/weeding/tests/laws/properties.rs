use std::collections::BTreeMap;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use weeding::day::{Aim, Blow, Day, Event, Input, Setup, Target};
use weeding::{Farm, Field, Upgrade};

use crate::{assert_close, tuning};

fn setups() -> impl Strategy<Value = Setup> {
    let levels = prop::collection::vec(0..5_u32, Upgrade::ALL.len());
    (any::<u64>(), 1..9_u32, 0..3_000_u64, levels).prop_map(|(seed, field, pulled, levels)| {
        let levels = Upgrade::ALL.iter().copied().zip(levels).collect();
        Farm {
            field: Field::new(field),
            days_played: 20,
            pulled,
            levels,
            ..Farm::new(seed)
        }
        .plan_day(&tuning())
    })
}

/// Jumps about the board and beyond it, with and without stomping.
fn scripts() -> impl Strategy<Value = Vec<Input>> {
    let gesture = (-400..400_i16, -400..400_i16, any::<bool>(), 1..60_usize);
    prop::collection::vec(gesture, 1..60).prop_map(|gestures| {
        let held = |(x, y, stomp, ticks)| {
            std::iter::repeat_n(
                Input {
                    aim: Aim { x, y },
                    stomp,
                },
                ticks,
            )
        };
        gestures.into_iter().flat_map(held).collect()
    })
}

fn play(setup: Setup, script: &[Input], mut watch: impl FnMut(&Day, &[Event])) -> Day {
    let mut day = Day::new(setup);
    for &input in script.iter().cycle() {
        let events = day.step(input).to_vec();
        watch(&day, &events);
        if day.is_over() {
            break;
        }
    }
    day
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 48,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    })]

    #[test]
    fn the_same_seed_and_inputs_give_the_same_state(setup in setups(), script in scripts()) {
        let day = play(setup.clone(), &script, |_, _| {});
        prop_assert_eq!(&day, &play(setup.clone(), &script, |_, _| {}));
        let other = play(
            Setup {
                seed: setup.seed ^ 1,
                ..setup
            },
            &script,
            |_, _| {},
        );
        prop_assert_ne!(day.board(), other.board());
    }

    #[test]
    fn coins_are_conserved(setup in setups(), script in scripts()) {
        play(setup, &script, |day, _| {
            let tally = day.tally();
            let in_play: f64 = day
                .coins()
                .iter()
                .map(|coin| coin.value)
                .chain(day.ants().iter().filter_map(|ant| ant.load))
                .map(|value| value.get())
                .sum();
            assert!(!day.is_over() || in_play == 0.0);
            assert_close(
                (tally.collected + tally.carried_off + tally.lost).get() + in_play,
                tally.dropped.get(),
            );
        });
    }

    #[test]
    fn two_hens_never_share_a_plant_and_each_keeps_hers(mut setup in setups(), script in scripts()) {
        setup.kit.hens += 2;
        let mut choices = BTreeMap::new();
        play(setup, &script, |day, _| {
            for (index, hen) in day.hens().iter().enumerate() {
                if let Some(plant) = hen.plant {
                    assert_eq!(
                        *choices.entry(plant).or_insert((index, hen.side)),
                        (index, hen.side)
                    );
                }
            }
            for (plant, &(hen, _)) in &choices {
                let alive = day.board().plants().iter().any(|found| found.id == *plant);
                assert!(!alive || day.hens()[hen].plant == Some(*plant));
            }
        });
    }

    #[test]
    fn a_swarm_never_takes_over_half_a_boss(
        setup in setups().prop_filter("infested", |setup| setup.infestation.is_some()),
        script in scripts(),
    ) {
        let half = setup.infestation.unwrap().boss_health / 2.0;
        let mut taken = 0.0;
        play(setup, &script, |_, events| {
            for event in events {
                if let Event::Hit {
                    target: Target::Boss,
                    blow,
                    damage,
                    ..
                } = *event
                {
                    assert_ne!(blow, Blow::Peck);
                    taken += if blow == Blow::Swarm { damage } else { 0.0 };
                }
            }
        });
        prop_assert!(taken <= half * (1.0 + 1e-12));
    }

    #[test]
    fn no_two_plants_share_a_plot(setup in setups(), script in scripts()) {
        play(setup, &script, |day, events| {
            if events
                .iter()
                .any(|event| matches!(event, Event::Sprouted { .. }))
            {
                let plants = day.board().plants();
                assert!(
                    plants
                        .iter()
                        .enumerate()
                        .all(|(i, a)| plants[..i].iter().all(|b| a.plot != b.plot))
                );
            }
        });
    }
}
