//! The pacing of the story, as the bots find it.

use bots::{Campaign, DayLog, Player};
use weeding::{Farm, Seeds, Tuning, Upgrade};

fn tuning() -> Tuning {
    Tuning::parse("tuning.toml", content::TUNING).unwrap()
}

fn to_the_ending(campaign: &mut Campaign) -> Vec<DayLog> {
    let mut days = Vec::new();
    while !campaign.farm.ending_due {
        days.push(campaign.play_day());
        assert!(
            days.len() < 150,
            "stuck on field {}",
            campaign.farm.field.number()
        );
    }
    days
}

#[test]
fn the_bot_finishes_the_story_replants_and_finishes_it_again_sooner() {
    let tuning = tuning();
    let mut campaign = Campaign::new(&tuning, Player::Casual.skill(), 1);
    let first = to_the_ending(&mut campaign);
    assert!(campaign.replant());
    let second = to_the_ending(&mut campaign);
    assert_eq!(
        (
            campaign.farm.harvest.number(),
            campaign.farm.records.kings_beaten
        ),
        (2, 2)
    );
    assert!(second.len() < first.len());
}

#[test]
fn a_casual_story_takes_30_to_45_days_and_the_barn_nearly_always_sells_something() {
    let tuning = tuning();
    for seed in 100..110 {
        let days = to_the_ending(&mut Campaign::new(&tuning, Player::Casual.skill(), seed));
        assert!(
            (30..=45).contains(&days.len()),
            "seed {seed}: {} days",
            days.len()
        );
        let empty_handed = days.iter().filter(|day| day.bought.is_empty()).count();
        assert!(
            empty_handed * 10 <= days.len(),
            "seed {seed}: {empty_handed} days with nothing to buy"
        );
    }
}

#[test]
fn skill_shortens_the_story() {
    let tuning = tuning();
    let days = |player: Player| to_the_ending(&mut Campaign::new(&tuning, player.skill(), 5)).len();
    assert!(
        days(Player::Expert) < days(Player::Casual) && days(Player::Casual) < days(Player::Novice)
    );
}

/// The bot spreads its seeds over the whole bank, so they are spent afresh here.
#[test]
fn a_first_harvests_seeds_afford_about_four_levels_each_of_roots_and_breath() {
    let tuning = tuning();
    let both = [Upgrade::StrongRoots, Upgrade::FamilyBreath];
    for seed in 1..=10 {
        let mut campaign = Campaign::new(&tuning, Player::Casual.skill(), seed);
        let from_bosses: u64 = to_the_ending(&mut campaign)
            .iter()
            .map(|day| day.tally.seeds.get())
            .sum();
        let earned = from_bosses + campaign.farm.replant_offer(&tuning).unwrap().get();
        let mut farm = Farm {
            seeds: Seeds::new(earned),
            ..Farm::new(seed)
        };
        while both
            .iter()
            .all(|&upgrade| farm.buy(&tuning, upgrade).is_ok())
        {}
        let levels = both.map(|upgrade| farm.levels.get(upgrade));
        assert!(
            levels.iter().all(|level| (3..=5).contains(level)),
            "seed {seed}: {earned} seeds buy {levels:?}"
        );
    }
}
