//! The mending, the County Fair, the ribbons and the ending.

use anyhow::{Result, ensure};
use bots::Player;
use weeding::{Challenge, Coins, Contest, Ribbon, Site, Upgrade};

use crate::core::{Overlay, Screen};
use crate::harness::driver::Driver;
use crate::harness::homestead_entries::{HALF_MENDED, WHOLE};
use crate::modes::farm::day::run::Run;
use crate::modes::farm::results::Results;
use crate::state::{Store, Story};

impl Driver {
    /// Each once the screen has come to rest.
    pub(super) fn click_through(&mut self, names: &[&str]) -> Result<()> {
        names.iter().try_for_each(|name| {
            self.frames(20);
            self.click(name)
        })
    }
}

pub(super) fn mending(mut game: Driver) -> Result<()> {
    game.load_mended(HALF_MENDED);
    game.click_through(&["go/homestead", "site/mill", "site-choose", "go/title"])?;
    let tuning = game.tuning.clone();
    let mut story = game.world().resource_mut::<Story>();
    let needs = story.basket(&tuning, Site::Mill);
    let nearly = needs.iter().enumerate().map(|(line, need)| {
        // The first line is for crops of any kind.
        (need.produce, need.asks - u32::from(line == 0))
    });
    story.homestead.baskets.insert(Site::Mill, nearly.collect());
    game.go(Screen::Day, Overlay::None);
    game.let_a_bot_finish(Player::Expert, Screen::Summary)?;
    ensure!(
        game.farm().homestead.stage(Site::Mill) == 2,
        "the chosen site was not mended"
    );

    let mut game = game.restart(|_| Ok(()))?;
    game.click_through(&["continue"])?;
    game.frames(20);
    ensure!(
        game.shows("From my almanac"),
        "Grandma's page was lost in a crash"
    );
    Ok(())
}

pub(super) fn contest(mut game: Driver) -> Result<()> {
    let contest = Contest::MoleRush;
    game.load_mended(HALF_MENDED);
    let days = game.farm().days_played;
    game.click_through(&["go/homestead", "tab/fair", "contest/gauntlet"])?;
    game.frames(5);
    ensure!(
        game.find("contest-enter").is_err(),
        "a contest that is shut can be entered"
    );
    game.click_through(&["contest/mole_rush", "contest-enter"])?;
    game.let_a_bot_finish(Player::Expert, Screen::Results)?;
    let played = game.get::<Results>().replay.clone();

    let game = game.restart(|_| Ok(()))?;
    let farm = game.farm();
    ensure!(
        farm.fair.get(&contest) == Some(&played.outcome().score) && farm.days_played == days,
        "the score was not kept, or the contest took a day of the story"
    );
    ensure!(
        farm.tin.shelf.contains(&game.tuning.fair[&contest].prize),
        "the prize is not on the shelf"
    );
    ensure!(
        game.get::<Store>().best_replay(Challenge::Contest(contest)) == Some(played),
        "the replay was not kept"
    );
    Ok(())
}

pub(super) fn ribbon(mut game: Driver) -> Result<()> {
    game.click_through(&["go/daily", "play-daily"])?;
    game.let_a_bot_play(Player::Novice)?;
    game.frames(30);
    let won = game.farm().ribbons.clone();
    let seeds = game.farm().seeds;
    ensure!(
        won.contains(&Ribbon::EarlyBird) && seeds.get() == won.len() as u64,
        "a first Daily wins {won:?} and {seeds:?}"
    );
    for _ in 0..2 {
        game = game.restart(|_| Ok(()))?;
        game.frames(30);
        ensure!(
            game.farm().ribbons == won && game.farm().seeds == seeds,
            "a crash lost a ribbon, or paid it again"
        );
    }
    Ok(())
}

pub(super) fn ending(mut game: Driver) -> Result<()> {
    game.load_mended(WHOLE);
    game.click_through(&["go/homestead", "tab/fair", "finale-fight"])?;
    game.let_a_bot_finish(Player::Expert, Screen::Evening)?;

    let mut game = game.restart(|_| Ok(()))?;
    game.click_through(&["continue"])?;
    game.expect(Screen::Evening, Overlay::None)?;
    game.click_through(&["continue"; 7])?;
    game.expect(Screen::Day, Overlay::None)?;
    let before = game.farm().clone();
    game.until("a chain under the credits", |game| {
        game.get::<Run>().day.tally().garden.best_chain > 3
    })?;
    game.world().resource_mut::<Run>().skip(u16::MAX.into());
    game.wait_for(Screen::Title)?;
    ensure!(
        (game.farm().coins, game.farm().days_played) == (before.coins, before.days_played),
        "the credits counted as a day"
    );
    ensure!(
        !game.saved()?.farm.finale.last_weed_due,
        "the last weed is still there"
    );

    game.go(Screen::Barn, Overlay::Replant);
    game.click_through(&["hard-year/next", "confirm"])?;
    ensure!(
        game.farm().finale.hard_year == 1,
        "the hard year did not begin"
    );
    Ok(())
}

pub(super) fn chores(mut game: Driver) -> Result<()> {
    game.load_mended(WHOLE);
    let tuning = game.tuning.clone();
    let mut story = game.world().resource_mut::<Story>();
    story.replant(&tuning);
    story.mail.clear();
    story.levels.set(Upgrade::StrongRoots, 20);
    story.coins = Coins::new(60.0);
    game.catch_up();
    game.go(Screen::Barn, Overlay::None);
    game.click_through(&["buy/most"])?;
    ensure!(
        game.farm().levels.get(Upgrade::SharpHoe) == 4,
        "60 coins did not buy four levels"
    );
    game.click_through(&["barn-farmhand", "take/2", "barn-rebuy"])?;
    ensure!(
        game.farm().field.number() == 2,
        "the farmhand did not clear the field"
    );
    ensure!(
        game.farm().levels.get(Upgrade::Basket) > 0 && game.farm().next_rebuy(&tuning).is_none(),
        "last harvest's tree was not bought again"
    );
    Ok(())
}
