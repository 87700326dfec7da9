use std::sync::LazyLock;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use valley::pack::{AreaType, Reward};
use valley::{Catalogue, Fight, Player, Refusal, Slot, Stance, Stats, Stock, Visit};
use weeding::Rng;

use crate::{QUARRY, at, item, quarry_with, trip};

static WHOLE: LazyLock<Catalogue> = LazyLock::new(|| {
    Catalogue::base()
        .with_pack(QUARRY.as_bytes())
        .catalogue
        .unwrap()
});

fn pick<'a, T>(mut all: impl ExactSizeIterator<Item = &'a T>, dice: &mut Rng) -> Option<&'a T> {
    all.nth(dice.below(all.len() as u32) as usize)
}

fn do_something(visit: &mut Visit, stock: &mut Stock, dice: &mut Rng) -> Result<(), Refusal> {
    let qty = *dice.pick(&[0, 1, 1, 1, 2, 3, 9, 40, 2000, u64::MAX]);
    let any = pick(WHOLE.items.keys(), dice).unwrap();
    let owned = pick(visit.find("", "en").into_iter(), dice).map_or(any, |item| &item.key);
    match dice.below(15) {
        0..=2 => visit.add(any, qty),
        3 => visit.consume(owned, qty),
        4 => visit.adjust_purse(*dice.pick(&[
            900,
            900,
            -70,
            i64::MAX,
            i64::MIN,
            999_999_999_999_000,
        ])),
        5 => visit.open_chest(owned).map(drop),
        6 => visit.craft(pick(WHOLE.recipes.keys(), dice).unwrap(), qty),
        7 => visit.buy(stock, pick(WHOLE.offers.keys(), dice).unwrap(), qty),
        8 => visit.eat(owned).map(drop),
        9 => match pick(visit.player().copies().keys(), dice).copied() {
            Some(copy) => visit.mutate(copy, pick(WHOLE.mutations.keys(), dice).unwrap()),
            None => Ok(()),
        },
        10 => visit.equip(
            *dice.pick(&[Slot::Weapon, Slot::Armour, Slot::Cape]),
            owned,
            None,
        ),
        11 => visit
            .go(
                &trip(
                    pick(WHOLE.areas.keys(), dice).unwrap().as_str(),
                    dice.below(3) + 1,
                ),
                dice,
            )
            .map(drop),
        12 => visit
            .go_to_best(*dice.pick(&[AreaType::Mine, AreaType::Lagoon]), dice)
            .map(drop),
        _ => {
            visit.adjust_hp(*dice.pick(&[-30, 30, i64::MIN, i64::MAX]));
            visit.grant(&Reward::Item {
                item_key: any.clone(),
                qty: qty.min(40),
            });
            visit.unpack_crate();
            Ok(())
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 24,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    })]

    #[test]
    fn a_stored_player_reads_back_the_same(seed: u64) {
        let mut player = Player::default();
        let mut stock = Stock::default();
        let mut dice = Rng::new(seed);
        for step in 0..300 {
            do_something(
                &mut WHOLE.visit(&mut player, at(step * 20)),
                &mut stock,
                &mut dice,
            )
            .ok();
        }
        let text = serde_json::to_string(&(&player, &stock)).unwrap();
        prop_assert_eq!(
            serde_json::from_str::<(Player, Stock)>(&text).unwrap(),
            (player, stock)
        );
    }

    #[test]
    fn a_refusal_changes_nothing_and_nothing_passes_its_limit(seed: u64) {
        let mut player = Player::default();
        let mut stock = Stock::default();
        let mut dice = Rng::new(seed);
        let mut now = 0;
        let mut refused = 0;
        for _ in 0..400 {
            now += *dice.pick(&[0, 1, 40, 40, 86_400, -500]);
            let mut visit = WHOLE.visit(&mut player, at(now));
            let before = (visit.player().clone(), stock.clone());
            if let Err(refusal) = do_something(&mut visit, &mut stock, &mut dice) {
                prop_assert_eq!(
                    (visit.player(), &stock),
                    (&before.0, &before.1),
                    "{}",
                    refusal
                );
                prop_assert!(
                    !matches!(refusal, Refusal::CoolingDown { seconds } if seconds > 86_400),
                    "{}",
                    refusal,
                );
                refused += 1;
            }
            let stats = visit.stats();
            prop_assert!(
                (1..=stats.max_hp).contains(&stats.hp) && player.coins() <= 10_u64.pow(15)
            );
            for item in WHOLE.items.values() {
                let owned = player.count(&item.key);
                prop_assert!(item.max_per_inventory.is_none_or(|max| owned <= max));
            }
            let lasts = |copy: &valley::ItemCopy| {
                WHOLE.items[&copy.item]
                    .props
                    .breakable
                    .is_none_or(|it| copy.wear < it.max_durability)
            };
            prop_assert!(player.copies().values().all(lasts));
            prop_assert!(
                [Slot::Weapon, Slot::Armour, Slot::Cape]
                    .iter()
                    .filter_map(|&it| player.equipped(it))
                    .all(|it| player.count(it) > 0)
            );
            for offer in WHOLE.offers.values() {
                prop_assert!(offer.stock.is_none_or(|most| stock.sold(&offer.id) <= most));
                prop_assert!(
                    offer
                        .per_user_limit
                        .is_none_or(|most| player.bought(&offer.id) <= most)
                );
            }
        }
        prop_assert!(
            (60..340).contains(&refused),
            "{} of the operations were refused",
            refused
        );
    }

    #[test]
    fn draws_match_their_weights(seed: u64, slate in 0_u32..20, chests in 1_u32..20) {
        let quarry = quarry_with(|pack| {
            let level = &mut pack["areas"][0]["levels"][0];
            level["mobs"] = ().into();
            level["requirements"] = ().into();
            level["rewards"]["draws"] = 100.into();
            level["rewards"]["table"][0]["weight"] = slate.into();
            level["rewards"]["table"][1]["weight"] = chests.into();
        });
        let mut player = Player::default();
        let mut dice = Rng::new(seed);
        for run in 0..50 {
            quarry
                .visit(&mut player, at(run * 20))
                .go(&trip("mine.old_quarry", 1), &mut dice)
                .unwrap();
        }
        let share = player.count(&item("quarry_crate")) as f64 / 5000.0;
        let chance = f64::from(chests) / f64::from(slate + chests);
        // Four standard deviations.
        prop_assert!((share - chance).abs() <= 4.0 * (chance * (1.0 - chance) / 5000.0).sqrt());
    }

    #[test]
    fn finishing_a_fight_at_once_is_striking_in_every_round(
        hp in 1_u32..200,
        damage in 0_u32..40,
        defense in 0_u32..20,
    ) {
        for mob in WHOLE.mobs.values() {
            let mut slow = Fight::new(
                &Stats {
                    hp,
                    max_hp: 200,
                    damage,
                    defense,
                    story: Default::default(),
                },
                mob,
            );
            let mut quick = slow.clone();
            quick.finish();
            while !slow.is_over() {
                prop_assert!(slow.round(Stance::Strike).dealt >= 1);
            }
            prop_assert_eq!(slow, quick);
        }
    }
}
