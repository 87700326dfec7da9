use weeding::day::{Blow, Day, Event, Input, Reach, Stance};
use weeding::{
    Challenge, Coins, Farm, Gadget, Harvest, Kind, Level, Lock, Offer, Point, Purchases, Tuning,
    Upgrade,
};

use crate::{aim, assert_close, day_of, farm_at, hold, stomp, tuning};

/// The tuning of version 0.1, which knew no contraptions.
fn earlier_tuning() -> Tuning {
    Tuning::parse(
        "tuning-0.1.toml",
        include_str!("../samples/tuning-0.1.toml"),
    )
    .unwrap()
}

fn with(gadget: Gadget, kind: Kind) -> Day {
    Day::new(day_of(kind, &[(gadget.upgrade(), 1), (Upgrade::Stomp, 3)]))
}

/// Circles the board with the stomp held, and runs to whatever is ripe.
fn busy(day: &Day) -> Input {
    let ripe = day
        .machines()
        .iter()
        .find(|machine| machine.stance == Stance::Ripe);
    stomp(ripe.map_or(Point::polar(day.elapsed(), 170.0), |machine| machine.at))
}

fn play(day: &mut Day, ticks: u32) -> Vec<Event> {
    (0..ticks)
        .flat_map(|_| {
            let input = busy(day);
            day.step(input).to_vec()
        })
        .collect()
}

fn hits(events: &[Event], gadget: Gadget) -> Vec<Point> {
    let hit = |event: &Event| match *event {
        Event::Hit { at, blow, .. } if blow == Blow::Gadget(gadget) => Some(at),
        _ => None,
    };
    events.iter().filter_map(hit).collect()
}

fn acts(events: &[Event]) -> usize {
    events
        .iter()
        .filter(|event| matches!(event, Event::Worked { .. }))
        .count()
}

fn rich(harvest: u32, field: u32) -> Farm {
    let owned: Vec<_> = Farm::new(1)
        .tree(&tuning())
        .map(|upgrade| (upgrade, 1))
        .collect();
    Farm {
        harvest: Harvest::new(harvest),
        coins: Coins::new(1e12),
        ..farm_at(field, &owned)
    }
}

#[test]
fn every_contraption_is_seen_at_work_and_loses_no_coin() {
    for &gadget in Gadget::ALL {
        let mut day = with(
            gadget,
            if gadget == Gadget::SporeChain {
                Kind::Mushroom
            } else {
                Kind::Burr
            },
        );
        let events = play(&mut day, 1500);
        assert!(acts(&events) > 0, "{gadget:?} does nothing");
        day.end();
        let tally = day.tally();
        assert_close(
            (tally.collected + tally.lost + tally.carried_off).get(),
            tally.dropped.get(),
        );
    }
}

#[test]
fn a_day_with_every_contraption_is_the_same_each_time() {
    let all: Vec<_> = Gadget::ALL
        .iter()
        .map(|gadget| (gadget.upgrade(), 3))
        .collect();
    let [first, second] = [(); 2].map(|()| play(&mut Day::new(day_of(Kind::Burr, &all)), 1200));
    assert!(acts(&first) > 100 && first == second);
}

#[test]
fn the_sprinkler_strikes_only_the_circles_row() {
    let mut day = with(Gadget::Sprinkler, Kind::Stump);
    let row = day.board().plants()[0].at;
    let struck = hits(&hold(&mut day, aim(row), 600), Gadget::Sprinkler);
    assert!(!struck.is_empty() && struck.iter().all(|at| at.y == row.y));
}

#[test]
fn the_goat_goes_for_a_stump_among_weeds() {
    let mut setup = day_of(Kind::Weed, &[(Upgrade::Goat, 1)]);
    setup.mix = serde_json::from_value(serde_json::json!({ "weed": 3, "stump": 1 })).unwrap();
    let mut day = Day::new(setup);
    let stumps: Vec<Point> = day
        .board()
        .plants()
        .iter()
        .filter(|it| it.kind == Kind::Stump)
        .map(|it| it.at)
        .collect();
    assert!(stumps.contains(&hits(&hold(&mut day, aim(Point::CENTRE), 400), Gadget::Goat)[0]));
}

#[test]
fn the_scarecrow_stands_where_the_stomp_put_him() {
    let mut day = with(Gadget::Scarecrow, Kind::Weed);
    let spot = Point::new(120.0, -80.0);
    assert_eq!(acts(&hold(&mut day, aim(spot), 120)), 0);
    day.step(stomp(spot));
    hold(&mut day, stomp(Point::CENTRE), 60);
    assert!(day.machines()[0].at.is_within(1.0, spot));
}

#[test]
fn spores_leap_only_between_mushrooms() {
    assert_eq!(
        acts(&play(&mut with(Gadget::SporeChain, Kind::Stump), 600)),
        0
    );
    let events = play(&mut with(Gadget::SporeChain, Kind::Mushroom), 600);
    assert!(events.iter().any(|event| matches!(
        event,
        Event::Worked {
            reach: Reach::From(_),
            ..
        }
    )));
}

#[test]
fn the_scythe_rewards_sweeping_and_not_standing_or_jumping() {
    let mut day = with(Gadget::Scythe, Kind::Stump);
    assert_eq!(acts(&hold(&mut day, aim(Point::CENTRE), 300)), 0);
    assert_eq!(acts(&hold(&mut day, aim(Point::new(280.0, 280.0)), 300)), 0);
    assert!(acts(&play(&mut day, 300)) >= 4);
}

#[test]
fn lemonade_lengthens_the_day_only_if_it_is_fetched() {
    let [mut fetched, mut ignored] = [(); 2].map(|()| with(Gadget::Lemonade, Kind::Weed));
    play(&mut fetched, 900);
    hold(&mut ignored, aim(Point::CENTRE), 900);
    assert_close(
        fetched.breath() - ignored.breath(),
        fetched.tally().breath_sipped,
    );
    assert!(fetched.tally().breath_sipped > 0.0);
}

#[test]
fn a_first_harvest_neither_shows_nor_sells_any() {
    let farm = rich(1, 30);
    let tuning = tuning();
    assert!(farm.tree(&tuning).all(|upgrade| upgrade.gadget().is_none()));
    for gadget in Gadget::ALL {
        assert!(matches!(
            farm.offer(&tuning, gadget.upgrade()),
            Offer::Locked(Lock::Harvest(_))
        ));
    }
    assert!(Day::new(farm.plan_day(&tuning)).machines().is_empty());
}

#[test]
fn harvests_2_to_5_each_open_some_and_the_last_waits_for_field_7_to_be_cleared() {
    let tuning = tuning();
    let on_sale = |harvest, field| {
        let farm = rich(harvest, field);
        Gadget::ALL
            .iter()
            .filter(|it| matches!(farm.offer(&tuning, it.upgrade()), Offer::Affordable(_)))
            .count()
    };
    assert_eq!(
        [
            on_sale(2, 8),
            on_sale(3, 8),
            on_sale(4, 8),
            on_sale(5, 7),
            on_sale(5, 8)
        ],
        [6, 11, 14, 15, 16]
    );
}

#[test]
fn a_choice_rules_out_its_rivals_until_it_is_undone_or_the_farm_is_replanted() {
    let mut farm = rich(2, 4);
    let tuning = tuning();
    let mut visit = Purchases::default();
    visit.buy(&mut farm, &tuning, Upgrade::Goat).unwrap();
    assert_eq!(
        farm.offer(&tuning, Upgrade::Sprinkler),
        Offer::Locked(Lock::Rival(Upgrade::Goat))
    );
    visit.undo(&mut farm);
    farm.buy(&tuning, Upgrade::Sprinkler).unwrap();
    assert!(farm.buy(&tuning, Upgrade::Goat).is_err());
    farm.replant(&tuning).unwrap();
    assert!(matches!(
        farm.offer(&tuning, Upgrade::Goat),
        Offer::Locked(Lock::Field(_))
    ));
}

#[test]
fn a_tuning_file_without_contraptions_plays_a_farm_that_has_them() {
    let earlier = earlier_tuning();
    let mut farm = rich(3, 2);
    farm.levels.set(Upgrade::Goat, 2);
    assert!(Day::new(farm.plan_day(&earlier)).machines().is_empty());
    assert!(farm.buy(&earlier, Upgrade::Sprinkler).is_err());
}

#[test]
fn the_daily_and_every_top_level_are_as_in_version_0_1() {
    let earlier = earlier_tuning();
    let now = tuning();
    let dates = (1..=28).map(|day| Challenge::Daily(jiff::civil::date(2027, 2, day)));
    for challenge in dates.chain((1..=120).map(|level| Challenge::Arcade(Level::new(level)))) {
        assert!(
            challenge.setup(&earlier) == challenge.setup(&now),
            "{challenge:?}: old replays would stop counting"
        );
    }
    assert!(
        earlier
            .for_sale()
            .all(|upgrade| earlier.max_level(upgrade) == now.max_level(upgrade))
    );
}
