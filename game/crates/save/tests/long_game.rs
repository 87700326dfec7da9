//! From a new save to the credits and beyond, and what is kept of it.

use std::path::Path;

use bots::{Campaign, Hand, Handyman, Player, Rambler};
use jiff::civil::date;
use jiff::{Timestamp, ToSpan};
use save::{Binding, Elsewhere, Folder, Import, Profile, Slot};
use serde_json::{Value, json};
use weeding::day::Day;
use weeding::{
    ArcadeRecord, Challenge, Contest, Deeds, Farm, History, Level, Look, Medal, Medals, Ribbon,
    Today, Tuning,
};

fn tuning() -> Tuning {
    Tuning::parse("tuning.toml", content::TUNING).unwrap()
}

fn parse(text: &str) -> Result<Profile, save::Error> {
    Import::parse(Path::new("save.json"), text.as_bytes()).map(|it| it.profile)
}

fn exported(profile: &Profile) -> String {
    Folder::at(tempfile::tempdir().unwrap().path()).export(profile, &History::default())
}

/// Each harvest goes two fields further than the last, and each day has one try at the Fair.
fn play_until(campaign: &mut Campaign, is_done: impl Fn(&Farm) -> bool) {
    while !is_done(&campaign.farm) {
        let farm = &campaign.farm;
        assert!(
            farm.days_played < 1500,
            "stuck at {:?}",
            (
                farm.harvest,
                farm.field,
                farm.finale,
                &farm.homestead.stages
            )
        );
        let is_hard_year_won =
            farm.finale.won && farm.finale.hard_years_won == farm.finale.hard_year;
        if (is_hard_year_won || farm.field.number() > (4 + farm.harvest.number()).min(8))
            && campaign.replant_for(u8::MAX)
        {
            continue;
        }
        if campaign.farm.ending_due {
            campaign.keep_going();
        }
        campaign.play_day();
        let contest = campaign.contests_to_win().next();
        contest.map(|it| campaign.enter(it));
        if !campaign.farm.finale.won {
            campaign.fight_bramble();
        }
    }
}

#[test]
fn a_casual_bot_reaches_the_credits_from_a_new_save_and_it_is_all_kept() {
    let tuning = tuning();
    let mut campaign = Campaign::new(&tuning, Player::Casual.skill(), 77);
    play_until(&mut campaign, |farm| farm.homestead.stages_mended() == 8);
    let halfway = campaign.farm.clone();
    play_until(&mut campaign, |farm| farm.finale.won);

    let best = campaign.farm.at_its_best();
    let mut credits = Day::new(best.plan_encore(&tuning));
    let garden = credits.setup().garden.clone().unwrap();
    credits.show_off(garden.plan.longest_chain(&garden.ground)[0]);
    (0..240).for_each(|_| _ = credits.step(Default::default()));
    assert!(credits.tally().garden.best_chain >= 8);

    for farm in [halfway, campaign.farm] {
        let mut profile = Profile {
            farm,
            ..Profile::new(0)
        };
        profile
            .settings
            .looks
            .insert(Look::ChefHat.garment(), Look::ChefHat);
        profile.settings.move_keys[0] = Binding::Key {
            code: "KeyI".into(),
            label: None,
        };
        assert_eq!(parse(&exported(&profile)).unwrap(), profile);
    }
}

fn best_of(
    tries: u64,
    challenge: Challenge,
    tuning: &Tuning,
    is_enough: impl Fn(&Day) -> bool,
) -> Day {
    let mut days = (0..tries).map(|seed| {
        // The casual player dawdles, which suits a contest with the Jam Jar.
        let player = [Player::Expert, Player::Casual][seed as usize % 2];
        let mut day = Day::new(challenge.setup(tuning));
        Hand::new(player.skill(), seed).finish(&mut day);
        day
    });
    days.find(is_enough)
        .unwrap_or_else(|| panic!("{challenge:?} is out of reach"))
}

/// What the expert bots do in the other four modes.
fn deeds(tuning: &Tuning) -> Deeds {
    let mut profile = Profile::new(0);
    for level in (1..=100).map(Level::new) {
        let day = best_of(40, Challenge::Arcade(level), tuning, |day| {
            day.tally().stars.count() > 1
        });
        let (stars, ticks) = (day.tally().stars, day.ticks());
        profile.arcade.enter(level, ArcadeRecord { stars, ticks });
    }
    let mut scores = History::default();
    let mut daily_medals = Vec::new();
    for date in (0..15).map(|day| date(2027, 3, 1) + day.days()) {
        let score = best_of(1, Challenge::Daily(date), tuning, |_| true).score();
        scores.enter(Today { date, offset: 0 }, score);
        daily_medals.extend(Medals::of_daily(tuning, date).unwrap().won_by(score));
    }
    let catalogue = valley::Catalogue::base();
    let mut rambler = Rambler::new(&catalogue, Player::Expert, Timestamp::UNIX_EPOCH, 1);
    while rambler.seconds < 3 * 3600 {
        rambler.go_on();
        profile.valley.trips += 1;
    }
    profile.valley.player = rambler.player;
    for number in ranch::LevelNumber::ALL {
        for seed in 0..5 {
            let mut job = ranch::Job::new(ranch::Level::built_in(number), seed);
            profile
                .ranch
                .finish(number, Handyman::new(Player::Expert, seed).play(&mut job));
        }
    }
    let elsewhere = Elsewhere {
        arcade: &profile.arcade,
        scores: &scores,
        daily_medals: &daily_medals,
        valley: &profile.valley,
        ranch: &profile.ranch,
    };
    elsewhere.deeds()
}

#[test]
fn bots_win_every_ribbon() {
    let tuning = tuning();
    let mut campaign = Campaign::new(&tuning, Player::Expert.skill(), 78);
    play_until(&mut campaign, |farm| farm.finale.hard_years_won == 5);
    let mut farm = campaign.farm;
    for &contest in Contest::ALL {
        let gold = contest.medals(&tuning).unwrap().score_for(Medal::Gold);
        let day = best_of(80, Challenge::Contest(contest), &tuning, |day| {
            day.score() >= gold
        });
        farm.enter_contest(&tuning, contest, day.score());
    }
    farm.pin_ribbons(&tuning, &deeds(&tuning));
    let missing: Vec<_> = Ribbon::ALL
        .iter()
        .filter(|it| !farm.ribbons.contains(it))
        .collect();
    assert!(missing.is_empty(), "{missing:?}");
}

#[test]
fn an_older_profile_is_credited_with_what_its_records_prove_and_only_once() {
    let tuning = tuning();
    let mut profile = parse(include_str!("samples/save-v3.json")).unwrap();
    let seeds = profile.farm.seeds.get();
    let won = profile.farm.pin_ribbons(&tuning, &Deeds::new());
    insta::assert_debug_snapshot!(won);
    assert_eq!(profile.farm.seeds.get(), seeds + won.len() as u64);
    let mut imported = parse(&exported(&profile)).unwrap();
    assert_eq!(imported.farm.pin_ribbons(&tuning, &Deeds::new()), []);
    assert_eq!(imported, profile);
}

#[test]
fn an_unknown_ribbon_or_site_is_newer_and_an_absurd_stage_is_brought_back() {
    let with = |pointer: &str, value: Value| {
        let mut json: Value = serde_json::from_str(&exported(&Profile::new(1))).unwrap();
        *json.pointer_mut(pointer).unwrap() = value;
        parse(&json.to_string())
    };
    for (pointer, value) in [
        ("/save/long_game/ribbons", json!(["novel"])),
        ("/save/long_game/stages", json!({ "novel": 1 })),
        ("/save/long_game/baskets", json!({ "mill": { "novel": 1 } })),
        ("/save/looks", json!(["novel"])),
    ] {
        assert!(with(pointer, value).unwrap_err().is_newer(), "{pointer}");
    }
    let farm = with("/save/long_game/stages", json!({ "porch": 200 }))
        .unwrap()
        .farm;
    assert_eq!(farm.homestead.stages_mended(), 3);
}

#[test]
fn the_first_slot_is_the_folder_itself_and_each_slot_keeps_its_own_farm() {
    let temporary = tempfile::tempdir().unwrap();
    let home = Folder::at(temporary.path());
    for slot in Slot::ALL {
        let profile = Profile::new(slot.number().into());
        home.slot(slot).lock().unwrap().save(&profile).unwrap();
    }
    let seed_in = |folder: Folder| folder.peek().unwrap().value.unwrap().farm.world_seed;
    assert_eq!(Slot::ALL.map(|slot| seed_in(home.slot(slot))), [1, 2, 3]);
    assert_eq!((seed_in(home.clone()), home.last_slot()), (1, Slot::FIRST));
    home.remember_slot(Slot::ALL[2]).unwrap();
    assert_eq!(home.last_slot(), Slot::ALL[2]);
    std::fs::write(temporary.path().join("slot.txt"), "../x").unwrap();
    assert_eq!(home.last_slot(), Slot::FIRST);
}
