//! Arcade's difficulty, as the bots find it, on seeds that its goals were not set with.

use bots::{Hand, Player};
use weeding::day::{Day, Stars};
use weeding::{Challenge, Level, Tuning};

fn tries(player: Player, level: u32) -> impl Iterator<Item = Stars> {
    let setup = Challenge::Arcade(Level::new(level))
        .setup(&Tuning::parse("tuning.toml", content::TUNING).unwrap());
    (500..505).map(move |seed| {
        let mut day = Day::new(setup.clone());
        Hand::new(player.skill(), seed).play(&mut day);
        day.tally().stars
    })
}

#[test]
fn levels_1_to_100_can_all_be_three_starred() {
    for level in 1..=100 {
        assert!(
            tries(Player::Expert, level).any(|stars| stars == Stars::ALL),
            "level {level}"
        );
    }
}

#[test]
fn a_novice_can_win_the_first_region() {
    for level in 1..=10 {
        assert!(
            tries(Player::Novice, level).any(|stars| stars > Stars::NONE),
            "level {level}"
        );
    }
}

#[test]
fn later_levels_get_harder() {
    let stars = |first: u32| -> u32 {
        (first..first + 10)
            .flat_map(|level| tries(Player::Expert, level))
            .map(|stars| u32::from(stars.count()))
            .sum()
    };
    let by_region = [91, 121, 151].map(stars);
    assert!(
        by_region[0] > by_region[1] && by_region[1] > by_region[2] && by_region[2] > 0,
        "{by_region:?}"
    );
}
