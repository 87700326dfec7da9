use weeding::{
    Coins, Farm, Field, Goal, Kind, Lock, Offer, Price, Purchases, Refusal, Seeds, Tier, Upgrade,
};

use crate::{assert_close, farm_at, pulling, tuning};

fn rich() -> Farm {
    Farm {
        coins: Coins::new(1e6),
        seeds: Seeds::new(100),
        ..farm_at(1, &[])
    }
}

#[test]
fn a_node_needs_its_parent_its_field_and_its_price() {
    let tuning = tuning();
    let mut farm = rich();
    assert_eq!(
        farm.offer(&tuning, Upgrade::Rhythm),
        Offer::Locked(Lock::Parent(Upgrade::SharpHoe))
    );
    farm.buy(&tuning, Upgrade::SharpHoe).unwrap();
    assert!(matches!(
        farm.offer(&tuning, Upgrade::Rhythm),
        Offer::Affordable(_)
    ));
    assert_eq!(
        farm.offer(&tuning, Upgrade::SteelHoe),
        Offer::Locked(Lock::Field(Field::new(2)))
    );

    farm.coins = Coins::new(0.9);
    let before = farm.clone();
    assert!(matches!(
        farm.buy(&tuning, Upgrade::Rhythm),
        Err(Refusal(Offer::TooDear(_)))
    ));
    assert_eq!(farm, before);
}

#[test]
fn prices_grow_by_level_rounded_up_until_the_maximum() {
    let mut tuning = tuning();
    let mut farm = rich();
    let node = tuning.upgrades.get_mut(&Upgrade::SharpHoe).unwrap();
    node.base_cost = 20.0;
    node.growth = 2.2;
    node.max_level = Some(4);
    let prices: Vec<f64> =
        std::iter::from_fn(|| farm.buy(&tuning, Upgrade::SharpHoe).ok().map(Price::amount))
            .collect();
    assert_eq!(prices, [20.0, 44.0, 97.0, 213.0]);
    assert_eq!(farm.offer(&tuning, Upgrade::SharpHoe), Offer::Maxed);
}

#[test]
fn undo_refunds_this_visit_in_full_and_no_earlier_one() {
    let tuning = tuning();
    let mut farm = rich();
    let mut visit = Purchases::default();
    visit.buy(&mut farm, &tuning, Upgrade::SharpHoe).unwrap();
    farm.finish_day(&tuning, &pulling(Kind::Weed, 1));
    assert_eq!(visit.undo(&mut farm), None);

    let before = farm.clone();
    let bought = [
        Upgrade::Basket,
        Upgrade::GoodNeighbour,
        Upgrade::DeepPockets,
    ];
    for upgrade in bought {
        visit.buy(&mut farm, &tuning, upgrade).unwrap();
    }
    assert!(std::iter::from_fn(|| visit.undo(&mut farm)).eq(bought.into_iter().rev()));
    assert_eq!(farm, before);
}

#[test]
fn tiers_come_at_thirds_of_the_maximum_or_every_five_levels() {
    let levels = |upgrade| Tier::ALL.map(|tier| tier.level(&tuning(), upgrade));
    assert_eq!(levels(Upgrade::SharpHoe), [4, 7, 10]);
    assert_eq!(levels(Upgrade::Stomp), [1, 2, 3]);
    assert_eq!(levels(Upgrade::FertileSoil), [5, 10, 15]);
    assert_eq!(Tier::at(&tuning(), Upgrade::SharpHoe, 3), None);
    assert_eq!(
        Tier::at(&tuning(), Upgrade::SharpHoe, 9),
        Some(Tier::Silver)
    );
}

#[test]
fn goal_steps_scale_with_rarity_and_never_end() {
    let asked = |kind| [0, 1, 4, 10, 11, 12].map(|step| Goal::asked(&tuning(), kind, step));
    assert_eq!(asked(Kind::Weed), [20, 40, 150, 1000, 1500, 2000]);
    assert_eq!(asked(Kind::Stump), [5, 10, 38, 250, 375, 500]);
    assert_eq!(asked(Kind::Golden), [2, 4, 15, 100, 150, 200]);
}

#[test]
fn a_reward_is_fixed_when_its_step_is_met_and_paid_once() {
    let tuning = tuning();
    let mut farm = farm_at(2, &[]);
    assert!(farm.goals.is_empty());
    assert_eq!(
        farm.finish_day(&tuning, &pulling(Kind::Burr, 65)).goals_met,
        [Kind::Burr]
    );
    assert_eq!(
        (farm.goals_ready(), farm.goals[&Kind::Burr].progress),
        (1, 5)
    );
    farm.field = Field::new(5);
    assert_close(farm.claim(Kind::Burr).get(), 60.0 * 2.0 * 0.3 * 1.5);
    assert_eq!(
        (farm.claim(Kind::Burr), farm.goals_ready()),
        (Coins::ZERO, 0)
    );
}
