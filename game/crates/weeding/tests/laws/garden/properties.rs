use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use weeding::day::{Aim, Input, Source};
use weeding::garden::{Keepsake, Pest};
use weeding::tuning::Modest;
use weeding::{Field, Rng, Site, Upgrade};

use super::*;
use crate::assert_close;

/// Any field up to the absurd, any plan, every pest, and any mix of keepsakes, with their own
/// numbers or with the most or the least that a file may give them.
fn setups() -> impl Strategy<Value = Setup> {
    let field = prop_oneof![4 => 2..9_u32, 1 => Just(2000)];
    let keepsakes = prop::collection::vec(0..5_usize, Keepsake::ALL.len());
    (any::<u64>(), field, 0..3_000_u64, 0..4_u32, keepsakes).prop_map(
        |(seed, field, pulled, level, numbers)| {
            let tuning = tuning();
            let mut farm = Farm {
                world_seed: seed,
                field: Field::new(field),
                days_played: 20,
                pulled,
                levels: Upgrade::ALL.iter().map(|&it| (it, level)).collect(),
                ..farm_with_tin(1)
            };
            farm.homestead.stages = Site::ALL.iter().map(|&site| (site, level as u8)).collect();
            farm.finale.hard_year = (seed % 8) as u8;
            let allotment = farm.allotment(&tuning).unwrap();
            let garden = tuning.garden.as_ref().unwrap();
            farm.set_plan(if seed % 2 == 0 {
                allotment.scatter(&mut Rng::new(seed))
            } else {
                allotment.suggest(garden, seed)
            });
            let mut setup = farm.plan_day(&tuning);
            garden_of(&mut setup).pests = Pest::ALL.iter().copied().collect();
            for (keepsake, choice) in Keepsake::ALL.iter().zip(numbers) {
                let own = garden.keepsakes[keepsake];
                let number = [own, own, Modest(0.01), Modest(1000.0)]
                    .get(choice)
                    .copied();
                garden_of(&mut setup)
                    .keepsakes
                    .extend(number.map(|it| (*keepsake, it)));
            }
            setup
        },
    )
}

/// From bed to bed, now lifted and now stomping.
fn play(setup: Setup, seed: u64, mut watch: impl FnMut(&Day, &[GardenEvent])) -> Day {
    let mut day = Day::new(setup);
    let mut rng = Rng::new(seed);
    while !day.is_over() {
        let aim = Aim::from(rng.pick(day.garden().beds()).at);
        let stomp = rng.chance(0.4);
        for _ in 0..rng.below(60) {
            let events = of_garden(day.step(Input { aim, stomp }).to_vec());
            watch(&day, &events);
        }
    }
    day
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 96,
        rng_seed: RngSeed::Fixed(13),
        failure_persistence: None,
        ..Default::default()
    })]

    #[test]
    fn no_mix_of_keepsakes_makes_a_chain_endless_or_an_amount_infinite(setup in setups(), seed: u64) {
        let garden = setup.garden.clone().unwrap();
        let pumpkin = 1;
        let links = garden.plan.0.len() + garden.ground.features.len() + pumpkin;
        let (echoes, eggs) = (2, 8);
        let most = links as u32 + garden.rules.habits.most + echoes + eggs;
        let mut started = 0;
        let mut paid = 0;
        let day = play(setup, seed, |day, events| {
            for event in events {
                match *event {
                    GardenEvent::Burst { number, .. } => {
                        assert!(number <= most);
                        started += u32::from(number == 1);
                    }
                    GardenEvent::ChainPaid { pay, .. } => {
                        assert!(pay.get().is_finite());
                        paid += 1;
                    }
                    _ => {}
                }
            }
            assert!(day.garden().visitors().len() <= 4);
            assert!(day.board().plants().iter().all(|plant| plant.health.is_finite()));
        });
        prop_assert_eq!(started, paid);
        for &source in Source::ALL {
            let credit = day.tally().by_source[source];
            prop_assert!(credit.damage.is_finite() && credit.coins.get().is_finite());
        }
    }

    #[test]
    fn every_coin_and_pull_has_a_source_and_no_plant_shares_a_plot(setup in setups(), seed: u64) {
        let is_saturated = setup.plants[&Kind::Weed].coins.get() > 1e200;
        let day = play(setup.clone(), seed, |day, _| {
            let beds = day.garden().beds();
            assert!(day.board().plants().iter().all(|plant| beds.iter().all(|bed| bed.at != plant.at)));
        });
        let tally = day.tally();
        let credits = || Source::ALL.iter().map(|&source| tally.by_source[source]);
        prop_assert_eq!(credits().map(|it| it.pulls).sum::<u32>(), tally.total_pulled());
        if !is_saturated {
            assert_close(credits().map(|it| it.coins.get()).sum(), tally.dropped.get());
            assert_close((tally.collected + tally.carried_off + tally.lost).get(), tally.dropped.get());
        }
        prop_assert_eq!(day.state_hash(), play(setup, seed, |_, _| {}).state_hash());
    }
}
